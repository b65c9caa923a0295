import numpy as np
import pytest

import mpag
from mpag.analysis.manipulability import manipulators
from mpag.game.scenario import Scenario
from tests.support.scenarios import choice_spec


def profiles(count, voters, options):
    return np.random.default_rng(voters).dirichlet(np.ones(options), size=(count, voters))


@pytest.mark.parametrize(("voters", "options", "beta"), [(3, 3, 0), (4, 4, 0.2), (9, 5, 0)])
def test_those_who_gain_are_those_whom_the_audit_finds(voters, options, beta):
    utilities = profiles(40, voters, options)
    specs = (choice_spec(one, mechanism="plurality", beta=beta) for one in utilities)
    audited = [[who.gains for who in mpag.audit(Scenario.build(s)).principals] for s in specs]
    assert np.any(audited)
    assert manipulators(utilities, beta).tolist() == audited


@pytest.mark.parametrize(("voters", "options"), [(1, 2), (2, 3), (6, 4), (25, 5)])
def test_with_ties_to_the_first_option_it_matches_a_recount_of_every_lie(voters, options):
    def gains(profile, voter):
        votes = profile.argmax(axis=1)
        others = np.bincount(np.delete(votes, voter), minlength=options)
        worth = profile[voter, (others + np.eye(options)).argmax(axis=1)]
        return worth.max() > worth[votes[voter]]

    utilities = profiles(100, voters, options)
    expected = [[gains(profile, voter) for voter in range(voters)] for profile in utilities]
    assert manipulators(utilities, ties="first").tolist() == expected
