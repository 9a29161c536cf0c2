"""The operands and reference results that the candidates for one problem share."""

from collections.abc import Callable

from tilework.benchmark.candidate import Candidate
from tilework.benchmark.operands import Binding, Operands, copies_for
from tilework.benchmark.verification import Verifier, arithmetic_of, host_verifier
from tilework.problems.api import Problem


class Workbench:
    """Operands come in enough copies to outlast a cache of `cache_bytes`."""

    def __init__(self, problem: Problem, cache_bytes: int = 0) -> None:
        self._problem, self._cache_bytes = problem, cache_bytes
        self._operands: dict[str, Operands] = {}
        self._verifiers: dict[tuple[Operands, object], Verifier] = {}

    def operands(self, candidate: Candidate) -> Operands:
        key = repr([(t.name, t.type, t.shape, t.strides) for t in candidate.tensors])
        if key not in self._operands:
            copies = copies_for(candidate.tensors, self._cache_bytes)
            self._operands[key] = Operands(candidate.kernel.device, candidate.tensors, copies)
        return self._operands[key]

    def bind(self, candidate: Candidate) -> Binding:
        return Binding(candidate.kernel, self._problem.text, self.operands(candidate))

    def host_verifier(self, candidate: Candidate) -> Verifier:
        instance, operands = candidate.kernel.instance, self.operands(candidate)
        key = (operands, arithmetic_of(instance))
        if key not in self._verifiers:
            self._verifiers[key] = host_verifier(instance, self._problem, operands)
        return self._verifiers[key]

    def verify(self, candidate: Candidate, launch: Callable[[], None], verifier: Verifier) -> None:
        """`launch` must write the outputs of the first copy."""
        self.operands(candidate).spoil_outputs()
        launch()
        candidate.kernel.device.synchronize()
        if mismatch := verifier():
            candidate.fail(mismatch)
        else:
            candidate.record.verified = True
