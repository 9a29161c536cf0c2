"""Check and measure the built rows of a suite, on a card or the emulator."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tilework.backends.suite.dependencies import FileDigests
from tilework.results.records import FAILING_STATUSES, BenchmarkRecord
from tilework.stages.device import CannotRun, device_for, native_binary
from tilework.stages.job import Job, Outcome
from tilework.stages.verdicts import Verdict, with_case
from tilework.suites.checks import check
from tilework.suites.subject import Subject
from tilework.support.digest import digest_of

Record = dict[str, Any]


def run(job: Job) -> Outcome:
    (build,) = job.results_of("suite_build")
    suite = job.order["suite"]["name"]
    records, benchmarks, cases = [], [], []
    for row in job.order["rows"]:
        name = row["record"]["instance"]
        record = {**row["record"], **build["instances"][name]}
        if digest := build["digests"].get(name):
            verdict, measured = _run_row(job, row, record, digest)
            cases.append(verdict.pop("junit"))
            record |= verdict
            benchmarks += measured
        if record["status"] in FAILING_STATUSES:
            record["reproduce"] = row["reproduce"]
        records.append(record)
    counts = Counter(record["status"] for record in records)
    counts.update(f"benchmark {b['status']}" for b in benchmarks if b["status"] != "passed")
    junit = [[job.arch, f'<testsuite name="{suite}">{"".join(cases)}</testsuite>']] if cases else []
    return Outcome(
        result={"instances": records, "benchmarks": benchmarks, "junit": junit},
        progress=f"{suite} {job.arch}: " + ", ".join(f"{n} {what}" for what, n in counts.items()),
        try_again=not counts.keys() <= {"passed", "unsupported"},
    )


def _run_row(job: Job, row: Record, record: Record, digest: str) -> tuple[Verdict, list[Record]]:
    name, program = record["instance"], Path(record["code_object"])
    if FileDigests()[program] != digest:
        job.reject_inputs("suite_build")
        reason = "its program was damaged after the build; the next run rebuilds it"
        return with_case(name, {"status": "failed", "reason": reason, "log": str(program)}), []
    suite = job.order["suite"]
    try:
        with device_for(job, job.arch, alone=bool(suite["benchmark"])) as device:
            subject = Subject(
                name=name,
                arch=job.arch,
                cells=row["cells"],
                program=program,
                folder=Path(job.order["folder"]),
                device=device,
                emulator=native_binary(job, "emulator") if device.kind == "emulator" else None,
                checkers=job.order["checkers"],
            )
            key = digest_of(digest, job.order["method"], suite, device.kind, device.card)
            if remembered := job.recall(name, key):
                return remembered["verdict"], remembered["benchmarks"]
            with job.scratch() as scratch:
                verdict = check(subject, suite["pytest"], scratch, job.order["test_timeout_s"])
            verdict |= {"device": device.kind, "card": device.card}
            if verdict["status"] != "passed":
                return verdict, []
            measured = _benchmarks(job, subject, row, record["compiler"])
    except CannotRun as obstacle:
        return with_case(name, obstacle.verdict), []
    # Counts repeat exactly. Times do not, and belong to the run that took them.
    if all(each.counted for each in measured):
        job.remember(name, key, {"verdict": verdict, "benchmarks": [*map(asdict, measured)]})
    return verdict, [*map(asdict, measured)]


def _benchmarks(job: Job, subject: Subject, row: Record, compiler: str) -> list[BenchmarkRecord]:
    suite, device = job.order["suite"], subject.device
    if not suite["benchmark"]:
        return []
    # Most suites' jobs never need these, and they are slow to import.
    from tilework.backends.suite.rendering import Template
    from tilework.gate.confirm import confirm_slowdowns
    from tilework.gate.settings import load_settings
    from tilework.suites.measuring import measure

    values = {**row["values"], "program": str(subject.program), "device": device.kind}
    commands = {
        f"{suite['name']}.{name}": [
            Template(word, subject.folder).render(values, subject.name) for word in words
        ]
        for name, words in suite["benchmark"].items()
    }
    gate = Path(job.order["gate"]) if job.order["gate"] else None
    rounds = load_settings(gate).thresholds.min_rounds

    def measure_one(problem: str) -> BenchmarkRecord:
        record = BenchmarkRecord(
            instance=subject.name,
            arch=job.arch,
            problem=problem,
            device=device.kind,
            card=device.card,
            compiler=compiler,
        )
        return measure(subject, record, commands[problem], job.order["benchmark_timeout_s"], rounds)

    records = [measure_one(problem) for problem in commands]
    if device.kind == "gpu" and job.order["baseline"]:
        baseline = Path(job.order["baseline"])
        return confirm_slowdowns(records, baseline, gate, lambda _, names: map(measure_one, names))
    return records
