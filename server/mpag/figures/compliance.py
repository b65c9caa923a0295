"""The report of the compliance checks."""

from collections.abc import Iterator, Sequence
from typing import Any

from mpag.analysis.compliance_report import Compliance, ComplianceReport, Counterexample, Exhibit
from mpag.figures.blocks import Block, Cell, Document, Room, Table, Text
from mpag.figures.text import ABSENT, counted, denoised, number
from mpag.game.report import Path
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec


def describe(found: Compliance | ComplianceReport, room: Room) -> Document:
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
    world = found.world
    yield Text(f"In {found.description}{_particulars(world)}")
    seats = zip(*(exhibit.demonstrations for exhibit in found.exhibits), strict=True)
    rows = [
        [f"seat {seat}", *(_submission(world, own) for own in shown)]
        for seat, shown in enumerate(seats, 1)
    ]
    if any(exhibit.expected_features for exhibit in found.exhibits):
        rows.append(["robot", *(_robot(world, exhibit) for exhibit in found.exhibits)])
    yield Table("", ["", *(exhibit.label for exhibit in found.exhibits)], rows)


def _particulars(world: WorldSpec) -> str:
    if isinstance(world, ChoiceSpec):
        return ":"
    if not isinstance(world, GridSpec):
        return ", which --json gives in full:"
    legend = ", ".join(
        f"{symbol} = [{', '.join(map(number, values))}]"
        for symbol, values in world.terrain.items()
        if symbol in world.map
    )
    return (
        f" with the rows {' '.join(world.rows)} ({legend}), "
        f"start {list(world.start)} and horizon {world.horizon}:"
    )


def _submission(world: WorldSpec, paths: Sequence[Path]) -> str:
    """Move by move, so that the case can be played again."""
    moves = ", ".join(action for path in paths for action in path.actions) or "no move"
    if isinstance(world, ChoiceSpec) or (isinstance(world, GridSpec) and not world.slip):
        return moves
    return f"{moves} (states {' '.join(map(str, paths[0].states))})"


def _robot(world: WorldSpec, exhibit: Exhibit) -> str:
    counts = zip(world.feature_names, denoised(exhibit.expected_features), strict=False)
    return ", ".join(f"{name} {number(count, 6)}" for name, count in counts) or "not finite"
