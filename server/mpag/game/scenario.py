"""A scenario made ready to play: its world built, and its mechanism and bots found and checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from mpag import limits
from mpag.deviations.rules import Rules
from mpag.errors import InvalidInput, located, unknown
from mpag.game import events
from mpag.game.estimates import estimates_of
from mpag.game.fitness import require_fit, turns_of
from mpag.game.outcome import Estimates
from mpag.game.python_input import read_keys
from mpag.game.recordings import is_plain, recording_of
from mpag.game.scenario_file import read_scenario
from mpag.game.welfare import ReturnNormaliser
from mpag.game.worlds import setting_of
from mpag.mechanisms.asking import with_fixed_questions
from mpag.mechanisms.base import Mechanism
from mpag.mechanisms.feedback import feedback_questions
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Asking, Submission, Turns
from mpag.players.base import Player
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.records import in_bulk
from mpag.scenarios.spec import HUMAN, RECORDED, Feedback, PrincipalSpec, ScenarioSpec
from mpag.seeds import Seed
from mpag.worlds.question import path_of
from mpag.worlds.world import Floats, World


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
    setting: Setting
    mechanism: Mechanism
    turns: Turns
    principals: tuple[Principal, ...]
    catalog: Catalog

    def __post_init__(self) -> None:
        if self.mechanism._component != self.spec.mechanism:
            raise InvalidInput("to change a scenario's mechanism, call its method `replace`")

    @classmethod
    @in_bulk()
    def build(
        cls, spec: ScenarioSpec, catalog: Catalog = BUILT_IN, worlds: Setting | None = None
    ) -> "Scenario":
        """`worlds` are the spec's, if they have been built."""
        setting = worlds or setting_of(spec.worlds, spec.robot_world)
        with located("mechanism"):
            mechanism = catalog.mechanisms.make(spec.mechanism)
            turns = turns_of(mechanism, setting.robot_world)
        principals = _principals(spec, catalog, setting, turns)
        recordings = [who.recording for who in principals if who.recording]
        asks_once = spec.feedback == Feedback() and not mechanism.has_own_questions
        if asks_once and is_plain(setting, recordings):
            setting = Setting.plain(setting.robot_world)
            principals = [
                replace(who, recording=tuple(map(path_of, who.recording))) if who.recording else who
                for who in principals
            ]
        else:
            setting = _asking(mechanism, setting, spec.feedback, Seed(0))
            with located("mechanism"):
                require_fit(mechanism, turns, setting, recordings)
        _require_playable(spec, Rules(setting, mechanism, turns), principals)
        return cls(spec, setting, mechanism, turns, tuple(principals), catalog)

    def replace(self, **changes: Any) -> "Scenario":
        """A scenario with other values for these top-level keys, checked as a file's would be."""
        reads_anew = changes.keys() & {"principals_file", "choices"}
        kept = dict(self.spec) | ({"principals": ()} if reads_anew else {})
        if isinstance(given := changes.get("principals"), list | tuple):
            own = dict(zip(map(id, self.principals), self.spec.principals, strict=True))
            changes["principals"] = [own.get(id(who), who) for who in given]
        return Scenario.build(*read_keys(kept | changes, self.catalog))

    def opening(self, seed: Seed) -> events.Opened:
        """The first event of a game, with the questions that this seed draws."""
        if self.setting.is_plain:
            return events.Opened(turns=self.turns)
        setting = _asking(self.mechanism, self.setting, self.spec.feedback, seed)
        count = self.mechanism.question_count(setting)
        adaptive = self.mechanism.chooses_questions
        asking = Asking(count=count, feedback=setting.questions, adaptive=adaptive)
        return events.Opened(turns=self.turns, asking=asking)

    def rules(self, asking: Asking | None = None) -> Rules:
        """In the first round of a game that opened with this `asking`."""
        setting = replace(self.setting, questions=asking.feedback) if asking else self.setting
        return Rules(setting, self.mechanism, self.turns)

    def drawn_rules(self, seed: Seed) -> Rules:
        """In the first round of a game with this seed."""
        return self.rules(self.opening(seed).asking)

    @property
    def world(self) -> World:
        """The first world to demonstrate in."""
        return self.setting.worlds[0]

    @property
    def robot_world(self) -> World:
        return self.setting.robot_world

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def beta(self) -> float:
        return self.spec.beta

    @cached_property
    def normaliser(self) -> ReturnNormaliser:
        return ReturnNormaliser.of(
            self.setting.robot_world, [who.weights for who in self.principals]
        )

    @cached_property
    def estimates(self) -> dict[int, Estimates]:
        """By seat, for the recorded ones. Of picks in several turns, the first counts."""
        most = 1 if self.turns.count > 1 else None
        people = {
            seat: (who.recording[:most], self.spec.principals[seat].weights)
            for seat, who in enumerate(self.principals)
            if who.recording
        }
        if not people:
            return {}
        found = estimates_of(self.setting, list(people.values()), self.spec.rounds)
        return dict(zip(people, found, strict=True))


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


def require_loaded(scenario: object) -> None:
    if not isinstance(scenario, Scenario):
        raise InvalidInput(
            f"expected a scenario, not {type(scenario).__name__}: `mpag.load` makes one from a "
            "file, an example's name or a dict"
        )


def _asking(mechanism: Mechanism, setting: Setting, feedback: Feedback, seed: Seed) -> Setting:
    wanted = feedback.demonstrations, feedback.comparisons
    seed = seed if feedback.seed is None else Seed(feedback.seed)
    asked = feedback_questions(setting.worlds, *wanted, seed)
    return with_fixed_questions(mechanism, replace(setting, questions=asked))


def _principals(
    spec: ScenarioSpec, catalog: Catalog, setting: Setting, turns: Turns
) -> list[Principal]:
    bots: dict[str, Player] = {}
    principals = []
    for seat, who in enumerate(spec.principals):
        with located(f"principal {who.name}"):
            if who.player.name not in (HUMAN, RECORDED) and str(who.player) not in bots:
                bots[str(who.player)] = _bot(who, catalog)
            if bot := bots.get(str(who.player)):
                require_sight(
                    bot, spec.order, spec.rounds * turns.count, seat, len(spec.principals)
                )
            is_recorded = who.player.name == RECORDED
            recording = recording_of(who, setting.worlds, turns) if is_recorded else None
        weights = np.array(who.weights) if who.weights else None
        principals.append(Principal(who.name, weights, bot, recording))
    return principals


def _require_playable(spec: ScenarioSpec, rules: Rules, principals: Sequence[Principal]) -> None:
    is_plain, asked = rules.setting.is_plain, sum(who.recording is None for who in principals)
    if spec.preview and (rules.turns.count > 1 or not is_plain):
        raise InvalidInput(
            "preview: there is none unless each seat gives one demonstration, in the robot's world"
        )
    for who in () if is_plain else principals:
        if who.bot and who.bot.needs_plain_game:
            raise InvalidInput(
                f"principal {who.name}: {who.bot.name} can play only where each seat gives one "
                "demonstration, in the robot's world"
            )
    horizon = max(world.horizon for world in rules.setting.worlds)
    recorded = sum(len(path.states) for who in principals for path in who.recording or ())
    steps = spec.rounds * (asked * rules.turns.count * rules.question_count * horizon + recorded)
    limits.require_at_most("rounds × turns × principals × horizon", steps, limits.SESSION_STEPS)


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
