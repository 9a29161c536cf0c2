"""What a test program's ending and its JUnit file say about an instance."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from tilework.results.junit import xml_safe
from tilework.results.records import Status
from tilework.support.process import Finished

# The JUnit property in which our own checks list the problems that failed, one a line.
FAILED_PROBLEMS = "problems_failed"

_FIRST_WRONG = re.compile(r"^.*first wrong element.*$", re.IGNORECASE | re.MULTILINE)
# gtest starts each message with these lines, which say nothing of the cause.
_GTEST_PREAMBLE = re.compile(r"\S+:\d+|Failed|unknown file")
_GTEST_PROGRESS = re.compile(r"\[[ =A-Z-]{10}\].*|Running main\(\) from .*")
# From here on the emulator says where, and a kernel's name alone can fill a page.
_FAULT_SITE = re.compile(r"\n +kernel {2,}")
_REASON_CHARACTERS = 400


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """Of one check of one instance."""

    status: Status
    reason: str = ""
    log: str = ""
    first_wrong_element: str = ""
    # Its `testcase` elements.
    junit: str = ""
    # Every problem or test that failed, where the check can name them.
    failed_cases: tuple[str, ...] = ()


def read_cases(junit: Path) -> list[ElementTree.Element]:
    """None from a program that ended before it had written them all."""
    try:
        text = xml_safe(junit.read_text(errors="replace"))
        return list(ElementTree.fromstring(text).iter("testcase"))
    except (FileNotFoundError, ElementTree.ParseError):
        return []


def outcome_of(case: ElementTree.Element, log: str) -> Outcome:
    case.attrib.pop("file", None)
    junit = ElementTree.tostring(case, encoding="unicode")
    if faults := [*case.iter("failure"), *case.iter("error")]:
        messages = [fault.get("message") or fault.text or "" for fault in faults]
        wrong = _FIRST_WRONG.search("\n".join(messages))
        problems = case.find(f".//property[@name='{FAILED_PROBLEMS}']")
        return Outcome(
            status="failed",
            failed_cases=() if problems is None else tuple(problems.attrib["value"].splitlines()),
            reason=_cause(messages[0]),
            first_wrong_element=wrong[0].strip() if wrong else "",
            log=log,
            junit=junit,
        )
    skipped = case.find("skipped")
    if skipped is not None or case.get("status") == "notrun":
        why = "" if skipped is None else _cause(skipped.get("message", ""))
        return Outcome(status="not_run", reason=f"skipped: {why}", junit=junit)
    return Outcome(status="passed", junit=junit)


def unfinished(instance: str, status: Status, reason: str, log: str = "") -> Outcome:
    """An outcome that no test program wrote, with a test case that reports it."""
    case = ElementTree.Element("testcase", name=instance, classname="unfinished", time="0")
    tag = "skipped" if status == "not_run" else "error"
    ElementTree.SubElement(case, tag, message=reason).text = log
    junit = xml_safe(ElementTree.tostring(case, "unicode"))
    return Outcome(status=status, reason=reason, log=log, junit=junit)


def cut_short(instance: str, finished: Finished) -> Outcome:
    """The program crashed, hung, or ended without testing this instance."""
    if finished.ok:
        return unfinished(instance, "failed", "the program ran no test", finished.log)
    reason = ": ".join(filter(None, (f"the test {finished.ending}", last_words(finished.log))))
    return unfinished(instance, "failed", reason, finished.log)


def last_words(log: str) -> str:
    lines = (line.strip() for line in reversed(log.splitlines()))
    said = (line for line in lines if line and not _GTEST_PROGRESS.fullmatch(line))
    return next(said, "")[:_REASON_CHARACTERS]


def _cause(message: str) -> str:
    """A failure's message in one line. Its first line alone often names only the assertion."""
    lines = (line.strip() for line in _FAULT_SITE.split(message)[0].splitlines())
    telling = [line for line in lines if line and not _GTEST_PREAMBLE.fullmatch(line)]
    # Our own checks name the problem, but the reader first wants what went wrong.
    if len(telling) > 1 and telling[0].startswith("problem: "):
        return f"{telling[1]} ({telling[0]})"
    if len(telling) > 1 and telling[-1].startswith("problem: "):
        return f"{' '.join(telling[:-1])[:_REASON_CHARACTERS]} ({telling[-1]})"
    return " ".join(telling)[:_REASON_CHARACTERS]
