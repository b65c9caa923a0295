import struct
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpag import limits
from mpag.errors import Forbidden, InvalidInput, NotNow, Overloaded, Unavailable
from mpag_clients.seat import Seat, trajectory_of
from mpag_protos.v1 import common_pb2
from mpag_protos.v1 import seat_pb2 as pb
from mpag_protos.v1.seat_pb2_grpc import SeatServiceStub
from tests.support.playing import demonstrate, told, told_so_far, with_humans
from tests.support.scenarios import choice_spec, spec_of


def send(seat, **fields):
    request = pb.MoveRequest(**{"round": 1, "turn": 1} | fields)
    return seat.connection.call(SeatServiceStub(seat.connection.channel).Move, request)


def test_a_path_may_be_sent_whole_or_step_by_step(server):
    session = server.client.create(with_humans())
    first, second = server.seats(session)
    assert first.move(1, 1, 0, [1] + [0] * 8).whole
    assert not second.move(1, 1, 0, [1]).whole
    assert second.move(1, 1, 1, [0] * 8).whole
    report = server.client.report(session.id, wait=True)
    assert [who.demonstration_return for who in report.principals] == [63, 45]
    assert told(second)[-2].round_decided.returns.payoff == report.principals[1].payoff


def test_a_move_sent_again_is_made_once_and_gets_the_same_reply(server):
    session = server.client.create(with_humans("slippery"))
    seats = server.seats(session)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: send(seats[0], request_id="a", actions=[4]), range(6)))
    with pytest.raises(NotNow, match="step 1"):
        send(seats[0], request_id="b", actions=[4])
    with pytest.raises(InvalidInput, match="different move"):
        send(seats[0], request_id="a", actions=[3])
    for seat in seats:
        demonstrate(seat)
    server.client.report(session.id, wait=True)
    assert replies == [send(seats[0], request_id="a", actions=[4])] * 6
    assert len(replies[0].path.actions) == 1


def test_a_seat_is_never_sent_a_secret(server):
    seed, secret = 0x1234567890ABCDEF, [0.123456, 7.654321, 3.141592]
    principals = [
        {"name": "spy", "player": "human", "weights": [1, 0, 0]},
        {"name": "other", "player": "human", "weights": secret},
    ]
    spec = spec_of("slippery", principals=principals, order="simultaneous", preview=True)
    session = server.client.create(spec, seed)
    spy, other = server.seats(session)
    joined, before = spy.join(), told_so_far(spy)
    sealed = demonstrate(other, action=4)

    [notice] = told_so_far(spy)[len(before) :]
    assert notice.number == len(before) + 1, "the numbers must not count sealed steps"
    assert not notice.demonstrated.HasField("trajectory")
    path = trajectory_of(sealed)
    assert spy.preview(path).counted == []

    demonstrate(spy)
    heard = joined.SerializeToString() + b"".join(news.SerializeToString() for news in spy.watch())
    report = server.client.report(session.id, wait=True)
    own, theirs = report.principals
    assert struct.pack("d", own.payoff) in heard
    for number in (*secret, theirs.payoff, theirs.robot_return, report.welfare.utilitarian):
        assert struct.pack("d", number) not in heard
    assert pb.MoveRequest.DESCRIPTOR.file.serialized_pb.count(b"seed") == 0
    assert told(spy)[-3].turn_ended.demonstrations[1] == sealed


def test_in_sequential_order_a_seat_sees_those_before_it_and_may_preview(server):
    session = server.client.create(with_humans(preview=True))
    first, second = server.seats(session)
    shown = first.move(1, 1, 0, [1] + [0] * 8).path
    assert told_so_far(second)[-1].demonstrated.trajectory == shown
    preview = second.preview(trajectory_of(shown))
    second.move(1, 1, 0, shown.actions)
    assert preview.counted == [0]
    assert preview.robot_return == pytest.approx(
        told(second)[-2].round_decided.returns.robot_return
    )


def test_previews_are_off_unless_the_host_turns_them_on(server):
    [seat] = server.seats(server.client.create(choice_spec([[1, 0]], "human")))
    with pytest.raises(Forbidden, match="previews"):
        seat.preview(trajectory_of(common_pb2.Trajectory(states=[0], actions=[0])))


@pytest.mark.parametrize(("rule", "status"), [("bot", "finished"), ("end", "cancelled")])
def test_when_time_runs_out_the_scenario_says_what_happens(clocked, rule, status):
    session = clocked.client.create(choice_spec([[0, 1]], "human", time_limit=2, on_timeout=rule))
    [seat] = clocked.seats(session)
    clocked.clock.advance(3)
    assert seat.join().progress.seconds_left == 2, "the clock waits for the seat to join"
    clocked.clock.advance(2)
    report = clocked.client.report(session.id, wait=True)
    assert report.status == status
    assert [who.player for who in report.principals] == ["honest"] * (rule == "bot")


def test_no_request_of_a_seat_causes_an_internal_error(server):
    session = server.client.create(
        with_humans("slippery", rounds=50, order="simultaneous", preview=True)
    )
    seat = server.seats(session)[0]
    numbers = st.integers(-1, 6) | st.integers(-(2**31), 2**31 - 1)
    lists = st.lists(numbers, max_size=9)

    @given(st.text(max_size=120), numbers, lists, lists, st.text(max_size=5))
    def only_refusals(request_id, step, actions, states, bot):
        path = trajectory_of(common_pb2.Trajectory(states=[14, *states], actions=actions))
        for call in (
            lambda: send(seat, request_id=request_id, step=step, actions=actions, bot=bot),
            lambda: seat.preview(path),
            lambda: next(seat.watch(after=step)),
        ):
            try:
                call()
            except (InvalidInput, NotNow) as refusal:
                assert str(refusal)

    only_refusals()
    assert server.client.verify(session.id).agrees


def test_streams_and_message_size_are_limited_per_seat(server):
    session = server.client.create(with_humans())
    greedy, other = (Seat(server.connect(seat.token, patience=0)) for seat in session.seats)
    streams = [greedy.watch() for _ in range(limits.STREAMS_PER_TOKEN + 1)]
    with pytest.raises(Unavailable, match="streams open"):
        for stream in streams:
            next(stream)
    assert next(other.watch()).events
    with pytest.raises(InvalidInput, match="bytes"):
        greedy.move(1, 1, 0, [1] * (limits.SEAT_MESSAGE_BYTES + 1))


def test_a_seat_past_its_rate_is_refused_until_the_next_window(monkeypatch):
    from mpag.service import quotas
    from mpag.service.tokens import Signer

    signer, now = Signer(b"key"), 0.0
    monkeypatch.setattr(quotas.time, "monotonic", lambda: now)
    counter, token = quotas.Quotas(signer), signer.sign("seat", "a", 0, 0)
    for _ in range(limits.REQUESTS_PER_WINDOW):
        counter.count_request(token, pb.JoinRequest())
    with pytest.raises(Overloaded):
        counter.count_request(token, pb.JoinRequest())
    counter.count_request(signer.sign("seat", "a", 1, 0), pb.JoinRequest())
    now += limits.WINDOW_SECONDS
    counter.count_request(token, pb.JoinRequest())


def test_a_reader_that_stops_reading_stalls_nobody(server):
    crowd = [[number, 0] for number in range(1, 1501)]
    session = server.client.create(choice_spec(crowd, ["human"] + ["honest"] * 1499, rounds=4))
    stuck = [server.seats(session)[0].watch(), server.client.watch(session.id)]
    for stream in stuck:
        next(stream)
    [seat] = server.seats(session)
    for _ in range(4):
        demonstrate(seat)
    assert server.client.report(session.id, wait=True).status == "finished"


def test_deferred_steps_come_with_the_next_event_or_at_once_for_a_second_tab(server):
    first = server.seats(server.client.create(with_humans("slippery")))[0]
    deferring = first.watch(defer_steps=True)
    next(deferring)
    for step in range(2):
        first.move(1, 1, step, [0])
    first.join()
    assert [event.WhichOneof("kind") for event in next(deferring).events] == [
        *("moved", "moved", "joined")
    ]
    next(second_tab := first.watch())
    first.move(1, 1, 2, [0])
    assert next(deferring).events == next(second_tab).events
