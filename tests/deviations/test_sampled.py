import numpy as np
import pytest

from mpag.deviations.incentives import Auditor
from mpag.deviations.walks import Walker, drawn_actions
from mpag.seeds import Seed
from mpag.solvers.planning import expected_features, soft_policy
from mpag.worlds.trajectory import Trajectory
from tests.support.lies import honest_submissions, returns_of, rules_of
from tests.support.numerics import grid, random_table


def outcomes(world, policy, path, chance=1.0):
    """Every trajectory of a policy, with its probability."""
    if not world.needs_move(path):
        yield path, chance
        return
    step, state = len(path.actions), path.states[-1]
    for action in np.flatnonzero(policy[step, :, state]).tolist():
        taken, actions = chance * policy[step, action, state], (*path.actions, action)
        if step + 1 == world.horizon:
            yield Trajectory(path.states, actions), taken
            continue
        for reached, odds in zip(*world.successors(state, action), strict=True):
            longer = Trajectory((*path.states, int(reached)), actions)
            yield from outcomes(world, policy, longer, taken * odds)


def exact_payoff(rules, submissions, weights, beta, policy):
    prefix = Trajectory(submissions[0][0].states[:1])
    paths, chances = zip(*outcomes(rules.world, policy, prefix), strict=True)
    own, robot = returns_of(rules, submissions, 0, weights, [(path,) for path in paths])
    return (beta * own + robot) @ chances


def test_intervals_cover_the_exact_gain_of_their_witness():
    covered, clear = [], 0
    for seed in range(50):
        rules = rules_of(random_table(seed))
        weights = np.random.default_rng(seed).normal(size=(2, 3))
        submissions = honest_submissions(rules, weights, seed)
        (verdict,) = Auditor(rules, submissions, 0.1, Seed(seed), 800).verdicts([weights[0], None])
        incentive = verdict.incentive
        assert not incentive.exact and not incentive.gain_exact
        if verdict.lie:
            lie, honest = (
                exact_payoff(rules, submissions, weights[0], 0.1, witness.deviation)
                for witness in (verdict.lie, verdict.honest)
            )
            covered.append(abs(lie - honest - incentive.gain) <= incentive.gain_margin)
            if incentive.gain > incentive.gain_margin:
                clear += 1
                assert incentive.critical_beta - incentive.critical_beta_margin > 0.1
    assert len(covered) >= 10 and clear >= 5
    assert np.mean(covered) >= 0.85


@pytest.mark.parametrize(
    "world",
    [
        random_table(0, starts=1),
        grid(
            ["ab", ".z"],
            {"a": [1], "b": [3], ".": [0], "z": [2]},
            (1, 0),
            6,
            slip=0.3,
            terminal=["z"],
        ),
    ],
)
def test_walks_in_bulk_are_legal_and_collect_what_their_policy_expects(world):
    policy = soft_policy(world, np.full(world.n_features, 0.3))
    choices, slips = np.random.default_rng(0).random((2, world.horizon, 4000))
    walks = Walker(world, False, world.begin(Seed(0))).walk(
        4000, lambda step, here: drawn_actions(policy[step][:, here], choices[step]), slips
    )
    for row in range(100):
        (path,) = walks.deviation(row)
        world.check(path)
        np.testing.assert_allclose(world.feature_count(path), walks.counts[row])
    error = abs(walks.counts.mean(axis=0) - expected_features(world, policy))
    assert (error < 4 * walks.counts.std(axis=0) / 4000**0.5).all()
