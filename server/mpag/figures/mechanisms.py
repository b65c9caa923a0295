"""The list of mechanisms and the results of their checks, for the terminal."""

import json
from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mpag.analysis.compliance_report import Compliance, ComplianceReport, Counterexample, Exhibit
from mpag.figures.text import ABSENT, counted, denoised, heading, note, number, table
from mpag.game.report import Path
from mpag.plugins.listing import Entry, Listing, Parameter
from mpag.plugins.registry import BUILT_IN_ORIGIN
from mpag.worlds.spec import ChoiceSpec, GridSpec, WorldSpec


def render_listing(listing: Listing) -> RenderableType:
    return Group(
        Text("Mechanisms", "bold"),
        _entries(listing.mechanisms),
        heading("Players"),
        _entries(listing.players),
        *(Text(f"\nUnusable: {problem}", "red") for problem in listing.problems),
    )


def _entries(entries: Sequence[Entry]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", overflow="fold")
    grid.add_column(overflow="fold")
    for entry in entries:
        facts = [f"parameter {_parameter(parameter)}" for parameter in entry.parameters]
        if entry.worlds is not None:
            worlds = "any world" if entry.worlds == "any" else f"{entry.worlds} worlds"
            facts.insert(0, f"{worlds}; promises {', '.join(entry.promises or ['nothing'])}")
        if entry.origin != BUILT_IN_ORIGIN:
            facts.append(f"from {entry.origin}")
        lines = [Text(entry.summary)] * bool(entry.summary) + list(map(note, facts))
        grid.add_row(Text(entry.name), Group(*lines))
    return grid


def _parameter(parameter: Parameter) -> str:
    if parameter.default is not None:
        return f"{parameter.name} = {json.dumps(parameter.default)} ({parameter.type})"
    return (
        f"{parameter.name} ({parameter.type}, {'required' if parameter.required else 'optional'})"
    )


def render_compliance(report: ComplianceReport) -> RenderableType:
    rows = [(own.mechanism, _verdict(own), _passed(own)) for own in report.mechanisms]
    parts: list[RenderableType] = [table(["mechanism", "result", "checks passed"], rows)]
    failures = [(own, one) for own in report.mechanisms for one in own.checks if not one.passed]
    for own, failure in failures:
        parts.append(heading(f"{own.mechanism} fails {failure.check}: {failure.reason}"))
        if failure.counterexample:
            parts.append(Padding.indent(Group(*_counterexample(failure.counterexample)), 2))
    cases = counted(sum(one.cases for own in report.mechanisms for one in own.checks), "case")
    verdict = counted(len(failures), "failure") if failures else f"No counterexample in {cases}"
    return Group(*parts, note(f"\n{verdict} (seed {report.seed})."))


def _verdict(compliance: Compliance) -> Text:
    return Text("ok", "green") if compliance.passed else Text("FAILS", "bold red")


def _passed(compliance: Compliance) -> str:
    return ", ".join(one.check for one in compliance.checks if one.passed) or ABSENT


def _counterexample(found: Counterexample) -> Iterator[RenderableType]:
    world = found.world
    yield Text(f"In {found.description}{_particulars(world)}")
    if not found.exhibits:
        return
    seats = zip(*(exhibit.demonstrations for exhibit in found.exhibits), strict=True)
    rows = [
        [f"seat {seat}", *(_submission(world, own) for own in shown)]
        for seat, shown in enumerate(seats, 1)
    ]
    if any(exhibit.expected_features for exhibit in found.exhibits):
        rows.append(["robot", *(_robot(world, exhibit) for exhibit in found.exhibits)])
    yield table(["", *(exhibit.label for exhibit in found.exhibits)], rows)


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
