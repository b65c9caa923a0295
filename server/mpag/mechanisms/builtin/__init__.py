"""The mechanisms that ship, each in a file named after it."""
