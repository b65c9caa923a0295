"""The suite that every mechanism should pass: sound answers, and no promise broken.

It searches small worlds for counterexamples. One that it finds is a proof; finding none is not.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path

from mpag.analysis.compliance_cases import worlds
from mpag.analysis.compliance_checks import FOR_ALL, FOR_PROMISE, Check
from mpag.analysis.compliance_report import CheckResult, Compliance, Counterexample
from mpag.analysis.compliance_trial import Objection, Trial
from mpag.errors import InvalidInput, SolverError, located
from mpag.game.fitness import TurnsUnread, turns_of
from mpag.mechanisms.base import Mechanism
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.records import Component
from mpag.seeds import Seed
from mpag.worlds.build import build_world


def check(mechanism: object, seed: int = 0, plugins: Iterable[str | Path] = ()) -> Compliance:
    """Searches small worlds for an invalid or unrepeatable answer, or a broken promise.

    The mechanism is a name, a table, a class or an instance. `plugins` are Python files.
    """
    catalog, component = Catalog.with_plugins(plugins).with_mechanism(mechanism)
    return check_mechanism(component, catalog, seed)


def check_mechanism(component: Component, catalog: Catalog = BUILT_IN, seed: int = 0) -> Compliance:
    """Runs in this process, so it hangs if the mechanism does."""
    with located(component.name):
        mechanism = catalog.mechanisms.make(component)
    try:
        trials = list(_trials(mechanism, Seed(seed)))
    except (InvalidInput, SolverError) as error:
        return Compliance.stopped(component, "valid", error)
    results = []
    for name in FOR_ALL:
        results.append(_result(name, FOR_ALL[name], trials))
        if not results[-1].passed:
            # The checks that follow would only trip over the same fault.
            return Compliance(mechanism=str(component), checks=tuple(results))
    promised = [promise for promise in FOR_PROMISE if promise in mechanism.promises]
    results += [_result(promise, FOR_PROMISE[promise], trials) for promise in promised]
    return Compliance(mechanism=str(component), checks=tuple(results))


def _trials(mechanism: Mechanism, seed: Seed) -> Iterator[Trial]:
    """One for each world that the mechanism fits."""
    suite, refusals = list(worlds(seed)), []
    for description, spec in suite:
        # Built worlds are shared, and this mechanism may write to its own.
        world = deepcopy(build_world(spec))
        try:
            turns = turns_of(mechanism, world)
        except TurnsUnread:
            raise
        except InvalidInput as refusal:
            refusals.append(refusal)
        else:
            yield Trial(mechanism, description, spec, world, turns, seed.at(description))
    if len(refusals) == len(suite):
        raise InvalidInput(f"it fits none of the worlds that are tried: {refusals[0]}")


def _result(name: str, check: Check, trials: Sequence[Trial]) -> CheckResult:
    cases = 0
    for trial in trials:
        try:
            cases += check(trial)
        except Objection as objection:
            found = Counterexample(
                description=trial.description, world=trial.spec, exhibits=objection.exhibits
            )
            return CheckResult(
                check=name, passed=False, cases=cases, reason=str(objection), counterexample=found
            )
    return CheckResult(check=name, passed=True, cases=cases)
