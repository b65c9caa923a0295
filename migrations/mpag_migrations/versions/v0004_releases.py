"""Notes which release wrote each event, and pins the `fit` and `l2` of 0.1.0 in work that goes on.

An open session gets them as parameters. A study gets them beside its design, because one mechanism
meets several worlds there, and its treatments are named after the mechanisms as they were written.
"""

import json
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

FITTING = ("maxent", "utilitarian", "median", "geometric-median", "egalitarian", "nash")

sessions = sa.table("sessions", *map(sa.column, ("id", "status", "mechanism", "scenario")))
studies = sa.table("studies", *map(sa.column, ("id", "design", "pinned")))


def upgrade() -> None:
    op.add_column("events", sa.Column("version", sa.Text, nullable=False, server_default="0.1.0"))
    op.add_column("studies", sa.Column("pinned", sa.Text, nullable=False, server_default="{}"))
    connection = op.get_bind()
    for session_id in connection.scalars(sa.select(sessions.c.id).filter_by(status="open")).all():
        _pin_session(connection, session_id)
    # All of them, since a closed study can be opened again.
    for study_id in connection.scalars(sa.select(studies.c.id)).all():
        _pin_study(connection, study_id)


def _pin_session(connection: sa.Connection, session_id: str) -> None:
    text = connection.scalars(sa.select(sessions.c.scenario).filter_by(id=session_id)).one()
    scenario = json.loads(text)
    name, parameters = scenario["mechanism"]["name"], scenario["mechanism"]["parameters"]
    if name not in FITTING:
        return
    for key, value in old_defaults(scenario["world"]).items():
        if parameters.get(key) is None:
            parameters[key] = value
    settings = ", ".join(f"{key}={value}" for key, value in sorted(parameters.items()))
    pinned = {"scenario": json.dumps(scenario), "mechanism": f"{name}({settings})"}
    connection.execute(sessions.update().filter_by(id=session_id).values(pinned))


def _pin_study(connection: sa.Connection, study_id: str) -> None:
    text = connection.scalars(sa.select(studies.c.design).filter_by(id=study_id)).one()
    design = json.loads(text)
    used = {one["name"] for one in (*design["mechanisms"], design["practice"]["mechanism"]) if one}
    if names := [name for name in FITTING if name in used]:
        pinned = {
            scenario["name"]: dict.fromkeys(names, old_defaults(scenario["world"]))
            for scenario in design["scenarios"]
        }
        connection.execute(
            studies.update().filter_by(id=study_id).values(pinned=json.dumps(pinned))
        )


def old_defaults(world: dict[str, Any]) -> dict[str, Any]:
    largest = max(map(abs, _feature_values(world)), default=0.0)
    return {"fit": "counts", "l2": 0.025 * (largest or 1.0) ** 2}


def _feature_values(world: dict[str, Any]) -> list[float]:
    if world["kind"] == "choice":
        return [1.0]
    if world["kind"] == "grid":
        on_the_map = (values for kind, values in world["terrain"].items() if kind in world["map"])
        return [value for values in on_the_map for value in values]
    table = world["feature_values"]
    places = zip(table["state"], table["action"] or table["state"], table["feature"], strict=True)
    sums: defaultdict[tuple[int, int, int], float] = defaultdict(float)
    for place, value in zip(places, table["value"], strict=True):
        sums[place] += value
    return list(sums.values())
