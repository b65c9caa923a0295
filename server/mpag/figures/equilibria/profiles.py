"""The best and worst equilibria at the scenario's β, drawn."""

from collections.abc import Sequence
from dataclasses import replace

from mpag.analysis.equilibria_report import Equilibria, Equilibrium, SeatInEquilibrium
from mpag.figures.answers import answer_map, robot_map, turns_text
from mpag.figures.blocks import Block, Gallery, Map, Medium, Table, Value
from mpag.figures.equilibria import words
from mpag.figures.text import denoised, listed, shown_of

Alike = list[SeatInEquilibrium]

_MOST_MAPS = 12


def drawn_equilibria(result: Equilibria, medium: Medium) -> list[Block]:
    """One that is an extreme in several ways is drawn once."""
    drawn: list[tuple[Equilibrium, list[str]]] = []
    for kind, own in words.kinds(result).items():
        for end, one in (("best", own.best), ("worst", own.worst)) if own else ():
            names = next((names for other, names in drawn if other == one), None)
            if names is None:
                drawn.append((one, names := []))
            names.append(f"{end} {kind if kind == words.NASH else kind.lower()}")
    return [block for one, names in drawn for block in _blocks(result, one, names, medium)]


def _blocks(result: Equilibria, one: Equilibrium, names: list[str], medium: Medium) -> list[Block]:
    spec, groups = result.scenario, _groups(result, one)
    weights = {who.name: who.weights for who in spec.principals}
    answers = [(alike, place) for alike in groups for place in range(_maps_of(alike[0]))]
    shown = answers[: min(medium.maps, _MOST_MAPS) - 1]
    maps = [_answer(result, alike, place, weights[alike[0].name]) for alike, place in shown]
    summed = [sum(column) for column in zip(*weights.values(), strict=True)]
    robot = robot_map(spec, "The robot", one.robot_features, one.robot_trajectory, summed)
    welfare = words.welfare_text(result, one.welfare, one.welfare_interval)
    note = (
        f"Welfare {welfare}, regret {words.regret_text(one.regret, one.regret_interval)}. Answers "
        "are drawn on each one's true reward, and a robot's path on the sum of all."
    )
    if one.welfare_interval:
        note += " Each path is one sample."
    title = f"{_title(names)}{' found' * (not result.exact)}"
    return [
        Gallery(
            shown_of(title, len(shown), len(answers), "answers"),
            note,
            [*maps, *filter(None, [robot])],
        ),
        _returns(groups, medium.rows),
    ]


def _title(names: list[str]) -> str:
    text = " and ".join(names)
    for kind in (words.NASH, words.TRUTH_BIASED.lower()):
        text = text.replace(f"best {kind} and worst {kind}", f"best and worst {kind}")
    return f"The {text.replace(' and best', ', and best')} equilibrium"


def _groups(result: Equilibria, one: Equilibrium) -> list[Alike]:
    """Principals of equal rewards and answers together. Liars go first, if not all are drawn."""
    groups: dict[object, Alike] = {}
    for who, seat in zip(result.scenario.principals, one.principals, strict=True):
        groups.setdefault((who.weights, seat.demonstrations), []).append(seat)
    return sorted(groups.values(), key=lambda alike: (alike[0].honest, -len(alike)))


def _name(alike: Alike) -> str:
    return listed([who.name for who in alike], 1)


def _maps_of(seat: SeatInEquilibrium) -> int:
    return len(seat.demonstrations) if seat.demonstrations[0].question else 1


def _answer(result: Equilibria, alike: Alike, place: int, weights: Sequence[float]) -> Map:
    answers = alike[0].demonstrations
    if answers[place].question:  # A liar need not lie in every answer.
        title = f"{_name(alike)}, Q{place + 1}"
    else:
        title = f"{_name(alike)} ({'honest' if alike[0].honest else 'lies'})"
    drawn = answer_map(result.scenario, answers[place], title, weights)
    return (
        replace(drawn, caption=turns_text(answers)) if len(answers) > _maps_of(alike[0]) else drawn
    )


def _returns(groups: list[Alike], most: int) -> Table:
    shown = [alike[0] for alike in groups[:most]]
    columns: dict[str, Sequence[Value]] = {
        "Principal": list(map(_name, groups[:most])),
        "Answers": ["honest" if who.honest else "lies" for who in shown],
        "Own return": denoised(who.demonstration_return for who in shown),
        "Robot return": denoised(who.robot_return for who in shown),
        "Payoff": denoised(who.payoff for who in shown),
    }
    return Table.of("", columns, "Liars first; the JSON report has all." * (len(groups) > most))
