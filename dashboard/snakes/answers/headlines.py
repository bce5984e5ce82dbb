"""Each snakes page's answer, from its state."""

from dataclasses import replace

from analytics import InputError
from analytics.snakes.outlook import Outlook
from dashboard.snakes.answers import board_words, deadline, results, rule_words, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.entry import Entry
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.snakes.state.table import Table
from dashboard.ui import words
from dashboard.ui.answer import Answer

BEGINNINGS = {
    "blank": Answer(
        "First, choose **how many squares** it has.",
        "You get a new, blank board, and tap in its snakes and ladders.",
    ),
    "load": Answer("**Type** its snakes and ladders, or give a **file**.", "You get a new board."),
    "design": Answer("Say **how long** a game should last.", "You get a new board to match."),
}


def length(state: Lengths) -> Answer:
    table = state.table
    outlook = results.outlook(table.game)
    if state.within is not None:
        return _in_time(state, outlook, Deadline(state.within, table.pace))
    end_within, duration = deadline.nine_in_ten_end(outlook, table.pace)
    takes = (
        f"{_a_game_on(table)} takes **{words.amount(outlook.length.mean)} rounds** on "
        f"average, {words.about(outlook.minutes(table.pace))}; nine in ten {end_within} "
        f"**{duration}**."
    )
    half = f"Half of games end within {words.counted(outlook.length.median, 'round')}."
    return Answer(
        words.sentences(takes, sentences.no_winner(outlook), _our_game(state, outlook)),
        words.sentences(half, sentences.doubt(outlook, table.game)),
        outlook.method.capitalize(),
    )


def _a_game_on(table: Table) -> str:
    return f"{words.capital(words.a(words.players(table.players)))} game on {table.board_name}"


def _in_time(state: Lengths, outlook: Outlook, time: Deadline) -> Answer:
    table = state.table
    chance = (
        f"With {words.counted(table.players, 'player')} on {table.board_name}, the chance that "
        f"somebody wins within {time} is **{time.said(outlook)}**."
    )
    takes = (
        f"A game takes {words.amount(outlook.length.mean)} rounds on average, "
        f"{words.about(outlook.minutes(table.pace))}."
    )
    our_game = _our_game(state, outlook)
    doubt = sentences.doubt(outlook, table.game)
    return Answer(
        words.sentences(chance, best_rule(state) if names_the_best_rule(state) else ""),
        words.sentences(takes, sentences.no_winner(outlook), our_game, doubt),
        outlook.method.capitalize(),
    )


def names_the_best_rule(state: Lengths) -> bool:
    """Whether the answer does. It does not wait for a comparison that needs a worker."""
    return state.within is not None and not results.is_slow(state.table.game)


def best_rule(state: Lengths) -> str:
    table = state.table
    comparison = results.comparison(table.game)
    if state.within is None:
        return rule_words.quickest(table.rules, comparison, table.pace)
    return rule_words.likeliest(table.rules, comparison, Deadline(state.within, table.pace))


def _our_game(state: Lengths, outlook: Outlook) -> str:
    return "" if state.rounds is None else sentences.how_unusual(outlook, state.rounds)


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
    if state.is_beginning:
        return BEGINNINGS[state.way_to_begin]
    table = state.table
    outlook = results.outlook(table.game)
    return Answer(
        f"With {board_words.jump_counts(state.board)}, {words.counted(table.players, 'player')} "
        f"{'needs' if table.players == 1 else 'need'} "
        f"**{words.amount(outlook.length.mean)} rounds** on average.",
        words.sentences(
            f"That is {words.about(outlook.minutes(table.pace))}.", sentences.no_winner(outlook)
        ),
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
    lines = "Solid lines follow the squares, dashes are snakes and ladders, and dots are stops."
    return Answer(
        f"Of {found.games:,} {words.players(table.players)} games on {table.board_name}, the "
        f"shortest took **{words.counted(found.shortest[0][-1].round, 'round')}** and the longest "
        f"**{found.longest[0][-1].round:,}**.",
        words.sentences(lines, sentences.no_winner(results.outlook(table.game))),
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
    takes = (
        f"{_a_game_on(table)} takes "
        f"**{words.amount(now.length.mean)} rounds** on average{difference}: "
        f"{words.about(now.minutes(table.pace))}."
    )
    return Answer(
        words.sentences(takes, _no_winner_now(now, *before)),
        words.sentences(board_words.understood(state.board), sentences.doubt(now, table.game)),
        now.method.capitalize(),
    )


def _no_winner_now(now: Outlook, before: Outlook | None = None) -> str:
    """With the share before, if that differs: a board can be quicker just by holding more games."""
    said = sentences.no_winner(now)
    if before is None or words.percent(before.p_stuck) == words.percent(now.p_stuck):
        return said
    return words.sentences(said, f"Before, {sentences.stuck_share(before)} had no winner.")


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
