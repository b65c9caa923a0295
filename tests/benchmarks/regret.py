"""The tables of docs/regret.md.

    python -m tests.benchmarks.regret [robustness] [people] [answers] [variants] [settings]

The seed is one on which no mechanism was developed. Every table has the same first games, so a
share is paired. Its interval is 95%, from a bootstrap over maps.
"""

import sys
from functools import cache

import numpy as np
import pandas

import mpag
from tests.support.paths import ROOT

SEED = 2028
OURS = "menu-median"
ASKING = {"name": "bayesian", "questions": 4}
ONE_DEMONSTRATION = [
    *("maxent", "utilitarian", "bayesian", "bayesian-median"),
    *("pessimistic-median", "maximal-lottery"),
]
FAIR = ["egalitarian", "quantile-fair"]
WORST = {"name": "worst-equilibrium", "starts": 6}
FULL, FEW, FEWEST = 2_000, 400, 80
PEOPLE = ROOT.parent / "shared/data/colored-tiles.toml"
SETTINGS = {
    "Noisy players": {"populations": ["noisy"]},
    "Two principals": {"principals": [2]},
    "Slip 0.1": {"worlds": {"family": "slippery"}},
    "The robot in a fresh map": {"worlds": {"robot_world": "fresh"}},
    "Eight principals": {"principals": [8]},
    "Unit-sum weights": {"preferences": {"model": "unit-sum"}},
    "Opposed factions": {"preferences": {"model": "factions"}},
    "6×6, 5 features": {"worlds": {"size": [6, 6], "features": 5}},
    "Random tables": {"worlds": {"family": "table"}},
    "Votes on 4 options": {"worlds": {"family": "choice"}},
    "Two principals, all strategic": {"principals": [2], "populations": ["all-strategic"]},
}


def played(games, mechanisms, populations=("honest",), betas=(0,), **keys):
    """A row per game and cell."""
    result = mpag.tournament(
        seed=SEED,
        games=games,
        mechanisms=mechanisms,
        populations=populations,
        betas=betas,
        audit=False,
        progress=False,
        **keys,
    )
    frame = result.games_frame()
    assert frame.fault.isna().all(), frame.failure.dropna().iloc[0]
    return frame


@cache
def papers(population, beta):
    return played(FULL, ["maxent"], [population], [beta])


def share(ours, theirs):
    paired = ours.merge(theirs, on=["game", "map"]).groupby("map")[["regret_x", "regret_y"]].sum()
    sums = paired.to_numpy()
    drawn = sums[np.random.default_rng(0).integers(len(sums), size=(2000, len(sums)))].sum(axis=1)
    low, high = np.quantile(drawn[:, 0] / drawn[:, 1], [0.025, 0.975])
    return f"{np.divide(*sums.sum(axis=0)):.2f} [{low:.2f}, {high:.2f}]"


def regret(cell):
    """With half the width of its interval, and what a tournament's report would say beside it."""
    by_map = cell.groupby("map").regret.mean()
    said = [f"{cell.regret.mean():.3f} ± {2.02 * by_map.sem():.3f}"]
    if cell.settled.notna().any():
        said.append(f"{cell.settled.mean():.0%} settled")
    if cell.epsilon.notna().any():
        said.append(f"ε {cell.epsilon.mean():.3f}")
    return ", ".join(said)


def of_the_papers(cell):
    return share(cell, papers(cell.population.iloc[0], cell.beta.iloc[0]))


def table(title, frames, figure):
    frame = pandas.concat(frames)
    columns = list(frame.groupby(["population", "beta"], sort=False).groups)
    print(
        f"\n{title}\n| Mechanism | {' | '.join(f'{who}, β = {beta:g}' for who, beta in columns)} |"
    )
    for name, own in frame.groupby("mechanism", sort=False):
        cells = dict(list(own.groupby(["population", "beta"])))
        shown = (figure(cells[key]) if key in cells else "" for key in columns)
        print(f"| `{name}` | {' | '.join(shown)} |", flush=True)


def robustness():
    usual, rest = ["honest", "bayes-nash", "all-strategic"], ["coalition", "several-seats", WORST]
    frames = [
        played(FULL, [*ONE_DEMONSTRATION, OURS], usual),
        played(FULL, ["maxent", OURS], ["all-strategic"], [1]),
    ]
    table("Shares of maxent's regret", frames, of_the_papers)
    frames += [played(FEW, [*ONE_DEMONSTRATION, OURS], rest), played(FULL, FAIR)]
    table("Regret", frames, regret)
    table("Regret", [played(FEWEST, FAIR, ["all-strategic"])], regret)


def people():
    if not PEOPLE.exists():
        print("\nThe recorded people's data is not beside the checkout.")
        return
    mechanisms = [*ONE_DEMONSTRATION, *FAIR, OURS]
    table("Regret", [played(FEW, mechanisms, ["recorded"], worlds=[str(PEOPLE)])], regret)


def answers():
    keys = {"feedback": {"comparisons": 4}}
    frames = [
        played(FEW, ONE_DEMONSTRATION, ["honest", "one-strategic"], **keys),
        played(FEW, FAIR, **keys),
        played(FEW, [OURS], ["honest", "one-strategic"]),
    ]
    table("With five answers: shares of maxent's regret on one", frames, of_the_papers)


def variants():
    softness = [{"name": OURS, "softness": own} for own in (0.15, 100)]
    adaptive = [ASKING, ASKING | {"name": "bayesian-median"}]
    frames = [played(FEW, [OURS, *softness, *adaptive], ["honest", "all-strategic"], [0, 1])]
    table("Shares of maxent's regret", frames, of_the_papers)


def settings():
    rivals = ["utilitarian", "bayesian-median", OURS]
    print(f"\n| Setting | Regret of maxent | Shares of it: {' | '.join(rivals)} |")
    for name, keys in SETTINGS.items():
        cells = dict(list(played(FEW, ["maxent", *rivals], **keys).groupby("mechanism")))
        shares = " | ".join(share(cells[own], cells["maxent"]) for own in rivals)
        print(f"| {name} | {regret(cells['maxent'])} | {shares} |", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (robustness, people, answers, variants, settings)}
    for name in sys.argv[1:] or parts:
        parts[name]()
