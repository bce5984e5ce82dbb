"""A board as lines of pairs, with titles, comments, settings and headings among them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, pairwise

from analytics.errors import InputError
from analytics.files.prose import bare_numbers
from analytics.files.table import places, plain_name
from analytics.files.values import whole_number
from analytics.phrases import quoted
from analytics.snakes.board_files import effects
from analytics.snakes.board_files.draft import (
    HEADINGS,
    KINDS,
    RULE_TALK,
    SETTINGS,
    Draft,
    kind_named,
)
from analytics.snakes.board_files.saved_rules import RULE_NAMES

PADDING = ' \t,;|"'
# Quoted text, or a comment. A spreadsheet's #DIV/0! or #N/A is no comment, nor is an address.
COMMENT = re.compile(r"""(".*?"|'.*?')|(?:#(?!N/A|[A-Z/0]{1,9}[!?])|(?<!:)//|```).*""")
OPEN_COMMENT = re.compile(r"""\s*(/\*(?!.*\*/)|<!--(?!.*-->)|("{3}|'{3})(?!.*\2))""")
MARKUP = re.compile(r"^[-*+•>]\s|(?<=\d) +# *(?=(snake|ladder)$)")  # A bullet, or # before a type.
RULE_VALUE = r"\d?d\d+|\d[\d,.]*|overshoot|exact|bounce|true|false|yes|no|play|void|cancel|restart"
SETTING = re.compile(rf"(?i)(\D{{1,20}}?)[\s:=,;|]+({RULE_VALUE})( back| roll)?")
KEYED = re.compile(rf"(?i)\D{{1,80}}([:=;|\t]|,(?! \d{{4}}))[ \"+-]*({RULE_VALUE})")
RULE_KEY = re.compile("(?i)die|dice|sides|faces|finish|roll|six|knock")
DEAD_CODE = re.compile(r"(#|//).*=")  # A rule in it may have been switched off.
EFFECT_KEY = re.compile("(?i)miss|skip|lose|again|extra|repeat|hold|wait")
SPECIAL_KEY = re.compile(r"(?i)^special( squares)? *[:=]")
OPEN_LIST = re.compile(r"[(\[{][^()\[\]{}]*$")
BARE_NUMBERS = re.compile(r"[\d\s,;]+")
MAY_BE_A_ROLL = re.compile(r"(?i)(on )?\d+\W+(roll|throw|go|extra|have|take)\D*")
ENDS = "start|finish|end|home|goal|win|winner"
# Perhaps an effect that we do not know: `Square 12: swap`, `Swap on 12`, `swap_places: [12]`.
OF_A_SQUARE = re.compile(
    rf"(?i)^square \d+ *[:=,;|\t–-](?!\W*(the )?({ENDS})\W*$)"
    r"|^(lands? )?on (square )?\d|\bon \d+\W*$|[:=] *\[\d+\]"
)
EVERYDAY_WORDS = ("action", "special")  # They may head a column, but alone they show no header.
SECTIONS = (*KINDS, *effects.LIST_NAMES, "jumps", "rules")
SECTION = re.compile(r"(?i)(?!.*(board|game))\D*[:)]\**")
ARROW = re.compile(r"(?i)[-=]{0,3}>|[→⇒➔➜–—]|\bto\b|(?<=\d)(?:-|\s-\s|\s?[:=]\s?)(?=\d)")
WORD = re.compile(r"[^\W\d_]+|[^\s,;:|()\[\]{}]+")
BRACKETED = re.compile(r"[(\[{] *([\d.]+)[,; ]+([\d.]+) *[)\]}]")
DECIMAL_COMMA = re.compile(r'(?<=[;\t|"])(\d+,(?:0+|\d{3}))(?=[;\t|"])')  # A cell: 15,0 or 1,200.
DISTANCE = re.compile(r"(?i)(?<![\de])\+\d|\d\W+(up|down)\W+\d")  # Perhaps: 4 +10, or 4 up 10.
MISTYPED = r"(?i)#|(start|finish|squares|size|width) *[:=]|top\W+bot|.*\bfrom( \d+\D{1,4}\d|$)"


def read(draft: Draft, lines: list[tuple[int, str]]) -> None:
    filled = (each for each in _with_lists_unwrapped(draft, lines) if each[1].strip(PADDING))
    for (_, above), (number, written) in pairwise(chain([(0, "")], filled)):
        with draft.on(number):
            if OPEN_COMMENT.match(written):
                raise InputError("This begins a comment that may hide jumps; delete the comment.")
            line = MARKUP.sub(" ", written.strip(PADDING))
            if _is_taken(draft, line.strip()):
                continue
            text = uncommented(draft, line).strip(PADDING)
            if _is_taken(draft, text):
                continue
            if draft.heading:
                draft.add_listing(effects.Listing(draft.heading, [_lone_square(text)]))
                continue
            effects.check_heading(text)
            if BARE_NUMBERS.fullmatch(text) and _may_head_squares(above):
                raise InputError(
                    f"{quoted(text)} could be a jump, or squares for {quoted(above.strip())}; "
                    "write a jump as 4>13, or squares as “Miss a turn: [9, 22]”."
                )
            if draft.is_blank and _is_title(text):
                is_of_a_square = OF_A_SQUARE.search(text) and bare_numbers(text)
                draft.leave_out(text, bool(KEYED.fullmatch(text) or is_of_a_square))
            else:
                add_jumps(draft, text, draft.section)
    last = next((line for _, line in reversed(lines) if line.strip()), "")
    if draft.heading and effects.listing(last):
        draft.leave_out(last, may_be_a_rule=True)  # It may head the table or code that follows.


def _with_lists_unwrapped(draft: Draft, lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """An effect's squares in brackets come as one line, since the rest of them look like jumps."""
    rest = iter(lines)
    for number, line in rest:
        with draft.on(number):
            bare = COMMENT.sub(r"\1", line)
            if OPEN_LIST.search(bare) and effects.listing(MARKUP.sub("", bare.strip(PADDING))):
                parts = [uncommented(draft, line)]
                while not re.search(r"[)\]}]", parts[-1]):
                    if (following := next(rest, None)) is None:
                        raise InputError("This bracket is never closed.")
                    parts.append(uncommented(draft, following[1]))
                line = " ".join(parts)
        yield number, line


def _is_taken(draft: Draft, text: str) -> bool:
    """Takes effects, a heading such as `Miss a turn:`, or an aside."""
    listing = effects.listing(text)
    if listing and not listing.squares and text.rstrip("* ").endswith(":"):
        draft.section, draft.heading = None, listing.effect
        return True
    may_be_a_roll = bool(MAY_BE_A_ROLL.fullmatch(text))
    if not add_effects(draft, SPECIAL_KEY.sub("", text), draft.section, may_be_a_roll):
        return is_aside(draft, text)
    draft.heading = None
    return True


def _may_head_squares(line: str) -> bool:
    """Such as `# Back to start`, `Special squares:`, or a list that no bracket ends."""
    words = re.sub(r"(?i) squares?$", "", line.strip(f"#/*:{PADDING}"))
    if effects.named(words) or EFFECT_KEY.fullmatch(words):
        return True
    is_open_ended = re.search(r"[:=]| on ", words) and words[-1].isdigit()
    return plain_name(words) in effects.LIST_NAMES or bool(is_open_ended and effects.listing(words))


def _lone_square(text: str) -> int:
    """A line under a heading such as `Miss a turn:`. Two numbers there could be a jump."""
    if not re.fullmatch(effects.SQUARE, text):
        ways = "give one square a line, and put jumps under a heading such as “Jumps:”"
        raise InputError(f"{quoted(text)} is under the heading of an effect; {ways}.")
    return whole_number(text)


def add_effects(
    draft: Draft, text: str, kind: str | None = None, may_be_a_roll: bool = False
) -> bool:
    """Takes a text such as `9 miss a turn` or `skip_turn: [21]`. Jumps in it are of this `kind`."""
    if listing := effects.listing(text):
        draft.add_listing(listing)
        return True
    said, jumps = effects.sayings(text)
    if not said:
        return False
    for square, effect in said:
        if may_be_a_roll:
            draft.add_listing(effects.Listing(effect, [square]))
        else:
            draft.add_effect(square, effect)
    for jump in jumps:
        add_jumps(draft, jump, kind)
    return True


def is_aside(draft: Draft, line: str) -> bool:
    """Takes a setting such as `squares: 60`, a heading such as `Ladders:`, a comment or a rule."""
    text = line.lstrip("#/ ").replace('"', "")
    keys = SETTINGS if DEAD_CODE.match(line) else SETTINGS | RULE_NAMES
    if (setting := SETTING.fullmatch(text)) and plain_name(setting[1]) in keys:
        draft.set(setting[1], setting[2])
    elif plain_name(text) in SECTIONS or (SECTION.fullmatch(text) and kind_named(text)):
        draft.section, draft.heading = kind_named(text), None
    elif COMMENT.match(line) and not uncommented(draft, line):
        if kind_named(text) not in (None, draft.section):
            draft.section = None  # Such as "# and the ladders": the heading above no longer holds.
    else:
        return not re.search(r"[\w?]", line)
    return True


def uncommented(draft: Draft, line: str) -> str:
    """A comment that only repeats its line's numbers, or their difference, leaves nothing out."""
    kept = COMMENT.sub(r"\1", line)
    own = set(map(int, re.findall(r"\d{1,9}", kept)))
    own |= {max(own) - min(own)} if own else set()
    for found in COMMENT.finditer(line):
        has_other_numbers = not own.issuperset(map(int, re.findall(r"\d{1,9}", found[0])))
        if not found[1] and (has_other_numbers or _adds_a_rule(found[0], kept)):
            draft.leave_out(found[0], may_be_a_rule=_is_a_special_square(found[0]))
    return kept


def _is_a_special_square(comment: str) -> bool:
    return isinstance(effects.named(comment.lstrip("#/ ")), str)


def _adds_a_rule(comment: str, kept: str) -> bool:
    """Whether it speaks of a rule or a special square, and the rest of its line does not."""
    is_special = _is_a_special_square(comment)
    if is_special and EFFECT_KEY.search(kept):
        return False
    is_rule = RULE_KEY.search(kept) and not effects.is_mentioned(kept)
    return bool(is_special or RULE_TALK.search(comment)) and not is_rule


def add_jumps(draft: Draft, text: str, kind: str | None) -> None:
    """The jumps in a text such as `L 2 15`, `2,15` or `snakes: 19>4, 24>9`."""
    marked = unicodedata.normalize("NFKC", text)
    if re.search(r'[;\t|"]', marked):
        marked = DECIMAL_COMMA.sub(lambda cell: str(whole_number(cell[1])), f";{marked};")
    marked = ARROW.sub(" > ", BRACKETED.sub(r" \1>\2 ", re.sub('=?"', " ", marked)))
    shape = ""  # It has n for a number, and k for a kind.
    squares, kinds = [], []
    for word in WORD.findall(marked) if re.search(r"\d", marked) else ():
        if word == ">":
            shape += word
        elif plain_name(word) in KINDS:
            shape += "k"
            kind = KINDS[plain_name(word)]
        elif word.lower() not in ("from", "and") or shape == "n":  # Such as 14 from 4.
            shape += "n"
            squares.append(effects.square_number(word, text))
            kinds.append(kind)
    if DISTANCE.search(text):
        raise InputError(f"{quoted(text)} could give a distance or a square; give the square.")
    if shape.replace("k", "") in ("nn", "n>n"):
        kinds[1] = kind  # The type of a lone jump may come last.
    elif not re.fullmatch("(k*nk?>n)+", shape):
        raise InputError(f"{quoted(text)} is not a jump.")
    for start, end, its_kind in zip(squares[::2], squares[1::2], kinds[1::2], strict=True):
        draft.add(start, end, its_kind or ("snake" if not end and ">" in text else None))


def _is_title(text: str) -> bool:
    """Whether it is prose. A line that may be a mistyped jump, setting or header is not."""
    cells = [cell for cell in re.split(r"[,;|\t]", text) if plain_name(cell) not in EVERYDAY_WORDS]
    named = places(cells, HEADINGS).keys() - {"type"}
    is_header = named and not re.search(r"(?i)[:(]|source|ladder\W+snake", text)
    if is_header or re.match(MISTYPED, text):
        return False
    words = set(re.findall(r"[^\W\d_]{2,}", text.lower())) - {"from", "to", "and"}
    if not (bare := bare_numbers(text)):
        return bool(words - {"snake", "ladder"}) or not re.search(r"\d", text)
    opens_with_a_number = re.match(r"\W*\d", text)
    is_only_kinds_and_numbers = len(bare) > 2 and words <= KINDS.keys()
    if kind_named(text) or opens_with_a_number or is_only_kinds_and_numbers:
        return False
    is_assignment = bool(re.fullmatch(r"\w+ = \d+", text))
    return len(words) > 1 or is_assignment
