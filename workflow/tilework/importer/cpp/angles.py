"""Match the angle brackets of names that are known to be templates.

The C++ grammar cannot tell `Name<` from a comparison; a compiler looks the name up. tree-sitter
tries both readings instead, which on a list of fifty arguments is slow and, inside an expression,
often ends on the wrong one. So these lists are delimited here, and tree-sitter parses the file
around them and each argument within them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tilework.importer.cpp.source import MAX_NESTING, Source, blanked

_TOKEN = re.compile(r"<<|<=|->|[<>(){},;]")


@dataclass(frozen=True, slots=True)
class TemplateUse:
    """`name<...>` in the code. A list that never closes has no arguments and `closed` false."""

    name: str
    start: int
    opening: int
    end: int
    # The offset and text of each argument.
    arguments: tuple[tuple[int, str], ...]
    closed: bool


def template_uses(source: Source, code: str, names: str) -> Iterator[TemplateUse]:
    """The outermost uses of templates whose names match the pattern `names`."""
    pattern = re.compile(rf"\b({names})\s*+<(?![<=])")
    position = 0
    while match := pattern.search(code, position):
        use = _use_at(source, code, match[1], match.start(), match.end())
        yield use
        position = use.end


def head_of(text: str) -> str:
    """The `Name` of `typename space::Name<...>`, or of a plain `space::Name`."""
    return "".join(re.findall(r"\w+", text.partition("<")[0][-200:])[-1:])


def hollowed(code: str, uses: list[TemplateUse]) -> str:
    """`code` with the argument lists of `uses` emptied."""
    return blanked(code, [(use.opening, use.end - 1) for use in uses if use.closed])


def check_nesting(source: Source, code: str) -> None:
    """Spare the parser, whose time grows steeply with the number of lists that are open."""
    depth = 0
    for token in re.finditer(r"<<|<=|->|[<>;{]", code):
        depth = {"<": depth + 1, ">": max(depth - 1, 0), ";": 0, "{": 0}.get(token[0], depth)
        if depth > MAX_NESTING:
            raise source.error(f"templates nest deeper than {MAX_NESTING} levels", token.start())


def _use_at(source: Source, code: str, name: str, start: int, opening: int) -> TemplateUse:
    ends = []
    angles = brackets = 0
    for token in _TOKEN.finditer(code, opening):
        mark = token[0]
        if mark == ",":
            if not angles and not brackets:
                ends.append(token.start())
        elif mark in "({":
            brackets += 1
        elif mark in ")}":
            brackets -= 1
        elif mark == "<" and not brackets:
            angles += 1
        elif mark == ">" and not brackets:
            angles -= 1
        if angles < 0:
            arguments = _arguments(code, opening, [*ends, token.start()])
            return TemplateUse(name, start, opening, token.end(), arguments, True)
        if mark == ";" or brackets < 0:
            break
        if angles + brackets > MAX_NESTING:
            raise source.error(f"templates nest deeper than {MAX_NESTING} levels", start)
    return TemplateUse(name, start, opening, opening, (), False)


def _arguments(code: str, start: int, ends: list[int]) -> tuple[tuple[int, str], ...]:
    arguments = []
    for end in ends:
        text = code[start:end].lstrip()
        arguments.append((end - len(text), text.rstrip()))
        start = end + 1
    return () if len(arguments) == 1 and not arguments[0][1] else tuple(arguments)
