"""Scenarios as plain data, and the files that describe them."""
