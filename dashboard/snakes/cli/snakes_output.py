"""What the snakes commands print: figures for JSON, and lines for a reader."""

from dataclasses import asdict

from analytics.snakes import Game, rule_names
from analytics.snakes.outlook import Outlook
from analytics.snakes.variations import Variation
from dashboard import terminal
from dashboard.snakes.answers import board_words, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.figures.tables import as_known
from dashboard.ui import words


def figures(game: Game, outlook: Outlook, pace: float, time: Deadline | None) -> dict[str, object]:
    mean, margin = outlook.length.mean, outlook.mean_margin
    return {
        "mean_rounds": mean,
        "sd_rounds": outlook.length.sd,
        "median_rounds": outlook.length.median,
        "min_rounds": outlook.min_rounds,
        "seat_wins": outlook.seat_wins,
        **endings(outlook, time),
        "mean_turns": outlook.mean_turns,
        "minutes": outlook.minutes(pace),
        "method": outlook.method,
        "games": outlook.games,
        "mean_interval": (mean - margin, mean + margin) if outlook.games else None,
        "board": asdict(game.board),
    }


def endings(outlook: Outlook, time: Deadline | None) -> dict[str, float | None]:
    p_within = outlook.p_within(time.minutes, time.pace) if time else None
    return {"p_stuck": outlook.p_stuck, "p_within": p_within}


def in_time(outlook: Outlook, time: Deadline | None) -> list[str]:
    if time is None:
        return []
    return [f"The chance that somebody wins within {time} is {time.said(outlook)}."]


def summary(game: Game, outlook: Outlook, pace: float, squares: object, doubt: str) -> list[str]:
    spread = f"{sentences.usual_lengths(outlook)} {doubt}".strip()
    is_proven = not (outlook.games and game.is_coupled)  # Another token can open a short cut.
    shortest = f"The shortest {'possible' if is_proven else 'that we know of'}"
    lines = [
        f"With {words.counted(game.players, 'player')}, a game lasts "
        f"{words.amount(outlook.length.mean)} {'more ' if squares else ''}rounds on average "
        f"({outlook.method}): {words.amount(outlook.mean_turns)} turns, or "
        f"{words.duration(outlook.minutes(pace))} at {pace:g} seconds a turn.",
        f"{spread} {shortest} takes {words.counted(outlook.min_rounds, 'round')}.",
    ]
    if game.players > 1:
        seats = (sentences.chance(outlook, wins) for wins in outlook.seat_wins)
        lines.append(f"Wins by seat: {', '.join(seats)}.")
    if outlook.p_stuck:
        lines.append(sentences.no_winner(outlook))
    return [*lines, board_words.whole_game(game)]


def table_of_changes(
    game: Game, ranked: list[Variation], pace: float, time: Deadline | None
) -> str:
    can_stick = any(outlook.p_stuck for _, outlook in ranked)
    rows = []
    for change, outlook in ranked:
        columns = {
            "Minutes": words.amount(outlook.minutes(pace)),
            "Rounds": words.amount(outlook.length.mean),
        }
        if time:
            columns[f"Won within {time}"] = words.percent(time.chance(outlook))
        if can_stick:
            columns["No winner"] = words.percent(outlook.p_stuck)
        cells = (as_known(figure, outlook) for figure in columns.values())
        rows.append((rule_names.change(game.rules, change), *cells))
    return terminal.table(("Rule", *columns), rows)
