"""The report of the compliance checks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from mpag.analysis.compliance_report import Compliance, ComplianceReport, Counterexample, Exhibit
from mpag.figures.blocks import Block, Cell, Document, Medium, Table, Text
from mpag.figures.text import ABSENT, counted, denoised, number
from mpag.game.report import Path
from mpag.worlds.question import option_names
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec


def describe(found: Compliance | ComplianceReport, medium: Medium) -> Document:
    mechanisms = _each(found)
    rows = [
        (
            own.mechanism,
            Cell("ok", tone="good") if own.passed else Cell("FAILS", tone="bad"),
            ", ".join(one.check for one in own.checks if one.passed) or ABSENT,
        )
        for own in mechanisms
    ]
    body: list[Block] = [Table("", ["mechanism", "result", "checks passed"], rows)]
    failures = [(own, one) for own in mechanisms for one in own.checks if not one.passed]
    for own, failure in failures:
        body.append(Text(f"{own.mechanism} fails {failure.check}: {failure.reason}", "bad"))
        body += _counterexample(failure.counterexample) if failure.counterexample else ()
    cases = counted(sum(one.cases for own in mechanisms for one in own.checks), "case")
    verdict = counted(len(failures), "failure") if failures else f"No counterexample in {cases}"
    seed = f" (seed {found.seed})" if isinstance(found, ComplianceReport) else ""
    title = mechanisms[0].mechanism if len(rows) == 1 else counted(len(rows), "mechanism")
    return Document("Compliance", title, (), body, [Text(f"{verdict}{seed}.", "strong")])


def tidy_rows(found: Compliance | ComplianceReport) -> Iterator[dict[str, Any]]:
    """A row per mechanism and check."""
    for own in _each(found):
        for check in own.checks:
            yield {"mechanism": own.mechanism} | check.model_dump(exclude={"counterexample"})


def _each(found: Compliance | ComplianceReport) -> Sequence[Compliance]:
    return found.mechanisms if isinstance(found, ComplianceReport) else [found]


def _counterexample(found: Counterexample) -> Iterator[Block]:
    worlds = found.world, *found.other_worlds
    named = {f"World {number}": world for number, world in enumerate(worlds, 1)}
    named |= {"The robot's world": found.robot_world} if found.robot_world else {}
    lines = [
        f"{name if len(named) > 1 else 'The world'} {_particulars(own)}."
        for name, own in named.items()
    ]
    yield Text(" ".join([f"In {found.description}.", *lines]))
    if found.earlier_round:
        yield _table(found, [found.earlier_round])
    if found.exhibits:
        yield _table(found, found.exhibits)


def _table(found: Counterexample, exhibits: Sequence[Exhibit]) -> Table:
    worlds = found.world, *found.other_worlds
    seats = zip(*(exhibit.demonstrations for exhibit in exhibits), strict=True)
    rows = [
        [f"seat {seat}", *(_submission(worlds, own) for own in shown)]
        for seat, shown in enumerate(seats, 1)
    ]
    if any(exhibit.expected_features for exhibit in exhibits):
        rows.append(["robot", *(_robot(found.world, exhibit) for exhibit in exhibits)])
    return Table("", ["", *(exhibit.label for exhibit in exhibits)], rows)


def _particulars(world: WorldSpec) -> str:
    if isinstance(world, ChoiceSpec):
        values = _legend(zip(world.options, world.values, strict=False))
        return f"has the options {values or ', '.join(world.options)}"
    if not isinstance(world, GridSpec):
        return "is a table, which --json gives in full"
    legend = _legend((kind, values) for kind, values in world.terrain.items() if kind in world.map)
    return (
        f"has the rows {' '.join(world.rows)} ({legend}), "
        f"start {list(world.start)} and horizon {world.horizon}"
    )


def _legend(entries: Iterable[tuple[str, Sequence[float]]]) -> str:
    return ", ".join(f"{name} = [{', '.join(map(number, values))}]" for name, values in entries)


def _submission(worlds: Sequence[WorldSpec], paths: Sequence[Path]) -> str:
    """Move by move, so that the case can be played again."""
    joint = "\n" if any(path.question for path in paths) else ", "
    return joint.join(_answer(worlds, path) for path in paths) or "no answer yet"


def _answer(worlds: Sequence[WorldSpec], path: Path) -> str:
    if not (asked := path.question):
        return _moves(worlds[0], path)
    world = worlds[asked.world]
    where = [f"world {asked.world + 1}"] * (len(worlds) > 1)
    where += [f"from state {asked.start}"] * (asked.start is not None)
    menu = zip(option_names(asked.menu_size), asked.paths, strict=True)
    options = "; ".join(f"{name}: {_moves(world, Path.of(world, one))}" for name, one in menu)
    given = (
        f"{''.join(path.actions) or 'either'} of ({options})" if options else _moves(world, path)
    )
    return f"{given} [{', '.join([*where, f'share {number(asked.share or 0)}'])}]"


def _moves(world: WorldSpec, path: Path) -> str:
    moves = ", ".join(path.actions) or "no move"
    if isinstance(world, ChoiceSpec) or (isinstance(world, GridSpec) and not world.slip):
        return moves
    return f"{moves} (states {' '.join(map(str, path.states))})"


def _robot(world: WorldSpec, exhibit: Exhibit) -> str:
    counts = zip(world.feature_names, denoised(exhibit.expected_features), strict=False)
    return ", ".join(f"{name} {number(count, 6)}" for name, count in counts) or "not finite"
