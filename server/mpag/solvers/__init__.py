"""Planning, fitting and other numerics. They know only the World type."""
