"""A source file as plain ASCII, its comments and literals blanked so that offsets stay true."""

import bisect
import re
from functools import cached_property
from pathlib import Path

from tilework.support.errors import InputError
from tilework.support.text import read_text

MAX_FILE_BYTES = 32 * 2**20
MAX_NESTING = 128

_COMMENT_OR_LITERAL = re.compile(
    r"""//(?:[^\n\\]++|\\\n?)*+
      | /\*.*?(?:\*/|\Z)
      | R"(?P<delimiter>[^\s()\\]{0,16})\(.*?(?:\)(?P=delimiter)"|\Z)
      | "(?:[^"\\\n]++|\\.)*+"?
      | '(?<![0-9A-Fa-f]')(?:[^'\\\n]|\\[^\n]{1,3}?)'""",
    re.VERBOSE | re.DOTALL,
)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n\0]{1,240})[">]', re.MULTILINE)
_BRACKET = re.compile(r"[(){}]")
# A macro such as END_NAMESPACE can close a file too.
_ENDING = re.compile(r"(?:[;})]|[;}]\s+[A-Z]+_[A-Z_]+)$")
_OPENER_OF = {")": "(", "}": "{"}


class Source:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text

    @cached_property
    def code(self) -> str:
        """The text without what comments and string literals hold."""
        return _COMMENT_OR_LITERAL.sub(self._blank_comment_or_literal, self.text)

    @cached_property
    def includes(self) -> list[str]:
        return _INCLUDE.findall(self.text)

    def line_of(self, offset: int) -> int:
        return bisect.bisect_left(self._line_ends, offset) + 1

    def error(self, cause: str, offset: int) -> InputError:
        return InputError(cause, self.path, self.line_of(offset))

    def check_complete(self, code: str) -> None:
        """Refuse code that was cut short, since rows may be missing from it."""
        opened: list[int] = []
        for token in _BRACKET.finditer(code):
            mark, offset = token[0], token.start()
            if mark in "({":
                opened.append(offset)
                if len(opened) > MAX_NESTING:
                    raise self.error(f"brackets nest deeper than {MAX_NESTING} levels", offset)
            elif mark in _OPENER_OF and (not opened or code[opened.pop()] != _OPENER_OF[mark]):
                raise self.error(f"this '{mark}' closes nothing", offset)
        if opened:
            cause = f"this '{code[opened[-1]]}' is never closed; is the file cut short?"
            raise self.error(cause, opened[-1])
        written = code.rstrip()
        is_fragment = self.path.suffix in (".inc", ".inl") and written.endswith((">", ","))
        if written and not is_fragment and not _ENDING.search(written[-100:]):
            raise self.error("the file ends in the middle of a declaration", len(written) - 1)

    @cached_property
    def _line_ends(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    def _blank_comment_or_literal(self, match: re.Match[str]) -> str:
        text = match[0]
        if text.startswith("/*") and not text[2:].endswith("*/"):
            raise self.error("this comment is never closed; is the file cut short?", match.start())
        # Spaces for line breaks too, so that a comment does not end the directive around it.
        return " " * len(text) if text[0] == "/" else "0".ljust(len(text))


def read_source(path: Path) -> Source:
    text = read_text(path, MAX_FILE_BYTES).replace("\u00a0", " ")
    # In ASCII, the parser's byte offsets are also offsets into the string.
    return Source(path, text.encode("ascii", errors="replace").decode("ascii"))


def blanked(code: str, spans: list[tuple[int, int]]) -> str:
    """`code` with spaces over the spans, which may overlap."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        if end > position:
            start = max(start, position)
            pieces += [code[position:start], " " * (end - start)]
            position = end
    return "".join([*pieces, code[position:]])
