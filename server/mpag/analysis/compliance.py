"""The suite that every mechanism should pass: sound answers, and no promise broken.

It searches small worlds for counterexamples. One that it finds is a proof; finding none is not.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path

from mpag.analysis.compliance_checks import FOR_ALL, FOR_ASKING, FOR_PROMISE, Check
from mpag.analysis.compliance_report import CheckResult, Compliance, Counterexample
from mpag.analysis.compliance_settings import settings
from mpag.analysis.compliance_trial import Objection, Trial
from mpag.errors import InvalidInput, SolverError, located
from mpag.game.fitness import TurnsUnread, turns_of
from mpag.game.scenario import Scenario
from mpag.game.worlds import setting_of
from mpag.mechanisms.base import Mechanism
from mpag.plugins.catalog import BUILT_IN, Catalog
from mpag.records import Component
from mpag.seeds import Seed


def check(mechanism: object, seed: int = 0, plugins: Iterable[str | Path] = ()) -> Compliance:
    """Searches small worlds for an invalid or unrepeatable question or answer, or a broken promise.

    The mechanism is a name, a table, a class or an instance. `plugins` are Python files.
    """
    catalog, component = Catalog.with_plugins(plugins).with_mechanism(mechanism)
    return check_mechanism(component, catalog, seed)


def check_mechanism(component: Component, catalog: Catalog = BUILT_IN, seed: int = 0) -> Compliance:
    """Runs in this process, so it hangs if the mechanism does."""
    with located(component.name):
        mechanism = catalog.mechanisms.make(component)
    try:
        trials = list(_trials(mechanism, component, catalog, Seed(seed)))
    except (InvalidInput, SolverError) as error:
        return Compliance.stopped(component, "valid", error)
    results = []
    for name, check in ((FOR_ASKING if mechanism.chooses_questions else {}) | FOR_ALL).items():
        results.append(_result(name, check, trials))
        if not results[-1].passed:
            # The checks that follow would only trip over the same fault.
            return Compliance(mechanism=str(component), checks=tuple(results))
    promised = [promise for promise in FOR_PROMISE if promise in mechanism.promises]
    results += [_result(promise, FOR_PROMISE[promise], trials) for promise in promised]
    return Compliance(mechanism=str(component), checks=tuple(results))


def _trials(
    mechanism: Mechanism, component: Component, catalog: Catalog, seed: Seed
) -> Iterator[Trial]:
    """One for each setting that the mechanism fits."""
    suite, refusals = list(settings(seed)), []
    for spec in suite:
        # Built worlds are shared, and this mechanism may write to its own.
        worlds = setting_of(spec.worlds, spec.robot_world).with_worlds(deepcopy)
        try:
            turns = turns_of(mechanism, worlds.robot_world)
            game = Scenario.build(spec.model_copy(update={"mechanism": component}), catalog, worlds)
        except TurnsUnread:
            raise
        except InvalidInput as refusal:
            refusals.append(refusal)
        else:
            setting = game.drawn_rules(seed).setting
            yield Trial(mechanism, spec, setting, turns, seed.at(spec.name))
    if len(refusals) == len(suite):
        raise InvalidInput(f"it fits none of the worlds that are tried: {refusals[0]}")


def _result(name: str, check: Check, trials: Sequence[Trial]) -> CheckResult:
    cases = 0
    for trial in trials:
        try:
            cases += check(trial)
            if trial.mechanism.sees_earlier_rounds:
                cases += check(trial := trial.second_round)
        except Objection as objection:
            spec, past = trial.spec, trial.setting.earlier_rounds
            found = Counterexample(
                description=spec.name,
                world=spec.world,
                other_worlds=spec.worlds[1:],
                robot_world=spec.robot_world,
                earlier_round=trial.exhibit("first round", past[0]) if past else None,
                exhibits=objection.exhibits,
            )
            return CheckResult(
                check=name, passed=False, cases=cases, reason=str(objection), counterexample=found
            )
    return CheckResult(check=name, passed=True, cases=cases)
