"""Numbers and lists as people read them."""

from collections.abc import Iterable, Sequence
from math import floor, isfinite, log10

ABSENT = "–"


def number(value: float | None, digits: int = 4) -> str:
    """About `digits` significant digits, without trailing zeros. None is shown as a dash."""
    if value is None:
        return ABSENT
    if value == 0:
        return "0"
    if not isfinite(value):
        return str(value).replace("inf", "∞")
    if not 1e-4 <= abs(value) < 1e9:
        return f"{value:.{digits}g}"
    text = f"{value:,.{max(0, digits - 1 - floor(log10(abs(value))))}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def denoised(values: Iterable[float]) -> list[float]:
    """Zeroes what is only rounding error beside the largest value, which would show as 3e-17."""
    values = list(values)
    noise = 1e-9 * max(map(abs, values), default=0)
    return [value if abs(value) > noise else 0.0 for value in values]


def interval(mean: float, low: float, high: float, digits: int = 3) -> str:
    return f"{number(mean, digits)} [{number(low, digits)}, {number(high, digits)}]"


def percent(share: float | None) -> str:
    return ABSENT if share is None else f"{number(round(100 * share, 1), 3)}%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str], most: int, separator: str = ", ") -> str:
    more = len(names) - most
    return separator.join(names[:most]) + (f" and {more:,} more" if more > 0 else "")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def shown_of(title: str, shown: int, count: int, things: str = "") -> str:
    """In the title, since a plot has no notes."""
    part = f"{shown:,} of {count:,} {things}".strip()
    return f"{title} ({part})" if shown < count else title


def first_of(shown: int, count: int) -> str:
    return f"The first {shown:,} of {count:,}; the JSON report has all." * (shown < count)


def provenance(session_id: str | None, seed: int, version: str) -> str:
    return f"session {session_id} · " * bool(session_id) + f"seed {seed} · mpag {version}"


def is_numeric(cell: object) -> bool:
    return cell is None or (isinstance(cell, int | float) and not isinstance(cell, bool))


def cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, int):
        return f"{cell:,}"
    return number(cell) if cell is None or isinstance(cell, float) else str(cell)
