"""Study files. The client reads them, and resolves all that they refer to into plain data."""

import re
from pathlib import Path
from typing import Any

from mpag.errors import InvalidInput, located
from mpag.files import beside, beside_or_example, locate, parse_toml, read_text, require_kind
from mpag.game.scenario_file import parse_scenario, read_scenario
from mpag.records import explained, require_known_keys
from mpag.scenarios.spec import FILE_DEFAULTS, HUMAN, ScenarioSpec
from mpag.studies.spec import Entry, StudyScenario, StudySpec

_TEXTS = ("consent", "instructions")
_SETTING = ("world", "other_worlds", "robot_world", "feedback")


def read_study(file_or_example: str | Path, seed: int | None = None) -> StudySpec:
    """`seed` replaces the file's."""
    with located(file_or_example):
        path = locate(file_or_example)
        document = {"name": path.stem, **parse_toml(read_text(path))}
        return parse_study(document if seed is None else document | {"seed": seed}, path.parent)


def parse_study(document: dict[str, Any], folder: Path) -> StudySpec:
    require_kind(document, "study")
    require_known_keys(document, [*StudySpec.model_fields, *(f"{key}_file" for key in _TEXTS)])
    fields = dict(document)
    for key in _TEXTS:
        if (file := fields.pop(f"{key}_file", None)) is not None:
            if key in fields:
                raise InvalidInput(f"give {key} or {key}_file, not both")
            with located(f"{key}_file {file}"):
                fields[key] = read_text(beside(folder, file)).replace("\r\n", "\n")
    if isinstance(fields.get("entry"), dict):
        with located("entry"):
            fields["entry"] = _entry(fields["entry"], folder)
    entries = fields.get("scenarios")
    if not (isinstance(entries, list) and entries):
        raise InvalidInput("scenarios: write at least one, each under [[scenarios]]")
    fields["scenarios"] = [_scenario(entry, index, folder) for index, entry in enumerate(entries)]
    with explained():
        return StudySpec.model_validate(fields)


def _entry(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    require_known_keys(table, [*Entry.model_fields, "invited_file"])
    fields = dict(table)
    if (file := fields.pop("invited_file", None)) is not None:
        if "invited" in fields:
            raise InvalidInput("give invited or invited_file, not both")
        with located(f"invited_file {file}"):
            fields["invited"] = read_ids(beside(folder, file))
    if fields.get("invited") == []:
        raise InvalidInput("the list of invited ids is empty; leave it out to let anyone in")
    return fields


def read_ids(file: Path) -> list[str]:
    """One on each line."""
    lines = [line.strip() for line in read_text(file).splitlines()]
    for number, line in enumerate(lines, 1):
        if re.search(r'[,;\t"]', line):
            raise InvalidInput(f"line {number} has columns or quotes; write one id on each line")
    return list(filter(None, lines))


def _scenario(entry: object, index: int, folder: Path) -> StudyScenario:
    with located(f"scenarios[{index}]"), explained():
        fields = dict(entry) if isinstance(entry, dict) else {"file": entry}
        require_known_keys(fields, [*StudyScenario.model_fields, "file"])
        file = fields.pop("file", None)
        inherited = {"name": f"scenario {index + 1}"} if file is None else _from_file(file, folder)
        fields = FILE_DEFAULTS | inherited | fields
        # Read as a scenario file's are, so that the same forms work and the same faults are named.
        setting = {key: fields[key] for key in _SETTING if key in fields}
        spec = parse_scenario(setting | {"principals": [{"name": "any", "player": HUMAN}]}, folder)
        return StudyScenario.model_validate(fields | _setting_of(spec))


def _setting_of(spec: ScenarioSpec) -> dict[str, Any]:
    return {key: getattr(spec, key) for key in _SETTING} | {"other_worlds": [*spec.other_worlds]}


def _from_file(file: object, folder: Path) -> dict[str, Any]:
    """Its principals' weights become the deck. Its mechanism, β and rounds are the study's."""
    spec = read_scenario(beside_or_example(folder, file))
    kept = {key: getattr(spec, key) for key in ("name", "order", "preview", "explain")}
    deck = [who.weights for who in spec.principals if who.weights]
    return kept | _setting_of(spec) | {"rewards": deck}
