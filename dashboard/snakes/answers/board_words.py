"""A board and its rules, in words."""

from analytics.snakes.board import Board
from analytics.snakes.rules import Game, Rules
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
