"""The gate in words: for a terminal, and as Markdown for a pull request."""

import re
from collections import Counter

from tilework.gate.verdicts import VERDICTS, Finding, Gate, plural
from tilework.results.addresses import address, report_url

# GitHub refuses a comment past 65,536 characters.
_MARKDOWN_BUDGET = 24_000
_MARKDOWN_ROWS = 30
_LONGEST_URL = 2000
_TERMINAL_ROWS = 10
_SPARED = {"unchanged": "unchanged", "budget": "over the budget", "built": "only built"}

BASIS_LEGEND = (
    "measured: timed on a card. counted: by the emulator, which says nothing of time. "
    "built: read from the code object. stand-in: the source built for another architecture."
)


def headline(gate: Gate) -> str:
    if gate.error:
        return "Gate could not compare"
    return "Gate passed" if gate.passed else "Gate failed"


def explanation(gate: Gate) -> str:
    """One or two sentences that say why."""
    if gate.error:
        return gate.error
    passed = f"{plural(gate.instances_passed, 'instance')} passed"
    for why, count in sorted(gate.instances_spared.items()):
        passed += f", {count:,} {_SPARED.get(why, why)}"
    baseline = (
        f"revision {gate.baseline_commit[:10]}" if gate.baseline_is_revision else gate.baseline
    )
    if blocking := Counter(finding.verdict for finding in gate.blocking):
        causes = ", ".join(f"{blocking[v]:,} {v}" for v in VERDICTS if blocking[v])
        if inherited := sum(finding.inherited for finding in gate.blocking):
            causes += f" ({inherited:,} as in the baseline)"
        return f"{plural(blocking.total(), 'blocking finding')}: {causes}. {passed}."
    if waived := sum(bool(finding.waiver) for finding in gate.findings):
        return f"{passed}, with {plural(waived, 'finding')} waived."
    if not (gate.findings or gate.instances_passed or gate.instances_spared):
        return "The changes reach no instance that these architectures support."
    if not gate.baseline:
        return f"{passed}. There was no baseline to compare with."
    if gate.counts["same"] + gate.counts["faster"] == 0:
        return f"{passed}. There is nothing in {baseline} to compare them with."
    return f"{passed}, and no regression was found against {baseline}."


def tally(gate: Gate) -> str:
    return ", ".join(f"{count:,} {verdict}" for verdict, count in gate.counts.items() if count)


def terminal_text(gate: Gate) -> str:
    lines = [f"{headline(gate)}. {explanation(gate)}"]
    blocking = _each_instance_first(gate.blocking)
    for found in blocking[:_TERMINAL_ROWS]:
        subject = (found.target, found.instance, found.problem, found.basis and f"[{found.basis}]")
        lines.append(f"  {found.verdict:8}{' '.join(filter(None, subject))}: {found.message}")
        if found.title:
            lines.append(f"{'':10}{_described(found)}")
    if len(blocking) > _TERMINAL_ROWS:
        lines.append(f"  and {len(blocking) - _TERMINAL_ROWS:,} more")
    if gate.findings:
        lines.append(f"  Verdicts: {tally(gate)}.")
    lines += [f"  {remark}" for remark in (*gate.differences, *gate.notes)]
    return "\n".join(re.sub(r"[\x00-\x1f\x7f]", " ", line) for line in lines)


def markdown(gate: Gate) -> str:
    mark = "✅" if gate.passed else "❌"
    blocks = [f"## {mark} tilework: {headline(gate).lower()}", _text(explanation(gate))]
    blocks.append(f"[Open the report]({report_url()})")
    if gate.findings:
        blocks.append(f"Verdicts: {tally(gate)}.")
    if remarks := [*gate.differences, *gate.notes]:
        blocks.append("\n".join(f"- {_text(remark)}" for remark in remarks[:_MARKDOWN_ROWS]))
    if blocking := gate.blocking:
        blocks.append(_table(_each_instance_first(blocking)))
    if others := [f for f in gate.findings if not f.blocks and f.verdict not in ("same", "new")]:
        title = plural(len(others), "other finding")
        blocks.append(f"<details><summary>{title}</summary>\n\n{_table(others)}\n\n</details>")
    if blocking or others:
        blocks.append(f"<sub>{BASIS_LEGEND}</sub>")
    return "\n\n".join(blocks) + "\n"


def _each_instance_first(findings: list[Finding]) -> list[Finding]:
    """So that one instance's many findings do not push the other instances off a short list."""
    seen: Counter[str] = Counter()

    def place(finding: Finding) -> tuple[bool, int]:
        seen[finding.instance] += 1
        return finding.inherited, seen[finding.instance] if finding.instance else 1

    return sorted(findings, key=place)


def _described(finding: Finding) -> str:
    place = f"{finding.table}:{finding.line}" if finding.line else finding.table
    return f"{finding.title[:200]}, at {place}"


def _table(findings: list[Finding]) -> str:
    lines = ["| Verdict | Instance | Architecture | Problem | Basis | What changed |"]
    lines.append("|---" * 6 + "|")
    shown = 0
    for found in findings[:_MARKDOWN_ROWS]:
        lines.append("| " + " | ".join(_cells(found)) + " |")
        shown += 1
        if sum(map(len, lines)) > _MARKDOWN_BUDGET:
            break
    if shown < len(findings):
        lines.append(f"\nAnd {len(findings) - shown:,} more in `gate.json`.")
    return "\n".join(lines)


def _cells(found: Finding) -> list[str]:
    name = _text(f"{found.instance} ({_described(found)})" if found.title else found.instance)
    what = _text(found.message + (f"; waived: {found.waiver}" if found.waiver else ""))
    problem = _text(found.problem)
    # What was removed is not in the report.
    if found.verdict != "removed":
        name = _link(name, instance=found.instance, arch=found.arch)
        problem = _link(problem, problem=found.problem)
    if found.has_two_sides:
        what = _link(what, instance=found.instance, arch=found.arch, other="baseline")
    return [found.verdict, name, _text(found.target), problem, found.basis, what]


def _link(text: str, **view: str) -> str:
    url = report_url() + address(**view)
    return f"[{text}]({url})" if text and len(url) <= _LONGEST_URL else text


def _text(text: str) -> str:
    """Users' text as plain text: no markup, no link, no mention, no broken table."""
    text = " ".join(text[:500].split())
    # An underscore inside a word is no emphasis, and names are full of them.
    escaped = re.sub(r"[\\`*\[\]|~#$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
    escaped = escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return escaped.replace("@", "@&#8203;")
