"""Slips that a newcomer makes are answered with what to do."""

from itertools import permutations

import pytest

import mpag
from mpag.game.scenario_file import read_scenario
from mpag.studies.study_file import read_study
from mpag.tournaments.tournament_file import read_tournament
from tests.support import servers

READERS = {"scenario": read_scenario, "tournament": read_tournament, "study": read_study}
EXAMPLES = {"scenario": "garden", "tournament": "league", "study": "study"}


@pytest.mark.parametrize(("given", "wanted"), list(permutations(READERS, 2)))
def test_a_file_of_another_kind_is_named(given, wanted):
    with pytest.raises(mpag.InvalidInput, match=f"this is a {given}, not a {wanted}: see `mpag "):
        READERS[wanted](EXAMPLES[given])


@pytest.mark.parametrize(
    "call", ["play", "audit", "sweep", "equilibria", "env", "gym_env h1", "write_nfg game.nfg"]
)
def test_a_name_in_place_of_a_scenario_is_sent_to_load(call):
    function, *arguments = call.split()
    with pytest.raises(mpag.InvalidInput, match=r"not str: `mpag\.load` makes one"):
        getattr(mpag, function)("garden", *arguments)


def test_a_missing_database_driver_names_the_extra():
    elsewhere = {"MPAG_DATABASE_URL": "postgresql+pg8000:///mpag"}
    assert "mpag[postgres]" in servers.mpag("db", "check", env=elsewhere, status=2).stderr
