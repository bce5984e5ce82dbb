"""`python -m analytics.shop.stored.remake` writes the shipped files of the tables' strategies.

With the argument `safest`, it proves and writes the safest strategies instead.
"""

import sys

from analytics.shop.feedback import all_codes
from analytics.shop.rules import LEVELS, SMALL_LEVELS
from analytics.shop.search.whole_game import optimise
from analytics.shop.shipped import rules_of_thumb, safest, small_levels
from analytics.shop.stored.large_games import LARGE_PLAYS
from analytics.shop.stored.tables import PLAYS
from analytics.shop.trees import grow


def main() -> None:
    for level in SMALL_LEVELS:
        for tree in small_levels.proven(level):
            small_levels.write(level, tree)
    scripts = {}
    for game, strategy, first in (*PLAYS, *LARGE_PLAYS):
        tree = grow(game, strategy, all_codes(game), first)
        name = rules_of_thumb.name_of(game, strategy, first)
        scripts[name] = rules_of_thumb.script_of(game, tree)
    rules_of_thumb.write(scripts)


def prove_the_safest() -> None:
    """Allow one guess fewer each time, until it is proven that no strategy is left."""
    for level in safest.IN_REACH:
        tighter = optimise(LEVELS[level])
        while tighter.evaluation:
            best = tighter
            tighter = optimise(LEVELS[level], tighter.evaluation.worst - 1)
        if not (best.proven and tighter.proven):  # Ctrl-C only ends a search.
            sys.exit(f"Stopped at {level}.")
        safest.write(level, best)


if __name__ == "__main__":
    if sys.argv[1:] == ["safest"]:
        prove_the_safest()
    else:
        main()
