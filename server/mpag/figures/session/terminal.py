"""A session's report for the terminal. It loads neither NumPy nor matplotlib."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from mpag.figures.session import words
from mpag.figures.session.pictures import Picture, galleries, principal_picture, robot_picture
from mpag.figures.session.tables import tables
from mpag.figures.terminal_maps import map_key, terminal_map
from mpag.figures.text import heading, note, table
from mpag.game.report import Report
from mpag.worlds.spec import WorldSpec

_MOST_ROWS = 12
_MOST_PICTURES = 6
_MOST_COMPARED = 4
_LEAST_WIDTH = 24
_COMFORTABLE_WIDTH = 36
_GAP = 2


def render_report(report: Report) -> RenderableType:
    world = report.scenario.world
    parts: list[RenderableType] = [Text(report.name, "bold"), *map(Text, words.setting(report))]
    if state := words.state_of_play(report):
        parts.append(Text(f"\n{state}", "bold red" if report.status == "failed" else "bold"))
    if warning := words.bot_play(report):
        parts.append(Text(f"\n{warning}", "bold yellow"))
    for gallery in galleries(report, _MOST_PICTURES):
        parts += [heading(gallery.title), *footnotes(gallery.note)]
        parts.append(_Row([framed(world, picture) for picture in gallery.pictures]))
    parts.append(map_key(world))
    for one in tables(report, _MOST_ROWS):
        parts += [heading(one.title), table(one.columns, one.rows), *footnotes(one.note)]
    if headlines := words.headlines(report):
        parts += [Text(), _headlines(headlines)]
    parts += [Text(f"\n{caveat}") for caveat in words.caveats(report)]
    return Group(*parts, note(f"\n{words.provenance(report)}"))


def render_side_by_side(titled_reports: Sequence[tuple[str, Report]]) -> RenderableType:
    """Games in one world, a column each. Every one must have a decided round."""
    reports = [report for _, report in titled_reports]
    seats = range(min(_MOST_COMPARED, *(len(report.principals) for report in reports)))
    lines: list[list[RenderableType]] = [[Text(title, "bold") for title, _ in titled_reports]]
    for seat in seats:
        lines.append([framed(one.scenario.world, principal_picture(one, seat)) for one in reports])
    lines.append([framed(one.scenario.world, robot_picture(one)) for one in reports])
    return Group(
        SideBySide(lines),
        Text(),
        map_key(reports[0].scenario.world),
        note("Principals are drawn on their true reward."),
        Text(),
        _comparison(titled_reports, seats),
    )


def _comparison(titled_reports: Sequence[tuple[str, Report]], seats: range) -> Table:
    names = [titled_reports[0][1].principals[seat].name for seat in seats]
    rows = [
        (
            title,
            report.beta,
            *(report.principals[seat].payoff for seat in seats),
            report.welfare.utilitarian if report.welfare else None,
            report.welfare.best_utilitarian if report.welfare else None,
            report.regret and round(report.regret, 3),
        )
        for title, report in titled_reports
    ]
    payoffs = [f"{name} payoff" for name in names]
    return table(["", "β", *payoffs, "Welfare", "At best", "Regret"], rows)


def footnotes(text: str) -> list[Text]:
    return [note(text)] if text else []


def _headlines(headlines: Sequence[tuple[str, str, str]]) -> Table:
    grid = Table.grid(padding=(0, _GAP))
    for label, figure, meaning in headlines:
        grid.add_row(Text(label, "bold"), Text(figure, "bold", justify="right"), note(meaning))
    return grid


@dataclass(frozen=True)
class _Framed:
    """A picture between its title and its caption, as wide as the picture alone."""

    title: Text
    drawn: RenderableType
    caption: str

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self.drawn)

    def __rich_console__(
        self, console: Console, options: ConsoleOptions
    ) -> Iterator[RenderableType]:
        yield from (self.title, self.drawn, *footnotes(self.caption))


def framed(world: WorldSpec, picture: Picture) -> _Framed:
    drawn = terminal_map(world, picture.weights, picture.path, values=picture.values)
    return _Framed(Text(picture.title, no_wrap=True, overflow="ellipsis"), drawn, picture.caption)


@dataclass(frozen=True)
class SideBySide:
    """Lines of things in columns of equal width, a blank line apart."""

    lines: Sequence[Sequence[RenderableType]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Table]:
        count = len(self.lines[0])
        room = (options.max_width - _GAP * (count - 1)) // count
        needed = _widest(console, options, [cell for line in self.lines for cell in line])
        grid = Table.grid(padding=(0, _GAP, 1, 0), collapse_padding=False)
        for _ in range(count):
            grid.add_column(width=min(room, max(needed, _COMFORTABLE_WIDTH)))
        for line in self.lines:
            grid.add_row(*line)
        yield grid


@dataclass(frozen=True)
class _Row:
    """As many things side by side as fit, then the next ones below."""

    cells: Sequence[RenderableType]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[SideBySide]:
        width = max(_LEAST_WIDTH, _widest(console, options, self.cells))
        count = max(1, (options.max_width + _GAP) // (width + _GAP))
        yield SideBySide([self.cells[at : at + count] for at in range(0, len(self.cells), count)])


def _widest(console: Console, options: ConsoleOptions, cells: Sequence[RenderableType]) -> int:
    return max(Measurement.get(console, options, cell).maximum for cell in cells)
