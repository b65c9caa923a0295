"""Reports, audits and exports of games with questions."""

import io
import json
import subprocess
import sys
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import logsumexp

import mpag
from mpag.errors import InvalidInput
from mpag.figures import html
from mpag.figures.blocks import PAGE, SCREEN, Gallery, Table, described
from mpag.figures.drawing import rewards_of
from tests.support.questions import Branching, tiny
from tests.support.scenarios import spec_of
from tests.support.screens import on_screen_and_page, said

TRIPS = {
    "kind": "choice",
    "features": ["price", "time", "round"],
    "options": {"cheap": [1, 3, 0], "quick": [3, 1, 1]},
}
CORRIDOR = {
    "kind": "grid",
    "horizon": 6,
    "start": [0, 0],
    "terminal": ["g"],
    "features": ["step", "goal"],
    "map": "...g",
    "terrain": {".": [1, 0], "g": [0, 1]},
}


def recorded_choices(people, each, **keys):
    rng = np.random.default_rng(0)

    def choice():
        options = rng.integers(0, 5, (rng.integers(2, 5), 3))
        utilities = options @ [-1, -0.5, 0.3] + rng.gumbel(size=len(options))
        return {"options": options.tolist(), "chosen": int(utilities.argmax())}

    principals = [
        {"name": f"p{n}", "player": "recorded", "choices": [choice() for _ in range(each)]}
        for n in range(people)
    ]
    return mpag.load({"world": TRIPS, "principals": principals} | keys)


def blocks(result, kind, room=PAGE):
    return {one.title: one for one in described(result, room).body if isinstance(one, kind)}


@pytest.fixture(scope="module")
def two_maps():
    return mpag.play(mpag.load(dict(spec_of("two-maps", feedback={"comparisons": 2}))), 3)


def test_each_answer_is_drawn_in_its_own_world_and_the_robot_in_its(two_maps):
    spec, galleries = two_maps.scenario, blocks(two_maps, Gallery)
    assert [one.world for one in galleries["Demonstrations"].maps] == list(spec.worlds) * 2
    for title in ("True rewards in the robot's world", "Outcome"):
        drawn = [(one.world, one.path) for one in galleries[title].maps]
        assert drawn == [(spec.robot_world, two_maps.robot.trajectory)] * 2
    recovered = galleries["Outcome"].maps[0]
    by_state = np.array(two_maps.recovered_reward)
    assert rewards_of(recovered.world, recovered.weights) == pytest.approx(by_state)


def test_a_comparison_shows_its_paths_and_the_pick(two_maps):
    maps = blocks(two_maps, Gallery)["Comparisons"].maps
    picks = [one for who in two_maps.principals for one in who.demonstrations[2:]]
    assert [one.path.states for one in maps] == [
        path.states for one in picks for path in one.question.paths
    ]
    assert ["picked" in one.title for one in maps] == [
        one.actions == (letter,) for one in picks for letter in "AB"
    ]
    assert "Comparisons (3 of 4)" in said(two_maps)
    assert len(two_maps.plot().axes) >= len(maps)


@dataclass(frozen=True)
class LongMenu(mpag.Mechanism):
    def question_count(self, setting):
        return 1

    def ask(self, setting, answers):
        world = setting.worlds[0]
        paths = sorted(mpag.optimal_paths(world, 200), key=lambda p: world.feature_count(p)[0])
        return None if answers else mpag.Question(0, paths=tuple(paths[-6:]))

    def learn(self, robot_world, answers):
        return mpag.Decision(mpag.optimal_policy(robot_world, answers[0][0].features))


def test_a_long_menu_is_cut_but_keeps_its_pick():
    fruit_lover = [{"name": "h", "weights": [1, 0, 0]}]
    report = mpag.play(mpag.load("garden").replace(mechanism=LongMenu(), principals=fruit_lover))
    (answer,) = report.principals[0].demonstrations
    titles = [one.title for one in blocks(report, Gallery)["Comparisons"].maps]
    assert answer.actions[0] > "D"
    assert titles[3:] == [f"h, Q1: {answer.actions[0]} of {answer.question.menu_size} (picked)"]


def test_many_recorded_choices_make_a_short_report_with_weights_by_feature():
    report = mpag.play(recorded_choices(400, 5))
    features = blocks(report, Table)["Features"]
    assert [row[:2] for row in features.rows] == list(
        zip(TRIPS["features"], report.recovered_weights, strict=True)
    )
    (title,) = [one for one in blocks(report, Table, SCREEN) if one.startswith("Recorded choices")]
    shown = int(title.partition("(")[2].split()[0])
    on_screen, on_page = on_screen_and_page(report)
    assert f"{2000 - shown:,} left out" in on_screen
    assert "of 2,000)" in on_page
    assert "Recorded answers" in on_screen
    assert len(on_screen) < 3000
    robot = blocks(report, Gallery)["Outcome"].maps[0]
    values = np.array(list(TRIPS["options"].values())) @ report.recovered_weights
    assert rewards_of(robot.world, robot.weights) == pytest.approx(values)
    assert "Recovered weights" in [axes.get_title("left") for axes in report.plot().axes]


def test_feature_counts_of_options_are_not_shown_as_chances():
    principals = [{"name": "a", "weights": [1, 0, 0]}, {"name": "b", "weights": [0, 1, 0]}]
    keys = {"world": TRIPS, "mechanism": "random-dictator", "principals": principals}
    assert "chance" not in said(mpag.play(mpag.load(keys)))


def test_a_comparison_of_options_marks_only_the_pick():
    principals = [{"name": "a", "weights": [1, 0, 0]}]
    keys = {"world": TRIPS, "feedback": {"comparisons": 1}, "principals": principals}
    (drawn,) = blocks(mpag.play(mpag.load(keys)), Gallery)["Comparisons"].maps
    assert drawn.path.actions == ("quick",)
    assert "cheap" in drawn.caption


def test_reports_with_questions_load_no_numerics(two_maps):
    program = (
        "import sys, rich; from mpag.game.report import Report;"
        "from mpag.figures import terminal, html;"
        "report = Report.model_validate_json(sys.stdin.buffer.read());"
        "rich.print(terminal.screen(report)); html.page(report);"
        "sys.exit(len({'numpy', 'scipy', 'matplotlib', 'pandas'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], input=two_maps.to_json().encode())
    assert done.returncode == 0


@pytest.mark.parametrize("seed", range(8))
def test_a_lie_is_drawn_as_the_answers_that_differ_each_in_its_world(seed):
    audit = mpag.audit(tiny(seed, Branching(0.5)))
    spec, galleries = audit.scenario, blocks(audit, Gallery)
    for who in (who for who in audit.principals if who.gains):
        (maps,) = [one.maps for title, one in galleries.items() if title.startswith(who.name)]
        honest = dict(enumerate(who.honest.demonstrations, 1))
        changed = {n: a for n, a in enumerate(who.lie.demonstrations, 1) if honest.get(n) != a}
        lies = [one for one in maps if one.title.startswith("Lie, Q") and one.path]
        assert [(int(one.title[6]), one.world) for one in lies] == [
            (n, spec.world_at(answer.question.world)) for n, answer in changed.items()
        ]
        assert [one.world for one in maps[-2:]] == [spec.robot_world] * 2
    assert ("Lie, Q" in html.page(audit)) or not audit.manipulable


def test_a_pruned_search_of_answers_is_called_a_bound():
    scenario = mpag.load("two-maps").replace(feedback={"demonstrations": 2, "comparisons": 3})
    audit = mpag.audit(scenario, budget=20, principals=["h1"])
    assert not audit.principals[0].gain_exact
    assert "exact" not in said(audit)


def test_a_lie_under_luck_names_the_weights_that_it_pretends():
    audit = mpag.audit(tiny(1, slip=0.1, principals=3), budget=600, principals=["p0"])
    first = audit.principals[0].lie.pretended_weights[0]
    for text in on_screen_and_page(audit):
        named = text.partition("optimal for the weights x ")[2].partition(", y")[0]
        assert float(named) == pytest.approx(first, rel=0.01)
        assert "estimates" in text


def conditional_logit(frame, features):
    choices = [
        (rows[features].to_numpy(), rows.chosen.to_numpy().argmax())
        for _, rows in frame.groupby("choice_id")
    ]

    def loss(weights):
        return sum(logsumexp(x @ weights) - x[chosen] @ weights for x, chosen in choices)

    return minimize(loss, np.zeros(len(features))).x


def test_exported_choices_refit_to_the_reported_weights_and_the_commands_work(server, two_maps):
    scenario = recorded_choices(12, 6, mechanism={"name": "maxent", "l2": 1e-9})
    ids = [server.client.create(spec, 3).id for spec in (scenario.spec, two_maps.scenario)]
    trips, _ = [server.client.report(one, wait=True) for one in ids]
    text = server.mpag("session", "export", *ids, "--table", "choices").stdout
    frame = pd.read_csv(io.StringIO(text), dtype={"session_id": str})
    assert (frame.groupby("choice_id").chosen.sum() == 1).all()
    recorded, compared = (frame[frame.session_id == one] for one in ids)
    refit = conditional_logit(recorded, ["price", "time", "feature_round"])
    assert refit == pytest.approx(trips.recovered_weights, abs=1e-4)

    assert compared.price.isna().all()
    world = mpag.load("two-maps").world
    for row in compared.itertuples():
        path = mpag.Trajectory(
            tuple(json.loads(row.states)), tuple(map(world.action_index, json.loads(row.actions)))
        )
        assert [row.fruit, row.flowers, row.shade] == world.feature_count(path).tolist()
    kept = ["principal", "question", "option", "chosen", "fruit"]
    assert compared[kept].values.tolist() == two_maps.to_frame("choices")[kept].values.tolist()

    for one in ids:
        assert "agrees" in server.mpag("session", "verify", one).stdout
        assert max(map(len, server.mpag("session", "watch", one).stdout.splitlines())) < 160
    assert "in pond" in server.mpag("session", "show", ids[1]).stdout
    lines = "".join(server.client.export(ids, "events", "jsonl")).splitlines()
    recordings = [row["data"] for row in map(json.loads, lines) if row["kind"] == "recorded"]
    options = recordings[0]["answers"][0]["question"]["options"]
    assert options == list(map(list, scenario.spec.principals[0].choices[0].options))


def test_step_rows_add_up_to_the_own_return(two_maps):
    steps, spec = two_maps.to_frame("steps"), two_maps.scenario
    choices = two_maps.to_frame("choices").query("chosen")
    worlds, features = dict(zip(["world", "pond"], spec.worlds, strict=True)), spec.world.features
    for who, given in zip(two_maps.principals, spec.principals, strict=True):
        walked = steps[(steps.principal == who.name) & (steps.kind == "demonstration")]
        picked = choices[choices.principal == who.name]
        total = picked.share @ picked[list(features)] @ np.array(given.weights)
        for row in walked.itertuples():
            world = worlds[row.world]
            symbol = world.rows[int(row.row)][int(row.column)]
            total += row.share * np.dot(world.terrain[symbol], given.weights)
        assert total == pytest.approx(who.demonstration_return)
    assert steps[steps.kind == "comparison"].row.isna().all()


def test_a_recorded_path_that_stops_early_is_not_complete():
    paths = [{"states": [[0, column] for column in own]} for own in ([0, 1, 2, 3], [1, 2])]
    walker = {"name": "w", "player": "recorded", "paths": paths}
    report = mpag.play(mpag.load({"world": CORRIDOR, "principals": [walker]}))
    assert report.to_frame("steps").groupby("question").complete.all().tolist() == [True, False]
    with pytest.raises(InvalidInput, match="valid: payoffs, steps, choices"):
        report.to_frame("paths")
