"""How far a mean of samples may be off."""

import numpy as np

from mpag.worlds.world import Floats


def margin_of_error(samples: Floats) -> float:
    """Half the width of Student's 95% interval for the mean of at least two samples."""
    if not np.ptp(samples):
        return 0.0
    from scipy.special import stdtrit

    return float(stdtrit(len(samples) - 1, 0.975) * samples.std(ddof=1) / np.sqrt(len(samples)))
