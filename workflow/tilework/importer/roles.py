"""One name for each template parameter, whichever way a CK declaration spells it."""

import re
from functools import cache

from tilework.importer import vocabulary
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound

# Parameters that are copied into a column as they are.
NUMBER_COLUMNS = {
    "NumDimM": "modes_m",
    "NumDimN": "modes_n",
    "NumDimK": "modes_k",
    "NDimSpatial": "spatial_dims",
    "BlockSize": "block_size",
    "MPerBlock": "tile_m",
    "NPerBlock": "tile_n",
    "KPerBlock": "tile_k",
    "AK1": "a_k1",
    "BK1": "b_k1",
    "MPerInstruction": "instr_m",
    "NPerInstruction": "instr_n",
    "MRepeat": "repeat_m",
    "NRepeat": "repeat_n",
    "MRepeatPerShuffle": "shuffle_repeat_m",
    "NRepeatPerShuffle": "shuffle_repeat_n",
    **{
        f"{operand}{role}": f"{operand.lower()}_{column}"
        for operand in "AB"
        for role, column in (
            ("VectorDim", "vector_axis"),
            ("LoadWidth", "load_width"),
            ("StoreWidth", "store_width"),
            ("LdsExtra", "lds_padding"),
        )
    },
}
LIST_COLUMNS = {
    f"{operand}{role}": f"{operand.lower()}_{column}"
    for operand in "AB"
    for role, column in (
        ("Cluster", "cluster"),
        ("ArrangeOrder", "arrange_order"),
        ("AccessOrder", "access_order"),
    )
}
TYPE_COLUMNS = {
    "ADataType": "a_type",
    "BDataType": "b_type",
    "EDataType": "out_type",
    "AccDataType": "acc_type",
    "CShuffleDataType": "shuffle_type",
}
# These are left out when they are 1, which they are wherever a CK version lacks them.
OPTIONAL_COLUMNS = {
    "NumGroupsToMerge": "merged_groups",
    "TransposeLoadWidth": "transpose_load_width",
    "TransposeStoreWidth": "transpose_store_width",
}
FLAG_COLUMNS = {"DirectLoad": "direct_load", "Persistent": "persistent"}
FLAGS = (*FLAG_COLUMNS, "DoPadGemmM", "DoPadGemmN", "PermuteA", "PermuteB", "Enabled")

ENUMERATIONS = {
    "GemmSpec": "GemmSpecialization",
    "ConvSpec": "Convolution",
    "LoopSched": "LoopScheduler",
    "PipelineVer": "PipelineVersion",
    "BlkGemmPipeSched": "BlockGemmPipelineScheduler",
    "BlkGemmPipelineVer": "BlockGemmPipelineVersion",
    **dict.fromkeys(("ASpec", "BSpec", "DESpec"), "TensorSpecialization"),
}
# Those of Hygon's second forward template. Only 1 has a counterpart here.
UNIT_FACTORS = ("Factor1", "Factor2", "Factor3", "Factor4")
_OTHER_NUMBERS = ("K0PerBlock", "K1", "NumPrefetch", "NumDimG", "UseThreadTileTransfer")

# The first pattern that matches a declared name gives its role.
_SPELLINGS = (
    (r"([AB])BlockTransferThreadClusterLengths\w*", r"\1Cluster"),
    (r"([AB])BlockTransferThreadClusterArrangeOrder", r"\1ArrangeOrder"),
    (r"([AB])BlockTransferSrcAccessOrder", r"\1AccessOrder"),
    (r"([AB])BlockTransferSrcVectorDim", r"\1VectorDim"),
    (r"([AB])BlockTransferSrcScalarPerVector", r"\1LoadWidth"),
    (r"([AB])BlockTransferDstScalarPerVector\w*", r"\1StoreWidth"),
    (r"([AB])BlockLds(?:Add)?Extra[MN]", r"\1LdsExtra"),
    (r"CShuffle([MN])\w*PerShuffle", r"\1RepeatPerShuffle"),
    (r"C\w*BlockTransfer\w*ClusterLengths\w*", "ECluster"),
    (r"C\w*BlockTransferScalarPerVector\w*", "EStoreWidth"),
    (r"([MN])Per(?i:xdl|wmma|mmac)", r"\1PerInstruction"),
    (r"([MN])(?i:xdl|wmma|mmac)PerWave", r"\1Repeat"),
    (r"ABK1", "K1"),
    (r"([AB])s(Layout|DataType)", r"\1\2"),
    (r"C(Layout|DataType)", r"E\1"),
    (r"GemmAccDataType", "AccDataType"),
    (r"([AB])Element(?:wise)?Op(?:eration)?", r"\1ElementOp"),
    (r"C(?:DE)?Element(?:wise)?Op(?:eration)?", "CDEElementOp"),
    (r"Conv\w*Specialization", "ConvSpec"),
    (r"GemmSpecialization", "GemmSpec"),
    (r"NumGemmKPrefetchStage", "NumPrefetch"),
    (r"A?Compute(?:Data)?TypeA?", "AComputeType"),
    (r"BCompute(?:Data)?Type|Compute(?:Data)?TypeB", "BComputeType"),
    (r"(?:Max)?TransposeTransfer(?:Src|In)ScalarPerVector", "TransposeLoadWidth"),
    (r"(?:Max)?TransposeTransfer(?:Dst|Out)ScalarPerVector", "TransposeStoreWidth"),
    (r"NumBatchToMerge", "NumGroupsToMerge"),
)
_TENSOR = re.compile(r"(In|Wei|Out)(?=Layout|DataType|Element)")
_OPERAND_OF_TENSOR = {
    "conv_fwd": {"In": "A", "Wei": "B", "Out": "C"},
    "conv_bwd_data": {"In": "C", "Wei": "B", "Out": "A"},
    "conv_bwd_weight": {"In": "B", "Wei": "C", "Out": "A"},
}


def role_of(declared_name: str, family: str) -> str:
    """The role of a declared parameter; a name that we do not know is its own role."""
    name = declared_name.rstrip("_").removesuffix("Value") or "Enabled"
    if family in _OPERAND_OF_TENSOR and (tensor := _TENSOR.match(name)):
        name = _OPERAND_OF_TENSOR[family][tensor[1]] + name[tensor.end() :]
    for pattern, role in _SPELLINGS:
        if match := re.fullmatch(pattern, name):
            return match.expand(role)
    return name


@cache
def kind_of(role: str) -> str:
    """What a role takes, in words that fit an error message; empty if we do not know the role."""
    if role in (*NUMBER_COLUMNS, *OPTIONAL_COLUMNS, *FLAGS, *UNIT_FACTORS, *_OTHER_NUMBERS):
        return "number"
    if role in (*LIST_COLUMNS, "ECluster"):
        return "sequence"
    if role in (
        *TYPE_COLUMNS,
        "DsDataType",
        "AComputeType",
        "BComputeType",
        "LDSTypeA",
        "LDSTypeB",
    ):
        return "data type"
    if role in ("ALayout", "BLayout", "DsLayout", "ELayout"):
        return "layout"
    if role in ("AElementOp", "BElementOp", "CDEElementOp"):
        return "element-wise operation"
    return "store width" if role == "EStoreWidth" else ENUMERATIONS.get(role, "")


def fits(role: str, term: Term) -> bool:
    kind = kind_of(role)
    if not kind or isinstance(term, Unbound):
        return True
    if isinstance(term, int):
        return kind in ("number", "store width")
    if isinstance(term, Compound) and term.name == "Sequence":
        is_numeric = bool(term.arguments) and all(type(each) is int for each in term.arguments)
        return is_numeric and kind in ("sequence", "store width")
    if isinstance(term, Compound) and term.name == "Tuple":
        # CK's tables pass an empty tuple of layouts for the types too, and the reverse.
        return role in ("DsLayout", "DsDataType") or (role[0] in "AB" and kind == "data type")
    if isinstance(term, Symbol) and role in ENUMERATIONS:
        return term.name.startswith(kind) or bool(re.fullmatch(r"v\d", term.name))
    return kind in _kinds_of_name(term.name)


@cache
def _kinds_of_name(name: str) -> tuple[str, ...]:
    if "::" in name:
        return ()
    if vocabulary.is_type(name):
        return ("data type",)
    if vocabulary.is_layout(name):
        return ("layout",)
    if name == "PassThrough":
        return ("element-wise operation",)
    return ("data type", "layout", "element-wise operation")
