"""Why the board plays as it does: what each jump is worth, and where tokens are."""

from functools import partial

from analytics.phrases import listed
from analytics.snakes.game import Game
from analytics.snakes.insight import Worth
from dashboard.pictures import on_page
from dashboard.snakes.answers import results
from dashboard.snakes.figures import boards, worths
from dashboard.snakes.pages import turn_view
from dashboard.snakes.state.editor import LAST_MAPPED_ROUND, MAPS, Editor
from dashboard.state import controls
from dashboard.state.links import setting
from dashboard.ui import page

MOST_SURPRISES = 4


def heat_map(state: Editor) -> None:
    if state.map == "moves":
        turn_view.show(state)
        return
    if state.map == "tokens":
        controls.slider("After round", 1, LAST_MAPPED_ROUND, state.after, setting("after"))
    on_page.show(MAPS[state.map], partial(boards.edited, state))


def worth_of_each(state: Editor) -> None:
    game = state.table.game
    found = sorted(results.worths(game), key=lambda worth: worth.rounds or 0)
    odd = [
        f"{worth.feature} {'lengthens' if worth.feature.kind == 'ladder' else 'shortens'}"
        for worth in found
        if worth.is_surprise
    ]
    surprise = f"**Surprise:** {listed(odd[:MOST_SURPRISES])} the game."
    clearly = "clearly " if any(worth.margin for worth in found) else ""
    said = surprise if odd else f"Here no ladder {clearly}lengthens the game."
    page.say(" ".join([said, *_how_known(game, found)]))
    page.show(worths.table(found))


def _how_known(game: Game, found: list[Worth]) -> list[str]:
    methods = {worth.method for worth in found}
    told = (
        (
            "simulated" in methods or any(worth.is_taken_simulated for worth in found),
            f"With {game.coupling}, figures marked ± (a 95% interval) or ≈ are simulated.",
        ),
        (
            game.can_stick,
            "A game also ends if all are held, so a square that holds may shorten it.",
        ),
        (
            "estimated" in methods,
            "Those marked ≈ are estimates, since this game is too slow to follow to its end.",
        ),
    )
    return [sentence for applies, sentence in told if applies]
