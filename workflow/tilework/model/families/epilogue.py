"""The output stage alone: out = alpha * accumulator + beta * source, all read from memory."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from tilework.model.families.family import Family, Work
from tilework.model.families.fields import Fields, Speller, check_leading, size
from tilework.model.families.lengths import steps_of
from tilework.model.instance import Instance
from tilework.support.cells import Value


class EpilogueAlone(Family):
    """Its test is hytlass's 81 cases: three heights, widths, alphas and betas."""

    name = "epilogue"
    device_header = "epilogue"
    has_operands = False
    column_defaults: ClassVar[Mapping[str, Value]] = {"out_op": "bilinear"}
    problem_keys: ClassVar[Mapping[str, Speller]] = dict.fromkeys(("m", "n", "ldo"), size)
    required_keys = ("m", "n")

    def work(self, fields: Fields) -> Work:
        m, n = int(fields["m"]), int(fields["n"])
        check_leading("ldo", int(fields.get("ldo", n)), n)
        return Work(3 * m * n, read=m * n, written=m * n, accumulators=m * n)

    def edge_sizes(self, instance: Instance) -> Iterator[str]:
        m, n, _ = steps_of(instance)
        rows = [m.at_least(m.tile - fewer) for fewer in (0, 3, 6)]
        columns = [n.at_least(n.tile - vectors * instance.out_width) for vectors in (0, 1, 2)]
        for height, width in itertools.product(rows, columns):
            yield f"m={height} n={width} ldo={n.tile}"

    def deep_sizes(self, instance: Instance) -> list[str]:
        m, n, _ = steps_of(instance)
        return [f"m={m.over_a_tile} n={n.over_a_tile}"]

    def scalars(self) -> Sequence[tuple[float, float]]:
        return list(itertools.product((1, 0, 2.25), (0, 1, -1.25)))
