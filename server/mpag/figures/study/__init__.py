"""A study's progress and results."""
