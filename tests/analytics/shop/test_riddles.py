"""The lock riddle, as people word it and paste it."""

import pytest

from analytics import InputError
from analytics.shop import LEVELS, Game, Lock, Notation, read_riddle
from analytics.shop.notation import read_reply, say_reply
from analytics.shop.notation.replies import possible_replies

WORDS = (
    "One number is correct and well placed",
    "One number is correct but wrongly placed",
    "Two numbers are correct but wrongly placed",
    "Nothing is correct",
    "One number is correct but wrongly placed",
)
CODES = ("682", "614", "206", "738", "780")
CLUES = [(682, (1, 0)), (614, (0, 1)), (206, (0, 2)), (738, (0, 0)), (780, (0, 1))]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("one number is right and well placed", (1, 0)),
        ("One digit is right and in its place.", (1, 0)),
        ("1 digit is correct and in the right position", (1, 0)),
        ("one correct number, correctly placed", (1, 0)),
        ("One number is correct but wrong place", (0, 1)),
        ("One number is correct but wrong placed", (0, 1)),
        ("one digit is right, but it’s not in the right place", (0, 1)),
        ("one is correct but isn't well placed", (0, 1)),
        ("one is right but misplaced", (0, 1)),
        ("Two digits are right, but both are in the wrong place", (0, 2)),
        ("two are correct, but neither is well placed", (0, 2)),
        ("Two numbers are correct, one well placed and the other wrongly placed", (1, 1)),
        ("two numbers are correct, but only one is in the right spot", (1, 1)),
        ("two are right but one is misplaced", (1, 1)),
        ("one is well placed and one is wrongly placed", (1, 1)),
        ("1 right, 1 misplaced", (1, 1)),
        ("All numbers are correct but in the wrong place", (0, 3)),
        ("all three digits are incorrect", (0, 0)),
        ("A number is correct and is placed in the correct position", (1, 0)),
        ("one is right but placed in an incorrect position", (0, 1)),
        ("one is correct but the position is wrong", (0, 1)),
        ("two are right, one is in the right place and one is not", (1, 1)),
        ("both are correct but wrongly placed", (0, 2)),
        ("All digits are wrong", (0, 0)),
        ("None of the digits are correct!", (0, 0)),
        ("No number is correct", (0, 0)),
        ("nothing", (0, 0)),
        ("0,2", (0, 2)),
        ("1A1B", (1, 1)),
    ],
)
def test_a_riddles_words(words, reply):
    assert read_reply(Lock(), words) == reply


@pytest.mark.parametrize("digits", range(1, 8))
def test_our_own_words_are_read_back(digits):
    lock = Lock(digits)
    assert all(read_reply(lock, say_reply(lock, each)) == each for each in possible_replies(lock))


@pytest.mark.parametrize(
    "words",
    [
        "one number is correct",
        "2 right",
        "at least one is right and well placed",
        "one is not right and well placed",
        "none is well placed",
        "no number is correct and well placed",
        "two are correct, one is misplaced",
        "two are right, one well placed and two misplaced",
        "one or two are right but wrongly placed",
        "one is wrong",
        "all are in the wrong place",
        "all are correct but in the wrong order",
        "the 2 is correct but wrongly placed",
        "digit 2 is correct and well placed",
        "five are right but wrongly placed",
    ],
)
def test_words_that_could_mean_something_else_are_refused(words):
    with pytest.raises(InputError):
        read_reply(Lock(4), words)


@pytest.mark.parametrize(
    "line",
    [
        lambda n, code, words: f"{code}: {words}\n",
        lambda n, code, words: f"{' '.join(code)} - {words}.\r\n\r\n",
        lambda n, code, words: f"{n}. {code} → {words}\n",
        lambda n, code, words: f"Hint {n}: [{']['.join(code)}] {words.upper()}\n",
        lambda n, code, words: (
            f"{''.join(d + chr(0xFE0F) + chr(0x20E3) for d in code)} 👉 {words}\n"
        ),
        lambda n, code, words: f"*{code}*\n{words}\n",
        lambda n, code, words: f"{code}\n{words.replace(' is ', chr(10) + 'is ')}\n",
        lambda n, code, words: f"{words}: {code}\n",
        lambda n, code, words: f"{code} {words}. ",
        lambda n, code, words: f"{' '.join(code)} {words.replace('One', '1')}\n",
        lambda n, code, words: f"{code}\t{words} ✅\n",
        lambda n, code, words: f"Guess {' '.join(code)} {words}\n",
        lambda n, code, words: f"{n} - {' '.join(code)} -> {words}\n",
        lambda n, code, words: f"| {n} | {' '.join(code)} | {words} |\n",
        lambda n, code, words: f"[12/03/24, 10:15] Mum: {code} - {words}\n",
        lambda n, code, words: f"12/03/24, 10:15 pm - Mum: {code} - {words}\n",
        lambda n, code, words: f"{n}. {code} - {words} ",
        lambda n, code, words: f"{n}){code} {words}\n",
        lambda n, code, words: f"{'ABCDE'[n - 1]}) ({') ('.join(code)}) {words}\n",
        lambda n, code, words: f"{n}.{' '.join(code)}\n{words}\n",
        lambda n, code, words: f"{' '.join(code)}: {CLUES[n - 1][1][0]} {CLUES[n - 1][1][1]}\n",
        lambda n, code, words: f"{code}={CLUES[n - 1][1][0]},{CLUES[n - 1][1][1]} ",
    ],
)
def test_a_riddle_as_it_is_pasted(line):
    text = "".join(map(line, range(1, 6), CODES, WORDS))
    assert read_riddle(text) == (Lock(), CLUES, [])


def test_other_lines_are_told_and_not_passed_over():
    title, extra = "🔐 Can you crack this 3 digit lock?", "The digits add up to 6"
    riddle = read_riddle(f"{title}\n682: {WORDS[0]}\n{extra}\n? ? ?")
    assert (riddle.clues, riddle.left_out) == (CLUES[:1], [title, extra])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No clue"),
        ("682\n614: nothing is right", "Clue 1.*does not say"),
        ("682=1,0\n6140=0,1", "Clue 2.*3 digits"),
        ("Nothing is correct\n738\nOne is right and well placed\n682", "no code before"),
        ("682=1,0\nIn 614 one is right but wrongly placed", "could not be read"),
        ("682: two are right, and two of them are wrongly placed or not", "not in words"),
        ("#1 6 8 2 nothing is right\n#2 6 1 4 nothing is right", "numbers of the lines"),
        ("682: 1 correct, position ❌", "not in words"),
        ("682: ≥1 correct and well placed", "not in words"),
        ("682: >1 correct and well placed", "not in words"),
        (
            "123: one is right and well placed\nand another is right but wrongly placed",
            "not be read",
        ),
        ("123=1,0\nNone of 7, 3, 8 are in the code", "not be read"),
        ("682=1,0\n2O6: two numbers are right but wrongly placed", "not be read"),
        ("1,234: nothing is right", "not be read"),
        ("-" * 9000 + "1", "400 characters"),
        ("780: bananas", "or words, such as"),
        ("12345678=1,0", "1 to 7"),
        ("682=1,0\n" * 2000, "10,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_riddle_that_cannot_be_read_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_riddle(text)


def test_a_lock_is_in_digits_and_a_custom_game_of_its_size_in_colours():
    assert Notation(LEVELS["lock"]).write(42) == "042"
    assert Notation(Game(3, 10)).write(989) == "lime magenta lime"
    assert Notation(Game(2, 12)).read("c11 c12") == Notation(Game(2, 12)).read("teal silver")
