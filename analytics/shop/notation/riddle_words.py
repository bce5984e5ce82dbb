"""A reply as the lock riddle words it: "two numbers are correct but wrongly placed".

A sentence is cut down to its numbers and to letters for what they count: C for correct, P for well
placed, M for misplaced and W for wrong. A word that is not known leaves it unread, so that no "not"
or "at least" is ever passed over.

"One is correct" does not say where, so it is left unread too, as is "in the wrong order".
`2 right, 1 misplaced`, written just so, is 2,1 as in the other games.
"""

import re

from analytics.shop.rules import Reply

SPELT_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
PLACE = r"(?:place|position|spot|location|slot)s?"  # "The wrong order" may leave one in its place.
PLACED = r"(?:placed|positioned|located)"
WELL = r"(?:well|correctly|rightly|properly|perfectly|correct|right)"
BADLY = r"(?:wrongly|incorrectly|badly|poorly|wrong|incorrect|different|another|mis|out of)"
WHOSE = r"(?:(?:the|its|it's|their|an?) )?"
IN_PLACE = rf"(?:(?:in|at|on) {WHOSE}(?:{WELL} )?{PLACE}|{WHOSE}{WELL} ?(?:{PLACE}|{PLACED}))"
MARKS = {  # In the order in which they are looked for.
    "M": rf"not (?:{IN_PLACE}|{PLACED} {WELL})|{BADLY} ?(?:{PLACE}|{PLACED})|{PLACED} {BADLY}|"
    rf"(?:the|its|their) {PLACE} (?:is|are) (?:wrong|incorrect)",
    "P": rf"{IN_PLACE}|{PLACED} {WELL}",
    "C": r"correct|right|in the code",
    "W": r"wrong|incorrect",
    "R": r"others?|rest",
    "A": r"all|each|everything",
    "B": r"both",
    "0": r"no|none|nothing|neither",
    **{str(number): word for number, word in enumerate(SPELT_NUMBERS) if number},
}
FILLERS = r"numbers?|digits?|is|are|and|but|yet|the|an?|in|at|on|of|them|these|those|they|it|it's|"
FILLERS += r"they're|its|only|just|exactly|also|here|which|with"
PUNCTUATION = r"""[.,;:!()"“”&–—-]"""
OUR_OWN = r"\d right \d misplaced"  # As in every other game: the two do not overlap.


def in_riddle_words(places: int, reply: Reply) -> str:
    well, misplaced = reply
    right = well + misplaced
    if not right:
        return "nothing is right"
    lead = "all are right" if right == places > 1 else f"{_so_many(right)} right"
    if not misplaced:
        return f"{lead} and well placed"
    if not well:
        return f"{lead} but wrongly placed"
    return f"{lead}, and {SPELT_NUMBERS[well]} of them {'is' if well == 1 else 'are'} well placed"


def _so_many(number: int) -> str:
    return f"{SPELT_NUMBERS[number]} {'is' if number == 1 else 'are'}"


def is_in_riddle_words(plain: str) -> bool:
    """Whether text in lower case has a word whose sense is the riddle's to settle."""
    has_one = re.search(r"right|correct|wrong|place|position", plain)
    return bool(has_one) and not re.fullmatch(OUR_OWN, plain)


def meanings(places: int, plain: str) -> list[Reply]:
    """Each (well placed, wrongly placed) that the words could mean; none if they are not known."""
    marks = _marks(plain)
    marks = re.sub(rf"^A{places}?(?=[CPW])", str(places), marks)
    marks = re.sub("^B", "2", marks).replace("B", "A")
    marks = re.sub(r"(?<=P)(\d|R)not$", r"\1M", marks)  # One is well placed, and one is not.
    if marks in ("0C", "00", f"{places}W"):
        return [(0, 0)]
    if found := re.fullmatch(r"([1-9])C?A?([PM])", marks):  # One is right and well placed.
        return [_split(int(found[1]), int(found[1]), found[2])]
    if found := re.fullmatch(r"(\d)C?P(\d)C?M", marks):  # One is well placed, and one misplaced.
        return [(int(found[1]), int(found[2]))]
    if found := re.fullmatch(r"(\d)C?M(\d)C?P", marks):
        return [(int(found[2]), int(found[1]))]
    if found := re.fullmatch(r"([1-9])C", marks):  # It does not say where.
        return [_split(int(found[1]), well, "P") for well in range(int(found[1]) + 1)]
    if found := re.fullmatch(r"([1-9])C(\d)([PM])(?:(\d|R\d?)(?!\3)[PM])?", marks):
        return _some_of_them(int(found[1]), int(found[2]), found[3], found[4])
    return []


def _some_of_them(right: int, some: int, kind: str, others: str | None) -> list[Reply]:
    """For "two are right, and one is well placed", with any count of the `others` after it."""
    if others not in (None, "R", f"R{right - some}", str(right - some)):
        return []
    among_them = [_split(right, some, kind)] if some <= right else []
    besides_them = [(right, some)] if kind == "M" and others is None and some else []
    return among_them + besides_them


def _split(right: int, some: int, kind: str) -> Reply:
    return (some, right - some) if kind == "P" else (right - some, some)


def _marks(plain: str) -> str:
    """Such as `2CM`. What is not known stays in it."""
    text = plain.replace("’", "'").replace("n't", " not")
    text = " ".join(re.sub(PUNCTUATION, " ", text).split())
    text = re.sub(r"\b(the|digit|number) (\d) (?=is)", r"\1 named ", text)  # "The 2" is no count.
    text = re.sub(r"^a (?=number|digit)", "one ", text)
    text = re.sub(rf"\b{PLACED} (?=in|at|on)", "", text)
    for mark, words in MARKS.items():
        text = re.sub(rf"\b(?:{words})\b", mark, text)
    return re.sub(rf"\b(?:{FILLERS})(?!\S)", "", text).replace(" ", "")
