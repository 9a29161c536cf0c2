"""Types as the compiler prints them, and as the importer's terms."""

import re
from functools import cache

from tilework.importer import vocabulary
from tilework.importer.cpp.terms import Compound, Symbol, Term

DEVICE_NAMESPACE = "ck::tensor_operation::device"

_BUILT_IN = re.compile(
    r"float|double|bool|void|char|short|long|(?:un)?signed .*|u?int(?:8|16|32|64)_t"
)
_MARK = re.compile(r"[<>(),]")
# The compiler sees through CK's aliases. These give them back, so that a type reads as CK's authors
# wrote it, and is the same on every architecture.
_ALIASES = {
    "_Float16": "ck::half_t",
    "unsigned short": "ck::bhalf_t",
    "signed char": "int8_t",
    "int": "int32_t",
    "unsigned _BitInt(8)": "ck::bf8_t",
    "_BitInt(8)": "ck::f8_t",
    "_BitInt(19)": "ck::tf32_t",
}
_ALIASED = re.compile(rf"(?:(?<=, )|(?<=<))(?:{'|'.join(map(re.escape, _ALIASES))})(?=[,>])")


def split_type(text: str) -> tuple[str, list[str]]:
    """The template's qualified name, and its arguments."""
    name, _, listed = text.partition("<")
    return name, split_arguments(listed[:-1])


def split_arguments(text: str) -> list[str]:
    arguments, start, depth = [], 0, 0
    for mark in _MARK.finditer(text):
        if mark[0] != ",":
            depth += 1 if mark[0] in "<(" else -1
        elif not depth:
            arguments.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*arguments, text[start:].strip()] if text.strip() else []


def with_aliases(text: str, f8_type: str) -> str:
    """`f8_type` is what `ck::f8_t` stands for on the architecture, such as `ck::f8_fnuz_t`."""
    if f8_type.startswith("ck::f8_"):
        text = text.replace(f8_type.removeprefix("ck::"), "f8_t")
    text = re.sub(r"> (?=>)", ">", text)
    return _ALIASED.sub(lambda match: _ALIASES[match[0]], text)


@cache
def term_of(text: str) -> Term:
    """A name loses its namespace wherever `spelled` gives it back."""
    if re.fullmatch(r"-?\d+[UL]*|true|false", text):
        return int(text == "true") if text.isalpha() else int(text.rstrip("UL"))
    if text.endswith("*"):  # A term has only names and numbers.
        return Compound("std::add_pointer_t", (term_of(text[:-1].strip()),))
    name, arguments = split_type(text)
    parts = name.split("::")
    candidates = ("::".join(parts[-count:]) for count in (1, 2))
    name = next((short for short in candidates if qualified(short) == name), name)
    return Compound(name, tuple(map(term_of, arguments))) if "<" in text else Symbol(name)


@cache
def spelled(term: Term) -> str:
    if isinstance(term, Compound):
        return f"{qualified(term.name)}<{', '.join(map(spelled, term.arguments))}>"
    return qualified(term.name) if isinstance(term, Symbol) else str(term)


@cache
def qualified(name: str) -> str:
    """Where CK keeps what the importer calls `name`."""
    if name.startswith(("ck::", "ck_tile::", "std::")) or _BUILT_IN.fullmatch(name):
        return name
    if name.startswith("Device") or "Specialization::" in name:
        return f"{DEVICE_NAMESPACE}::{name}"
    if "::" in name or name in ("Sequence", "Tuple") or name.endswith("_t"):
        return f"ck::{name}"
    if name in vocabulary.CK_LAYOUTS.values():
        return f"ck::tensor_layout::gemm::{name}"
    if vocabulary.is_layout(name):
        return f"ck::tensor_layout::convolution::{name}"
    return f"ck::tensor_operation::element_wise::{name}"
