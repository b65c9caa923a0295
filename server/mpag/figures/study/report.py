"""The report of a study, from the plain form of the protocol's messages."""

from collections.abc import Iterator, Sequence

from mpag.figures.blocks import PAGE, Block, Document, Headlines, Medium, Table, Text
from mpag.figures.study.results import BOT_PLAY, Facts, label, result_blocks
from mpag.figures.text import ABSENT, counted, listed

_NAMED = 10
_STAGES = ("consent", "instructions", "practice", "quiz", "lobby", "playing")
_OUTCOMES = {
    "finished": "finished",
    "dropped": "dropped out",
    "waited": "waited in vain",
    "surplus": "surplus",
    "interrupted": "game interrupted",
    "failed_quiz": "failed the quiz",
    "declined": "declined",
    "removed": "removed",
}


def describe(study: Facts, results: Sequence[Facts] | None, medium: Medium) -> Document:
    """Only the terminal has codes, payments and the id, so that a page can be passed on."""
    intake = "it is full" if study["full"] else f"intake is {study['intake']}"
    if study["crowded"] and study["intake"] == "open":
        intake = "all places are taken for now, so newcomers wait at the door"
    setting = [f"{counted(study['arrived'], 'participant')}; {intake}.", _under_way(study)]
    if "surveyed" in study:
        setting.append(f"{study['surveyed']:,} answered the survey.")
    body: list[Block] = [Text(BOT_PLAY * study["rehearsal"], "warn")]
    progress = [_outcomes(study, with_codes=not medium.wide), _groups(study)]
    found = [] if results is None else list(result_blocks(study, results, medium))
    if medium.wide:
        setting = [" ".join(filter(None, setting))]
        counts = {
            "Arrived": study["arrived"],
            "Finished": study["outcomes"]["finished"],
            "Dropped out": study["outcomes"]["dropped"],
            "Groups": sum(one["groups"] for one in study["treatments"]),
        }
        body += [Headlines([(name, f"{n:,}", "") for name, n in counts.items()]), *found, *progress]
    else:
        setting += _money(study)
        body += [Text(_clashes(study), "warn"), *progress, *found]
    title = study["name"] if medium.wide else f"{study['name']} ({study['id']})"
    return Document(
        "Rehearsal" if study["rehearsal"] else "Study", title, list(filter(None, setting)), body
    )


def results_page(study: Facts, results: Sequence[Facts]) -> str:
    """For the host's view, which shows the progress itself."""
    from mpag.figures.html import page

    body = [Text(BOT_PLAY * study["rehearsal"], "warn"), *result_blocks(study, results, PAGE)]
    return page(Document("Results", study["name"], (), body))


def _under_way(study: Facts) -> str:
    counts = [f"{stage} {study['stages'][stage]:,}" for stage in _STAGES if study["stages"][stage]]
    away = study["stages"]["lobby"] - study["present_in_lobby"]
    absent = f" ({away:,} in the lobby with their page closed)" if away else ""
    return f"Under way: {', '.join(counts)}{absent}." if counts else ""


def _money(study: Facts) -> Iterator[str]:
    voided = f", {study['bonuses_voided']} voided" * (study["bonuses_voided"] != "0.00")
    owed = f"{study['bonuses_owed']} {study['currency']}"
    yield f"Bonuses: {owed} owed, {study['bonuses_paid']} paid{voided}."
    if study["rehearsal"]:
        return
    if "most_owed" in study:
        yield f"It can owe at most {study['most_owed']} {study['currency']} in all."
    else:
        yield "It has neither groups nor a budget, so nothing limits what it can owe."
    if "margin" in study:
        yield f"It admits up to {study['margin']:,} more than it has seats left."


def _clashes(study: Facts) -> str:
    if not (clashes := study["clashes"]):
        return ""
    return (
        f"Another browser came with the id of {listed(clashes, _NAMED)}. "
        "Use `mpag study readmit` for the same person, and `mpag study invite` for another."
    )


def _outcomes(study: Facts, with_codes: bool) -> Table:
    more = {"Code": study["codes"], "On Prolific": study["prolific_actions"]} if with_codes else {}
    rows = [
        [label, study["outcomes"][outcome], *(one.get(outcome, ABSENT) for one in more.values())]
        for outcome, label in _OUTCOMES.items()
    ]
    return Table("Participants", ["Outcome", "Participants", *more], rows)


def _groups(study: Facts) -> Table:
    counts = ("groups", "playing", "complete", "takeover", "bot_filled", "interrupted")
    rows = [
        [f"{one['treatment']}: {label(study, one)}", *(one[key] for key in counts)]
        for one in study["treatments"]
    ]
    return Table(
        "Groups", ["Treatment", *(key.replace("_", "-").capitalize() for key in counts)], rows
    )
