"""Exports as CSV or JSON Lines, a batch of rows at a time."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from mpag.figures.tables import write_csv

CHARACTERS_PER_PIECE = 2**19


def table_text(
    columns: Sequence[str], rows: Iterable[Mapping[str, Any]], as_jsonl: bool, header: bool = False
) -> str:
    """One batch of an export. Only CSV has a header."""
    if as_jsonl:
        return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    text = io.StringIO(newline="")
    write_csv(text, columns, rows)
    return text.getvalue() if header else text.getvalue().partition("\r\n")[2]


def pieces(text: str) -> Iterator[str]:
    """Small enough for any client's limit on the size of a message."""
    for start in range(0, len(text), CHARACTERS_PER_PIECE):
        yield text[start : start + CHARACTERS_PER_PIECE]
