"""The NumPy reference against an implementation that shares nothing with it."""

import numpy as np
import pytest

from tilework.model.families import FAMILIES

torch = pytest.importorskip("torch", reason="PyTorch is the second opinion on convolution")


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_convolutions_agree_with_pytorch(rank):
    n, g, c, k = 2, 3, 4, 5
    pixels, taps = (9, 8, 7)[:rank], (3, 2, 2)[:rank]
    window = {"stride": (2, 1, 3), "dilation": (1, 3, 2), "pad": (2, 0, 1), "pad_end": (0, 1, 2)}
    stride, dilation, pad, pad_end = (values[:rank] for values in window.values())
    lists = {**window, "input": pixels, "filter": taps}
    problem = {key: "x".join(map(str, values[:rank])) for key, values in lists.items()}

    torch.manual_seed(rank)
    image = torch.randn(n, g, c, *pixels, dtype=torch.float64, requires_grad=True)
    weight = torch.randn(g, k, c, *taps, dtype=torch.float64, requires_grad=True)
    borders = [width for axis in reversed(range(rank)) for width in (pad[axis], pad_end[axis])]
    convolve = getattr(torch.nn.functional, f"conv{rank}d")
    padded = torch.nn.functional.pad(image.flatten(1, 2), borders)
    output = convolve(padded, weight.flatten(0, 1), None, stride, 0, dilation, g).unflatten(
        1, (g, k)
    )
    gradient = torch.randn_like(output)
    output.backward(gradient)

    for family, a, b, expected in [
        ("conv_fwd", image, weight, output),
        ("conv_bwd_data", gradient, weight, image.grad),
        ("conv_bwd_weight", gradient, image, weight.grad),
    ]:
        found = FAMILIES[family].reference(
            problem, a.detach().numpy(), b.detach().numpy(), tuple(expected.shape)
        )
        np.testing.assert_allclose(found, expected.detach().numpy(), rtol=0, atol=1e-12)
