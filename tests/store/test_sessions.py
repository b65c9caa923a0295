"""The storage suite. It runs on every kind of database."""

import asyncio

import pytest
from sqlalchemy import event

import mpag
from mpag.errors import NotFound, NotNow, Unavailable
from mpag.game import events
from mpag.store import sessions as store
from mpag.store.database import Database
from mpag.store.engine import for_writing, open_engine
from mpag.store.owners import Owners
from mpag.store.schema import require_current
from mpag.store.sessions import Entry
from tests.support.reports import figures_of
from tests.support.stored import stored_game


@pytest.fixture
def engine(database_url):
    engine = open_engine(database_url)
    require_current(engine)
    yield engine
    engine.dispose()


def test_a_session_comes_back_whole(engine):
    session = stored_game("a1", "slippery", seed=2**63 - 1)
    with engine.begin() as connection:
        store.insert(connection, session, "r", owner=1)
    with engine.connect() as connection:
        loaded = store.load(connection, "a1")
    assert loaded == session
    assert figures_of(loaded.report()) == figures_of(mpag.play(mpag.load("slippery"), 2**63 - 1))


@pytest.mark.parametrize("name", ["nope", "", "a\0b", "' OR 1=1 --"])
def test_an_unknown_session_is_not_found(engine, name):
    with engine.connect() as connection, pytest.raises(NotFound):
        store.load(connection, name)


def test_a_request_makes_one_session(engine):
    with engine.begin() as connection:
        made = [store.insert(connection, stored_game(name), "same", 1) for name in ("a", "b")]
        assert made == ["a", "a"]
        assert len(store.page(connection, 10)) == 1


def test_pages_cover_every_session_once_in_either_direction(engine):
    names = [f"s{number}" for number in range(7)]
    with engine.begin() as connection:
        for name in names:
            store.insert(connection, stored_game(name), name, 1)
        for oldest_first in (True, False):
            seen, beyond = [], None
            while page := store.page(connection, 3, beyond, oldest_first=oldest_first):
                seen, beyond = seen + [row.id for row in page], page[-1].number
            assert seen == (names if oldest_first else names[::-1])


def test_writes_share_commits_and_a_faulty_one_fails_alone(engine):
    commits = []
    event.listen(engine, "commit", commits.append)

    async def write_all():
        database = Database(engine)
        names = [f"s{number}" for number in range(30)]
        await asyncio.gather(
            *(database.write(store.insert, stored_game(n, events=2), n, 1) for n in names)
        )
        grouped = len(commits)
        fork, fine = (Entry(number, 0.0, events.Joined(seat=0)) for number in (2, 3))
        outcomes = await asyncio.gather(
            database.write(store.append_all, [("s0", [fine])]),
            database.write(store.append_all, [("s1", [fine, fork])]),
            database.write(store.append_all, [("s2", [fine])]),
            return_exceptions=True,
        )
        lengths = [len((await database.read(store.load, name)).log) for name in names[:3]]
        await database.close()
        return grouped, outcomes, lengths

    grouped, outcomes, lengths = asyncio.run(write_all())
    assert grouped == 1
    assert [type(outcome) for outcome in outcomes] == [type(None), Unavailable, type(None)]
    assert lengths == [3, 2, 3]


def test_a_session_can_be_claimed_only_once_its_owner_is_gone(engine):
    first, second = Owners(engine), Owners(engine)
    with engine.begin() as connection:
        store.insert(connection, stored_game("a", events=2), "r", first.me)

    def claim(owners):
        with for_writing(engine).begin() as connection:
            owners.claim(connection, store.sessions, "a")

    with pytest.raises(NotNow, match="another server"):
        claim(second)
    first.close()
    claim(second)
    with pytest.raises(NotNow):
        claim(first)
    second.close()
