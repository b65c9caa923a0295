"""Tournaments as jobs."""
