"""The largest input that is accepted. Each limit lies well above real use."""

from mpag.errors import InvalidInput

FILE_BYTES = 64 * 2**20
MESSAGE_BYTES = 64 * 2**20
SEAT_MESSAGE_BYTES = 2**20
REQUESTS_PER_WINDOW = 2_500  # for each token but the admin's
WINDOW_SECONDS = 5
STREAMS_PER_TOKEN = 32
NESTING = 16  # of lists and tables within a parameter
NAME_LENGTH = 200
STATES = 250_000
ACTIONS = 1_000
FEATURES = 1_000
HORIZON = 10_000
ROUNDS = 1_000
WORLDS = 999  # besides the first
QUESTIONS = 1_000  # asked of a seat in a round
MENU = 26  # paths in a question
RECORDED_ANSWERS = 250_000  # paths and choices
CHOICE_ROWS = 1_000_000  # options shown, in all recorded choices
CHOICE_VALUES = 5_000_000  # those options × features
ESTIMATED_WEIGHTS = 500_000  # rounds × recorded people × features; past it they are left out
ESTIMATE_WORK = 150_000_000  # likewise; see `solvers.estimates.work_of`
PRINCIPALS = 50_000
MAGNITUDE = 1e12  # of a feature value, a weight or β
POLICY_ENTRIES = 50_000_000  # horizon × states × actions
FEATURE_ENTRIES = 50_000_000  # states × features, times actions where features depend on them
SESSION_STEPS = 2_000_000  # rounds × turns × principals × horizon


def require_at_most(what: str, amount: float, limit: float) -> None:
    if amount > limit:
        raise InvalidInput(f"{what} is {amount:,}, above the limit of {limit:,}")
