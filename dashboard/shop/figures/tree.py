"""A strategy as a tree to click through."""

from markupsafe import Markup

from analytics.shop.feedback import partition
from analytics.shop.fitting import fitting
from analytics.shop.rules import Clue
from analytics.shop.trees import ReplyPath, Tree
from dashboard.shop.answers import clue_words
from dashboard.shop.figures import pegs, tables
from dashboard.shop.state.kit import Kit
from dashboard.ui import html
from dashboard.ui.html import button, tag


def explorer(kit: Kit, tree: Tree, path: ReplyPath) -> tuple[Markup, list[ReplyPath]]:
    """The guesses so far, then a key for each clue that the last can get; and where each leads."""
    game = kit.game
    earlier = [path[:turn] for turn in range(len(path))]
    clues = [Clue(tree[before], reply) for before, reply in zip(earlier, path, strict=True)]
    groups = partition(game, tree[path], fitting(game, clues))
    replies = [reply for reply in sorted(groups) if reply != game.win]
    back = (_back_key(kit, turn, clue) for turn, clue in enumerate(clues))
    onward = (
        (
            button(pick, clue_words.plain(kit, reply), pegs.clue(kit, reply)),
            f"{len(groups[reply]):,}",
            pegs.code(kit, tree[(*path, reply)]),
        )
        for pick, reply in enumerate(replies, start=len(earlier))
    )
    now = tag(
        "p",
        tag("b", f"Guess {len(path) + 1}: "),
        pegs.code(kit, tree[path]),
        "" if replies else " wins.",
    )
    headings = ("If the clue is", tables.left_heading(kit), "Guess next")
    table = html.table(headings, onward) if replies else ""
    targets = [*earlier, *((*path, reply) for reply in replies)]
    return tag("div", *back, now, class_="choices") + table, targets


def _back_key(kit: Kit, turn: int, clue: Clue) -> Markup:
    got = f"got {clue_words.said(kit, clue.reply)} ↩"
    return button(turn, f"Back to guess {turn + 1}", pegs.code(kit, clue.guess), got)
