"""An instance whose benchmark crashed has failed, also where stored results call it passed."""

import shlex
from dataclasses import replace

from tilework.results.records import InstanceRecord, Results

# A reproduction states these itself, and must not overwrite the results that it comes from.
_NOT_REPEATED = (
    *("archs", "names", "families", "only_failed", "changed_since", "budget", "tier"),
    *("out", "baseline", "history"),
)


def with_crashes_failed(results: Results) -> Results:
    crashes = {(r.instance, r.arch): r for r in results.benchmarks if r.status == "failed"}
    instances = []
    for record in results.instances:
        crash = crashes.get((record.instance, record.arch))
        if crash and record.status == "passed" and crash.device in (record.device, ""):
            cause, _, log = crash.reason.partition("\n")
            reason = f"benchmark {crash.problem}: {cause}"
            record = replace(record, status="failed", reason=reason, log=log)
        if record.status == "failed" and not record.reproduce:
            record = replace(record, reproduce=_command_for(record, results))
        instances.append(record)
    return replace(results, instances=instances)


def _command_for(record: InstanceRecord, results: Results) -> str:
    """The command of the run that held this instance, narrowed to it."""
    parts = [part for part in results.parts() if record.arch in part.scope.archs]
    try:
        words = shlex.split(parts[-1].provenance.command if parts else "")
    except ValueError:
        words = []
    words = words or ["tilework", "run", "--cores", "all"]
    kept = [word for word in words if word.partition("=")[0] not in _NOT_REPEATED]
    config = [] if "--config" in kept else ["--config"]
    case = [f"archs={record.arch}", f"names={record.instance}", "tier=full"]
    return shlex.join([*kept, *config, *case, "out=reports/case", "baseline=none"])
