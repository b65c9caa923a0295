"""The commands on one participant of a study."""

from textwrap import indent

import click

from mpag.wire.convert import to_dict
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import json_option, study_id_argument
from mpag_clients.cli.output import local_time, tell
from mpag_clients.studies import Studies

_MARKS = {"verified": "verified id", "clashed": "id clash", "shared_computer": "shared computer"}


@click.command()
@study_id_argument
@click.argument("participant")
@json_option
def remove(study_id: str, participant: str, as_json: bool) -> None:
    """End the part of PARTICIPANT, without a code or a bonus. A bot answers for them."""
    with connect() as connection:
        removed = Studies(connection).remove(study_id, participant)
    tell(to_dict(removed), as_json, f"Removed {removed.id}.")


@click.command()
@study_id_argument
@click.argument("participant")
@json_option
def readmit(study_id: str, participant: str, as_json: bool) -> None:
    """Print a link that gives PARTICIPANT their place back in another browser, once."""
    with connect(needs_links=True) as connection:
        readmitted = Studies(connection).readmit(study_id, participant)
    tell(to_dict(readmitted), as_json, f"Send this link to them alone:\n{readmitted.link}")


@click.command()
@study_id_argument
@click.argument("outside_id")
@json_option
def invite(study_id: str, outside_id: str, as_json: bool) -> None:
    """Print a link for the true owner of OUTSIDE_ID. It displaces anyone else who claimed it."""
    with connect(needs_links=True) as connection:
        invited = Studies(connection).invite(study_id, outside_id)
    text = f"Send this link to them alone:\n{invited.link}"
    if holder := invited.displaces.id:
        text += (
            f"\nOnce it is opened in another browser, {holder} loses this id, their place and any "
            "unpaid bonus. If that is the same person, use `mpag study readmit` instead."
        )
    tell(to_dict(invited), as_json, text)


@click.command()
@study_id_argument
@click.argument("participant")
@click.option("--forfeit", is_flag=True, help="Even if they are owed a bonus, which is then lost.")
@json_option
def erase(study_id: str, participant: str, forfeit: bool, as_json: bool) -> None:
    """Erase the outside id and free text of PARTICIPANT. Their play stays, unnamed."""
    with connect() as connection:
        erased = Studies(connection).erase(study_id, participant, forfeit)
    text = (
        f"The database has no outside id or free text for {erased.id}. "
        "Earlier exports and backups still may."
    )
    tell(to_dict(erased), as_json, text)


@click.command()
@study_id_argument
@click.argument("participant")
@json_option
def find(study_id: str, participant: str, as_json: bool) -> None:
    """Look up PARTICIPANT, by their outside id or the study's reference."""
    with connect() as connection:
        found = Studies(connection).find(study_id, participant)
    who = to_dict(found.participant)
    facts = {
        "Reference": who["id"],
        "Now": who.get("outcome") or who["stage"] + ", away" * (not who["present"]),
        "Arrived": local_time(who["arrived"]),
        "Group": who.get("group"),
        "Code": found.code,
        "Bonus": who["bonus"] + ", still owed" * who["owed"],
        "Voided": who["voided_bonus"] and f"{who['voided_bonus']} ({who['void_reason']})",
        "Marks": ", ".join(mark for key, mark in _MARKS.items() if who.get(key)),
    }
    lines = [f"{name}: {value}" for name, value in facts.items() if value]
    lines += [f"{one.question}\n{indent(one.answer, '    ')}" for one in found.survey]
    tell(to_dict(found), as_json, "\n".join(lines))


COMMANDS = [remove, readmit, invite, erase, find]
