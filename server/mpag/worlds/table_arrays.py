"""Table worlds from NumPy arrays, in memory or in an .npz file. Nothing is ever unpickled."""

import io
from collections.abc import Mapping, Sequence
from math import prod
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from mpag import limits
from mpag.errors import InvalidInput, located, unknown
from mpag.files import read_bytes
from mpag.worlds.table_spec import ENTRIES, TableSpec, Transitions

Array = NDArray[Any]

_SPARSE = tuple(Transitions.model_fields)
_ARRAYS = ("start", "features", "terminal", "transitions", *_SPARSE)


def read_arrays(path: Path) -> dict[str, Array]:
    content = io.BytesIO(read_bytes(path))
    try:
        with ZipFile(content) as archive:
            names = {member.removesuffix(".npy"): member for member in archive.namelist()}
            _require_known(names)
            return {name: _read_array(archive, name, member) for name, member in names.items()}
    except InvalidInput:
        raise
    except Exception as error:  # A damaged archive raises errors of many libraries' own kinds.
        raise InvalidInput(f"is not a sound .npz file, as numpy.savez writes: {error}") from None


def _read_array(archive: ZipFile, name: str, member: str) -> Array:
    """Its header is checked first: a small compressed file can describe a vast array."""
    with archive.open(member) as file, located(name):
        is_first_version = npy.read_magic(file) == (1, 0)
        read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
        shape, _, dtype = read_header(file)
        if dtype.kind not in "biuf":
            raise InvalidInput(f"holds {dtype} values, but only plain numbers are read")
        most = limits.FEATURE_ENTRIES if name in ("features", "transitions") else ENTRIES
        limits.require_at_most("the number of entries", prod(shape), most)
        file.seek(0)
        return npy.read_array(file, allow_pickle=False)


def _require_known(names: Mapping[str, object]) -> None:
    for name in names:
        if name not in _ARRAYS:
            raise unknown("array", name, _ARRAYS)
    needed = _SPARSE if "transitions" not in names and "state" in names else ("transitions",)
    for name in ("start", "features", *needed):
        if name not in names:
            raise InvalidInput(f"the array {name} is missing")
    if "transitions" in names and any(name in names for name in _SPARSE):
        raise InvalidInput(f"give either transitions or {', '.join(_SPARSE)}, not both")


def table_from_arrays(
    arrays: Mapping[str, Array],
    horizon: int,
    *,
    state_names: Sequence[str] = (),
    actions: Sequence[str] = (),
    features: Sequence[str] = (),
    drawn_as: str = "",
) -> TableSpec:
    """`start` (S,); `features` (S, K) or (S, A, K); optional `terminal`, a mask or state numbers;
    and `transitions` (S, A, S), or its entries as `state`, `action`, `next_state`, `probability`.
    """
    _require_known(arrays)
    start, values = arrays["start"], arrays["features"]
    if start.ndim != 1:
        raise _misshapen("start", start, "(states,), a probability each")
    transitions, n_actions = _transitions(arrays, len(start))
    if len(actions) not in (0, n_actions):
        raise InvalidInput(f"{len(actions)} action names for {n_actions} actions")
    if values.ndim < 2 or values.shape[:-1] not in ((len(start),), (len(start), n_actions)):
        shapes = f"({len(start)}, features) or ({len(start)}, {n_actions}, features)"
        raise _misshapen("features", values, shapes)
    limits.require_at_most("the number of features", values.shape[-1], limits.FEATURES)
    if len(features) not in (0, values.shape[-1]):
        raise InvalidInput(f"{len(features)} feature names for {values.shape[-1]} features")
    axes = ("state", "feature") if values.ndim == 2 else ("state", "action", "feature")
    starts = _entries("start", start, ("start_states", "start_probabilities"))
    return TableSpec.model_validate(
        {
            "horizon": horizon,
            "n_states": len(start),
            "state_names": state_names,
            "actions": actions or [str(action) for action in range(n_actions)],
            "features": features or [f"f{at + 1}" for at in range(values.shape[-1])],
            **starts,
            "terminal": _terminal(arrays.get("terminal"), len(start)),
            "transitions": transitions,
            "feature_values": _entries("features", values, (*axes, "value")),
            "map": drawn_as,
        }
    )


def _misshapen(name: str, array: Array, wanted: str) -> InvalidInput:
    return InvalidInput(f"{name} has the shape {array.shape}, not {wanted}")


def _entries(name: str, dense: Array, columns: Sequence[str]) -> dict[str, list[Any]]:
    """The places and the values of what is not zero."""
    limits.require_at_most(f"the number of non-zero {name}", int(np.count_nonzero(dense)), ENTRIES)
    places = np.nonzero(dense)
    values = dense[places].astype(float)
    if not np.isfinite(values).all():
        first = int(np.isfinite(values).argmin())
        raise InvalidInput(f"{name}{[int(axis[first]) for axis in places]} is {values[first]}")
    return {key: own.tolist() for key, own in zip(columns, (*places, values), strict=True)}


def _transitions(arrays: Mapping[str, Array], n_states: int) -> tuple[dict[str, list[Any]], int]:
    """The columns, and the number of actions."""
    if "transitions" in arrays:
        dense = arrays["transitions"]
        if dense.ndim != 3 or dense.shape[::2] != (n_states, n_states):
            raise _misshapen("transitions", dense, f"({n_states}, actions, {n_states})")
        table, n_actions = _entries("transitions", dense, _SPARSE), dense.shape[1]
    else:
        table = {name: _indices(name, arrays[name]) for name in _SPARSE[:-1]}
        table["probability"] = arrays["probability"].astype(float).ravel().tolist()
        n_actions = max(table["action"], default=0) + 1
    limits.require_at_most("the number of actions", n_actions, limits.ACTIONS)
    return table, n_actions


def _indices(name: str, array: Array) -> list[int]:
    if array.size and array.dtype.kind not in "iu":
        raise InvalidInput(f"{name} holds {array.dtype} values, not whole numbers")
    return list(array.ravel().tolist())


def _terminal(given: Array | None, n_states: int) -> list[int]:
    if given is None:
        return []
    if given.dtype.kind != "b":
        listed = _indices("terminal", given)
        # A mask of zeros and ones would otherwise pass for states 0 and 1.
        if len(set(listed)) < len(listed) or (n_states == 2 and len(listed) == 2):
            raise InvalidInput("terminal: give each state's number once, or a mask of booleans")
        return listed
    if given.shape != (n_states,):
        raise _misshapen("terminal", given, f"({n_states},)")
    return list(np.flatnonzero(given).tolist())
