"""Steps of whole PyTorch models, with random weights and inputs."""

from collections.abc import Callable
from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn import functional

DEVICE = "cuda"


class Step:
    """A forward pass; with labels also the backward pass, and an update by SGD."""

    def __init__(self, model: nn.Module, inputs: Tensor, labels: Tensor | None = None) -> None:
        self.model, self.inputs, self.labels = model.train(labels is not None), inputs, labels
        self._optimizer = torch.optim.SGD(model.parameters(), lr=1e-3, momentum=0.9, fused=True)

    def __call__(self) -> dict[str, Tensor]:
        """The output, and each parameter's gradient."""
        if self.labels is None:
            with torch.no_grad():
                return {"output": self.model(self.inputs)}
        self._optimizer.zero_grad()
        output = self.model(self.inputs)
        functional.cross_entropy(output.float(), self.labels).backward()
        self._optimizer.step()
        gradients = {name: each.grad for name, each in self.model.named_parameters()}
        return {"output": output.detach(), **gradients}

    def copy(self, dtype: torch.dtype = torch.bfloat16) -> "Step":
        labels = None if self.labels is None else self.labels.to(DEVICE)
        return Step(deepcopy(self.model).to(DEVICE, dtype), self.inputs.to(DEVICE, dtype), labels)


def resnet50() -> Step:
    from torchvision import models

    model = models.resnet50().to(memory_format=torch.channels_last)
    # With branches at full strength, rounding alone changes an untrained net's gradients wholly.
    for block in (each for each in model.modules() if isinstance(each, models.resnet.Bottleneck)):
        nn.init.constant_(block.bn3.weight, 0.1)
    images = torch.randn(128, 224, 224, 3).movedim(-1, 1)
    return Step(model, images, torch.randint(1000, (len(images),)))


class DecoderBlock(nn.Module):
    def __init__(self, width: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.heads = heads
        self.attention_norm, self.mlp_norm = nn.RMSNorm(width), nn.RMSNorm(width)
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.projection = nn.Linear(width, width, bias=False)
        self.gate_and_up = nn.Linear(width, 2 * hidden, bias=False)
        self.down = nn.Linear(hidden, width, bias=False)

    def forward(self, tokens: Tensor) -> Tensor:
        qkv = self.qkv(self.attention_norm(tokens)).unflatten(-1, (3, self.heads, -1))
        mixed = functional.scaled_dot_product_attention(*qkv.permute(2, 0, 3, 1, 4), is_causal=True)
        tokens = tokens + self.projection(mixed.transpose(1, 2).flatten(2))
        gate, up = self.gate_and_up(self.mlp_norm(tokens)).chunk(2, -1)
        return tokens + self.down(functional.silu(gate) * up)


def decoder() -> Step:
    """The sizes of Llama 2 7B."""
    return Step(DecoderBlock(4096, 32, 11008), torch.randn(2, 1024, 4096))


def encoder() -> Step:
    """PyTorch's own layer, with the sizes of BERT large."""
    layer = nn.TransformerEncoderLayer(1024, 16, 4096, activation="gelu", batch_first=True)
    return Step(layer, torch.randn(16, 512, 1024))


WORKLOADS: dict[str, Callable[[], Step]] = {
    each.__name__: each for each in (resnet50, decoder, encoder)
}
