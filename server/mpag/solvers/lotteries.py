"""Lotteries over options with low distortion: the stable one, and the best one."""

from collections.abc import Callable
from math import isqrt, log

import numpy as np

from mpag.errors import SolverError
from mpag.solvers.convergence import converged_to
from mpag.solvers.distortion import Adversary
from mpag.solvers.rankings import Electorates, Ints, Rankings
from mpag.solvers.rows import chunks, group_rows
from mpag.worlds.world import Floats

_STEPS_BETWEEN_CHECKS = 50
_MOST_STEPS = 5_000
_FEW_OPTIONS = 12
_NEAR = 1e-10
_MOST_LEVELS = 1_000
_LEVEL = 0.5
_CUTS_KEPT_PER_OPTION = 5
_SAME_CUT = 1e-12
_MOST_PASSES = 5_000
_SLACK = 1e-11
_EASINGS = (1e-12, 1e-11, 1e-10, 1e-9)
_NEGLIGIBLE = 1e-9


def committee_size(options: int) -> int:
    return isqrt(options)


def stable_draws(electorates: Electorates) -> Floats:
    """(B, M): chances q such that a committee of k = ⌊√M⌋ independent draws from q is stable.

    Stable: for no option does the expected share of voters who prefer it to the whole committee
    exceed 1/√M. An option drawn from q itself beats k others at most once in k + 1, so q is the
    equilibrium of a game against itself, which multiplicative weights approach. The committees
    are never listed, and a symmetric start makes the result neutral and anonymous.
    """
    rankings, shares = electorates.rankings, electorates.voters / electorates.voters.sum()
    count, blocs = electorates.index.shape
    parts = chunks(count, blocs * rankings.n_options)
    return np.concatenate([_stable(rankings, electorates.index[part], shares) for part in parts])


def _stable(rankings: Rankings, index: Ints, shares: Floats) -> Floats:
    options, size = rankings.n_options, committee_size(rankings.n_options)
    # Flat positions, so that each step is three plain gathers.
    rows = np.arange(index.size).reshape(*index.shape, 1) * (options + 1)
    worst_first = rankings.order[index][..., ::-1] + options * np.arange(len(index))[:, None, None]
    below, up_to = rows + options - rankings.stop[index], rows + options - rankings.start[index]
    from_bottom = np.zeros((*index.shape, options + 1))

    def wins(chances: Floats, tie: float) -> Floats:
        np.cumsum(chances.take(worst_first), axis=-1, out=from_bottom[..., 1:])
        beats_one = (1 - tie) * from_bottom.take(below) + tie * from_bottom.take(up_to)
        return np.asarray(shares @ beats_one**size)

    chances = np.full((len(index), options), 1 / options)
    total, found = np.zeros(chances.shape), np.full(chances.shape, np.nan)
    for step in range(1, _MOST_STEPS + 1):
        gains = wins(chances, tie=0.5)
        chances = chances * np.exp(gains / gains.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        total += step * chances
        if step % _STEPS_BETWEEN_CHECKS == 0:
            mean = total / total.sum(axis=1, keepdims=True)
            # Each row keeps its first stable mean, so that the rest of the batch cannot affect it.
            newly = np.isnan(found[:, 0]) & (wins(mean, tie=0).max(axis=1) <= options**-0.5)
            found[newly] = mean[newly]
            if not np.isnan(found).any():
                return found
    raise SolverError(f"no stable lottery was found in {_MOST_STEPS:,} steps")


def least_distortion_lottery(rankings: Rankings, voters: Floats) -> Floats:
    """(M,): the lottery of least worst-case distortion; of several, the nearest to uniform.

    A cut is each option's welfare, as a share of the best, under some utilities. A linear program
    finds the lottery whose least share over the cuts is largest, and its worst cases join them.
    """
    adversary, cuts = Adversary(rankings, voters), np.ones((1, rankings.n_options))
    cuts_at = _Separation(adversary, rankings)
    if rankings.n_options > _FEW_OPTIONS:
        cuts = _cuts_near_the_optimum(cuts_at, rankings.n_options)

    def against_all_cuts(solve: Callable[[Floats], Floats]) -> Floats:
        nonlocal cuts
        least = np.inf
        for _ in range(_MOST_PASSES):
            lottery = solve(cuts)
            share = (cuts @ lottery).min()
            new = cuts_at(lottery, share)
            if not (violated := new @ lottery < share - _SLACK).any():
                return lottery
            # Slack cuts only slow the program. Dropping them only after progress rules out cycles.
            if share < least - _SLACK:
                slack = cuts @ lottery - share
                kept = max(_CUTS_KEPT_PER_OPTION * len(lottery), (slack < _NEGLIGIBLE).sum())
                least, cuts = share, cuts[slack.argsort()[:kept]]
            cuts = np.vstack([cuts, new[violated]])
        raise SolverError(f"the optimal lottery was not found in {_MOST_PASSES:,} passes")

    best = 1 / adversary.worst_case(against_all_cuts(_max_min)).distortion
    # The tie-break makes the answer unique, and so independent of the order of options and voters.
    lottery = against_all_cuts(lambda cuts: _most_even(cuts, best))
    lottery[lottery < _NEGLIGIBLE] = 0
    return np.asarray(lottery / lottery.sum())


class _Separation:
    """Finds a cut for each option: its best attack on a lottery that should earn some share."""

    def __init__(self, adversary: Adversary, rankings: Rankings) -> None:
        self._adversary = adversary
        self._sizes = np.full(rankings.stop.T.shape, rankings.n_options, dtype=np.int16)
        even = adversary.welfare(self._sizes[0], np.arange(len(rankings.stop)))
        self._welfare = np.tile(even, (rankings.n_options, 1))

    def __call__(self, lottery: Floats, share: float) -> Floats:
        welfare_of = self._adversary.welfare
        _, sizes = self._adversary.attacks(lottery, 1 / share)
        # Few voters change from one pass to the next, so only they are counted again.
        for welfare, old, new in zip(self._welfare, self._sizes, sizes, strict=True):
            if 2 * len(changed := np.flatnonzero(old != new)) > len(new):
                welfare[:] = welfare_of(new, np.arange(len(new)))
            elif len(changed):
                welfare += welfare_of(new, changed) - welfare_of(old, changed)
        self._sizes = sizes
        return np.asarray(self._welfare / self._welfare.max(axis=1, keepdims=True))


def _cuts_near_the_optimum(cuts_at: _Separation, options: int) -> Floats:
    """By the level method of Lemaréchal, Nemirovskii and Nesterov.

    With many options the linear program's answers swing about for thousands of passes. This steps
    from the best lottery so far to the nearest that the cuts promise a higher share.
    """
    lottery = best = np.full(options, 1 / options)
    cuts, low, level, high = np.ones((1, options)), 0.0, 1 / options, 1.0
    proof = cuts
    for _ in range(_MOST_LEVELS):
        new = cuts_at(lottery, level)
        if (share := (new @ lottery).min()) > low:
            low, best = share, lottery
        cuts = np.vstack([cuts, new])
        # A cut that is found again and again would crowd out the others.
        order, begins = group_rows(cuts, _SAME_CUT)
        cuts = cuts[order[begins]]
        cuts = cuts[np.argsort(cuts @ lottery)[: _CUTS_KEPT_PER_OPTION * options]]
        while high - low > _NEAR:
            level = low + _LEVEL * (high - low)
            if (nearest := _nearest(best, cuts, np.full(len(cuts), level))) is not None:
                lottery = nearest
                break
            high, proof = level, cuts
        else:
            break
        converged_to(log(high - low, _SLACK))
    # The linear program would take many passes to find again the cuts that last ruled a level out.
    return cuts if proof is cuts else np.vstack([cuts, proof])


def _max_min(cuts: Floats) -> Floats:
    """The least total weight that earns 1 on every cut is, scaled, the max-min lottery."""
    from scipy.optimize import linprog

    solved = linprog(
        np.ones(cuts.shape[1]),
        -cuts,
        -np.ones(len(cuts)),
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10},
    )
    if solved.x is None or not solved.success:
        raise SolverError(f"the optimal lottery's linear program failed: {solved.message}")
    return np.asarray(solved.x.clip(0) / solved.x.clip(0).sum())


def _most_even(cuts: Floats, share: float) -> Floats:
    """The lottery nearest uniform that earns `share` on every cut."""
    uniform = np.full(cuts.shape[1], 1 / cuts.shape[1])
    # Where many cuts meet in one point, nnls now and then goes astray. Easing each cut by its own
    # tiny amount parts them.
    for easing in _EASINGS:
        shares = share - easing * np.linspace(0.5, 1, len(cuts))
        if (lottery := _nearest(uniform, cuts, shares)) is not None:
            return lottery
    raise SolverError("the optimal lottery's tie-break did not converge")


def _nearest(start: Floats, cuts: Floats, shares: Floats) -> Floats | None:
    """The lottery nearest `start` that earns these shares on the cuts, if one is found.

    The step solves a least-distance problem, by Lawson and Hanson's reduction.
    """
    from scipy.optimize import nnls

    options = len(start)
    rows = np.vstack([cuts, np.eye(options)])
    # Centred rows keep the step within the simplex's plane, with no equality to make it degenerate.
    normals, target = rows - rows.mean(axis=1, keepdims=True), np.eye(options + 1)[-1]
    floors = np.append(shares, np.zeros(options)) - rows @ start
    if (scale := floors.max()) <= 0:
        return start
    # Scaled so that the least step is of order 1, however near the start already is.
    system = np.vstack([normals.T, floors / scale])
    residual = system @ nnls(system, target, maxiter=30 * len(floors))[0] - target
    if residual[-1] >= 0:
        return None
    step = -scale * residual[:-1] / residual[-1]
    is_met = normals @ step >= floors - min(_NEGLIGIBLE, scale / 10)
    return (start + step).clip(0) if is_met.all() else None
