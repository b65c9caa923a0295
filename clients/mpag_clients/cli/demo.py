import click

from mpag.figures.text import number
from mpag.files import examples
from mpag.game.report import Report
from mpag.game.scenario_file import read_scenario
from mpag_clients.cli.connect import connect
from mpag_clients.cli.options import json_option
from mpag_clients.cli.output import print_json, show
from mpag_clients.cli.run import played
from mpag_clients.client import Client

_GAMES = {
    "garden-honest": "Both are honest",
    "garden": "h2 manipulates",
    "garden-collegial": "h2 may lie, β = 3",
}

_INTRODUCTION = (
    "Two bots, h1 and h2, share a robot but like different parts of a garden. Each walks a path; "
    "the robot infers one reward from both paths, then walks its own. Each column is one game.\n"
)

_NEXT = {
    "mpag demo --play": "take h2's seat and look for the lie yourself",
    "mpag audit garden": "who gains by lying, how, and the β that stops it",
    "mpag sweep garden": "returns and welfare against β",
    "mpag examples": "scenarios to copy and change",
}


@click.command()
@json_option
@click.option("--play", is_flag=True, help="Take h2's seat yourself, against a bot.")
def demo(as_json: bool, play: bool) -> None:
    """Show honest, strategic and collegial play in the garden, over real gRPC."""
    if play and as_json:
        raise click.UsageError("--play is for a person, so it has no --json")
    if play:
        from mpag_clients.terminal.demo import play_the_garden

        show(play_the_garden(), _try_next(skipping="mpag demo --play"))
        return
    with connect() as connection:
        client = Client(connection)
        reports = [played(client, read_scenario(examples()[name]), seed=0) for name in _GAMES]
    if as_json:
        print_json({"games": [report.model_dump(exclude_none=True) for report in reports]})
    else:
        from mpag.figures.session.report import side_by_side
        from mpag.figures.terminal import rendered

        games = rendered(side_by_side(dict(zip(_GAMES.values(), reports, strict=True))))
        show(_INTRODUCTION, games, _moral(*reports), _try_next())


def _moral(honest: Report, manipulated: Report, collegial: Report) -> str:
    before, after = (number(game.principals[1].payoff) for game in (honest, manipulated))
    fair, gamed, repaired = (
        number(game.welfare.utilitarian if game.welfare else None)
        for game in (honest, manipulated, collegial)
    )
    return (
        f"\nBy showing a path that it likes less, h2 raises its payoff from {before} to {after}, "
        f"and welfare, the sum of what the robot earns for both, falls from {fair} to {gamed}. "
        f"Once each one's own path counts too (β = {number(collegial.beta)}), the lie costs more "
        f"than it gains, and welfare is {repaired} again."
    )


def _try_next(skipping: str = "") -> str:
    lines = [f"  {command:<19}{does}" for command, does in _NEXT.items() if command != skipping]
    return "\n".join(["\nTry next:", *lines])
