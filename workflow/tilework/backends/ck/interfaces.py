"""From an instance's interface to its family, its spec and the C++ that lets the checks call it."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tilework.backends.ck.epilogues import NoReferenceError
from tilework.backends.ck.instance import CkInstance, template_name
from tilework.backends.ck.signature import TYPES, Signature, read_signature
from tilework.backends.protocol import Recipe
from tilework.model.datatypes import DATA_TYPES
from tilework.support.cells import Value
from tilework.support.digest import digest_of


class Adapter(NamedTuple):
    family: str
    # A header of kernels/ck, and a class in it. `{0}` is the number of spatial dimensions.
    header: str
    name: str


ADAPTERS = {
    "DeviceGemm": Adapter("gemm", "gemm", "Gemm"),
    "DeviceGemmV2": Adapter("gemm", "gemm", "GemmV2"),
    "DeviceGemmV2R1": Adapter("gemm", "gemm", "GemmMultipleDSplitK"),
    "DeviceGemmV2BPreshuffle": Adapter("gemm", "gemm", "Preshuffled<GemmV2>"),
    "DeviceGemmSplitK": Adapter("gemm", "gemm", "GemmSplitK"),
    "DeviceGemm_Streamk_V2": Adapter("gemm", "gemm", "GemmStreamK"),
    "DeviceGemmMultipleD": Adapter("gemm", "gemm", "GemmMultipleD"),
    "DeviceGemmMultipleDSplitK": Adapter("gemm", "gemm", "GemmMultipleDSplitK"),
    "DeviceGemmMultipleDSplitKBPreShuffle": Adapter(
        "gemm", "gemm", "Preshuffled<GemmMultipleDSplitK>"
    ),
    "DeviceBatchedGemm": Adapter("gemm", "gemm", "BatchedGemm"),
    "DeviceBatchedGemmMultiD": Adapter("gemm", "gemm", "BatchedGemmMultiD"),
    "DeviceBatchedGemmV2MultiD": Adapter("gemm", "gemm", "BatchedGemmV2MultiD"),
    "DeviceGroupedGemm": Adapter("grouped_gemm", "grouped_gemm", "GroupedGemm"),
    "DeviceGroupedGemmSplitK": Adapter("grouped_gemm", "grouped_gemm", "GroupedGemm"),
    "DeviceGroupedGemmTileLoop": Adapter(
        "grouped_gemm", "grouped_gemm_on_device", "GroupedGemmTileLoop"
    ),
    "DeviceGroupedGemmFixedNK": Adapter(
        "grouped_gemm", "grouped_gemm_on_device", "GroupedGemmFixedNK"
    ),
    "DeviceContractionMultipleD": Adapter("contraction", "contraction", "Contraction"),
    "DeviceGroupedConvFwdMultipleABD": Adapter("conv_fwd", "convolution", "ConvFwd<{0}>"),
    "DeviceConvFwd": Adapter("conv_fwd", "convolution", "UngroupedConvFwd"),
    "DeviceGroupedConvBwdDataMultipleD": Adapter(
        "conv_bwd_data", "convolution", "ConvBwdData<{0}>"
    ),
    "DeviceConvBwdData": Adapter("conv_bwd_data", "convolution", "UngroupedConvBwdData"),
    "DeviceGroupedConvBwdWeight": Adapter("conv_bwd_weight", "convolution", "ConvBwdWeight<{0}>"),
    "DeviceGroupedConvBwdWeightMultipleD": Adapter(
        "conv_bwd_weight", "convolution", "ConvBwdWeightMultipleD<{0}>"
    ),
}

# For a template whose tile the listing cannot name. Sizes are probed, so any tile would do.
_TILE = {"block_size": 256, "tile_m": 128, "tile_n": 128, "tile_k": 32}
# tf32 has the precision of f16.
_NARROW_TYPES = {"::tf32_t": "f16"} | {
    f"::{text}": name for text, name in TYPES.items() if text.endswith(("half_t", "f8_t"))
}
_OCP_ARCHITECTURES = re.compile("gfx95|gfx12")

_DEFINITION = """\
extern "C" __attribute__((visibility("default"))) void {symbol}(tilework::adapters::Entry* entry) {{
  using namespace tilework::adapters;
  struct Instance {{
    using Operation = {instance.type};
    using Interface = {instance.interface};
    static auto operations([[maybe_unused]] const Scalars& scalars) {{
      return std::make_tuple({operations});
    }}
  }};
  *entry = Exported<{adapter}, Instance>::entry();
}}
"""


class Description(NamedTuple):
    family: str
    spec: str
    # Why the instance is only built, if it is.
    not_runnable: str = ""


class UnitSource(NamedTuple):
    # Goes after the preamble, and is the same for all instances of an interface.
    header: str
    symbol: str
    definition: str


def describe(
    instance: CkInstance, values: Mapping[str, Value], *, name: str, arch: str
) -> Description:
    """`values` are the row's columns. Those that the interface does not decide may be absent."""
    adapter = ADAPTERS.get(instance.interface_name)
    family = adapter.family if adapter else "other"
    words: dict[str, Value] = {"name": name, "arch": arch, "family": family, "backend": "ck"}
    signature = _signature(instance.interface)
    if isinstance(signature, str):
        return Description(family, _spec(words), signature)
    words |= {"a_layout": values.get("a_layout", "row"), "b_layout": values.get("b_layout", "col")}
    words |= _interface_words(instance.interface, family, arch)
    words |= {key: values.get(key, usual) for key, usual in (_TILE | {"split_k": 1}).items()}
    words |= _arithmetic_words(instance, signature, values, arch)
    return Description(family, _spec({**words, "sizes": "probed", "symbol": _symbol(instance)}))


def unit_source(recipe: Recipe) -> UnitSource | None:
    """None for an instance that is only built."""
    instance = CkInstance.from_details(recipe.details)
    signature = _signature(instance.interface)
    if isinstance(signature, str):
        return None
    adapter, symbol = ADAPTERS[instance.interface_name], _symbol(instance)
    operations = (signature.a_op, signature.b_op, signature.out_op)
    definition = _DEFINITION.format(
        symbol=symbol,
        instance=instance,
        operations=", ".join(operation.constructor for operation in operations),
        adapter=adapter.name.format(*signature.numbers),
    )
    return UnitSource(f'#include "kernels/ck/{adapter.header}.hpp"', symbol, definition)


@cache
def _signature(interface: str) -> Signature | str:
    """A text says why there is none."""
    name = template_name(interface)
    if name not in ADAPTERS:
        return f"only built: tilework has no adapter for {name or 'its interface'}"
    try:
        return read_signature(interface, ADAPTERS[name].family)
    except NoReferenceError as lack:
        return f"only built: tilework has no reference for {lack}"


@cache
def _interface_words(interface: str, family: str, arch: str) -> dict[str, Value]:
    signature = read_signature(interface, family)
    main = {"a": signature.a, "b": signature.b, "out": signature.out}
    words: dict[str, Value] = {f"{side}_type": tensor.type for side, tensor in main.items()}
    words["d_type"] = [*signature.ds, signature.out][0].type
    words |= {"a_op": signature.a_op.name, "b_op": signature.b_op.name}
    words |= {"out_op": signature.out_op.name, "formula": ",".join(signature.out_op.steps)}
    for side, tensor in (main | {f"d{i}": d for i, d in enumerate(signature.ds)}).items():
        words[f"{side}_stored"] = _encoded(tensor.type, arch)
        if tensor.order:
            is_layout = side in main and tensor.order in ("row", "col")
            words[f"{side}_layout" if is_layout else f"{side}_order"] = tensor.order
    if family == "contraction":
        words |= dict(zip(("modes_m", "modes_n", "modes_k"), signature.numbers, strict=True))
        words["out_layout"] = "row"
    elif family.startswith("conv"):
        image = next(tensor.order for tensor in main.values() if "W" in tensor.order)
        layout = "gnhwc" if image[0] == "g" else "ngchw" if image[-1] == "W" else "nhwgc"
        words |= {"spatial_dims": signature.numbers[0], "conv_layout": layout}
    return words


def _arithmetic_words(
    instance: CkInstance, signature: Signature, values: Mapping[str, Value], arch: str
) -> dict[str, Value]:
    """The coarsest arithmetic that the template's types allow: CK's epilogues vary in theirs."""

    def stated(column: str, usual: str) -> str:
        return name if (name := str(values.get(column))) in DATA_TYPES else usual

    out = signature.out.type
    compute = stated("compute_type", signature.a.type)
    accumulator = stated("acc_type", DATA_TYPES[compute].accumulator or compute)
    shuffle = stated("shuffle_type", accumulator)
    halves = [name for name in ("bf16", "f16") if name in (out, shuffle)]
    whole = "f64" if out == shuffle and out in ("f64", "s32") else "f32"
    narrow = {_encoded(name, arch) for text, name in _NARROW_TYPES.items() if text in instance.type}
    return {
        "compute_type": compute,
        "acc_type": accumulator,
        "shuffle_type": _encoded(shuffle, arch),
        "epilogue_type": [*halves, whole][0],
        "rounding": "faithful",
        "narrows_to": ",".join(sorted(narrow)) or "f64",
    }


def _encoded(type_name: str, arch: str) -> str:
    """CK uses FNUZ also where a card has no fp8 of its own."""
    is_fnuz = type_name in ("f8", "bf8") and not _OCP_ARCHITECTURES.match(arch)
    return f"{type_name}_fnuz" if is_fnuz else type_name


def _symbol(instance: CkInstance) -> str:
    return f"tilework_ck_{digest_of(instance.type, instance.interface)}"


def _spec(words: Mapping[str, Value]) -> str:
    return " ".join(f"{key}={value}" for key, value in words.items())
