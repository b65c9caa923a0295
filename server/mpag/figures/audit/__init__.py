"""An audit."""
