"""Studies whose treatments ask questions."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mpag
from mpag import files
from mpag.errors import InvalidInput
from mpag.game.decide import decide
from mpag.game.moves import Move
from mpag.game.runner import Runner
from mpag.seeds import Seed
from mpag.studies.design import Design
from mpag.studies.honesty import Judge
from mpag.worlds.question import question_of
from mpag_clients.rehearsal import Cast, Rehearsal
from mpag_clients.studies import Studies
from tests.support.lies import every_path
from tests.support.paths import ROOT
from tests.support.playing import when_asked
from tests.support.questions import Branching, every_transcript, tiny
from tests.support.servers import Server, eventually
from tests.support.studies import Hosted, rows_of, vote

TWO_MAPS = {"file": "two-maps", "order": "simultaneous", "feedback": {"comparisons": 2}}


def test_a_scenario_written_out_is_that_of_its_file_and_faults_are_named():
    document = files.parse_toml(files.examples()["two-maps"].read_text())
    worlds = {key: document[key] for key in ("world", "other_worlds", "robot_world")}
    written = worlds | {"rewards": [[0, 1, 2], [1, 0, 0]], "feedback": TWO_MAPS["feedback"]}
    expected = mpag.load("two-maps").spec
    for scenario in (written, TWO_MAPS):
        design = Design(vote(scenarios=[scenario], mechanisms=["maxent"]))
        for game in (design.game(1, [0]), design.practice(1)):
            assert (game.worlds, game.robot_world) == (expected.worlds, expected.robot_world)
            assert game.question_count == 4
    other_features = worlds["robot_world"] | {"features": ["fruit", "flowers", "mud"]}
    with pytest.raises(InvalidInput, match=r"scenarios\[0\].*robot_world.*mud"):
        vote(scenarios=[written | {"robot_world": other_features}])


@given(st.integers(0, 20), st.sampled_from([1.0, 0.5]), st.data())
def test_conduct_under_an_adaptive_mechanism_agrees_with_brute_force(seed, first_share, data):
    bots = tiny(seed, Branching(first_share))
    first, other = bots.spec.principals
    scenario = bots.replace(principals=[first.model_dump() | {"player": "human"}, other])
    setting, weights, rules = scenario.setting, scenario.principals[0].weights, scenario.rules()
    transcript = data.draw(st.sampled_from(list(every_transcript(rules))))
    runner, log = Runner.of(scenario, Seed(0)), []
    for number, answer in enumerate([*transcript, None]):
        for happened, runner in runner.run():  # noqa: B007, B020 - the last one goes on
            log += happened
        if answer and runner.state.question(0):
            log.append(runner.move(0, Move(1, 1, 0, answer.actions, "human", number)))
            runner = runner.apply(log[-1:])

    def shortfall(answer):
        world = setting.world_of(question_of(answer))
        returns = [
            weights @ world.feature_count(p) for p in every_path(world, world.begin(Seed(0)))
        ]
        return max(returns) - weights @ setting.feature_counts((answer,))[0]

    def robot_return(answers):
        return weights @ decide(rules, answers).expected_features(scenario.robot_world)

    (played,) = Judge(scenario.spec, 0, scenario.catalog).rounds(log)
    conduct, lost = played.conduct[0], list(map(shortfall, transcript))
    assert conduct.honest_share == lost.count(0) / len(lost)
    shares = [answer.question.share for answer in transcript]
    assert conduct.gave_up == pytest.approx(sum(a * b for a, b in zip(shares, lost, strict=True)))
    if any(lost):
        sincere = Runner.of(bots, Seed(0)).whole_round()
        won = robot_return([transcript, sincere[1]]) - robot_return(sincere)
        assert conduct.won == pytest.approx(won)
    assert played.conduct[1].honest


def test_a_rehearsal_with_questions_gives_results_and_data_that_add_up(home):
    spec = vote(
        scenarios=[TWO_MAPS],
        mechanisms=["maxent", {"name": "curious", "comparisons": 2}],
        betas=[2],
        practice={"rounds": 1},
    )
    with Server(home, "--plugin", ROOT / "examples/curious.py") as server:
        study = Rehearsal(server.connection, spec, Cast(4)).run()
        host = Studies(server.connection)
        rounds, answers, choices, steps, honesty, people = (
            rows_of("".join(host.export(study.id, table)))
            for table in ("rounds", "answers", "choices", "steps", "honesty", "participants")
        )
        results = host.results(study.id)
    assert study.outcomes["finished"] == 4
    for seat, conduct in zip(rounds, honesty, strict=True):
        (who,) = [row for row in people if row["participant"] == seat["participant"]]
        own = [row for row in answers if row["participant"] == who["participant"]]
        asked = [(row["kind"], row["world"], float(row["share"])) for row in own]
        if seat["mechanism"] == "maxent":
            walks = [("demonstration", "world", 0.25), ("demonstration", "pond", 0.25)]
            assert asked == walks + [("comparison", "world", 0.25)] * 2
        else:
            assert asked == [("demonstration", "world", 1)] + [("comparison", "world", 0)] * 2
        paid = sum(float(row["share"]) * float(row["return"]) for row in own)
        payoff = 2 * paid + float(seat["robot_return"])
        assert float(who["payoff"]) == pytest.approx(payoff)
        assert float(who["bonus"]) == pytest.approx(min(5, payoff / 10), abs=0.00501)
        verdicts = [row["honest"] == "true" for row in own]
        assert float(conduct["honest_share"]) == pytest.approx(sum(verdicts) / len(own))
        for row in own[-2:]:
            key = row["participant"], row["question"]
            options = [one for one in choices if (one["participant"], one["question"]) == key]
            (chosen,) = [one for one in options if one["chosen"] == "true"]
            assert chosen["option"] == row["picked"]
            assert list(json.loads(chosen["features"])) == ["fruit", "flowers", "shade"]
            best = max(float(one["return"]) for one in options)
            assert float(row["shortfall"]) == pytest.approx(best - float(chosen["return"]))
    assert {row["world"] for row in steps} == {"world", "pond"}
    assert [row.honest_bots.honest.mean for row in results] == [1, 1]
    assert all(row.HasField("best_response_bots") for row in results)


def test_time_runs_out_between_questions_and_the_bot_keeps_what_was_answered(server):
    lobby = {"longest_wait": 0.01, "then": "bots"}
    spec = vote(scenarios=[TWO_MAPS], mechanisms=["maxent"], time_limit=3, lobby=lobby)
    study = Hosted(server, spec)
    (ann,) = study.group("ann")
    seat = ann.seat()
    when_asked(seat)
    seat.move(1, 1, 0, [0, 0, 0])
    seat.join()
    ann.wait_through("playing")
    eventually(lambda: study.table("rounds"))
    (who,) = study.table("participants")
    assert (who["outcome"], who["bonus"], who["composition"]) == ("dropped", "0.00", "takeover")
    own = [row for row in study.table("answers") if row["participant"]]
    assert [(row["player"], row["honest"]) for row in own] == [
        ("human", "false"),
        *[("honest", "true")] * 3,
    ]
