"""What 10,000 instances cost to gate, draw and open: `python -m benchmarks.report`.

The results are invented; only the cost of handling them is measured.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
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
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        started = time.perf_counter()
        page.goto(path.as_uri())
        page.wait_for_selector("#instance-table tbody tr")
        opened = time.perf_counter()
        metrics = {
            m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]
        }
        page.fill("[name=filter]", "tile_m=128 vgprs>100")
        page.click("th[data-key=instance] button")
        print(
            f"page: {path.stat().st_size / 1e6:.1f} MB, usable after {opened - started:.2f} s "
            f"({metrics['TaskDuration']:.2f} CPU s in its main thread), "
            f"filtered and sorted in {time.perf_counter() - opened:.2f} s"
        )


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
