import pytest
import torch
from torch import nn

from tilework.problems.api import load_problems
from tilework.problems.recording import record_problems
from tilework.support.errors import InputError


def listed(problems):
    return {(one.family, one.dtype, one.text): one.weight for one in problems}


def test_a_training_step_becomes_a_list(tmp_path):
    convolution = nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2)
    model = nn.Sequential(convolution, nn.Flatten(), nn.Linear(96, 10))
    images = torch.ones(5, 4, 8, 8).to(memory_format=torch.channels_last)
    expected = model(images)
    with record_problems(tmp_path / "step.csv"):
        model(images)
        outputs = model(images)
        outputs.mul(2).sum().backward()
    window = "n=5 g=2 c=2 k=3 input=8x8 filter=3x3 stride=2 dilation=1 pad=1 layout=nhwgc"
    # The images need no gradient, so there is no backward data.
    assert listed(load_problems([tmp_path / "step.csv"])) == {
        ("conv_fwd", "f32", window): 2,
        ("gemm", "f32", "m=5 n=10 k=96 a=row b=col out=row"): 2,
        ("gemm", "f32", "m=5 n=96 k=10 a=row b=row out=row"): 1,
        ("gemm", "f32", "m=10 n=96 k=5 a=col b=row out=row"): 1,
        ("conv_bwd_weight", "f32", window): 1,
    }
    assert torch.equal(outputs, expected)


def test_inference_on_no_device_with_slices_and_batches():
    x = torch.empty(3, 7, 32, dtype=torch.bfloat16, device="meta")
    with torch.inference_mode(), record_problems() as recorder:
        nn.functional.linear(x[0, :, :16], x[1, :, :16])
        x @ x.mT
    assert listed(recorder.problems) == {
        ("gemm", "bf16", "m=7 n=7 k=16 a=row b=col out=row lda=32 ldb=32"): 1,
        ("gemm", "bf16", "m=7 n=7 k=32 a=row b=col out=row batch=3"): 1,
    }


def test_what_has_no_family_is_counted(caplog):
    x = torch.ones(1, 2, 4, 8)
    with record_problems() as recorder:
        nn.functional.scaled_dot_product_attention(x, x, x)
        nn.ConvTranspose2d(2, 2, 3)(x)
    assert recorder.problems == [] and recorder.skipped.total() == 2
    assert "a transposed convolution is not covered (calls skipped: 1)" in caplog.text


def test_only_an_earlier_recording_is_written_over(tmp_path):
    path = tmp_path / "model.csv"
    for size in (2, 3):
        with record_problems(path):
            torch.ones(size, size) @ torch.ones(size, size)
    assert "m=3" in path.read_text()
    path.write_text("name,family,dtype,problem\nmine,gemm,f16,m=1 n=1 k=1\n")
    with pytest.raises(InputError, match="not written over"), record_problems(path):
        pass
