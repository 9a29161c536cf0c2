"""An invented run with something for every part of the page. Nothing here was run."""

from contextlib import chdir
from copy import deepcopy
from pathlib import Path

from tilework.history.database import add_run
from tilework.report.publish import publish
from tilework.results.folder import write_results

from ..results.made_up import counted, instance, problem, samples, sweep, timed

OLD_COMMIT, NEW_COMMIT = "a1b2c3d4" * 5, "e5f6a7b8" * 5
CK_TITLE = "DeviceGemm_Xdl_CShuffleV3 f16 256x128x64 v3"
LOOP = """\
L0:
buffer_load_dwordx4 v[0:3], v9, s[0:3], 0 offen
s_barrier
ds_read_b128 v[4:7], v8
s_waitcnt lgkmcnt(0)
v_mfma_f32_32x32x8f16 a[0:15], v[4:5], v[6:7], a[0:15]
s_cbranch_scc1 L0"""
CHANGED_LOOP = LOOP.replace("s_barrier\n", "").replace("v9", "v11")


def earlier_run():
    results = sweep(24)
    results.provenance.commit = OLD_COMMIT
    results.problems.append(problem("duel", "m=4096 n=4096 k=512 a=row b=col", dtype="bf16"))
    work = {"flops": 2 * 4096 * 4096 * 512, "min_bytes": 42_000_000}
    peer = {"peer": "cublas", "peer_time_us": 33.0, "peer_samples_us": samples(33.0)}
    # The screened one has the lowest figure of all but one, and yet is the slowest.
    for name, tile_m, final_us, screening_us in (
        ("first", 128, 110.0, 100.0),
        ("second", 256, 121.0, 101.0),
        ("screened", 64, None, 105.0),
    ):
        spec = f"tile_m={tile_m} tile_n=128 pipeline=warp_specialized"
        results.instances.append(instance(name, "sm_90", spec=spec, line=40 + tile_m))
        record = timed(name, "duel", final_us or screening_us, noise=0.01, **work, **peer)
        if final_us:
            record.finalist, record.screening_samples_us = True, samples(screening_us)
            record.chained_time_us, record.peer_chained_time_us = final_us - 2, 31.0
            record.note = "the operands fit the cache"
        results.benchmarks.append(record)
    results.instances.append(instance("picky", "sm_90", line=30))
    results.benchmarks.append(
        without_result("picky", "duel", "unsupported", "k is no multiple of 96")
    )

    where = {"backend": "ck", "table": "gemm_f16.cpp", "line": 9, "source": "gemm_f16.hpp:41"}
    results.instances += [
        instance("ck_edited", title=CK_TITLE, device_digest="old", code_bytes=900, **where),
        instance("ck_untouched", device_digest="kept", code_bytes=800, **where),
    ]
    results.benchmarks.append(counted("ck_edited", "gemm_0", instructions=5_000_000))
    results.main_loops = {"old": LOOP, "kept": LOOP}
    return results


def without_result(name, problem_name, status, reason):
    empty = {"status": status, "reason": reason, "samples_us": ()}
    record = timed(name, problem_name, **empty)
    record.time_us = None
    return record


def publish_story(root):
    before = earlier_run()
    write_results(before, root / "baseline")
    add_run(root / "history.sqlite", before)
    now = deepcopy(before)
    now.provenance.created, now.provenance.commit = "2026-01-02T00:00:00Z", NEW_COMMIT
    now.provenance.command = "./run snakemake --cores all --config tier=full out=reports/latest"
    broken = now.instances[0]
    broken.status, broken.reason, broken.log = "failed", "3 elements differ", "line 1\nline 2"
    broken.first_wrong_element = "out[1, 2] = 0, expected 5"
    now.instances[4].spills = 7
    now.problems.append(problem("orphan", dtype="s8"))
    now.instances.append(instance("crasher", "sm_90", line=31))
    now.benchmarks.append(without_result("crasher", "duel", "failed", "SIGSEGV\nin the launch"))
    edited = next(record for record in now.instances if record.instance == "ck_edited")
    edited.device_digest, edited.vgprs = "new", 104
    now.main_loops["new"] = CHANGED_LOOP
    (counts,) = (record for record in now.benchmarks if record.instance == "ck_edited")
    counts.counters["instructions"] = 4_900_000
    for name in ("gemm_f16.cpp", "gemm_f16.hpp"):
        (root / name).touch()
    with chdir(root):
        publish(now, Path("latest"), Path("baseline"), history=Path("history.sqlite"))
    return root / "latest"


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def column(page, key):
    keys = page.eval_on_selector_all("#instance-table th", "all => all.map(th => th.dataset.key)")
    return texts(page, f"#instance-table td:nth-child({keys.index(key) + 1})")
