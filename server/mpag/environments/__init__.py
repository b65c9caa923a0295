"""A scenario as an environment for learners and language models, on the one game loop."""
