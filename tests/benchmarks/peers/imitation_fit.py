"""Fits the problem in an .npz file with `imitation`'s passes under L-BFGS; prints the result."""

import json
import sys
import time

import numpy as np
from imitation.algorithms.mce_irl import mce_occupancy_measures, mce_partition_fh
from scipy.optimize import minimize
from seals.base_envs import TabularModelPOMDP

problem = dict(np.load(sys.argv[1]))
features, start, target, l2 = (problem[key] for key in ("features", "start", "target", "l2"))
environment = TabularModelPOMDP(
    transition_matrix=problem["transitions"],
    observation_matrix=features,
    reward_matrix=np.zeros(len(start)),
    horizon=int(problem["horizon"]),
    initial_state_dist=start,
)


def objective(weights):
    reward = features @ weights
    values, _, policy = mce_partition_fh(environment, reward=reward)
    visits, _ = mce_occupancy_measures(environment, reward=reward, pi=policy)
    value = start @ values[0] - weights @ target + l2 / 2 * weights @ weights
    return value, visits[:-1].sum(axis=0) @ features - target + l2 * weights


began = time.process_time()
options = {"gtol": 1e-3, "ftol": 0}
fit = minimize(objective, np.zeros(len(target)), jac=True, method="L-BFGS-B", options=options)
print(json.dumps({"seconds": time.process_time() - began, "weights": fit.x.tolist()}))
