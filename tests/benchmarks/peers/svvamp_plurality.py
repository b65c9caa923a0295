"""Runs in svvamp's environment: prints which profiles of an .npy file one voter can manipulate."""

import json
import sys
import time

import numpy as np
import svvamp

profiles, rule = np.load(sys.argv[1]), svvamp.RulePlurality()
began = time.process_time()
answers = [bool(rule(svvamp.Profile(preferences_ut=utilities)).is_im_) for utilities in profiles]
print(json.dumps({"seconds": time.process_time() - began, "manipulable": answers}))
