"""Which maps a session's report shows."""

from collections import Counter
from dataclasses import replace

from mpag.figures.blocks import Gallery, Map
from mpag.figures.drawing import moves_text, place_count, visited
from mpag.figures.session.tables import mean_weights
from mpag.figures.session.words import in_round, picks_text, player_text
from mpag.figures.text import counted, number
from mpag.game.report import Report
from mpag.worlds.spec import ChoiceSpec

_CROWD_FROM = 7


def galleries(report: Report, most_maps: int) -> list[Gallery]:
    if not report.rounds:
        return [_true_rewards(report, most_maps)]
    overview = [robot_map(report), _mean_reward(report), _crowd(report)]
    sample = "The robot's moves are one sample; every figure is an exact expectation."
    made = [
        _demonstrations(report, most_maps),
        _recovered_rewards(report, most_maps),
        Gallery("Outcome", sample, [one for one in overview if one]),
    ]
    return [replace(one, title=one.title + in_round(report)) for one in made if one.maps]


def robot_map(report: Report) -> Map:
    last, world = report.rounds[-1], report.scenario.world
    path, moves = last.robot.trajectory, moves_text(world, last.robot.trajectory)
    if last.recovered_weights:
        return Map(world, "Robot, recovered reward", moves, last.recovered_weights, path)
    if isinstance(world, ChoiceSpec):
        chances = last.robot.expected_features
        return Map(world, "Robot, chance of each pick", f"drew {moves}", path=path, values=chances)
    return Map(world, "Robot", f"{moves}; no shared reward was recovered", path=path)


def principal_map(report: Report, seat: int, alike: int = 0) -> Map:
    """Their demonstration on their true reward. `alike` others did just the same."""
    who, world = report.principals[seat], report.scenario.world
    weights, path = report.scenario.principals[seat].weights, who.demonstrations[0]
    moves = picks_text(report, who) if report.turns.count > 1 else moves_text(world, path)
    caption = moves if weights else f"{moves}; reward unknown"
    if alike or player_text(who) != who.player:
        title = f"{who.name} and {alike:,} more" if alike else who.name
        return Map(world, title, f"{player_text(who)}: {caption}", weights, path)
    return Map(world, f"{who.name}, {who.player}", caption, weights, path)


def _demonstrations(report: Report, most_maps: int) -> Gallery:
    seats = len(report.principals)
    note = "Each on that principal's true reward."
    if seats <= min(most_maps, _CROWD_FROM - 1):
        return Gallery("Demonstrations", note, [principal_map(report, s) for s in range(seats)])
    groups: dict[object, list[int]] = {}
    for seat, (who, given) in enumerate(
        zip(report.principals, report.scenario.principals, strict=True)
    ):
        groups.setdefault((who.demonstrations, given.weights, player_text(who)), []).append(seat)
    if isinstance(report.scenario.world, ChoiceSpec) and len(groups) > most_maps:
        return Gallery("", "", [])  # A few voters among many say less than the tables do.
    shown = sorted(groups.values(), key=len, reverse=True)[:most_maps]
    if len(shown) < len(groups):
        note += f" The {len(shown)} most common of {len(groups):,} pairs of reward and path."
    maps = [principal_map(report, alike[0], len(alike) - 1) for alike in shown]
    return Gallery("Demonstrations", note, maps)


def _recovered_rewards(report: Report, most_maps: int) -> Gallery:
    maps = [
        Map(report.scenario.world, who.name, "", who.recovered_weights)
        for who in report.principals[: min(most_maps, _CROWD_FROM - 1)]
        if who.recovered_weights
    ]
    note = f"The first {len(maps)}." * (len(maps) < len(report.principals))
    return Gallery("Rewards recovered per principal", note, maps)


def _true_rewards(report: Report, most_maps: int) -> Gallery:
    world = report.scenario.world
    known = [who for who in report.scenario.principals if who.weights][:most_maps]
    maps = [Map(world, f"{who.name}, true reward", "", who.weights) for who in known]
    return Gallery("The world", "", maps or [Map(world, "Rewards unknown", "")])


def _mean_reward(report: Report) -> Map | None:
    if not (report.welfare and report.robot):
        return None
    reached, best = number(report.welfare.utilitarian), number(report.welfare.best_utilitarian)
    caption = f"welfare {reached}; at best {best}"
    return Map(
        report.scenario.world,
        "Robot, mean true reward",
        caption,
        mean_weights(report),
        report.robot.trajectory,
    )


def _crowd(report: Report) -> Map | None:
    paths, world = [who.demonstrations[0] for who in report.principals], report.scenario.world
    if len(paths) < _CROWD_FROM:
        return None
    through: Counter[int] = Counter()
    for path, count in Counter(paths).items():
        through.update(dict.fromkeys(visited(world, path), count))
    caption = "% who picked it first" if isinstance(world, ChoiceSpec) else "% that pass through"
    shares = [100 * through[place] / len(paths) for place in range(place_count(world))]
    return Map(
        world, f"All {counted(len(paths), 'demonstration')}", caption, values=shares, crowd=paths
    )
