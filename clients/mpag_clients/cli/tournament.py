"""Commands on tournaments. Only those that need it import more than the client."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from mpag.errors import InvalidInput, MpagError, located
from mpag.wire.convert import to_dict
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import (
    COUNT,
    OUTPUT_FILE,
    html_option,
    json_option,
    out_option,
    plot_option,
    plugin_option,
    seed_option,
)
from mpag_clients.cli.output import (
    local_time,
    present,
    print_json,
    show_listing,
    tell,
    write_out,
    write_plot,
)
from mpag_clients.cli.tournament_progress import failures_of, follow, state_of
from mpag_clients.tournaments import Tournaments

if TYPE_CHECKING:
    from mpag.tournaments.result import RankBy

id_argument = click.argument("tournament_id", metavar="ID")
workers_option = click.option(
    "--workers", type=COUNT, metavar="N", help="Maps played at once.  [default: one per core]"
)
rank_option = click.option(
    "--rank-by",
    type=click.Choice(["regret", "egalitarian"]),
    default="regret",
    show_default=True,
    help="egalitarian: by the return of the least-served principal.",
)


def report_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, what in (("--latex", "the table in LaTeX"), ("--csv", "a row per game and cell")):
        option = click.option(name, type=OUTPUT_FILE, metavar="FILE", help=f"Also write {what}.")
        command = option(command)
    return rank_option(html_option(plot_option(json_option(command))))


@click.group()
def tournament() -> None:
    """Compare mechanisms on many games."""


@tournament.command()
@click.argument("file")
@workers_option
@click.option("--games", type=COUNT, metavar="N", help="In place of the file's number of games.")
@seed_option
@report_options
@plugin_option
def run(
    file: str,
    workers: int | None,
    games: int | None,
    seed: int | None,
    plugins: tuple[Path, ...],
    **outputs: Any,
) -> None:
    """Play FILE, a tournament or an example's name; store it and report it."""
    from mpag.tournaments.tournament_file import read_tournament

    changes = {key: value for key, value in (("games", games), ("seed", seed)) if value is not None}
    spec = read_tournament(file, **changes)
    with connect(plugins) as connection:
        client = Tournaments(connection)
        with located(file):
            made = client.create(spec, workers or 0)
        _see_through(client, made.id)
        _report(client, made.id, **outputs)


@tournament.command()
@id_argument
@workers_option
@report_options
@plugin_option
def resume(
    tournament_id: str, workers: int | None, plugins: tuple[Path, ...], **outputs: Any
) -> None:
    """Play the games that a cancelled or interrupted tournament still lacks, and report it."""
    with connect(plugins) as connection:
        client = Tournaments(connection)
        client.resume(tournament_id, workers or 0)
        _see_through(client, tournament_id)
        _report(client, tournament_id, **outputs)


@tournament.command()
@id_argument
@workers_option
@report_options
@plugin_option
def rerun(
    tournament_id: str, workers: int | None, plugins: tuple[Path, ...], **outputs: Any
) -> None:
    """Play a stored tournament's games afresh with today's code, as a new tournament."""
    with connect(plugins) as connection:
        client = Tournaments(connection)
        made = client.rerun(tournament_id, workers or 0)
        _see_through(client, made.id)
        _report(client, made.id, **outputs)


@tournament.command()
@id_argument
@report_options
def watch(tournament_id: str, **outputs: Any) -> None:
    """Follow a tournament that is running elsewhere, then report it. Ctrl-C leaves it running."""
    with connect() as connection:
        client = Tournaments(connection)
        follow(client, tournament_id)
        _report(client, tournament_id, **outputs)


@tournament.command("show")
@id_argument
@report_options
def show_tournament(tournament_id: str, **outputs: Any) -> None:
    """Print the leaderboard of the games played so far."""
    with connect() as connection:
        _report(Tournaments(connection), tournament_id, **outputs)


@tournament.command("list")
@json_option
def list_tournaments(as_json: bool) -> None:
    """List tournaments, newest first."""
    with connect() as connection:
        found = list(Tournaments(connection).all())
    if as_json:
        print_json({"tournaments": list(map(to_dict, found))})
    elif not found:
        click.echo("There are no tournaments yet.")
    else:
        rows: list[list[str | int]] = [
            [
                *(one.id, one.name, state_of(one), f"{one.games_done}/{one.games}"),
                failures_of(one),
                local_time(one.created),
            ]
            for one in found
        ]
        show_listing(["Id", "Name", "Status", "Games", "Failed plays", "Begun"], rows)


@tournament.command()
@id_argument
@json_option
def cancel(tournament_id: str, as_json: bool) -> None:
    """Stop a tournament. Its games stay stored, and it can be resumed."""
    with connect() as connection:
        stopped = Tournaments(connection).cancel(tournament_id)
    text = f"Cancelled after {stopped.games_done:,} of {stopped.games:,} games."
    tell(to_dict(stopped), as_json, text)


@tournament.command()
@id_argument
@click.option(
    "--format",
    type=click.Choice(["csv", "jsonl", "latex", "html"]),
    help="[default: by the suffix of --out, or else csv]",
)
@rank_option
@out_option
def export(
    tournament_id: str,
    format: Literal["csv", "jsonl", "latex", "html"] | None,
    rank_by: "RankBy",
    out: Path | None,
) -> None:
    """Write a row per game and cell, the table in LaTeX, or the report as a page."""
    by_suffix: dict[str, Any] = {".jsonl": "jsonl", ".tex": "latex", ".html": "html"}
    with connect() as connection:
        chosen = format or by_suffix.get(out.suffix.lower() if out else "", "csv")
        _export(Tournaments(connection), tournament_id, chosen, rank_by, out)


@tournament.command()
@id_argument
@click.argument("number", type=COUNT)
@click.option("--mechanism", help="As the leaderboard names it.")
@click.option("--population")
@click.option("--beta", type=float)
@click.option("--principals", type=COUNT, metavar="N")
@click.option(
    "--scenario", type=OUTPUT_FILE, metavar="FILE", help="Write it out, and do not play it."
)
@html_option
@json_option
@plugin_option
def game(
    tournament_id: str,
    number: int,
    scenario: Path | None,
    html: Path | None,
    as_json: bool,
    plugins: tuple[Path, ...],
    **cell: str | float | None,
) -> None:
    """Play game NUMBER again as a session, and print its full report.

    Of the mechanisms, populations, values of β and numbers of principals, the default is the first.
    """
    from mpag.game.scenario_file import scenario_toml
    from mpag_clients.cli.run import played
    from mpag_clients.client import Client

    if scenario and html:
        raise InvalidInput("--scenario plays nothing, so there is no report for --html")
    with connect(plugins) as connection:
        spec, seed = Tournaments(connection).game(tournament_id, number, **cell)
        if not scenario:
            present(played(Client(connection), spec, seed), as_json, html)
            return
    write_out([f"# Play it with: mpag run FILE --seed {seed}\n", scenario_toml(spec)], scenario)
    if as_json:
        print_json({"scenario": str(scenario), "seed": seed})


def _see_through(client: Tournaments, tournament_id: str) -> None:
    again = f"`mpag tournament resume {tournament_id}` plays the rest"
    try:
        last = follow(client, tournament_id)
    except KeyboardInterrupt:
        last = client.cancel(tournament_id)
    if (state := state_of(last)) != "finished":
        reason = f": {last.reason}" if last.reason else ""
        done = f"{last.games_done:,} of {last.games:,} games"
        raise MpagError(f"the tournament is {state} after {done}{reason}; {again}")


def _report(
    client: Tournaments,
    tournament_id: str,
    as_json: bool,
    rank_by: "RankBy",
    plot: Path | None,
    **files: Path | None,
) -> None:
    result = client.result(tournament_id, rank_by)
    present(result, as_json)
    for format, file in files.items():
        if file:
            _export(client, tournament_id, format, rank_by, file)
    write_plot(result, plot)


def _export(
    client: Tournaments, tournament_id: str, format: str, rank_by: "RankBy", file: Path | None
) -> None:
    if format == "html":
        write_out([client.page(tournament_id, rank_by)], file)
    elif format == "latex":
        from mpag.figures.tournament.report import latex

        write_out([latex(client.result(tournament_id, rank_by))], file)
    else:
        write_out(client.export(tournament_id, "jsonl" if format == "jsonl" else "csv"), file)
