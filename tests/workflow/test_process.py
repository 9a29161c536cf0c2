import contextlib
import signal
import sys
import time

import psutil

from tilework.support.process import LOG_LIMIT_BYTES, run_program


def test_a_hang_is_stopped_with_its_children(tmp_path):
    script = "sleep 60 & echo $! > child; wait"
    finished = run_program(["sh", "-c", script], timeout_s=1, cwd=tmp_path)
    assert finished.ending == "hung and was stopped after 1 s"
    child = int((tmp_path / "child").read_text())
    deadline = time.monotonic() + 30
    with contextlib.suppress(psutil.NoSuchProcess):
        while psutil.Process(child).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.01)


def test_a_program_past_its_memory_limit_is_stopped():
    hoard = "import time; held = b'x' * 100_000_000; time.sleep(600)"
    finished = run_program([sys.executable, "-c", hoard], timeout_s=300, memory_limit_mb=50)
    assert finished.returncode == -signal.SIGKILL and finished.timed_out_after_s is None


def test_progress_restarts_the_time_limit():
    assert run_program(["sleep", "0.6"], timeout_s=0.2, progress=time.monotonic).ok


def test_a_crash_is_named_by_its_signal():
    finished = run_program(["sh", "-c", "echo last words; kill -SEGV $$"], timeout_s=60)
    assert "signal 11" in finished.ending
    assert finished.log == "last words\n"


def test_a_flood_of_output_keeps_its_start_and_end():
    flood = "print('cause'); print('x' * 5_000_000); print('end')"
    log = run_program([sys.executable, "-c", flood], timeout_s=60).log
    assert log.startswith("cause") and log.endswith("end\n")
    assert len(log) < LOG_LIMIT_BYTES + 100


def test_a_missing_program_is_a_failure_with_its_name():
    finished = run_program(["no-such-program"], timeout_s=60)
    assert not finished.ok and "no-such-program" in finished.log
