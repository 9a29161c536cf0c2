"""One kernel on one architecture, with every parameter known."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import lru_cache
from operator import itemgetter
from typing import Any, Literal, get_args, get_origin

from tilework.model import parts
from tilework.support.cells import Value, cell_text

__all__ = ["Instance", "Value", "instance_from_parameters", "instance_from_spec"]


@dataclass(frozen=True, init=False)
class Instance:
    """Each column is also an attribute and a keyword: `instance.tile_m` is `instance.tile.tile_m`.

    A kernel has only the parts that apply to it. The columns of the others read as neutral.
    """

    name: str
    arch: str
    family: str
    backend: str = "tilework"

    types: parts.Types | None = None
    layouts: parts.Layouts | None = None
    elementwise: parts.Elementwise | None = None
    modes: parts.Modes | None = None
    convolution: parts.Convolution | None = None
    tile: parts.Tile | None = None
    wave_tile: parts.WaveTile | None = None
    a_copy: parts.Copy | None = None
    b_copy: parts.Copy | None = None
    epilogue: parts.Epilogue | None = None
    main_loop: parts.MainLoop | None = None
    hopper: parts.HopperTuning | None = None

    # A back end's own words, and the columns of parts that are known only in part.
    extra: Mapping[str, Value] = field(default_factory=dict, hash=False)

    def __init__(self, *, name: str, arch: str, family: str, **given: Any) -> None:
        columns = {key: given.pop(key) for key in list(given) if key in _COLUMNS}
        if unknown := given.keys() - self.__dataclass_fields__.keys():
            raise TypeError(f"an Instance has no {', '.join(sorted(unknown))}")
        vars(self).update({"extra": {}, **given}, name=name, arch=arch, family=family)
        if columns:
            vars(self).update(_grouped(self.parameters() | columns))

    def __getattr__(self, column: str) -> Any:
        part, name, _ = _COLUMNS.get(column, ("", "", None))
        if record := vars(self).get(part):
            return getattr(record, name)
        value = vars(self).get("extra", {}).get(column, _NEUTRAL.get(column))
        if value is None:
            raise AttributeError(f"this Instance has no {column}")
        return value

    def parameters(self) -> dict[str, Value]:
        """Every column that the instance has."""
        values: dict[str, Value] = {"name": self.name, "arch": self.arch, "family": self.family}
        if self.backend != Instance.backend:
            values["backend"] = self.backend
        for part in _PARTS:
            if record := getattr(self, part.name):
                values |= part.columns_of(record)
        return {**values, **self.extra}

    def spec(self) -> str:
        """The `column=value` words from which the host library plans launches."""
        return " ".join(map(_word, self.parameters().items()))


class _Part:
    """Converts between one record and its columns. Rows repeat records, so each is made once."""

    def __init__(self, name: str, record: Any) -> None:
        self.name = name
        self.fields = {parts.column_name(name, one.name): one for one in fields(record)}
        self.defaults = {c: f.default for c, f in self.fields.items() if f.default is not MISSING}
        self._cells = itemgetter(*self.fields)
        self._record = lru_cache(maxsize=1 << 12)(record)
        self.columns_of = lru_cache(maxsize=1 << 12)(self._columns_of)

    def record_from(self, values: Mapping[str, Value]) -> Any:
        try:
            return self._record(*self._cells(values))
        except KeyError:
            return None

    def _columns_of(self, record: Any) -> dict[str, Value]:
        values = {column: getattr(record, one.name) for column, one in self.fields.items()}
        return {key: value for key, value in values.items() if value != self.defaults.get(key)}


_PARTS = [_Part(one.name, get_args(one.type)[0]) for one in fields(Instance) if one.default is None]
_COLUMNS = {c: (part.name, f.name, f.type) for part in _PARTS for c, f in part.fields.items()}
_DEFAULTS = {column: value for part in _PARTS for column, value in part.defaults.items()}
_NEUTRAL = parts.neutral_columns(*parts.NEUTRAL_PARTS)
_IDENTITY = ("name", "arch", "family", "backend")


def instance_from_parameters(values: Mapping[str, Any]) -> Instance:
    """The inverse of `Instance.parameters`."""
    return Instance(**{key: values[key] for key in _IDENTITY if key in values}, **_grouped(values))


def instance_from_spec(text: str) -> Instance:
    """The inverse of `Instance.spec`. Words that are no columns keep their values as text."""
    return instance_from_parameters(dict(map(_parsed_word, text.split())))


def _grouped(values: Mapping[str, Value]) -> dict[str, Any]:
    complete = {**_DEFAULTS, **values}
    records = {part.name: part.record_from(complete) for part in _PARTS}
    rest = values.keys() - _IDENTITY
    rest.difference_update(*(part.fields for part in _PARTS if records[part.name]))
    return {**records, "extra": {key: values[key] for key in values if key in rest} if rest else {}}


@lru_cache(maxsize=1 << 12)
def _word(item: tuple[str, Value]) -> str:
    word = f"{item[0]}={cell_text(item[1])}"
    if len(word.split()) > 1:
        raise ValueError(f"{word!r} cannot be one word of a spec")
    return word


@lru_cache(maxsize=1 << 12)
def _parsed_word(word: str) -> tuple[str, Value]:
    column, text = word.split("=", 1)
    kind = _COLUMNS[column][2] if column in _COLUMNS else str
    if kind is str or get_origin(kind) is Literal:
        return column, text
    if kind is bool:
        return column, text == "true"
    return column, int(text) if kind is int else tuple(map(int, text.split("x")))
