"""The sentences of an audit. No bound is passed off as a figure."""

from mpag.analysis.audit_report import Audit, Interval, PrincipalAudit
from mpag.figures.text import counted, interval, number
from mpag.scenarios.spec import RECORDED

_DISTRIBUTIONS = {
    "normal": "independent standard normal weights",
    "simplex": "uniform non-negative weights that sum to 1",
    "resampled": "rewards drawn from those in this scenario",
}


def audited(audit: Audit) -> list[PrincipalAudit]:
    return [who for who in audit.principals if not who.skipped]


def has_questions(audit: Audit) -> bool:
    return any(who.honest.demonstrations[0].question for who in audit.principals if who.honest)


def gain_text(who: PrincipalAudit) -> str:
    return _figure(who, who.gain, who.gain_exact, who.gain_interval)


def critical_text(who: PrincipalAudit) -> str:
    if who.critical_beta is None:
        return "none found" if who.unproven else "none"
    return _figure(who, who.critical_beta, who.exact, who.critical_beta_interval)


def certainty(who: PrincipalAudit) -> str:
    if who.gain_interval:
        return "estimates"
    if who.unproven:
        return "unproven"
    return "exact" if who.exact else "exact gain" if who.gain_exact else "lower bounds"


def verdict(audit: Audit) -> str:
    principals = audited(audit)
    if not principals:
        return "Nobody could be audited."
    liars = [who for who in principals if who.gains]
    if not liars:
        whom = "Nobody audited" if len(principals) < len(audit.scenario.principals) else "Nobody"
        if all(who.gain_exact for who in principals):
            how = "alone" if audit.coalition else "here"
            return f"{whom} gains by lying {how}. {_threshold(audit)}"
        clearly = "clearly " * any(who.lie for who in principals)
        return f"No lie that {clearly}pays was found, but the search proves nothing."
    most = max(liars, key=lambda who: who.gain or 0)
    if most.unproven:
        honest = "answers" if has_questions(audit) else "demonstration"
        return (
            f"A lie earns {most.name} {number(most.gain)} more than the best honest {honest} "
            "found, but not all honest ones were tried."
        )
    amount = "about " if most.gain_interval else "" if most.gain_exact else "at least "
    gains = f"{most.name} gains {amount}{number(most.gain)} by lying"
    if len(liars) > 1:
        gains = f"{len(liars):,} of {len(principals):,} principals gain; {gains}, the most"
    return f"{gains}. {_threshold(audit)}"


def caveats(audit: Audit) -> list[str]:
    """What a reader must know to take the figures rightly."""
    principals, skipped = audited(audit), [who for who in audit.principals if who.skipped]
    sampled = any(who.gain_interval for who in principals)
    untried = [who for who in principals if who.unproven]
    bounded = [who for who in principals if not (who.exact or sampled or who.unproven)]
    choosy = [who for who in principals if who.honest_choice_matters]
    said = [_held_fixed(audit), *_of_questions(audit), *audit.notes]
    whole = "sets of answers" if has_questions(audit) else "demonstrations"
    if sampled:
        said.append(
            "Figures in brackets are 95% intervals, from samples that the search did not use. "
            "They are those of the best lie found: a better one may exist."
        )
    if bounded:
        said.append(
            f"For {_names(bounded)}, not every deviation was evaluated or ruled out, so figures "
            "marked ≥ are lower bounds. A larger --budget searches further."
        )
    if untried:
        said.append(
            f"For {_names(untried)}, the optimal {whole} were too many to try. Figures "
            "marked ? are measured against the best one found, so they may be too high or too low."
        )
    if choosy:
        said.append(
            f"For {_names(choosy)}, the choice among equally honest {whole} changes the "
            "payoff. Gains are measured against the one that pays best."
        )
    if skipped:
        said.append(f"Skipped {_names(skipped)}: {skipped[0].skipped}.")
    return said


def _of_questions(audit: Audit) -> list[str]:
    if not has_questions(audit):
        return []
    said = [
        "A lie may change any of a principal's answers, and so any question that turns on them."
    ]
    if pretending := [who for who in audited(audit) if who.honest and who.honest.pretended_weights]:
        said.append(
            f"For {_names(pretending)}, luck has a say, so the only lies tried were those that "
            "answer every question as if the weights were others."
        )
    recorded = {who.name for who in audit.scenario.principals if who.player.name == RECORDED}
    if replaced := [who for who in audited(audit) if who.name in recorded]:
        said.append(
            f"For {_names(replaced)}, honesty and lies are answers to what the mechanism would "
            "ask, and not to the recorded questions."
        )
    return said


def _held_fixed(audit: Audit) -> str:
    if audit.options.others:
        rewards = _DISTRIBUTIONS[audit.options.others]
        return f"Each liar knows only that the others are honest and have {rewards}."
    if audit.round:
        return f"Each lies alone, while the others show what they did in round {audit.round}."
    recorded = any(who.player.name == RECORDED for who in audit.scenario.principals)
    return (
        f"Each lies alone, while the others {'keep to their recordings or ' * recorded}stay honest."
    )


def _threshold(audit: Audit) -> str:
    principals = [who for who in audited(audit) if not who.unproven]
    if never := [who for who in principals if who.critical_beta is None]:
        return f"No β makes honesty a best response for {_names(never)}."
    beta = max((who.critical_beta or 0 for who in principals), default=0)
    if audit.exact and not beta:
        return "No lie would pay even at β = 0."
    if audit.exact:
        pays = "stops paying at" if audit.manipulable else "would pay below"
        return f"Lying {pays} β = {number(beta)}."
    if estimates := [one for who in principals if (one := who.critical_beta_interval)]:
        beta = max(one.low for one in estimates)
    return f"Lying pays up to β = {number(beta)} at least." if beta > 0 else ""


def _figure(
    who: PrincipalAudit, value: float | None, is_exact: bool, estimate: Interval | None
) -> str:
    if who.unproven:
        return f"{number(value)}?"
    if estimate and estimate.low < estimate.high:
        return interval(estimate.mean, estimate.low, estimate.high)
    return number(value) if is_exact else f"≥ {number(value)}"


def _names(principals: list[PrincipalAudit]) -> str:
    if len(principals) > 3:
        return counted(len(principals), "principal")
    return ", ".join(who.name for who in principals)
