"""The `mpag` command."""
