"""What the descriptions of all kinds of world have in common."""

from typing import Annotated

from pydantic import AfterValidator, Field

from mpag import limits
from mpag.errors import InvalidInput
from mpag.records import Name, Whole

WALL = "#"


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
