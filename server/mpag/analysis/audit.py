"""Who gains by lying, how, and the β that stops it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, isfinite

import numpy as np

from mpag.analysis.audit_coalitions import coalition_audit, require_auditable
from mpag.analysis.audit_profiles import SampledOthers, honest_profile, stored_profile, stored_rules
from mpag.analysis.audit_report import (
    Audit,
    AuditOptions,
    CoalitionAudit,
    Distribution,
    Interval,
    Play,
    PrincipalAudit,
)
from mpag.analysis.policy_table import policy_tables
from mpag.analysis.repeatability import repeatable_mechanism
from mpag.deviations.candidates import Pretence
from mpag.deviations.coalitions import recruited, search_coalitions
from mpag.deviations.incentives import Auditor, Verdict, Witness
from mpag.deviations.payoffs import paid_features, robot_features
from mpag.deviations.pretending import PretenceSpace
from mpag.deviations.rules import Rules
from mpag.deviations.watch import watcher
from mpag.errors import InvalidInput, located, unknown
from mpag.game.decide import decide
from mpag.game.report import Path, Report
from mpag.game.scenario import Scenario, require_loaded
from mpag.mechanisms.turns import Submission
from mpag.records import explained
from mpag.scenarios.releases import in_words, robot_changes_since
from mpag.seeds import Seed
from mpag.version import __version__
from mpag.worlds.trajectory import Trajectory
from mpag.worlds.world import Floats


def audit(
    scenario: Scenario,
    *,
    seed: int = 0,
    budget: int | None = None,
    principals: Sequence[str] = (),
    others: Distribution | None = None,
    session: Report | None = None,
    coalition: int | None = None,
) -> Audit:
    """Audits each principal, or those named, while the others' demonstrations stay fixed.

    These are honest or recorded ones, or those of the last round of `session`, a report of this
    scenario. With `others`, a principal knows only the distribution of the others' rewards.
    `budget` is how many decisions of the mechanism each principal's search may ask for.
    With `coalition`, groups of up to so many are searched for joint lies too.
    """
    require_loaded(scenario)
    with explained():
        asked = {"seed": seed, "budget": budget, "principals": principals, "others": others}
        options = AuditOptions.model_validate(asked | {"coalition": coalition})
    seats = scenario_seats(scenario, options.principals) or range(len(scenario.principals))
    if session is None:
        rules = scenario.drawn_rules(Seed(seed))
        submissions, notes = honest_profile(scenario, Seed(seed)), list[str]()
    elif session.scenario == scenario.spec:
        rules = stored_rules(scenario, session)
        submissions, notes = stored_profile(scenario, session)
        if changes := robot_changes_since(session.version, scenario.spec):
            notes.append(
                f"This audit is of the mechanism as it is now, not as it was in mpag "
                f"{session.version}, which opened the session: {in_words(changes)}."
            )
    else:
        raise InvalidInput("session: it was played from another scenario")
    if others and len(scenario.principals) == 1:
        raise InvalidInput("others: this scenario has only one principal")
    if coalition:
        with_weights = sum(scenario.principals[seat].weights is not None for seat in seats)
        require_auditable(rules, options, with_weights)

    with repeatable_mechanism(scenario):
        auditing = _Auditing(scenario, rules, submissions, options, session is not None)
        audited, joint = auditing.of(seats)
    known = [who for who in audited if not who.skipped]
    return Audit(
        name=scenario.name,
        beta=scenario.beta,
        manipulable=any(who.gains for who in known),
        exact=bool(known) and all(who.exact for who in known),
        principals=tuple(audited),
        coalition=joint,
        notes=tuple(notes),
        session_id=session.session_id if session else None,
        round=session.rounds[-1].round if session else None,
        options=options,
        version=__version__,
        scenario=scenario.spec,
    )


def scenario_seats(scenario: Scenario, names: Sequence[str]) -> list[int]:
    """The seats of these principals, in seat order."""
    seats = {who.name: seat for seat, who in enumerate(scenario.principals)}
    with located("principals"):
        for name in names:
            if name not in seats:
                valid = [*list(seats)[:20], *["..."] * (len(seats) > 20)]
                raise unknown("principal", name, valid)
    return sorted({seats[name] for name in names})


@dataclass(frozen=True, eq=False)
class _Auditing:
    scenario: Scenario
    rules: Rules
    submissions: Sequence[Submission]
    options: AuditOptions
    is_stored: bool
    _robot_paths: dict[object, Path] = field(default_factory=dict)

    def of(self, seats: Sequence[int]) -> tuple[list[PrincipalAudit], CoalitionAudit | None]:
        scenario, options, chosen = self.scenario, self.options, set(seats)
        seed = Seed(options.seed).at("audit")
        auditor = Auditor(
            self.rules,
            self.submissions,
            scenario.beta,
            seed,
            options.budget,
            SampledOthers(scenario, self.rules, options.others, seed) if options.others else None,
        )
        names = [who.name for who in scenario.principals]
        weights = [w.weights if s in chosen else None for s, w in enumerate(scenario.principals)]
        total, done = sum(own is not None for own in weights), {}
        recruits: list[Verdict] = []
        watcher().advanced(0, total)
        for verdict in auditor.verdicts(weights):
            shared = self._principal(verdict)
            for seat in verdict.seats:
                own = {"name": names[seat], "shown": self._shown(seat)}
                done[seat] = shared.model_copy(update=own)
            if options.coalition:
                recruits = recruited(recruits, verdict)
            watcher().advanced(len(done), total)
        reason = "the true reward is unknown"
        audited = [done.get(s) or PrincipalAudit(name=names[s], skipped=reason) for s in seats]
        if not options.coalition:
            return audited, None
        found = search_coalitions(auditor, recruits, options.coalition)
        return audited, coalition_audit(scenario, found, self._joint_play)

    def _principal(self, verdict: Verdict) -> PrincipalAudit:
        incentive, found = verdict.incentive, verdict.honest.found
        worst = found.worst_honest
        plays = self._plays(verdict, worst)
        honest, lie = plays["honest"], plays.get("lie")
        welfare_change = None
        if lie and lie.welfare is not None and honest.welfare is not None:
            welfare_change = lie.welfare - honest.welfare
        enough_beta = found.space.enough_beta()
        gain, gain_interval = _figure(
            incentive.gain, incentive.gain_margin, self._most_gain(verdict, enough_beta)
        )
        critical_beta, critical_beta_interval = _figure(
            incentive.critical_beta,
            incentive.critical_beta_margin,
            inf if enough_beta is None else enough_beta,
        )
        is_certain = not found.space.is_sampled and (worst is not None or found.all_honest_tried)
        return PrincipalAudit(
            name="",
            gain=gain,
            critical_beta=critical_beta,
            exact=incentive.exact,
            gain_exact=incentive.gain_exact,
            gain_interval=gain_interval,
            critical_beta_interval=critical_beta_interval,
            enough_beta=enough_beta,
            welfare_change=welfare_change,
            honest_choice_matters=worst is not None if is_certain else None,
            all_honest_tried=found.all_honest_tried,
            unproven=not incentive.is_proven and bool(verdict.lie or verdict.critical_lie),
            evaluated=len(found) + found.discarded,
            honest=honest,
            lie=lie,
            critical_lie=plays.get("critical_lie"),
            worst_honest=plays.get("worst_honest"),
        )

    def _most_gain(self, verdict: Verdict, enough_beta: float | None) -> float:
        """What the lie could gain at best, under any mechanism."""
        beta = self.scenario.beta
        if verdict.lie is None or (enough_beta is not None and beta > enough_beta):
            return 0.0
        space = verdict.honest.found.space
        worst, best = space.robot_extremes
        return max(float(space.gains(best, worst)) - beta * verdict.lie.cost, 0.0)

    def _plays(self, verdict: Verdict, worst: int | None) -> dict[str, Play]:
        found = verdict.honest.found
        witnesses = {
            "honest": verdict.honest,
            "lie": verdict.lie,
            "critical_lie": verdict.critical_lie,
            "worst_honest": None if worst is None else Witness(found, worst, found.robot[worst]),
        }
        given = {role: witness for role, witness in witnesses.items() if witness}
        with_robot = len(given) > 1 and not found.space.is_sampled
        distinct = {witness.number: witness for witness in given.values()}
        made = {n: self._witness(verdict.seats[0], one, with_robot) for n, one in distinct.items()}
        return {role: made[witness.number] for role, witness in given.items()}

    def _witness(self, seat: int, witness: Witness, with_robot: bool) -> Play:
        world, shown, tables = self.scenario.world, witness.deviation, {}
        pretended: list[float] = []
        if isinstance(shown, Pretence) and isinstance(space := witness.found.space, PretenceSpace):
            pretended = shown.weights.tolist()
            shown = space.transcript(shown, Seed(self.options.seed).at("witness"))
        elif not isinstance(shown, tuple):
            prefix = Trajectory(self.submissions[seat][0].states[:1])
            tables = policy_tables(world, shown, prefix)
            shown = (world.follow(shown, Seed(self.options.seed).at("witness"), prefix),)
        own_return = witness.found.space.honest_return - witness.cost
        play = self._play(seat, shown, own_return, witness.robot)
        robot_trajectory = self._robot_path({seat: shown}) if with_robot else None
        more = tables | {"pretended_weights": tuple(pretended)}
        return play.model_copy(update={**more, "robot_trajectory": robot_trajectory})

    def _joint_play(
        self, seat: int, shown: dict[int, Submission], own_return: float, robot: Floats
    ) -> Play:
        play = self._play(seat, shown[seat], own_return, robot)
        return play.model_copy(update={"robot_trajectory": self._robot_path(shown)})

    def _shown(self, seat: int) -> Play | None:
        scenario, shown = self.scenario, self.submissions[seat]
        who = scenario.principals[seat]
        if self.options.others or not (self.is_stored or who.recording):
            return None
        paid = paid_features(scenario.setting, shown, scenario.turns.expected_pay(shown))
        return self._play(seat, shown, paid @ np.asarray(who.weights), self._robot_as_shown)

    def _play(self, seat: int, shown: Submission, own_return: float, robot: Floats) -> Play:
        scenario = self.scenario
        robot_return = robot @ np.asarray(scenario.principals[seat].weights)
        welfare = None if self.options.others else scenario.normaliser.welfare(robot)
        return Play(
            demonstrations=tuple(Path.of_answer(scenario.spec, one) for one in shown),
            demonstration_return=own_return,
            robot_return=robot_return,
            payoff=scenario.beta * own_return + robot_return,
            robot_features=robot.tolist(),
            welfare=welfare.utilitarian if welfare else None,
        )

    @cached_property
    def _robot_as_shown(self) -> Floats:
        world = self.rules.world
        decided = decide(self.rules, self.submissions).expected_features(world)
        return robot_features(world, self.scenario.turns, decided)

    def _robot_path(self, shown: dict[int, Submission]) -> Path:
        """If these seats show this, and the others what they did."""
        submissions, is_anonymous = self.submissions, self.rules.is_anonymous
        key = tuple((submissions[s] if is_anonymous else s, own) for s, own in shown.items())
        if key not in self._robot_paths:
            decision = decide(self.rules, [shown.get(s, own) for s, own in enumerate(submissions)])
            path = decision.sample(self.rules.world, Seed(self.options.seed).at("robot", 1))
            self._robot_paths[key] = Path.of(self.scenario.spec.acting_world, path)
        return self._robot_paths[key]


def _figure(
    value: float, margin: float | None, most: float
) -> tuple[float | None, Interval | None]:
    """An estimate and its interval are cut to what the figure can be, which loses no coverage."""
    if not isfinite(value):
        return None, None
    if margin is None:
        return max(value, 0.0), None
    low, mean, high = np.clip([value - margin, value, value + margin], 0, most).tolist()
    return mean, Interval(mean=mean, low=low, high=high)
