"""What a plug-in must be to serve as a mechanism or a player, and the slips that are forgiven."""

from typing import Any, get_args

from mpag.errors import InvalidInput, unknown
from mpag.mechanisms.arrays import indices
from mpag.mechanisms.base import Mechanism, Promise
from mpag.mechanisms.decision import Decisions, as_policy
from mpag.players.base import Player
from mpag.plugin_classes import Role
from mpag.scenarios.spec import HUMAN, RECORDED
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Policy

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


def _require_decisions(decisions: Any) -> Decisions:
    if not isinstance(decisions, Decisions):
        raise TypeError(f"decide_batch must return Decisions, not {type(decisions).__name__}")
    return decisions


def _tidy_demonstration(answer: Any) -> Trajectory | Policy:
    if not isinstance(answer, Trajectory):
        return as_policy(answer, "the policy from `demonstrate`")
    return Trajectory(
        indices(answer.states, "Trajectory.states"), indices(answer.actions, "Trajectory.actions")
    )


MECHANISM = Role(
    Mechanism,
    "mpag.mechanisms",
    (("decide", lambda decision: decision), ("decide_batch", _require_decisions)),
    _vet_mechanism,
    claims=("promises", "reads_only_counts"),
)
PLAYER = Role(Player, "mpag.players", (("demonstrate", _tidy_demonstration),), _vet_player)
