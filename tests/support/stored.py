import mpag
from mpag.game.runner import play_events
from mpag.store.sessions import Entry, StoredSession


def stored_game(session_id, example="garden-honest", seed=0, events=None):
    """A played example as it is stored, cut short after so many `events` if given."""
    scenario = mpag.load(example)
    played = play_events(scenario, seed)[:events]
    log = [Entry(number, 1e9 + number, event) for number, event in enumerate(played, 1)]
    return StoredSession(session_id, 1e9, mpag.__version__, "", seed, scenario.spec, "", log)
