"""Times xlogit's multinomial logit on the choices of an .npz file, in its own environment."""

import json
import sys
import time
from statistics import median

import numpy as np
from xlogit import MultinomialLogit

saved = np.load(sys.argv[1])
count, options, features = saved["menus"].shape
# Its optimiser needs columns of about one size.
units = saved["menus"].std(axis=(0, 1))
long_format = {
    "X": (saved["menus"] / units).reshape(-1, features),
    "y": np.eye(options, dtype=int)[saved["picks"]].ravel(),
    "varnames": [f"x{at}" for at in range(features)],
    "alts": np.tile(np.arange(options), count),
    "ids": np.arange(count).repeat(options),
}
model = MultinomialLogit()


def seconds(**options):
    times = []
    while sum(times) < 0.5:
        began = time.process_time()
        model.fit(**long_format, verbose=0, **options)
        times.append(time.process_time() - began)
    return median(times)


figures = {"default": seconds(), "without_errors": seconds(skip_std_errs=True)}
print(json.dumps(figures | {"weights": (model.coeff_ / units).tolist()}))
