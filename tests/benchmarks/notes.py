"""Notes for the solvers' benchmarks: peak memory, and how a ratio varies between problems."""

import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT


def spread(ratios):
    return f"{len(ratios)} problems, from {min(ratios):,.1f}× to {max(ratios):,.1f}×"


def peak_note(job, limit):
    """Runs a function in a fresh process, and says how its peak memory compares with `limit` MB."""
    code = (
        f"from {job.__module__} import {job.__name__} as job; job();"
        f"from {__name__} import own_peak; print(own_peak())"
    )
    peak = float(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
    return f"peak {peak:.0f} MB: {limit} MB {'met' if peak < limit else 'MISSED'}"


def own_peak():
    """In MB, on Linux. `getrusage` would count the parent's memory too."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
