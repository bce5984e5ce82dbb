"""What a roll did, or would do, in words."""

from analytics.phrases import listed
from analytics.snakes import live, playthrough
from analytics.snakes.game import Game
from analytics.snakes.playthrough import Move
from analytics.snakes.referee import Prospect
from analytics.snakes.rule_names import THIRD_SIX
from analytics.snakes.special import Special
from analytics.snakes.steps import Step, step
from analytics.snakes.throws import Roll, total
from dashboard.snakes.state.last_roll import LastRoll
from dashboard.ui import words

UNMOVED_WORDS = {"stayed": "stayed on {}", "came-in": "came in", "sent-back": "was sent back to {}"}
LEG_WORDS = {"leapt": "went straight", "repeated": "moved again", "bounced": "bounced back"}
THEN_WORDS = {
    "again": "rolls again",
    "miss": "must sit out",
    "hold": "is held",
    "frees": "is held",
}


def roll_name(roll: Roll) -> str:
    return f"{roll[0]}+{roll[1]}" if isinstance(roll, tuple) else str(roll)


def result(game: Game, moves: list[Move]) -> str:
    winner = playthrough.winner(game, moves[-1])
    end = "ending with all held" if winner == playthrough.NOBODY else f"won by player {winner}"
    return f"{words.counted(moves[-1].round, 'round')}, {end}"


def told(game: Game, move: Move) -> str:
    """One move of a game that was played."""
    if not move.roll:
        return _with_no_roll(game, move)
    if (made := _step_of(game, move)) is None:
        way = "Stays on" if move.from_square == move.to_square else "Back to"
        return f"{way} {move.to_square or 'the start'}"
    start = move.from_square or "Start"
    first, *further = *made.repeats, made.landed
    legs = [f"{start} {'straight ' if made.is_first_throw else ''}to {first}"]
    if made.bounces and not made.is_first_throw and move.from_square + move.roll > game.goal:
        legs = [f"{start} to the end, bounces to {first}"]
    elif made.bounces:
        legs.append("bounces")
    if further:
        legs.append(f"again to {made.landed}")
    if made.rests != made.landed:
        legs.append(f"{_jump(made)} to {made.rests or 'the start'}")
    if made.special:
        legs.append(_then(made.special))
    return ", ".join([*legs, "and wins"] if made.rests == game.goal else legs)


def _with_no_roll(game: Game, move: Move) -> str:
    if move.to_square != move.from_square:
        return f"Knocked off {move.from_square}"
    is_freed = move.from_square in game.board.squares_of("hold")
    return f"Freed on {move.from_square}" if is_freed else "Misses the turn"


def _step_of(game: Game, move: Move) -> Step | None:
    """None for a roll that was not moved, whatever it would have done."""
    rolls = (roll for roll in game.throws.rolls if total(roll) == move.roll)
    steps = (step(game, move.from_square, roll) for roll in rolls)
    ends = move.landed_on, move.to_square
    return next((made for made in steps if made and (made.landed, made.rests) == ends), None)


def _jump(made: Step) -> str:
    return "ladder" if made.rests > made.landed else "snake"


def _then(special: Special) -> str:
    return "held" if special.kind == "hold" else special.says


def last_roll(last: LastRoll, square: int) -> str:
    """What it did to a token that is now on this square."""
    legs = ", ".join(LEG_WORDS.get(leg, leg) for leg in last.way.split("-"))
    way = UNMOVED_WORDS.get(last.way, f"{legs} to {{}}").format(square or "the start")
    said = [f"Player {last.seat} rolled {last.roll}", way]
    if last.other:
        said.append(f"{'freed' if last.then == 'frees' else 'knocked off'} player {last.other}")
    if last.then:
        said.append(f"and {THEN_WORDS[last.then]}")
    return f"{', '.join(said)}."


def leads(game: Game, position: live.Position, prospect: Prospect) -> str:
    """Where a roll would take the mover, who must be free to roll."""
    token, end = (each.tokens[position.mover] for each in (position, prospect.position))
    if end == game.goal:
        return "Wins"
    made, then = step(game, token, prospect.roll), "roll again" if prospect.again else ""
    if live.is_third_six(game, position, prospect.roll):
        way = "Third six: stays" if end == token else f"Third six: back to {game.square(end)}"
    elif made is None:
        way = "Stays" if end == token else "Comes in"
    else:
        way, then = _leads_to(made), _then(made.special) if made.special else then
    after = prospect.position.tokens
    met = [seat for seat in position.order[1:] if after[seat] != position.tokens[seat]]
    does = "knocks off" if any(after[seat] == game.home for seat in met) else "frees"
    meets = f"{does} player {listed([seat + 1 for seat in met])}" if met else ""
    return ", ".join(filter(None, [way, then, meets]))


def _leads_to(made: Step) -> str:
    end = made.rests or "the start"
    if made.rests != made.landed:
        return f"{_jump(made).capitalize()} to {end}"
    if made.bounces:
        return f"Bounce to {end}"
    return f"On to {end}" if made.repeats else f"To {end}"


def who_waits(game: Game, position: live.Position) -> str:
    """Who is held, and who has turns to miss, as the next player rolls."""
    space, to_roll = game.space, live.to_roll(game, position)
    seats = list(enumerate(to_roll.tokens, start=1))
    said = []
    for seat, token in seats:
        if space.is_idle(token) and not space.is_held(token):
            said.append(f"Player {seat} misses {words.counted(int(space.waits[token]), 'turn')}.")
        elif token != position.tokens[seat - 1]:
            said.append(f"Player {seat} has sat out.")
    held = [seat for seat, token in seats if space.is_held(token)]
    if held:
        players, are = ("Players", "are") if len(held) > 1 else ("Player", "is")
        said.append(f"{players} {listed(held)} {are} held.")
    return " ".join(said)


def turn_so_far(game: Game, position: live.Position) -> str:
    """What the next player to roll must know."""
    waiting, position = who_waits(game, position), live.to_roll(game, position)
    if position.tokens[position.mover] == game.waiting:
        said = f"They need {words.a(str(game.rules.six))} to start. Tap the roll."
    elif position.sixes and game.rules.three_sixes != "play":
        count = "One six" if position.sixes == 1 else "Two sixes"
        said = f"{count} so far; a third {THIRD_SIX[game.rules.three_sixes]}."
    elif position.is_rolling:
        said = "Roll again."
    elif waiting:
        said = f"Tap player {position.mover + 1}’s roll."
    else:
        then = "Each shows their chance after it" if game.players > 1 else "The token moves"
        said = f"Tap the roll. {then}."
    return f"{said} {waiting}".strip()
