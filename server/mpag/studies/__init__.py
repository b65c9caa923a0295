"""Many games with people."""
