"""The figures beside the map."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from mpag.figures import colours
from mpag.figures.drawing import moves_text
from mpag.figures.terminal_text import heading, note
from mpag.figures.text import counted, listed, number
from mpag.mechanisms.setting import picked, walked
from mpag.worlds.question import option_names, path_of, question_of
from mpag.worlds.spec import GridSpec
from mpag.worlds.trajectory import Trajectory
from mpag_clients.seat import trajectory_of
from mpag_clients.terminal import words
from mpag_clients.terminal.game import Game
from mpag_clients.terminal.worlds import SeatWorld
from mpag_protos.v1.seat_pb2 import SeatRoundDecided

_MOST_PLAYERS = 8
_MOST_KINDS = 12
_MOST_ANSWERS = 12


def sidebar(game: Game, world: SeatWorld) -> RenderableType:
    """`world` is the one on the screen."""
    figures = _payoff(game, game.result) if game.result else _standing(game)
    return Group(
        *figures, *_reasons(game), *_picks(game), *_players(game), *_legend(world), *_answers(game)
    )


def _figures(rows: Iterable[tuple[str, str]], style: str = "") -> Table:
    grid = Table.grid(expand=True, padding=(0, 1))
    for label, figure in rows:
        grid.add_row(Text(label, style), Text(figure, "bold", justify="right"))
    return grid


def _standing(game: Game) -> Iterator[RenderableType]:
    if not game.briefing.weights:
        if not game.question.paths:
            yield _figures([("Steps left", str(game.steps_left))])
        return
    if not game.world.is_choice:
        points = game.world.points(game.path) if game.path else None
        yield _figures([("Steps left", str(game.steps_left)), ("Points so far", number(points))])
    yield Text("Your score", "bold") if game.world.is_choice else heading("Your score")
    beta = game.briefing.beta
    own = "what your answers pay" if game.asking else f"{number(beta)} × your own points"
    yield Text(f"{own}\n+ " * bool(beta) + "the robot's points")


def _payoff(game: Game, result: SeatRoundDecided) -> Iterator[RenderableType]:
    returns, beta = result.returns, game.briefing.beta
    if returns.HasField("payoff"):
        own = returns.demonstration_return
        whose = "your seat's" if any(game.bots_answers) else "your own"
        yield _figures(
            [
                (f"{number(beta)} × {whose} {number(own)}", number(beta * own)),
                ("+ the robot's points", number(returns.robot_return)),
            ]
        )
        yield _figures([("= Your score", number(returns.payoff))], "bold")
    else:
        yield Text("The robot has acted.")
    if result.coin_remark:
        yield Text(result.coin_remark)
    sampled = game.robot_world.points(trajectory_of(result.robot_trajectory))
    if sampled is not None and number(sampled) != number(returns.robot_return):
        yield from (note(rule.text) for rule in game.briefing.rules if rule.topic == "chance")


def _reasons(game: Game) -> Iterator[RenderableType]:
    if game.result and game.result.explanation:
        yield heading("Why the robot did that")
        for reason in game.result.explanation:
            yield Text.assemble((f"{reason.title}. ", "italic"), reason.text)


def _picks(game: Game) -> Iterator[RenderableType]:
    if game.history.state.turns.count == 1 or not (picks := game.own_picks):
        return
    rows = []
    for turn, (pick, share) in enumerate(
        zip(picks, game.history.state.turns.pay(picks), strict=True)
    ):
        points = game.world.points(pick)
        paid = f"paid {number(points and game.briefing.beta * share * points, 3)}"
        is_repeat = pick in picks[:turn]
        rows.append(
            (f"{turn + 1}. {moves_text(game.world.spec, pick)}", "repeat: 0" if is_repeat else paid)
        )
    yield from (heading(f"{words.whose(game.bots_answers[: len(picks)])} picks"), _figures(rows))


def _answers(game: Game) -> Iterator[RenderableType]:
    if not (game.asking and (answers := game.answers_shown[game.briefing.seat])):
        return
    rows = []
    for at, answer in enumerate(answers, 1):
        question, path = question_of(answer), walked(answer)
        points = game.worlds[question.world].points(path) if path else None
        paid = "" if points is None else f"paid {number(words.rate(game, question) * points, 3)}"
        rows.append((f"{at}. {_answer(game, answer)}", paid))
    yield from (heading(f"{words.whose(game.bots_answers)} answers"), _figures(rows))


def _players(game: Game) -> Iterator[RenderableType]:
    yield heading("Players")
    for seat in listed_seats(game):
        paths = list(game.answers_shown[seat])
        summary = counted(len(paths), "answer") if game.asking else answers_text(game, paths)
        said = [summary] * bool(paths)
        if not (game.result or game.history.ending or seat in game.history.state.submitted):
            waiting = "playing" if seat in game.now.waiting_for else "waiting"
            said.append("sent" if seat in game.done else waiting)
        yield Text.assemble((seat_name(game, seat), "bold"), " ", " · ".join(said))
    if (more := len(game.briefing.names) - _MOST_PLAYERS) > 0:
        yield note(f"and {counted(more, 'other')}")


def listed_seats(game: Game) -> list[int]:
    first = range(min(_MOST_PLAYERS, len(game.briefing.names)))
    return [*first] if game.briefing.seat in first else [*first[:-1], game.briefing.seat]


def seat_name(game: Game, seat: int) -> str:
    role = game.non_humans.get(seat) or "you" * (seat == game.briefing.seat)
    return game.briefing.names[seat] + f" ({role})" * bool(role)


def answers_text(game: Game, paths: Sequence[Trajectory]) -> str:
    if not game.asking:
        return ", ".join(_answer(game, path) for path in paths)
    lines = [f"{at}. {_answer(game, path)}" for at, path in enumerate(paths[:_MOST_ANSWERS], 1)]
    more = len(paths) - len(lines)
    return "\n".join(lines + [f"and {more:,} more"] * bool(more))


def _answer(game: Game, answer: Trajectory) -> str:
    question = question_of(answer)
    if size := question.menu_size:
        return f"picked {option_names(size)[picked(answer)]} of {size}"
    world = game.worlds[question.world]
    return f"{world.name}: " * bool(world.name) + moves_text(world.spec, path_of(answer))


def _legend(world: SeatWorld) -> Iterator[RenderableType]:
    if isinstance(world.spec, GridSpec):
        yield from _tiles(world, world.spec)
    if world.weights and (not world.is_choice or world.features_text(0)):
        tastes = zip(world.model.feature_names, world.weights, strict=True)
        each = listed([f"{name} {number(weight, 3)}" for name, weight in tastes], _MOST_KINDS)
        yield note("\n" * (not world.is_grid) + f"Your points for one of each: {each}")


def _tiles(world: SeatWorld, spec: GridSpec) -> Iterator[RenderableType]:
    heat, cells = world.heat, "".join(spec.rows)
    worth = {symbol: heat[cells.index(symbol)] for symbol in spec.terrain if symbol in cells}
    yield heading("What the tiles are made of")
    grid = Table.grid(padding=(0, 1))
    grid.add_column(min_width=3, no_wrap=True)
    for symbol in sorted(worth, key=worth.__getitem__, reverse=True)[:_MOST_KINDS]:
        swatch = f"{colours.INK} on {heat.colour(worth[symbol])}"
        label = number(worth[symbol], 3) if heat else symbol
        mark = f"{symbol}: " * bool(heat and any(spec.terrain[symbol]))
        holds = world.amounts_text(spec.terrain[symbol]) + "; ends the path" * (
            symbol in spec.terminal
        )
        grid.add_row(Text(label, swatch, justify="center"), Text.assemble((mark, "italic"), holds))
    yield grid
    if len(worth) > _MOST_KINDS:
        yield note(f"and {counted(len(worth) - _MOST_KINDS, 'more kind')}")
