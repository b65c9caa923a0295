"""Payoffs and the search for lies, for players and audits alike."""
