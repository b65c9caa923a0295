"""A study in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from mpag.figures.study import tables
from mpag.figures.study.tables import Facts
from mpag.figures.text import Cell, heading, note, table


def render_progress(study: Facts) -> RenderableType:
    title = Text.assemble((study["name"], "bold"), f" ({study['id']}): {tables.standing(study)}")
    lines = [tables.BOT_PLAY * study["rehearsal"], tables.under_way(study), tables.payments(study)]
    return Group(
        title,
        *map(Text, filter(None, lines)),
        "",
        table(*tables.outcome_table(study, with_codes=True)),
        "",
        table(*tables.group_table(study)),
    )


def render_results(study: Facts, results: Sequence[Facts]) -> Iterator[RenderableType]:
    """Treatments run down and players across, so that either can be compared at a glance."""
    columns = ["", *(tables.player_name(study, players) for players in tables.PLAYERS)]
    for composition, title in tables.COMPOSITIONS.items():
        if rows := [row for row in results if row["composition"] == composition]:
            yield heading(f"{title} ({sum(row['groups'] for row in rows):,})")
            yield table(columns, _lines(study, rows))
    yield note("\n" + " ".join(tables.result_notes(results)))


def _lines(study: Facts, rows: Sequence[Facts]) -> Iterator[list[Cell]]:
    for figure, name in tables.FIGURES.items():
        yield [Text(name, "bold"), *[""] * len(tables.PLAYERS)]
        for row in rows:
            cells = (tables.estimate(row, players, figure, " ") for players in tables.PLAYERS)
            label = f" {tables.label(study, row)}{tables.version(row)}"
            yield [label, *map(_with_dim_interval, cells)]


def _with_dim_interval(cell: str) -> Text:
    mean, gap, interval = cell.partition(" ")
    return Text.assemble(mean, (gap + interval, "dim"))
