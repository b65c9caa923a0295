"""How a class from a file, a package or a notebook becomes a mechanism or a player."""
