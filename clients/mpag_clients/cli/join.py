from pathlib import Path
from typing import Any

import click

from mpag.errors import MpagError, located
from mpag.records import Component, explained
from mpag.wire.convert import to_dict
from mpag_clients.cli.options import json_option, plugin_option, seed_option, set_option
from mpag_clients.cli.output import print_json, show
from mpag_clients.history import History
from mpag_clients.seat import Seat


@click.command()
@click.argument("link")
@click.option("--bot", metavar="PLAYER", help="Let this player, such as honest, take the seat.")
@set_option
@seed_option
@json_option
@plugin_option
def join(
    link: str,
    bot: str | None,
    parameters: dict[str, Any],
    seed: int | None,
    as_json: bool,
    plugins: tuple[Path, ...],
) -> None:
    """Take the seat of LINK until the game ends, at the keyboard or as a bot."""
    if parameters and bot is None:
        raise click.UsageError("--set is for a bot's parameters, so it needs --bot")
    with Seat.at(link) as seat:
        if bot is None:
            from mpag_clients.terminal.app import play_in_terminal
            from mpag_clients.terminal.words import farewell

            history = play_in_terminal(seat)
            if not history.ending:
                click.echo(farewell(history), err=True)
        else:
            history = _play_as_bot(seat, bot, parameters, seed, plugins)
    _summarise(history, as_json)


def _play_as_bot(
    seat: Seat, bot: str, parameters: dict[str, Any], seed: int | None, plugins: tuple[Path, ...]
) -> History:
    from mpag.plugins.catalog import Catalog
    from mpag.seeds import secret_seed
    from mpag_clients.bots import play_as_bot

    catalog = Catalog.with_plugins(plugins)
    with located("--bot"), explained():
        player = catalog.players.make(Component(name=bot, parameters=parameters))
    return play_as_bot(seat, player, secret_seed() if seed is None else seed, catalog)


def _summarise(history: History, as_json: bool) -> None:
    from mpag.figures.terminal_text import table

    briefing = history.briefing
    name = briefing.names[briefing.seat]
    ending = to_dict(history.ending) if history.ending else {"status": "open", "reason": ""}
    rounds = [{"round": result.round, **to_dict(result.returns)} for result in history.results]
    if as_json:
        print_json({"session_id": briefing.session_id, "name": name, **ending, "rounds": rounds})
    elif rounds:
        keys = ("round", "demonstration_return", "robot_return", "payoff")
        columns = ["Round", "Own return", "Robot's return", "Payoff"]
        show(table(columns, [list(map(row.get, keys)) for row in rounds], f"The rounds of {name}"))
    if ending["status"] in ("cancelled", "failed"):
        verb = "was cancelled" if ending["status"] == "cancelled" else "failed"
        raise MpagError(f"the session {verb}: {ending['reason']}")
