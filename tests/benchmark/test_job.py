"""The benchmark job on the emulator: its counting, and its search under a made-up timer."""

import dataclasses
import json
import shutil
from unittest.mock import Mock

import pytest

from tilework.benchmark.__main__ import main
from tilework.benchmark.operands import Binding
from tilework.benchmark.rounds import BRIEF_PACES, run_rounds
from tilework.benchmark.search import Search, screening_groups
from tilework.benchmark.timer import Graph
from tilework.benchmark.workbench import Workbench
from tilework.build import native
from tilework.build.api import build_instance
from tilework.checks.manifest import Entry, write_manifest
from tilework.emulator.library import environment
from tilework.problems.api import make_problem
from tilework.runtime.host import Device, Plan
from tilework.support import paths
from tilework.tables.api import resolve, row_from_cells

PROBLEMS = """name,family,dtype,problem
small,gemm,f16,m=64 n=64 k=64
deeper,gemm,f16,m=64 n=64 k=128
transposed,gemm,f16,m=64 n=64 k=64 a=col
huge,gemm,f16,m=4096 n=4096 k=4096
other_type,gemm,bf16,m=64 n=64 k=64
"""


def built(kernels=paths.KERNELS, **columns):
    cells = {"family": "gemm", "a_type": "f16", "tile_m": "64", "tile_n": "64", "tile_k": "32"}
    instance = resolve(row_from_cells(cells | columns), "gfx90a").instance
    return Entry(build_instance(instance, "clang", kernels).code_object, instance)


@pytest.fixture(scope="module", autouse=True)
def emulator(tmp_path_factory):
    # A copy, since a loaded emulator keeps the architecture that it first served.
    library = shutil.copy(native.emulator_library(), tmp_path_factory.mktemp("emulator"))
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment("gfx90a", library).items():
            patch.setenv(name, value)
        yield


@pytest.fixture
def run_job(tmp_path):
    manifest, problems, output = (tmp_path / name for name in ("m.tsv", "p.csv", "out.jsonl"))
    write_manifest(manifest, [built()])
    problems.write_text(PROBLEMS)

    def run(*options, entries=None):
        if entries:
            write_manifest(manifest, entries)
        paths = ("--manifest", manifest, "--problems", problems, "--output", output)
        status = main([*map(str, paths), "--device", "emulator", *options])
        lines = output.read_text().splitlines() if status == 0 else []
        return status, {record["problem"]: record for record in map(json.loads, lines)}

    return run


def test_the_emulator_counts_and_never_times(run_job):
    _, records = run_job()
    assert {name: record["status"] for name, record in records.items()} == {
        **{"small": "passed", "deeper": "passed"},
        **{"transposed": "unsupported", "huge": "not_run"},
    }
    small, deeper = records["small"]["counters"], records["deeper"]["counters"]
    assert deeper["matrix_instructions"] == 2 * small["matrix_instructions"] > 0
    assert small["global_write_bytes"] == 64 * 64 * 2
    assert all(record["time_us"] is record["tflops"] is None for record in records.values())
    assert records["small"]["verified"] and records["deeper"]["verified"]
    assert "too large for the emulator" in records["huge"]["reason"]
    assert "--config emulator_limit=128" in records["huge"]["reason"]
    assert run_job("--only-problems", "deeper") == (0, {"deeper": records["deeper"]})


def test_the_limit_of_the_emulator_can_be_moved(run_job):
    _, records = run_job("--emulator-limit", "0.0009")
    assert (records["small"]["status"], records["deeper"]["status"]) == ("passed", "not_run")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("return", "wrong at full size: out(g=0, m=192, n=0)"), ("__builtin_trap()", "trap")],
)
def test_a_fault_in_one_workgroup_of_a_users_problem_fails(run_job, tmp_path, fault, reason):
    kernels = shutil.copytree(paths.KERNELS / "device", tmp_path / "kernels/device").parent
    source = kernels / "device/engine/kernel.hpp"
    start = "  using namespace tilework;\n"
    source.write_text(
        source.read_text().replace(start, f"{start}  if (workgroup_index() == 3) {fault};\n")
    )
    (tmp_path / "p.csv").write_text(PROBLEMS.replace("m=64 n=64 k=64\n", "m=320 n=64 k=64\n", 1))
    _, records = run_job(entries=[built(kernels)])
    assert (records["small"]["status"], records["small"]["counters"]) == ("failed", {})
    assert reason in records["small"]["reason"] and not records["small"]["verified"]
    assert records["deeper"]["verified"]


def test_an_unknown_problem_is_bad_input(run_job, capsys):
    assert run_job("--only-problems", "smal") == (2, {})
    assert "no problem is named smal" in capsys.readouterr().err


class MadeUpTimer:
    """Launches really run when they are replayed; timing them only looks up `time_us`."""

    stream, clock_mhz = None, 1000.0

    def __init__(self, device, time_us, monkeypatch):
        self.device, self.time_us, self.patch = device, time_us, monkeypatch

    def capture(self, launch, count, chained=False):
        return Graph(lambda: [launch(index, None) for index in range(count)], count)

    def time(self, works):
        times = []

        def launch(plan, _stream):
            times[-1] += self.time_us[plan._kernel.instance.name]

        with self.patch.context() as patch:
            patch.setattr(Plan, "launch", launch)
            for work in works:
                times.append(0.0)
                work()
        return times


def test_only_right_and_plain_instances_reach_the_final(monkeypatch):
    plain, fused = built(), built(out_op="relu")
    entries = {
        "impostor": dataclasses.replace(fused, instance=plain.instance),
        "fused": fused,
        **dict.fromkeys(("first", "second", "third"), plain),
    }
    device = Device("gfx90a")
    device.l2_bytes = 16384
    kernels = [
        device.load(dataclasses.replace(entry.instance, name=name), entry.code_object)
        for name, entry in entries.items()
    ]
    time_us = {name: 1000.0 + 100 * place for place, name in enumerate(entries)}
    search = Search(MadeUpTimer(device, time_us, monkeypatch), vendor=None)
    found = search.run(make_problem("gemm", "f16", "m=64 n=64 k=64"), kernels)
    records = {record.instance: record for record in found}

    impostor = records.pop("impostor")
    assert (impostor.status, impostor.time_us) == ("failed", None)
    assert "wrong at full size: out(g=0, m=0, n=" in impostor.reason
    assert [name for name, record in records.items() if record.finalist] == ["first", "second"]
    assert records["first"].verified and records["first"].peer == ""
    assert "no peer" in records["first"].note and records["first"].launch_mode == "apart"
    assert not records["fused"].as_stated
    for name, record in records.items():
        assert record.samples_us == (time_us[name],) * 10


def test_near_ties_all_reach_the_final(monkeypatch):
    entry, device = built(), Device("gfx90a")
    device.l2_bytes = 16384
    time_us = {"best": 1000.0, "close": 1005.0, "near": 1019.0, "behind": 1021.0}
    kernels = [
        device.load(dataclasses.replace(entry.instance, name=name), entry.code_object)
        for name in time_us
    ]
    search = Search(MadeUpTimer(device, time_us, monkeypatch), vendor=None)
    found = search.run(make_problem("gemm", "f16", "m=64 n=64 k=64"), kernels)
    assert [record.instance for record in found if record.finalist] == ["best", "close", "near"]


def test_the_best_of_screening_reaches_the_final_though_the_order_then_changes(monkeypatch):
    entry, device = built(), Device("gfx90a")
    device.l2_bytes = 16384
    time_us = {"cool": 1000.0, "hot": 1100.0, "hotter": 1110.0, "slow": 1200.0}
    kernels = [
        device.load(dataclasses.replace(entry.instance, name=name), entry.code_object)
        for name in time_us
    ]

    def run_rounds_and_heat_up(*arguments):
        samples = run_rounds(*arguments)
        time_us["cool"] = 1300.0
        return samples

    monkeypatch.setattr("tilework.benchmark.search.run_rounds", run_rounds_and_heat_up)
    search = Search(MadeUpTimer(device, time_us, monkeypatch), vendor=None)
    found = search.run(make_problem("gemm", "f16", "m=64 n=64 k=64"), kernels)
    assert [record.instance for record in found if record.finalist] == ["cool", "hot", "hotter"]


def test_each_fused_finalist_meets_the_peer_of_its_own_operation(monkeypatch):
    entries, device = [built(out_op="relu"), built(out_op="silu")], Device("gfx90a")
    device.l2_bytes = 16384
    timer = MadeUpTimer(device, {entry.instance.name: 1000.0 for entry in entries}, monkeypatch)
    kernels = [device.load(entry.instance, entry.code_object) for entry in entries]
    vendor = Mock(peers=lambda _problem, _operands, out_op: ([], [f"asked for {out_op}"]))
    found = Search(timer, vendor).run(make_problem("gemm", "f16", "m=64 n=64 k=64"), kernels)
    assert [record.note for record in found] == ["asked for relu", "asked for silu"]


@pytest.mark.parametrize(("own_only", "peer"), [(False, "cublaslt"), (True, "cublas")])
def test_a_search_for_pytorch_leaves_out_the_peer_that_it_cannot_call(monkeypatch, own_only, peer):
    entry, device = built(), Device("gfx90a")
    device.l2_bytes = 16384
    timer = MadeUpTimer(device, {entry.instance.name: 1000.0, "fast": 900.0}, monkeypatch)
    peers = []
    for name, like in (("cublaslt", "fast"), ("cublas", entry.instance.name)):
        kernel = device.load(dataclasses.replace(entry.instance, name=like), entry.code_object)
        plan = kernel.plan("m=64 n=64 k=64")
        peers.append(Mock())
        peers[-1].name = name
        peers[-1].graph = lambda count, chained, plan=plan: timer.capture(
            lambda _, stream: plan.launch(stream), count
        )
    vendor = Mock(peers=lambda *_: (peers, []), verifier=lambda *_: None)
    search = Search(timer, vendor, BRIEF_PACES, pytorchs_own_peers=own_only)
    [record] = search.run(make_problem("gemm", "f16", "m=64 n=64 k=64"), [kernel])
    assert (record.peer, record.verified) == (peer, True)
    assert ("PyTorch's own choice" in record.note) == own_only


def test_large_workspaces_are_not_all_allocated_at_once():
    candidates = [Mock(workspace_bytes=gib << 30) for gib in [20, 9, 7, 1, *[0] * 50]]
    groups = screening_groups(candidates)
    assert [len(group) for group in groups] == [1, 2, 48, 3]
    assert [each for group in groups for each in group] == candidates


def test_inputs_rotate_past_a_cache_that_the_runtime_does_not_report(monkeypatch):
    entry, device, copies = built(), Device("gfx90a"), []
    kernel = device.load(entry.instance, entry.code_object)
    monkeypatch.setattr(Binding, "launch", lambda binding, *_: copies.append(binding.copies))
    timer = MadeUpTimer(device, {}, monkeypatch)
    timer.time = lambda works: [1e6 for work in works if work() or True]
    monkeypatch.setattr(Workbench, "verify", lambda *_: None)

    def rotation(arch):
        device.arch, device.l2_bytes = arch, 1 << 16
        [record] = Search(timer, None).run(make_problem("gemm", "f16", "m=64 n=64 k=64"), [kernel])
        return copies[-1], "too small to outlast the 256 MiB cache" in record.note

    assert rotation("gfx90a") == (8, False)
    assert rotation("gfx942") == (256, True)
