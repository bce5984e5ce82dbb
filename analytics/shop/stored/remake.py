"""`python -m analytics.shop.stored.remake` writes the shipped files of the tables' strategies."""

from analytics.shop.feedback import all_codes
from analytics.shop.rules import SMALL_LEVELS
from analytics.shop.shipped import rules_of_thumb, small_levels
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


if __name__ == "__main__":
    main()
