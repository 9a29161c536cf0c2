"""A model is recorded, tuned and run through the operators, on the emulator."""

import shutil
import subprocess
import sys
from contextlib import nullcontext
from unittest.mock import Mock

import pytest
import torch
from torch import nn
from torch.nn import functional

from tilework.build import native
from tilework.emulator.library import environment
from tilework.problems.recording import operator_calls, record_problems
from tilework.results.folder import read_results
from tilework.support.errors import InputError
from tilework.tuning.pytorch import dispatch
from tilework.tuning.pytorch.api import Routing, load_winners

ARCH = "gfx90a"
operators = torch.ops.tilework


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2d(4, 8, 3, stride=2, padding=1).to(memory_format=torch.channels_last)
        self.head = nn.Linear(16, 24)

    def forward(self, images):
        tokens = self.head(self.stem(images).relu_().contiguous().flatten(2))
        return tokens.neg_() @ tokens.mT


def step(mode=nullcontext, wrap=lambda model: model, layout=torch.channels_last):
    """The output and every gradient. Sums of small whole numbers are exact in any order."""
    torch.manual_seed(0)
    model = Model()
    for parameter in model.parameters():
        parameter.data.random_(-1, 2)
    images = torch.randint(-1, 2, (3, 4, 8, 8)).float().to(memory_format=layout).requires_grad_()
    with mode():
        out = wrap(model)(images)
        out.backward(torch.randint_like(out, -1, 2))
    return [out, images.grad, *(parameter.grad for parameter in model.parameters())]


def assert_equal(found, expected):
    torch.testing.assert_close(found, expected, rtol=0, atol=0)


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    step(lambda: record_problems(folder / "model.csv"))
    command = ["tune", "model.csv", "--archs", ARCH, "--budget", "9", "--cores", "1"]
    finished = subprocess.run(
        [sys.executable, "-m", "tilework", *command], cwd=folder, capture_output=True, text=True
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    shutil.copy(native.emulator_library(), folder / "emulator.so")
    return folder / "tuned"


@pytest.fixture
def load(tuned, monkeypatch):
    for name, value in environment(ARCH, tuned.parent / "emulator.so", True).items():
        monkeypatch.setenv(name, value)
    yield lambda folder=tuned: load_winners(folder)
    dispatch.use(None)


@pytest.mark.parametrize("compiled", [False, True])
def test_winners_serve_every_recorded_call_and_match_pytorch(load, compiled):
    winners = load()
    # All of torch.compile but its generator of C++, which takes a minute.
    wrap = torch.compile(fullgraph=True, backend="aot_eager") if compiled else lambda model: model
    assert_equal(step(Routing, wrap), step())
    assert (winners.calls.total(), winners.left_to_pytorch) == (9, {})


def test_operands_that_lie_otherwise_are_copied(load):
    winners = load()
    assert_equal(step(Routing, layout=torch.contiguous_format), step())
    x, weight = torch.arange(1.0 + 24 * 16)[1:].view(24, 16), torch.ones(24, 16)
    assert_equal(operators.linear(x, weight), x @ weight.T)
    assert winners.calls.total() == 10


def test_pytorch_keeps_what_it_was_measured_to_do_faster(load, tuned, monkeypatch):
    results = read_results(tuned / "results")
    for run in results.benchmarks:  # Made up, in place of a card's times.
        run.time_us, run.peer_time_us = (9.95, 10) if run.instance.startswith("conv") else (10, 11)
    monkeypatch.setattr("tilework.tuning.pytorch.loading.read_results", lambda _: results)
    winners = load()
    assert_equal(step(Routing), step())
    assert winners.left_to_pytorch["measured to be as fast"] == 3
    assert winners.left_to_pytorch["a bias or another layout would cost the winner its lead"] == 1
    assert winners.calls.total() == 5


def test_other_problems_and_devices_are_left_to_pytorch(load):
    winners = load()
    x = torch.ones(5, 16)
    assert_equal(operators.matmul(x, x.T), x @ x.T)
    assert (winners.calls, winners.left_to_pytorch) == ({}, {"not tuned": 1})
    on_meta = torch.empty(24, 16, device="meta")
    assert operators.linear(on_meta, on_meta).shape == (24, 24)


@pytest.mark.parametrize("compiled", [False, True])
def test_the_products_inside_attention_are_recorded_and_routed(load, compiled):
    winners = load()
    layer = nn.TransformerEncoderLayer(8, 2, 16, dropout=0, batch_first=True)
    tokens = torch.randn(2, 3, 8)
    wrap = torch.compile(fullgraph=True, backend="aot_eager") if compiled else lambda model: model
    with torch.no_grad():
        with record_problems() as recorder:
            expected = layer(tokens)
        with Routing():
            torch.testing.assert_close(wrap(layer)(tokens), expected)
    assert len(recorder.problems) == winners.left_to_pytorch["not tuned"] == 4


@pytest.mark.parametrize("compiled", [False, True])
def test_inference_keeps_the_fused_layer_that_a_recording_takes_apart(load, compiled):
    winners, forward = load(), nn.TransformerEncoderLayer.forward
    layer = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True)
    model = nn.Sequential(layer, nn.Linear(8, 8)).eval()
    tokens = torch.randn(2, 3, 8)
    wrap = torch.compile(fullgraph=True, backend="aot_eager") if compiled else lambda model: model
    with torch.no_grad():
        with record_problems() as recorder:
            model(tokens)
        with Routing():
            found = wrap(model)(tokens)
        assert_equal(found, model(tokens))
    assert sum(problem.weight for problem in recorder.problems) == 5
    assert winners.left_to_pytorch == {"not tuned": 1}
    assert nn.TransformerEncoderLayer.forward is forward


def test_routing_can_start_inside_a_compiled_function(load):
    winners = load()

    @torch.compile(fullgraph=True, backend="aot_eager")
    def gram(x):
        with Routing():
            return x @ x.mT

    assert_equal(gram(torch.ones(2, 3)), torch.full((2, 2), 3.0))
    assert winners.left_to_pytorch == {"not tuned": 1}


def test_a_repeated_call_is_described_once_unless_its_operands_lie_otherwise(load, monkeypatch):
    winners, described = load(), Mock(wraps=operator_calls)
    monkeypatch.setattr("tilework.tuning.pytorch.winners.operator_calls", described)
    values, weight = torch.arange(5.0 + 24 * 16), torch.ones(24, 16)
    for start, descriptions in ((0, 1), (4, 1), (1, 2), (5, 2)):
        x = values[start:][: 24 * 16].view(24, 16)
        assert_equal(operators.linear(x, weight), x @ weight.T)
        assert described.call_count == descriptions
    assert winners.calls.total() == 4


def test_a_folder_without_a_winner_for_this_machine_is_refused(load, tuned, tmp_path):
    with pytest.raises(InputError, match=r"best\.csv"):
        load(tmp_path)
    folder = shutil.copytree(tuned, tmp_path / "other")
    (folder / "best.csv").write_text((tuned / "best.csv").read_text().replace(ARCH, "gfx1100"))
    with pytest.raises(InputError, match=r"best\.csv:2: results has no \w+ that passed"):
        load(folder)
    (folder / "best.csv").write_text("arch,problem,instance\n")
    with pytest.raises(InputError, match="has no winner that runs here"):
        load(folder)


def doubles(*shapes):
    torch.manual_seed(0)
    return [torch.randn(shape, dtype=torch.float64, requires_grad=True) for shape in shapes]


CALLS = [
    (functional.linear, [(3,), (2, 3)], {}),
    (functional.linear, [(2, 0, 3), (2, 3), (2,)], {}),
    (functional.linear, [(2, 2, 3), (4, 3), (4,)], {}),
    (functional.linear, [(2, 3), (4, 3), (1,)], {}),
    (torch.matmul, [(2, 1, 2, 3), (3, 3, 2)], {}),
    (torch.matmul, [(2, 3), (2, 3, 2)], {}),
    (torch.matmul, [(2, 3), (3,)], {}),
    (torch.mm, [(1, 3), (3, 1)], {}),
    (torch.bmm, [(2, 2, 3), (2, 3, 1)], {}),
    (functional.conv1d, [(1, 4, 5), (2, 2, 2), (2,)], {"groups": 2, "dilation": 2}),
    (functional.conv2d, [(1, 1, 3, 4), (2, 1, 2, 3)], {"stride": (2, 1), "padding": [1]}),
    (functional.conv2d, [(1, 3, 3), (1, 1, 3, 3)], {"padding": "same"}),
    (functional.conv3d, [(1, 1, 2, 2, 2), (1, 1, 1, 2, 1)], {}),
]


@pytest.mark.parametrize(("function", "shapes", "options"), CALLS)
def test_each_form_of_a_call_gives_pytorchs_values_and_two_orders_of_gradients(
    function, shapes, options
):
    def routed(*tensors):
        with Routing():
            return function(*tensors, **options)

    tensors = doubles(*shapes)
    torch.testing.assert_close(routed(*tensors), function(*tensors, **options))
    assert torch.autograd.gradcheck(routed, tensors, fast_mode=True)
    assert torch.autograd.gradgradcheck(routed, tensors, fast_mode=True)


def test_autocast_applies_and_bad_shapes_stay_errors():
    x = torch.ones(2, 3)
    with Routing():
        with torch.autocast("cpu", torch.bfloat16):
            assert functional.linear(x, weight=x).dtype == torch.bfloat16
        with pytest.raises(RuntimeError):
            x @ x
        with pytest.raises(RuntimeError):
            torch.bmm(x[None], torch.ones(2, 3, 2))


def test_pytorch_accepts_the_registrations():
    a, b, bias, image, weight = doubles((2, 3), (3, 4), (4,), (1, 2, 4, 4), (4, 2, 3, 3))
    image = image.detach().to(memory_format=torch.channels_last).requires_grad_()
    for operator, arguments in (
        (operators.product, (a, b, bias)),
        (operators.convolution, (image, weight, bias, [1, 1], [1, 0], [1, 1], 1)),
    ):
        assert {*torch.library.opcheck(operator.default, arguments).values()} == {"SUCCESS"}
