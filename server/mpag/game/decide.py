"""Closes a round: the mechanism decides, and everyone's figures follow."""

from collections.abc import Sequence

import numpy as np

from mpag.deviations.payoffs import paid_features, robot_features
from mpag.deviations.rules import Rules
from mpag.errors import blamed_on
from mpag.game.outcome import Outcome, Reasons, Returns
from mpag.game.scenario import Scenario
from mpag.mechanisms.decision import Decision, check_decision
from mpag.mechanisms.profiles import Profiles
from mpag.mechanisms.setting import picked
from mpag.mechanisms.turns import Submission
from mpag.mechanisms.voting import VotingRule
from mpag.seeds import Seed
from mpag.solvers.planning import uniform_policy


def decide(rules: Rules, submissions: Sequence[Submission]) -> Decision:
    """The mechanism's checked decision on one whole profile."""
    world, mechanism = rules.world, rules.mechanism
    with blamed_on(f"mechanism {mechanism.name}"):
        decision = mechanism.decisions(Profiles.of(rules.setting, [submissions])).decision(0)
        return check_decision(world, decision, len(submissions))


def outcome_of(
    scenario: Scenario,
    rules: Rules,
    submissions: Sequence[Submission],
    seed: Seed,
    stopped_after_turn: int | None = None,
    *,
    as_coins_fell: bool = False,
    with_estimates: bool = False,
) -> Outcome:
    """Averages over the stopping coin, unless told otherwise or the submissions are short."""
    world, turns, normaliser = rules.world, rules.turns, scenario.normaliser
    at_random = Decision(uniform_policy(world))
    is_short = len(submissions[0]) < turns.count
    given_the_stop = is_short or (as_coins_fell and turns.stop_probability > 0)
    if given_the_stop:
        decision = at_random if is_short or stopped_after_turn else decide(rules, submissions)
        pay, robot = turns.pay, decision.expected_features(world)
    else:
        decision, pay = decide(rules, submissions), turns.expected_pay
        robot = robot_features(world, turns, decision.expected_features(world))

    own = {shown: paid_features(rules.setting, shown, pay(shown)) for shown in set(submissions)}
    per_principal = decision.weights_per_principal
    normalised = normaliser.normalised(robot)
    returns, estimates = [], scenario.estimates if with_estimates else {}
    for seat, (who, shown) in enumerate(zip(scenario.principals, submissions, strict=True)):
        recovered = () if per_principal is None else per_principal[seat].tolist()
        if who.weights is None:
            returns.append(Returns(recovered_weights=recovered, estimates=estimates.get(seat)))
            continue
        demonstration_return = float(who.weights @ own[shown])
        robot_return = float(who.weights @ robot)
        returns.append(
            Returns(
                demonstration_return=demonstration_return,
                robot_return=robot_return,
                normalised_return=normalised[seat],
                payoff=scenario.beta * demonstration_return + robot_return,
                recovered_weights=recovered,
                estimates=estimates.get(seat),
            )
        )

    weights, spec = decision.recovered_weights, scenario.spec
    is_explained = spec.explain != "nothing" and spec.human_seats and decision is not at_random
    return Outcome(
        recovered_weights=() if weights is None else tuple(weights),
        recovered_reward=() if weights is None else world.rewards(weights).max(axis=0).tolist(),
        expected_features=robot.tolist(),
        robot_trajectory=(at_random if stopped_after_turn else decision).sample(world, seed),
        returns=tuple(returns),
        welfare=normaliser.welfare(robot),
        regret=normaliser.regret(robot),
        stopped_after_turn=stopped_after_turn,
        given_the_stop=given_the_stop,
        reasons=_reasons(rules, submissions, decision) if is_explained else None,
    )


def _reasons(rules: Rules, submissions: Sequence[Submission], decision: Decision) -> Reasons:
    world, setting, mechanism = rules.world, rules.setting, rules.mechanism
    counts = np.vstack([setting.feature_counts(shown) for shown in submissions])
    figures = {"answer_features": counts.mean(axis=0)}
    if world.is_choice:
        lottery = decision.lottery
        figures["odds"] = lottery.probabilities @ [policy[0, :, 0] for policy in lottery.policies]
    if world.is_choice and setting.is_plain:
        firsts = [picked(shown[0]) for shown in submissions]
        figures["first_picks"] = np.bincount(firsts, minlength=world.n_actions)
        if isinstance(mechanism, VotingRule):
            with blamed_on(f"mechanism {mechanism.name}"):
                electorates = mechanism.electorates(world, Profiles.of(setting, [submissions]))
                if (tally := mechanism.tally(world, electorates)) is not None:
                    figures["tally"] = tally[0]
    return Reasons(**{name: values.tolist() for name, values in figures.items()})
