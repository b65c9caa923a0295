"""Files for `bench_interfaces`. Each function gives one that writes a file, from a seed."""

import numpy as np
import tomli_w

from mpag.worlds.families import terrain
from tests.support.recorded import simulated_choices, write_choices, write_walks


def game(seats, size, horizon, maps=1, slip=0.0, features=3, **keys):
    """With several maps, the robot acts in yet another, and seats also make four comparisons."""

    def write(folder, seed):
        world, *others, moved = (
            _map(seed.at(number), size, horizon=horizon, slip=slip, features=features)
            for number in range(maps + 1)
        )
        weights = enumerate(_rewards(seed, seats, features))
        principals = [{"name": f"p{seat}", "weights": own} for seat, own in weights]
        document = keys | {"world": world, "principals": principals}
        if others:
            document["other_worlds"] = {f"map{at}": own for at, own in enumerate(others)}
            document |= {"robot_world": moved, "feedback": {"comparisons": 4}}
        return _toml(folder, document)

    return write


def choices(count):
    return lambda folder, seed: write_choices(
        folder, *simulated_choices(count, seed=seed.value), people=count // 20
    )


def walks(paths):
    return lambda folder, _: write_walks(folder, paths // 20, paths, people=paths // 20)


def league(games, mechanisms, populations):
    document = {"games": games, "mechanisms": mechanisms, "populations": populations}
    return lambda folder, _: _toml(folder, document)


def ballots(voters, options):
    def write(folder, seed):
        rows = seed.generator().random((voters, options))
        header = ",".join(f"option{at}" for at in range(options))
        np.savetxt(file := folder / "ballots.csv", rows, delimiter=",", header=header, comments="")
        return file

    return write


def study(mechanisms):
    """Groups of three play three rounds in a 4×5 map."""

    def write(folder, seed):
        scenario = {"name": "map", "world": _map(seed, (4, 5)), "rewards": _rewards(seed, 6, 3)}
        words = {"consent": "Do you agree?", "instructions": "Walk."}
        design = {"group_size": 3, "rounds": 3, "mechanisms": mechanisms, "scenarios": [scenario]}
        return _toml(folder, words | design | {"seed": seed.value})

    return write


def _map(seed, size, **keys):
    return terrain(seed, size, **keys).model_dump(exclude_none=True)


def _rewards(seed, count, features):
    return seed.at("rewards").generator().normal(size=(count, features)).round(2).tolist()


def _toml(folder, document):
    (file := folder / "input.toml").write_text(tomli_w.dumps(document))
    return file
