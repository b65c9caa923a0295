"""People who leave, come back, click twice or come too late, against a real server."""

from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest

from mpag.errors import Forbidden, InvalidInput, NotNow, Unauthenticated
from mpag.wire.convert import to_dict
from mpag_clients.studies import Studies, Visit
from tests.support.clock import OUTAGES
from tests.support.servers import Server, eventually
from tests.support.studies import QUIZ, Hosted, pick, play_out, vote, wait_together

SECRET, OTHER = "a" * 32, "b" * 32


def test_requests_whose_replies_were_lost_give_one_place(server):
    study = Hosted(server, vote())
    with ThreadPoolExecutor(8) as pool:
        visits = list(pool.map(lambda _: study.enter("ann", SECRET), range(8)))
    visits += [study.enter(" ANN ", SECRET), study.enter("", SECRET)]
    assert len({visit.place.participant for visit in visits}) == study.now().arrived == 1


def test_knowing_an_id_does_not_open_its_place(server):
    study = Hosted(server, vote())
    study.enter("ann", SECRET)
    with pytest.raises(Forbidden, match="another browser"):
        study.enter("ann", OTHER)


def test_anonymous_visitors_keep_their_own_places(server):
    study = Hosted(server, vote())
    first, second = study.queue("", SECRET), study.enter("", OTHER)
    assert first.place.participant != second.place.participant
    assert study.enter("", SECRET).stage == "lobby"


def test_an_unfilled_placeholder_is_nobodys_id(server):
    with pytest.raises(InvalidInput, match="placeholder"):
        Hosted(server, vote()).enter("{{%PROLIFIC_PID%}}")


def test_the_public_token_opens_only_the_door(server):
    study = Hosted(server, vote())
    with pytest.raises(Forbidden):
        Studies(study.door).get(study.id)
    with pytest.raises(Unauthenticated):
        Visit(study.door.with_token(study.study.token[:-1]), SECRET, {})


def test_a_return_link_moves_a_place_once_and_shuts_out_the_old_browser(server):
    study = Hosted(server, vote())
    ann, ben = study.group("ann", "ben")
    link = study.host.readmit(study.id, "ann").link
    assert study.host.readmit(study.id, "ann").link == link
    key = {"return": link.rpartition("return=")[2]}
    for old in (ann.look, ann.seat().join):
        with pytest.raises(Unauthenticated):
            old()
    study.enter("", OTHER, **key)
    with pytest.raises(Forbidden, match="has been used"):
        study.enter("", SECRET, **key)
    back = study.enter("ann", OTHER)
    play_out([back, ben])
    assert (back.place.participant, back.outcome) == (ann.place.participant, "finished")


def test_the_quiz_has_a_limit_and_a_double_submit_uses_one_try(server):
    study = Hosted(server, vote(quiz=QUIZ))
    ann = study.queue("ann", SECRET)
    second_tab = study.enter("ann", SECRET)
    for tab in (ann, second_tab):
        tab.answer([0])
    assert (second_tab.stage, second_tab.place.tries_left, ann.place.mistakes) == ("quiz", 1, 1)
    with pytest.raises(InvalidInput, match="one option for each"):
        ann.answer([2])
    ann.answer([0])
    second_tab.answer([1])
    assert second_tab.outcome == "failed_quiz"
    assert second_tab.place.code == study.study.codes["failed_quiz"]


def test_nobody_skips_a_step_or_is_told_an_answer_or_a_code_early(server):
    study = Hosted(server, vote(quiz=QUIZ, practice={"rounds": 1}))
    ann = study.enter("ann")
    ann.answer([1])
    assert ann.stage == "consent"
    ann.consent()
    ann.proceed()
    with pytest.raises(NotNow, match="practice game is not over"):
        ann.proceed()
    assert ann.seat().join().briefing.bots == [1]
    while pick(ann):
        pass
    ann.proceed()
    assert to_dict(ann.briefing)["questions"] == [
        {"question": "Who decides?", "options": ["I do", "The robot"]}
    ]
    ann.answer([1])
    assert ann.stage == "lobby"
    assert not any(code in f"{ann.briefing}{ann.place}" for code in study.study.codes.values())


def test_declining_ends_with_its_own_code(server):
    study = Hosted(
        server, vote(codes={"declined": "NO WAY"}, completion_url="https://x.test/{code}")
    )
    ann = study.enter("ann")
    ann.consent(agrees=False)
    ann.consent()
    assert (ann.outcome, ann.place.bonus) == ("declined", "0.00")
    assert ann.place.completion_url == "https://x.test/NO%20WAY"


def group_past_a_silent_member(study, *outside_ids):
    """The first roll call runs out, since it includes somebody who has gone."""
    with ThreadPoolExecutor() as pool:
        group = pool.submit(study.group, *outside_ids)
        eventually(lambda: study.server.clock.advance(1) or group.done(), pause=0.2)
    return group.result()


def test_a_tab_closed_just_before_a_group_would_form_is_not_in_it(clocked):
    study = Hosted(clocked, vote())
    gone = study.queue("gone")
    gone.look()
    ann, ben = group_past_a_silent_member(study, "ann", "ben")
    grouped = {row["participant"] for row in study.table("participants") if row["group"]}
    assert grouped == {ann.place.participant, ben.place.participant}


def test_someone_who_comes_back_to_the_lobby_gets_a_new_group(clocked):
    study = Hosted(clocked, vote())
    study.queue("away", SECRET)
    group_past_a_silent_member(study, "ann", "ben")
    back = study.enter("away", SECRET)
    wait_together([back, study.queue("cat")], "lobby")
    assert back.seat().join().progress.asked


def test_a_long_wait_ends_in_a_paid_exit(server):
    study = Hosted(server, vote(lobby={"longest_wait": 0.3, "pay": 0.5}))
    (ann,) = study.group("ann")
    assert (ann.outcome, ann.place.bonus) == ("waited", "0.50")
    assert ann.place.code == study.study.codes["waited"]


def test_a_long_wait_can_end_in_a_game_with_bots_that_is_counted_apart(server):
    study = Hosted(server, vote(lobby={"longest_wait": 0.3, "then": "bots"}))
    (ann,) = study.finished_group("ann")
    assert ann.outcome == "finished"
    assert [row.composition for row in study.host.results(study.id)] == ["bot_filled"]


def test_once_the_study_is_full_everyone_else_gets_a_code(server):
    study = Hosted(server, vote(groups=1))
    reading = study.enter("reading")
    reading.consent()
    study.group("ann", "ben")
    reading.look()
    for surplus, pay in ((reading, "0.50"), (study.enter("late"), "0.00")):
        assert (surplus.outcome, surplus.place.bonus) == ("surplus", pay)
        assert surplus.place.code == study.study.codes["surplus"]


def test_pausing_and_closing_intake_affect_only_newcomers(server):
    study = Hosted(server, vote())
    study.enter("ann", SECRET)
    study.host.set_intake(study.id, "paused")
    assert (study.enter("ben").stage, study.now().arrived) == ("", 1)
    study.host.set_intake(study.id, "closed")
    assert study.enter("ben").outcome == "surplus"
    ann = study.queue("ann", SECRET)
    ann.wait_through("lobby")
    assert ann.outcome == "waited"  # at once, since nobody else can come


def test_a_drop_out_is_paid_for_their_own_rounds_and_their_mate_for_all(clocked):
    study = Hosted(clocked, vote(rounds=3, time_limit=10))
    ann, ben = study.queue("ann", SECRET), study.queue("ben")
    wait_together([ann, ben], "lobby")
    for visit in (ann, ben, ben):
        pick(visit)
    clocked.clock.advance(10)
    play_out([ben])
    back = study.enter("ann", SECRET)
    assert (back.outcome, back.place.seat_token) == ("dropped", "")
    assert back.place.code == study.study.codes["dropped"] != ben.place.code
    for visit, rounds in ((back, 1), (ben, 3)):
        own = [
            row for row in study.table("rounds") if row["participant"] == visit.place.participant
        ]
        assert [row["player"] for row in own] == ["human"] * rounds + ["honest"] * (3 - rounds)
        assert visit.place.payoff == sum(float(row["payoff"]) for row in own[:rounds])
    assert [row.composition for row in study.host.results(study.id)] == ["takeover"]


def test_a_group_with_a_program_in_a_seat_is_not_shown_as_human_play(server):
    study = Hosted(server, vote())
    ann, ben = study.group("ann", "ben")
    ann.seat().move(1, 1, 0, [0], bot="helper")
    play_out([ben])
    assert study.now().treatments[0].takeover == 1


def test_a_removed_participant_gets_nothing_and_the_game_goes_on(server):
    study = Hosted(server, vote())
    ann, ben = study.group("ann", "ben")
    for _ in range(2):
        study.host.remove(study.id, "ann")
    play_out([ben])
    ann.look()
    assert (ann.outcome, ann.place.code, ann.place.bonus) == ("removed", "", "0.00")
    with pytest.raises(NotNow, match="already left"):
        study.host.remove(study.id, "ben")


def test_a_cancelled_game_ends_with_a_code_and_the_floor(server):
    study = Hosted(server, vote())
    ann, _ = study.group("ann", "ben")
    server.client.cancel(study.table("groups")[0]["session_id"])
    ann.wait_through("playing")
    assert (ann.outcome, ann.place.bonus) == ("interrupted", "0.25")
    assert study.host.results(study.id) == []


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"mechanisms": ["plurality", "nonsense"]}, "nonsense at β = 1 in lunch: .*valid: "),
        ({"scenarios": ["garden"]}, "plurality needs a choice world"),
        ({"practice": {"mechanism": {"name": "maxent", "l2": -1}}}, "practice: mechanism: .*l2"),
    ],
)
def test_a_study_with_one_bad_treatment_never_opens(server, changes, complaint):
    host = Studies(server.connection)
    with pytest.raises(InvalidInput, match=complaint):
        host.create(vote(name="never", **changes))
    assert "never" not in [study.name for study in host.studies()]


def test_places_waits_groups_and_batches_survive_a_crash(home):
    with Server(home) as server:
        study = Hosted(server, vote())
        study.finished_group("ann", "ben")
        due = study.host.bonuses(study.id)
        playing = study.group("cat", "dan")
        pick(playing[0])
        waiting = study.queue("eve", SECRET)
        left = waiting.place.seconds_left
        server.crash_and_restart()
        assert study.enter("eve", SECRET).place.seconds_left <= left
        pick(playing[1])
        eventually(lambda: study.now().outcomes["finished"] == 4)
        wait_together([waiting, study.queue("fay")], "lobby")
        again = study.host.bonuses(study.id)
        assert (again.batch, again.payments, again.waiting) == (due.batch, due.payments, 2)
        assert again.HasField("drawn_up_before")
        assert [row["participants"] for row in study.table("groups")] == ["2", "2", "2"]


def test_only_those_whose_page_stays_closed_drop_out_before_the_game(clocked):
    study = Hosted(clocked, vote(absence_limit=10))
    study.queue("gone", SECRET)
    reading = study.enter("reading")
    for _ in range(2):
        assert not study.now().outcomes["dropped"]
        clocked.clock.advance(6)
        reading.look()
    eventually(lambda: study.now().outcomes["dropped"])
    assert study.enter("gone", SECRET).place.code == study.study.codes["dropped"]
    assert reading.look() == "consent"


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_counts_toward_no_wait_and_no_absence(clocked, outage):
    study = Hosted(clocked, vote(lobby={"longest_wait": 12, "pay": 0.5}, absence_limit=8))
    waiting, reading = study.queue("ann"), study.enter("ben")
    clocked.clock.advance(4)
    waiting.look()
    outage(clocked)
    assert waiting.look() == "lobby"
    assert waiting.place.seconds_left == 8
    reading.consent()
    reading.proceed()
    wait_together([waiting, reading], "lobby")
    assert (waiting.stage, reading.stage) == ("playing", "playing")


@pytest.mark.parametrize(
    ("rounds", "players", "composition"),
    [(1, ["human"], "complete"), (2, ["human", "honest"], "takeover")],
)
def test_a_bot_takes_a_removed_seat_only_when_it_must_answer(server, rounds, players, composition):
    study = Hosted(server, vote(rounds=rounds))
    ann, ben = study.group("ann", "ben")
    pick(ann)
    study.host.remove(study.id, "ann")
    with pytest.raises(Unauthenticated):
        ann.seat().join()
    play_out([ben])
    rows = study.table("rounds")
    assert [row["player"] for row in rows if row["participant"] == ann.place.participant] == players
    (result,) = study.host.results(study.id)
    assert {result.composition} == {row["composition"] for row in rows} == {composition}
    by_people = [float(row["payoff"]) for row in rows if row["player"] == "human"]
    assert result.participants.payoff.mean == pytest.approx(fmean(by_people))
