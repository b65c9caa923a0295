"""A tournament's results."""
