"""The list of mechanisms and players."""

import json

from mpag.figures.blocks import Block, Cell, Document, Table, Text
from mpag.plugins.listing import Entry, Listing, Parameter
from mpag.plugins.registry import BUILT_IN_ORIGIN


def describe(listing: Listing) -> Document:
    body: list[Block] = [
        Table("", ["", ""], list(map(_row, listing.mechanisms))),
        Table("Players", ["", ""], list(map(_row, listing.players))),
        *(Text(f"Unusable: {problem}", "bad") for problem in listing.problems),
    ]
    return Document("", "Mechanisms", (), body)


def _row(entry: Entry) -> list[Cell]:
    facts = [f"parameter {_parameter(parameter)}" for parameter in entry.parameters]
    if entry.worlds is not None:
        worlds = "any world" if entry.worlds == "any" else f"{entry.worlds} worlds"
        facts.insert(0, f"{worlds}; promises {', '.join(entry.promises or ['nothing'])}")
    if entry.origin != BUILT_IN_ORIGIN:
        facts.append(f"from {entry.origin}")
    return [Cell(entry.name, tone="strong"), Cell(entry.summary, "\n".join(facts))]


def _parameter(parameter: Parameter) -> str:
    if parameter.default is not None:
        return f"{parameter.name} = {json.dumps(parameter.default)} ({parameter.type})"
    return (
        f"{parameter.name} ({parameter.type}, {'required' if parameter.required else 'optional'})"
    )
