import click

from mpag import files
from mpag.errors import unknown
from mpag_clients.cli.options import json_option
from mpag_clients.cli.output import print_json


@click.command()
@click.argument("name", required=False)
@json_option
def examples(name: str | None, as_json: bool) -> None:
    """List the shipped examples, or print the file of the one called NAME."""
    texts = {example: files.read_text(path) for example, path in files.examples().items()}
    if name is None:
        _list({example: files.description_of(text) for example, text in texts.items()}, as_json)
    elif name not in texts:
        raise unknown("example", name, texts)
    elif as_json:
        print_json({"name": name, "text": texts[name]})
    else:
        click.echo(texts[name], nl=False)


def _list(descriptions: dict[str, str], as_json: bool) -> None:
    if as_json:
        rows = [{"name": name, "description": text} for name, text in descriptions.items()]
        print_json({"examples": rows})
        return
    page = click.HelpFormatter()
    page.write_dl(list(descriptions.items()))
    click.echo(page.getvalue(), nl=False)
