"""The emulator's findings: its journal, suppression files, and reports as JSON and JUnit."""

# junitparser annotates only part of its interface.
# mypy: allow-untyped-calls

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from tilework.emulator.library import CHECKERS
from tilework.support.errors import InputError
from tilework.support.outputs import Mark
from tilework.support.text import read_text

FORMAT = "tilework-findings"
JSON_MARK = Mark.json("a report of findings", FORMAT)
JUNIT_MARK = Mark.opening("a report of findings", r'(?s).*<testsuite name="emulator\.gfx')
NO_LAUNCH = "no kernel was launched on the emulator, so none was checked"
# They reach the emulator in one environment variable, which Linux limits to 128 KiB.
MAX_SUPPRESSION_BYTES = 100_000


@dataclass(frozen=True, slots=True)
class Finding:
    cause: str
    # Begins with the cause and a colon. Its further lines are indented.
    text: str
    program: str
    kernel: str
    sources: list[str]
    suppressed: bool


@dataclass(frozen=True, slots=True)
class Journal:
    findings: list[Finding]
    # Each process that launched a kernel, by its program's name.
    launchers: list[str]

    @property
    def unsuppressed(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.suppressed]


def read_journal(path: Path) -> Journal:
    with path.open(errors="replace") as lines:
        # A program that was killed may have left its last record unfinished.
        records = [json.loads(line) for line in lines if line.endswith("\n")]
    return Journal(
        [Finding(**record) for record in records if "cause" in record],
        [record["program"] for record in records if "cause" not in record],
    )


def read_suppressions(path: Path) -> list[str]:
    """Rules of the form `checker:pattern`."""
    rules = []
    for number, line in enumerate(read_text(path, MAX_SUPPRESSION_BYTES).splitlines(), 1):
        checker, _, pattern = (part.strip() for part in line.partition("#")[0].partition(":"))
        if not checker and not pattern:
            continue
        if checker not in CHECKERS:
            raise InputError(f"{checker!r} is none of {', '.join(CHECKERS)}", path, number)
        if not pattern or not pattern.isprintable():
            cause = f"write {checker}:PATTERN, with a kernel's name or a source file"
            raise InputError(cause, path, number)
        rules.append(f"{checker}:{pattern}")
    return rules


def as_json(journal: Journal, arch: str, command: Sequence[str], status: int) -> str:
    run = {"arch": arch, "command": command, "program_status": status}
    return json.dumps({"format": FORMAT, "version": 1} | run | asdict(journal), indent=2) + "\n"


def as_junit(journal: Journal, arch: str, command: Sequence[str], status: int) -> str:
    """One case for the command itself, and one for each finding."""
    from junitparser import Error, Failure, Skipped, TestCase, TestSuite

    from tilework.results.junit import junit_text, xml_safe

    suite = TestSuite(f"emulator.{arch}")
    whole = TestCase(xml_safe(" ".join(command)), suite.name)
    if status:
        whole.result = [Error(f"the program ended with status {status}")]
    elif not journal.launchers:
        whole.result = [Skipped(NO_LAUNCH)]
    suite.append(whole)
    for number, finding in enumerate(journal.findings, 1):
        name = f"{number}. {finding.cause} in {finding.kernel or finding.program}"
        case = TestCase(xml_safe(name), suite.name)
        kind = Skipped if finding.suppressed else Failure
        result = kind(xml_safe(finding.text.partition("\n")[0]), finding.cause)
        result.text = xml_safe(finding.text)
        case.result = [result]
        suite.append(case)
    return junit_text([suite])
