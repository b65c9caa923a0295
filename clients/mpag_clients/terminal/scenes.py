"""The paths that a player may look at."""

from collections.abc import Mapping
from dataclasses import dataclass

from mpag.mechanisms.turns import Submission
from mpag.worlds.trajectory import Trajectory
from mpag_clients.seat import trajectory_of
from mpag_clients.terminal.game import Game
from mpag_protos.v1.seat_pb2 import PreviewResponse

YOU, ROBOT, OTHER = "@", "R", "●"


@dataclass(frozen=True)
class Scene:
    title: str
    path: Trajectory | None
    mark: str = OTHER
    """Stands where the path ends."""

    def until(self, steps: int) -> "Scene":
        prefix = self.path and Trajectory(self.path.states[: steps + 1], self.path.actions[:steps])
        return Scene(self.title, prefix, self.mark)


def scenes(game: Game, preview: PreviewResponse | None) -> list[Scene]:
    """The one that matters now comes first."""
    history, seat = game.history, game.briefing.seat
    if result := game.result:
        shown = dict(enumerate(history.state.earlier_rounds[-1]))
        robot = Scene("The robot's path", trajectory_of(result.robot_trajectory), ROBOT)
        return [robot, Scene("Your path", shown[seat][-1], YOU), *_of_others(game, shown)]
    found = [Scene("Your path", game.path, YOU), *_of_others(game, history.state.submitted)]
    if history.state.earlier_rounds:
        earlier = dict(enumerate(history.state.earlier_rounds[-1]))
        found += _of_others(game, earlier, " last round")
    if preview:
        found.insert(
            0, Scene("What the robot would do", trajectory_of(preview.robot_trajectory), ROBOT)
        )
    return found


def _of_others(game: Game, paths: Mapping[int, Submission], when: str = "") -> list[Scene]:
    names, own = game.briefing.names, game.briefing.seat
    return [Scene(f"{names[seat]}'s path{when}", paths[seat][-1]) for seat in paths if seat != own]
