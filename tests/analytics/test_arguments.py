"""Every argument of every public name gives the plain value's answer, or raises InputError."""

import inspect
import itertools
import math
from dataclasses import dataclass, fields, is_dataclass, replace
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from analytics import InputError, openings, shop, snakes
from analytics.openings import Prior
from analytics.openings.dataset import built_in
from analytics.shop import Notation
from analytics.snakes import Board, Rules

SNAKES = snakes.Game(Board(30, [(3, 17), (25, 6)]))
KNOCK_OFF = snakes.Game(SNAKES.board, Rules(knock_off=True))
OUTLOOK = snakes.analyse(SNAKES)
SHOP = shop.Game(3, 6)
NOTATION = Notation(SHOP)
TOTALS = built_in().rows[["first", "second", "games", "wins"]]
RESULTS = pd.DataFrame({"first_player": ["a"], "second_player": ["b"], "first_score": [1]})
CLUES = [(8, (1, 0)), (127, (0, 1))]
NOTATION_OF_THREE = Notation(shop.Game(2, 3))

NO_NUMBERS = ["3", "", b"3", math.nan, np.float32("nan"), math.inf, -math.inf, 3j, pd.NA, pd.NaT]
NO_NUMBERS += [np.timedelta64(3, "ns"), np.ma.masked, 10**400, object()]
COLLECTIONS = [[3], (3, 4), {3}, {3: 4}, np.array([3]), np.array([3, 4]), pd.Series([3, 4])]
COLLECTIONS += [[], pd.DataFrame({"a": [3]}), iter([3])]
WHOLE_TYPES = [np.int8, np.uint8, np.int16, np.int32, np.int64, np.uint64]
REAL_TYPES = [float, np.float16, np.float32, np.float64, np.longdouble, np.array, Fraction, Decimal]


@dataclass
class Argument:
    """A `plain` value, others that mean the `same`, and values that must be `refused`.

    `same` makes its values anew, since some can be read only once.
    """

    plain: object
    same: object
    refused: list


def whole(plain, *out_of_range, or_none=False):
    fitting = [kind for kind in WHOLE_TYPES if plain <= np.iinfo(kind).max]
    same = [kind(plain) for kind in (*fitting, *REAL_TYPES)]
    refused = [*out_of_range, plain + 0.5, *NO_NUMBERS, *COLLECTIONS, *([] if or_none else [None])]
    return Argument(plain, lambda: same, refused)


def number(plain, *out_of_range, or_none=False):
    same = [kind(plain) for kind in REAL_TYPES]
    if plain == int(plain):
        same += [int(plain), np.int8(plain)]
    refused = [0, -1, *out_of_range, *NO_NUMBERS, *COLLECTIONS, *([] if or_none else [None])]
    return Argument(plain, lambda: same, refused)


def choice(plain, or_none=False):
    refused = ["other", 1, True, [plain], np.array([plain] * 2), *NO_NUMBERS, *COLLECTIONS]
    return Argument(plain, lambda: [np.str_(plain)], refused if or_none else [None, *refused])


def only(plain, *wrong):
    return Argument(plain, list, [*wrong, None, 3, True, type(plain), *NO_NUMBERS, *COLLECTIONS])


def containers(items):
    return [
        tuple(items),
        iter(items),
        (item for item in items),
        pd.Series(items, index=range(10, 10 + len(items))),
        dict(enumerate(items)).values(),
    ]


def several(plain, more, *wrong):
    refused = [*wrong, 3, True, math.nan, np.array(3), object(), pd.DataFrame(plain)]
    return Argument(plain, lambda: [*containers(plain), *more()], [*refused, itertools.count()])


FLAG = Argument(
    True,
    lambda: [1, 1.0, np.True_, np.int8(1), np.array(True)],
    ["no", "False", 2, -1, 0.5, *NO_NUMBERS, *COLLECTIONS],
)
PROGRESS = Argument(
    None, lambda: [lambda *_: None, False], [True, "yes", *NO_NUMBERS, *COLLECTIONS]
)
SEED = whole(1, -1, 2**64)
THREADS = whole(128, 0, 257, or_none=True)
ROUNDS = replace(whole(127), refused=[10**19, 127.5, None, *NO_NUMBERS])
MANY_ROUNDS = several(
    [7, 127],
    lambda: [range(7, 128, 120), np.array([7, 127], np.int8), np.array([7.0, 127.0])],
    *([7, 7.5], [7, None], [7, "8"], [10**19], [[7, 8]], np.ones((2, 2), int), {7, 8}, {7: 8}),
)
MANY_ROUNDS.refused = [each for each in MANY_ROUNDS.refused if np.iterable(each)]
PACE = number(100.0, 1e4)
CODE = whole(127, -1, 216, "red red red", (0, 0, 1))
SNAKES_GAME = only(SNAKES, SNAKES.board, SHOP, "classic")
SHOP_GAME = only(SHOP, SNAKES, NOTATION, "classic")
SQUARES = several(
    [10, 17],
    lambda: [np.array([10, 17], np.int8), np.array([10.0, 17.0]), range(10, 18, 7)],
    *([10], [10, 17, 4], [], [10, 10], [10, 3], [10, 30], [10, -1], [10, 17.5], [10, None]),
    *("12", ["10", "17"], {10, 17}, {1: 10, 2: 17}, pd.Series([10, 10]), np.ones((2, 2), int)),
)
JUMPS = several(
    [(3, 17), (125, 6)],
    lambda: [
        {3: 17, 125: 6},
        {3: 17, 125: 6}.items(),
        {(3, 17), (125, 6)},
        zip([125, 3], [6, 17], strict=True),
        [[3, 17], iter([125, 6]), (3, 17)],
        np.array([[3, 17], [125, 6]], np.int8),
        np.array([[3, 17], [125, 6]], float),
        pd.DataFrame({"from": [3, 125], "to": [17, 6]}).itertuples(index=False),
    ],
    *(None, "3>17", ["37"], (3, 17), [(3,)], [(3, 17, 4)], [{3, 17}], [{3: 0, 17: 0}], {"3": 17}),
    *([(3, 17.5)], [(3, None)], [(3, -1)], [(3, 201)], [(3, [17])], [(3, 17), (3, 18)]),
    *({3: [17, 18]}, pd.Series([3, 17]), pd.DataFrame({"to": [3], "at": [17]})),
)
SPECIAL = several(
    [(9, "miss"), (12, "hold")],
    lambda: [{12: "hold", 9: "miss1"}, [[9.0, np.str_("miss")], (np.int8(12), "hold")]],
    *(None, "9:miss", (9, "miss"), [9], {"9": "miss"}, {9: None}, {9: 2}, {9: ["miss"]}),
    *({9: "nap"}, {9.5: "miss"}, {3: "miss"}, {200: "miss"}, {9: np.array(["miss", "hold"])}),
)
FIRST_THROWS = several(
    [(3, 6, 26), (4, 5, 53)],
    lambda: [{(5, 4, 53), (6, 3, 26)}, np.array([[3, 6, 26], [4, 5, 53]], np.int8)],
    *(None, "3-6-26", (3, 6, 26), [(3, 6)], [(3, 7, 26)], [(3, 6, 201)], {(3, 6): 26}),
)
CLUE_LIST = several(
    CLUES,
    lambda: [
        dict(CLUES),
        map(NOTATION.clue, ["rpy=1,0", "bbp=0,1"]),
        [[8.0, [True, False]], (np.int8(127), np.array([0, 1], np.int8))],
        [(guess, iter(reply)) for guess, reply in CLUES],
    ],
    *(None, "rpy=1,0", ["rpy=1,0"], CLUES[0], [("rpy", (1, 0))], [(8, "10")], [(8, 1)]),
    *([(8, (1,))], [(8, (1, 0, 0))], [(8, (-1, 1))], [(8, (0.5, 0))], [(8, {0, 1})]),
    *([(8, [2, 1])], [(8, (3, 1))], [(-1, (1, 0))], [(216, (1, 0))], [(8, None)], [(8,)]),
)
NAMES = several(
    ["a", "b", "c"],
    lambda: ["a,b,c", "a b c", np.array(["a", "b", "c"]), dict.fromkeys("abc")],
    *(None, "abc", ["a", "b"], ["a", "b", "b"], ["a", "b", ""], ["a", "b", "c d"], [1, 2, 3]),
)
COLOURS = several(
    ["red", "yellow"],
    lambda: ["red yellow", "RY", np.str_("r,y"), np.array(["red", "yellow"])],
    *(None, "", "red", "ryr", "red pink", b"ry", [0, 2], {"red", "yellow"}),
)

DESIGN = {"game": SNAKES_GAME, "snakes": whole(0, -1, 16), "ladders": whole(0, -1, 16)}
DESIGN |= {"pace": PACE, "seed": SEED}

# Each call is made with the plain value of every argument but one.
CALLS = [
    (
        Board,
        {
            "squares": whole(200, 1, 10_001),
            "jumps": JUMPS,
            "width": whole(100, -1),
            "start": whole(1, -1, 200),
            "finish": choice("bounce"),
            "special": SPECIAL,
            "first_throws": FIRST_THROWS,
        },
    ),
    (
        Rules,
        {"die": whole(20, 0, 100), "dice": whole(5, 0, 11), "three_sixes": choice("void")}
        | dict.fromkeys(["roll_again", "six_to_start", "knock_off", "chain"], FLAG),
    ),
    (
        snakes.Game,
        {
            "board": only(SNAKES.board, "classic", SNAKES),
            "rules": only(Rules(), {"roll_again": True}, SNAKES.board),
            "players": whole(3, 0, 9),
        },
    ),
    (snakes.analyse, {"game": only(KNOCK_OFF, SNAKES.board, SHOP), "squares": SQUARES}),
    (
        snakes.simulate,
        {
            "game": only(KNOCK_OFF, SNAKES.board, SHOP),
            "games": whole(100, 0, 10**11),
            "seed": SEED,
            "squares": SQUARES,
            "threads": THREADS,
            "progress": PROGRESS,
        },
    ),
    (snakes.design, DESIGN | {"mean_rounds": number(8.0, 1e6)}),
    (snakes.design, DESIGN | {"minutes": number(2.5, 1e6)}),
    (snakes.design, DESIGN | {"within": number(2.5, 1e6)}),
    (snakes.transitions, {"game": SNAKES_GAME, "waits": FLAG}),
    (snakes.positions, {"game": SNAKES_GAME, "turns": whole(127, -1, 100_001)}),
    (snakes.rounds_left, {"game": SNAKES_GAME}),
    (
        snakes.compare,
        {
            "game": only(snakes.Game(Board(4), players=1), SNAKES.board, SHOP),
            "within": number(2.5, 1e6, or_none=True),
            "pace": PACE,
        },
    ),
    (OUTLOOK.minutes, {"pace": PACE}),
    (OUTLOOK.p_within, {"minutes": number(2.5, 1e6), "pace": PACE}),
    *(
        (chance, {"rounds": rounds})
        for chance in (OUTLOOK.length.exactly, OUTLOOK.length.at_least, OUTLOOK.length.at_most)
        for rounds in (ROUNDS, MANY_ROUNDS)
    ),
    (OUTLOOK.length.quantile, {"share": number(0.75, 1, 75)}),
    (
        shop.Game,
        {
            "features": whole(4, 0, 7),
            "colours": whole(12, 1, 57),
            "feedback": choice("exact"),
            "repeats": FLAG,
        },
    ),
    (
        shop.Lock,
        {
            "features": whole(4, 0, 8),
            "colours": whole(10, 9, 11),
            "feedback": choice("exact"),
            "repeats": FLAG,
        },
    ),
    (
        shop.read_riddle,
        {
            "text": only("682=1,0", "682", "68=1,0"),
            "lock": Argument(shop.Lock(), lambda: [None], [SHOP, 3, "lock", *COLLECTIONS]),
        },
    ),
    (SHOP.digits, {"code": CODE}),
    (SHOP.code, {"digits": several([0, 1, 5], list, [0, 1], [0, 1, 6], "015", None)}),
    (shop.score, {"game": SHOP_GAME, "guess": CODE, "secret": CODE}),
    (shop.solve, {"game": SHOP_GAME, "clues": CLUE_LIST, "strategy": choice("optimal")}),
    (
        shop.solve,
        {
            "game": only(shop.Game(2, 3), SNAKES),
            "tries": whole(4, 0, 1001, or_none=True),
            "wrong_clues": whole(0, -1, 2),
            "leading_zero": FLAG,
        },
    ),
    (shop.evaluate, {"game": only(shop.Game(2, 3), SNAKES), "tries": whole(4, 0, or_none=True)}),
    (
        shop.evaluate,
        {
            "game": SHOP_GAME,
            "strategy": choice("parts", or_none=True),
            "first": whole(127, -1, or_none=True),
        },
    ),
    (
        shop.optimise,
        {
            "game": only(shop.Game(2, 3), SNAKES),
            "max_guesses": whole(127, 0, 1001, or_none=True),
            "threads": whole(2, 0, 257, or_none=True),
            "time_limit": number(100.0, or_none=True),
            "progress": PROGRESS,
        },
    ),
    (Notation, {"game": only(shop.Game(2, 3), SNAKES), "names": NAMES}),
    (NOTATION.spell, {"code": CODE}),
    (NOTATION.write, {"code": CODE}),
    (NOTATION_OF_THREE.read, {"text": COLOURS}),
    (NOTATION.clue, {"text": only("rpy=1,0", "rpy", "rpy=2,1", CLUES[0])}),
    (
        openings.analyse,
        {
            "games": Argument(
                built_in(),
                lambda: [None, TOTALS, TOTALS.set_index(["first", "second"])],
                ["no such file", "", 3, True, [], TOTALS["wins"], TOTALS[:0], pd.DataFrame()],
            ),
            "prior": Argument(
                Prior(25, 25),
                lambda: [*containers([25, 25]), np.array([25, 25], np.int8)],
                [25, "25,25", (25,), (1, 2, 3), (0, 1), {1, 2}, ("1", "1"), (1, None), Prior],
            ),
            "level": number(0.75, 1, 90),
            "against": Argument("LL", lambda: ["ll", "3 3"], ["", "B1 Y2", 33, ["B1", "Y2", "G3"]]),
            "model": Argument(
                "independent",
                lambda: [np.str_("independent"), None],
                ["other", "", 1, True, ["skill"], *COLLECTIONS],
            ),
            "by": choice("sizes"),
            "min_turns": whole(127, -1, 10_001),
        },
    ),
    (
        openings.rank,
        {
            "games": Argument(
                RESULTS,
                lambda: [RESULTS.set_index("first_player")],
                [None, TOTALS, "no such file", 3, [], RESULTS[:0], RESULTS["first_player"]],
            ),
            "min_turns": whole(127, -1, 10_001),
        },
    ),
    (Prior, {"wins": number(100.0, 1e7), "losses": number(0.5, 1e7)}),
    (Prior.around, {"mean": number(0.25, 1, 50), "strength": number(100.0, 1e9)}),
]
CASES = [
    pytest.param(call, arguments, name, id=f"{call.__qualname__}-{name}")
    for call, arguments in CALLS
    for name in arguments
]


def made(call, arguments, name, value):
    return call(**{key: each.plain for key, each in arguments.items()} | {name: value})


def contents(value):
    """All that a result holds but its timing, with the type of each number."""
    if is_dataclass(value):
        names = [field.name for field in fields(value) if field.name != "seconds"]
        return {name: contents(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return contents(list(value.items()))
    if isinstance(value, pd.DataFrame | pd.Series):
        return value.to_csv()
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [contents(each) for each in value]
    return value if isinstance(value, str) else (type(value), value)


@pytest.mark.parametrize(("call", "arguments", "name"), CASES)
def test_a_respelling_gives_the_same_answer(call, arguments, name):
    expected = contents(made(call, arguments, name, arguments[name].plain))
    for value in arguments[name].same():
        assert contents(made(call, arguments, name, value)) == expected, repr(value)


@pytest.mark.parametrize(("call", "arguments", "name"), CASES)
def test_anything_else_is_refused_in_one_line(call, arguments, name):
    for value in arguments[name].refused:
        with pytest.raises(InputError, match=r"\A.{20,250}\Z"):
            made(call, arguments, name, value)
            pytest.fail(f"{value!r} was taken")


PUBLIC = [getattr(game, name) for game in (snakes, shop, openings) for name in game.__all__]
# The tests of files sweep these.
READERS = (snakes.read_board, snakes.read_game, openings.read_games)
CALLABLES = [each for each in PUBLIC if callable(each) and each not in READERS]


@pytest.mark.parametrize("public", CALLABLES)
def test_every_public_argument_is_swept_and_documented(public):
    wanted = set(inspect.signature(public).parameters)
    assert {name for call, arguments in CALLS if call is public for name in arguments} == wanted
    assert [name for name in wanted if f"{name}: " not in public.__doc__] == []
    assert "InputError" in public.__doc__
    assert inspect.isclass(public) or "Returns:" in public.__doc__


def test_small_numpy_integers_do_not_overflow():
    assert shop.Game(np.int8(4), np.int8(6)).codes == 1296
    game = snakes.Game(Board(np.uint8(255)), Rules(die=np.int8(1)), np.int8(1))
    assert snakes.analyse(game).length.mean == 255
    with pytest.raises(InputError, match="roll up to 200"):
        Rules(np.int8(100), np.int8(2))


def test_a_switch_that_is_off():
    assert {Rules(roll_again=off) for off in (False, 0, 0.0, np.False_, None)} == {Rules()}


def test_a_numpy_seed_designs_the_same_board():
    one, other = (snakes.design(SNAKES, 1, 1, mean_rounds=7, seed=s) for s in (1, np.int64(1)))
    assert one.board == other.board


@pytest.mark.parametrize("rounds", [0, -1, -2, -1000])
def test_no_game_ends_before_its_first_round(rounds):
    length = snakes.analyse(snakes.Game(Board(2), Rules(die=2), 1)).length
    assert (length.exactly(1), length.at_most(1), length.at_least(1)) == (0.5, 0.5, 1)
    assert (length.exactly(rounds), length.at_most(rounds), length.at_least(rounds)) == (0, 0, 1)


def test_a_tiny_share_has_its_quantile():
    assert OUTLOOK.length.quantile(1e-20) == OUTLOOK.min_rounds
    # Forty sixes in a row: from round 40 on, each ends 5/6 × 6⁻⁴⁰ of games.
    board = Board(240, {square: 0 for square in range(1, 240) if square % 6})
    length = snakes.analyse(snakes.Game(board, players=1)).length
    assert length.quantile(1e-20) == pytest.approx(1e-20 * 6**41 / 5, rel=1e-6)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Board("30"), "not the text “30”"),
        (lambda: snakes.analyse(SHOP), "must be a snakes.Game, .* type shop.Game"),
        (lambda: shop.score(SHOP, "red red red", 0), r"Notation\(game\).read"),
        (lambda: shop.solve(SHOP, ["rrr=1,0"]), r"Notation\(game\).clue"),
        (lambda: Rules(roll_again="no"), "`roll_again` must be True or False"),
    ],
)
def test_a_refusal_shows_the_way(call, said):
    with pytest.raises(InputError, match=said):
        call()
