"""Commands on sessions. Only those that need it import more than the client."""

import json
import sys
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import click

from mpag.errors import located
from mpag.wire.convert import to_dict
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import (
    format_option,
    html_option,
    json_option,
    out_option,
    plugin_option,
    seed_option,
)
from mpag_clients.cli.output import (
    local_time,
    present,
    print_json,
    printable,
    show_listing,
    tell,
    write_out,
)
from mpag_clients.client import Client
from mpag_clients.discovery import running_server
from mpag_protos.v1.session_pb2 import Seat, Session

session_id_argument = click.argument("session_id", metavar="ID")
_DAY = click.DateTime(["%Y-%m-%d"])


@click.group()
def session() -> None:
    """Open, follow and export live sessions."""


@session.command()
@click.argument("scenario")
@seed_option
@json_option
def create(scenario: str, seed: int | None, as_json: bool) -> None:
    """Open a session of SCENARIO on the running server, with a link for each human seat."""
    from mpag.game.scenario_file import read_scenario

    spec = read_scenario(scenario)
    with connect(needs_links=True) as connection, located(scenario):
        _describe(Client(connection).create(spec, seed), as_json)


@session.command()
@session_id_argument
@json_option
def links(session_id: str, as_json: bool) -> None:
    """Show a session's links again, and who is connected."""
    with connect(needs_links=True) as connection:
        _describe(Client(connection).get(session_id), as_json)


@session.command("list")
@click.option(
    "--search",
    default="",
    metavar="WORDS",
    help="Each word is part of the name, the id, the mechanism or the study's id.",
)
@click.option("--status", type=click.Choice(["open", "finished", "cancelled", "failed"]))
@click.option("--mechanism", default="", metavar="NAME", help="This one, with any parameters.")
@click.option("--opened-by", type=click.Choice(["host", "study", "rehearsal"]))
@click.option("--since", type=_DAY, metavar="YYYY-MM-DD", help="Opened on this day or later.")
@click.option("--until", type=_DAY, metavar="YYYY-MM-DD", help="Opened on this day or earlier.")
@click.option(
    "--limit", type=click.IntRange(1), help="At most this many.  [default: 50; all in JSON]"
)
@json_option
def list_sessions(limit: int | None, as_json: bool, **filters: Any) -> None:
    """List the sessions that meet every filter, newest first."""
    limit = limit or (None if as_json else 50)
    with connect() as connection:
        found = Client(connection).sessions(page_size=min((limit or 999) + 1, 1000), **filters)
        rows = map(_summary, islice(found, limit))
        if as_json:
            # Written as it arrives, so that memory stays flat however many there are.
            sys.stdout.write('{"sessions": [')
            for number, row in enumerate(rows):
                sys.stdout.write(f"{',' if number else ''}\n  {json.dumps(row)}")
            sys.stdout.write("\n]}\n")
            return
        if listed := list(rows):
            _print_table(listed)
        else:
            which = "such sessions" if any(filters.values()) else "sessions yet"
            click.echo(f"There are no {which}.")
        if next(found, None):
            click.echo(f"These are the newest {limit}; raise --limit for more.", err=True)


@session.command("show")
@session_id_argument
@html_option
@json_option
def show_session(session_id: str, html: Path | None, as_json: bool) -> None:
    """Print a session's report."""
    with connect() as connection:
        report = Client(connection).report(session_id)
    present(report, as_json, html)


@session.command()
@session_id_argument
@click.option(
    "--after", type=click.IntRange(0, 2**31 - 1), default=0, metavar="N", help="Skip N events."
)
@json_option
def watch(session_id: str, after: int, as_json: bool) -> None:
    """Print a session's events as they happen, until it ends."""
    with connect() as connection:
        client = Client(connection)
        if to_dict(client.get(session_id))["status"] == "open" and not running_server():
            click.echo("No server is running; `mpag serve` resumes open sessions.", err=True)
        events = map(to_dict, client.watch(session_id, after))
        if as_json:
            print_json({"events": list(events)})
            return
        for event in events:
            when = datetime.fromtimestamp(event.pop("time"))
            click.echo(printable(f"{event.pop('number'):>5}  {when:%X}  {_event_line(event)}"))


@session.command()
@session_id_argument
@json_option
def cancel(session_id: str, as_json: bool) -> None:
    """End an open session. All that was played stays stored."""
    with connect() as connection:
        _describe(Client(connection).cancel(session_id), as_json)


@session.command()
@session_id_argument
@click.argument("name")
@json_option
def replace(session_id: str, name: str, as_json: bool) -> None:
    """Hand the human seat NAME to an honest bot."""
    with connect(needs_links=True) as connection:
        _describe(Client(connection).replace_seat(session_id, name), as_json)


@session.command()
@session_id_argument
@click.argument("name")
@json_option
def reissue(session_id: str, name: str, as_json: bool) -> None:
    """Give the human seat NAME a new link, and shut out its old one."""
    with connect(needs_links=True) as connection:
        _describe(Client(connection).reissue_seat(session_id, name), as_json)


@session.command()
@session_id_argument
@json_option
@plugin_option
def verify(session_id: str, as_json: bool, plugins: tuple[Path, ...]) -> None:
    """Replay a session's events and compare. The exit status is 1 if any differs."""
    with connect(plugins) as connection:
        verdict = Client(connection).verify(session_id)
    text = f"The replay differs at {verdict.difference}"
    if verdict.agrees:
        text = f"The replay agrees with all {verdict.events:,} stored events."
    tell({"id": session_id, **to_dict(verdict)}, as_json, text)
    sys.exit(0 if verdict.agrees else 1)


@session.command()
@click.argument("session_ids", metavar="[ID]...", nargs=-1)
@click.option(
    "--table",
    type=click.Choice(["payoffs", "steps", "choices", "events"]),
    default="payoffs",
    show_default=True,
    help="A row per principal and round, per step of an answer, per option, or per event.",
)
@format_option
@out_option
def export(
    session_ids: tuple[str, ...],
    table: Literal["payoffs", "steps", "choices", "events"],
    format: Literal["csv", "jsonl"],
    out: Path | None,
) -> None:
    """Write sessions as a tidy table: those named, or all but rehearsals."""
    with connect() as connection:
        write_out(Client(connection).export(session_ids, table, format), out)


def _describe(session: Session, as_json: bool) -> None:
    facts = to_dict(session)
    reason = f": {session.reason}" if session.reason else ""
    lines = [f"Session {session.id} ({session.name}) is {facts['status']}{reason}"]
    if facts["status"] == "open":
        lines += [f"{seat.name}{_presence(seat)}: {seat.link}" for seat in session.seats]
    tell(facts, as_json, "\n".join(lines))


def _presence(seat: Seat) -> str:
    if seat.taken_over:
        return " (a bot has taken over)"
    facts = ["connected"] * seat.connected + ["a remote bot has made moves"] * seat.remote_bot
    return f" ({'; '.join(facts)})" if facts else ""


def _summary(session: Session) -> dict[str, Any]:
    """Without the seats: a list gets pasted into places where tokens should not go."""
    return {key: value for key, value in to_dict(session).items() if key not in ("seats", "reason")}


def _print_table(rows: list[dict[str, Any]]) -> None:
    cells = [
        [
            *(row[key] for key in ("id", "name", "status", "principals")),
            f"{row['rounds_played']}/{row['rounds']}",
            row["mechanism"].partition("(")[0],
            local_time(row["created"]),
        ]
        for row in rows
    ]
    show_listing(["Id", "Name", "Status", "Seats", "Rounds", "Mechanism", "Opened"], cells)


def _event_line(event: dict[str, Any]) -> str:
    outcome, path = event.pop("outcome", {}), event.pop("trajectory", {})
    event.pop("starts", None)
    question, asking = event.pop("question", {}), event.pop("asking", {})
    facts = event | event.pop("turns", {}) | outcome.get("welfare", {})
    facts |= {"questions": asking["count"]} if asking else {}
    facts |= {key: question[key] for key in ("world", "share") if key in question}
    facts |= {"paths": len(question["paths"])} if question.get("paths") else {}
    facts |= {"answers": len(facts["answers"])} if "answers" in facts else {}
    facts |= {"given_the_stop": True} if outcome.get("given_the_stop") else {}
    facts |= {"actions": path["actions"]} if path else {}
    details = (f"{key}={value}" for key, value in facts.items() if key != "kind" and value != "")
    return f"{event['kind']:<14}{' '.join(details)}"
