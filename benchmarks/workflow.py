"""How the workflow's own cost grows with the number of instances.

    ./run python benchmarks/workflow.py [--sizes 1000 10000]

Snakemake, the planner, the build jobs, the cache and the report are the real ones. To keep this to
minutes, the compiler is a script that copies one real object, and the checks are replaced by a
function that passes everything, in a folder that is then deleted.
"""

import argparse
import io
import itertools
import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from unittest import mock

from tilework.build.toolchain import choose_toolchain
from tilework.checks.outcomes import Outcome
from tilework.inspection.building import build_instance
from tilework.jobs.__main__ import run_job
from tilework.jobs.planner import plan_run
from tilework.jobs.settings import load_settings
from tilework.jobs.steps import check
from tilework.jobs.tasks import TaskList
from tilework.jobs.workspace import Workspace
from tilework.support import paths
from tilework.support.process import run_program
from tilework.tables.api import load_rows, resolve

ARCH = "gfx90a"
COMPILE_SAMPLE = 15
# 4 layouts x 2 types x 25 splits: each line of the table is 200 instances.
SWEPT = "gemm,f16|bf16,f32,row|col,row|col," + "|".join(map(str, range(1, 26)))
INSTANCES_PER_LINE = 200
# It repeats one real compile's list of headers too, as nothing is cached without that.
COPYING_COMPILER = """#!/bin/sh
case "$*" in *-dependency-file*) ;; *) exec '{clang}' "$@" ;; esac
if [ ! -d '{folder}/real' ]; then
  mkdir first && '{clang}' "$@" >first/headers && mv instance.hsaco first || exit
  mv -T first '{folder}/real' 2>/dev/null
fi
cat '{folder}/real/headers'
exec cp '{folder}/real/instance.hsaco' .
"""


def write_sweep(size: int) -> None:
    shapes = itertools.product(("mnk", "mn"), (32, 64), (32, 64, 96, 128), (32, 64, 96, 128))
    lines = [
        f"{SWEPT},f16,{padding},{k},{m},{n}"
        for padding, k, m, n in itertools.islice(shapes, size // INSTANCES_PER_LINE)
    ]
    header = (
        "family,a_type,out_type,a_layout,b_layout,split_k,compute_type,padding,tile_k,tile_m,tile_n"
    )
    Path("sweep.csv").write_text("\n".join([header + ",b_type", *(f"{x},f16" for x in lines)]))


def write_copying_compiler() -> float:
    """Returns the median CPU time of a real compile."""
    rows = load_rows([Path("sweep.csv")])
    sample = [resolve(row, ARCH).instance for row in rows[:: len(rows) // COMPILE_SAMPLE]]
    builds = [build_instance(instance, "clang") for instance in sample if instance]
    clang = choose_toolchain(ARCH, "clang").compiler.path
    Path("compiler.sh").write_text(COPYING_COMPILER.format(clang=clang, folder=Path.cwd()))
    Path("compiler.sh").chmod(0o755)
    return statistics.median(build.compile_cpu_s for build in builds)


def snakemake(title: str, config: dict[str, str], *options: str) -> float:
    words = [f"{key}={value}" for key, value in config.items()]
    command = [sys.executable, "-m", "snakemake", "-s", str(paths.ROOT / "Snakefile"), *options]
    began = time.monotonic()
    finished = run_program([*command, "--cores", "2", "--config", *words], timeout_s=3600)
    if not finished.ok:
        sys.exit(finished.log)
    wall_s = time.monotonic() - began
    print(f"  {title:20} {wall_s:6.1f} s {finished.cpu_s:7.1f} CPU s {finished.peak_mb:5.0f} MB")
    return finished.cpu_s


def pass_every_check(config: dict[str, str]) -> None:
    def passes(framework, runnables, *_, **__):
        for each in runnables:
            junit = f'<testcase name="{each.name}" classname="x"/>'
            yield each.name, Outcome(status="passed", junit=junit)

    settings = load_settings(config)
    plan = plan_run(settings, config, TaskList(Workspace.for_results(settings.out)))
    plan.save()
    with mock.patch.object(check, "check", passes), redirect_stdout(io.StringIO()):
        for task in plan.tasks:
            if task.name.rule in ("gtest", "pytest"):
                run_job(Path(task.output), [*map(Path, task.inputs)])


def measure(size: int) -> None:
    write_sweep(size)
    compile_cpu_s = write_copying_compiler()
    config = {"tables": "sweep.csv", "archs": ARCH, "compiler": "./compiler.sh", "problems": "none"}
    count = sum(resolve(row, ARCH).status == "valid" for row in load_rows([Path("sweep.csv")]))
    print(f"{count} instances")
    snakemake("dry run", config, "--dry-run")
    overhead_s = snakemake("builds", config, "build") / count
    pass_every_check(config)
    snakemake("report and gate", config)
    snakemake("unchanged rerun", config)
    share = f"{overhead_s / compile_cpu_s:.1%} of a median compile ({compile_cpu_s:.2f} CPU s)"
    print(f"  overhead per build   {overhead_s * 1000:.0f} ms, {share}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000])
    usual_objects = paths.user_cache() / "objects"
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            # A copy of the usual cache, which has the host binaries and gets none of these objects.
            if usual_objects.is_dir():
                shutil.copytree(usual_objects, "cache/objects", copy_function=shutil.copy)
            os.environ["TILEWORK_CACHE"] = str(Path(folder, "cache"))
            measure(size)
