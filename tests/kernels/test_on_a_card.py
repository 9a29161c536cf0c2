"""What only real silicon can show. These skip without an sm_90 card and PyTorch."""

import pytest

from tilework.checks.random_check import run_on_random_data
from tilework.runtime.host import Device, DeviceError

torch = pytest.importorskip("torch", reason="PyTorch holds the large tensors")


@pytest.fixture(scope="module")
def card():
    try:
        return Device("sm_90")
    except DeviceError as error:
        pytest.skip(f"needs a card: {error}")


def test_convolution_past_four_gibibytes(card, instance_of, code_object_of):
    images, side, channels = 66, 512, 128
    instance = instance_of("sm_90", family="conv_fwd", large_tensor=True, tile_m=128, tile_n=128)
    kernel = card.load(instance, code_object_of(instance))
    plan = kernel.plan(f"n={images} c={channels} k={channels} input={side}x{side} filter=3x3 pad=1")
    assert min(plan.tensors[0].bytes, plan.tensors[2].bytes) > 2**32

    def signs(*shape):
        return torch.empty(shape, dtype=torch.float16, device="cuda").bernoulli_().mul_(2).sub_(1)

    torch.manual_seed(0)
    image, weight = signs(images, side, side, channels), signs(channels, 3, 3, channels)
    out = torch.full_like(image, torch.nan)
    plan.bind({"a": image.data_ptr(), "b": weight.data_ptr(), "out": out.data_ptr()})
    torch.cuda.synchronize()
    plan.launch()
    card.synchronize()

    filters = weight.permute(0, 3, 1, 2).float()
    for one, found in zip(image.permute(0, 3, 1, 2), out.permute(0, 3, 1, 2), strict=True):
        expected = torch.nn.functional.conv2d(one.float(), filters, padding=1)
        assert torch.equal(found.float(), expected.round())


def test_two_stage_backward_weight_repeats(card, instance_of, code_object_of):
    instance = instance_of("sm_90", family="conv_bwd_weight", split_k=32, two_stage=True)
    kernel = card.load(instance, code_object_of(instance))
    problem = "n=16 c=64 k=64 input=28x28 filter=3x3 pad=1"
    results = {run_on_random_data(kernel, problem)["out"].download().tobytes() for _ in range(5)}
    assert len(results) == 1
