"""Runs the benchmarks named, or all, and prints Markdown tables: `python -m tests.benchmarks`."""

import importlib
import os
import sys
from pathlib import Path

COLUMNS = ("Case", "mpag", "Peer", "Ratio", "Target", "Note")
"""Of a `Row`. A part that has `COLUMNS` of its own yields their cells."""


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def line(cells):
    shown = (duration(cell) if isinstance(cell, float) else cell for cell in cells)
    return f"| {' | '.join(shown)} |"


def cells_of(row):
    peer = ratio = target = ""
    if row.peer_seconds is not None:
        times = row.peer_seconds / row.seconds
        peer = f"{row.peer}: {duration(row.peer_seconds)}"
        ratio = f"{times:,.0f}×" if times >= 10 else f"{times:.2f}×"
        if row.target:
            target = f"{row.target:,.4g}× {'met' if times >= row.target else 'MISSED'}"
    if row.limit:
        target = f"{duration(row.limit)} {'met' if row.seconds <= row.limit else 'MISSED'}"
    return row.case, duration(row.seconds), peer, ratio, target, row.note


def main(names):
    # One thread on both sides, so that CPU time compares like with like.
    os.environ["OMP_NUM_THREADS"] = "1"
    known = sorted(path.stem[len("bench_") :] for path in Path(__file__).parent.glob("bench_*.py"))
    for name in names or known:
        if name not in known:
            sys.exit(f"unknown benchmark {name!r}; valid: {', '.join(known)}")
        part = importlib.import_module(f"tests.benchmarks.bench_{name}")
        columns = getattr(part, "COLUMNS", COLUMNS)
        print(f"\n## {name}\n\n{line(columns)}\n{'|---' * len(columns)}|")
        for row in part.run():
            print(line(cells_of(row) if columns is COLUMNS else row), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
