"""Section 2.3: pranksters steer a chatbot by extreme features, and by extreme numbers of inputs.

A reply has a tone x, and the features (x, x²). Someone whose ideal is m earns 2mx − x², which is
−(x − m)² but for a constant. The fit is then a bell curve, and the robot takes the mean tone.
"""

from dataclasses import replace

import numpy as np

from mpag.analysis.paper.evidence import Check, Panel, Plot, Section, Series
from mpag.mechanisms.builtin.maxent import PooledMaxEnt
from mpag.mechanisms.profiles import Profiles
from mpag.seeds import Seed
from mpag.worlds.choice import choice_world, pick
from mpag.worlds.spec import ChoiceSpec
from mpag.worlds.world import World

_TONES = np.arange(-240, 241) / 20
_ORDINARY = 9
_IDEAL = 1.0
_FILTERS = tuple(range(1, 11))
_CROWD_FILTER = 2
_CROWDS = (1, 2, 3, 4, 6, 9, 12, 18, 27)
_BETAS = (0, 0.5, 10)
_NEAR = 0.1


def section(seed: Seed) -> Section:
    world = _chat()
    extreme = {beta: [_tone(world, 1, most, beta) for most in _FILTERS] for beta in _BETAS}
    crowded = {beta: [_tone(world, n, _CROWD_FILTER, beta) for n in _CROWDS] for beta in _BETAS}
    sincere = [_tone(world, count, _IDEAL, 0) for count in _CROWDS]
    high, half = _BETAS[-1], _CROWDS.index(_ORDINARY)
    checks = (
        Check.of(
            "paper",
            "Extreme features let a prankster move the robot far.",
            extreme[0][-1] >= _IDEAL - _NEAR > sincere[0],
            "One prankster moves its tone from {honest:g} to {attacked:g}.",
            honest=sincere[0],
            attacked=extreme[0][-1],
        ),
        Check.of(
            "paper",
            "Consequences for the demonstrator mitigate that attack.",
            extreme[high][-1] <= sincere[0] + _NEAR < extreme[0][-1],
            "At β = {beta:g} the tone is {attacked:g}.",
            beta=high,
            attacked=extreme[high][-1],
        ),
        Check.of(
            "paper",
            "Extreme numbers of inputs move it too, even where extreme ones are filtered out.",
            crowded[0][half] >= _IDEAL - _NEAR > crowded[0][0],
            "The tone is {one:g} with one account and {many:g} with {accounts}.",
            one=crowded[0][0],
            many=crowded[0][half],
            accounts=_ORDINARY,
        ),
        Check.of(
            "ours",
            "β stops the accounts' exaggeration, but not the weight of their numbers.",
            np.allclose(crowded[high], sincere, atol=_NEAR) and crowded[high][-1] > _IDEAL / 2,
            "At β = {beta:g}, {accounts} accounts reach {attacked:g}; honest ones, {honest:g}.",
            beta=high,
            accounts=_CROWDS[-1],
            attacked=crowded[high][-1],
            honest=sincere[-1],
        ),
    )
    panels = (
        _panel(
            "Extreme features", "most extreme tone that one prankster may send", _FILTERS, extreme
        ),
        _panel(
            "Extreme numbers", f"pranksters, with tones up to {_CROWD_FILTER}", _CROWDS, crowded
        ),
    )
    return Section(
        name="section-2.3",
        title="Section 2.3: the attack on Tay",
        method=(
            f"A model of our own. A reply has a tone x and the features (x, x²). {_ORDINARY} "
            f"ordinary users send their ideal tone, 0. Pranksters would like {_IDEAL:g}, lose "
            "(x − ideal)², and all send the reply that is best for them under Eq. 7. The robot is "
            "maxent, with l2 = 0.0001."
        ),
        checks=checks,
        plots=(Plot(name="section-2-3", caption="Tones lie 0.05 apart.", panels=panels),),
    )


def _chat() -> World:
    replies = choice_world(ChoiceSpec(options=tuple(map(str, _TONES))))
    features = np.column_stack([_TONES, _TONES**2])[:, None]
    return replace(replies, features=features, feature_names=("tone", "tone²"))


def _tone(world: World, pranksters: int, most_extreme: float, beta: float) -> float:
    """The robot's expected tone, once the pranksters have agreed on their best reply."""
    allowed = np.flatnonzero((_TONES >= 0) & (most_extreme >= _TONES))
    replies = [(pick(reply),) for reply in allowed.tolist()]
    profiles = [[replies[0]] * _ORDINARY + [reply] * pranksters for reply in replies]
    robot = (
        PooledMaxEnt(l2=1e-4).decide_batch(world, Profiles.of(world, profiles)).expected_features
    )
    payoffs = (beta * world.features[allowed, 0] + robot) @ np.array([2 * _IDEAL, -1])
    return float(robot[payoffs.argmax(), 0])


def _panel(title: str, x_label: str, x: tuple[int, ...], tones: dict[float, list[float]]) -> Panel:
    series = [Series(label=f"β = {beta:g}", x=x, y=tuple(own)) for beta, own in tones.items()]
    ideal = Series(label="pranksters' ideal", x=x, y=(_IDEAL,) * len(x), style="reference")
    return Panel(title=title, x_label=x_label, y_label="robot's tone", series=(*series, ideal))
