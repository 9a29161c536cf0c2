"""`gate.json` and the gate's JUnit suite."""

import json
from dataclasses import fields
from pathlib import Path

from junitparser import Error, Failure, Skipped, TestCase, TestSuite
from pydantic import TypeAdapter, ValidationError

from tilework.gate.verdicts import Finding, Gate
from tilework.results.folder import GATE, read_versioned_json
from tilework.results.junit import GATE_SUITE, job_suites, junit_text, xml_safe
from tilework.results.tabular import first_problem
from tilework.support.atomic import readable_folder
from tilework.support.errors import InputError

FORMAT = "tilework-gate"
FORMAT_VERSION = 1


def gate_json(gate: Gate) -> str:
    """One finding a line, without its empty fields, so that the file greps and diffs well."""
    head = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "passed": gate.passed,
        "exit_status": gate.exit_status,
        "counts": gate.counts,
        **{f.name: getattr(gate, f.name) for f in fields(Gate) if f.name != "findings"},
    }
    defaults = [(field.name, field.default) for field in fields(Finding)]
    encode = json.JSONEncoder(ensure_ascii=False).encode
    lines = (
        encode(
            {name: value for name, empty in defaults if (value := getattr(found, name)) != empty}
        )
        for found in gate.findings
    )
    opening = json.dumps(head, indent=1, ensure_ascii=False).removesuffix("\n}")
    return opening + ',\n "findings": [' + ",".join(f"\n  {line}" for line in lines) + "\n ]\n}\n"


def read_gate(folder: Path) -> Gate:
    path = readable_folder(folder) / GATE
    try:
        return TypeAdapter(Gate).validate_python(read_versioned_json(path, FORMAT, FORMAT_VERSION))
    except ValidationError as error:
        raise InputError(f"damaged: {first_problem(error)}", path) from error


def junit_with_gate(junit: str, gate: Gate) -> str:
    """The jobs' test cases, and one for the gate and each finding that needs a look."""
    suite = TestSuite(GATE_SUITE)  # type: ignore[no-untyped-call]
    overall = TestCase("verdict", classname=GATE_SUITE)
    if gate.error:
        overall.result = [Error(xml_safe(gate.error))]
    elif not gate.passed:
        overall.result = [Failure(f"blocking findings: {len(gate.blocking)}")]
    cases = [overall]
    for finding in gate.findings:
        if finding.blocks or finding.waiver or finding.verdict == "inconclusive":
            name = " ".join(filter(None, (finding.instance, finding.problem))) or "all"
            group = f"{GATE_SUITE}.{finding.target}.{finding.check}"
            case = TestCase(xml_safe(name), xml_safe(group))
            message = f"{finding.verdict}: {finding.message}"
            if finding.waiver:
                message += f"; waived: {finding.waiver}"
            case.result = [(Failure if finding.blocks else Skipped)(xml_safe(message))]
            cases.append(case)
    suite.add_testcases(cases)
    return junit_text([*job_suites(junit), suite])
