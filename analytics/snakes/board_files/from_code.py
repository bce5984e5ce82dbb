"""A board as JSON, YAML or a program's literals. With `=` and `(` respelled, all are YAML."""

import re
from dataclasses import fields

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from analytics.errors import InputError
from analytics.files.table import plain_name
from analytics.files.values import whole_number
from analytics.phrases import quoted
from analytics.snakes.board import Board
from analytics.snakes.board_files import effects
from analytics.snakes.board_files.draft import KINDS, SETTINGS, Draft, kind_named
from analytics.snakes.board_files.from_lines import (
    RULE_VALUE,
    add_effects,
    add_jumps,
    is_aside,
    uncommented,
)
from analytics.snakes.board_files.from_table import add_record
from analytics.snakes.board_files.saved_rules import RULE_NAMES
from analytics.snakes.special import as_first_throws

ASSIGNMENT = r"^[ \t]*(?:export )?(?:(?:const|let|var) )?([\w.]{1,80})(?::[\w\[\]<>, ]{1,80})? *= *"
NESTED = r"""(?:\{(?!\s*\{)|\[\s*[\[({"'#/]|\(\s*\()"""
LITERAL = re.compile(rf"(?m)(?:{ASSIGNMENT}|^[ \t]*\w{{1,80}}:\s+|^[ \t]*){NESTED}")
YAML_RECORD = re.compile(r"(?m)^[ \t]*- +(?:\{|- \d|\w+: .*\n[ \t]+\w+:)|^first_throws:[ \[\]]*$")
# Tuples become lists. YAML gets no comments, and no aliases, which could multiply the work.
RESPELLED = str.maketrans("()#\t\xa0&*", "[]\N{FULLWIDTH NUMBER SIGN}    ")
JUMPS = "(^board|(jump|link|ladder|snake|chute|slide|transition)s?(map|dict|list|positions)?)$"
END_NAMES = {"bottom": "from", "foot": "from", "top": "to"}
OUR_KEYS = {field.name for field in fields(Board)}  # Those of `board`, in what --json prints.
NOTHING = ("", "null", "None")
DEEPEST = 20  # Of brackets or indents. Each open one slows every token that follows.


def first_line(text: str) -> int | None:
    """Where the code begins, if there is any."""
    if YAML_RECORD.search(text):
        return 1
    return text.count("\n", 0, found.start()) + 1 if (found := LITERAL.search(text)) else None


def read(draft: Draft, lines: list[tuple[int, str]]) -> None:
    kind, code = draft.section, "\n" * (lines[0][0] - 1)
    for number, line in lines:
        with draft.on(number):
            is_comment = line.lstrip().startswith(("#", "//")) and is_aside(draft, line.lstrip())
            line = "" if is_comment else re.sub(ASSIGNMENT, r"\1: ", uncommented(draft, line))
        code += line.translate(RESPELLED).rstrip("; ") + "\n"
    try:
        _check_depth(code)
        _board(draft, yaml.compose(code, yaml.BaseLoader) or MappingNode("", []), kind)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        with draft.on(min(mark.line + 1, lines[-1][0]) if mark else lines[0][0]):
            raise InputError("This is not valid as JSON, YAML or plain assignments.") from None


def _check_depth(code: str) -> None:
    depth = 0
    for event in yaml.parse(code, yaml.BaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > DEEPEST and event.start_mark:
            line = event.start_mark.line + 1
            raise InputError(f"Line {line} is nested deeper than the limit of {DEEPEST}.")


def _board(draft: Draft, board: Node, kind: str | None, are_rules: bool = False) -> None:
    if not isinstance(board, MappingNode) or any(_text(k)[:1].isdigit() for k, _ in board.value):
        _jumps(draft, board, kind)
        return
    lists = set()
    draft.is_zero_a_square = {_text(key) for key, _ in board.value} >= OUR_KEYS
    for key, value in board.value:
        name, text, line = plain_name(_text(key)), _text(value), key.start_mark.line + 1
        is_a_rule = are_rules and name in RULE_NAMES and isinstance(value, ScalarNode)
        if not is_a_rule and _add_special(draft, key, value, is_alone=len(board.value) == 1):
            continue
        is_jumps = name in KINDS or re.search(JUMPS, name) or len(board.value) == 1
        if name == "rules" and isinstance(value, MappingNode):
            _rules(draft, value)
        elif is_jumps and not isinstance(value, ScalarNode):
            if (of := kind_named(name) or name) in lists:
                raise InputError(f"Line {line} has a second {of} list; give one board.")
            lists.add(of)
            with draft.on(line):
                effects.check_heading(_text(key))
            _board(draft, value, kind_named(name))
        elif text not in NOTHING or re.search(r"\d", name):
            with draft.on(line):
                if name in SETTINGS or name in RULE_NAMES:
                    draft.set(_text(key), text)
                elif name in KINDS:
                    add_jumps(draft, text, KINDS[name])
                else:
                    has_a_value = bool(re.search(rf"(?i)\d|^({RULE_VALUE})$", text))
                    draft.leave_out(f"{_text(key)}: {text}", are_rules or has_a_value)


def _rules(draft: Draft, rules: MappingNode) -> None:
    """Among rules, `6: roll again` speaks of a roll and not of a square."""
    for key, value in rules.value:
        if _text(key).isdecimal() and effects.named(_text(value)):
            with draft.on(key.start_mark.line + 1):
                raise InputError(
                    f"{quoted(_as_line((key, value)))} may be about a roll or a square; put "
                    "squares under “special”, and write the rule as “roll_again: true”."
                )
    _board(draft, rules, None, are_rules=True)


def _add_special(draft: Draft, key: Node, value: Node, is_alone: bool) -> bool:
    """Takes a key for first throws or special squares. A lone `special` may hold jumps too."""
    name, is_scalar = plain_name(_text(key)), isinstance(value, ScalarNode)
    if name == "firstthrows" and not is_scalar:
        _first_throws(draft, value)
        return True
    if name in effects.LIST_NAMES and not is_scalar and not is_alone:
        _jumps(draft, value, None, are_special=True)
        return True
    with draft.on(key.start_mark.line + 1):
        text = _text(value) if name in effects.LIST_NAMES else _as_line((key, value))
        if add_effects(draft, text):
            return True
        if isinstance(value, MappingNode) and effects.named(_text(key)):
            raise effects.refusal(f"{quoted(text)} must give only squares.")
    return False


def _first_throws(draft: Draft, throws: Node) -> None:
    for throw in throws.value if isinstance(throws, SequenceNode) else [throws]:
        with draft.on(throw.start_mark.line + 1):
            if not isinstance(throw, SequenceNode):
                raise InputError("Give the first throws as a list, such as [[3, 6, 26]].")
            numbers = [whole_number(_text(part)) for part in throw.value]
            *_, new = as_first_throws([numbers])
            as_first_throws([*draft.first_throws, new])  # The same faces may have another square.
            draft.first_throws[new] = draft.line


def _jumps(draft: Draft, items: Node, kind: str | None, are_special: bool = False) -> None:
    """A list of records, pairs or texts such as 2>15; or a map from square to square or effect."""
    for item in [items] if isinstance(items, ScalarNode) else items.value:
        with draft.on((item[0] if isinstance(item, tuple) else item).start_mark.line + 1):
            if isinstance(item, MappingNode):
                names = [END_NAMES.get(_text(key).lower(), _text(key)) for key, _ in item.value]
                cells = ["" if _text(v) in NOTHING else _text(v) for _, v in item.value]
                add_record(draft, names, cells, kind)
            elif add_effects(draft, _as_line(item), kind):
                continue
            elif are_special:
                raise effects.refusal(f"{quoted(_as_line(item))} is not a special square.")
            elif isinstance(item, tuple):
                add_jumps(draft, " to ".join(filter(None, map(_text, item))), kind)
            else:
                parts = [item] if isinstance(item, ScalarNode) else item.value
                add_jumps(draft, " ".join(map(_text, parts)), kind)


def _as_line(item: Node | tuple[Node, Node]) -> str:
    """A key and its value, or a list, on one line: `skip_turn: [21, 25]`, or `[9, miss]`."""
    if isinstance(item, tuple):
        return ": ".join(filter(None, map(_as_line, item)))
    if isinstance(item, SequenceNode) and all(isinstance(part, ScalarNode) for part in item.value):
        return f"[{', '.join(map(_text, item.value))}]"
    return _text(item)


def _text(node: Node) -> str:
    """A value, or a collection as it was written."""
    written = str(node.start_mark.buffer)[node.start_mark.index : node.end_mark.index]
    return " ".join((node.value if isinstance(node, ScalarNode) else written).split())
