"""Who is winning a live game, in words."""

from analytics.phrases import listed
from analytics.snakes import live
from analytics.snakes.referee import Standing
from dashboard.snakes.answers import results, sentences
from dashboard.snakes.state.live import Live
from dashboard.ui import words
from dashboard.ui.answer import Answer

SLIM_LEAD = 0.05  # A lead of less than this is "only just".


def leader(state: Live) -> Answer:
    game, position = state.table.game, state.position
    if (winner := live.winner(game, position)) is not None:
        return Answer(f"**Player {winner + 1} has won.**", counted_elsewhere(state))
    if live.is_over(game, position):
        return Answer("**Nobody wins**: every token is held.", counted_elsewhere(state))
    standing = results.standing(game, position)
    left = (
        f"about {words.amount(standing.rounds(position))} rounds, or "
        f"{words.duration(standing.minutes(state.table.pace))}"
    )
    doubt = sentences.doubt(standing, game)
    if standing.games and game.board.special:  # The keys for a roll must stay on a phone's screen.
        doubt = f"From {sentences.sample(standing)}."
    detail = words.sentences(_stuck(standing), counted_elsewhere(state), doubt)
    if game.players == 1:
        return Answer(f"There are **{left}**, to go.", detail, standing.method.capitalize())
    return Answer(
        lead(standing, position),
        f"There are {left}, to go. {detail}",
        standing.method.capitalize(),
    )


def _stuck(standing: Standing) -> str:
    if not standing.p_stuck:
        return ""
    who = "the token gets" if len(standing.seat_wins) == 1 else "all get"
    share = sentences.chance(standing, standing.p_stuck)
    return f"In {share} of games {who} held and nobody wins."


def counted_elsewhere(state: Live) -> str:
    """Where each token counts as being, if it was typed onto the start of a jump."""
    game = state.table.game
    return " ".join(
        f"A token on {square} counts as on {game.resting(square)}."
        for square in dict.fromkeys(state.squares)
        if square != game.resting(square)
    )


def lead(standing: Standing, position: live.Position) -> str:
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
    clearly = "ahead" if standing.p_stuck > best else "winning"
    how = "only just ahead" if second > best - SLIM_LEAD else clearly
    return f"**Player {seat + 1}** is {how}, with {words.article(chance)} **{chance}** chance."
