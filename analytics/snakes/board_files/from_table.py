"""A board as a table with a header. A record in JSON or YAML is read as a table of one row."""

import re
from collections.abc import Sequence

from analytics.errors import InputError
from analytics.files.prose import bare_numbers
from analytics.files.table import Header, cell_at, check_headings, places, plain_name, rows
from analytics.files.values import tidy
from analytics.phrases import quoted
from analytics.snakes.board_files import effects
from analytics.snakes.board_files.draft import HEADINGS, KINDS, RULE_TALK, Draft, might_be_data
from analytics.snakes.board_files.from_lines import (
    COMMENT,
    MAY_BE_A_ROLL,
    add_effects,
    is_aside,
    uncommented,
)
from analytics.snakes.board_files.saved_rules import RULE_NAMES

# A spare column with such a word describes its row's jump, and so holds no other.
DESCRIBING = re.compile(r"(?i)#|(?<![a-z])(id|no|number|index|row|col|column|x|y|colou?r)(?![a-z])")
DISTANCES = ("effect", "change", "delta", "offset")  # Under these, a type can stand for a sign.


def has_ends(headings: Sequence[str]) -> bool:
    found = places(headings, HEADINGS)
    return "from" in found and ("to" in found or "effect" in found)


def has_kinds(headings: Sequence[str]) -> bool:
    """Such as `square,type`, which is enough for special squares."""
    is_comment = COMMENT.match(headings[0])
    return {"from", "type"} <= places(headings, HEADINGS).keys() and not is_comment


def read(draft: Draft, text: str, header: Header) -> None:
    headings = header.cells
    for line, cells in rows(text, header.separator, might_be_data):
        joined = " ".join(cells).strip()
        is_bare_type = plain_name(joined) in KINDS and "type" in places(headings, HEADINGS)
        is_split_phrase = header.separator == " " and len(headings) == 2
        is_typed_line = len(cells) == 1 or ":" in cells[0] or is_split_phrase
        may_be_a_roll = not is_split_phrase and bool(MAY_BE_A_ROLL.fullmatch(joined))
        with draft.on(line):
            if line <= header.line or _is_another_header(cells):
                headings = cells
            elif is_typed_line and add_effects(draft, joined, may_be_a_roll=may_be_a_roll):
                continue
            elif is_bare_type or _is_again_row(headings, cells) or not is_aside(draft, joined):
                if re.search(r"\d +(#|//) ", joined):
                    cells = tuple(uncommented(draft, "\t".join(cells)).rstrip().split("\t"))
                typed = re.split(r"[\s,;]+", cells[0]) if len(cells) == 1 else cells
                add_record(draft, headings, typed, draft.section)


def _is_another_header(cells: Sequence[str]) -> bool:
    return has_ends(cells) and not any(cell.isdecimal() for cell in cells)


def _is_again_row(headings: Sequence[str], cells: Sequence[str]) -> bool:
    """Under `effect,square`, the row `roll again,26` looks like a rule but gives a square."""
    if effects.named(cells[0]) != "again":
        return False
    used = places(headings, HEADINGS)
    square = tidy(cell_at(cells, used["from"]))
    is_switch = square in ("0", "1") and used.get("effect") != 0
    return bool(re.fullmatch(effects.SQUARE, square)) and not is_switch


def add_record(draft: Draft, names: Sequence[str], cells: Sequence[str], kind: str | None) -> None:
    """The jump or the effect in one row. A jump is of this `kind`, unless the row names another."""
    if any(cells[len(names) :]):
        raise effects.refusal("There are more cells than the header names.")
    if not _add_effect(draft, names, cells):
        _add_jump(draft, names, cells, kind)


def _add_effect(draft: Draft, names: Sequence[str], cells: Sequence[str]) -> bool:
    """Takes a row that has words where a jump has its end; or, if that is empty, elsewhere."""
    used = places(names, HEADINGS)
    filled = {place: cell for place, cell in enumerate(cells) if cell}
    square = filled.pop(used.get("from", -1), None)
    ends = [filled[used[name]] for name in ("to", "effect") if used.get(name) in filled]
    effect = next(filter(None, map(effects.named, ends[:1] or filled.values())), None)
    if not square or not effect:
        return False
    check_headings(names, used)
    draft.add_effect(effects.square_number(square), effect)
    spare = {place: cell for place, cell in filled.items() if effects.named(cell) != effect}
    for place, cell in spare.items():
        is_described = DESCRIBING.search(names[place]) or plain_name(names[place]) in RULE_NAMES
        has_a_number = bare_numbers(cell) or plain_name(cell) in effects.NUMBERS
        if cell in ends or effects.named(cell) or (has_a_number and not is_described):
            raise InputError(f"{quoted(cell)} may change what square {square} says; use one cell.")
    _leave_out(draft, names, spare)
    return True


def _add_jump(draft: Draft, names: Sequence[str], cells: Sequence[str], kind: str | None) -> None:
    value, spare = _sorted_cells(names, cells)
    kind = _kind_in(value, spare) or kind
    start, end = map(effects.square_number, (value["from"], value.get("to") or value["effect"]))
    if "to" not in value:
        if kind == "ladder" and end < 0:
            raise InputError(f"The ladder at {start} goes down; change its effect or its type.")
        is_signed = tidy(value["effect"]).startswith(("+", "-"))
        headings = set(map(plain_name, names))
        if is_signed or not kind or "move" in headings or headings.isdisjoint(DISTANCES):
            draft.signs.setdefault(is_signed, draft.line)
        end = start + (-abs(end) if kind == "snake" else end)
    draft.add(start, end, kind)
    undescribed = [cell for place, cell in spare.items() if not DESCRIBING.search(names[place])]
    _check_no_other_jump(" and ".join(undescribed), start, end)
    _leave_out(draft, names, spare)


def _leave_out(draft: Draft, names: Sequence[str], spare: dict[int, str]) -> None:
    """A row's spare cells. One under the name of a rule gives that rule."""
    if RULE_TALK.search(remarks := " ".join(spare.values())):
        draft.leave_out(remarks)
    for place, cell in spare.items():
        if plain_name(names[place]) in RULE_NAMES:
            draft.set(names[place], cell)
        elif effects.named(names[place].rstrip("sS")) or effects.named(names[place]):
            is_off = plain_name(cell) in ("0", "no", "false")
            draft.leave_out(f"{names[place]}: {cell}", may_be_a_rule=not is_off)
        elif isinstance(effects.named(cell), str):
            draft.leave_out(cell, may_be_a_rule=True)
        elif plain_name(cell) not in KINDS:
            draft.notes.append(f"The column {quoted(names[place] or '(no name)')} was left out.")


def _sorted_cells(
    names: Sequence[str], cells: Sequence[str]
) -> tuple[dict[str, str], dict[int, str]]:
    """The filled cells that are used, by their meaning; and the spare ones, by their place."""
    used = places(names, HEADINGS)
    if "to" in used:
        used.pop("effect", None)
    check_headings(names, used)
    filled = {place: cell for place, cell in enumerate(cells) if cell}
    value = {name: filled[place] for name, place in used.items() if place in filled}
    spare = {place: cell for place, cell in filled.items() if place not in used.values()}
    if "from" not in value or not value.keys() & {"to", "effect"}:
        raise effects.refusal(f"{quoted(', '.join(cells))} does not give both ends of a jump.")
    return value, spare


def _kind_in(value: dict[str, str], spare: dict[int, str]) -> str | None:
    """A type may stand under any heading, but a lone letter counts only under its own."""
    if "type" in value:
        if (kind := KINDS.get(plain_name(value["type"]))) is None:
            raise effects.refusal(f"{quoted(value['type'])} is neither a snake nor a ladder.")
        return kind
    words = (re.sub(r"[\W\d]", "", cell.lower()) for cell in reversed(spare.values()))
    return next((KINDS[word] for word in words if len(word) > 1 and word in KINDS), None)


def _check_no_other_jump(spare_text: str, start: int, end: int) -> None:
    """Fractions, and this jump's own ends and length, are no sign of another."""
    length = str(abs(end - start))
    numbers = [n for n in bare_numbers(spare_text) if not n.startswith("0.") and n != length]
    are_its_own_ends = set(numbers) <= {str(start), str(end)}
    if len(numbers) > 1 and not are_its_own_ends:
        raise InputError(f"{quoted(spare_text)}, in other columns, may be another jump.")
