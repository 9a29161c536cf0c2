"""The `key=value` words of a problem, each checked on its own and put in canonical spelling."""

import math
import re
from collections.abc import Callable, Mapping

from tilework.support.cells import folded, nearest_name, quoted, whole_number
from tilework.tables.columns import CONV_FAMILIES, parse_conv_layout, parse_layout

MAX_SIZE = 2**31 - 1
MAX_STRIDE = 2**62

_AROUND_PUNCTUATION = re.compile(r" ?(->|[=:,]) ?")
_BETWEEN_WORDS = re.compile(r"(?<![ ,;])[ ,;]++(?=\w++=)")
_EXPRESSION = re.compile(r"[a-z]+,[a-z]+->[a-z]+")

_Speller = Callable[[str], str]


def _numbers(separator: str, least: int, most: int = MAX_SIZE) -> _Speller:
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


def _expression(text: str) -> str:
    if not _EXPRESSION.fullmatch(text):
        raise ValueError(f"{quoted(text)} is not of the form abkl,cdkl->abcd")
    return text


_size = _numbers("", 1)
_SCALARS = dict.fromkeys(("alpha", "beta", "a_scale", "b_scale"), _scalar)
_LAYOUTS = dict.fromkeys(("a", "b", "out"), parse_layout)
_LEADING = ("lda", "ldb", "ldo")
_CONV: dict[str, _Speller] = {
    **dict.fromkeys("ngck", _size),
    **dict.fromkeys(("input", "filter", "stride", "dilation"), _numbers("x", 1)),
    **dict.fromkeys(("pad", "pad_end"), _numbers("x", 0)),
    "layout": parse_conv_layout,
}
_KEYS: dict[str, dict[str, _Speller]] = {
    "gemm": {**dict.fromkeys(("m", "n", "k", *_LEADING, "batch"), _size), **_LAYOUTS},
    "grouped_gemm": {**dict.fromkeys(("m", "n", "k", *_LEADING), _numbers(":", 0)), **_LAYOUTS},
    "contraction": {
        "expr": _expression,
        **dict.fromkeys(("a_strides", "b_strides", "out_strides"), _numbers("x", 1, MAX_STRIDE)),
    },
    "epilogue": dict.fromkeys(("m", "n", "ldo"), _size),
    **dict.fromkeys(CONV_FAMILIES, _CONV),
}
_REQUIRED = {
    "gemm": ("m", "n", "k"),
    "grouped_gemm": ("m", "n", "k"),
    "contraction": ("expr",),
    "epilogue": ("m", "n"),
    **dict.fromkeys(CONV_FAMILIES, ("n", "c", "k", "input", "filter")),
}


def canonical_fields(family: str, text: str) -> dict[str, str]:
    words = _words(text)
    spellers = {**_KEYS[family], **_SCALARS}
    required = _REQUIRED[family]
    if family == "contraction" and "expr" in words:
        letters = tuple(dict.fromkeys(filter(str.isalpha, _spelled("expr", words, spellers))))
        spellers |= dict.fromkeys(letters, _size)
        required = letters
    if family != "contraction" or "expr" in words:
        for key in words:
            if key not in spellers:
                nearest = nearest_name(key, {folded(known): known for known in spellers})
                raise ValueError(
                    f"{family} has no key {quoted(key)}; the nearest known one is {nearest} "
                    f"(known: {', '.join(spellers)})"
                )
    if missing := [key for key in required if key not in words]:
        raise ValueError(f"the problem has no {', '.join(missing)}")
    fields = {key: _spelled(key, words, spellers) for key in words}
    if family in CONV_FAMILIES:
        fields.setdefault("g", "1")
        if "x" not in fields["filter"]:
            fields["filter"] = "x".join([fields["filter"]] * len(fields["input"].split("x")))
    return fields


def fields_text(fields: Mapping[str, str]) -> str:
    return " ".join(f"{key}={value}" for key, value in fields.items())


def _words(text: str) -> dict[str, str]:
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


def _spelled(key: str, words: Mapping[str, str], spellers: Mapping[str, _Speller]) -> str:
    try:
        return spellers[key](words[key])
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None
