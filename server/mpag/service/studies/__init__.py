"""Running studies."""
