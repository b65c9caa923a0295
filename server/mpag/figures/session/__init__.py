"""A session's report."""
