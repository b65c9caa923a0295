"""What a plug-in must be to serve as a mechanism or a player, and the slips that are forgiven."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np

from mpag.errors import InvalidInput, unknown
from mpag.game.spec import HUMAN, RECORDED
from mpag.mechanisms.base import Mechanism, Promise
from mpag.mechanisms.decision import Decision, Decisions, Lottery
from mpag.players.base import Player
from mpag.plugin_classes import Role
from mpag.worlds.trajectory import Trajectory

_WORLDS = ("any", "choice")


def _vet_mechanism(kind: type[Mechanism]) -> None:
    if not isinstance(kind.promises, tuple | list | set | frozenset):
        raise InvalidInput(f"promises must be a list, such as [{kind.promises!r}]")
    for promise in kind.promises:
        if promise not in get_args(Promise):
            raise unknown("promise", promise, get_args(Promise))
    if kind.worlds not in _WORLDS:
        raise unknown("worlds", kind.worlds, _WORLDS)
    written = kind.__mro__[1:]
    single, batch = (
        next(own for own in written if method in vars(own)) for method in ("decide", "decide_batch")
    )
    if batch is not Mechanism and written.index(single) < written.index(batch):
        raise InvalidInput(
            f"its `decide` would never be called, because it inherits `decide_batch` from "
            f"{batch.__name__}: subclass Mechanism, or write `decide_batch`"
        )


def _vet_player(kind: type[Player]) -> None:
    if kind.name in (HUMAN, RECORDED):
        raise InvalidInput(f"the name {kind.name!r} is taken by seats that no bot plays")


def _array(value: Any) -> Any:
    """What is no list or array at all is left for the checks that follow, which name it."""
    return np.asarray(value, float) if isinstance(value, list | tuple | np.ndarray) else value


def _tidy_decision(decision: Any) -> Any:
    if not isinstance(decision, Decision):
        return decision
    policy = decision.policy
    if isinstance(policy, Lottery):
        policy = Lottery(list(map(_array, policy.policies)), _array(policy.probabilities))
    weights = map(_array, (decision.recovered_weights, decision.weights_per_principal))
    return Decision(_array(policy), *weights)


def _tidy_decisions(decisions: Any) -> Decisions:
    if not isinstance(decisions, Decisions):
        raise TypeError(f"decide_batch must return Decisions, not {type(decisions).__name__}")
    return replace(
        decisions,
        expected_features=_array(decisions.expected_features),
        decision=lambda row: _tidy_decision(decisions.decision(row)),
    )


def _tidy_demonstration(answer: Any) -> Any:
    if isinstance(answer, Trajectory):
        return Trajectory(tuple(map(int, answer.states)), tuple(map(int, answer.actions)))
    return _array(answer)


MECHANISM = Role(
    Mechanism,
    "mpag.mechanisms",
    (("decide", _tidy_decision), ("decide_batch", _tidy_decisions)),
    _vet_mechanism,
    claims=("promises", "reads_only_counts"),
)
PLAYER = Role(Player, "mpag.players", (("demonstrate", _tidy_demonstration),), _vet_player)
