"""Each snakes page's answer, from its state."""

from dataclasses import replace

from analytics import InputError
from analytics.snakes.outlook import Outlook
from dashboard.snakes.answers import board_words, results, sentences
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.entry import Entry
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.ui import words
from dashboard.ui.answer import Answer

RAREST_EXAMPLE = 1e-6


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
        f"With {board_words.jump_counts(state.board)}, {words.counted(table.players, 'player')} "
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
        f"{board_words.understood(state.board)} {sentences.doubt(now)}",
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
