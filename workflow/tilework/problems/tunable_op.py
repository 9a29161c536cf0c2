"""The lines of PyTorch's TunableOp files: an operator, its sizes, and perhaps what tuning found."""

import re

from tilework.problems.commands import Call, NotCoveredError, column_major_call, input_type
from tilework.support.cells import quoted

_OPERATOR = re.compile(r"(\w*)TunableOp_([^,;\s\"']+)_[NT]{2}\W+(\w*)")
_OPERATIONS = ("Gemm", "GemmAndBias", "GemmStridedBatched", "ScaledGemm")
_TYPE = re.compile(r"Float\d_[^_]+(?:_x2)?|[^_]+")
_SIZES = re.compile(
    r"([nt]{2})_(\d+)_(\d+)_(\d+)(?:_B_(\d+))?(?:_ld_(\d+)_(\d+)_(\d+))?(?:_(?!ld|B_)[a-z]\w*)?"
)


def tunable_op_calls(line: str) -> list[Call]:
    if not (operator := _OPERATOR.match(line)):
        raise NotCoveredError("a line without transposes and sizes")
    operation, types, signature = operator.groups()
    if operation not in _OPERATIONS:
        raise NotCoveredError(f"the operation {quoted(operation)}")
    names = _TYPE.findall(types) or [types]
    # A scaled product names the types of A, B and the output.
    dtype = input_type(names[0], names[1] if len(names) > 1 else names[0])
    sizes = _SIZES.fullmatch(signature)
    if not sizes or (operation == "GemmStridedBatched" and not sizes[5]):
        raise ValueError(f"{quoted(signature)} is not of the form tn_M_N_K_B_batch_ld_A_B_C")
    m, n, k, _, lda, ldb, ldc = ([int(number or 0)] for number in sizes.groups()[1:])
    batch = int(sizes[5] or 1)
    return [column_major_call(dtype, (m, n, k), sizes[1], (lda, ldb, ldc), batch=batch)]
