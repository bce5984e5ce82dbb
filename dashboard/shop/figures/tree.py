"""A strategy as a tree to click through, and as a sheet to print."""

from collections.abc import Iterator

from markupsafe import Markup

from analytics.shop import solver
from analytics.shop.feedback import partition
from analytics.shop.notation import write_reply
from analytics.shop.rules import Clue, Game
from analytics.shop.trees import Path, Tree
from dashboard.shop.figures import pegs
from dashboard.ui import html, words
from dashboard.ui.html import button, tag

SHEET_STYLE = """
body { columns: 11em; font-size: 8pt; max-width: none }
h1, h1 + p { column-span: all }
section { break-inside: avoid; margin-bottom: 2mm }
section div { padding: 0.2mm 0 0 3mm; white-space: nowrap }
h2 { background: #dde1e7; border-top: 2px solid; font-size: 9pt; margin: 0; padding: 0.8mm 0 }
b { display: inline-block; min-width: 2.4em }
.peg { border-radius: 50%; box-shadow: inset 0 0 0 1px #0006; display: inline-block;
       font-weight: 700; line-height: 1.3em; text-align: center; width: 1.3em }
"""


def explorer(game: Game, tree: Tree, path: Path) -> tuple[Markup, list[Path]]:
    """The guesses so far, then a key for each clue that the last can get; and where each leads."""
    clues = [Clue(tree[path[:n]], reply) for n, reply in enumerate(path)]
    groups = partition(game, tree[path], solver.fitting(game, clues))
    steps = [(*path, reply) for reply in sorted(groups) if reply != game.win]
    targets = [*(path[:n] for n in range(len(path))), *steps]
    back = (
        button(
            n, f"Back to guess {n + 1}", pegs.code(game, g), f"got {pegs.reply_words(game, r)} ↩"
        )
        for n, (g, r) in enumerate(clues)
    )
    onward = (
        (
            button(targets.index(step), said := pegs.reply_words(game, step[-1]), said),
            f"{len(groups[step[-1]]):,}",
            pegs.code(game, tree[step]),
        )
        for step in steps
    )
    now = tag(
        "p",
        tag("b", f"Guess {len(path) + 1}: "),
        pegs.code(game, tree[path]),
        "" if steps else " wins.",
    )
    table = html.table(("If the clue is", "Codes left", "Guess next"), onward) if steps else ""
    return tag("div", *back, now, class_="choices") + table, targets


def cheat_sheet(game: Game, tree: Tree, title: str) -> str:
    """The first three guesses, for every pair of clues."""

    def after(path: Path) -> Iterator[Markup]:
        for step in sorted(step for step in tree if step and step[:-1] == path):
            line = tag("b", write_reply(game, step[-1])), pegs.code(game, tree[step])
            yield tag("div", *line) if path else tag("section", tag("h2", *line), *after(step))

    known = sum(len(path) < 3 for path in tree)
    guide = (
        "Open with ",
        pegs.code(game, tree[()]),
        ". Find its clue among the headings for your second guess, and that guess’s clue under it "
        f"for your third: {words.counted(known, 'position')} in all, for {game.codes:,} "
        "secrets. After that, guess a code that fits, or ask the solver.",
    )
    return html.document(title, SHEET_STYLE, tag("p", *guide), *after(()))
