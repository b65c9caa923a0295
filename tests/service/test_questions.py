"""Games of several questions over gRPC."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import mpag
from mpag.errors import NotNow
from mpag.players.builtin.best_response import BestResponse
from mpag.players.builtin.honest import Honest
from mpag_clients.bots import play_as_bot
from mpag_protos.v1 import seat_pb2, seat_pb2_grpc
from tests.support.reports import figures_of
from tests.support.scenarios import spec_of
from tests.support.servers import Server, eventually

PEOPLE = [
    {"name": "h1", "player": "human", "weights": [0, 1, 2]},
    {"name": "h2", "player": "human", "weights": [2, 1.7, 0.4]},
]


def answer(seat):
    """Stays put, or takes the first path of a menu."""
    now = eventually(lambda: (own := seat.join().progress).asked and own)
    while not seat.move(
        now.round, now.turn, len(now.path.actions), [0], question=now.question
    ).whole:
        now = seat.join().progress
    return now


def test_bots_give_the_same_report_through_a_socket_and_it_verifies(server):
    spec = spec_of("two-maps", feedback={"comparisons": 2})
    session = server.client.create(spec, seed=3)
    eventually(lambda: server.client.report(session.id).status == "finished")
    played = mpag.play(mpag.load(dict(spec)), seed=3)
    assert figures_of(server.client.report(session.id)) == figures_of(played)
    assert server.client.verify(session.id).agrees


def test_remote_bots_answer_every_question_and_find_the_lie(server):
    session = server.client.create(spec_of("two-maps", principals=PEOPLE))
    with ThreadPoolExecutor() as pool:
        list(pool.map(play_as_bot, server.seats(session), [Honest(), BestResponse()], [0, 0]))
    report = server.client.report(session.id)
    assert [who.payoff for who in report.principals] == pytest.approx([29.375, 41.9])
    heard = [one for news in server.seats(session)[0].watch() for one in news.events]
    makers = [one.submitted.by for one in heard if one.HasField("submitted")]
    assert makers == ["honest", "best-response"]
    assert server.client.verify(session.id).agrees


def test_a_seat_goes_at_its_own_pace_through_a_crash_and_its_answers_stay_sealed(home):
    spec = spec_of("two-maps", principals=PEOPLE, order="simultaneous", feedback={"comparisons": 1})
    with Server(home) as server:
        session = server.client.create(spec)
        quick, slow = server.seats(session)
        first = answer(quick)
        with pytest.raises(NotNow):
            quick.move(1, 1, 0, [0], question=first.question)
        server.crash_and_restart()
        later = [answer(quick), answer(quick)]
        assert [now.question for now in later] == [1, 2] and len(later[1].open_question.paths) == 2
        eventually(lambda: list(quick.join().progress.waiting_for) == [1])

        seen = next(slow.watch()).events
        assert [event.submitted.seat for event in seen if event.HasField("submitted")] == [0]
        assert not any(event.submitted.answers or event.HasField("demonstrated") for event in seen)
        assert [event.asked.seat for event in seen if event.HasField("asked")] == [1]
        for _ in range(3):
            answer(slow)
        (ended,) = [
            e.turn_ended for news in slow.watch() for e in news.events if e.HasField("turn_ended")
        ]
        assert [len(own.values) for own in ended.submissions] == [3, 3]
        assert server.client.verify(session.id).agrees


PONDERER = """
import time
from pathlib import Path

import mpag


class Ponderer(mpag.Player):
    folder: str = ""

    def demonstrate(self, view):
        Path(self.folder, "began").touch()
        while not Path(self.folder, "go on").exists():
            time.sleep(0.02)
        return mpag.optimal_policy(view.world, view.weights)
"""


def test_a_bot_that_is_still_searching_keeps_nobody_from_their_next_question(home, tmp_path):
    (plugin := tmp_path / "ponderer.py").write_text(PONDERER)
    bot = PEOPLE[1] | {"player": {"name": "ponderer", "folder": str(tmp_path)}}
    changes = {"order": "simultaneous", "feedback": {"comparisons": 1}}
    with Server(home, "--plugin", plugin) as server:
        session = server.client.create(spec_of("two-maps", principals=[PEOPLE[0], bot], **changes))
        (seat,) = server.seats(session)
        eventually((tmp_path / "began").exists)
        assert [answer(seat).question for _ in range(3)] == [0, 1, 2]
        eventually(lambda: list(seat.join().progress.waiting_for) == [1])
        (tmp_path / "go on").touch()
        list(seat.watch())
        assert server.client.report(session.id).status == "finished"
        assert server.client.verify(session.id).agrees


def test_a_client_that_knows_no_questions_is_told_to_upgrade(server):
    def join(spec):
        connection = server.seats(server.client.create(spec))[0].connection
        return connection.call(
            seat_pb2_grpc.SeatServiceStub(connection.channel).Join, seat_pb2.JoinRequest()
        )

    assert join(spec_of("garden", principals=PEOPLE)).progress.asked
    with pytest.raises(NotNow, match="upgrade the client"):
        join(spec_of("garden-moved", principals=PEOPLE))
