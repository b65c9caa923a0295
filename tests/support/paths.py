import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXPECTED = json.loads((ROOT / "tests/reference/expected.json").read_text())


def public_data(name):
    """A file of real people's data, which may not be redistributed. Skips where it is absent."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the public data file {name} is not beside the checkout")
    return path
