"""Each snakes page's answer, from its state."""

from dataclasses import replace

from analytics import InputError
from analytics.phrases import listed
from analytics.snakes import live
from analytics.snakes.outlook import Outlook
from dashboard.snakes.answers import results, sentences
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.entry import Entry
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.snakes.state.live import Live
from dashboard.ui import words
from dashboard.ui.answer import Answer

RAREST_EXAMPLE = 1e-6
SLIM_LEAD = 0.05  # A lead of less than this is "only just".


def length(state: Lengths) -> Answer:
    table = state.table
    outlook = results.outlook(table.game)
    return Answer(
        f"A game on {table.board_name} takes **{words.amount(outlook.length.mean)} rounds** on "
        f"average, {words.about(outlook.minutes(table.pace))}. {_our_game(state, outlook)}",
        sentences.spread(outlook),
        outlook.method.capitalize(),
    )


def _our_game(state: Lengths, outlook: Outlook) -> str:
    """The example is left out where no game is like it."""
    rounds = state.marked_rounds
    unusual = sentences.how_unusual(outlook, rounds)
    if state.rounds is not None:
        return unusual
    chance = min(outlook.length.at_least(rounds), outlook.length.at_most(rounds))
    return (
        words.led_by("As an example,", unusual)
        if chance > RAREST_EXAMPLE
        else "Set the slider to the length of yours."
    )


def bars(state: Lengths) -> str:
    """What the simulated games were, and how near they came to the line."""
    game = state.table.game
    ended = results.simulated_rounds(game, state.games, state.seed)
    if ended is None:
        return "These games are too long to simulate, so there are no bars."
    games = ended.sum()
    mean = ended.index.to_numpy() @ ended.to_numpy() / games
    fewer = ", as many as there was time for" if games < state.games else ""
    return (
        f"The grey bars are {games:,} games{fewer}. They average {mean:,.2f} rounds, against the "
        f"line’s {results.outlook(game).length.mean:,.2f}."
    )


def entered(state: Entry) -> Answer:
    if state.needs_size:
        then = "You get a new, blank board, and tap in its snakes and ladders."
        return Answer("First, choose **how many squares** it has.", then)
    table = state.table
    outlook = results.outlook(table.game)
    return Answer(
        f"With {sentences.jump_counts(state.board)}, {words.counted(table.players, 'player')} "
        f"{'needs' if table.players == 1 else 'need'} "
        f"**{words.amount(outlook.length.mean)} rounds** on average.",
        f"That is {words.about(outlook.minutes(table.pace))}.",
        outlook.method.capitalize(),
    )


def compared(state: Lengths) -> dict[str, Outlook]:
    """This game first, then the same with each other number of players."""
    game = state.table.game
    return {
        words.counted(players, "player"): results.outlook(replace(game, players=players))
        for players in (game.players, *sorted(state.compare))
    }


def extremes(state: Replay) -> Answer:
    table = state.table
    found = results.extremes(table.game)
    return Answer(
        f"Of {found.games:,} {words.players(table.players)} games on {table.board_name}, the "
        f"shortest took **{words.counted(found.shortest[0][-1].round, 'round')}** and the longest "
        f"**{found.longest[0][-1].round:,}**.",
        "Solid lines follow the squares, dashes are snakes and ladders, and dots are stops.",
        "Simulated",
    )


def change(state: Editor) -> Answer:
    table = state.table
    now, *before = before_and_after(state).values()
    difference = ""
    if before:
        more = now.length.mean - before[0].length.mean
        by = f"{words.amount(abs(more))} {'more' if more > 0 else 'fewer'}"
        may_be_none = round(more, 1) == 0 or abs(more) <= now.mean_margin + before[0].mean_margin
        difference = ", much as before" if may_be_none else f", {by} than before"
    return Answer(
        f"{words.capital(words.a(words.players(table.players)))} game on {table.board_name} takes "
        f"**{words.amount(now.length.mean)} rounds** on average{difference}: "
        f"{words.about(now.minutes(table.pace))}.",
        f"{sentences.understood(state.board)} {sentences.doubt(now)}",
        now.method.capitalize(),
    )


def before_and_after(state: Editor) -> dict[str, Outlook]:
    """This board; then the starting board, if it differs and games on it end."""
    game = state.table.game
    outlooks = {"This board": results.outlook(game)}
    starting = replace(state.table.starting_board, finish=game.board.finish)
    if replace(starting, width=game.board.width) == game.board:
        return outlooks
    try:
        return outlooks | {"Starting board": results.outlook(replace(game, board=starting))}
    except InputError:
        return outlooks


def leader(state: Live) -> Answer:
    game, position = state.table.game, state.position
    if (winner := live.winner(game, position)) is not None:
        return Answer(f"**Player {winner + 1} has won.**", counted_elsewhere(state))
    standing = results.standing(game, position)
    left = (
        f"about {words.amount(standing.rounds(position))} rounds, or "
        f"{words.duration(standing.minutes(state.table.pace))}"
    )
    detail = f"{counted_elsewhere(state)} {sentences.doubt(standing)}".strip()
    if game.players == 1:
        return Answer(f"There are **{left}**, to go.", detail, standing.method.capitalize())
    return Answer(
        lead(standing, position),
        f"There are {left}, to go. {detail}",
        standing.method.capitalize(),
    )


def counted_elsewhere(state: Live) -> str:
    """Where each token counts as being, if it was typed onto the start of a jump."""
    game = state.table.game
    return " ".join(
        f"A token on {square} counts as on {game.resting(square)}."
        for square in dict.fromkeys(state.squares)
        if square != game.resting(square)
    )


def lead(standing: live.Standing, position: live.Position) -> str:
    """Who is ahead, unless simulated games cannot tell them from the next."""
    wins = standing.seat_wins
    seat = max(position.order, key=wins.__getitem__)
    *_, second, best = sorted(wins)
    chance = sentences.chance(standing, best)
    best_at_least, _ = standing.interval(best)
    rivals = [n for n, each in enumerate(wins, 1) if standing.interval(each)[1] > best_at_least]
    if len(rivals) > 1:
        between = f" between players {listed(rivals)}" if len(rivals) < len(wins) else ""
        return f"It is **too close to call**{between}: the best chance is **{chance}**."
    how = "only just ahead" if second > best - SLIM_LEAD else "winning"
    return f"**Player {seat + 1}** is {how}, with {words.article(chance)} **{chance}** chance."
