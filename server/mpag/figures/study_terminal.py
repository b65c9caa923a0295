"""A study in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from mpag.figures import study_tables as tables
from mpag.figures.study_tables import Facts
from mpag.figures.text import heading, note, table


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
    for title, (columns, rows) in tables.result_tables(study, results):
        yield heading(title)
        shown = table(columns, [[*map(_two_tone, row)] for row in rows])
        for last in shown.rows[len(tables.PLAYERS) - 1 : -1 : len(tables.PLAYERS)]:
            last.end_section = True
        yield shown
    yield note("\n" + " ".join(tables.result_notes(results)))


def _two_tone(cell: str) -> Text:
    first, newline, second = cell.partition("\n")
    return Text.assemble(first, (newline + second, "dim"))
