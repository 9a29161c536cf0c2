"""Join the JUnit documents of many jobs into one."""

# junitparser annotates only part of its interface.
# mypy: allow-untyped-calls

import re
from collections.abc import Iterable

from junitparser import JUnitXml, TestSuite

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
GATE_SUITE = "gate"


def merge_junit(documents: Iterable[tuple[str, str]]) -> str:
    """Join (label, XML) pairs. A label such as `gfx90a.gtest` prefixes suites and classes."""
    suites = []
    for label, text in documents:
        for suite in parse_suites(text):
            if label:
                suite.name = f"{label}.{suite.name}"
                for case in suite:
                    case.classname = f"{label}.{case.classname}"
            suites.append(suite)
    return junit_text(suites)


def parse_suites(text: str) -> list[TestSuite]:
    """Raises `SyntaxError` on text that is not XML."""
    if not text.strip():
        return []
    document = JUnitXml.fromstring(xml_safe(text).encode())
    return [document] if isinstance(document, TestSuite) else list(document)


def job_suites(text: str) -> list[TestSuite]:
    """The suites of the test jobs, without that of an earlier gate."""
    return [suite for suite in parse_suites(text) if suite.name != GATE_SUITE]


def junit_text(suites: Iterable[TestSuite]) -> str:
    document = JUnitXml("tilework")
    for suite in suites:
        # `add_testsuite` compares with every earlier suite, which is slow for many jobs.
        document.append(suite)
        suite.hostname = ""
    document.update_statistics()
    return str(document.tostring().decode()) + "\n"


def xml_safe(text: str) -> str:
    """Without the control characters, such as a log's colour codes, that XML cannot hold."""
    return _NOT_XML.sub("\ufffd", text)
