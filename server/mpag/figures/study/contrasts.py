"""Differences between treatments, and the size of a study that would find them."""

from collections.abc import Iterator

from mpag.figures.blocks import Block, Cell, Document, Table, Text, Value
from mpag.figures.study.results import BOT_PLAY, FIGURES, Facts, estimate_cell, label
from mpag.figures.text import counted, number, percent

_TEST = (
    "Groups of the same block are paired, if both played to the end. The test is Student's paired "
    "test, two-sided, and is not corrected for the number of rows."
)
_BOTS = (
    "This pilot was played by bots, and bots are not people. People may differ less between "
    "treatments and vary more, so plan again from a pilot with people."
)
_SIZES = {
    "groups_per_treatment": "Groups per treatment",
    "groups": "Groups in all",
    "participants": "Participants in groups",
    "cost": "Likely cost",
    "most_owed": "Most owed",
}


def comparison(study: Facts, found: Facts) -> Document:
    body: list[Block] = [Text(BOT_PLAY * study["rehearsal"], "warn"), _differences(study, found)]
    return _document(study, [*body, Text(_TEST, "note")])


def power(study: Facts, found: Facts) -> Document:
    body: list[Block] = [Text(_BOTS * study["rehearsal"], "warn"), _differences(study, found)]
    for row in found["rows"]:
        body += _sizes(study, row)
    given = found.get("difference")
    aim = f"a difference of {number(given)}" if given else "the difference that the pilot shows"
    note = (
        f"{_TEST} The sizes give it a power of {percent(found['power'])} to find {aim}, at "
        f"α = {number(found['alpha'])}. They are estimates, which take differences to be normal "
        "and blocks to be lost as often as in the pilot. Costs are bonuses and pay for waiting, "
        "without any base pay or fees."
    )
    advice = " A small pilot says little about a difference: give one with --difference."
    return _document(study, [*body, Text(note + advice * (not given), "note")])


def _document(study: Facts, body: list[Block]) -> Document:
    kind = "Rehearsal" if study["rehearsal"] else "Study"
    return Document(kind, f"{study['name']} ({study['id']})", (), body)


def _differences(study: Facts, found: Facts) -> Table:
    def name(treatment: int) -> str:
        return f"{treatment}: {label(study, study['treatments'][treatment - 1])}"

    rows: list[list[Value]] = [
        [
            name(row["second"]),
            Cell(
                f"{row['blocks']:,}",
                f"({row['lost_blocks']:,} lost)" * bool(row["lost_blocks"]),
                numeric=True,
            ),
            estimate_cell(row.get("difference")),
            Cell(number(row.get("p_value"), 2), numeric=True),
        ]
        for row in found["rows"]
    ]
    figure = FIGURES.get(found["figure"], found["figure"].capitalize())
    title = f"{figure} per round, minus that of {name(found['rows'][0]['first'])}"
    return Table(title, ["Treatment", "Blocks", "Difference [95%]", "p"], rows)


def _sizes(study: Facts, row: Facts) -> Iterator[Block]:
    pair = f"To tell {row['second']} from {row['first']}"
    if row["unknown"]:
        yield Text(f"{pair}: there is no estimate, because {row['unknown']}.")
        return

    def cell(size: str, key: str) -> Cell:
        value = row.get(size, {}).get(key, "too many")
        is_money = size in row and isinstance(value, str)
        text = f"{value} {study['currency']}" if is_money else value
        return Cell(f"{text:,}" if isinstance(text, int) else text, numeric=True)

    yield Table(
        f"{pair}, from {counted(row['blocks'], 'block')}",
        ["", "Estimate", "95% from", "to"],
        [
            [name, *(cell(size, key) for size in ("needed", "low", "high"))]
            for key, name in _SIZES.items()
        ],
    )
