import click

from mpag.home import Home


@click.command()
@click.option("--rotate", is_flag=True, help="Make a new one. The old one stops working at once.")
def token(rotate: bool) -> None:
    """Print the admin token of this home, for MPAG_TOKEN or the host's pages."""
    home = Home.open()
    click.echo(home.rotate_admin_token() if rotate else home.admin_token())
