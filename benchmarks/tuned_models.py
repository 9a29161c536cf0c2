"""Record whole PyTorch models, tune them, and run them through the operators, on an H100.

    ./run python benchmarks/tuned_models.py resnet50 -o tuned [--budget BUILDS] [--reuse]

Several workloads are tuned as one list. Exits 1 if a goal is missed or a result differs.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from statistics import median

import torch
from torch import Tensor, nn
from torch_workloads import WORKLOADS, Step

from tilework.benchmark.rounds import noise
from tilework.problems.recording import record_problems
from tilework.tuning.pytorch.api import Routing, Winners, load_winners

ARCH = "sm_90"
TUNING_GOAL_S = 180
SPEED_GOALS = {"resnet50": 1.10}
# Relative to a tensor's norm. Right results in bf16 differ by less than a unit in the last place.
LAYER_TOLERANCE = 2**-7
# Of our distance from f32 over PyTorch's own, for the output and for every gradient.
ERROR_RATIO_LIMIT = 2
ROUNDS, SAMPLE_MS = 40, 30

Mode = Callable[[], AbstractContextManager[object]]


class Captured:
    """A copy of a step as a graph. `results` are those of a replay from the original's weights."""

    def __init__(self, original: Step, mode: Mode) -> None:
        self._step, self._mode = original.copy(), mode
        self.graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            self.run_eagerly()
            self.run_eagerly()
        with torch.cuda.graph(self.graph, stream=stream):
            self._outputs = self.run_eagerly()
        self._step.model.load_state_dict(original.model.state_dict())
        for output in self._outputs.values():
            output.fill_(torch.nan)
        self.graph.replay()
        self.results = {name: output.clone() for name, output in self._outputs.items()}

    def run_eagerly(self) -> dict[str, Tensor]:
        with self._mode():
            return self._step()


def distance(found: Tensor, expected: Tensor) -> float:
    relative = (found.float() - expected.float()).norm() / expected.float().norm()
    return float(relative.nan_to_num(torch.inf))


def layer_distances(step: Step) -> list[float]:
    """Each layer's output and gradients by the operators against PyTorch's, from the same input."""
    distances = []

    def compare(layer: nn.Module, inputs: Sequence[Tensor], output: Tensor) -> None:
        given = inputs[0].detach().requires_grad_(inputs[0].requires_grad)
        leaves = [each for each in (given, layer.weight) if each.requires_grad]
        gradient, sides = torch.randn_like(output), []
        for mode in (Routing, nullcontext):
            with mode():
                own = layer.forward(given)
            gradients = torch.autograd.grad(own, leaves, gradient) if own.requires_grad else ()
            sides.append([own.detach(), *gradients])
        distances.extend(map(distance, *sides))

    for layer in step.model.modules():
        if isinstance(layer, nn.Conv2d | nn.Linear):
            layer.register_forward_hook(compare)
    step()
    return distances


def results_match(step: Step, ours: Captured, theirs: Captured) -> bool:
    layers = layer_distances(step.copy())
    with torch.backends.cudnn.flags(enabled=True, benchmark=False, allow_tf32=False):
        exact = step.copy(torch.float32)()
    errors = {
        name: [distance(side.results[name], expected) for side in (ours, theirs)]
        for name, expected in exact.items()
    }
    worst = max(errors, key=lambda name: errors[name][0] / errors[name][1])
    print(f"  {len(layers)} results of layers are within {max(layers):.1e} of PyTorch's")
    for name in dict.fromkeys(("output", worst)):
        print("  {} is {:.2e} from f32, and PyTorch's {:.2e}".format(name, *errors[name]))
    own_error, their_error = errors[worst]
    return max(layers) <= LAYER_TOLERANCE and own_error <= ERROR_RATIO_LIMIT * their_error


def time_ms(work: Callable[[], object], count: int) -> float:
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    for _ in range(count):
        work()
    end.record()
    end.synchronize()
    return start.elapsed_time(end) / count


def speed_up(
    title: str, ours: Callable[[], object], theirs: Callable[[], object], rounds: int
) -> tuple[float, float]:
    """With twice its standard error. The sides take turns at going first."""
    count = max(round(SAMPLE_MS / time_ms(theirs, 2)), 1)
    samples: dict[Callable[[], object], list[float]] = {ours: [], theirs: []}
    for number in range(rounds):
        for work in (ours, theirs)[:: (-1) ** number]:
            samples[work].append(time_ms(work, count))
    ratios = [other / own for own, other in zip(*samples.values(), strict=True)]
    ratio, doubt = median(ratios), 2 * noise(ratios)
    own_ms, their_ms = map(median, samples.values())
    print(f"  {title}: {own_ms:.3f} ms, PyTorch {their_ms:.3f} ms: {ratio:.3f} +- {doubt:.3f}")
    return ratio, doubt


def meets_goals(name: str, step: Step, winners: Winners) -> bool:
    winners.calls.clear()
    winners.left_to_pytorch.clear()
    with Routing():
        step.copy()()
    print(f"{name}: {winners.calls.total()} calls go to winners; {dict(winners.left_to_pytorch)}")
    ours, theirs = Captured(step, Routing), Captured(step, nullcontext)
    matches = results_match(step, ours, theirs)
    ratio, doubt = speed_up("Under graphs", ours.graph.replay, theirs.graph.replay, ROUNDS)
    speed_up("Eagerly", ours.run_eagerly, theirs.run_eagerly, ROUNDS // 4)
    return matches and ratio >= SPEED_GOALS.get(name, 1 - doubt)


def tunes_in_time(steps: Sequence[Step], out: Path, budget: str | None) -> bool:
    out.mkdir(parents=True, exist_ok=True)
    with record_problems(out / "recorded.csv") as recorder:
        for step in steps:
            step.copy()()
    command = [sys.executable, "-m", "tilework", "tune", out / "recorded.csv", "--archs", ARCH]
    start = time.monotonic()
    tuning = subprocess.run([*command, "-o", out, *(["--budget", budget] if budget else [])])
    seconds = time.monotonic() - start
    print(f"Tuned {len(recorder.problems)} problems in {seconds:.0f} s")
    return tuning.returncode == 0 and seconds <= TUNING_GOAL_S


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("workloads", nargs="+", choices=WORKLOADS)
    parser.add_argument("-o", "--out", type=Path, required=True)
    parser.add_argument("--budget", metavar="BUILDS")
    parser.add_argument("--reuse", action="store_true", help="the folder is tuned already")
    arguments = parser.parse_args()

    torch.backends.cudnn.benchmark = True
    torch.manual_seed(0)
    steps = {name: WORKLOADS[name]().copy() for name in arguments.workloads}
    met = [arguments.reuse or tunes_in_time([*steps.values()], arguments.out, arguments.budget)]
    winners = load_winners(arguments.out)
    met += [meets_goals(name, step, winners) for name, step in steps.items()]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
