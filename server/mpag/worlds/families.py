"""Random worlds, for tournaments and for checks."""

from mpag.seeds import Seed
from mpag.worlds.spec import GridSpec

_PLAIN = "."
_DRAWN = "abcdef"


def terrain(
    seed: Seed,
    size: tuple[int, int] = (4, 5),
    features: int = 3,
    horizon: int = 7,
    slip: float = 0.0,
) -> GridSpec:
    """A map whose cells are each one of seven kinds, with the start in the middle.

    One kind has zero features. The features of the other six are drawn from 0, 1 and 2.
    """
    generator = seed.generator()
    values = generator.integers(0, 3, (len(_DRAWN), features)).tolist()
    cells = generator.choice(list(_PLAIN + _DRAWN), size)
    return GridSpec(
        map="\n".join(map("".join, cells)),
        terrain={_PLAIN: (0,) * features, **dict(zip(_DRAWN, values, strict=True))},
        features=tuple(f"f{number + 1}" for number in range(features)),
        start=(size[0] // 2, size[1] // 2),
        horizon=horizon,
        slip=slip,
    )
