"""Which maps a session's report shows."""

from collections import Counter
from dataclasses import replace

from mpag.figures.answers import asked, where
from mpag.figures.blocks import Gallery, Map
from mpag.figures.drawing import is_vote, moves_text, place_count, visited
from mpag.figures.session.answers import answer_galleries, recorded_choice_gallery
from mpag.figures.session.tables import mean_weights
from mpag.figures.session.words import in_round, picks_text, player_text
from mpag.figures.text import counted, number, shown_of
from mpag.game.report import Path, Report
from mpag.worlds.spec import ChoiceSpec

_CROWD_FROM = 7
_CHOICES_PLOTTED = 4


def galleries(report: Report, most_maps: int) -> list[Gallery]:
    if not report.rounds:
        return [_true_rewards(report, most_maps)]
    if report.asking:
        answers = [*answer_galleries(report, most_maps), _true_in_robot_world(report, most_maps)]
    else:
        answers = [_demonstrations(report, most_maps)]
    overview = [robot_map(report), _mean_reward(report), _crowd(report)]
    sample = "The robot's moves are one sample; every figure is an exact expectation."
    made = [
        *answers,
        _recovered_rewards(report, most_maps),
        Gallery("Outcome", sample + _whose_world(report), [one for one in overview if one]),
    ]
    return [replace(one, title=one.title + in_round(report)) for one in made if one.maps]


def plotted_galleries(report: Report, most_maps: int) -> list[Gallery]:
    """With what other media put in tables: recorded choices, and weights by feature."""
    world, weights = report.scenario.acting_world, report.recovered_weights
    made = [recorded_choice_gallery(report, _CHOICES_PLOTTED), *galleries(report, most_maps)]
    if weights and isinstance(world, ChoiceSpec) and world.features:
        bars = Map(
            ChoiceSpec.model_construct(options=world.features), "Recovered weights", "", weights
        )
        made[-1] = replace(made[-1], maps=[*made[-1].maps, bars])
    return [one for one in made if one.maps]


def _whose_world(report: Report) -> str:
    return " The robot is drawn in its own world." * _has_several_worlds(report)


def _has_several_worlds(report: Report) -> bool:
    return report.scenario.worlds != (report.scenario.acting_world,)


def robot_map(report: Report) -> Map:
    last, world = report.rounds[-1], report.scenario.acting_world
    path, moves = last.robot.trajectory, moves_text(world, last.robot.trajectory)
    if last.recovered_weights:
        return Map(world, "Robot, recovered reward", moves, last.recovered_weights, path)
    if is_vote(world):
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
        Map(report.scenario.acting_world, who.name, "", who.recovered_weights)
        for who in report.principals[: min(most_maps, _CROWD_FROM - 1)]
        if who.recovered_weights
    ]
    note = f"The first {len(maps)}." * (len(maps) < len(report.principals))
    note += " In the robot's world." * _has_several_worlds(report)
    return Gallery("Rewards recovered per principal", note.strip(), maps)


def _true_in_robot_world(report: Report, most_maps: int) -> Gallery:
    """Where the robot has the only world, the answers show the true rewards."""
    spec, robot = report.scenario, report.rounds[-1].robot.trajectory
    known = [
        (who, given.weights)
        for who, given in zip(report.principals, spec.principals, strict=True)
        if given.weights and _has_several_worlds(report)
    ]
    maps = [
        Map(spec.acting_world, who.name, f"robot return {number(who.robot_return)}", own, robot)
        for who, own in known[: min(most_maps // 2, _CROWD_FROM - 1)]
    ]
    title = shown_of("True rewards in the robot's world", len(maps), len(known))
    return Gallery(title, "With the robot's moves.", maps)


def _true_rewards(report: Report, most_maps: int) -> Gallery:
    world = report.scenario.acting_world
    known = [who for who in report.scenario.principals if who.weights][:most_maps]
    maps = [Map(world, f"{who.name}, true reward", "", who.weights) for who in known]
    title = "The robot's world" if _has_several_worlds(report) else "The world"
    return Gallery(title, "", maps or [Map(world, "Rewards unknown", "")])


def _mean_reward(report: Report) -> Map | None:
    if not (report.welfare and report.robot):
        return None
    reached, best = number(report.welfare.utilitarian), number(report.welfare.best_utilitarian)
    caption = f"welfare {reached}; at best {best}"
    return Map(
        report.scenario.acting_world,
        "Robot, mean true reward",
        caption,
        mean_weights(report),
        report.robot.trajectory,
    )


def _crowd(report: Report) -> Map | None:
    """In a game with questions, of the world with most demonstrations."""
    by_world: dict[int, list[Path]] = {}
    for who in report.principals:
        for path in who.demonstrations if report.asking else who.demonstrations[:1]:
            if not asked(path).menu_size:
                by_world.setdefault(asked(path).world, []).append(path)
    paths = max(by_world.values(), key=len, default=[])
    if len(paths) < _CROWD_FROM:
        return None
    world = report.scenario.world_at(asked(paths[0]).world)
    through: Counter[int] = Counter()
    for path, count in Counter(paths).items():
        through.update(dict.fromkeys(visited(world, path), count))
    picked = "% of the picks" if report.asking else "% who picked it first"
    caption = picked if isinstance(world, ChoiceSpec) else "% that pass through"
    shares = [100 * through[place] / len(paths) for place in range(place_count(world))]
    title = f"All {counted(len(paths), 'demonstration')}{where(report.scenario, paths[0])}"
    return Map(world, title, caption, values=shares, crowd=paths)
