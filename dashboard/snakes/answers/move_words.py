"""What a roll did, or would do, in words."""

from analytics.phrases import listed
from analytics.snakes import live
from analytics.snakes.playthrough import Move
from analytics.snakes.rules import Game
from dashboard.snakes.answers.board_words import THIRD_SIX
from dashboard.snakes.state.last_roll import LastRoll
from dashboard.ui import words

WAY_WORDS = {
    "moved": "moved to {}",
    "climbed": "climbed to {}",
    "slid": "slid to {}",
    "bounced": "bounced back to {}",
    "bounced-climbed": "bounced back, climbed to {}",
    "bounced-slid": "bounced back, slid to {}",
    "stayed": "stayed on {}",
    "came-in": "came in",
    "sent-back": "was sent back to {}",
}


def result(moves: list[Move]) -> str:
    return f"{words.counted(moves[-1].round, 'round')}, won by player {moves[-1].seat}"


def told(game: Game, move: Move) -> str:
    """One move of a game that was played."""
    if not move.roll:
        return f"Knocked off {move.from_square}"
    jump = "ladder" if move.to_square > move.landed_on else "snake"
    then = f", {jump} to {move.to_square}" if move.to_square != move.landed_on else ""
    wins = ", and wins" if move.to_square == game.goal else ""
    if _is_a_bounce(game, move):
        return f"{move.from_square or 'Start'} to the end, bounces to {move.landed_on}{then}{wins}"
    if move.from_square == move.to_square == move.landed_on:
        return f"Stays on {move.to_square or 'the start'}"
    if move.from_square == move.landed_on:
        return f"Back to {move.to_square or 'the start'}"
    return f"{move.from_square or 'Start'} to {move.landed_on}{then}{wins}"


def _is_a_bounce(game: Game, move: Move) -> bool:
    """A third six that was not moved is none, whatever it would have done."""
    cell = move.from_square, move.roll - game.rules.dice
    was_moved = (game.landings[cell], game.moves[cell]) == (move.landed_on, move.to_square)
    return was_moved and game.bounces(move.from_square, move.roll)


def last_roll(last: LastRoll, square: int) -> str:
    """What it did to a token that is now on this square."""
    way = WAY_WORDS[last.way].format(square or "the start")
    knocked = f", knocked off player {last.knocked}" if last.knocked else ""
    return f"Player {last.seat} rolled {last.roll}, {way}{knocked}."


def leads(game: Game, position: live.Position, prospect: live.Prospect) -> str:
    """Where a roll would take the mover."""
    token, end = (each.tokens[position.mover] for each in (position, prospect.position))
    landed = game.landings[token, prospect.roll - game.rules.dice]
    if end == game.goal:
        return "Wins"
    if live.is_third_six(game, position, prospect.roll):
        way = "Third six: stays" if end == token else f"Third six: back to {game.square(end)}"
    elif landed < 0:
        way = "Stays" if end == token else "Comes in"
    elif end == landed:
        way = f"Bounce to {end}" if game.bounces(token, prospect.roll) else f"To {end}"
    else:
        way = f"{'Ladder' if end > landed else 'Snake'} to {end}"
    pairs = enumerate(zip(position.tokens, prospect.position.tokens, strict=True))
    knocked = [seat + 1 for seat, (old, new) in pairs if old != new and seat != position.mover]
    if knocked:
        return f"{way}, knocks off player {listed(knocked)}"
    return f"{way}, roll again" if prospect.again else way


def turn_so_far(game: Game, position: live.Position) -> str:
    """What the mover must know before they roll."""
    if position.tokens[position.mover] == game.waiting:
        return f"They need {words.a(str(game.rules.six))} to start. Tap the roll."
    if not position.sixes:
        then = "Each shows their chance after it" if game.players > 1 else "The token moves"
        return f"Tap the roll. {then}."
    if game.rules.three_sixes == "play":
        return "Roll again."
    count = "One six" if position.sixes == 1 else "Two sixes"
    return f"{count} so far; a third {THIRD_SIX[game.rules.three_sixes]}."
