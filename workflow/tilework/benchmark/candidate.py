"""One instance as a candidate for one problem."""

from dataclasses import dataclass

from tilework.benchmark.operands import interface_of
from tilework.model.datatypes import DATA_TYPES
from tilework.model.instance import Instance
from tilework.problems.api import Problem
from tilework.results import records
from tilework.results.records import BenchmarkRecord
from tilework.runtime.host import Kernel, Refused, Tensor


@dataclass(eq=False)
class Candidate:
    kernel: Kernel
    record: BenchmarkRecord
    tensors: list[Tensor]
    workspace_bytes: int = 0

    @property
    def is_viable(self) -> bool:
        return self.record.status == "passed"

    def fail(self, reason: str) -> None:
        """A wrong result has no speed worth keeping."""
        record = self.record
        record.status, record.reason = "failed", reason
        record.time_us, record.tflops, record.samples_us, record.counters = None, None, (), {}


def candidate_for(kernel: Kernel, problem: Problem, device: records.Device) -> Candidate:
    """The record says `unsupported`, and why, if the planner refuses the problem."""
    record = BenchmarkRecord(
        instance=kernel.instance.name,
        arch=kernel.instance.arch,
        problem=problem.name,
        device=device,
        card=kernel.device.name if device == "gpu" else "",
        flops=problem.flops,
        min_bytes=problem.min_bytes,
        as_stated=computes_as_stated(kernel.instance, problem),
    )
    try:
        plan = kernel.plan(problem.text)
    except Refused as refusal:
        record.status, record.reason = "unsupported", str(refusal)
        return Candidate(kernel, record, [])
    workspace_bytes = sum(each.bytes for each in plan.tensors if each.role == "workspace")
    return Candidate(kernel, record, interface_of(plan), workspace_bytes)


def computes_as_stated(instance: Instance, problem: Problem) -> bool:
    """Whether it does just what a vendor's call would: nothing fused, narrowed or laid out anew."""
    return instance.out_op == "identity" and multiplies_as_stated(instance, problem)


def multiplies_as_stated(instance: Instance, problem: Problem) -> bool:
    """The same, whatever it fuses into its output."""
    dtype = DATA_TYPES[problem.dtype]
    return (
        instance.a_op == instance.b_op == "identity"
        and instance.scaling == problem.fields.get("scaling", "none")
        and (instance.b_type, instance.out_type) == (dtype.name, dtype.result)
        and instance.compute_type in (dtype.name, dtype.accumulator, "f64")
        and instance.shuffle_type in (instance.acc_type, dtype.result)
        and instance.conv_layout in ("none", problem.fields.get("layout", "nhwgc"))
    )
