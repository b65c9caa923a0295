"""What a seat is told. This is the only place where a session's contents reach a seat."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from mpag.figures.rules import coin_remark, rules
from mpag.game import events
from mpag.game.events import Event
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission
from mpag.scenarios.spec import HUMAN, RECORDED
from mpag.service.sessions.live import LiveSession
from mpag.wire.convert import message_of
from mpag.worlds.trajectory import Trajectory
from mpag_protos.v1 import seat_pb2 as pb

_FAILED = "the game could not go on; the host has the details"
"""A failure's own reason comes from a mechanism or a bot, and might quote a secret."""


def briefing(session: LiveSession, setting: Setting, seat: int) -> pb.Briefing:
    spec, summary = session.stored.spec, session.stored.mechanism_summary
    turns, weights = session.state.turns, spec.principals[seat].weights
    public = {
        "name",
        "world",
        "other_worlds",
        "robot_world",
        "mechanism",
        "beta",
        "order",
        "rounds",
    }
    public |= {"time_limit", "on_timeout", "preview", "until_settled"}
    fields = spec.model_dump(include=public) | {
        "session_id": session.id,
        "mechanism_summary": summary,
        "turns": turns.model_dump(),
        "asking": asking.model_dump() if (asking := session.state.asking) else None,
        "rules": [
            rule.model_dump()
            for rule in rules(spec, setting.worlds[0], turns, summary, bool(weights), asking)
        ],
        "seat": seat,
        "weights": weights,
        "names": [who.name for who in spec.principals],
        "bots": [other for other, who in enumerate(spec.principals) if who.player.name != HUMAN],
    }
    return message_of(pb.Briefing, fields)


def progress(session: LiveSession, seat: int) -> pb.Progress:
    state = session.state
    asked = state.is_asked(seat) and seat in state.humans and bool(state.question(seat))
    path, opened = state.path(seat), state.open_questions.get(seat)
    due = session.deadlines.due(seat) if asked else None
    fields = {
        "status": state.status,
        "round": min(state.round, session.stored.spec.rounds),
        "turn": min(state.turn, state.turns.count),
        "asked": asked,
        "path": plain(path) if path else None,
        "question": state.question_number(seat),
        "open_question": asdict(opened.question) if opened else None,
        "waiting_for": state.asked,
        "seconds_left": None if due is None else max(0.0, due - time.time()),
        "taken_over": seat not in state.humans,
    }
    return message_of(pb.Progress, fields)


def plain(trajectory: Trajectory) -> dict[str, tuple[int, ...]]:
    return {"states": trajectory.states, "actions": trajectory.actions}


@dataclass
class Feed:
    """Walks the log for one seat, numbering what that seat may know."""

    session: LiveSession
    seat: int
    after: int
    read: int = 0
    """How much of the log has been looked at."""
    numbered: int = 0
    _now: events.TurnOpened | None = field(default=None, init=False)
    _makers: dict[int, dict[str, None]] = field(default_factory=dict, init=False)
    """By seat, who has answered in the open turn."""

    def unsent(self) -> Iterator[pb.SeatEvent]:
        log = self.session.log
        while self.read < len(log):
            event = log[self.read].event
            self.read += 1
            if isinstance(event, events.TurnOpened):
                self._now, self._makers = event, {}
            elif isinstance(event, events.Demonstrated) and self.session.state.asking:
                self._makers.setdefault(event.seat, {})[event.by] = None
            if self._may_know(event):
                self.numbered += 1
                if self.numbered > self.after:
                    fields = {"number": self.numbered, "kind": event.kind, **self._told(event)}
                    yield message_of(pb.SeatEvent, fields)

    def _may_know(self, event: Event) -> bool:
        if isinstance(event, events.Demonstrated):
            return event.seat == self.seat or not self.session.state.asking
        if isinstance(event, events.Asked | events.Moved):
            return event.seat == self.seat
        return not isinstance(event, events.Opened | events.Reissued)

    def _told(self, event: Event) -> dict[str, Any]:
        match event:
            case events.TurnOpened():
                start = event.starts[self.seat] if event.starts else None
                return {"round": event.round, "turn": event.turn, "start": start}
            case events.Submitted() | events.Recorded():
                public = event.seat == self.seat or self.session.state.order == "sequential"
                answers = self._submissions()[event.seat] if public else ()
                by = "+".join(self._makers.get(event.seat, [RECORDED]))
                told = {"seat": event.seat, "by": by, "answers": _replies(answers)}
                return {"kind": "submitted"} | told
            case events.Demonstrated():
                public = event.seat == self.seat or self.session.state.order == "sequential"
                path = plain(event.trajectory) if public else None
                return {"seat": event.seat, "by": event.by, "trajectory": path}
            case events.TurnEnded():
                return event.model_dump() | self._unsealed(event)
            case events.RoundDecided(outcome=outcome):
                return {
                    "round": event.round,
                    "robot_trajectory": plain(outcome.robot_trajectory),
                    "returns": outcome.returns[self.seat].model_dump(),
                    "stopped_after_turn": outcome.stopped_after_turn,
                    "given_the_stop": outcome.given_the_stop,
                    "coin_remark": coin_remark(self.session.state.turns, outcome),
                }
            case events.Ended(status="failed"):
                return {"status": "failed", "reason": _FAILED}
            case (
                events.Joined()
                | events.Asked()
                | events.Moved()
                | events.TakenOver()
                | events.Ended()
            ):
                return event.model_dump()
        raise AssertionError(event)

    def _unsealed(self, event: events.TurnEnded) -> dict[str, Any]:
        state, submissions = self.session.state, self._submissions()
        if state.asking:
            return {"submissions": [_replies(submissions[seat]) for seat in range(state.seats)]}
        return {
            "demonstrations": [
                plain(submissions[seat][event.turn - 1]) for seat in range(state.seats)
            ],
            "share_paid": state.turns.pay(submissions[self.seat][: event.turn])[-1],
        }

    def _submissions(self) -> Sequence[Submission] | Mapping[int, Submission]:
        """By seat, in the round that this feed has reached."""
        state = self.session.state
        if self._now and self._now.round < state.round:
            return state.earlier_rounds[self._now.round - 1]
        return state.submissions or state.submitted


def _replies(answers: Submission) -> list[dict[str, Any]]:
    return list(map(asdict, answers))
