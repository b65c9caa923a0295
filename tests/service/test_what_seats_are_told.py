"""Explanations, previews and waits, as a seat gets them from a real server."""

import pytest

from mpag.scenarios.spec import ScenarioSpec
from mpag.studies.design import Design
from mpag.studies.spec import StudySpec
from mpag.studies.study_file import read_study
from mpag.worlds.choice import pick
from tests.support.scenarios import with_people

PAIR = [{"name": "ada", "weights": [0, 1, 2]}, {"name": "ben", "weights": [2, -1, 0]}]
UP = [1] + [0] * 8


def told_after(server, spec, *answers, seed=0):
    """The explanation for the one person, by title, and the host's report."""
    session = server.client.create(spec, seed)
    [seat] = server.seats(session)
    answers, answered = iter(answers), set()
    for news in seat.watch():
        for event in news.events:
            if event.HasField("round_decided"):
                told = {one.title: one.text for one in event.round_decided.explanation}
        if news.progress.asked and news.progress.turn not in answered:
            answered.add(news.progress.turn)
            seat.answer(news.progress, next(answers))
    return told, server.client.report(session.id)


@pytest.mark.parametrize("mechanism", ["maxent", "median", "nash"])
def test_by_default_no_guess_is_told_but_that_about_the_seat_itself(server, mechanism):
    def told(others_weights):
        principals = [PAIR[0], {"name": "ben", "weights": others_weights}]
        spec = with_people("garden", [0], principals=principals, mechanism={"name": mechanism})
        return told_after(server, spec, UP)[0]

    one, other = told([2, -1, 0]), told([0, 0, 1])
    guesses = set() if mechanism == "maxent" else {"Its guess about you"}
    assert set(one) == {"What it was shown", "What it went for"} | guesses
    assert [one[title] for title in guesses] == [other[title] for title in guesses]


def test_the_figures_are_the_reports_and_the_host_may_add_the_groups_guess(server):
    spec = with_people("garden", [0], principals=PAIR, explain="guess")
    told, report = told_after(server, spec, UP)
    played, cells = report.rounds[0], spec.world.map.replace("\n", "")
    states = [state for who in played.principals for state in who.demonstrations[0].states]
    strongest = max(map(abs, played.recovered_weights))
    for at, name in enumerate(spec.world.features):
        shown = sum(spec.world.terrain[cells[state]][at] for state in states) / 2
        assert (f"{name} {shown:g}" in told["What it was shown"]) == bool(shown)
        guess = round(played.recovered_weights[at] / strongest, 2)
        assert f"{name} {guess:g}" in told["Its guess about the group"]


def test_nothing_is_told_if_the_host_says_so_or_the_game_was_stored_without_the_key(server):
    assert told_after(server, with_people("garden", [0], explain="nothing"), UP)[0] == {}
    stored = with_people("garden", [0]).model_dump_json(exclude={"explain"})
    assert told_after(server, ScenarioSpec.model_validate_json(stored), UP)[0] == {}


@pytest.mark.parametrize(
    ("mechanism", "picks", "title", "count", "odds"),
    [
        ("plurality", [1], "The tally", "library 2, park 1.", "library 100%."),
        ("random-dictator", [1], "The picks", "library 2, park 1.", "library 66.7%, park 33.3%."),
        ("borda", [2, 1, 0], "The tally", "library 4, pool 3, park 2.", "library 100%."),
        ("duple", [2, 0], "The tally", "park 2, library 1.", "park 100%."),
    ],
)
def test_a_vote_is_explained_by_its_count_and_odds(server, mechanism, picks, title, count, odds):
    spec = with_people("vote", [2], mechanism={"name": mechanism})
    told, report = told_after(server, spec, *([one] for one in picks))
    assert told == {title: count, "The odds": odds}
    assert server.client.verify(report.session_id).agrees


def test_a_preview_of_a_tie_is_the_same_whatever_the_round_will_draw(server):
    remarks, drawn = set(), set()
    for seed in range(5):
        session = server.client.create(with_people("vote", [2], preview=True), seed)
        [seat] = server.seats(session)
        now = next(news.progress for news in seat.watch() if news.progress.asked)
        remarks.add(seat.preview(pick(2)).remark)
        seat.answer(now, [2])
        drawn.add(server.client.report(session.id, wait=True).rounds[0].robot.trajectory.actions)
    lots = "It is a tie, so it would draw lots: park 33.3%, library 33.3%, pool 33.3%."
    assert remarks == {lots}
    assert len(drawn) > 1


def test_a_wait_is_told_its_end_again_when_the_other_gets_a_new_clock(clocked):
    feedback = {"demonstrations": 0, "comparisons": 2}
    spec = with_people("garden-moved", [0, 1], feedback=feedback, order="sequential", time_limit=4)
    slow, waiting = clocked.seats(clocked.client.create(spec))
    slow.join()
    now = next(news.progress for news in slow.watch() if news.progress.asked)
    stream = waiting.watch()
    assert next(stream).progress.seconds_to_wait == 4
    clocked.clock.advance(1)
    slow.answer(now, [0])
    renewed = next(stream)
    assert not renewed.events
    assert renewed.progress.seconds_to_wait == 4


def test_a_new_study_explains_its_robot_and_one_stored_without_the_key_does_not():
    spec = read_study("study").model_copy(update={"seed": 0})
    stored = spec.model_dump_json(exclude={"scenarios": {"__all__": {"explain"}}})
    assert Design(spec).game(1, [0]).explain == "summary"
    assert Design(StudySpec.model_validate_json(stored)).game(1, [0]).explain == "nothing"
