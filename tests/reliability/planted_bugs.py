"""Bugs to plant in a server, to show that the harness catches them. An empty name plants none.

python -m tests.reliability.planted_bugs BUG serve ...
"""

import asyncio
import secrets
import sys
from dataclasses import replace
from unittest.mock import patch

from mpag.seeds import Seed
from mpag.service.sessions import feed, seat_service
from mpag.service.sessions.live import LiveSession
from mpag.store import sessions, studies
from mpag.store.claims import Claim
from mpag.store.owners import Owners
from mpag_clients.cli.main import main


def reply_before_commit():
    write = Claim.write_with_others

    async def write_later(claim, save, change):
        if save is not sessions.append_all or not isinstance(change[0].request_id, str):
            await asyncio.gather(*pending)
            return await write(claim, save, change)
        pending.append(asyncio.create_task(asyncio.sleep(0.2)))
        pending[-1] = asyncio.create_task(after(pending[-1], write(claim, save, change)))
        return None

    async def after(pause, writing):
        await pause
        await writing

    pending = []
    Claim.write_with_others = write_later


def forget_request_ids():
    absorb = LiveSession._absorb

    def absorb_and_forget(session, entries):
        absorb(session, entries)
        session._requests.clear()

    LiveSession._absorb = absorb_and_forget


def skip_an_event_on_resuming():
    honest = feed.Feed
    feed.Feed = lambda *args: honest(*args[:-1], args[-1] + (args[-1] % 5 == 4))


def draw_luck_afresh():
    patch.object(seat_service, "chance_seed", lambda *_: Seed(secrets.randbits(63))).start()


def forget_who_is_in_a_batch():
    _store_wrongly("participants", batch=None)


def forget_payments():
    _store_wrongly("batches", paid=None)


def forget_bonuses():
    _store_wrongly("participants", bonus_cents=0)


def take_down_the_fence():
    patch.object(Owners, "mine", lambda _self, _connection, _table, ids, locked: set(ids)).start()


def _store_wrongly(part, **values):
    """Memory stays right, so a client can tell only after a restart."""
    save = studies.save

    def save_wrongly(connection, study_id, change):
        rows = [replace(row, **values) for row in getattr(change, part)]
        save(connection, study_id, replace(change, **{part: rows}))

    studies.save = save_wrongly


if __name__ == "__main__":
    if bug := sys.argv.pop(1):
        globals()[bug]()
    # A lobby waits for its people after each restart, by default for longer than a server lives.
    patch("mpag.service.studies.running.RECONNECT_SECONDS", 0).start()
    main()
