"""The commands on a study's data and payments."""

import io
from datetime import datetime
from pathlib import Path

import click
from google.protobuf.message import Message

from mpag.errors import InvalidInput
from mpag.figures.tables import write_csv
from mpag.studies.codebook import TABLES
from mpag.wire.convert import to_dict
from mpag_clients.cli.connect import connect
from mpag_clients.cli.main import printable
from mpag_clients.cli.options import format_option, json_option, out_option, plugin_option
from mpag_clients.cli.output import print_json, write_out
from mpag_clients.studies import Studies
from mpag_protos.v1.study_pb2 import DrawUpBonusesResponse

study_id_argument = click.argument("study_id", metavar="ID")
participant_argument = click.argument("participant")

# During play, a table is read before those that it refers to. The last two need the mechanism.
_IN_A_FOLDER = (
    *("design", "codebook", "steps", "choices", "rounds", "groups", "participants"),
    *("answers", "honesty"),
)


@click.command()
@study_id_argument
@click.option(
    "--table",
    type=click.Choice([*TABLES, "design"]),
    help="Only this one. Outside ids are in `ids` alone.  [default without --out: rounds]",
)
@format_option
@click.option(
    "--out",
    "-o",
    metavar="PATH",
    type=click.Path(path_type=Path),
    help="The folder for all tables but `ids`; with --table, the file for that one.",
)
@plugin_option
def export(
    study_id: str, table: str | None, format: str, out: Path | None, plugins: tuple[Path, ...]
) -> None:
    """Write a study as tidy tables, with a codebook, seeds and versions. It may be running."""
    with connect(plugins) as connection:
        studies = Studies(connection)
        if table or not out:
            write_out(studies.export(study_id, table or "rounds", format), out)
            return
        studies.get(study_id)
        try:
            out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidInput(f"{out}: cannot be made a folder: {error.strerror}") from None
        for name in _IN_A_FOLDER:
            file = out / f"{name}.{'json' if name == 'design' else format}"
            write_out(studies.export(study_id, name, format), file)


@click.command()
@study_id_argument
@click.option("--prolific", is_flag=True, help="Only `id,amount` lines, for its bulk payment form.")
@out_option
@json_option
def bonuses(study_id: str, prolific: bool, out: Path | None, as_json: bool) -> None:
    """Write the batch of bonuses to pay, as CSV. It stays the same until it is marked as paid."""
    with connect() as connection:
        due = Studies(connection).bonuses(study_id)
    if as_json:
        print_json(to_dict(due))
    if out or not as_json:
        write_out([_bonus_csv(due, prolific)], out)
    click.echo(printable("\n".join(_advice(due, study_id, prolific))), err=True)


@click.command()
@study_id_argument
@click.argument("batch", type=click.IntRange(1, 2**31 - 1))
@json_option
def paid(study_id: str, batch: int, as_json: bool) -> None:
    """Mark a BATCH of bonuses as paid, so that nobody in it is listed again."""
    with connect() as connection:
        after = Studies(connection).mark_paid(study_id, batch)
    owed = f"{after.bonuses_owed} {after.currency}"
    tell(after, as_json, f"Batch {batch} is marked as paid; {owed} is still owed.")


@click.command()
@study_id_argument
@participant_argument
@click.option("--forfeit", is_flag=True, help="Even if they are owed a bonus, which is then lost.")
@json_option
def erase(study_id: str, participant: str, forfeit: bool, as_json: bool) -> None:
    """Erase the outside id of PARTICIPANT from the database. Their play stays, unnamed."""
    with connect() as connection:
        erased = Studies(connection).erase(study_id, participant, forfeit)
    text = f"The database has no outside id for {erased.id}. Earlier exports and backups still may."
    tell(erased, as_json, text)


COMMANDS = [export, bonuses, paid, erase]


def tell(reply: Message, as_json: bool, text: str) -> None:
    if as_json:
        print_json(to_dict(reply))
    else:
        click.echo(printable(text))


def _bonus_csv(due: DrawUpBonusesResponse, prolific: bool) -> str:
    text = io.StringIO(newline="")
    if prolific:
        named = [(one.outside_id, one.bonus) for one in due.payments if one.outside_id]
        write_csv(text, ("outside_id", "bonus"), named)
        return text.getvalue().partition("\r\n")[2]
    shared = {"currency": due.currency, "batch": due.batch}
    rows = (to_dict(one) | shared for one in due.payments)
    write_csv(text, ("outside_id", "bonus", "currency", "participant", "batch"), rows)
    return text.getvalue()


def _advice(due: DrawUpBonusesResponse, study_id: str, prolific: bool) -> list[str]:
    if not due.batch:
        return ["Nothing is owed."]
    lines = [f"Batch {due.batch}: {due.total} {due.currency} to {len(due.payments):,} in all."]
    if due.rehearsal:
        lines.append("This is a rehearsal: they are all bots.")
    if due.HasField("drawn_up_before"):
        when = datetime.fromtimestamp(due.drawn_up_before)
        lines.append(f"WARNING: this batch was first handed out on {when:%Y-%m-%d at %H:%M}.")
        lines.append("If you have paid it, do not pay it again.")
    if prolific:
        anonymous = (one for one in due.payments if not one.outside_id)
        lines += [
            f"Left out, with no outside id: {one.participant}, {one.bonus}" for one in anonymous
        ]
    if due.waiting:
        lines.append(f"The next batch will hold {due.waiting:,} more, who finished since.")
    return [*lines, f"Once it is paid: mpag study paid {study_id} {due.batch}"]
