"""Files of simulated people, as large as real data."""

import numpy as np
import tomli_w

import mpag
from mpag.seeds import Seed
from mpag.solvers.planning import soft_policy

FEATURES = ["price", "time", "change", "comfort"]
UNITS = np.array([1000, 30, 1, 1])
TASTE = np.array([-1.5, -0.9, -0.3, -0.9]) / UNITS


def simulated_choices(count, options=2, seed=0, weights=TASTE):
    """Menus (count, options, K) in very different units, and logit picks from them."""
    random = np.random.default_rng(seed)
    menus = (random.uniform(0, 3, size=(count, options, len(UNITS))) * UNITS).round(2)
    return menus, (menus @ weights + random.gumbel(size=(count, options))).argmax(axis=1)


def write_choices(folder, menus, picks, people, **keys):
    rows = (
        f"p{number % people},{number},{int(place == pick)},{','.join(map(str, option))}\n"
        for number, (menu, pick) in enumerate(zip(menus.tolist(), picks, strict=True))
        for place, option in enumerate(menu)
    )
    header = f"person,question,chosen,{','.join(FEATURES)}\n"
    (folder / "choices.csv").write_text(header + "".join(rows))
    options = dict(zip("ab", menus[0].tolist(), strict=False))
    world = {"kind": "choice", "features": FEATURES, "options": options}
    return _write(folder, {"world": world, "choices": {"file": "choices.csv"}, **keys})


def write_walks(folder, worlds, paths, people, side=8, slip=0.0, rationality=1.0, **keys):
    """Noisy walks, with their true weights. Some begin elsewhere, and some stop early."""
    random = np.random.default_rng(0)
    tables = {f"map{number}": _grid(random, side, slip) for number in range(worlds)}
    names, first = ["world", *list(tables)[1:]], tables.pop("map0")
    document = {"world": first, "other_worlds": tables, **keys}
    built = mpag.load(document | {"principals": [{"name": "x", "actions": [], "states": "0,0"}]})
    tastes, rows = random.normal(size=(people, 3)).round(2), ["name;world;a;b;c;actions;states"]
    for number in range(paths):
        who, place = number % people, random.integers(worlds)
        world = built.setting.worlds[place]
        start = mpag.Trajectory((int(random.integers(side**2)),)) if number % 7 == 3 else None
        path = world.follow(soft_policy(world, rationality * tastes[who]), Seed(number), start)
        moves = side if number % 5 == 2 else len(path.actions)
        actions = " ".join(world.action_names[action] for action in path.actions[:moves])
        cells = " ".join("{},{}".format(*divmod(at, side)) for at in path.states[: moves + 1])
        weights = ";".join(map(str, tastes[who]))
        rows.append(f"p{who};{names[place]};{weights};{actions if slip else ''};{cells}")
    (folder / "walks.csv").write_text("\n".join(rows))
    return _write(folder, document | {"principals_file": "walks.csv"})


def _grid(random, side, slip):
    return {
        "kind": "grid",
        "map": "\n".join(map("".join, random.choice(list(".abc"), size=(side, side)))),
        "terrain": {".": [0, 0, 0], "a": [1, 0, 0], "b": [0, 1, 0], "c": [0, 0, 1]},
        "features": ["a", "b", "c"],
        "start": [side // 2, side // 2],
        "horizon": 2 * side,
        "slip": slip,
    }


def _write(folder, document):
    (file := folder / "recorded.toml").write_text(tomli_w.dumps(document))
    return file
