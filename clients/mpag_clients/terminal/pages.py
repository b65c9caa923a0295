"""The pages that cover the game: its rules and its history."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from mpag.figures.drawing import moves_text
from mpag.figures.terminal_text import heading, table
from mpag.figures.text import number
from mpag_clients.seat import trajectory_of
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.sidebar import answers_text, listed_seats, seat_name


def rules_page(game: Game) -> RenderableType:
    grid = Table.grid(padding=(0, 1))
    for rule in game.briefing.rules:
        grid.add_row("•", Text.assemble((f"{rule.title}. ", "bold"), rule.text))
    return grid


def history_page(game: Game) -> RenderableType:
    history = game.history
    parts: list[RenderableType] = []
    if game.briefing.weights:
        beta = game.briefing.beta
        rows = [
            (one.round, own, beta * own, one.returns.robot_return, one.returns.payoff)
            for one in history.results
            for own in [one.returns.demonstration_return]
        ]
        whose = "Your seat's" if any(map(any, game.by_bot)) else "Your own"
        columns = ["Round", f"{whose} points", f"× {number(beta)}", "The robot's points", "Score"]
        parts.append(table(columns, rows))
    for result, answers in zip(history.results, history.state.earlier_rounds, strict=True):
        grid = Table.grid(padding=(0, 2))
        for seat in listed_seats(game):
            grid.add_row(Text(seat_name(game, seat)), Text(answers_text(game, list(answers[seat]))))
        robots = moves_text(game.robot_world.spec, trajectory_of(result.robot_trajectory))
        grid.add_row(Text("The robot"), Text(robots))
        parts += [heading(f"Round {result.round}"), grid]
    return Group(*parts)
