"""A scenario as plain data, whole: it refers to no file, so it can be sent and stored."""

from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.records import Component, Name, Number, Record, SeedValue, Spec, Whole, require_distinct
from mpag.worlds.spec import WorldSpec, with_feature_order

HUMAN = "human"
RECORDED = "recorded"

Order = Literal["simultaneous", "sequential"]
Explain = Literal["nothing", "summary", "guess"]
FILE_DEFAULTS = {"explain": "summary"}
"""Where a file's default is not a record's, which is that of games stored without the key."""
_Value = Annotated[float, Field(ge=-limits.MAGNITUDE, le=limits.MAGNITUDE)]
Beta = Annotated[Number, Field(ge=0)]
Seconds = Annotated[Number, Field(gt=0, le=30 * 24 * 3600)]


class OtherWorld(Spec):
    name: Name
    world: WorldSpec


class Feedback(Spec):
    """What each seat is asked, unless the mechanism asks otherwise."""

    demonstrations: Annotated[Whole, Field(ge=0, le=limits.QUESTIONS)] = 1
    """In each world."""
    comparisons: Annotated[Whole, Field(ge=0, le=limits.QUESTIONS)] = 0
    seed: SeedValue | None = None
    """Draws the comparisons, in place of the game's seed."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.demonstrations or self.comparisons):
            raise InvalidInput("ask for at least one demonstration or comparison")
        if self.seed is not None and not self.comparisons:
            raise InvalidInput("seed: it draws the comparisons, and there are none")
        return self


class RecordedPath(Spec):
    """It may begin anywhere and stop early. Either list may be empty where the other implies it."""

    world: Annotated[Whole, Field(ge=0)] = 0
    """Its place among the scenario's worlds."""
    actions: tuple[Name, ...] = ()
    states: tuple[Whole, ...] = ()


class RecordedChoice(Record):
    options: Annotated[
        tuple[tuple[_Value, ...], ...], Field(min_length=2, max_length=limits.ACTIONS)
    ]
    """The features of each option that was shown."""
    chosen: Annotated[int, Field(ge=0)]


class PrincipalSpec(Spec):
    name: Name
    player: Component = Component(name="honest")
    weights: tuple[Number, ...] = ()
    """Empty where the true reward is unknown."""
    actions: tuple[Name, ...] = ()
    states: tuple[Whole, ...] = ()
    """With `actions`, one recorded path in the first world."""
    paths: tuple[RecordedPath, ...] = ()
    """Any further ones."""
    choices: tuple[RecordedChoice, ...] = ()

    @property
    def recorded_paths(self) -> tuple[RecordedPath, ...]:
        if self.actions or self.states or not (self.paths or self.choices):
            return RecordedPath(actions=self.actions, states=self.states), *self.paths
        return self.paths

    @model_validator(mode="after")
    def _has_what_its_player_needs(self) -> Self:
        player = self.player.name
        if player != RECORDED and (self.actions or self.states or self.paths or self.choices):
            what = "choices" if self.choices else "a path"
            raise InvalidInput(f"it has {what}, so its player must be {RECORDED}")
        if player not in (RECORDED, HUMAN) and not self.weights:
            raise InvalidInput(f"it needs weights to play as {player}")
        if player in (RECORDED, HUMAN) and self.player.parameters:
            raise InvalidInput(f"the player {player} takes no parameters")
        return self


class ScenarioSpec(Spec):
    name: Name = "scenario"
    beta: Beta = 0.0
    order: Order = "simultaneous"
    rounds: Annotated[Whole, Field(ge=1, le=limits.ROUNDS)] = 1
    until_settled: bool = False
    """Ends early, once a round's demonstrations repeat those of the round before."""
    until_repeat: bool = False
    """Gives every round the first one's draws, and ends once one repeats any earlier round."""
    time_limit: Seconds | None = None
    """For each demonstration of a human seat, from when it is asked and has joined."""
    arrival_limit: Seconds = 600.0
    """With a time limit: a seat's clock starts after this long even if nobody has joined it."""
    on_timeout: Literal["bot", "end"] = "bot"
    preview: bool = False
    """Whether seats may ask what the robot would do."""
    explain: Explain = "nothing"
    """What seats are told of the robot's reasons. Only `guess` shows the reward that it acts on."""
    world: WorldSpec
    other_worlds: Annotated[tuple[OtherWorld, ...], Field(max_length=limits.WORLDS)] = ()
    """Further worlds to demonstrate in."""
    robot_world: WorldSpec | None = None
    feedback: Feedback = Feedback()
    mechanism: Component = Component(name="maxent")
    principals: Annotated[
        tuple[PrincipalSpec, ...], Field(min_length=1, max_length=limits.PRINCIPALS)
    ]

    @property
    def worlds(self) -> tuple[WorldSpec, ...]:
        """Those to demonstrate in, in the order in which questions count them."""
        return self.world, *(other.world for other in self.other_worlds)

    def world_at(self, place: int) -> WorldSpec:
        return self.other_worlds[place - 1].world if place else self.world

    def world_name(self, place: int) -> str:
        return self.other_worlds[place - 1].name if place else "world"

    @property
    def acting_world(self) -> WorldSpec:
        return self.robot_world or self.world

    @property
    def question_count(self) -> int:
        """How many `feedback` asks."""
        return len(self.worlds) * self.feedback.demonstrations + self.feedback.comparisons

    @property
    def human_seats(self) -> list[int]:
        return [seat for seat, who in enumerate(self.principals) if who.player.name == HUMAN]

    def require_only_bots(self) -> None:
        if self.human_seats:
            raise InvalidInput(
                "this scenario has human seats: start `mpag serve`, then `mpag session create`"
            )

    @field_validator("other_worlds")
    @classmethod
    def _others_alike(
        cls, others: tuple[OtherWorld, ...], info: ValidationInfo
    ) -> tuple[OtherWorld, ...]:
        require_distinct("world", (other.name for other in others))
        aligned = []
        for other in others:
            with located(other.name):
                aligned.append(other.model_copy(update={"world": _aligned(other.world, info)}))
        return tuple(aligned)

    @field_validator("robot_world")
    @classmethod
    def _robots_alike(cls, world: WorldSpec | None, info: ValidationInfo) -> WorldSpec | None:
        return world and _aligned(world, info)

    @model_validator(mode="after")
    def _principals_fit(self) -> Self:
        require_distinct("principal name", (who.name for who in self.principals))
        features = self.world.feature_names
        recorded = sum(len(who.paths) + len(who.choices) for who in self.principals)
        limits.require_at_most("the number of recorded answers", recorded, limits.RECORDED_ANSWERS)
        shown = self.rounds * sum(len(c.options) for who in self.principals for c in who.choices)
        limits.require_at_most("rounds × the options of all choices", shown, limits.CHOICE_ROWS)
        limits.require_at_most(
            "rounds × the values of all choices", shown * len(features), limits.CHOICE_VALUES
        )
        limits.require_at_most("the number of questions", self.question_count, limits.QUESTIONS)
        if self.until_repeat and self.human_seats:
            raise InvalidInput(
                "until_repeat: people would know their luck in advance, so it is only for bots"
            )
        bot_takes_over = self.time_limit is not None and self.on_timeout == "bot"
        for who in self.principals:
            with located(f"principal {who.name}"):
                if who.weights and len(who.weights) != len(features):
                    raise InvalidInput(
                        f"{len(who.weights)} weights for {len(features)} features "
                        f"({', '.join(features)})"
                    )
                _require_recordings_fit(who, 1 + len(self.other_worlds), len(features))
                if bot_takes_over and who.player.name == HUMAN and not who.weights:
                    raise InvalidInput(
                        'a bot needs weights to take over; or set on_timeout = "end"'
                    )
        return self


def _aligned(world: WorldSpec, info: ValidationInfo) -> WorldSpec:
    first = info.data.get("world")
    return with_feature_order(world, first.feature_names) if first else world


def _require_recordings_fit(who: PrincipalSpec, worlds: int, features: int) -> None:
    if any(path.world >= worlds for path in who.paths):
        raise InvalidInput(f"a path's world must be one of the scenario's {worlds}, from 0")
    for number, choice in enumerate(who.choices, 1):
        if choice.chosen >= len(choice.options) or set(map(len, choice.options)) != {features}:
            raise InvalidInput(
                f"choice {number} needs {features} values for each option, and one of those chosen"
            )
