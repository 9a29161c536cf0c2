"""What 10,000 instances cost to gate, draw and open: `python -m benchmarks.report`.

The results are invented; only the cost of handling them is measured.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import CDPSession, sync_playwright
from tests.results.made_up import sweep

from tilework.results.folder import write_results

ARCHS = ("gfx90a", "gfx942", "gfx928", "sm_90")
ROWS = 2500
PROBLEMS_PER_ROW = 10


def measure(*words: str | Path) -> None:
    started = time.perf_counter()
    command = [sys.executable, "-m", "tilework", *words]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"tilework {words[0]} failed")
    print(
        f"tilework {words[0]}: {usage.ru_utime + usage.ru_stime:.1f} CPU s, "
        f"{time.perf_counter() - started:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"
    )


def measure_page(path: Path) -> None:
    with sync_playwright() as driver:
        page = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        ).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        @contextmanager
        def step(name: str) -> Iterator[None]:
            started, before = time.perf_counter(), main_thread_s(devtools)
            yield
            wall_s, cpu_s = time.perf_counter() - started, main_thread_s(devtools) - before
            print(f"{name}: {wall_s:.2f} s, {cpu_s:.2f} CPU s in the main thread")

        print(f"page: {path.stat().st_size / 1e6:.1f} MB, load average {os.getloadavg()[0]:.1f}")
        with step("until the table is usable"):
            page.goto(path.as_uri())
            page.wait_for_selector("#instance-table tbody tr")
        with step("filtering and sorting"):
            page.fill("[name=filter]", "tile_m=128 vgprs>100")
            page.click("th[data-key=instance] button")
        with step("opening the first panel"):
            page.click("#instance-table a")
            page.wait_for_selector("#drawer h2")


def main_thread_s(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(float(one["value"]) for one in metrics if one["name"] == "TaskDuration")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "results"
        # In a child, because a process's peak memory starts from that of its parent.
        if not (child := os.fork()):
            write_results(sweep(ROWS, ARCHS, PROBLEMS_PER_ROW), folder)
            os._exit(0)
        os.waitpid(child, 0)
        print(f"{ROWS * len(ARCHS):,} instances with {PROBLEMS_PER_ROW} benchmarks each")
        measure("gate", folder, "--baseline", folder)
        measure("report", folder)
        measure("select", folder, "-o", Path(scratch) / "selection")
        measure_page(folder / "index.html")


if __name__ == "__main__":
    main()
