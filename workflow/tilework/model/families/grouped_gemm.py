"""GEMMs of different sizes in one launch. Each size is a list such as `m=64:0:17`."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from tilework.model.families.family import Family, Work
from tilework.model.families.fields import Fields, Speller, numbers
from tilework.model.families.gemm import (
    LAYOUT_KEYS,
    SIZE_KEYS,
    leading_dimensions_with_gaps,
    work_of_matrices,
)
from tilework.model.families.lengths import edge_shapes, steps_of, thin_shape, unaligned_shape
from tilework.model.instance import Instance


class GroupedGemm(Family):
    name = "grouped_gemm"
    device_header = "grouped_gemm"
    problem_keys: ClassVar[Mapping[str, Speller]] = {
        **dict.fromkeys(SIZE_KEYS, numbers(":", 0)),
        **LAYOUT_KEYS,
    }
    required_keys = ("m", "n", "k")
    peer = "grouped_gemm"

    def name_words(self, fields: Fields) -> list[str]:
        return [f"{_groups(fields)}groups"]

    def work(self, fields: Fields) -> Work:
        return work_of_matrices(fields, _groups(fields))

    def edge_sizes(self, instance: Instance) -> Iterator[str]:
        whole, *ragged = edge_shapes(instance)
        m, n, k = whole
        yield f"m={m} n={n} k={k}"
        yield f"m=0:{m}:{m}:0 n={n}:{n}:0:{n} k={k}:0:{k}:{k}"
        groups = [
            (*shape, *leading_dimensions_with_gaps(instance, *shape))
            for shape in [*ragged, (0, n, k), whole]
        ]
        lists = zip(SIZE_KEYS, zip(*groups, strict=True), strict=True)
        yield " ".join(f"{key}={':'.join(map(str, values))}" for key, values in lists)

    def repacked_sizes(self, instance: Instance) -> list[str]:
        shapes = zip("mnk", unaligned_shape(instance), edge_shapes(instance)[0], strict=True)
        return [" ".join(f"{key}={odd}:{whole}:{odd}" for key, odd, whole in shapes)]

    def many_tile_sizes(self, instance: Instance, tiles: int) -> list[str]:
        (m, n, _), k = thin_shape(instance), steps_of(instance).k
        # Unequal depths make each tile start at another stage of the pipeline.
        depths = (k.at_least(1 + group % 3 * k.tile) for group in range(tiles))
        sizes = [f"m={m} n={n} k={':'.join(map(str, depths))}"]
        if instance.stream_k:  # Only tiles of one depth are split.
            sizes.append(f"m={m}:{instance.tile_m + m}:{m} n={n} k={k.at_least(9 * k.tile)}")
        return sizes


def _groups(fields: Fields) -> int:
    return max(value.count(":") for value in fields.values()) + 1
