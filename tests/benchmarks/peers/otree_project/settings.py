"""An oTree project with one game: three players vote, and the option with most votes wins."""

SESSION_CONFIGS = [{"name": "plurality", "app_sequence": ["plurality"], "num_demo_participants": 3}]
SESSION_CONFIG_DEFAULTS = {"real_world_currency_per_point": 1, "participation_fee": 0}
LANGUAGE_CODE = "en"
ADMIN_USERNAME = "admin"
SECRET_KEY = "only for a benchmark on loopback"
