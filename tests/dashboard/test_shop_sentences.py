import re

import numpy as np
import pytest

from analytics.shop import LEVELS, Game, advice
from analytics.shop.account import Account
from dashboard.shop import results
from dashboard.shop.answers import clue_words, sentences
from dashboard.shop.figures import pegs
from dashboard.shop.state.colours import BOX_COLOURS
from dashboard.shop.state.kit import Kit
from dashboard.site.routes import question_at
from tests.dashboard.test_pictures import saved, words_in
from tests.support.states import opened

pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.parametrize(
    ("level", "said"),
    [
        ("advanced", "1 right, 2 misplaced"),
        ("classic", "1 black, 2 white"),
        ("super", "1 black, 2 white"),
        ("bulls-and-cows", "1 bull, 2 cows"),
    ],
)
def test_each_game_has_its_own_words_and_the_same_keys(level, said):
    kit = Kit(LEVELS[level], level)
    assert clue_words.said(kit, (1, 2)) == said
    assert clue_words.plain(kit, (1, 2)) == "1 right, 2 misplaced"


@pytest.mark.parametrize("basis", [advice.BEST_KNOWN, advice.BEST_FOUND, advice.BY_RULE])
def test_advice_is_called_what_it_is(basis):
    said = sentences.standing(advice.Advice(np.arange(3), 0, basis=basis))
    assert said.lower().startswith(f"{basis}, not proven")


def test_the_warning_comes_just_when_the_worst_case_is_past_the_tries():
    assert sentences.tries(3, 3) == "3 tries left." and "run out" in sentences.tries(3, 4)
    assert (sentences.tries(None, 9), sentences.tries(0, 1)) == ("", "**No tries left.**")


def sum_in(sentence):
    """The guesses made and still needed; and par, plus the cost, less the luck."""

    def figure(pattern):
        found = re.search(pattern.replace("#", r"(?:about )?\**([\d.]+\d|\d)"), sentence)
        return float(found[1]) if found else 0

    cost = figure("choices cost #") - figure("choices saved #")
    luck = figure("luck saved #") - figure("luck cost #")
    return figure("made #") + figure("needed #"), figure("takes #") + cost - luck


@pytest.mark.parametrize(
    "query",
    [
        "puzzle=5&guesses=rrppy.ygryb",
        "puzzle=5&guesses=rrppy&gave-up=1",
        "puzzle=5&guesses=rrrrr.rppbb.ggggg&gave-up=1",
        "level=beginner&puzzle=1&guesses=rrr.rrp.rry.rpr.rpp.rpy.ryr",
        "level=intermediate&puzzle=5&guesses=rrrr.rrrp.rrry.rrrb.rrpr.rrpp.rrpy",
    ],
)
def test_a_review_adds_up_however_the_game_ended(query):
    played = opened(f"shop-play?{query}").state.played
    account = Account.of(results.verdicts(played.game, played.clues))
    taken, explained = sum_in(sentences.reckoning(account, is_proven=True))
    assert played.is_over and taken == pytest.approx(explained) and taken >= len(played.guesses)
    ahead = 0 if played.is_won else results.advice(played.game, played.clues).expected
    assert account.still_needed == pytest.approx(ahead, abs=1e-9)


def test_a_proven_par_is_called_so_though_a_later_guess_is_not():
    said = sentences.reckoning(Account(4, 0, 5.2, 0.1, 1.3, is_par_proven=True), is_proven=False)
    assert "takes 5.20" in said and "cost about" in said and sum_in(said) == pytest.approx((4, 4))
    said = sentences.reckoning(Account(4, 0, 5.2, 0, 1.2, is_par_proven=False), is_proven=False)
    assert "takes about 5.20" in said and "about as good" in said


@pytest.mark.parametrize(
    ("link", "name", "parts"),
    [
        (
            "shop?level=classic&box=red-black-yellow-blue-green-white&clues=rrkk-1-1",
            "Mastermind",
            ["Bk black", "1 black, 1 white"],
        ),
        ("shop-play?level=super&puzzle=5", "Super Mastermind", ["hidden code", "5 places"]),
        ("shop?level=bulls-and-cows&clues=1234-1-2", "Bulls and Cows", ["1 bull, 2 cows"]),
        ("shop-matrices?level=classic", "Mastermind", ["black pegs", "1st peg"]),
    ],
)
def test_pictures_and_previews_name_their_game(link, name, parts):
    said = words_in(saved(link))
    assert [part for part in (name, *parts) if part not in said] == [] and "Purble" not in said
    assert question_at(link.partition("?")[0]).game(opened(link).state) == name


def luminance(paint):
    """As WCAG 2 defines it."""
    shares = np.array(list(bytes.fromhex(paint[1:]))) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize(
    "kit",
    [Kit(Game(1, 12), box=tuple(BOX_COLOURS)), Kit(Game(1, 12)), Kit(LEVELS["bulls-and-cows"])],
)
def test_every_pegs_mark_stands_out_from_its_paint(kit):
    for colour in range(kit.game.colours):
        paint, mark, ink = pegs.look(kit, colour)
        darker, lighter = sorted((luminance(paint), luminance(ink)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, mark
