import numpy as np

from mpag.files import EXAMPLES, examples, parse_toml
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import parse_scenario
from mpag.seeds import Seed
from mpag.worlds.families import terrain


def spec_of(example="garden-honest", **changes):
    """A shipped example with top-level keys replaced."""
    return parse_scenario(parse_toml(examples()[example].read_text()) | changes, None)


def with_people(example, seats, world=None, **changes):
    """A shipped scenario with people in these seats, and bots in all others."""
    document = parse_toml(examples()[example].read_text()) | changes
    document["world"] |= world or {}
    document["principals"] = [dict(who) for who in document["principals"]]
    for seat, who in enumerate(document["principals"]):
        if seat in seats or who.get("player") == "human":
            who["player"] = "human" if seat in seats else "honest"
    return parse_scenario(document, EXAMPLES)


def choice_spec(weights, players="honest", **changes):
    """Options a, b, ... and a principal p1, p2, ... for each row of weights."""
    players = [players] * len(weights) if isinstance(players, str | dict) else players
    document = {
        "world": {"kind": "choice", "options": [chr(97 + i) for i in range(len(weights[0]))]},
        "principals": [
            {"name": f"p{seat + 1}", "player": player, "weights": [float(w) for w in row]}
            for seat, (row, player) in enumerate(zip(weights, players, strict=True))
        ],
    }
    return parse_scenario(document | changes, None)


def scenario_of(example="garden-honest", **changes):
    return Scenario.build(spec_of(example, **changes))


def slippery_terrain(side, seats):
    """A square grid with eight features and a horizon of twice its side."""
    world = terrain(Seed(0), (side, side), features=8, horizon=2 * side, slip=0.1).model_dump()
    weights = np.random.default_rng(0).normal(size=(seats, 8)).tolist()
    principals = [{"name": f"p{seat}", "weights": own} for seat, own in enumerate(weights)]
    return parse_scenario({"world": world, "principals": principals}, None)
