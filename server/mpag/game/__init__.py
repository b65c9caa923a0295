"""Scenarios, the rules of play and reports. No clock, socket or database."""
