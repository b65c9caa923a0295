"""A scenario as plain data, whole: it refers to no file, so it can be sent and stored."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.records import Component, Name, Number, Spec, Whole, require_distinct
from mpag.worlds.spec import WorldSpec

HUMAN = "human"
RECORDED = "recorded"

Order = Literal["simultaneous", "sequential"]
Beta = Annotated[Number, Field(ge=0)]
Seconds = Annotated[Number, Field(gt=0, le=30 * 24 * 3600)]


class PrincipalSpec(Spec):
    name: Name
    player: Component = Component(name="honest")
    weights: tuple[Number, ...] = ()
    """Empty where the true reward is unknown."""
    actions: tuple[Name, ...] = ()
    states: tuple[Whole, ...] = ()

    @model_validator(mode="after")
    def _has_what_its_player_needs(self) -> Self:
        player = self.player.name
        if player != RECORDED and (self.actions or self.states):
            raise InvalidInput(f"it has a path, so its player must be {RECORDED}")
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
    time_limit: Seconds | None = None
    """For each demonstration of a human seat, from when it is asked and has joined."""
    arrival_limit: Seconds = 600.0
    """With a time limit: a seat's clock starts after this long even if nobody has joined it."""
    on_timeout: Literal["bot", "end"] = "bot"
    preview: bool = False
    """Whether seats may ask what the robot would do."""
    world: WorldSpec
    mechanism: Component = Component(name="maxent")
    principals: Annotated[
        tuple[PrincipalSpec, ...], Field(min_length=1, max_length=limits.PRINCIPALS)
    ]

    @property
    def human_seats(self) -> list[int]:
        return [seat for seat, who in enumerate(self.principals) if who.player.name == HUMAN]

    def require_only_bots(self) -> None:
        if self.human_seats:
            raise InvalidInput(
                "this scenario has human seats: start `mpag serve`, then `mpag session create`"
            )

    @model_validator(mode="after")
    def _principals_fit(self) -> Self:
        require_distinct("principal name", (who.name for who in self.principals))
        features = self.world.feature_names
        bot_takes_over = self.time_limit is not None and self.on_timeout == "bot"
        for who in self.principals:
            with located(f"principal {who.name}"):
                if who.weights and len(who.weights) != len(features):
                    raise InvalidInput(
                        f"{len(who.weights)} weights for {len(features)} features "
                        f"({', '.join(features)})"
                    )
                if bot_takes_over and who.player.name == HUMAN and not who.weights:
                    raise InvalidInput(
                        'a bot needs weights to take over; or set on_timeout = "end"'
                    )
        return self
