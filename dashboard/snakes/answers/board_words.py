"""A board and its rules, in words."""

from analytics.phrases import listed
from analytics.snakes.board import BOARDS, Board
from analytics.snakes.game import Game
from analytics.snakes.rule_names import THIRD_SIX
from analytics.snakes.rules import Rules
from analytics.snakes.special import FACES, KINDS, Special
from dashboard.ui import words

FINISH_WORDS = {
    "overshoot": "reaching or passing the last square wins",
    "exact": "the last square needs an exact roll",
    "bounce": "a roll past the last square bounces back",
}
MEANINGS = {
    "miss": "sit out your next turn",
    "again": "you get one more roll",
    "repeat": "move the same number again, the way you were going",
    "hold": "stay until someone else lands there and takes your place",
}
SQUARES_NAMED = 3  # Of one kind. Any more are counted.


def title(board: Board) -> str:
    """What the game on this board is called."""
    goose = BOARDS["goose"]
    if (board.jumps, board.special) == (goose.jumps, goose.special):
        return "The Game of the Goose"
    return "Race to the finish" if len(board.special) > len(board.jumps) else "Snakes and ladders"


def jump_counts(board: Board) -> str:
    """Its snakes and ladders, and any special squares."""
    snakes = sum(jump.kind == "snake" for jump in board.jumps)
    ladders = len(board.jumps) - snakes
    counts = [words.counted(snakes, "snake"), words.counted(ladders, "ladder")]
    if board.special:
        counts.append(words.counted(len(board.special), "special square"))
    return listed(counts)


def understood(board: Board) -> str:
    start = f"on square {board.start}" if board.start else "off the board"
    return (
        f"The board has {board.squares:,} squares, {jump_counts(board)}; tokens start {start}, "
        f"and {FINISH_WORDS[board.finish]}."
    )


def whole_game(game: Game) -> str:
    """The board, and each rule that a player would not take for granted."""
    return " ".join([understood(game.board), *_rules_of_note(game.board, game.rules)])


def dice(rules: Rules) -> str:
    number = f"{rules.dice} dice" if rules.dice > 1 else "one die"
    return f"Roll {number} with {rules.die} faces."


def house_rules(rules: Rules) -> list[str]:
    """The rules in force, as a player would be told them."""
    return [dice(rules), *_switched_on(rules)]


def one_of_each(board: Board) -> list[Special]:
    """A special square of each kind that the board has, in the order of `special_rules`."""
    examples = {special.kind: special for special in board.special}
    return [examples[kind] for kind in KINDS if kind in examples]


def special_rules(board: Board) -> list[str]:
    """A sentence for each kind of special square that the board has: where, and what it means."""
    return [
        _special_rule(special, board.squares_of(special.kind)) for special in one_of_each(board)
    ]


def _special_rule(special: Special, squares: list[int]) -> str:
    named, more = squares[:SQUARES_NAMED], squares[SQUARES_NAMED:]
    where = listed([*named, f"{len(more)} more"] if len(more) > 1 else squares)
    meaning = MEANINGS.get(special.kind, f"sit out your next {special.missed} turns")
    return f"“{words.capital(special.says)}” on {where}: {meaning}."


def first_throws(board: Board, rules: Rules) -> list[str]:
    """A sentence on where they lead, or on why they are left out; none if the board has none."""
    if not board.first_throws:
        return []
    if not rules.allows_first_throws:
        return [f"The board’s first throws are left out: they need 2 dice with {FACES} faces."]
    ways = (f"a {low} and a {high} go to {square}" for low, high, square in board.first_throws)
    return [f"From the start, {'; '.join(ways)}."]


def unusual_rules(board: Board, rules: Rules) -> str:
    """How the game ends, and each rule that a player would not take for granted."""
    finish = f"{words.capital(FINISH_WORDS[board.finish])}."
    return " ".join([finish, *_rules_of_note(board, rules)])


def _rules_of_note(board: Board, rules: Rules) -> list[str]:
    is_usual_die = rules.dice == 1 and rules.die == 6
    of_the_house = _switched_on(rules) if is_usual_die else house_rules(rules)
    return [*of_the_house, *first_throws(board, rules), *special_rules(board)]


def _switched_on(rules: Rules) -> list[str]:
    third = f"A third {rules.six} in one turn {THIRD_SIX[rules.three_sixes]}."
    told = (
        (rules.six_to_start, f"You need {words.a(str(rules.six))} to start."),
        (rules.roll_again, f"{words.capital(words.a(str(rules.six)))} rolls again."),
        (rules.three_sixes != "play", third),
        (rules.knock_off, "End your turn on another token to send it to the start."),
        (rules.chain, "A jump that ends on another takes that too."),
    )
    return [sentence for applies, sentence in told if applies]
