"""Compare robot mechanisms in multi-principal assistance games.

The names below are imported on first use, so that light commands never load SciPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mpag.version import __version__ as __version__

if TYPE_CHECKING:
    from mpag.analysis.audit import audit as audit
    from mpag.analysis.sweep import sweep as sweep
    from mpag.errors import InvalidInput as InvalidInput
    from mpag.game.runner import play as play
    from mpag.game.scenario import load as load
    from mpag.mechanisms.base import Mechanism as Mechanism
    from mpag.mechanisms.decision import Decision as Decision
    from mpag.mechanisms.decision import Decisions as Decisions
    from mpag.mechanisms.decision import Lottery as Lottery
    from mpag.mechanisms.per_principal import CombinedFits as CombinedFits
    from mpag.mechanisms.profiles import Profiles as Profiles
    from mpag.mechanisms.turns import Turns as Turns
    from mpag.players.base import Player as Player
    from mpag.players.base import SeatView as SeatView
    from mpag.solvers.fitting import fit_likelihood as fit_likelihood
    from mpag.solvers.fitting import fit_maxent as fit_maxent
    from mpag.solvers.matching import match_features as match_features
    from mpag.solvers.planning import expected_features as expected_features
    from mpag.solvers.planning import optimal_policy as optimal_policy
    from mpag.solvers.planning import soft_policy as soft_policy
    from mpag.worlds.trajectory import Trajectory as Trajectory
    from mpag.worlds.world import World as World

_MODULES = {
    "audit": "analysis.audit",
    "sweep": "analysis.sweep",
    "InvalidInput": "errors",
    "play": "game.runner",
    "load": "game.scenario",
    "Mechanism": "mechanisms.base",
    "Decision": "mechanisms.decision",
    "Decisions": "mechanisms.decision",
    "Lottery": "mechanisms.decision",
    "CombinedFits": "mechanisms.per_principal",
    "Profiles": "mechanisms.profiles",
    "Turns": "mechanisms.turns",
    "Player": "players.base",
    "SeatView": "players.base",
    "fit_likelihood": "solvers.fitting",
    "fit_maxent": "solvers.fitting",
    "match_features": "solvers.matching",
    "expected_features": "solvers.planning",
    "optimal_policy": "solvers.planning",
    "soft_policy": "solvers.planning",
    "Trajectory": "worlds.trajectory",
    "World": "worlds.world",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'mpag' has no attribute {name!r}")
    return getattr(import_module(f"mpag.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*_MODULES, "__version__"]
