"""Many games with bots."""
