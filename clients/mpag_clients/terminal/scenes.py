"""The paths that a player may look at, each in its own world."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from mpag.figures.text import percent
from mpag.mechanisms.setting import picked, walked
from mpag.mechanisms.turns import Submission
from mpag.worlds.question import option_names, question_of
from mpag.worlds.trajectory import Trajectory
from mpag_clients.seat import trajectory_of
from mpag_clients.terminal import words
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.worlds import SeatWorld
from mpag_protos.v1.seat_pb2 import PreviewResponse

YOU, ROBOT, OTHER = "@", "R", "●"

_MOST_ANSWERS = 30
"""Of another seat, since a recording may have thousands."""


@dataclass(frozen=True)
class Scene:
    title: str
    world: SeatWorld
    path: Trajectory | None = None
    mark: str = OTHER
    """Stands where the path ends."""
    offered: tuple[Trajectory, ...] = ()
    """The paths of a comparison, which are drawn in place of `path`."""
    is_open: bool = False
    """Whether it is the player's own question, on which keys and clicks act."""
    odds: tuple[tuple[int, float], ...] = ()
    """In the preview of a choice: each option that the robot may pick, with its chance."""

    def until(self, steps: int) -> "Scene":
        prefix = self.path and Trajectory(self.path.states[: steps + 1], self.path.actions[:steps])
        return replace(self, path=prefix)


def scenes(game: Game, preview: PreviewResponse | None) -> list[Scene]:
    """The one that matters now comes first."""
    found = _all_scenes(game, preview)
    return found[:1] if game.world.is_choice and not game.asking else found


def _all_scenes(game: Game, preview: PreviewResponse | None) -> list[Scene]:
    state, seat, robots = game.history.state, game.briefing.seat, game.robot_world
    if result := game.result:
        shown = dict(enumerate(state.earlier_rounds[-1]))
        title = "The robot's path" + ", in its own world" * game.robot_is_elsewhere
        robot = Scene(title, robots, trajectory_of(result.robot_trajectory), ROBOT)
        return [robot, *_answers(game, seat, shown[seat]), *_of_others(game, shown)]
    found = [_question(game)]
    if game.asking:
        starts = robots.model.starts
        start = Trajectory((int(starts[0]),)) if robots.layout and len(starts) == 1 else None
        found.append(Scene("Where the robot will act", robots, start, ROBOT))
        found += _answers(game, seat, game.answers_shown[seat])
    found += _of_others(game, state.submitted)
    if state.earlier_rounds:
        found += _of_others(game, dict(enumerate(state.earlier_rounds[-1])), " last round")
    return [*_previewed(robots, preview), *found] if preview else found


def _previewed(world: SeatWorld, preview: PreviewResponse) -> Iterator[Scene]:
    paths = [(trajectory_of(one.trajectory), one.chance) for one in preview.paths]
    if world.is_choice:
        yield Scene("", world, odds=tuple((picked(path), chance) for path, chance in paths))
        return
    for number, (path, chance) in enumerate(paths, 1):
        one_of = f"Robot's path {number} of {len(paths)} (Tab): chance {percent(chance)}"
        yield Scene("What the robot would do" if len(paths) == 1 else one_of, world, path, ROBOT)


def _question(game: Game) -> Scene:
    world, offered = game.worlds[game.question.world], game.question.paths
    is_bots = not game.now.asked and (game.now.taken_over or any(game.bots_answers[-1:]))
    title = "Which do you prefer?" if offered else f"{words.whose([is_bots])} path{_in(world)}"
    if offered and game.path and game.path.actions and not game.now.asked:
        who = words.REPLACEMENT_BOT if is_bots else "You"
        title = f"{who} picked {option_names(len(offered))[picked(game.path)]}"
    return Scene(title, world, None if offered else game.path, YOU, offered, is_open=True)


def _of_others(game: Game, answers: Mapping[int, Submission], when: str = "") -> Iterator[Scene]:
    for seat in answers:
        if seat != game.briefing.seat:
            yield from _answers(game, seat, answers[seat][:_MOST_ANSWERS], when)


def _answers(game: Game, seat: int, answers: Submission, when: str = "") -> Iterator[Scene]:
    """A comparison is shown as the path that was picked. A recorded choice has none."""
    is_own = seat == game.briefing.seat
    mark = YOU if is_own else OTHER

    def whose(at: int) -> str:
        return words.whose([game.bots_answers[at]]) if is_own else f"{game.briefing.names[seat]}'s"

    if not game.asking:
        yield Scene(f"{whose(-1)} path{when}", game.worlds[0], answers[-1], mark)
        return
    for number, answer in enumerate(answers, 1):
        question = question_of(answer)
        world, size = game.worlds[question.world], question.menu_size
        if path := walked(answer):
            pick = f": {option_names(size)[picked(answer)]}, of {size} offered" if size else ""
            title = f"{whose(number - 1)} answer {number}{when}{_in(world)}{pick}"
            yield Scene(title, world, path, mark)


def _in(world: SeatWorld) -> str:
    return f" in {world.name}" * bool(world.name)
