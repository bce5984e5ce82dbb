"""Commands for snakes and ladders."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from dashboard import words
from dashboard.cli import terminal

if TYPE_CHECKING:
    from analytics.snakes import Game
    from analytics.snakes.outlook import Outlook

game_options = terminal.options(
    click.argument("board", required=False),
    click.option("--squares", type=int, help="The last square."),
    click.option("--start", type=int, help="Where tokens begin; 0 is off the board."),
    click.option("--finish", metavar="overshoot|exact|bounce", help="Default: the board's own."),
    click.option("--players", type=int, default=2),
)


@click.group()
def snakes() -> None:
    """Snakes and ladders: how long a game lasts, and who wins."""


@snakes.command(epilog="Example: tabletop-odds snakes analyse family --players 3 --at-least 40")
@game_options
@click.option("--at-least", type=int, metavar="N", help="Give the chance of N rounds or more.")
@terminal.common
def analyse(at_least: int | None, **described: Any) -> None:
    """Solve a game exactly. BOARD is family (the default) or classic."""
    from analytics import snakes

    game = _game(**described)
    outlook = snakes.analyse(game)
    chance = None if at_least is None else outlook.length.at_least(at_least)
    lines = _summary(game, outlook)
    if chance is not None:
        often = words.percent(chance) if chance > 0.1 else f"1 in {words.odds(chance)}"
        lines.append(f"The chance of {at_least:,} rounds or more is {often}.")
    terminal.answer(_figures(outlook) | {"p_at_least": chance}, *lines)


@snakes.command(epilog="Example: tabletop-odds snakes simulate classic --games 1000000 --seed 7")
@game_options
@click.option("--games", type=int, default=100_000)
@click.option("--seed", type=int, default=0)
@click.option("--threads", type=int, help="Default: every core.")
@terminal.common
def simulate(games: int, seed: int, threads: int | None, **described: Any) -> None:
    """Play many games. A seed gives the same result on any number of threads."""
    from analytics import snakes

    game = _game(**described)
    with terminal.progress() as report:
        played = snakes.simulate(
            game, games, seed, threads=threads, progress=lambda done: report(done, games, "Playing")
        )
    terminal.answer(
        _figures(played.outlook)
        | {"histogram": played.histogram, "rolls": played.rolls, "seconds": played.seconds},
        *_summary(game, played.outlook),
        f"That took {played.rolls:,} rolls and {played.seconds:.2f} s.",
    )


def _game(board: str | None, players: int, **layout: Any) -> "Game":
    from analytics.errors import check_choice
    from analytics.snakes import BOARDS, Game

    check_choice("The board", board or "family", BOARDS)
    given = {name: value for name, value in layout.items() if value is not None}
    return Game(replace(BOARDS[board or "family"], **given), players=players)


def _figures(outlook: "Outlook") -> dict[str, object]:
    return {
        "mean_rounds": outlook.length.mean,
        "sd_rounds": outlook.length.sd,
        "median_rounds": outlook.length.median,
        "min_rounds": outlook.min_rounds,
        "seat_wins": outlook.seat_wins,
        "method": outlook.method,
        "games": outlook.games,
    }


def _summary(game: "Game", outlook: "Outlook") -> list[str]:
    length = outlook.length
    return [
        f"With {words.counted(game.players, 'player')}, a game lasts {words.amount(length.mean)} "
        f"rounds on average ({outlook.method}).",
        f"Half end within {words.counted(length.median, 'round')}; the shortest possible takes "
        f"{outlook.min_rounds:,}.",
        f"Wins by seat: {', '.join(map(words.percent, outlook.seat_wins))}.",
    ]
