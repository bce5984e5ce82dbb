"""Whole strategies in the terminal: `shop evaluate` and `shop optimise`."""

import math
from dataclasses import replace
from pathlib import Path

from analytics.checks import thread_count
from analytics.shop import Game, shipped
from analytics.shop.advice import BEST, BEST_FOUND, BEST_KNOWN, BY_RULE, OPTIMAL, PROVEN, SAFEST
from analytics.shop.evaluating import NoSureWinError, Strategy, usual_strategy, whole_strategy
from analytics.shop.feedback import all_codes
from analytics.shop.puzzle import TRIES, secrets_lost
from analytics.shop.rules import check_not_large
from analytics.shop.search import whole_game
from analytics.shop.search.whole_game import Optimum
from analytics.shop.trees import Evaluation, Tree, assess, check_by_playing, most_guesses
from dashboard import output_file, terminal
from dashboard.shop.answers import sentences
from dashboard.shop.cli import shop_output
from dashboard.shop.cli.shop_setup import MOST_IN_JSON, Setup
from dashboard.shop.cli.shop_store import keep_tree, stored_tree
from dashboard.ui import words

FIGURES = ("total_guesses", "mean", "variance", "worst", "histogram")
WHAT_BEST_IS = {
    PROVEN: "It is proven best.",
    BEST_KNOWN: "It is the best known, but not proven best.",
    BEST_FOUND: "It is the best that a short search found; `shop optimise` searches for longer.",
    BY_RULE: "It is the entropy rule, as a short search found no better.",
}


def evaluate(
    setup: Setup, named: str | None, tries: int | None, first: str | None, output: Path | None
) -> None:
    game = setup.game
    check_not_large(game)
    strategy = usual_strategy(tries) if named is None else named
    opening = None if first is None else setup.read(first)
    if output:
        output_file.check_writable(output)
    may_be_stored = strategy in (OPTIMAL, BEST) and first is None and tries is None
    tree = stored_tree(game) if may_be_stored else None
    try:
        with terminal.working("Evaluating"):
            if tree:
                played = Strategy(tree, check_by_playing(game, tree), PROVEN)
            else:
                played = whole_strategy(game, strategy, opening, tries)
    except NoSureWinError as verdict:
        terminal.answer(dict.fromkeys(FIGURES) | {"proven": verdict.proven}, str(verdict))
        return terminal.say_no()
    if output:
        shop_output.save(output, game, played.tree)
    standing = _standing(strategy, tries, played.basis, is_free=first is None)
    return _report_evaluation(setup, strategy, played, standing)


def optimise(
    setup: Setup,
    max_guesses: int | None,
    time_limit: float | None,
    threads: int | None,
    fresh: bool,
    output: Path | None,
) -> None:
    game = setup.game
    check_not_large(game)
    max_guesses, time_limit = whole_game.as_limits(max_guesses, time_limit)
    threads = thread_count(threads)
    if output:
        output_file.check_writable(output)
    known = None if fresh else _known(game, max_guesses)
    found = known
    if found is None or not found.proven:
        if known and known.evaluation:
            total = known.evaluation.total_guesses
            terminal.notice(f"The best known needs {total:,} guesses in all. Searching for better.")
        with terminal.working("Searching") as report:
            found = whole_game.optimise(
                game, max_guesses, threads=threads, time_limit=time_limit, progress=report
            )
        if found.proven and found.tree and not fresh:
            keep_tree(game, max_guesses, found.tree)
    is_known_better = known is not None and _total(known) < _total(found)
    if known and is_known_better:
        found = replace(known, seconds=found.seconds)
    if output and found.tree:
        shop_output.save(output, game, found.tree, _notes(found, max_guesses))
    elif output:
        terminal.notice(f"With no strategy, nothing was written to {output}.")
    _report_optimum(setup, found, max_guesses, is_known_better)


def _known(game: Game, max_guesses: int | None) -> Optimum | None:
    """A strategy within the guesses allowed, from the store or else as shipped."""
    if tree := stored_tree(game, max_guesses):
        return _checked(game, tree)
    ours = shipped.read(game)
    if ours is None or (max_guesses and most_guesses(ours.tree) > max_guesses):
        return None
    if ours.proven:
        return _checked(game, ours.tree)
    return Optimum(
        ours.tree,
        assess(game, ours.tree, all_codes(game)),
        proven=False,
        lower_bound=ours.lower_bound,
    )


def _checked(game: Game, tree: Tree) -> Optimum:
    with terminal.working("Checking the stored strategy"):
        played = check_by_playing(game, tree)
    return Optimum(tree, played, proven=True, lower_bound=played.total_guesses)


def _total(found: Optimum) -> float:
    return found.evaluation.total_guesses if found.evaluation else math.inf


def _notes(found: Optimum, max_guesses: int | None) -> dict[str, object]:
    """What the search says of its strategy. With a limit, it is said of those within the limit."""
    limit = {"max_guesses": max_guesses} if max_guesses else {}
    bounds = {"total_guesses": _total(found), "lower_bound": found.lower_bound}
    return {"proven": found.proven, **bounds, **limit}


def _standing(strategy: str, tries: int | None, basis: str, is_free: bool) -> list[str]:
    """What a search's strategy rests on, where its name does not say."""
    if strategy == SAFEST and basis == PROVEN:
        said = "It is proven safest: none needs fewer at worst, and none as safe fewer on average."
    elif strategy == SAFEST:
        said = "It is the safest that we know, but not proven safest."
    elif tries:
        best = "proven best" if basis == PROVEN else "the best that we know, not proven best,"
        said = f"It is {best} of those that always win within {sentences.guesses(tries)}."
    elif strategy == BEST:
        said = WHAT_BEST_IS[basis]
    else:
        return []
    return [said if is_free else words.led_by("After that opening,", said)]


def _report_evaluation(setup: Setup, strategy: str, played: Strategy, standing: list[str]) -> None:
    notation = setup.notation
    result = played.evaluation
    terminal.answer(
        {key: getattr(result, key) for key in FIGURES}
        | {
            "first": notation.spell(result.first),
            "basis": played.basis,
            "hardest": [notation.spell(code) for code in result.hardest[:MOST_IN_JSON]],
        },
        f"Opening with {notation.write(result.first)}, the “{strategy}” strategy needs "
        f"{result.mean:.3f} guesses on average "
        f"({result.total_guesses:,} in all; variance {result.variance:.3f}).",
        *standing,
        f"The worst case is {sentences.guesses(result.worst)}, for {_hardest(setup, result)}.",
        *_running_out(setup, result),
        terminal.table(("Guesses", "Secrets"), result.histogram.items()),
    )


def _hardest(setup: Setup, result: Evaluation) -> str:
    example = setup.notation.write(result.hardest[0])
    count = len(result.hardest)
    return f"the secret {example}" if count == 1 else f"{count:,} secrets such as {example}"


def _report_optimum(
    setup: Setup, found: Optimum, max_guesses: int | None, is_shipped: bool
) -> None:
    notation = setup.notation
    result = found.evaluation
    data = {key: getattr(result, key, None) for key in ("total_guesses", "mean", "worst")}
    data |= {key: getattr(found, key) for key in ("proven", "lower_bound", "seconds")}
    data["first"] = notation.spell(result.first) if result else None
    limit = sentences.guesses(max_guesses or 0)
    if result is None:
        verdict = "Proven: there is no" if found.proven else "Not proven, but stopped with no"
        terminal.answer(data, f"{verdict} strategy that always wins within {limit}.")
        return terminal.say_no()
    among = f" of those that always win within {limit}" if max_guesses else ""
    cause = (
        "This search found no better. It is the best known, but not proven"
        if is_shipped
        else "Not proven, as the search was cut short"
    )
    return terminal.answer(
        data,
        f"Open with {notation.write(result.first)}: {result.total_guesses:,} guesses in all, "
        f"{result.mean:.3f} on average and {result.worst} at most.",
        f"This is proven best{among}."
        if found.proven
        else f"{cause}: the best{among} needs at least {found.lower_bound:,} guesses in all.",
        *_running_out(setup, result),
    )


def _running_out(setup: Setup, result: Evaluation) -> list[str]:
    """A warning, if some secrets need more tries than the level allows."""
    if not (lost := secrets_lost(setup.level, result)):
        return []
    secrets = words.counted(lost, "secret")
    return [f"This level allows {TRIES[setup.level]} tries, so it runs out on {secrets}."]
