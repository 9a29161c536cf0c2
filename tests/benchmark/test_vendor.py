"""The peers' calls and the float64 verifier, on PyTorch's CPU kernels."""

import contextlib
import itertools
import os
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from tilework.benchmark.vendor import blas_lt, find_vendor, session
from tilework.benchmark.vendor.blas_lt import ColumnMajor, with_column_major_output
from tilework.benchmark.vendor.calls import routes_for
from tilework.benchmark.vendor.reference import torch_verifier
from tilework.benchmark.vendor.scaled import values_of
from tilework.benchmark.vendor.tensors import TYPES
from tilework.checks.expectation import Operand, expect
from tilework.model.families import FAMILIES
from tilework.problems.api import make_problem
from tilework.runtime.host import Plan
from tilework.tables.api import resolve, row_from_cells

NHWC = "PYTORCH_MIOPEN_SUGGEST_NHWC"
IMAGE = "n=2 g=2 c=3 k=4 input=7x6 filter=3x2 stride=2x1 pad=1"
CASES = [
    ("gemm", "m=5 n=7 k=9 lda=11 batch=2", {}),
    ("gemm", "m=5 n=7 k=9", {"a_layout": "col", "b_layout": "row"}),
    ("grouped_gemm", "m=3:0:5 n=8 k=6:6:0", {}),
    ("contraction", "expr=akbl,ckdl->acbd a=2 b=3 c=4 d=5 k=3 l=2", {}),
    *((family, IMAGE, {}) for family in ("conv_fwd", "conv_bwd_data", "conv_bwd_weight")),
    ("conv_fwd", f"{IMAGE} layout=ngchw", {"conv_layout": "ngchw"}),
    ("conv_bwd_weight", f"{IMAGE} layout=ngchw", {"conv_layout": "ngchw"}),
]


def operands_for(family, text, columns, dtype="f32", arch="gfx942"):
    """Random tensors, laid out as the planner lays out an instance's."""
    widths = ["a_load_width", "b_load_width", "out_width"]
    if "conv_layout" in columns:
        widths += ["transpose_load_width", "transpose_store_width"]
    cells = {"family": family, "a_type": dtype, **dict.fromkeys(widths, "1"), **columns}
    cells |= dict.fromkeys(("tile_m", "tile_n", "tile_k"), "64")
    plan = Plan(resolve(row_from_cells(cells), arch).instance, text)
    described = {tensor.name: tensor for tensor in plan.tensors if tensor.role != "workspace"}
    generator = torch.Generator().manual_seed(0)
    tensors = {
        name: torch.randn(tensor.bytes + 1, generator=generator)
        .to(TYPES[tensor.type])
        .as_strided(tensor.shape, tensor.strides)
        for name, tensor in described.items()
    }
    return make_problem(family, dtype, text), tensors, described


@pytest.mark.parametrize(("family", "text", "columns"), CASES)
def test_peers_compute_the_problem_in_its_layout_and_the_verifier_sees_one_wrong_element(
    family, text, columns
):
    problem, tensors, described = operands_for(family, text, columns)
    verify = torch_verifier(problem, tensors, described, "f32", "sm_90")
    routes = [route for name, route in routes_for(problem, tensors).items() if name != "cublaslt"]
    name = next(name for name in tensors if name.startswith("out"))
    a, b, out = (tensors[name.replace("out", side)] for side in ("a", "b", "out"))
    doubles = (a.double().numpy(), b.double().numpy())
    expected = FAMILIES[family].reference(problem.fields, *doubles, out.shape)

    calls = [call for route in routes for call in route(tensors)]
    assert calls
    for call in calls:
        out.fill_(torch.nan)
        result = call()
        if result is not None and not result.is_contiguous():
            assert result.squeeze().stride() == out.squeeze().stride()
        if result is not None:
            out.copy_(result)
        np.testing.assert_allclose(out.numpy(), expected, atol=1e-4)
    assert verify() == ""
    out[(0,) * out.dim()] += 0.01
    assert "1 elements are wrong" in verify()


@pytest.mark.parametrize(
    ("text", "layouts"),
    [
        ("m=16:0:32 n=8 k=24", {}),
        ("m=16 n=8 k=8:24:16", {"a_layout": "col", "b_layout": "row"}),
    ],
)
def test_the_grouped_call_gets_all_groups_in_one_tensor(text, layouts):
    problem, tensors, _ = operands_for("grouped_gemm", text, layouts, "bf16")
    [call] = routes_for(problem, tensors)["cutlass_grouped_mm"](tensors)
    expected = [tensors[f"a[{g}]"][0].float() @ tensors[f"b[{g}]"][0].float() for g in range(3)]
    found = call().float().reshape(-1, 8)
    torch.testing.assert_close(found, torch.cat(expected), rtol=0.02, atol=0.05)


@pytest.mark.parametrize(
    ("family", "sizes", "scaling"),
    [
        ("gemm", "m=16 n=32 k=48", "none"),
        ("gemm", "m=16 n=32 k=48 batch=2", "tensor"),
        ("gemm", "m=16 n=32 k=48 batch=2", "row"),
        ("gemm", "m=16 n=272 k=400", "block"),
        ("grouped_gemm", "m=16:0:32 n=32 k=48", "row"),
    ],
)
def test_fp8s_scales_mean_to_pytorch_what_they_mean_to_the_checks(family, sizes, scaling):
    text, columns = f"{sizes} scaling={scaling}", {"scaling": scaling}
    problem, tensors, described = operands_for(family, text, columns, "f8", "sm_90")
    inputs = {name: Operand(described[name], tensors[name].double().numpy()) for name in tensors}
    cells = {"family": family, "a_type": "f8", "tile_m": "64", "tile_n": "64", "tile_k": "64"}
    instance = resolve(row_from_cells(cells | columns), "sm_90").instance
    outputs = [name for name in tensors if name.startswith("out")]
    for name in outputs:
        expected, _ = expect(instance, problem.fields, inputs, described[name])
        tensors[name].copy_(torch.from_numpy(expected))
    verify = torch_verifier(problem, tensors, described, "f32", "sm_90", short_sums=True)
    assert verify() == ""

    right = [tensors[name].clone() for name in outputs]
    for name in outputs:
        tensors[name].mul_(1.05)
    assert "elements are wrong" in verify()
    if scaling != "block":  # PyTorch has that for cards alone.
        [call] = routes_for(problem, tensors)["scaled_mm"](tensors)
        call()
        torch.testing.assert_close([tensors[name] for name in outputs], right)


@pytest.mark.parametrize("sizes", [(5, 7, 3), (1, 7, 3), (5, 1, 3), (5, 7, 1)])
def test_blas_reads_every_layout_as_the_same_product(sizes):
    def matrices(rows, columns, row_major, gap):
        strides = (columns + gap, 1) if row_major else (1, rows + gap)
        return torch.randn(100).as_strided((1, rows, columns), (0, *strides))

    def as_blas_sees(tensor):
        transposed, rows, columns, leading = ColumnMajor.of(tensor)
        assert leading >= rows
        stored = tensor.as_strided((rows, columns), (1, leading))
        return stored.T if transposed else stored

    m, n, k = sizes
    for *row_major, gap in itertools.product((True, False), (True, False), (True, False), (0, 2)):
        shapes = zip(((m, k), (k, n), (m, n)), row_major, strict=True)
        a, b, out = (matrices(*shape, layout, gap) for shape, layout in shapes)
        left, right, result = with_column_major_output(a, b, out)
        assert not ColumnMajor.of(result).transposed
        as_blas_sees(result).copy_(as_blas_sees(left) @ as_blas_sees(right))
        torch.testing.assert_close(out, a @ b)


class StandInForBlasLt:
    """Offers two algorithms, of which the second writes `answer`."""

    dialect, handle, workspace = blas_lt._CUBLAS, None, torch.empty(1)

    def __init__(self, out, answer):
        self.out, self.answer, self.attributes = out, answer, {}

    def create(self, kind, *arguments, attributes=None):
        return kind

    def set(self, kind, handle, attributes):
        self.attributes |= {number: value.value for number, value in attributes.items()}

    def call(self, name, *arguments):
        if name == "MatmulAlgoGetHeuristic":
            results, count = arguments[-2:]
            results[1][0], count._obj.value = 1, 2
        elif arguments[12][0] == 1:
            self.first_operand = arguments[3].value
            self.out.copy_(self.answer)


@pytest.mark.parametrize(("dtype", "scaling"), [("f16", "none"), ("f8", "block")])
def test_blas_gets_b_first_with_its_scales_and_keeps_only_right_algorithms(
    monkeypatch, dtype, scaling
):
    text, columns = f"m=16 n=32 k=256 scaling={scaling}", {"scaling": scaling}
    _, tensors, _ = operands_for("gemm", text, columns, dtype, "sm_90")
    library = StandInForBlasLt(tensors["out"], torch.matmul(*values_of(tensors, scaling)))
    monkeypatch.setattr(blas_lt, "_library", lambda: library)
    monkeypatch.setattr(torch.cuda, "current_stream", lambda: SimpleNamespace(cuda_stream=0))
    [call] = blas_lt.searched_route(scaling)(tensors)
    call()
    assert library.first_operand == tensors["b"].data_ptr()
    if scaling == "block":
        pointers = {17: tensors["b_scales"].data_ptr(), 18: tensors["a_scales"].data_ptr()}
        assert library.attributes == {**pointers, 31: 5, 32: 4}


def test_blas_fuses_bias_and_gelu_and_is_no_peer_without_them(monkeypatch):
    fused = {"out_op": "bias_fast_gelu"}
    problem, tensors, _ = operands_for("gemm", "m=16 n=32 k=8", fused, "f16", "sm_90")
    sums = tensors["a"].float() @ tensors["b"].float()
    library = StandInForBlasLt(tensors["out"], torch.nn.functional.gelu(sums))
    monkeypatch.setattr(blas_lt, "_library", lambda: library)
    monkeypatch.setattr(torch.cuda, "current_stream", lambda: SimpleNamespace(cuda_stream=0))
    [route] = routes_for(problem, tensors, "bias_fast_gelu").values()
    with pytest.raises(RuntimeError, match="no algorithm"):
        route(tensors)

    library.answer = torch.nn.functional.gelu(sums + tensors["bias"], approximate="tanh")
    assert len(route(tensors)) == 1
    assert library.attributes == {7: 36, 8: tensors["bias"].data_ptr()}
    assert routes_for(problem, tensors, "bias_gelu") == {}


@pytest.fixture
def cpu_vendor(monkeypatch):
    """A vendor whose streams and graphs are stand-ins, and whose calls run at once."""
    monkeypatch.setattr(session, "Timer", lambda device: object())
    monkeypatch.setattr(session, "views_of", lambda operands, _: operands.copies[0])
    monkeypatch.setattr(session.Vendor, "_on", staticmethod(contextlib.nullcontext))
    monkeypatch.setattr(session.Vendor, "_capture", lambda *_: None)
    monkeypatch.setattr(torch.backends.cudnn, "benchmark", False)

    def peers(*case):
        problem, tensors, _ = operands_for(*case)
        vendor = session.Vendor(SimpleNamespace(device=None))
        found, notes = vendor.peers(problem, SimpleNamespace(copies=[tensors]))
        return [peer.name for peer in found], "; ".join(notes)

    return peers


def test_a_call_that_an_older_pytorch_lacks_is_left_out_with_the_reason(cpu_vendor, monkeypatch):
    monkeypatch.delattr(torch, "_grouped_mm")
    names, notes = cpu_vendor("grouped_gemm", "m=16:32 n=8 k=24", {}, "bf16")
    assert names == ["cublas_loop"]
    assert "no cutlass_grouped_mm: " in notes and "_grouped_mm'" in notes


def test_miopen_searches_exhaustively_only_when_asked(cpu_vendor, monkeypatch):
    monkeypatch.setattr(session, "ON_AMD", True)
    assert "quick search" in cpu_vendor("conv_fwd", IMAGE, {})[1]
    assert not torch.backends.cudnn.benchmark
    monkeypatch.setenv(session.EXHAUSTIVE_VARIABLE, "1")
    assert cpu_vendor("conv_fwd", IMAGE, {})[1] == ""
    assert torch.backends.cudnn.benchmark


@pytest.mark.parametrize(("chosen", "used"), [({}, "1"), ({NHWC: "0"}, "0")])
def test_miopen_gets_channels_last_unless_the_user_has_chosen(monkeypatch, chosen, used):
    monkeypatch.setattr(os, "environ", dict(chosen))
    find_vendor("gfx942")
    assert os.environ[NHWC] == used


def test_a_failed_capture_is_noted_and_its_stream_is_not_used_again(cpu_vendor, monkeypatch):
    streams = []

    def capture(vendor, *_):
        streams.append(vendor._recorders[-1])
        assert streams[-1] is not vendor._timer
        if len(streams) == 1:
            raise RuntimeError("the capture was invalidated\nand a long trace")

    monkeypatch.setattr(session.Vendor, "_capture", capture)
    monkeypatch.setattr(session, "routes_for", lambda *_: dict.fromkeys("ab", lambda _: [list]))
    assert cpu_vendor("gemm", "m=8 n=8 k=8", {}) == (["b"], "no a: the capture was invalidated")
    assert streams[0] is not streams[1]
