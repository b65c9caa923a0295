import click

from mpag.home import Home
from mpag.store.engine import database_faults, open_engine
from mpag.store.schema import VERSIONS, migrate, version_of
from mpag_clients.cli.options import json_option
from mpag_clients.cli.output import print_json


@click.group()
def db() -> None:
    """Upgrade, check or back up the database."""


@db.command()
@json_option
def upgrade(as_json: bool) -> None:
    """Bring the database to this release's version."""
    engine = open_engine(Home.open().database_url)
    with database_faults(), engine.connect() as connection:
        before = version_of(connection)
    migrate(engine)
    if as_json:
        print_json({"from": before, "to": VERSIONS[-1]})
    else:
        click.echo(f"The database is at version {VERSIONS[-1]}.")
