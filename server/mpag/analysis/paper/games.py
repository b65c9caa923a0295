"""The small games on which claims are tested."""

from collections.abc import Iterable
from string import ascii_lowercase

import numpy as np
from numpy.typing import ArrayLike

from mpag.analysis.audit import audit
from mpag.analysis.audit_report import PrincipalAudit
from mpag.errors import SolverError
from mpag.game.scenario import Scenario
from mpag.scenarios.spec import ScenarioSpec
from mpag.worlds.spec import ChoiceSpec, WorldSpec


def options(count: int) -> ChoiceSpec:
    return ChoiceSpec(options=tuple(ascii_lowercase[:count]))


def game(world: WorldSpec, weights: ArrayLike, mechanism: str, beta: float = 0) -> Scenario:
    """With an honest principal for each row of `weights`."""
    rows = np.asarray(weights, dtype=float).tolist()
    principals = [{"name": f"h{seat}", "weights": row} for seat, row in enumerate(rows, 1)]
    fields = {"world": world, "mechanism": mechanism, "beta": beta, "principals": principals}
    return Scenario.build(ScenarioSpec.model_validate(fields))


def exact_audits(scenarios: Iterable[Scenario]) -> list[PrincipalAudit]:
    """Of all whose rewards are known. A mere search would prove nothing, so it is an error."""
    audits = [
        who for scenario in scenarios for who in audit(scenario).principals if not who.skipped
    ]
    if not all(who.exact for who in audits):
        raise SolverError("an audit of one of the paper's claims was not exact")
    return audits
