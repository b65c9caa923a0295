"""The negative log-likelihood of evidence, less its linear part, as Newton's method needs it."""

import numpy as np

from mpag.solvers.evidence import Evidence, Menus, Walks
from mpag.solvers.family import family_for
from mpag.solvers.rows import chunks
from mpag.solvers.soft_values import WithHessians, WithoutHessians, entries_per_row, sum_of
from mpag.solvers.stages import staged
from mpag.solvers.terms import Chosen, Counted, Term, Walked


def likelihood_of(evidence: Evidence, *, hessians: bool = False) -> WithHessians | WithoutHessians:
    """With Hessians if they pay, or are asked for."""
    return sum_of(
        [_prepared(term) for term in evidence.terms if term.amounts.nnz],
        len(evidence),
        np.max([term.sizes for term in evidence.terms], axis=0),
        [term.world for term in evidence.terms if isinstance(term, Walks)],
        hessians=hessians,
    )


def batches(evidence: Evidence) -> list[slice]:
    """Its rows, as many at a time as are best fitted together."""
    if len(evidence) == 1:
        return [slice(0, 1)]
    features, total = evidence.counts.shape[1], 0
    for term in evidence.terms:
        if isinstance(term, Menus):
            total += term.amounts.nnz * features * (features + len(term.options))
        else:
            total += len(term.rows) * entries_per_row(term.world)
    return chunks(len(evidence), features**2 + total // (len(evidence) * len(evidence.terms)))


def _prepared(term: Walks | Menus) -> Term:
    amounts = term.amounts
    if isinstance(term, Menus):
        options = term.options.take(amounts.indices, axis=2)
        owners = np.arange(amounts.shape[0]).repeat(np.diff(amounts.indptr))
        return Chosen(owners, amounts.data, options)
    world, rows = term.world, term.rows
    if term.steps == 1 and (family := family_for(world, len(rows))):
        return Counted(rows, amounts.sum(axis=1)[rows], family)
    cut, (steps, states) = staged(world), np.divmod(amounts.indices, world.n_states)
    places = np.zeros(world.n_states, dtype=np.intp)
    places[cut.states] = np.arange(len(cut.states))
    owners = np.arange(len(rows)).repeat(np.diff(amounts.indptr)[rows])
    residuals = np.zeros((term.steps, len(cut.states), len(rows)))
    np.add.at(residuals, (steps, places[states], owners), amounts.data)
    return Walked(rows, residuals, cut)
