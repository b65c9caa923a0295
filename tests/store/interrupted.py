"""Work that one release begins and the next finishes.

With the released code on PYTHONPATH, `python -m tests.store.interrupted` writes the database as
that release left it, and what the same release goes on to decide. A sample is never written again.
"""

import csv
import io
import tempfile
from pathlib import Path

from mpag import __version__, files
from mpag.game.scenario_file import parse_scenario
from mpag.tournaments.tournament_file import parse_tournament
from mpag.wire.convert import to_dict
from mpag_clients.studies import Studies, Visit
from mpag_clients.tournaments import Tournaments
from tests.store.make_sample import write
from tests.support.playing import when_asked
from tests.support.servers import Server, eventually
from tests.support.studies import LUNCH, vote

POND = {
    "kind": "grid",
    "map": "a.b\n.#.\nb.a",
    "terrain": {".": [0, 0], "a": [3, 0], "b": [-1, 2], "x": [50, 50]},
    "features": ["fish", "shade"],
    "start": [0, 1],
    "horizon": 4,
    "slip": 0.3,
}
MACHINE = {
    "kind": "table",
    "horizon": 3,
    "states": ["new", "worn"],
    "actions": ["run", "repair"],
    "features": ["output", "cost"],
    "start": {"new": 0.6, "worn": 0.4},
    "transitions": {
        "new": {"run": ["new", "worn"], "repair": "new"},
        "worn": {"run": "worn", "repair": ["new", "worn"]},
    },
    "feature_values": {
        "new": {"run": [4, 0], "repair": [0, -1]},
        "worn": {"run": [1, 0], "repair": [0, -7]},
    },
}
VAST = POND | {"terrain": {".": [0, 0], "a": [3e9, 0], "b": [-1e9, 2e9]}}
BALLOT = {"kind": "choice", "options": ["soup", "stew"]}
REWARDS = [[2, 1], [-1, 3], [1, -2]]

SESSIONS = {
    "maxent": (POND, {"name": "maxent"}),
    "given-l2": (POND, {"name": "maxent", "l2": 2, "robot": "soft"}),
    "utilitarian": (BALLOT, {"name": "utilitarian"}),
    "median": (MACHINE, {"name": "median"}),
    "geometric-median": (POND, {"name": "geometric-median"}),
    "egalitarian": (MACHINE, {"name": "egalitarian"}),
    "nash": (POND, {"name": "nash"}),
    "vast": (VAST, {"name": "utilitarian"}),
    "plurality": (BALLOT, {"name": "plurality"}),
    "bayesian": (POND, {"name": "bayesian"}),
}
FINISHED = ("maxent", "bayesian")

_ALONE = {"group_size": 1, "rounds": 2, "time_limit": 3600, "absence_limit": 3600}
STUDIES = {
    "walks": _ALONE
    | {
        "mechanisms": ["maxent", "bayesian"],
        "practice": {"rounds": 1, "mechanism": "median", "scenario": "pond"},
        "scenarios": [
            {"name": "pond", "world": POND, "rewards": REWARDS},
            {"name": "machine", "world": MACHINE, "rewards": REWARDS},
        ],
    },
    "votes": _ALONE | {"mechanisms": ["plurality", "harmonic"], "scenarios": [LUNCH]},
}
TABLES = ("groups", "participants", "rounds", "honesty")


def begin(server):
    """Each study gets a finished block of groups, and one that has played a round of two."""
    ids = {name: _play_a_session(server, name, rounds=1) for name in SESSIONS}
    ids |= {f"finished {name}": _play_a_session(server, name, rounds=2) for name in FINISHED}
    for name, design in STUDIES.items():
        study = Studies(server.connection).create(vote(**design))
        ids[name] = study.id
        for number in range(2 * len(study.treatments)):
            _take_part(server, study, number, rounds=2 if number < len(study.treatments) else 1)
    league = {
        "games": 5000,
        "mechanisms": ["maxent", "bayesian"],
        "populations": ["honest"],
        "betas": [0],
        "worlds": {"family": "terrain"},
    }
    tournaments = Tournaments(server.connection)
    ids["tournament"] = tournaments.create(parse_tournament(league, None), workers=1).id
    eventually(lambda: tournaments.get(ids["tournament"]).games_done)
    return ids


def finish(server, ids):
    """Plays all that was begun to its end, and a third block of each study."""
    for name in SESSIONS:
        _play(server.seats(server.client.get(ids[name]))[0], rounds=2)
        server.client.report(ids[name], wait=True)
    for name in STUDIES:
        study = Studies(server.connection).get(ids[name])
        for number in range(len(study.treatments), 3 * len(study.treatments)):
            _take_part(server, study, number, rounds=2)


def reports(server, ids):
    return {
        name: server.client.report(session).model_dump(mode="json", exclude_computed_fields=True)
        for name, session in ids.items()
        if name.removeprefix("finished ") in SESSIONS
    }


def study_data(server, study_id):
    host = Studies(server.connection)
    data = {"results": list(map(to_dict, host.results(study_id)))}
    for table in TABLES:
        data[table] = list(csv.DictReader(io.StringIO("".join(host.export(study_id, table)))))
    practice = [row["practice_session"] for row in reversed(data["participants"])]
    data["practice"] = [server.client.report(one).robot.model_dump() for one in practice if one]
    return data


def _play_a_session(server, name, rounds):
    world, mechanism = SESSIONS[name]
    principals = [{"name": f"h{seat}", "weights": own} for seat, own in enumerate(REWARDS)]
    principals[0]["player"] = "human"
    document = {"rounds": 2, "world": world, "mechanism": mechanism, "principals": principals}
    session = server.client.create(parse_scenario(document, files.EXAMPLES), seed=1)
    _play(server.seats(session)[0], rounds)
    return session.id


def _take_part(server, study, number, rounds):
    visit = Visit(server.connection.with_token(study.token), f"{number:032}", {})
    if visit.stage == "consent":
        visit.consent()
        visit.proceed()
    if visit.stage == "practice":
        _play(visit.seat(), rounds=1)
        visit.proceed()
    visit.wait_through("lobby")
    if _play(visit.seat(), rounds):
        visit.wait_through("playing")


def _play(seat, rounds):
    """Moves by rote until so many rounds are decided. Returns whether the game is over."""
    seat.join()
    while (now := when_asked(seat)) and now.round <= rounds:
        step = len(now.path.actions)
        seat.move(now.round, now.turn, step, [(now.round + step) % 2])
    return now is None


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        with Server(home) as server:
            ids = begin(server)
            before = reports(server, ids)
            audit = server.mpag_json("audit", "--session", ids["finished maxent"])
            server.stop()
            server.mpag("db", "backup", left := Path(home, "left.db"))
            board = server.mpag_json("tournament", "show", ids["tournament"])
            game = server.mpag_json("tournament", "game", ids["tournament"], 1)
            server.mpag("tournament", "cancel", ids["tournament"])
            server.start()
            finish(server, ids)
            known = {"ids": ids, "before": before, "after": reports(server, ids)}
            known |= {name: study_data(server, ids[name]) for name in STUDIES}
            known |= {"audit": audit["principals"], "tournament": board, "game": game["rounds"]}
        write(f"interrupted-{__version__}", left, known)
