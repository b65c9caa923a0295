"""The figures of one round, as they are stored when it is decided."""

from mpag.records import Record
from mpag.worlds.trajectory import Trajectory


class Welfare(Record):
    utilitarian: float
    egalitarian: float
    best_utilitarian: float


class Returns(Record):
    """One principal's figures. Those that need the true reward are absent where it is unknown."""

    demonstration_return: float | None = None
    robot_return: float | None = None
    normalised_return: float | None = None
    payoff: float | None = None
    recovered_weights: tuple[float, ...] = ()


class Outcome(Record):
    recovered_weights: tuple[float, ...] = ()
    recovered_reward: tuple[float, ...] = ()
    """Per state, for its best action."""
    expected_features: tuple[float, ...]
    robot_trajectory: Trajectory
    returns: tuple[Returns, ...]
    welfare: Welfare | None = None
    regret: float | None = None
    stopped_after_turn: int | None = None
    """The turn after which the stopping coin came up, if it did."""
    given_the_stop: bool = False
    """True if the figures are those of the coins as they fell, whether they stopped the round or
    let it complete. Otherwise they average over the coin, if there is one."""
