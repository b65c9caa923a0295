"""The commands on a study's bonuses."""

import io
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import click

from mpag.errors import InvalidInput, located
from mpag.figures.tables import write_csv
from mpag.studies.prolific import CURRENCIES, ID, PAYMENTS_AT_ONCE
from mpag.wire.convert import to_dict
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import COUNT, json_option, out_option, study_id_argument
from mpag_clients.cli.output import print_json, printable, tell, write_out
from mpag_clients.studies import Studies
from mpag_protos.v1.study_pb2 import BonusPayment, DrawUpBonusesResponse


@click.command()
@study_id_argument
@click.option("--prolific", is_flag=True, help="Only `id,amount` lines, for its bulk payment form.")
@click.option(
    "--submissions",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Prolific's export of the study. Ids that it lacks are left out. Implies --prolific.",
)
@click.option(
    "--at-most",
    type=COUNT,
    metavar="N",
    help=f"Payments in a new batch.  [default: all; with --prolific, {PAYMENTS_AT_ONCE}]",
)
@out_option
@json_option
def bonuses(
    study_id: str,
    prolific: bool,
    submissions: Path | None,
    at_most: int | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Write the batch of bonuses to pay, as CSV. It stays the same until it is marked as paid."""
    known = _ids_in(submissions) if submissions else None
    prolific = prolific or known is not None
    with connect() as connection:
        studies = Studies(connection)
        if prolific:
            _require_prolific_currency(studies.get(study_id).currency)
            at_most = at_most or PAYMENTS_AT_ONCE
        due = studies.bonuses(study_id, at_most or 0)
    text, notes = _for_prolific(due, known) if prolific else (_csv(due), [])
    if as_json:
        print_json(to_dict(due))
    if out or not as_json:
        write_out([text], out)
    click.echo(printable("\n".join(_advice(due, study_id, notes))), err=True)


@click.command()
@study_id_argument
@click.argument("batch", type=COUNT)
@json_option
def paid(study_id: str, batch: int, as_json: bool) -> None:
    """Mark a BATCH of bonuses as paid, so that nobody in it is listed again."""
    with connect() as connection:
        after = Studies(connection).mark_paid(study_id, batch)
    owed = f"{after.bonuses_owed} {after.currency}"
    tell(to_dict(after), as_json, f"Batch {batch} is marked as paid; {owed} is still owed.")


@click.command()
@study_id_argument
@click.argument("participants", metavar="[PARTICIPANT]...", nargs=-1)
@click.option(
    "--from", "file", type=click.Path(path_type=Path), metavar="FILE", help="An id on each line."
)
@click.option(
    "--outcome",
    "outcomes",
    multiple=True,
    metavar="OUTCOME",
    help="Everyone who had it, such as surplus. May be repeated.",
)
@click.option("--all", "everyone", is_flag=True, help="Every unpaid bonus.")
@click.option("--reason", required=True, help="For the record, which exports show.")
@json_option
def void(
    study_id: str,
    participants: Sequence[str],
    file: Path | None,
    outcomes: Sequence[str],
    everyone: bool,
    reason: str,
    as_json: bool,
) -> None:
    """Withdraw unpaid bonuses for good, and record the amounts, the time and the reason."""
    from mpag.studies.spec import OUTCOMES
    from mpag.studies.study_file import read_ids

    with located(file):
        listed = read_ids(file) if file else []
    with connect() as connection:
        done = Studies(connection).void(
            study_id,
            *participants,
            *listed,
            outcomes=OUTCOMES if everyone else outcomes,
            reason=reason,
        )
    text = (
        f"Void: {done.total} {done.study.currency} of {len(done.participants):,} in all; "
        f"{done.study.bonuses_owed} is still owed. Write any unpaid batch again before you pay it."
    )
    tell(to_dict(done), as_json, text)


COMMANDS = [bonuses, paid, void]


def _csv(due: DrawUpBonusesResponse) -> str:
    text = io.StringIO(newline="")
    shared = {"currency": due.currency, "batch": due.batch}
    rows = (to_dict(one) | shared for one in due.payments)
    write_csv(text, ("outside_id", "bonus", "currency", "participant", "batch"), rows)
    return text.getvalue()


def _require_prolific_currency(currency: str) -> None:
    if currency.upper() not in CURRENCIES:
        raise InvalidInput(
            f"Prolific would pay these amounts as GBP or USD, and this study's are in {currency}: "
            "write them without --prolific, and convert them"
        )


def _ids_in(export: Path) -> set[str]:
    from mpag.files import read_text

    with located(export):
        if ids := set(ID.findall(read_text(export).lower())):
            return ids
        raise InvalidInput("has no Prolific id in it")


def _for_prolific(due: DrawUpBonusesResponse, known: set[str] | None) -> tuple[str, list[str]]:
    """The lines for its form, which one unknown id would fail as a whole, and notes on them."""

    def obstacle(one: BonusPayment) -> str | None:
        if not one.outside_id:
            return "with no outside id"
        if not ID.fullmatch(one.outside_id):
            return f"since {one.outside_id!r} is no Prolific id"
        if known is not None and one.outside_id.lower() not in known:
            return f"since {one.outside_id} has no submission"
        return None

    lines, notes = [], []
    for one in due.payments:
        if cause := obstacle(one):
            notes.append(f"Left out, {cause}: {one.participant}, {one.bonus}")
        else:
            lines.append(f"{one.outside_id.lower()},{one.bonus}\r\n")
    if notes:
        notes.append("They are in this batch: pay them in another way, or void their bonuses.")
    if len(lines) > PAYMENTS_AT_ONCE:
        notes.append(f"Paste these {len(lines):,} lines at most {PAYMENTS_AT_ONCE} at a time.")
    notes.append(f"Prolific pays in its own study's currency: check that this is {due.currency}.")
    return "".join(lines), notes


def _advice(due: DrawUpBonusesResponse, study_id: str, notes: Sequence[str]) -> list[str]:
    if not due.batch:
        return ["Nothing is owed."]
    lines = [f"Batch {due.batch}: {due.total} {due.currency} to {len(due.payments):,} in all."]
    if due.rehearsal:
        lines.append("This is a rehearsal: they are all bots.")
    if due.HasField("drawn_up_before"):
        when = datetime.fromtimestamp(due.drawn_up_before)
        lines.append(f"WARNING: this batch was first handed out on {when:%Y-%m-%d at %H:%M}.")
        lines.append("If you have paid it, do not pay it again.")
    lines += notes
    if due.waiting:
        lines.append(f"Later batches will hold {due.waiting:,} more.")
    return [*lines, f"Once it is paid: mpag study paid {study_id} {due.batch}"]
