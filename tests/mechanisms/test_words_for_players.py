"""What the rules screen says that the robot does."""

import pytest

from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.records import Component
from tests.support.scenarios import scenario_of

PLUGIN = '''
from mpag.mechanisms.builtin.median import Median

class Worded(Median):
    """Jargon."""
    for_players = "It does its best."

class Documented(Median):
    """It does
    its best.

    Jargon.
    """

class Silent(Median):
    pass
'''


def told(name, catalog=BUILT_IN):
    return catalog.mechanisms.make(Component(name=name)).told_to_players(scenario_of("vote").world)


@pytest.mark.parametrize("name", BUILT_IN.mechanisms.names())
def test_each_built_in_mechanism_has_plain_words_of_its_own(name):
    assert told(name).startswith("It ")
    assert list(map(told, BUILT_IN.mechanisms.names())).count(told(name)) == 1


def test_a_plug_in_is_never_described_as_the_mechanism_that_it_changes(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    catalog = Catalog.with_plugins([tmp_path / "mine.py"])
    assert told("worded", catalog) == told("documented", catalog) == "It does its best."
    assert told("silent", catalog) == ""
