"""The services that a server offers."""

from importlib import import_module
from importlib.util import find_spec

from mpag.service.rpc import Servicer

_MODULES = (
    "session_service",
    "seat_service",
    "audits",
    "tournament_service",
    "study_service",
    "participant_service",
    "host_service",
)

SERVICES: tuple[type[Servicer], ...] = tuple(
    value
    for name in _MODULES
    if find_spec(f"mpag.service.{name}")
    for value in vars(import_module(f"mpag.service.{name}")).values()
    if isinstance(value, type)
    and issubclass(value, Servicer)
    and value.__module__ == f"mpag.service.{name}"
)
