"""The rules of a game, for a player who has never heard of it. Clients only lay them out."""

from typing import Literal

from mpag.figures.text import counted, number, percent
from mpag.game.outcome import Outcome
from mpag.mechanisms.turns import Turns
from mpag.records import Record
from mpag.scenarios.spec import ScenarioSpec
from mpag.worlds.spec import ChoiceSpec, GridSpec
from mpag.worlds.world import World

Topic = Literal["game", "points", "task", "robot", "score", "chance"]


class Rule(Record):
    topic: Topic
    title: str
    text: str


def rules(
    spec: ScenarioSpec, world: World, turns: Turns, mechanism_summary: str, has_points: bool
) -> list[Rule]:
    """In reading order. They hold only what is public, so every seat with points reads the same."""
    noun = "pick" if isinstance(spec.world, ChoiceSpec) else "path"
    is_shared = len(spec.principals) > 1
    sees = f"everyone's {noun}s, but not their" if is_shared else f"your {noun}, but not your"
    no_points = "This game has no points. Go by what you yourself would like the robot to do."
    average = (
        "Where chance has a say in what the robot does, you get its average, "
        f"and the {noun} shown is one sample."
    )
    parts: dict[Topic, tuple[str, ...]] = {
        "game": ("Teach the robot", *_game(spec)),
        "points": (
            ("Know your points", *_points(spec)) if has_points else ("Know your mind", no_points)
        ),
        "task": (
            f"Show it your {noun}",
            *(_picking(turns) if noun == "pick" else _walking(spec, world)),
            _sight(spec, noun) * is_shared,
            _clock(spec, noun),
        ),
        "robot": (
            f"It acts for {'everyone' if is_shared else 'you'}",
            f"The robot sees {sees} points.",
            mechanism_summary,
        ),
    }
    if has_points:
        parts["score"] = ("Your score", *_score(spec.beta, turns, noun))
        parts["chance"] = ("Chance", average)
    return [
        Rule(topic=topic, title=title, text=" ".join(filter(None, sentences)))
        for topic, (title, *sentences) in parts.items()
    ]


def coin_remark(turns: Turns, outcome: Outcome) -> str:
    """What the stopping coin did to a decided round, if anything."""
    stop = f"Chance stopped the round after turn {outcome.stopped_after_turn}, so the robot"
    averaged = "Points are averaged over the chance that the round stops early."
    said = [f"{stop} picked at random."] * bool(outcome.stopped_after_turn)
    return " ".join(said + [averaged] * bool(turns.stop_probability and not outcome.given_the_stop))


def _game(spec: ScenarioSpec) -> list[str]:
    others = len(spec.principals) - 1
    company = f" and {counted(others, 'other player')}" * bool(others)
    rounds = f"There are {spec.rounds:,} rounds."
    if spec.until_settled:
        rounds = (
            f"There are up to {spec.rounds:,} rounds: one that repeats the one before is the last."
        )
    return [
        f"One robot works for you{company}. It learns only by watching.",
        rounds * (spec.rounds > 1),
    ]


def _points(spec: ScenarioSpec) -> list[str]:
    if isinstance(spec.world, ChoiceSpec):
        worth = "Each option is worth the points shown with it."
    elif isinstance(spec.world, GridSpec):
        worth = (
            "You earn the number on the tile where you start, and again after each move, "
            "even if you stay put."
        )
    else:
        worth = (
            "Each move earns the points shown with it. "
            "Where your path ends without a move, the state that you are in counts too."
        )
    secret = "Other players have points of their own, and cannot see yours."
    return [worth, secret * (len(spec.principals) > 1)]


def _picking(turns: Turns) -> list[str]:
    up_to = "up to " * bool(turns.stop_probability)
    each = f" in each of {up_to}{turns.count:,} turns" * (turns.count > 1)
    coin = (
        f"After each turn there is a {percent(turns.stop_probability)} chance that the round "
        "stops, and the robot picks at random."
    )
    return [f"Pick one option{each}.", coin * bool(turns.stop_probability)]


def _walking(spec: ScenarioSpec, world: World) -> list[str]:
    moves = counted(world.horizon - (not world.action_matters.any()), "move")
    place = "tiles" if isinstance(spec.world, GridSpec) else "states"
    ends = f", or fewer: some {place} end the path" * bool(world.ends.any())
    if world.is_deterministic:
        luck = "You can undo them until you send your path."
    elif isinstance(spec.world, GridSpec):
        slip = percent(spec.world.slip)
        luck = f"The ground is slippery: {slip} of moves go at random, and none can be undone."
    else:
        luck = "Chance has a say in where each leads, so none can be undone."
    return [f"Make {moves}{ends}.", luck]


def _sight(spec: ScenarioSpec, noun: str) -> str:
    if spec.order == "sequential":
        return f"Players go one after another, and see the {noun}s before theirs."
    return f"Nobody sees your {noun} until all have sent theirs."


def _clock(spec: ScenarioSpec, noun: str) -> str:
    if (seconds := spec.time_limit) is None:
        return ""
    limit = f"{number(seconds)} second{'s' * (seconds != 1)}"
    for unit, length in (("minute", 60), ("hour", 3600), ("day", 86_400)):
        if seconds > length and seconds % length == 0:
            limit = counted(int(seconds // length), unit)
    ends = spec.on_timeout == "end"
    then = "the game ends for everyone" if ends else "a bot plays for you until the game ends"
    return f"You have {limit} for each {noun}; after that {then}."


def _score(beta: float, turns: Turns, noun: str) -> list[str]:
    robot = f"You get the points of the robot's {noun}, counted with your numbers."
    own = f"You also get {f'{number(beta)} × ' * (beta != 1)}the points of your own {noun}"
    if not beta:
        return [robot, f"Your own {noun} earns nothing: it only steers the robot."]
    if turns.count == 1:
        return [robot, f"{own}."]
    if not turns.discount:
        return [robot, f"{own}, in the first turn only."]
    fading = f"Each turn pays {percent(turns.discount)} of the turn before." * (turns.discount < 1)
    return [robot, f"{own}s, but nothing for picking an option again.", fading]
