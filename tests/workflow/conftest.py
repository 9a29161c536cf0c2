import csv
import os
import re
import shlex
import subprocess
import sys
import uuid

import pytest

from tilework.build.compilers import find_program
from tilework.support import paths

HEADER = "family,a_type,b_type,out_type,a_layout,b_layout,tile_m,tile_n,tile_k"
PROBLEMS = "name,family,dtype,problem\nsmall,gemm,f16,m=64 n=64 k=64\n"
# Which instance a compiler is given, told by the source that tilework generates for it.
BIG_TILE_TEST = "grep -qs 'kTileM = 64' instance.hip"


class Project:
    """A user's folder with a small table, in which the workflow runs."""

    def __init__(self, folder, in_process):
        self.in_process = in_process
        self.folder = folder
        self.identity = uuid.uuid4()
        self.config = {"tables": "table.csv", "problems": "problems.csv", "archs": "gfx90a"}
        self.config |= {"compiler": "clang", "device": "emulator"}
        self.write_table("32,32,32")
        (folder / "problems.csv").write_text(PROBLEMS)

    def write_table(self, *tiles):
        rows = [f"gemm,f16,f16,f16,row,col,{tile}" for tile in tiles]
        (self.folder / "table.csv").write_text("\n".join([HEADER, *rows]) + "\n")

    def plan(self, **config):
        return self.in_process.plan(self.config | config)

    def run_jobs(self, forced=(), **config):
        """All jobs up to the gate, in this process; the rules that ran, and the exit status."""
        due, published = self.in_process.run(self.config | config, forced)
        self.summary = published.summary
        return [task.name.rule for task in due], published.exit_status

    def arguments(self, **config):
        words = [f"{key}={value}" for key, value in (self.config | config).items()]
        return ["--cores", "2", "--config", *words]

    def command(self, *options, **config):
        snakefile = ["--snakefile", paths.ROOT / "Snakefile"]
        return [sys.executable, "-m", "snakemake", *snakefile, *options, *self.arguments(**config)]

    def snakemake(self, *options, **config):
        return self.call(self.command(*options, **config))

    def call(self, command, env=None):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(command, cwd=self.folder, env=env, text=True, timeout=1200, **streams)

    def rows(self, file="instances.csv", out="reports/latest"):
        with (self.folder / out / file).open(encoding="utf-8", newline="") as table:
            return list(csv.DictReader(table))

    def statuses(self):
        """By the tile in the instance's name."""
        return {row["instance"].split("_")[-2]: row["status"] for row in self.rows()}

    def findings(self, out="reports/latest"):
        """Both tables, less what differs between two runs of the same thing."""
        instances = [
            row | {"compile_cpu_s": "", "log": re.sub(r"\(\d+ ms", "(", row["log"])}
            for row in self.rows(out=out)
        ]
        return instances, self.rows("benchmarks.csv", out)

    def script(self, name, body):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return str(path)

    def compiler(self, on_big_tile=":"):
        """clang behind a script that logs each instance build, and may sabotage tile_m=64.

        The script is unique to this test, so nothing that is cached serves in its place.
        """
        log = shlex.quote(str(self.folder / "compiles.log"))
        return self.script(
            "compiler.sh",
            f"# {self.identity}\n"
            f"if grep -qs '#include' instance.hip; then echo built >> {log}; fi\n"
            f"if {BIG_TILE_TEST}; then {on_big_tile}; fi\n"
            f'exec {shlex.quote(str(find_program("clang++")))} "$@"',
        )

    def compiles(self):
        log = self.folder / "compiles.log"
        return len(log.read_text().split()) if log.exists() else 0


@pytest.fixture
def project(tmp_path, monkeypatch, in_process):
    folder = tmp_path / "my kernels ü"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(paths.PACKAGE.parent), prepend=os.pathsep)
    monkeypatch.delenv("SLURM_JOB_ID", raising=False)
    return Project(folder, in_process)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEWORK_CACHE", str(tmp_path / "cache é"))
    return tmp_path / "cache é"
