"""A scenario made ready to play: its world built, and its mechanism and bots found and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from mpag import limits
from mpag.deviations.opponents import decides_in_batches
from mpag.errors import InvalidInput, blamed_on, located, unknown
from mpag.game.python_input import read_keys
from mpag.game.welfare import ReturnNormaliser
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.turns import Submission, Turns
from mpag.players.base import Player
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.scenarios.scenario_file import read_scenario
from mpag.scenarios.spec import HUMAN, RECORDED, PrincipalSpec, ScenarioSpec
from mpag.worlds.build import build_world
from mpag.worlds.table_constructor import described
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats, World


class TurnsUnread(InvalidInput):
    """A slip in a mechanism's code, which must not pass for a world that it does not fit."""


@dataclass(frozen=True, eq=False)
class Principal:
    name: str
    weights: Floats | None
    bot: Player | None
    recording: Submission | None

    @property
    def is_human(self) -> bool:
        return self.bot is None and self.recording is None


@dataclass(frozen=True, eq=False)
class Scenario:
    spec: ScenarioSpec
    world: World
    mechanism: Mechanism
    turns: Turns
    principals: tuple[Principal, ...]
    catalog: Catalog

    def __post_init__(self) -> None:
        if self.mechanism._component != self.spec.mechanism:
            raise InvalidInput("to change a scenario's mechanism, call its method `replace`")

    @classmethod
    def build(cls, spec: ScenarioSpec, catalog: Catalog = BUILT_IN) -> "Scenario":
        world = build_world(spec.world)
        with located("mechanism"):
            mechanism = catalog.mechanisms.make(spec.mechanism)
            turns = turns_of(mechanism, world)
        if spec.preview and turns.count > 1:
            raise InvalidInput(f"preview: {mechanism.name} asks more than once, so it has none")
        steps = spec.rounds * turns.count * len(spec.principals) * world.horizon
        limits.require_at_most("rounds × turns × principals × horizon", steps, limits.SESSION_STEPS)
        bots: dict[str, Player] = {}
        principals = []
        for seat, who in enumerate(spec.principals):
            with located(f"principal {who.name}"):
                if who.player.name not in (HUMAN, RECORDED) and str(who.player) not in bots:
                    bots[str(who.player)] = _bot(who, catalog)
                bot = bots.get(str(who.player))
                if bot is not None:
                    require_sight(
                        bot, spec.order, spec.rounds * turns.count, seat, len(spec.principals)
                    )
                recording = _recording(who, world, turns) if who.player.name == RECORDED else None
            weights = np.array(who.weights) if who.weights else None
            principals.append(Principal(who.name, weights, bot, recording))
        return cls(spec, described(world, spec.world), mechanism, turns, tuple(principals), catalog)

    def replace(self, **changes: Any) -> "Scenario":
        """A scenario with other values for these top-level keys, checked as a file's would be."""
        kept = dict(self.spec) | ({"principals": ()} if "principals_file" in changes else {})
        if isinstance(given := changes.get("principals"), list | tuple):
            own = dict(zip(map(id, self.principals), self.spec.principals, strict=True))
            changes["principals"] = [own.get(id(who), who) for who in given]
        return Scenario.build(*read_keys(kept | changes, self.catalog))

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def beta(self) -> float:
        return self.spec.beta

    @cached_property
    def normaliser(self) -> ReturnNormaliser:
        return ReturnNormaliser.of(self.world, [who.weights for who in self.principals])


def load(
    file_or_example: str | Path | Mapping[str, Any], plugins: Iterable[str | Path] = ()
) -> Scenario:
    """Reads a scenario file, a shipped example by name, or a dict of a file's keys.

    In a dict, the world, the mechanism and the players may be objects. `plugins` are Python files.
    """
    if isinstance(file_or_example, Mapping):
        return Scenario.build(*read_keys(file_or_example, Catalog.with_plugins(plugins)))
    spec = read_scenario(file_or_example)
    catalog = Catalog.with_plugins(plugins)
    with located(file_or_example):
        return Scenario.build(spec, catalog)


def turns_of(mechanism: Mechanism, world: World) -> Turns:
    """How the mechanism asks in this world. Raises InvalidInput if it does not fit it."""
    if mechanism.worlds == "choice" and not world.is_choice:
        raise InvalidInput(f"{mechanism.name} needs a choice world")
    with blamed_on(f"mechanism {mechanism.name}", passing=InvalidInput):
        turns = Turns.model_validate(mechanism.turns(world))
    if turns.count > 1 and not world.is_choice:
        raise InvalidInput(f"{mechanism.name} asks more than once, which needs a choice world")
    if turns.count > 1 and not decides_in_batches(mechanism):
        raise TurnsUnread(
            f"{mechanism.name} asks for {turns.count} turns, but `decide` is given only one "
            "demonstration a seat: write `decide_batch`, in which `profiles.profile(number)` "
            "has all of each seat's"
        )
    return turns


def require_sight(bot: Player, order: str, turns_in_all: int, seat: int, seats: int) -> None:
    """Refuses a strategic bot in a seat that never sees a demonstration from every other."""
    sees_all_at_once = seats == 1 or (order == "sequential" and seat == seats - 1)
    if bot.strategic and turns_in_all == 1 and not sees_all_at_once:
        raise InvalidInput(
            f"{bot.name} would never see every other seat's demonstration, so it could not "
            'answer them: set rounds = 2 or more, or seat it last with order = "sequential"'
        )


def _bot(who: PrincipalSpec, catalog: Catalog) -> Player:
    if not catalog.players.has(who.player.name):
        raise unknown(
            "player", who.player.name, sorted([*catalog.players.names(), HUMAN, RECORDED])
        )
    return catalog.players.make(who.player)


def _recording(who: PrincipalSpec, world: World, turns: Turns) -> Submission:
    with located("actions"):
        actions = tuple(map(world.action_index, who.actions))
        start = Trajectory((int(world.starts[0]),))
        if turns.count > 1:
            if not 0 < len(actions) <= turns.count:
                raise InvalidInput(f"{len(actions)} picks for {turns.count} turns")
            # A repeat pays nothing and ranks nothing more, like the blank end of a ballot.
            actions += actions[-1:] * (turns.count - len(actions))
            return tuple(world.trace([action], start) for action in actions)
        if who.states:
            world.check(recorded := Trajectory(who.states, actions))
            return (recorded,)
        if world.has_chance:
            raise InvalidInput(
                "this world is stochastic, so a recorded path needs its `states` too"
            )
        return (world.trace(actions, start),)
