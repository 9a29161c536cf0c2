"""Short forms for the gate's tests."""

from tilework.gate.judge import judge

from ..results.made_up import instance, run


def changes(now, before, settings=None):
    """Every finding but the unchanged, as (verdict, check, instance, problem)."""
    findings = judge(now, before, settings).findings
    return {(f.verdict, f.check, f.instance, f.problem) for f in findings if f.verdict != "same"}


def on_card(*benchmarks, **scope):
    names = dict.fromkeys(record.instance for record in benchmarks)
    return run([instance(name, "sm_90") for name in names], benchmarks, **scope)


def emulated(*benchmarks, problems=None, **scope):
    names = dict.fromkeys(record.instance for record in benchmarks)
    return run([instance(name) for name in names], benchmarks, problems, **scope)
