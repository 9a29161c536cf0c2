"""What the preprocessor makes of a unit: text to key a build on, and a cheaper host pass."""

import re
from collections.abc import Iterator

from tilework.support.digest import digest_bytes, digest_of

# The preprocessor passes it on, so its output can be cut into the headers and each instance.
SEPARATOR = "#pragma tilework_instance"

_RAW_STRING = r'R"([^(\s"]{0,16})\((?s:.*?)\)\1"'
_LAYOUT = re.compile(r'\n(?:# \d+ ".*\n|[ \t]*\n)*[ \t]*')
_KERNEL = "__attribute__((global))"
_TOKEN = re.compile(
    rf"""{_RAW_STRING}|\b\d[\w'.]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\)\s*\{{|[(){{}};]"""
)
_NOT_A_LINE_MARKER = re.compile(r'^(?!# \d+ ").+', re.MULTILINE)


def digest_of_tokens(text: str) -> str:
    """The same after an edit to comments, blank lines or indentation."""
    raw_strings = [match[0] for match in re.finditer(_RAW_STRING, text)]
    tokens = _LAYOUT.sub("\n", f"\n{text}").encode(errors="surrogateescape")
    return digest_of(digest_bytes(tokens), raw_strings)


def without_kernel_bodies(text: str) -> str:
    """The host needs only a stub for each kernel, yet would instantiate all that its body uses."""
    pieces, position = [], 0
    for start, end in _kernel_bodies(text):
        pieces += [text[position:start], _NOT_A_LINE_MARKER.sub("", text[start:end])]
        position = end
    return "".join([*pieces, text[position:]])


def _kernel_bodies(text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while (position := text.find(_KERNEL, position)) >= 0:
        position += len(_KERNEL)
        if body := _body_after(text, position):
            yield body
            position = body[1]


def _body_after(text: str, position: int) -> tuple[int, int] | None:
    """What lies between the braces that follow the parameters. None for a declaration."""
    parentheses = braces = start = 0
    for match in _TOKEN.finditer(text, position):
        first, last = match[0][0], match[0][-1]
        if start:
            braces += (last == "{") - (first == "}")
            if braces == 0:
                return start, match.start()
            continue
        parentheses += (first == "(") - (first == ")")
        if parentheses == 0 and first == ")" and last == "{":
            start, braces = match.end(), 1
        elif parentheses <= 0 and first in ";{}":
            break
    return None
