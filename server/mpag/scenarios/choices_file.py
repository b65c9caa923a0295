"""Reads recorded choices in the long format of discrete-choice tools: a row per option shown."""

from collections.abc import Sequence
from pathlib import Path

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.records import Name, Spec, explained, require_distinct
from mpag.scenarios.sheets import Row, Sheet, is_blank, plain_name, require_one_spelling
from mpag.scenarios.spec import RECORDED, PrincipalSpec, RecordedChoice

_MARKS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y", "x"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n", ""), False),
}
_ROWS_LISTED = 6

Choices = dict[str, list[RecordedChoice]]
"""By person, in the order of the file."""


class ChoicesTable(Spec):
    """`[choices]`: a file, and what it calls three of its columns."""

    file: str
    person: Name = "person"
    question: Name = "question"
    chosen: Name = "chosen"


def read_choices(path: Path, table: ChoicesTable, features: Sequence[str]) -> Choices:
    """Questions may be numbered through the file, or afresh for each person."""
    wanted = [table.person, table.question, table.chosen, *features]
    require_distinct("use of the column", wanted)
    sheet = Sheet.with_columns(path, wanted, limits.CHOICE_ROWS)
    columns = sheet.columns(wanted)
    if missing := [name for name in wanted if name not in columns]:
        raise InvalidInput(
            f"there is no column {', '.join(missing)}; the header has {', '.join(sheet.header)}"
        )
    person, question, chosen, *values = (columns[name] for name in wanted)
    limits.require_at_most("rows × features", len(sheet.rows) * len(values), limits.CHOICE_VALUES)
    shown: dict[tuple[str, str], list[Row]] = {}
    for row in sheet.rows:
        if (key := (row[1][person], row[1][question])) not in shown and any(map(is_blank, key)):
            place = sheet.place(row, person if is_blank(key[0]) else question)
            raise InvalidInput(f"{place}: it is blank, and every row needs it")
        shown.setdefault(key, []).append(row)
    limits.require_at_most("the number of choices", len(shown), limits.RECORDED_ANSWERS)
    require_one_spelling(dict.fromkeys(who for who, _ in shown))

    read_number, choices = sheet.number_reader(values), Choices()
    for (who, asked), rows in shown.items():
        picks = [at for at, row in enumerate(rows) if _is_chosen(sheet, row, chosen)]
        if fault := _fault(len(rows), len(picks)):
            numbers = [str(number) for number, _ in rows[:_ROWS_LISTED]]
            raise InvalidInput(
                f"question {asked!r:.60} of person {who!r:.60} {fault} "
                f"(row{'s' * (len(rows) > 1)} {', '.join(numbers)}"
                f"{', …' * (len(rows) > len(numbers))})"
            )
        options = tuple([tuple([read_number(row, at) for at in values]) for row in rows])
        choices.setdefault(who, []).append(RecordedChoice(options=options, chosen=picks[0]))
    return choices


def with_choices(principals: Sequence[PrincipalSpec], choices: Choices) -> list[PrincipalSpec]:
    """A person joins the principal of that name, who may have weights and paths, or is seated."""
    require_distinct("principal name", (who.name for who in principals))
    seated = {who.name: who for who in principals}
    for name, own in choices.items():
        given = seated.get(name)
        fields = {key: getattr(given, key) for key in given.model_fields_set} if given else {}
        fields["choices"] = (*fields.get("choices", ()), *own)
        with located(f"person {name!r:.60}"), explained():
            seated[name] = PrincipalSpec.model_validate({"name": name, "player": RECORDED} | fields)
    return list(seated.values())


def _is_chosen(sheet: Sheet, row: Row, column: int) -> bool:
    cell = row[1][column]
    if cell in _MARKS:
        return _MARKS[cell]
    whole, _, decimals = cell.replace(",", ".").partition(".")
    if whole and not decimals.strip("0") and (mark := plain_name(whole)) in _MARKS:
        return _MARKS[mark]
    raise InvalidInput(
        f"{sheet.place(row, column)}: {cell!r:.60} does not say whether this option was chosen; "
        "write 1 or 0, true or false, or yes or no"
    )


def _fault(options: int, picks: int) -> str:
    if picks != 1:
        return f"has {picks} chosen rows, and needs one" if picks else "has no chosen row"
    if options > limits.ACTIONS:
        return f"has {options:,} options, above the limit of {limits.ACTIONS:,}"
    return "has only one option, and needs a row for each that was shown" * (options == 1)
