"""Nash's bargaining solution (1950) on fitted rewards, with each one's worst policy as threat."""

from dataclasses import dataclass

from mpag.mechanisms.per_principal import FairToFits


@dataclass(frozen=True)
class Nash(FairToFits):
    """Fits a reward to each principal, and mixes policies for the largest product of returns."""

    name = "nash"
    for_players = (
        "It guesses what each player likes, and then seeks a compromise that leaves nobody with "
        "very little."
    )
    welfare = "nash"
