"""The paper's figures and claims, recomputed. Each file tests one, and ends with a Section."""
