"""What a class must be to serve as a mechanism or a player. Every plug-in passes `Role.admit`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, get_args

from mpag.errors import InvalidInput, located, unknown
from mpag.mechanisms.arrays import indices
from mpag.mechanisms.base import Mechanism, Promise
from mpag.mechanisms.decision import Decisions, as_policy
from mpag.named import Kind, make_dataclass
from mpag.players.base import Player
from mpag.records import Component, explained
from mpag.scenarios.spec import HUMAN, RECORDED
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Policy

_WORLDS = ("any", "choice")


@dataclass(frozen=True)
class Role(Generic[Kind]):
    base: type[Kind]
    group: str
    """The entry-point group, and the package whose `builtin` folder has a file for each name."""
    methods: tuple[str, ...]
    """A plug-in writes one of these. The last is the one that games call."""
    read_answer: Callable[[Any], Any]
    vet: Callable[[type[Kind]], None]
    claims: tuple[str, ...] = ()
    """What a class says of its own code, and so what no plug-in inherits from one that ships."""

    @property
    def noun(self) -> str:
        return self.base.__name__.lower()

    def is_written_in(self, written: type) -> bool:
        """Whether the class has one of the methods, other than from the base."""
        defaults = {name: getattr(self.base, name) for name in self.methods}
        return any(getattr(written, name, own) is not own for name, own in defaults.items())

    def is_meant_by(self, value: object) -> bool:
        return isinstance(value, type) and (
            issubclass(value, self.base) or self.is_written_in(value)
        )

    def admit(self, written: type) -> type[Kind]:
        """The class itself, once it is found sound. Only one that lacks the base is subclassed."""
        with located(f"class {written.__name__}"):
            if not self.is_written_in(written):
                wanted = " or ".join(f"`{method}`" for method in self.methods)
                raise InvalidInput(f"a {self.noun} needs a method called {wanted}")
            make_dataclass(written)
            kind: type[Kind] = written
            if not issubclass(written, self.base):
                own = vars(written)
                kept = {key: own[key] for key in ("__module__", "__doc__", "name") if key in own}
                kept["__dataclass_fields__"] = dict(getattr(written, "__dataclass_fields__", {}))
                kind = type(written.__name__, (written, self.base), kept)
            for claim in self.claims:
                if owner(kind, claim).__module__.startswith(f"{self.group}."):
                    setattr(kind, claim, getattr(self.base, claim))
            with explained():
                Component(name=kind.name)
            self.vet(kind)
        return kind

    def read_answers_of(self, made: Kind) -> None:
        """Has each answer of this instance checked and converted, on its way to the game."""
        method, read = getattr(type(made), self.methods[-1]), self.read_answer
        vars(made)[self.methods[-1]] = lambda *given, **named: read(method(made, *given, **named))


def owner(kind: type, attribute: str) -> type:
    return next(own for own in kind.__mro__ if attribute in vars(own))


def _vet_mechanism(kind: type[Mechanism]) -> None:
    if not isinstance(kind.promises, tuple | list | set | frozenset):
        raise InvalidInput(f"promises must be a list, such as [{kind.promises!r}]")
    for promise in kind.promises:
        if promise not in get_args(Promise):
            raise unknown("promise", promise, get_args(Promise))
    if kind.worlds not in _WORLDS:
        raise unknown("worlds", kind.worlds, _WORLDS)
    single, batch = owner(kind, "decide"), owner(kind, "decide_batch")
    if batch is not Mechanism and kind.__mro__.index(single) < kind.__mro__.index(batch):
        raise InvalidInput(
            f"its `decide` would never be called, because it inherits `decide_batch` from "
            f"{batch.__name__}: subclass Mechanism, or write `decide_batch`"
        )


def _vet_player(kind: type[Player]) -> None:
    if kind.name in (HUMAN, RECORDED):
        raise InvalidInput(f"the name {kind.name!r} is taken by seats that no bot plays")


def _read_decisions(decisions: Any) -> Decisions:
    if not isinstance(decisions, Decisions):
        raise TypeError(f"decide_batch must return Decisions, not {type(decisions).__name__}")
    return decisions


def _read_demonstration(answer: Any) -> Trajectory | Policy:
    if not isinstance(answer, Trajectory):
        return as_policy(answer, "the policy from `demonstrate`")
    return Trajectory(
        indices(answer.states, "Trajectory.states"), indices(answer.actions, "Trajectory.actions")
    )


MECHANISM = Role(
    Mechanism,
    "mpag.mechanisms",
    ("decide", "decide_batch"),
    _read_decisions,
    _vet_mechanism,
    claims=("promises", "reads_only_counts"),
)
PLAYER = Role(Player, "mpag.players", ("demonstrate",), _read_demonstration, _vet_player)
