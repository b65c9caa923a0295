"""A study in memory. Its roster changes only after the database has committed the change."""

import asyncio
from collections.abc import Callable

from mpag.service.clock import Clock
from mpag.service.studies.presence import Presence
from mpag.store import studies as store
from mpag.store.claims import Claim
from mpag.store.database import Database
from mpag.store.sessions import REHEARSAL, STUDY
from mpag.store.studies import StoredStudy
from mpag.studies.roster import Change, Roster


class LiveStudy:
    def __init__(
        self, stored: StoredStudy, database: Database, clock: Clock, claim: Claim | None = None
    ) -> None:
        self.stored = stored
        self.claim = claim
        self.clock = clock
        self.presence = Presence(clock)
        self.changed = asyncio.Event()
        self._database = database
        self._writing = asyncio.Lock()
        self._in_doubt = False

    @property
    def id(self) -> str:
        return self.stored.id

    @property
    def roster(self) -> Roster:
        return self.stored.roster

    @property
    def origin(self) -> str:
        """Of its sessions."""
        return (REHEARSAL if self.stored.rehearsal else STUDY) + self.id

    async def commit(self, propose: Callable[[Roster], Change]) -> Change:
        """Stores what `propose` makes of the current roster, unless it raises."""
        # Shielded: a caller that hangs up must not leave memory behind the database.
        return await asyncio.shield(self._commit(propose))

    async def _commit(self, propose: Callable[[Roster], Change]) -> Change:
        assert self.claim, "only its owner changes a study"
        async with self._writing:
            if self._in_doubt:
                # A commit can fail after it took effect, as when the connection breaks.
                self.stored = await self._database.read(store.load, self.id)
                self._in_doubt = False
                self.changed.set()
            if change := propose(self.roster):
                for who in change.participants:
                    # Or a newcomer would seem to have been away since the server started.
                    self.presence.excuse(who.id)
                self._in_doubt = True
                await self.claim.write(store.save, change)
                self._in_doubt = False
                self.roster.apply(change)
                self.changed.set()
                self.presence.wake(who.id for who in change.participants if who.stage != "playing")
            else:
                # That there is nothing to change, such as a batch to pay, may be old news too.
                await self.claim.confirm()
            return change
