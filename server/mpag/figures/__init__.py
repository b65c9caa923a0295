"""Reports for people. Each is described once, as `blocks`, and each medium has a renderer."""
