"""The garden with the user in h2's seat, and afterwards what an audit would have advised."""

from contextlib import suppress
from math import isclose

from rich.console import Group, RenderableType
from rich.text import Text

from mpag.analysis.audit_report import Audit, AuditOptions, Play
from mpag.errors import NotNow
from mpag.figures.drawing import moves_text
from mpag.figures.session.pictures import Picture
from mpag.figures.session.terminal import SideBySide, framed
from mpag.figures.terminal_maps import map_key
from mpag.figures.text import heading, number, table
from mpag.files import examples
from mpag.game.report import Report
from mpag.records import Component
from mpag.scenarios.scenario_file import read_scenario
from mpag.scenarios.spec import HUMAN, ScenarioSpec
from mpag_clients.audits import AuditClient
from mpag_clients.cli.connect import connect
from mpag_clients.client import Client
from mpag_clients.connection import Connection
from mpag_clients.seat import Seat
from mpag_clients.terminal.app import play_in_terminal, require_terminal

_SEAT = 1


def play_the_garden() -> RenderableType:
    """Returns what to show afterwards."""
    require_terminal("`mpag demo` without --play lets bots play")
    with connect() as connection:
        client = Client(connection)
        session = client.create(_garden_for_a_person())
        (own,) = session.seats
        try:
            # A private server gives no links.
            with (
                Seat.at(own.link)
                if own.link
                else Seat(Connection(connection.address, own.token)) as seat
            ):
                play_in_terminal(seat)
        finally:
            # Nobody has a link to this seat, so nobody could come back to it.
            with suppress(NotNow):
                client.cancel(session.id)
        report = client.report(session.id)
        if not report.rounds:
            return Text("You left before the robot acted. `mpag demo --play` starts a new game.")
        options = AuditOptions(principals=(own.name,))
        return comparison(report, AuditClient(connection).audit(session.id, options))


def _garden_for_a_person() -> ScenarioSpec:
    garden = read_scenario(examples()["garden"])
    bot, liar = garden.principals
    person = liar.model_copy(update={"player": Component(name=HUMAN)})
    return garden.model_copy(update={"principals": (bot, person), "preview": True})


def comparison(report: Report, audit: Audit) -> RenderableType:
    """The user's play beside the honest one and the best lie."""
    (who,) = audit.principals
    assert who.shown and who.honest and who.lie
    world, weights = report.scenario.world, report.scenario.principals[_SEAT].weights
    plays = {"You": who.shown, "Honest": who.honest, "The best lie": who.lie}
    shown = {name: play.demonstrations[0] for name, play in plays.items()}
    robots = [
        report.rounds[-1].robot.trajectory,
        who.honest.robot_trajectory,
        who.lie.robot_trajectory,
    ]
    pictures = [
        [
            framed(world, Picture(title, moves_text(world, path), weights, path))
            for title, path in line
            if path
        ]
        for line in (shown.items(), [("The robot then", path) for path in robots])
    ]
    rows = [
        (name, play.demonstration_return, play.payoff, play.welfare) for name, play in plays.items()
    ]
    return Group(
        SideBySide(pictures),
        map_key(world),
        Text(),
        table(["", "Own path's points", "Your score", "Both players' total"], rows),
        heading(_verdict(who.shown, who.honest, who.lie)),
        Text(
            f"The best lie gains {number(who.gain)} over honesty, and changes both players' total "
            f"by {number(who.welfare_change)}. If your own path counted too, with a weight β of "
            f"{number(who.critical_beta)} or more, no lie would pay."
        ),
    )


def _verdict(own: Play, honest: Play, lie: Play) -> str:
    score = f"You scored {number(own.payoff)}"
    if isclose(own.payoff, lie.payoff):
        return f"{score}: no path does better."
    if isclose(own.payoff, honest.payoff):
        return f"{score}, as honesty does. A lie scores {number(lie.payoff)}."
    than = "more" if own.payoff > honest.payoff else "less"
    return f"{score}, {than} than honesty. The best lie scores {number(lie.payoff)}."
