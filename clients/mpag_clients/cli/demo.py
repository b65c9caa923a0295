import click

from mpag.files import examples
from mpag.game.scenario_file import read_scenario
from mpag_clients.cli.options import json_option
from mpag_clients.cli.output import print_json, show
from mpag_clients.cli.run import played
from mpag_clients.client import Client
from mpag_clients.connect import connect

_GAMES = {
    "garden-honest": "Both are honest",
    "garden": "h2 manipulates",
    "garden-collegial": "h2 may lie, β = 3",
}


@click.command()
@json_option
@click.option("--play", is_flag=True, help="Take h2's seat yourself, against a bot.")
def demo(as_json: bool, play: bool) -> None:
    """Show honest, strategic and collegial play in the garden, over real gRPC."""
    if play:
        from mpag_clients.terminal.demo import play_the_garden

        play_the_garden()
        return
    with connect() as connection:
        client = Client(connection)
        reports = [played(client, read_scenario(examples()[name]), seed=0) for name in _GAMES]
    if as_json:
        print_json({"games": [report.model_dump(exclude_none=True) for report in reports]})
    else:
        from mpag.figures.report_terminal import render_side_by_side

        show(render_side_by_side(list(zip(_GAMES.values(), reports, strict=True))))
