"""All the claims, in the paper's order."""

from collections.abc import Callable, Iterable, Sequence

from mpag.analysis.paper import (
    equation_5,
    figure_1,
    proposition_1,
    proposition_4,
    proposition_5,
    propositions_2_3,
    repeat_attack,
    tay,
    theorem_1,
)
from mpag.analysis.paper.evidence import Paper, Section
from mpag.seeds import Seed
from mpag.version import __version__

Experiment = Callable[[Seed], Section]

EXPERIMENTS: Sequence[Experiment] = (
    theorem_1.section,
    proposition_1.section,
    equation_5.section,
    figure_1.section,
    tay.section,
    propositions_2_3.section,
    proposition_4.section,
    proposition_5.section,
    repeat_attack.section,
)


def recompute(seed: int = 0, experiments: Iterable[Experiment] = EXPERIMENTS) -> Paper:
    sections = tuple(experiment(Seed(seed)) for experiment in experiments)
    return Paper(version=__version__, seed=seed, sections=sections)
