"""Audits and sweeps."""
