"""Turns a Gymnasium environment that exposes its transition table, `P`, into a table world.

Gymnasium ends an episode on a transition; a table world ends it in a state. So each state that
an episode can end in becomes terminal, with zero features, and one that play can also pass
through gets a terminal twin.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from mpag import limits
from mpag.errors import InvalidInput, located
from mpag.records import Name, Spec, Whole
from mpag.worlds.fields import Horizon
from mpag.worlds.table_spec import FeatureValues, TableSpec, Transitions, columns

Feature = Literal["reward", "step", "end"]


class GymnasiumSpec(Spec):
    kind: Literal["gymnasium"] = "gymnasium"
    id: Name
    horizon: Horizon
    kwargs: dict[str, Any] = Field(default_factory=dict)
    features: Annotated[tuple[Feature, ...], Field(min_length=1)] = ("reward",)
    """The expected reward; 1 for each step taken; the chance that the step ends the episode."""
    start: tuple[Whole, ...] = ()
    """Equally likely first states, in place of the environment's own."""


class _Step(NamedTuple):
    state: int
    action: int
    chance: float
    reached: int
    reward: float
    ends: bool


def gymnasium_table(spec: GymnasiumSpec) -> TableSpec:
    """Runs the environment's own code, so it is for a client, never for a server."""
    with located(spec.id):
        environment = _make(spec)
        steps = _steps(environment)
        n_states, start = len(environment.P), _start(spec, environment)
    passed = _passed_through(steps, list(start))
    ended_in = {step.reached for step in steps if step.ends}
    twins = {state: n_states + at for at, state in enumerate(sorted(ended_in & passed))}
    terminal = ended_in - passed
    steps = [step for step in steps if step.state not in terminal]
    moves = (
        (s.state, s.action, twins.get(s.reached, s.reached) if s.ends else s.reached, s.chance)
        for s in steps
    )
    names = [*map(str, range(n_states)), *(f"{state}-ended" for state in twins)]
    return TableSpec(
        horizon=spec.horizon,
        n_states=len(names),
        state_names=tuple(names) if twins else (),
        actions=tuple(map(str, range(len(environment.P[0])))),
        features=spec.features,
        start_states=tuple(start),
        start_probabilities=tuple(start.values()),
        terminal=(*sorted(terminal), *twins.values()),
        transitions=columns(Transitions, moves),
        feature_values=columns(FeatureValues, _feature_values(steps, spec.features)),
        map=_map(environment),
    )


def _make(spec: GymnasiumSpec) -> Any:
    try:
        import gymnasium
    except ImportError:
        raise InvalidInput("needs Gymnasium: pip install 'mpag[gymnasium]'") from None
    try:
        environment = gymnasium.make(spec.id, **spec.kwargs).unwrapped
    except Exception as error:  # An environment may raise anything at arguments it dislikes.
        raise InvalidInput(f"Gymnasium cannot make it: {type(error).__name__}: {error}") from None
    if not hasattr(environment, "P"):
        raise InvalidInput("it exposes no transition table P, so it is no finite MDP to mpag")
    if getattr(environment, "fickle_passenger", False):
        raise InvalidInput("the fickle passenger is not in the transition table; switch it off")
    return environment


def _steps(environment: Any) -> list[_Step]:
    try:
        table = environment.P
        limits.require_at_most("the number of states", len(table), limits.STATES)
        n_actions = len(table[0])
        return [
            _Step(state, action, float(chance), int(reached), float(reward), bool(ends))
            for state in range(len(table))
            for action in range(n_actions)
            for chance, reached, reward, ends in table[state][action]
            if chance
        ]
    except InvalidInput:
        raise
    except (LookupError, TypeError, ValueError):
        shape = "a list of (probability, next state, reward, terminated)"
        raise InvalidInput(f"P[state][action] is not always {shape}") from None


def _start(spec: GymnasiumSpec, environment: Any) -> dict[int, float]:
    if spec.start:
        return {state: count / len(spec.start) for state, count in Counter(spec.start).items()}
    if not hasattr(environment, "initial_state_distrib"):
        raise InvalidInput("it exposes no initial_state_distrib, so give `start`, a list of states")
    chances = enumerate(environment.initial_state_distrib)
    return {state: float(chance) for state, chance in chances if chance}


def _passed_through(steps: Sequence[_Step], starts: list[int]) -> set[int]:
    """The states in which an episode can stand without having ended."""
    onward: dict[int, list[int]] = {}
    for step in steps:
        if not step.ends:
            onward.setdefault(step.state, []).append(step.reached)
    passed, waiting = set(starts), list(starts)
    while waiting:
        found = set(onward.get(waiting.pop(), ())) - passed
        passed |= found
        waiting += found
    return passed


def _feature_values(
    steps: Sequence[_Step], features: Sequence[Feature]
) -> Iterator[tuple[int, int, int, float]]:
    for step in steps:
        values = {"reward": step.reward, "step": 1.0, "end": float(step.ends)}
        for at, feature in enumerate(features):
            if values[feature]:
                yield step.state, step.action, at, step.chance * values[feature]


def _map(environment: Any) -> str:
    """FrozenLake keeps its map as `desc`, and CliffWalking marks its cliff. Taxi's is no grid."""
    for attribute, symbol in (("desc", bytes.decode), ("_cliff", lambda edge: ".C"[edge])):
        cells: Any = getattr(environment, attribute, None)
        if getattr(cells, "ndim", 0) == 2 and cells.size == len(environment.P):
            return "\n".join("".join(map(symbol, row)) for row in cells.tolist())
    return ""
