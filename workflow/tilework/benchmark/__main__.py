"""`python -m tilework.benchmark`: measure built instances on every problem of their kind."""

import argparse
import json
import math
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from tilework.benchmark.counting import Counting
from tilework.benchmark.rounds import BRIEF_PACES, Paces
from tilework.benchmark.search import Search
from tilework.benchmark.timer import Timer
from tilework.benchmark.vendor import find_vendor
from tilework.checks.manifest import read_manifest
from tilework.problems.api import Problem, load_problems
from tilework.results.records import BenchmarkRecord
from tilework.runtime.host import Device, DeviceError, Kernel
from tilework.support.errors import InputError

Measure = Callable[[Problem, Sequence[Kernel]], list[BenchmarkRecord]]


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        _run(options)
    except (InputError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except DeviceError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tilework.benchmark", description=__doc__)
    parser.add_argument("--manifest", type=Path, required=True, help="one architecture's builds")
    parser.add_argument("--problems", type=Path, nargs="+", required=True, metavar="PATH")
    parser.add_argument("--device", choices=("gpu", "emulator"), required=True)
    parser.add_argument("--output", type=Path, required=True, help="a JSON object per line")
    parser.add_argument("--only-problems", nargs="+", metavar="NAME")
    parser.add_argument("--no-peer", action="store_true", help="do without PyTorch")
    parser.add_argument(
        "--cutoff",
        type=float,
        default=math.inf,
        metavar="RATIO",
        help="time only once what is so many times slower than the best",
    )
    parser.add_argument(
        "--brief", action="store_true", help="time for less long, beside PyTorch's own choices"
    )
    parser.add_argument(
        "--emulator-limit",
        type=float,
        default=1,
        metavar="N",
        help="emulate problems of up to N times 2^30 operations and 32 MiB",
    )
    return parser


def _run(options: argparse.Namespace) -> None:
    problems = _choose(load_problems(options.problems), options.only_problems)
    entries = read_manifest(options.manifest)
    archs = sorted({entry.instance.arch for entry in entries})
    if len(archs) != 1:
        found = ", ".join(archs) or "none"
        raise InputError(f"{options.manifest}: a benchmark takes one architecture; found {found}")

    device, measure = (
        _on_card(archs[0], options) if options.device == "gpu" else _on_emulator(archs[0], options)
    )
    kernels = [device.load(entry.instance, entry.code_object) for entry in entries]
    with options.output.open("w", encoding="utf-8") as output:
        for problem in problems:
            kind = (problem.family, problem.dtype)
            fitting = [k for k in kernels if (k.instance.family, k.instance.a_type) == kind]
            for record in measure(problem, fitting):
                print(json.dumps(asdict(record)), file=output, flush=True)


def _on_card(arch: str, options: argparse.Namespace) -> tuple[Device, Measure]:
    # PyTorch first: it brings a GPU runtime of its own, and the host library must find that one.
    make_vendor = None if options.no_peer else find_vendor(arch)
    timer = Timer(Device(arch))
    vendor = make_vendor(timer) if make_vendor else None
    paces = BRIEF_PACES if options.brief else Paces()
    search = Search(timer, vendor, paces, options.cutoff, pytorchs_own_peers=options.brief)
    return timer.device, search.run


def _on_emulator(arch: str, options: argparse.Namespace) -> tuple[Device, Measure]:
    if "TILEWORK_HIP_LIBRARY" not in os.environ:
        raise InputError("--device emulator needs the environment that `tilework emulate` sets")
    counting = Counting(Path(os.environ["TILEWORK_HIP_LIBRARY"]), options.emulator_limit)
    return Device(arch), counting.run


def _choose(problems: list[Problem], names: Sequence[str] | None) -> list[Problem]:
    if names is None:
        return problems
    if unknown := set(names) - {problem.name for problem in problems}:
        raise InputError(f"--only-problems: no problem is named {', '.join(sorted(unknown))}")
    return [problem for problem in problems if problem.name in names]


if __name__ == "__main__":
    sys.exit(main())
