"""What the descriptions of all kinds of world have in common."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from mpag import limits
from mpag.errors import InvalidInput, unknown
from mpag.records import Name, Whole

_NAMES_LISTED = 30


class Names:
    """Finds actions or states by name. Letter case is ignored where that leaves one of them."""

    def __init__(self, what: str, names: Sequence[str]) -> None:
        self.what, self.names = what, tuple(names)
        self._exact = {name: at for at, name in enumerate(names)}
        self._folded: dict[str, int | None] = {}
        for name, at in self._exact.items():
            self._folded[name.casefold()] = None if name.casefold() in self._folded else at

    def __contains__(self, name: str) -> bool:
        return self._find(name) is not None

    def index(self, name: object) -> int:
        """A whole number stands for the name that is written like it."""
        found = self._find(str(name)) if type(name) in (str, int) else None
        if found is None:
            rest = len(self.names) - _NAMES_LISTED
            listed = [*self.names[:_NAMES_LISTED], *[f"and {rest:,} more"] * (rest > 0)]
            raise unknown(self.what, name, listed)
        return found

    def _find(self, name: str) -> int | None:
        return self._exact[name] if name in self._exact else self._folded.get(name.casefold())


def require_size(states: int, actions: int, features: int, horizon: int) -> None:
    limits.require_at_most("the number of states", states, limits.STATES)
    limits.require_at_most("states × features", states * features, limits.FEATURE_ENTRIES)
    limits.require_at_most(
        "horizon × states × actions", horizon * states * actions, limits.POLICY_ENTRIES
    )


def _rectangular(text: str) -> str:
    rows = [row.strip() for row in text.splitlines() if row.strip()]
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InvalidInput(
                f"ragged map: row {number} has {len(row)} cells, but row 0 has {len(rows[0])}"
            )
        if not row.isprintable():
            raise InvalidInput(f"row {number} contains a tab or another invisible character")
    return "\n".join(rows)


Map = Annotated[str, AfterValidator(_rectangular)]
Horizon = Annotated[Whole, Field(ge=1, le=limits.HORIZON)]
FeatureNames = Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.FEATURES)]
