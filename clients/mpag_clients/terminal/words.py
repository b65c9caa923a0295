"""What the screen says is happening, and which keys apply. The server words the rules."""

import time
from collections.abc import Sequence
from math import ceil

from mpag.figures.text import counted, number
from mpag.worlds.question import Question, option_names
from mpag_clients.history import History
from mpag_clients.terminal.game import Game
from mpag_protos.v1 import common_pb2
from mpag_protos.v1.seat_pb2 import PreviewResponse

OFFLINE = "The connection is lost. Trying again; nothing that you did is gone."
LOOKING = "You are only looking. Enter returns to your question, and Tab looks further."
REPLACEMENT_BOT = "The stand-in bot"
COME_BACK = "To come back, run the same command again."

Keys = list[tuple[str, str]]
PAGE_KEYS = [("enter", "go to the game"), ("↑↓", "scroll")], [("q", "quit")]

_NAMED = 3


def title(game: Game) -> str:
    briefing, result = game.briefing, game.result
    # Never the scenario's name, which is the host's and can give a treatment away.
    heading = next(rule.title for rule in briefing.rules if rule.topic == "game")
    parts = [heading, f"you are {briefing.names[briefing.seat]}"]
    if briefing.rounds > 1 and game.is_loaded:
        parts.append(f"round {result.round if result else game.now.round} of {briefing.rounds}")
    if briefing.turns.count > 1 and game.is_loaded and not result:
        parts.append(f"turn {game.now.turn} of {briefing.turns.count}")
    return " · ".join(parts)


def task(game: Game) -> str:
    """How many questions remain, what this one pays, and where the robot will act."""
    if not (game.asking and game.now.asked) or game.result:
        return ""
    count, pays = game.asking.count, rate(game, game.question)
    parts = [f"Question {game.now.question + 1} of {'at most ' * game.asking.adaptive}{count}"]
    if game.briefing.weights:
        parts.append(f"pays {number(pays, 3)} × its points" if pays else "pays nothing itself")
    is_here = game.robot_world.spec == game.worlds[game.question.world].spec
    return " · ".join([*parts, f"robot acts {'here' if is_here else 'elsewhere (Tab)'}"])


def rate(game: Game, question: Question) -> float:
    """What each point of an answer adds to the score."""
    return game.briefing.beta * (question.share or 0)


def time_left(game: Game) -> str:
    now, passed = game.now, time.monotonic() - game.updated_at
    if now.HasField("seconds_left"):
        left = now.seconds_left - passed
        to_read = left - game.briefing.time_limit
        label, span = ("Time to read", to_read) if to_read > 0 else ("Time left", left)
    elif now.HasField("seconds_to_wait"):
        label, span = "They have", now.seconds_to_wait - passed
    else:
        return ""
    minutes, seconds = divmod(max(0, ceil(span)), 60)
    return f"{label} {minutes}:{seconds:02}"


def status(game: Game) -> str:
    """What is happening, and what to do about it."""
    if not game.is_loaded:
        return "Opening the game…"
    if ending := game.history.ending:
        if ending.status == common_pb2.STATUS_FINISHED:
            return f"The game is over. {_total(game)}{_takeover(game)}Press q to leave."
        how = "was cancelled" if ending.status == common_pb2.STATUS_CANCELLED else "has stopped"
        return f"This game {how}: {ending.reason}. Press q to leave."
    if game.now.taken_over:
        return f"{_takeover(game)}It keeps it until the game ends. You can still watch."
    if result := game.result:
        running = " Your clock is running." * game.now.HasField("seconds_left")
        return f"Round {result.round} is over. Press Enter for round {result.round + 1}.{running}"
    if game.now.asked:
        has_slipped = bool(game.path and game.world.has_slipped(game.path))
        return "You slipped! " * has_slipped + _instruction(game)
    if game.asking and game.briefing.seat in game.now.waiting_for:
        return "Your answer is saved. " * bool(game.now.question) + "One moment…"
    waiting = f"Waiting for {_names(game, game.now.waiting_for)}."
    if not set(game.now.waiting_for) <= set(game.briefing.bots):
        waiting += f" {game.briefing.waiting_remark}"
    what = "answers are" if game.asking else f"{_noun(game)} is"
    sent = f"Your {what} sent. " * (game.briefing.seat in game.done)
    return sent + (waiting if game.now.waiting_for else "The robot is thinking…")


def page_banner(game: Game, page: str) -> str:
    waited_for = " It is your turn." * game.now.asked
    name = "How to play" if page == "rules" else "The rounds so far"
    return f"{name}.{waited_for} Press Enter to go to the game."


def _instruction(game: Game) -> str:
    if game.world.is_choice and game.is_whole and game.path:
        repeat = " You have picked it before." * (game.path in game.own_picks)
        return f"Press Enter to pick {game.world.model.action_names[game.unsent[0]]}.{repeat}"
    if game.question.paths:
        return "Your turn. Choose with the arrow keys or a letter, then press Enter."
    if game.world.is_choice:
        return "Your turn. Choose an option with ↑ and ↓, then press Enter."
    if game.is_whole:
        return "Your path is complete. Press Enter to send it, or Backspace to undo."
    how = "Walk with the arrow keys" if game.world.is_grid else "Choose an action and press Enter"
    undo = (
        "You can undo until you send."
        if game.world.model.is_deterministic
        else "Each step is final."
    )
    return f"Your turn. {how}. {undo}"


def _total(game: Game) -> str:
    total = sum(result.returns.payoff for result in game.history.results)
    label = "total score" if len(game.history.results) > 1 else "score"
    return f"Your {label} is {number(total)}. " if game.briefing.weights else ""


def _takeover(game: Game) -> str:
    return f"A bot took over your seat: {game.takeover_reason}. " if game.now.taken_over else ""


def whose(by_bot: Sequence[bool]) -> str:
    """For some answers of this seat: "Your", unless a bot gave any."""
    if not any(by_bot):
        return "Your"
    return f"{REPLACEMENT_BOT}'s" if all(by_bot) else "Your and the bot's"


def _noun(game: Game) -> str:
    return "pick" if game.world.is_choice else "path"


def _names(game: Game, seats: Sequence[int]) -> str:
    named = [game.briefing.names[seat] for seat in seats[:_NAMED]]
    if len(seats) > _NAMED:
        named.append(f"{len(seats) - _NAMED:,} more")
    return " and ".join(filter(None, [", ".join(named[:-1]), *named[-1:]]))


def previewed(game: Game, preview: PreviewResponse) -> str:
    rest = "stayed here" if game.world.is_grid else "repeated this action"
    supposing = f"If you sent this {_noun(game)}" if game.is_whole else f"If you {rest} to the end"
    earns = f" It would earn you {number(preview.robot_return)} on average."
    outcome = preview.remark + earns * preview.HasField("robot_return")
    unseen = len(game.briefing.names) - 1 - len(preview.counted)
    left_out = f" This leaves out {counted(unseen, 'player')} not yet seen." * bool(unseen)
    return f"{supposing}: {outcome}{left_out}"


def farewell(history: History) -> str:
    """For someone who leaves a game that goes on."""
    clock = " The time limit still runs." * history.briefing.HasField("time_limit")
    return f"You have left, and the game goes on. {COME_BACK}{clock}"


def keys(game: Game, has_other_scenes: bool) -> tuple[Keys, Keys]:
    """Those that do something now: to play, and to look around."""
    looking = [("r", "watch again")] * bool(game.result and not game.robot_world.is_choice)
    has_more = game.asking and not game.result
    looking += [("tab", "robot's world, answers" if has_more else "other paths")] * has_other_scenes
    looking += [("h", "history")] * bool(game.history.results)
    return _playing_keys(game), [*looking, ("pgdn", "more"), ("?", "rules"), ("q", "quit")]


def _playing_keys(game: Game) -> Keys:
    if game.result or not game.now.asked:
        return [("enter", "go on")] * bool(game.result and not game.history.ending)
    if size := len(game.question.paths):
        found = [(f"←→ A-{option_names(size)[-1]}", "choose"), ("enter", "send")]
    elif game.world.is_choice:
        found = [("↑↓", "choose"), ("enter", "send")]
    elif game.is_whole:
        found = [("enter", "send")]
    elif game.world.is_grid:
        found = [("←↑↓→", "move"), ("space", "stay")]
        found += [("f", "stay to the end")] * game.world.model.is_deterministic
    else:
        found = [("↑↓", "choose"), ("enter", "act")]
    found += [("backspace", "undo")] * bool(game.unsent and not game.world.is_choice)
    return found + [("p", "preview")] * game.briefing.preview
