"""From the text of one cell to a checked value, and back."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping

Value = str | int | bool | tuple[int, ...]
# Raises ValueError with a message that can follow the column's name.
Parser = Callable[[str], Value]

MAX_COUNT = 65536
_MAX_LIST_ENTRIES = 8
_QUOTED_CHARACTERS = 60

_DIGITS = re.compile(r"\+?([0-9]{1,19})(?:[.,]0{1,2}|\.0{4,})?")
_GROUPED_DIGITS = re.compile(r"[1-9][0-9]{0,2}(?:[ '_\u00a0\u202f][0-9]{3})+")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+?[0-9]{1,2}")
_BRACKETED = re.compile(r"(?:[\w:]*\s*<(.*)>|\[(.*)\]|\((.*)\)|\{(.*)\})", re.DOTALL)
_LIST_SEPARATOR = re.compile(r"\s*[xX\u00d7*,;]\s*|\s+")
_NOT_ALPHANUMERIC = re.compile(r"[\s_-]+")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "1.0", "wahr", "vrai"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "0.0", "falsch", "faux"), False),
}


def cell_text(value: Value) -> str:
    """A value as a table writes it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        return "x".join(map(str, value))
    return str(value)


def quoted(text: str) -> str:
    """A user's text, made short and printable for a message."""
    return repr(text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "...")


def folded(text: str) -> str:
    """A name without what people vary: letter case, spaces, hyphens and underscores."""
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKC", text).lower())


def nearest_name(text: str, spellings: Mapping[str, str]) -> str:
    """The known name that `text` most resembles; `spellings` maps folded spellings to names."""
    import difflib  # only bad input pays for it

    wanted = folded(text[:_QUOTED_CHARACTERS])
    closest = max(spellings, key=lambda known: difflib.SequenceMatcher(None, wanted, known).ratio())
    return spellings[closest]


def whole_number(text: str) -> int:
    """A number as people and spreadsheets write it. `1,000` and `1.000` are ambiguous: refused."""
    if match := _DIGITS.fullmatch(text):
        return int(match[1])
    if len(text) < 25 and _GROUPED_DIGITS.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if _EXPONENT.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    raise ValueError(f"{quoted(text)} is not a whole number of plain digits, such as 128")


def count(text: str) -> int:
    number = whole_number(text)
    if number > MAX_COUNT:
        raise ValueError(f"{number} is past the limit of {MAX_COUNT}")
    return number


def flag(text: str) -> bool:
    try:
        return _FLAGS[text.lower()]
    except KeyError:
        raise ValueError(f"{quoted(text)} is neither true nor false") from None


def count_or_flag(text: str) -> int:
    return int(_FLAGS[text.lower()]) if text.lower() in _FLAGS else count(text)


def counts(text: str) -> tuple[int, ...]:
    """A list written `4x64x1`, `S<4, 64, 1>`, `[4, 64, 1]` or `4 64 1`."""
    match = _BRACKETED.fullmatch(text)
    inner = match[match.lastindex or 0] if match else text
    entries = _LIST_SEPARATOR.split(inner.strip(), maxsplit=_MAX_LIST_ENTRIES)
    try:
        return tuple(count(entry) for entry in entries)
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a short list of numbers, such as 4x64x1") from None


class Choice:
    """Parses one of a few names, in any of their usual spellings and C++ namespaces."""

    def __init__(self, names: Iterable[str], **synonyms: str) -> None:
        """Each keyword is a name, and its value lists other spellings, separated by spaces."""
        self.names = tuple(names)
        self._spellings = {folded(name): name for name in self.names}
        for name, others in synonyms.items():
            self._spellings.update(dict.fromkeys(map(folded, others.split()), name))

    def __call__(self, text: str) -> str:
        name = self._spellings.get(folded(text.rpartition("::")[2]))
        if name is None:
            raise ValueError(
                f"unknown value {quoted(text)}; the nearest known one is "
                f"{nearest_name(text, self._spellings)} (known: {', '.join(self.names)})"
            )
        return name
