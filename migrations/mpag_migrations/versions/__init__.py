"""A file per version, named v0001_... after its revision."""
