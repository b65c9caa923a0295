"""A sweep of β."""
