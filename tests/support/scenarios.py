from mpag.files import examples, parse_toml
from mpag.game.scenario import Scenario
from mpag.game.scenario_file import parse_scenario


def spec_of(example="garden-honest", **changes):
    """A shipped example with top-level keys replaced."""
    return parse_scenario(parse_toml(examples()[example].read_text()) | changes, None)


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
