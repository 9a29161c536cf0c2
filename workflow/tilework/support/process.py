"""Run a program that may crash or hang, and learn how it ended and what it cost."""

import contextlib
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

LOG_LIMIT_BYTES = 64 * 1024
_NOT_STARTED = 127


@dataclass(frozen=True, slots=True)
class Finished:
    returncode: int  # Negative for a signal, as in `subprocess`.
    log: str
    cpu_s: float = 0.0
    peak_mb: float = 0.0
    timed_out_after_s: float | None = None

    @property
    def ok(self) -> bool:
        return self.returncode == 0

    @property
    def ending(self) -> str:
        """How the program ended, worded to follow its name."""
        if self.timed_out_after_s is not None:
            return f"hung and was stopped after {self.timed_out_after_s:g} s"
        if self.returncode < 0:
            number = -self.returncode
            return f"was killed by signal {number} ({signal.strsignal(number)})"
        return f"exited with status {self.returncode}"


def run_program(
    command: Sequence[str | Path],
    *,
    timeout_s: float,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    progress: Callable[[], object] = lambda: None,
    stdout: IO[bytes] | None = None,
    memory_limit_mb: float | None = None,
) -> Finished:
    """Run to the end. The time limit starts again whenever `progress()` returns a new value.

    The log holds both streams, unless `stdout` takes that one.
    """
    try:
        child = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=stdout or subprocess.PIPE,
            stderr=subprocess.PIPE if stdout else subprocess.STDOUT,
        )
    except OSError as error:
        return Finished(_NOT_STARTED, f"cannot start {command[0]}: {error.strerror}")

    # A pipe, not a file, so that the message of a full disk is not lost to the full disk.
    log = _BoundedLog()
    reader = threading.Thread(target=log.drain, args=(child.stdout or child.stderr,), daemon=True)
    watchdog = _Watchdog(child.pid, timeout_s, progress, memory_limit_mb)
    reader.start()
    watchdog.start()
    try:
        _, status, usage = os.wait4(child.pid, 0)
    except BaseException:
        _kill_tree(child.pid)
        raise
    finally:
        watchdog.dismissed.set()
    child.returncode = os.waitstatus_to_exitcode(status)
    reader.join(timeout=2)  # An orphaned grandchild may hold the pipe open for ever.
    return Finished(
        child.returncode,
        log.text(),
        cpu_s=usage.ru_utime + usage.ru_stime,
        peak_mb=usage.ru_maxrss / 1024,
        timed_out_after_s=timeout_s if watchdog.fired else None,
    )


class _BoundedLog:
    """Keeps the start of an output, where compilers put the cause, and its end."""

    def __init__(self) -> None:
        self._data = bytearray()
        self._dropped = 0

    def drain(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), LOG_LIMIT_BYTES):
                self._data += chunk
                excess = max(0, len(self._data) - LOG_LIMIT_BYTES)
                del self._data[LOG_LIMIT_BYTES // 2 : LOG_LIMIT_BYTES // 2 + excess]
                self._dropped += excess

    def text(self) -> str:
        gap = f"\n[{self._dropped} bytes left out]\n".encode() if self._dropped else b""
        half = LOG_LIMIT_BYTES // 2
        return (self._data[:half] + gap + self._data[half:]).decode(errors="replace")


class _Watchdog(threading.Thread):
    def __init__(
        self, pid: int, timeout_s: float, progress: Callable[[], object], limit_mb: float | None
    ) -> None:
        super().__init__(daemon=True)
        self._pid = pid
        self._timeout_s = timeout_s
        self._progress = progress
        self._limit_mb = limit_mb
        self.dismissed = threading.Event()
        self.fired = False

    def run(self) -> None:
        seen, since = self._progress(), time.monotonic()
        while not self.dismissed.wait(min(0.25 if self._limit_mb else 1.0, self._timeout_s / 4)):
            if self._limit_mb and _resident_mb(self._pid) > self._limit_mb:
                _kill_tree(self._pid)
                return
            if (current := self._progress()) != seen:
                seen, since = current, time.monotonic()
            elif time.monotonic() - since >= self._timeout_s:
                self.fired = True
                _kill_tree(self._pid)
                return


def _resident_mb(pid: int) -> float:
    import psutil

    with contextlib.suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        tree = [root, *root.children(recursive=True)]
        return float(sum(process.memory_info().rss for process in tree) / 2**20)
    return 0.0


def _kill_tree(pid: int) -> None:
    """Children stay in our process group, so that Ctrl-C and scancel reach them as well."""
    import psutil  # Rarely needed, and every job would pay for the import.

    with contextlib.suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        for process in [root, *root.children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
