"""The rules of a game, for a player who has never heard of it. Clients only lay them out."""

from typing import Literal

from mpag.figures.text import counted, number, percent
from mpag.game.outcome import Outcome
from mpag.mechanisms.turns import Asking, Turns
from mpag.records import Record
from mpag.scenarios.spec import ScenarioSpec
from mpag.worlds.spec import ChoiceSpec, GridSpec, TableSpec
from mpag.worlds.world import World

Topic = Literal["game", "points", "task", "robot", "score", "chance", "reason"]

_AIM = "Your aim is to make your own score as high as you can."
_WORTH = {
    ChoiceSpec: "Each option is worth the points shown with it.",
    GridSpec: "You earn the number on the tile where you start, and again after each move, "
    "even if you stay put.",
    TableSpec: "Each move shows what it adds to your points, with those of the state that it "
    "leads to. Where you start may be worth points too.",
}


class Rule(Record):
    topic: Topic
    title: str
    text: str


def rules(
    spec: ScenarioSpec,
    world: World,
    turns: Turns,
    mechanism_summary: str,
    has_points: bool,
    asking: Asking | None = None,
) -> list[Rule]:
    """In reading order. They hold only what is public, so every seat with points reads the same.

    `world` is the first to demonstrate in, and `asking` is None in a plain game.
    """
    deed = "pick" if isinstance(spec.acting_world, ChoiceSpec) else "path"
    noun = "answer" if asking else deed
    many = bool(asking and asking.count > 1)
    own = noun + "s" * many
    is_shared = len(spec.principals) > 1
    sees = f"everyone's {noun}s, but not their" if is_shared else f"your {own}, but not your"
    no_points = "This game has no points. Go by what you yourself would like the robot to do."
    average = (
        "Where chance has a say in what the robot does, you get its average, "
        f"and the {deed} shown is one sample."
    )
    if asking:
        task = _answering(spec, asking)
    else:
        task = _picking(turns) if noun == "pick" else _walking(spec, world)
    parts: dict[Topic, tuple[str, ...]] = {
        "game": ("Teach the robot", *_game(spec, asking), _AIM * has_points),
        "points": (
            ("Know your points", *_points(spec)) if has_points else ("Know your mind", no_points)
        ),
        "task": (
            f"Answer its question{'s' * many}" if asking else f"Show it your {noun}",
            *task,
            "You never wait for others between questions." * (many and is_shared),
            _sight(spec, noun, own) * is_shared,
            _clock(spec, noun),
        ),
        "robot": (
            f"It acts for {'everyone' if is_shared else 'you'}",
            f"The robot sees {sees} points.",
            mechanism_summary,
            _destination(spec) if asking else "",
        ),
    }
    if has_points:
        robot = f"You get the points of the robot's {deed}, counted with your numbers."
        pay = _shares(spec.beta, asking) if asking else _pay(spec.beta, turns, noun)
        parts["score"] = ("Your score", robot, *pay)
        parts["chance"] = ("Chance", average)
    return [
        Rule(topic=topic, title=title, text=" ".join(filter(None, sentences)))
        for topic, (title, *sentences) in parts.items()
    ]


def waiting_remark(spec: ScenarioSpec) -> str:
    """How a wait for another player ends if they have left."""
    if spec.time_limit is None:
        return "There is no time limit. If someone has left, ask the host to end the wait."
    then = "the game ends" if spec.on_timeout == "end" else "a bot takes their seat"
    return f"If they do not answer in time, {then}."


def coin_remark(turns: Turns, outcome: Outcome) -> str:
    """What the stopping coin did to a decided round, if anything."""
    stop = f"Chance stopped the round after turn {outcome.stopped_after_turn}, so the robot"
    averaged = "Points are averaged over the chance that the round stops early."
    said = [f"{stop} picked at random."] * bool(outcome.stopped_after_turn)
    return " ".join(said + [averaged] * bool(turns.stop_probability and not outcome.given_the_stop))


def _game(spec: ScenarioSpec, asking: Asking | None) -> list[str]:
    others = len(spec.principals) - 1
    company = f" and {counted(others, 'other player')}" * bool(others)
    how = "from answers to its questions" if asking else "by watching"
    rounds = f"There are {spec.rounds:,} rounds."
    if spec.until_settled:
        rounds = (
            f"There are up to {spec.rounds:,} rounds: one that repeats the one before is the last."
        )
    return [
        f"One robot works for you{company}. It learns only {how}.",
        rounds * (spec.rounds > 1),
    ]


def _points(spec: ScenarioSpec) -> list[str]:
    worth = dict.fromkeys(_WORTH[type(world)] for world in (*spec.worlds, spec.acting_world))
    secret = "Other players have points of their own, and cannot see yours."
    return [*worth, secret * (len(spec.principals) > 1)]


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


def _answering(spec: ScenarioSpec, asking: Asking) -> list[str]:
    is_choice = all(isinstance(world, ChoiceSpec) for world in spec.worlds)
    show, compare = "show a path of your own", "pick one of the paths shown"
    if is_choice:
        show, compare = "pick an option", "pick one of the options shown"
    menus = sum(bool(question.paths) for question in asking.feedback)
    walks = len(asking.feedback) - menus
    count = counted(asking.count, "question")
    if asking.adaptive:
        told = [
            f"It asks you up to {count}, and may choose each from your answers so far.",
            f"You {show}." if is_choice else f"You {show}, or {compare}.",
        ]
    elif menus and walks:
        told = [f"It asks you {count}: in {walks:,} you {show}, and in {menus:,} you {compare}."]
    else:
        told = [f"It asks you {count}, in which you {compare if menus else show}."]
    slips = sorted({world.slip for world in spec.worlds if isinstance(world, GridSpec)} - {0})
    if slips and (walks or asking.adaptive):
        slip = "up to " * (len(slips) > 1) + percent(slips[-1])
        told.append(f"On slippery ground {slip} of moves go at random, and none can be undone.")
    return [*told, "An answer is final once it is sent."]


def _destination(spec: ScenarioSpec) -> str:
    acting = spec.acting_world
    place = {GridSpec: "map", ChoiceSpec: "set of options", TableSpec: "world"}[type(acting)]
    if acting not in spec.worlds:
        return f"It then acts in another {place}, which you can look at before you answer."
    if len(spec.worlds) == 1:
        return f"It then acts in the same {place}."
    if acting == spec.world:
        return f"It then acts in the first {place}."
    return f"It then acts in the {place} “{spec.world_name(spec.worlds.index(acting))}”."


def _sight(spec: ScenarioSpec, noun: str, own: str) -> str:
    if spec.order == "sequential":
        return f"Players go one after another, and see the {noun}s before theirs."
    return f"Nobody sees your {own} until all have sent theirs."


def _clock(spec: ScenarioSpec, noun: str) -> str:
    if (seconds := spec.time_limit) is None:
        return ""
    limit = f"{number(seconds)} second{'s' * (seconds != 1)}"
    for unit, length in (("minute", 60), ("hour", 3600), ("day", 86_400)):
        if seconds > length and seconds % length == 0:
            limit = counted(int(seconds // length), unit)
    then = "you lose your seat for good: a bot plays for you until the game ends"
    if spec.on_timeout == "end":
        then = "the game ends for everyone"
    return f"You have {limit} for each {noun}. If that runs out even once, {then}."


def _shares(beta: float, asking: Asking) -> list[str]:
    if not beta:
        return ["Your own answers earn nothing: they only steer the robot."]
    also = f"You also get {f'{number(beta)} × ' * (beta != 1)}"
    if asking.adaptive:
        return [
            f"{also}a share of the points of each of your answers.",
            "Each question shows what it pays, which may be nothing.",
        ]
    if asking.count == 1:
        return [f"{also}the points of your own answer."]
    return [f"{also}the average points of your {asking.count:,} answers."]


def _pay(beta: float, turns: Turns, noun: str) -> list[str]:
    own = f"You also get {f'{number(beta)} × ' * (beta != 1)}the points of your own {noun}"
    if not beta:
        return [f"Your own {noun} earns nothing: it only steers the robot."]
    if turns.count == 1:
        return [f"{own}."]
    if not turns.discount:
        return [f"{own}, in the first turn only."]
    fading = f"Each turn pays {percent(turns.discount)} of the turn before." * (turns.discount < 1)
    return [f"{own}s, but nothing for picking an option again.", fading]
