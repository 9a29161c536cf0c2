"""What a test program's ending and JUnit say about an instance."""

import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tilework.support.process import Finished

# The keys are status, reason, log and first_wrong_element, and junit for the one test case.
Verdict = dict[str, Any]

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_FIRST_WRONG = re.compile(r"^.*first wrong element.*$", re.IGNORECASE | re.MULTILINE)
# gtest starts each message with these lines, which say nothing of the cause.
_GTEST_PREAMBLE = re.compile(r"\S+:\d+|Failed|unknown file")


def read_cases(junit: Path) -> dict[str, ElementTree.Element]:
    """Test cases by instance: gtest names a case after it, and pytest puts it in brackets."""
    try:
        text = _NOT_XML.sub("\ufffd", junit.read_text(errors="replace"))
        cases = ElementTree.fromstring(text).iter("testcase")
    except (FileNotFoundError, ElementTree.ParseError):
        return {}
    return {case.get("name", "").rpartition("[")[2].removesuffix("]"): case for case in cases}


def case_verdict(case: ElementTree.Element, log: str) -> Verdict:
    case.attrib.pop("file", None)
    junit = ElementTree.tostring(case, encoding="unicode")
    faults = [*case.iter("failure"), *case.iter("error")]
    if faults:
        message = "\n".join(fault.get("message") or fault.text or "" for fault in faults)
        wrong = _FIRST_WRONG.search(message)
        return {
            "status": "failed",
            "reason": _headline(message),
            "first_wrong_element": wrong[0].strip() if wrong else "",
            "log": log,
            "junit": junit,
        }
    skipped = case.find("skipped")
    if skipped is not None or case.get("status") == "notrun":
        why = "" if skipped is None else _headline(skipped.get("message", ""))
        return {"status": "not_run", "reason": f"skipped: {why}", "junit": junit}
    return {"status": "passed", "junit": junit}


def no_case_verdict(instance: str, finished: Finished) -> Verdict:
    """The program crashed, hung or never reached this instance's test."""
    reason = "the program ran no test for it" if finished.ok else f"the test {finished.ending}"
    return with_case(instance, {"status": "failed", "reason": reason, "log": finished.log})


def with_case(instance: str, verdict: Verdict) -> Verdict:
    """Give a verdict that no test program wrote the test case that reports it."""
    case = ElementTree.Element("testcase", name=instance, classname="unfinished", time="0")
    tag = "skipped" if verdict["status"] == "not_run" else "error"
    fault = ElementTree.SubElement(case, tag, message=verdict["reason"])
    fault.text = verdict["log"]
    return {**verdict, "junit": _NOT_XML.sub("\ufffd", ElementTree.tostring(case, "unicode"))}


def _headline(message: str) -> str:
    lines = (line.strip() for line in message.splitlines())
    return next((line for line in lines if line and not _GTEST_PREAMBLE.fullmatch(line)), "")
