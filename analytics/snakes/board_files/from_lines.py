"""A board as lines of pairs, with titles, comments, settings and headings among them."""

import re
import unicodedata

from analytics.errors import InputError
from analytics.files.prose import bare_numbers
from analytics.files.table import places, plain_name
from analytics.files.values import whole_number
from analytics.phrases import quoted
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
SECTIONS = (*KINDS, "jumps", "rules")
SECTION = re.compile(r"(?i)(?!.*(board|game))\D*[:)]\**")
ARROW = re.compile(r"(?i)[-=]{0,3}>|[→⇒➔➜–—]|\bto\b|(?<=\d)(?:-|\s-\s|\s?[:=]\s?)(?=\d)")
WORD = re.compile(r"[^\W\d_]+|[^\s,;:|()\[\]{}]+")
BRACKETED = re.compile(r"[(\[{] *([\d.]+)[,; ]+([\d.]+) *[)\]}]")
DECIMAL_COMMA = re.compile(r'(?<=[;\t|"])(\d+,(?:0+|\d{3}))(?=[;\t|"])')  # A cell: 15,0 or 1,200.
DISTANCE = re.compile(r"(?i)(?<![\de])\+\d|\d\W+(up|down)\W+\d")  # Perhaps: 4 +10, or 4 up 10.
MISTYPED = r"(?i)#|(start|finish|squares|size|width) *[:=]|top\W+bot|.*\bfrom( \d+\D{1,4}\d|$)"


def read(draft: Draft, lines: list[tuple[int, str]]) -> None:
    for number, line in lines:
        with draft.on(number):
            if OPEN_COMMENT.match(line):
                raise InputError("This begins a comment that may hide jumps; delete the comment.")
            line = MARKUP.sub(" ", line.strip(PADDING))
            text = "" if is_aside(draft, line.strip()) else uncommented(draft, line).strip(PADDING)
            if is_aside(draft, text):
                continue
            if not draft.entries and _is_title(text):
                draft.leave_out(text, bool(KEYED.fullmatch(text)))
            else:
                add_jumps(draft, text, draft.section)


def is_aside(draft: Draft, line: str) -> bool:
    """Takes a setting such as `squares: 60`, a heading such as `Ladders:`, a comment or a rule."""
    text = line.lstrip("#/ ").replace('"', "")
    keys = SETTINGS if DEAD_CODE.match(line) else SETTINGS | RULE_NAMES
    if (setting := SETTING.fullmatch(text)) and plain_name(setting[1]) in keys:
        draft.set(setting[1], setting[2])
    elif plain_name(text) in SECTIONS or (SECTION.fullmatch(text) and kind_named(text)):
        draft.section = kind_named(text)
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
        adds_a_rule = RULE_TALK.search(found[0]) and not RULE_KEY.search(kept)
        if not found[1] and (has_other_numbers or adds_a_rule):
            draft.leave_out(found[0])
    return kept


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
            squares.append(whole_number(word))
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
    named = places(re.split(r"[,;|\t]", text), HEADINGS).keys() - {"type"}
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
