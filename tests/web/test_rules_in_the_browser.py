"""The browser keeps its own model of a world, to show moves at once. It must match the server's."""

import numpy as np
import pytest
from google.protobuf.json_format import MessageToDict

from mpag.figures.drawing import moves_text
from mpag.seeds import Seed
from mpag.wire.convert import to_message
from mpag.worlds.build import build_world
from mpag_clients.seat import Seat
from mpag_protos.v1 import scenario_pb2
from tests.support.scenarios import with_people
from tests.support.terminal import Terminal
from tests.support.web_game import Player

RETRACE = """async ([spec, weights, paths]) => {
    const { worldOf } = await import("/static/game/worlds.js");
    const { pathInWords } = await import("/static/game/words.js");
    const world = worldOf(spec, weights);
    return paths.map((path) => ({
        isDeterministic: world.isDeterministic,
        needsMove: world.needsMove(path),
        caption: pathInWords(world, path),
        points: world.points(path),
        added: path.actions.reduce(
            (sum, action, at) => sum + world.gain(path.states[at], action, path.states[at + 1]),
            world.onArrival(path.states[0])),
        states: world.after({ states: path.states.slice(0, 1), actions: [] }, path.actions).states,
    }));
}"""
CERTAIN_TABLE = {
    "start": "new",
    "transitions": {
        state: {"run": state, "push": following, "repair": "new"}
        for state, following in [("new", "worn"), ("worn", "failing"), ("failing", "scrapped")]
    },
}


@pytest.mark.parametrize(
    ("example", "changes"),
    [
        ("live", {}),
        ("live", {"slip": 0, "terminal": ["b"]}),
        ("arms", {}),
        ("workshop", {}),
        ("workshop", CERTAIN_TABLE),
        ("frozen-lake", {}),
    ],
)
def test_random_paths_end_and_score_as_on_the_server(server, browsers, example, changes):
    spec = with_people(example, [], world=changes)
    world, random = build_world(spec.world), np.random.default_rng(0)
    weights, paths = random.normal(size=world.n_features), []
    for seed in map(Seed, range(20)):
        paths.append(world.begin(seed))
        while world.needs_move(paths[-1]):
            paths.append(world.step(paths[-1], int(random.integers(world.n_actions)), seed))

    sent = MessageToDict(to_message(scenario_pb2.Scenario, spec).world)
    plain = [{"states": list(path.states), "actions": list(path.actions)} for path in paths]
    answers = browsers.open(f"{server.web}/play").evaluate(RETRACE, [sent, list(weights), plain])
    for path, answer in zip(paths, answers, strict=True):
        assert answer["isDeterministic"] == world.is_deterministic
        assert answer["needsMove"] == world.needs_move(path)
        assert answer["caption"] == moves_text(spec.world, path)
        if world.is_deterministic:
            assert answer["states"] == list(path.states)
        assert answer["points"] == pytest.approx(weights @ world.feature_count(path))
        assert answer["added"] == pytest.approx(answer["points"])


@pytest.mark.parametrize(
    ("example", "changes", "phrase"),
    [
        ("vote", {"mechanism": {"name": "duple", "options": ["pool", "park"]}}, "pool or park"),
        ("arms", {"time_limit": 120, "rounds": 3}, "2 minutes for each pick"),
    ],
)
def test_the_browser_and_the_terminal_show_every_rule_that_the_server_sends(
    server, browsers, example, changes, phrase
):
    link = server.client.create(with_people(example, [0], **changes)).seats[0].link
    browser = Player(browsers.open(link))
    with Terminal(Seat.at(link)) as terminal:
        texts = [rule.text for rule in terminal.app.game.briefing.rules]
        terminal.wait_for(phrase, *texts)
    for text in (phrase, *texts):
        browser.sees(text)
