"""The operations that kernels compute, one file each."""

from tilework.model.families.contraction import Contraction
from tilework.model.families.conv_bwd_data import ConvolutionBackwardData
from tilework.model.families.conv_bwd_weight import ConvolutionBackwardWeight
from tilework.model.families.conv_fwd import ConvolutionForward
from tilework.model.families.epilogue import EpilogueAlone
from tilework.model.families.family import Family
from tilework.model.families.gemm import Gemm
from tilework.model.families.grouped_gemm import GroupedGemm
from tilework.support.cells import Choice

__all__ = ["CONV_FAMILIES", "FAMILIES", "Family", "parse_family"]

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        Gemm(),
        GroupedGemm(),
        Contraction(),
        EpilogueAlone(),
        ConvolutionForward(),
        ConvolutionBackwardData(),
        ConvolutionBackwardWeight(),
    )
}
CONV_FAMILIES = tuple(name for name, family in FAMILIES.items() if family.is_convolution)

parse_family = Choice(FAMILIES, **{name: family.spellings for name, family in FAMILIES.items()})
