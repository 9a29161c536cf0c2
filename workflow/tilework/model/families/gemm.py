"""out = A B, for one pair of matrices or a batch of equal ones."""

from collections.abc import Iterator, Mapping
from math import prod
from typing import ClassVar

from tilework.model.architectures import ARCHITECTURES
from tilework.model.families.family import Family, Work
from tilework.model.families.fields import (
    Fields,
    Speller,
    broadcast,
    check_leading,
    parse_layout,
    size,
)
from tilework.model.families.lengths import edge_shapes, steps_of, thin_shape, unaligned_shape
from tilework.model.instance import Instance

SIZE_KEYS = ("m", "n", "k", "lda", "ldb", "ldo")
LAYOUT_KEYS: dict[str, Speller] = dict.fromkeys(("a", "b", "out"), parse_layout)


class Gemm(Family):
    name = "gemm"
    spellings = "matmul"
    device_header = "gemm"
    problem_keys: ClassVar[Mapping[str, Speller]] = {
        **dict.fromkeys((*SIZE_KEYS, "batch"), size),
        **LAYOUT_KEYS,
    }
    required_keys = ("m", "n", "k")
    peer = "gemm"

    def work(self, fields: Fields) -> Work:
        return work_of_matrices(fields, groups=1)

    def edge_sizes(self, instance: Instance) -> Iterator[str]:
        for index, (m, n, k) in enumerate(edge_shapes(instance)):
            lda, ldb, ldo = leading_dimensions_with_gaps(instance, m, n, k)
            gaps = f" lda={lda} ldb={ldb} ldo={ldo}" if index in (1, 4) else ""
            yield f"m={m} n={n} k={k}{gaps}{' batch=2' if index == 3 else ''}"

    def deep_sizes(self, instance: Instance) -> list[str]:
        m, n, k = steps_of(instance)
        sizes = super().deep_sizes(instance)
        sizes.append(f"m={m.at_least(9)} n={n.at_least(17)} k={k.at_least(515)}")
        if ARCHITECTURES[instance.arch].needs_card:
            # A card runs a long sum in no time.
            rows, columns = m.at_least(2 * m.tile + 1), n.at_least(2 * n.tile + 1)
            sizes.append(f"m={rows} n={columns} k={k.at_least(4097)}")
        return sizes

    def repacked_sizes(self, instance: Instance) -> list[str]:
        return ["m={} n={} k={} batch=2".format(*unaligned_shape(instance))]

    def many_tile_sizes(self, instance: Instance, tiles: int) -> list[str]:
        m, n, k = thin_shape(instance)
        return [f"m={m} n={n} k={k} batch={tiles}"]


def work_of_matrices(fields: Fields, groups: int) -> Work:
    m, n, k = (broadcast(fields, key, ":", groups) for key in "mnk")
    for key, layout_key, row_length, column_length in (
        ("lda", "a", k, m),
        ("ldb", "b", n, k),
        ("ldo", "out", n, m),
    ):
        if key in fields:
            lengths = {"row": row_length, "col": column_length}
            either = list(map(min, row_length, column_length))
            least = lengths.get(fields.get(layout_key, ""), either)
            for leading, length in zip(broadcast(fields, key, ":", groups), least, strict=True):
                check_leading(key, leading, length)
    batch = int(fields.get("batch", 1))
    shapes = list(zip(m, n, k, strict=True))
    return Work(
        flops=batch * sum(2 * prod(shape) for shape in shapes),
        read=batch
        * sum((rows + columns) * depth for rows, columns, depth in shapes if rows and columns),
        written=batch * sum(rows * columns for rows, columns, _ in shapes),
    )


def leading_dimensions_with_gaps(instance: Instance, m: int, n: int, k: int) -> tuple[int, ...]:
    """A vector more than each matrix needs, which leaves gaps that must stay untouched."""
    return (
        (k if instance.a_layout == "row" else m) + instance.a_load_width,
        (k if instance.b_layout == "col" else n) + instance.b_load_width,
        (n if instance.out_layout == "row" else m) + instance.out_width,
    )
