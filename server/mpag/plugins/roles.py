"""What a class must be to serve as a mechanism or a player. Every plug-in passes `Role.admit`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, get_args

from mpag.errors import InvalidInput, located, unknown
from mpag.mechanisms.base import Mechanism, Promise, Reads
from mpag.named import Kind, make_dataclass
from mpag.players.base import Player
from mpag.records import Component, explained
from mpag.scenarios.spec import HUMAN, RECORDED

_WORLDS = ("any", "choice")


@dataclass(frozen=True)
class Role(Generic[Kind]):
    base: type[Kind]
    group: str
    """The entry-point group, and the package whose `builtin` folder has a file for each name."""
    methods: tuple[str, ...]
    """A plug-in writes one of these."""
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
    if kind.reads not in (None, *get_args(Reads)):
        raise unknown("reads", kind.reads, get_args(Reads))
    batch = owner(kind, "decide_batch")
    for method in ("decide", "learn") if batch is not Mechanism else ():
        if kind.__mro__.index(owner(kind, method)) < kind.__mro__.index(batch):
            raise InvalidInput(
                f"its `{method}` would never be called, because it inherits `decide_batch` from "
                f"{batch.__name__}: subclass Mechanism, or write `decide_batch`"
            )


def _vet_player(kind: type[Player]) -> None:
    if kind.name in (HUMAN, RECORDED):
        raise InvalidInput(f"the name {kind.name!r} is taken by seats that no bot plays")


MECHANISM = Role(
    Mechanism,
    "mpag.mechanisms",
    ("decide", "learn", "decide_batch"),
    _vet_mechanism,
    claims=("promises", "reads_only_counts", "reads_only_totals"),
)
PLAYER = Role(Player, "mpag.players", ("demonstrate",), _vet_player)
