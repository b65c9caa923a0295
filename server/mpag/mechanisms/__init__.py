"""How the robot gets from demonstrations to a policy."""
