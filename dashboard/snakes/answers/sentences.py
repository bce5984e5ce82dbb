"""The snakes pages' answers, in words."""

from analytics.phrases import listed
from analytics.snakes import live
from analytics.snakes.board import Board
from analytics.snakes.outlook import Outlook
from analytics.snakes.playthrough import Move
from analytics.snakes.rules import Game, Rules
from dashboard.snakes.state.last_roll import LastRoll
from dashboard.ui import words

FINISH_WORDS = {
    "overshoot": "reaching or passing the last square wins",
    "exact": "the last square needs an exact roll",
    "bounce": "a roll past the last square bounces back",
}
THIRD_SIX = {
    "play": "is moved as usual",
    "void": "is not moved",
    "cancel": "undoes the turn",
    "restart": "sends you to the start",
}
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
FEWEST_FOR_A_MARGIN = 30  # Games. The spread of fewer says too little about the true spread.
FEWEST_FOR_ODDS = 100  # Games. The odds from fewer may be out by over a fifth.
FINEST_MARGIN = 0.001  # A finer one would be written as 0.0%, and so look exact.


def how_unusual(outlook: Outlook, rounds: int) -> str:
    """Where a game of this many rounds stands among all games."""
    length = outlook.length
    these = words.counted(rounds, "round")
    kind = words.players(len(outlook.seat_wins))
    if rounds < outlook.min_rounds:
        least = words.counted(outlook.min_rounds, "round")
        return f"No game can end in {these}: the shortest possible takes **{least}**."
    longer, shorter = length.at_least(rounds), length.at_most(rounds)
    if outlook.games and not min(longer, shorter):
        return f"None of {outlook.games:,} simulated games was as extreme as {these}."
    if not longer and _has_a_longest(outlook):
        return f"No game can last {these}."
    if min(longer, shorter) > 0.1:
        return (
            f"A game of {these} is ordinary: **{words.percent(longer)}** of {kind} games "
            "last that long or longer."
        )
    if seen := _few_seen(outlook, min(longer, shorter)):
        verb = f"lasted {these} or more" if longer < shorter else f"ended within {these}"
        return f"Only **{seen}** {verb}."
    verb = f"lasts {these} or more" if longer < shorter else f"is over within {these}"
    return f"Only **1 {kind} game in {words.odds(min(longer, shorter))}** {verb}."


def chance_of_lasting(outlook: Outlook, rounds: int) -> str:
    """The chance of so many rounds or more, which is 0% only if that cannot happen."""
    if found := outlook.length.at_least(rounds):
        return _few_seen(outlook, found) or words.chance(found)
    if outlook.games:
        return f"0 in {outlook.games:,} simulated games"
    return words.percent(0) if _has_a_longest(outlook) else f"1 in {words.odds(0)}"


def _few_seen(outlook: Outlook, share: float) -> str:
    """A simulated chance as its count, if that is too small to give the odds."""
    seen = round(share * (outlook.games or 0))
    return f"{seen} in {outlook.games:,} simulated games" if 0 < seen < FEWEST_FOR_ODDS else ""


def _has_a_longest(outlook: Outlook) -> bool:
    return not outlook.length.at_least(outlook.length.followed + 1)


def spread(outlook: Outlook) -> str:
    return f"{usual_lengths(outlook)} {doubt(outlook)}".strip()


def usual_lengths(outlook: Outlook) -> str:
    length = outlook.length
    return (
        f"Half of games end within {words.counted(length.median, 'round')}, and nine in ten "
        f"within {words.counted(length.quantile(0.9), 'round')}."
    )


def doubt(outlook: Outlook | live.Standing) -> str:
    """What is less than exact about an analysis, and why. Only knock-off makes one simulate."""
    if outlook.games:
        return f"Knock-off ties the players together, so this comes from {sample(outlook)}."
    if outlook.method != "estimated":
        return ""
    stopped = "Following every round was too much work, so"
    if len(outlook.seat_wins) == 1:
        return f"{stopped} the average is exact but the spread is estimated."
    return f"{stopped} these figures assume that the longer games end at a steady rate."


def sample(outlook: Outlook | live.Standing) -> str:
    """How many games were simulated, and how far their average can be trusted."""
    games = outlook.games or 0
    played = words.counted(games, "simulated game")
    if games < FEWEST_FOR_A_MARGIN:
        return f"{played}, too few to say how good the average is"
    return f"{played}; the average is good to ± {outlook.mean_margin:.2g} rounds (95% interval)"


def chance(outlook: Outlook | live.Standing, value: float) -> str:
    """A chance, with its margin if it was simulated."""
    if not outlook.games:
        return words.percent(value)
    lower, upper = outlook.interval(value)
    margin = max((upper - lower) / 2, FINEST_MARGIN)
    if margin <= value <= 1 - margin:
        return f"{words.percent(value)} ± {margin:.1%}"
    lower, upper = min(lower, 1 - FINEST_MARGIN), max(upper, FINEST_MARGIN)
    return f"{words.percent(value)} ({lower:.1%} to {upper:.1%})"  # ± would pass 0% or 100%.


def jump_counts(board: Board) -> str:
    snakes = sum(jump.kind == "snake" for jump in board.jumps)
    ladders = len(board.jumps) - snakes
    return f"{words.counted(snakes, 'snake')} and {words.counted(ladders, 'ladder')}"


def understood(board: Board) -> str:
    start = f"on square {board.start}" if board.start else "off the board"
    return (
        f"The board has {board.squares:,} squares, {jump_counts(board)}; tokens start {start}, "
        f"and {FINISH_WORDS[board.finish]}."
    )


def whole_game(game: Game) -> str:
    """The board, and each rule that a player would not take for granted."""
    return " ".join([understood(game.board), *_rules_of_note(game.rules)])


def dice(rules: Rules) -> str:
    number = f"{rules.dice} dice" if rules.dice > 1 else "one die"
    return f"Roll {number} with {rules.die} faces."


def house_rules(rules: Rules) -> list[str]:
    """The rules in force, as a player would be told them."""
    return [dice(rules), *_special_rules(rules)]


def unusual_rules(board: Board, rules: Rules) -> str:
    """How the game ends, and each rule that a player would not take for granted."""
    return " ".join([f"{words.capital(FINISH_WORDS[board.finish])}.", *_rules_of_note(rules)])


def _rules_of_note(rules: Rules) -> list[str]:
    is_usual_die = rules.dice == 1 and rules.die == 6
    return _special_rules(rules) if is_usual_die else house_rules(rules)


def _special_rules(rules: Rules) -> list[str]:
    third = f"A third {rules.six} in one turn {THIRD_SIX[rules.three_sixes]}."
    told = (
        (rules.six_to_start, f"You need {words.a(str(rules.six))} to start."),
        (rules.roll_again, f"{words.capital(words.a(str(rules.six)))} rolls again."),
        (rules.three_sixes != "play", third),
        (rules.knock_off, "End your turn on another token to send it to the start."),
        (rules.chain, "A jump that ends on another takes that too."),
    )
    return [sentence for applies, sentence in told if applies]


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
