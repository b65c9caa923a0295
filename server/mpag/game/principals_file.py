"""Reads a table of principals."""

import csv
import io
from pathlib import Path
from typing import Any

from mpag.files import read_text
from mpag.worlds.spec import WorldSpec


def read_principals(path: Path, world: WorldSpec) -> list[dict[str, Any]]:
    return [
        {
            "name": row.get("name") or f"p{number}",
            "player": row.get("player") or ("recorded" if row.get("actions") else "honest"),
            "weights": [row[feature] for feature in world.feature_names],
            "actions": row.get("actions", "").split(),
        }
        for number, row in enumerate(csv.DictReader(io.StringIO(read_text(path))), 1)
    ]
