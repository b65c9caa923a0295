"""A question is a world to demonstrate in, and every answer is a demonstration in it."""

from dataclasses import dataclass
from functools import cache, cached_property

from mpag.worlds.trajectory import Trajectory


@dataclass(frozen=True)
class Question:
    """One of the scenario's worlds, a start in it, or a menu of its paths to choose from."""

    world: int = 0
    """Its place among the worlds: 0 is `[world]`, and the `[other_worlds]` follow in order."""
    start: int | None = None
    """The state to begin in, in place of the world's own starts."""
    paths: tuple[Trajectory, ...] = ()
    """Whole paths of that world. The answer picks one, as in a choice among their counts."""
    share: float | None = None
    """The share of the answer's return that pays. Left out, it is 1/n for a seat's n questions."""
    options: tuple[tuple[float, ...], ...] = ()
    """The features of each option of a recorded choice. No mechanism can ask for one."""

    @property
    def menu_size(self) -> int:
        """0 unless the answer is a pick from `paths` or `options`."""
        return len(self.paths or self.options)

    @cached_property
    def _hash(self) -> int:
        start = -1 if self.start is None else self.start
        return hash((self.world, start, self.paths, self.share or 0, self.options))

    def __hash__(self) -> int:
        return self._hash


FIRST_WORLD = Question()


@dataclass(frozen=True, slots=True)
class Reply(Trajectory):
    """A demonstration together with the question that it answers.

    A bare trajectory answers the one question of a plain game: to demonstrate in the first world.
    """

    question: Question = FIRST_WORLD

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Long recordings travel to workers, and a dataclass's own pickling is far slower."""
        return Reply, (self.states, self.actions, self.question)


def reply(question: Question, path: Trajectory) -> Trajectory:
    return path if question == FIRST_WORLD else Reply(path.states, path.actions, question)


def question_of(answer: Trajectory) -> Question:
    return answer.question if isinstance(answer, Reply) else FIRST_WORLD


def path_of(answer: Trajectory) -> Trajectory:
    """Without its question, to be read in that question's world."""
    return Trajectory(answer.states, answer.actions) if isinstance(answer, Reply) else answer


@cache
def option_names(count: int) -> tuple[str, ...]:
    """Of a menu: A, B and so on, or numbers if there are too many."""
    return tuple(chr(ord("A") + n) if count <= 26 else str(n + 1) for n in range(count))
