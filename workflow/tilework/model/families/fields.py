"""The `key=value` words of a problem, each checked on its own and put in canonical spelling."""

import math
import re
from collections.abc import Callable, Mapping, Sequence

from tilework.model.elementwise import parse_scaling
from tilework.support.cells import Choice, folded, nearest_name, quoted, whole_number

MAX_SIZE = 2**31 - 1

_AROUND_PUNCTUATION = re.compile(r" ?(->|[=:,]) ?")
_BETWEEN_WORDS = re.compile(r"(?<![ ,;])[ ,;]++(?=\w++=)")

Fields = Mapping[str, str]
# Raises ValueError with a message that can follow the key.
Speller = Callable[[str], str]

parse_layout = Choice(("row", "col"), row="r row_major", col="c column col_major column_major")


def numbers(separator: str, least: int, most: int = MAX_SIZE) -> Speller:
    splitter = re.compile({"": r"(?!)", ":": ":", "x": " ?[x\u00d7] ?"}[separator])

    def spell(text: str) -> str:
        return separator.join(str(_number(part, least, most)) for part in splitter.split(text))

    return spell


def _number(text: str, least: int, most: int) -> int:
    number = -whole_number(text[1:]) if text.startswith("-") else whole_number(text)
    if number < least:
        raise ValueError(f"must be {'positive' if least else 'zero or more'}, not {number}")
    if number > most:
        raise ValueError(f"{number} is past the limit of {most}")
    return number


def _scalar(text: str) -> str:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"{quoted(text)} is not a finite number, such as 1.5")
    return repr(number).removesuffix(".0")


size = numbers("", 1)

_SCALARS = ("alpha", "beta", "a_scale", "b_scale", "clamp_min", "clamp_max")
_COMMON_KEYS: dict[str, Speller] = {**dict.fromkeys(_SCALARS, _scalar), "scaling": parse_scaling}


def split_words(text: str) -> dict[str, str]:
    tight = _AROUND_PUNCTUATION.sub(r"\1", " ".join(text.split()))
    words: dict[str, str] = {}
    for word in _BETWEEN_WORDS.split(tight) if tight else ():
        key, equals, value = word.lower().partition("=")
        if not (key and equals and value):
            raise ValueError(f"{quoted(word)} is not of the form key=value")
        if key in words:
            raise ValueError(f"{quoted(key)} is given twice (letter case does not count)")
        words[key] = value
    return words


def spelled(
    family: str, words: Fields, own_keys: Mapping[str, Speller], required: Sequence[str]
) -> dict[str, str]:
    spellers = {**own_keys, **_COMMON_KEYS}
    for key in words:
        if key not in spellers:
            nearest = nearest_name(key, {folded(known): known for known in spellers})
            raise ValueError(
                f"{family} has no key {quoted(key)}; the nearest known one is {nearest} "
                f"(known: {', '.join(spellers)})"
            )
    if missing := [key for key in required if key not in words]:
        raise ValueError(f"the problem has no {', '.join(missing)}")
    return {key: spelled_word(key, text, spellers[key]) for key, text in words.items()}


def spelled_word(key: str, text: str, speller: Speller) -> str:
    try:
        return speller(text)
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def fields_text(fields: Fields) -> str:
    return " ".join(f"{key}={value}" for key, value in fields.items())


def broadcast(fields: Fields, key: str, separator: str, length: int, default: int = 0) -> list[int]:
    """The numbers of a list, where one serves all `length` places."""
    values = [int(one) for one in fields.get(key, str(default)).split(separator)]
    if len(values) not in (1, length):
        raise ValueError(f"{key} has {len(values)} values where 1 or {length} are needed")
    return values * (length // len(values))


def check_leading(key: str, leading: int, length: int) -> None:
    if leading < length:
        raise ValueError(f"{key} {leading} is less than the {length} contiguous elements it spans")
