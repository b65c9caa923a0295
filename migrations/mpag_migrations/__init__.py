"""Alembic migrations of the database. They never import the product's own code."""
