"""A session in memory. Its state changes only after the database has committed the change."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from mpag.errors import Unavailable
from mpag.game.events import Event
from mpag.game.state import GameState
from mpag.service.sessions.audience import ONLOOKER, Audience, Listener
from mpag.service.sessions.deadlines import Deadlines
from mpag.service.uptime import Uptime
from mpag.store import sessions as store
from mpag.store.claims import Claim
from mpag.store.database import Database
from mpag.store.sessions import Entry, StoredSession

Propose = Callable[[GameState], Sequence[Event]]

_POLL_SECONDS = 0.25
_STUCK_SECONDS = 5.0


@dataclass(frozen=True)
class _Proposal:
    propose: Propose
    request_id: str | None
    is_by_seat: bool
    outcome: "asyncio.Future[Entry | None]"

    def settle(self, outcome: Entry | Exception | None) -> None:
        if self.outcome.cancelled():
            return
        if isinstance(outcome, Exception):
            self.outcome.set_exception(outcome)
        else:
            self.outcome.set_result(outcome)


class LiveSession:
    def __init__(
        self,
        stored: StoredSession,
        database: Database,
        claim: Claim | None = None,
        uptime: Uptime | None = None,
    ) -> None:
        self.stored = stored
        self.owned = claim is not None
        """If not, another server may be writing it, and this one can only read along."""
        self.state = GameState.before(stored.spec).after(entry.event for entry in stored.log)
        self.deadlines = Deadlines(stored.spec, uptime or Uptime())
        self.clock = self.deadlines.uptime.clock
        self.audience = Audience(stored.spec, len(stored.log))
        self.stalled = ""
        """Why this server cannot play it on, if it cannot."""
        self._database = database
        self._claim = claim
        self._requests: dict[str | None, Entry] = {}
        self._proposals: deque[_Proposal] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._in_doubt = False
        self._failing_since: float | None = None
        self._lasting_fault: Unavailable | None = None
        self._recovery: asyncio.Task[None] | None = None
        self._absorb(stored.log)

    @property
    def id(self) -> str:
        return self.stored.id

    @property
    def log(self) -> list[Entry]:
        return self.stored.log

    @property
    def is_open(self) -> bool:
        return self.state.status == "open"

    @cached_property
    def spec_json(self) -> str:
        return self.stored.spec.model_dump_json()

    def state_before(self, entry: Entry) -> GameState:
        earlier = (before.event for before in self.log[: entry.number - 1])
        return GameState.before(self.stored.spec).after(earlier)

    async def commit(
        self, propose: Propose, request_id: str | None = None, is_by_seat: bool = False
    ) -> Entry | None:
        """Stores what `propose` makes of the current state, unless it raises.

        If this request was stored before, nothing is proposed, and its entry is returned.
        Seats' proposals share a commit, so they must look at nothing but the state they are given.
        """
        outcome = asyncio.Future[Entry | None]()
        self._proposals.append(_Proposal(propose, request_id, is_by_seat, outcome))
        # In a task of its own: a caller that hangs up must not leave memory behind the database.
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._commit_proposals())
        return await outcome

    async def news(self, known: int, listener: Listener = None) -> None:
        """Waits until the log has more than `known` entries, and they are due to the listener."""
        while self.is_open and self.audience.due_to(listener) <= known:
            if self.owned:
                await self.audience.woken(listener)
            else:
                await asyncio.sleep(_POLL_SECONDS)
                await self._catch_up()

    async def ended(self) -> None:
        while self.is_open:
            await self.news(len(self.log), ONLOOKER)

    async def ended_unless_stuck(self) -> None:
        """Raises if meanwhile the database keeps refusing its events, as on a full disk."""
        earlier = self._lasting_fault
        while self.is_open:
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self.ended()
            if self.is_open and self._lasting_fault not in (None, earlier):
                raise Unavailable(f"session {self.id} cannot go on: {self._lasting_fault}")

    def disown(self) -> None:
        """Those who still hold this session follow the database from now on."""
        self.owned = False
        self.audience.wake_all()

    async def _commit_proposals(self) -> None:
        while self._proposals:
            group = [self._proposals.popleft()]
            while group[0].is_by_seat and self._proposals and self._proposals[0].is_by_seat:
                group.append(self._proposals.popleft())
            began = self.clock.now()
            try:
                outcomes = await self._commit(group)
            except Exception as error:
                if isinstance(error, Unavailable):
                    self.deadlines.uptime.was_down_since(began)
                outcomes = [error] * len(group)
            for proposal, outcome in zip(group, outcomes, strict=True):
                proposal.settle(outcome)

    async def _commit(self, group: list[_Proposal]) -> list[Entry | Exception | None]:
        """For each proposal: its earlier entry, its refusal, or None."""
        await self._resolve_doubt()
        state, now = self.state, self.clock.now()
        entries: list[Entry] = []
        requests: dict[str | None, Entry] = {}
        outcomes: list[Entry | Exception | None] = []
        for proposal in group:
            request_id = proposal.request_id
            outcomes.append(self._requests.get(request_id) or requests.get(request_id))
            try:
                happened = () if outcomes[-1] else proposal.propose(state)
            except Exception as refusal:
                outcomes[-1], happened = refusal, ()
            state = state.after(happened)
            for event in happened:
                entries.append(Entry(len(self.log) + len(entries) + 1, now, event, request_id))
                if request_id:
                    requests[request_id], request_id = entries[-1], None
        if entries:
            await self._append(entries)
            self._extend(entries, state)
        return outcomes

    async def _append(self, entries: Sequence[Entry]) -> None:
        assert self._claim, "only its owner changes a session"
        try:
            await self._claim.write_with_others(store.append_all, entries)
        except Unavailable as error:
            self._in_doubt = True
            self._recovery = asyncio.create_task(self._recover())
            self._failing_since = self._failing_since or time.monotonic()
            if time.monotonic() - self._failing_since > _STUCK_SECONDS:
                self._lasting_fault = error
            raise
        self._failing_since = self._lasting_fault = None

    async def _resolve_doubt(self) -> None:
        """A commit can fail after it took effect, as when the connection breaks."""
        if self._in_doubt:
            await self._catch_up()
            self._in_doubt = False

    async def _recover(self) -> None:
        """The game must go on even if the caller whose move is in doubt never comes back."""
        while self._in_doubt and self.owned:
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(Unavailable):
                await self.commit(lambda _: ())

    async def _catch_up(self) -> None:
        stored = await self._database.read(store.entries_after, self.id, len(self.log))
        if entries := [entry for entry in stored if entry.number > len(self.log)]:
            self._extend(entries, self.state.after(entry.event for entry in entries))

    def _extend(self, entries: Sequence[Entry], state: GameState) -> None:
        # A disowned session may have read its own last commit back already.
        if entries[0].number > len(self.log):
            self.log.extend(entries)
            self.state = state
            self._absorb(entries)
            self.audience.note(entries, state)

    def _absorb(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self.deadlines.note(entry)
            if entry.request_id:
                self._requests[entry.request_id] = entry
