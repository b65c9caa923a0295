"""Runs the benchmarks named, or all, and prints Markdown tables: `python -m tests.benchmarks`."""

import importlib
import os
import sys
from pathlib import Path


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def line(row):
    peer = ratio = target = ""
    if row.peer_seconds is not None:
        times = row.peer_seconds / row.seconds
        peer = f"{row.peer}: {duration(row.peer_seconds)}"
        ratio = f"{times:,.0f}×" if times >= 10 else f"{times:.2f}×"
        if row.target:
            target = f"{row.target:,.4g}× {'met' if times >= row.target else 'MISSED'}"
    if row.limit:
        target = f"{duration(row.limit)} {'met' if row.seconds <= row.limit else 'MISSED'}"
    return f"| {row.case} | {duration(row.seconds)} | {peer} | {ratio} | {target} | {row.note} |"


def main(names):
    # One thread on both sides, so that CPU time compares like with like.
    os.environ["OMP_NUM_THREADS"] = "1"
    known = sorted(path.stem[len("bench_") :] for path in Path(__file__).parent.glob("bench_*.py"))
    for name in names or known:
        if name not in known:
            sys.exit(f"unknown benchmark {name!r}; valid: {', '.join(known)}")
        print(f"\n## {name}\n\n| Case | mpag | Peer | Ratio | Target | Note |\n" + "|---" * 6 + "|")
        for row in importlib.import_module(f"tests.benchmarks.bench_{name}").run():
            print(line(row), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
