import json
from pathlib import Path

import pytest

from tests.support.skips import skip_without_outside

ROOT = Path(__file__).parents[2]
EXPECTED = json.loads((ROOT / "tests/reference/expected.json").read_text())


def public_data(name):
    """A file of real people's data, which may not be redistributed. Skips where it is absent."""
    if not (folder := ROOT.parent / "shared" / "data").exists():
        skip_without_outside(f"the public data file {name}, in ../shared/data")
    if not (path := folder / name).exists():
        pytest.skip(f"{folder} has no {name}")
    return path
