"""The GEMM instances of a JSON config of CK's tile_engine: every combination of its values."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, Field, ValidationError, model_validator

from tilework.importer.bindings import Bindings
from tilework.importer.ck_tile import PIPELINES, TEMPLATE, tile_cells
from tilework.importer.extras import extras_text
from tilework.importer.reader import Imported, Skipped
from tilework.importer.signatures import NotCoveredError
from tilework.importer.to_cells import Cells
from tilework.support.errors import InputError
from tilework.support.text import read_bytes, read_text
from tilework.support.yaml_input import first_complaint, line_of
from tilework.tables.rows import MAX_COMBINATIONS, row_from_cells

SUFFIX = ".json"

# Types and layouts are options of tile_engine's build. Only older configs state them.
_OPERANDS = {
    f"{prefix}_{column}": (f"{key}_{letter}", f"{letter.upper()}{parameter}")
    for column, key, parameter in (("type", "datatype", "DataType"), ("layout", "layout", "Layout"))
    for prefix, letter in (("a", "a"), ("b", "b"), ("out", "c"))
}
_SPELLINGS = {"r": "row", "c": "col"}

T = TypeVar("T")
_Size = Annotated[int, Field(ge=1, le=1 << 16)]


class _Choices(BaseModel, Generic[T]):
    values: Annotated[list[T], Field(min_length=1)]


class _Sizes(BaseModel):
    values: list[_Size] = []
    min: _Size | None = None
    max: _Size | None = None
    step: _Size = 1
    exclude: list[int] = []

    @model_validator(mode="after")
    def _expand_range(self) -> Self:
        if not self.values and self.min and self.max:
            excluded = set(self.exclude)
            self.values = [n for n in range(self.min, self.max + 1, self.step) if n not in excluded]
        if not self.values:
            raise ValueError("it needs `values`, or a `min` and a `max` with a size between them")
        return self


class _Tiles(BaseModel):
    tile_m: _Sizes
    tile_n: _Sizes
    tile_k: _Sizes
    warp_m: _Sizes
    warp_n: _Sizes
    warp_k: _Sizes
    warp_tile_m: _Sizes
    warp_tile_n: _Sizes
    warp_tile_k: _Sizes


_OFF = _Choices[bool](values=[False])


class _Traits(BaseModel):
    pipeline: _Choices[str]
    scheduler: _Choices[Literal["intrawave", "interwave", "default"]]
    epilogue: _Choices[Literal["cshuffle", "default"]]
    pad_m: _Choices[bool] = _OFF
    pad_n: _Choices[bool] = _OFF
    pad_k: _Choices[bool] = _OFF
    persistent: _Choices[bool] = _OFF


class _Config(BaseModel):
    tile_config: _Tiles
    trait_config: _Traits
    problem: dict[str, _Choices[str] | str] = {}
    k_block_per_cu: _Size = 1


def is_config(path: Path) -> bool:
    return b'"tile_config"' in read_bytes(path, limit=None)


def read_config(path: Path, bindings: Bindings) -> tuple[Imported, set[str]]:
    """Also returns the names that bindings can give a value."""
    config = _parse(path)
    _check_count(path, (len(sizes.values) for _, sizes in config.tile_config))
    unbound = [*_operands(config)]
    open_names = {cell[1:] for each in unbound for cell in each.values() if cell.startswith("$")}
    parts: list[Sequence[Cells | str]] = [
        [*map(bindings.fill, unbound)],
        [*_tiles(config)],
        [*_traits(config)],
    ]
    kept = [[each for each in part if not isinstance(each, str)] for part in parts]
    _check_count(path, map(len, kept))
    file, line = str(path), line_of(path, ["tile_config"]) or 1
    imported = Imported()
    for index, part in enumerate(parts):
        others = math.prod(map(len, (*kept[:index], *parts[index + 1 :])))
        for reason, count in Counter(each for each in part if isinstance(each, str)).items():
            imported.skipped += [Skipped(TEMPLATE, reason, file, line)] * (count * others)
    common = {"family": "gemm", "template": TEMPLATE, "source": f"{file}:{line}"}
    is_sweep = math.prod(map(len, kept)) > 1
    for operands, tile, traits in product(*kept):
        extras = f"{traits['ck_extra']}; {tile['ck_extra']}"
        row = row_from_cells(common | operands | tile | traits | {"ck_extra": extras}, file, line)
        row.swept = is_sweep
        imported.rows.append(row)
    return imported, open_names


def _parse(path: Path) -> _Config:
    try:
        document = json.loads(read_text(path))
        if not isinstance(document, dict) or "tile_config" not in document:
            raise InputError("is no config of tile_engine: it has no tile_config", path, 1)
        return _Config.model_validate(document)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", path, error.lineno) from None
    except ValidationError as error:
        keys, cause = first_complaint(error, ())
        if error.errors()[0]["type"] == "missing":
            cause = f"{'.'.join(map(str, keys))} is missing"
        raise InputError(cause, path, line_of(path, keys)) from None


def _check_count(path: Path, factors: Iterator[int]) -> None:
    if (count := math.prod(factors)) > MAX_COMBINATIONS:
        raise InputError(f"has {count:,} combinations; the limit is {MAX_COMBINATIONS:,}", path)


def _combinations(group: BaseModel) -> Iterator[dict[str, Any]]:
    choices = {name: dict.fromkeys(field.values) for name, field in group}
    return (dict(zip(choices, each, strict=True)) for each in product(*choices.values()))


def _operands(config: _Config) -> Iterator[Cells]:
    choices = []
    for key, parameter in _OPERANDS.values():
        stated = config.problem.get(key, f"${parameter}")
        texts = [stated] if isinstance(stated, str) else stated.values
        choices.append(dict.fromkeys(_SPELLINGS.get(text, text) for text in texts))
    return (dict(zip(_OPERANDS, each, strict=True)) for each in product(*choices))


def _tiles(config: _Config) -> Iterator[Cells | str]:
    """A text says why a combination gives no row, as in `_traits`."""
    for sizes in _combinations(config.tile_config):
        try:
            yield tile_cells(sizes)
        except NotCoveredError as error:
            yield str(error)


def _traits(config: _Config) -> Iterator[Cells | str]:
    for traits in _combinations(config.trait_config):
        if traits["pipeline"] not in PIPELINES:
            yield f"the pipeline is not one of {', '.join(PIPELINES)}"
        elif traits["scheduler"] != "interwave" or traits["pipeline"] == "mem":
            extras = {"BlocksPerCu": config.k_block_per_cu, "Epilogue": traits["epilogue"]}
            yield {
                "pipeline": PIPELINES[traits["pipeline"]],
                "scheduler": traits["scheduler"],
                "padding": "".join(axis for axis in "mnk" if traits[f"pad_{axis}"]) or "none",
                "persistent": "true" if traits["persistent"] else "",
                "ck_extra": extras_text(extras),
            }
