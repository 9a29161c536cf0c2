"""Invented results for the tests of the gate, the report and their files. Nothing here was run."""

import random
from itertools import product
from statistics import median
from zlib import crc32

from tilework.results.records import (
    BenchmarkRecord,
    InstanceRecord,
    ProblemRecord,
    Provenance,
    Results,
    Scope,
)

CARD = "Test card"
TABLE = "instance_tables/gemm.csv"
COUNTERS = {
    "instructions": 100_000,
    "salu_instructions": 9_000,
    "matrix_cycles": 40_000,
    "global_read_bytes": 500_000,
    "lds_write_bytes": 200_000,
    "lds_bank_conflicts": 0,
}


def instance(name="a", arch="gfx90a", **changes):
    on_card = arch == "sm_90"
    fields = {
        "instance": name,
        "family": "gemm",
        "arch": arch,
        "status": "passed",
        "device": "gpu" if on_card else "emulator",
        "card": CARD if on_card else "",
        "stand_in": arch == "gfx928",
        "compiler": "clang 22.1.0",
        "compile_cpu_s": 1.0,
        "vgprs": 96,
        "lds_bytes": 16384,
        "spills": 0,
        "scratch_bytes": 0,
        "occupancy": 4,
        "table": TABLE,
        "line": 2,
    }
    return InstanceRecord(**fields | changes)


def idle(name="a", arch="gfx90a", status="not_run", **changes):
    """A row that was neither built nor run."""
    unbuilt = dict.fromkeys(("vgprs", "lds_bytes", "spills", "scratch_bytes", "occupancy"))
    fields = {"status": status, "device": "", "card": "", "compile_cpu_s": None}
    return instance(name, arch, **fields | unbuilt | changes)


def counted(name="a", problem="p", arch="gfx90a", compiler="clang 22.1.0", **counters):
    return BenchmarkRecord(
        instance=name,
        arch=arch,
        problem=problem,
        device="emulator",
        stand_in=arch == "gfx928",
        compiler=compiler,
        counters=COUNTERS | counters,
    )


def samples(time_us, noise=0.004, rounds=15):
    """Evenly spread around their median, so that a test knows its outcome."""
    steps = (2 * index / max(rounds - 1, 1) - 1 for index in range(rounds))
    return tuple(round(time_us * (1 + noise * step), 3) for step in steps)


def timed(name="a", problem="p", time_us=100.0, noise=0.004, rounds=15, **changes):
    times = samples(time_us, noise, rounds)
    fields = {
        "instance": name,
        "arch": "sm_90",
        "problem": problem,
        "device": "gpu",
        "card": CARD,
        "compiler": "clang 22.1.0",
        "time_us": median(times),
        "samples_us": times,
    }
    return BenchmarkRecord(**fields | changes)


def problem(name="p", text=None, **changes):
    """Unless they are stated, each name has sizes of its own."""
    text = text or f"m={crc32(name.encode()) % 9973 + 1} n=64 k=64"
    fields = {"name": name, "family": "gemm", "dtype": "f16", "text": text, "file": "problems.csv"}
    return ProblemRecord(**fields | changes)


def run(instances, benchmarks=(), problems=None, created="2026-01-01T00:00:00Z", **scope):
    """Results whose scope is just what they hold, unless the test says otherwise."""
    planned = {}
    for record in instances:
        planned.setdefault(record.arch, []).append(record.instance)
    if problems is None:
        problems = [problem(name) for name in dict.fromkeys(r.problem for r in benchmarks)]
    return Results(
        provenance=Provenance(created=created, commit="c0ffee" * 6 + "abcd"),
        scope=Scope(**{"archs": list(planned), "tables": [TABLE], "planned": planned} | scope),
        instances=list(instances),
        benchmarks=list(benchmarks),
        problems=problems,
    )


def sweep(rows, archs=("gfx90a", "gfx928", "sm_90"), problems_per_family=4, seed=0):
    """A run shaped like a real one: several families, 60 traits a row, times and counts."""
    chance = random.Random(seed)
    families = ("gemm", "contraction", "conv_fwd")
    sizes = {f"{f}_{i}": 256 * (i + 2) for f, i in product(families, range(problems_per_family))}
    problems = [
        problem(name, f"m={size} n={size} k={size}", family=name.rpartition("_")[0])
        for name, size in sizes.items()
    ]
    instances, benchmarks = [], []
    for row in range(rows):
        family = families[row % len(families)]
        m, n = chance.choice((32, 64, 128, 256)), chance.choice((32, 64, 128, 256))
        name = f"{family}_f16_row_col_{m}x{n}x32_{chance.getrandbits(32):08x}"
        stated = f"family={family} a_type=f16 tile_m={m} tile_n={n} tile_k=32"
        traits = " ".join(f"trait_{index}={2 ** chance.randrange(6)}" for index in range(55))
        for arch in archs:
            details = {
                "family": family,
                "line": row + 2,
                "stated": stated,
                "spec": f"name={name} arch={arch} {stated} {traits}",
                "reproduce": f"tilework run --config archs={arch} instances={name}",
                "vgprs": 40 + m * n // 320 + chance.randrange(9),
                "lds_bytes": (m + n) * 72,
                "occupancy": max(1, 8 - m * n // 8192),
                "compile_cpu_s": round(0.5 + m * n / 70_000 + chance.random() / 3, 3),
            }
            instances.append(instance(name, arch, **details))
            for target in (target for target in problems if target.family == family):
                size = sizes[target.name]
                flops = 2 * size**3
                waste = 1 + 24 / m + 24 / n + chance.random() / 8
                if arch != "sm_90":
                    count = round(flops * waste / 900)
                    benchmarks.append(counted(name, target.name, arch, instructions=count))
                    continue
                ideal_us = 2 + flops / 8e8
                record = timed(name, target.name, ideal_us * waste, flops=flops, peer="vendor")
                record.min_bytes, record.tflops = 6 * size**2, round(flops / record.time_us / 1e6)
                record.peer_time_us = round(ideal_us * (1.1 + size % 7 / 12), 3)
                benchmarks.append(record)
    return run(instances, benchmarks, problems)
