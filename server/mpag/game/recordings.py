"""A recorded principal's answers, checked against the worlds that they were given in."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mpag.errors import InvalidInput, located
from mpag.mechanisms.setting import Setting
from mpag.mechanisms.turns import Submission, Turns
from mpag.scenarios.spec import PrincipalSpec, RecordedPath
from mpag.worlds.cache import cached
from mpag.worlds.question import Question, Reply
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import World


def recording_of(who: PrincipalSpec, worlds: Sequence[World], turns: Turns) -> Submission:
    """Each answer pays alike. Under several turns they are bare picks, one a turn."""
    if turns.count > 1:
        return _picks(who, worlds[0], turns)
    share, answers = 1 / (len(who.recorded_paths) + len(who.choices)), []
    for number, recorded in enumerate(who.recorded_paths, 1):
        with located(f"path {number}" if who.paths else "actions"):
            path = _path(recorded, world := worlds[recorded.world])
        start = None if world.start[path.states[0]] else path.states[0]
        answers.append(
            Reply(path.states, path.actions, Question(recorded.world, start, share=share))
        )
    choices = (
        Reply((0,), (one.chosen,), Question(share=share, options=one.options))
        for one in who.choices
    )
    return (*answers, *choices)


def is_plain(setting: Setting, recordings: Sequence[Submission]) -> bool:
    """Whether there is one world, and each recording is what a seat in it could have been asked."""
    worlds, whole = setting.worlds, Question(share=1.0)
    replies = (one for own in recordings for one in own if isinstance(one, Reply))
    as_asked = all(one.question == whole and not is_unfinished(one, worlds) for one in replies)
    return as_asked and worlds == (setting.robot_world,)


def is_unfinished(answer: Reply, worlds: Sequence[World]) -> bool:
    return not answer.question.menu_size and worlds[answer.question.world].needs_move(answer)


def _picks(who: PrincipalSpec, world: World, turns: Turns) -> Submission:
    with located("actions"):
        actions = tuple(map(world.action_index, who.actions))
        if who.paths or who.choices:
            raise InvalidInput("a mechanism of several turns reads one list of picks a principal")
        if not 0 < len(actions) <= turns.count:
            raise InvalidInput(f"{len(actions)} picks for {turns.count} turns")
        # A repeat pays nothing and ranks nothing more, like the blank end of a ballot.
        actions += actions[-1:] * (turns.count - len(actions))
        return tuple(world.trace([action], Trajectory((0,))) for action in actions)


def _path(recorded: RecordedPath, world: World) -> Trajectory:
    actions = tuple(map(world.action_index, recorded.actions))
    if recorded.states and not all(0 <= state < world.n_states for state in recorded.states):
        raise InvalidInput(f"its states must be between 0 and {world.n_states - 1}")
    if recorded.states:
        moves = actions or _moves(world, recorded.states)
        world.check(path := Trajectory(recorded.states, moves), recorded=True)
        return path
    if world.has_chance:
        raise InvalidInput("this world is stochastic, so a recorded path needs its `states` too")
    return world.trace(actions, Trajectory((int(world.starts[0]),)), recorded=True)


def _moves(world: World, states: Sequence[int]) -> tuple[int, ...]:
    known = cached(world, "moves of steps", dict[tuple[int, int], int])
    for number, step in enumerate(steps := list(pairwise(states)), 1):
        if step not in known:
            known[step] = _move(world, number, step)
    return tuple(map(known.__getitem__, steps))


def _move(world: World, number: int, step: tuple[int, int]) -> int:
    """The action that explains a step. Of several that are alike in every way, the first."""
    here, there = step
    ways = {action: world.successors(here, action) for action in range(world.n_actions)}
    fitting = [action for action, (reached, _) in ways.items() if there in reached.tolist()]
    if not fitting:
        raise InvalidInput(f"no move leads from place {number} to place {number + 1} of its states")
    if len(fitting) == 1:
        return fitting[0]
    features = world.features[np.array(fitting) % len(world.features), here]
    outcomes = {tuple(part.tobytes() for part in ways[action]) for action in fitting}
    if len(outcomes) > 1 or (features != features[0]).any():
        names = " or ".join(world.action_names[action] for action in fitting)
        raise InvalidInput(
            f"move {number} may have been {names}, so the path needs its `actions` too"
        )
    return fitting[0]
