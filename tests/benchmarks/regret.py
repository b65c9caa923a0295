"""The regret of `bayesian-median` beside its rivals', in and outside the league.

    python -m tests.benchmarks.regret

The seed is one on which no mechanism was developed. Intervals are 95%, from a paired bootstrap.
"""

import io
import json
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import tomli_w

from tests.support.servers import Server

SEED = 2027
BEST = "bayesian-median"
TUNED = [{"name": "maxent", "l2": l2} for l2 in (0.01, 1.0, 3.0, 10.0, 100.0)]
LEAGUE = {
    "seed": SEED,
    "games": 400,
    "audit": False,
    "betas": [0],
    "populations": ["honest", "all-strategic"],
    "mechanisms": ["maxent", "utilitarian", "bayesian", BEST],
    "worlds": {"family": "terrain"},
}
SETTINGS = {
    "league": {"games": 2000, "betas": [0, 1], "mechanisms": LEAGUE["mechanisms"] + TUNED},
    "2 principals": {"principals": [2]},
    "8 principals": {"principals": [8]},
    "unit-sum weights": {"preferences": {"model": "unit-sum"}},
    "opposed factions": {"preferences": {"model": "factions"}},
    "noisy players": {"populations": ["noisy"]},
    "6×6, 5 features": {"worlds": {"family": "terrain", "size": [6, 6], "features": 5}},
    "slippery": {"worlds": {"family": "slippery"}, "populations": ["honest"]},
    "random tables": {"worlds": {"family": "table"}, "populations": ["honest"]},
    "votes on 4 options": {"worlds": {"family": "choice"}},
}


def regrets(server, document):
    """By condition and mechanism, in the order of the games."""
    (file := Path(server.home.path, "league.toml")).write_text(tomli_w.dumps(document))
    played = server.mpag_json("tournament", "run", file)["id"]
    found = defaultdict(lambda: defaultdict(list))
    export = server.mpag("tournament", "export", played, "--format", "jsonl").stdout
    for row in map(json.loads, io.StringIO(export)):
        assert not row["fault"], row
        found[row["population"], row["beta"]][row["mechanism"]].append(row["regret"])
    return found


def ratio(ours, theirs):
    ours, theirs = np.array(ours), np.array(theirs)
    draws = np.random.default_rng(0).integers(len(ours), size=(2000, len(ours)))
    low, high = np.quantile(ours[draws].sum(axis=1) / theirs[draws].sum(axis=1), [0.025, 0.975])
    return f"{ours.sum() / theirs.sum():.2f} [{low:.2f}, {high:.2f}]"


def main():
    rivals = LEAGUE["mechanisms"]
    print(f"| Setting | Play | {' | '.join(rivals)} | Ratio to maxent | To its best l2 |")
    print("|---" * (len(rivals) + 4) + "|")
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        for setting, changes in SETTINGS.items():
            for (population, beta), by_name in regrets(server, LEAGUE | changes).items():
                if beta and population == "honest":
                    continue
                play = (
                    population if population != "all-strategic" else f"{population}, β = {beta:g}"
                )
                means = " | ".join(f"{np.mean(by_name[name]):.3f}" for name in rivals)
                tuned = [name for name in by_name if name.startswith("maxent")]
                best = min(tuned, key=lambda name: sum(by_name[name]))
                at_best = f"{ratio(by_name[BEST], by_name[best])}, {best}" if tuned[1:] else ""
                usual = ratio(by_name[BEST], by_name["maxent"])
                print(f"| {setting} | {play} | {means} | {usual} | {at_best} |", flush=True)


if __name__ == "__main__":
    main()
