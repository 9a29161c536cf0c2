"""What the workflow needs to know of a family. NumPy and PyTorch are imported only when used."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, TypeAlias

from tilework.model.families import fields as words
from tilework.model.families.fields import Fields, Speller
from tilework.model.instance import Instance
from tilework.support.cells import Value

if TYPE_CHECKING:
    import numpy as np
    import torch
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[np.float64]"
TorchTensor: TypeAlias = "torch.Tensor"

# Byte offsets of the widest type must fit a signed 64-bit number.
MAX_ELEMENTS = 2**60

_NAMED_KEYS = ("m", "n", "g", "c", "k", "input", "filter", "batch")


class Work(NamedTuple):
    flops: int
    # Counts of elements.
    read: int
    written: int
    accumulators: int = 0


class Family(ABC):
    name: ClassVar[str]
    spellings: ClassVar[str] = ""
    # In kernels/device/operations. The C++ class there is named as the Python class is.
    device_header: ClassVar[str]
    is_convolution: ClassVar[bool] = False
    # False where the sums come from memory, and there is no main loop.
    has_operands: ClassVar[bool] = True

    # The table columns that other families have no use for, and defaults that differ from theirs.
    own_columns: ClassVar[tuple[str, ...]] = ()
    column_defaults: ClassVar[Mapping[str, Value]] = {}

    problem_keys: ClassVar[Mapping[str, Speller]]
    required_keys: ClassVar[tuple[str, ...]]

    # The kind of vendor library that it is timed against.
    peer: ClassVar[Literal["gemm", "grouped_gemm", "contraction", "convolution"] | None] = None

    def fixed_layouts(self, merged_groups: int) -> dict[str, str]:
        """`a_layout` and `b_layout`, where the family leaves no choice."""
        return {}

    def parse_problem(self, text: str) -> dict[str, str]:
        """A problem's fields, checked and in canonical spelling. ValueError names the field."""
        fields = self.spell(words.split_words(text))
        work = self.work(fields)
        if max(work.read, work.written) > MAX_ELEMENTS:
            sizes = (key for key, value in fields.items() if value[0].isdigit())
            raise ValueError(f"{', '.join(sizes)} make a tensor too large for a 64-bit offset")
        return fields

    def spell(self, given: Fields) -> dict[str, str]:
        return words.spelled(self.name, given, self.problem_keys, self.required_keys)

    def name_words(self, fields: Fields) -> list[str]:
        """The readable part of a problem's automatic name."""
        return [key[0] + fields[key] for key in _NAMED_KEYS if key in fields]

    @abstractmethod
    def work(self, fields: Fields) -> Work:
        """Raises ValueError, naming the field, where `fields` contradict each other."""

    @abstractmethod
    def edge_sizes(self, instance: Instance) -> Iterator[str]:
        """Problems around one tile of the instance, for the exact check."""

    def deep_sizes(self, instance: Instance) -> list[str]:
        """Problems with long sums, on which rounding shows, for the random check."""
        return list(self.edge_sizes(instance))[-1:]

    def repacked_sizes(self, instance: Instance) -> list[str]:
        """Problems whose tensors the instance can only take by repacking them."""
        return []

    def many_tile_sizes(self, instance: Instance, tiles: int) -> list[str]:
        """Problems of so many tiles, each nearly empty so that the reference stays cheap."""
        return []

    def scalars(self) -> Sequence[tuple[float, float]] | None:
        """The (alpha, beta) pairs with which each edge size is run; None for the usual one."""
        return None

    def reference(self, fields: Fields, a: Array, b: Array, out_shape: Sequence[int]) -> Array:
        """The sums in float64, from the definition. Matrices are [batch, rows, columns]."""
        return a @ b

    def torch_can_run(self, fields: Fields) -> bool:
        return self.peer is not None

    def torch_product(
        self, fields: Fields, a: TorchTensor, b: TorchTensor, out: TorchTensor
    ) -> TorchTensor:
        """As a user of PyTorch would call it: a new tensor shaped like `out`, which is not read."""
        return a @ b
