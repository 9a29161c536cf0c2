"""The benchmark on a card: screen every instance, then time the best afresh beside the peers."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tilework.benchmark.candidate import Candidate, candidate_for, multiplies_as_stated
from tilework.benchmark.floor import floor_us
from tilework.benchmark.operands import Operands, rotation_bytes
from tilework.benchmark.rounds import Key, Pace, Paces, launches_per_sample, run_rounds
from tilework.benchmark.timer import Graph, Timer
from tilework.benchmark.verification import Verifier, rounds_once
from tilework.benchmark.workbench import Workbench
from tilework.checks.problems import has_short_sums
from tilework.model.architectures import ARCHITECTURES
from tilework.problems.api import Problem
from tilework.results.records import BenchmarkRecord
from tilework.runtime.host import Kernel

if TYPE_CHECKING:
    from tilework.benchmark.vendor import Peer, Vendor

# How many of each side go on after screening, and how many of those to the final.
SHORTLIST = 8
FINALISTS = 2
# Near ties go to the final too. The card's clock swings under load, and the order with it, so ours
# count if they tie in either of their two timings. Peers are timed once, and get a wider margin.
_NEAR_TIE, _PEERS_NEAR_TIE = 1.02, 1.05
# Instances that are screened together, and the memory that their workspaces may take.
_SCREENED_TOGETHER, _WORKSPACES_TOGETHER_BYTES = 48, 16 << 30
_SEARCHED_BLAS = ("cublaslt", "hipblaslt")


@dataclass(frozen=True)
class Search:
    timer: Timer
    vendor: "Vendor | None"
    paces: Paces = field(default_factory=Paces)
    # An instance that one rotation shows to be so many times slower than the best is not screened.
    cutoff: float = math.inf
    # Leaves out the peers that a PyTorch model does not get.
    pytorchs_own_peers: bool = False

    def run(self, problem: Problem, kernels: Sequence[Kernel]) -> list[BenchmarkRecord]:
        candidates = [candidate_for(kernel, problem, "gpu") for kernel in kernels]
        viable = [candidate for candidate in candidates if candidate.is_viable]
        search = _ProblemSearch(self, problem)
        for group in screening_groups(viable):
            search.screen(group)
        if finalists := search.choose_finalists(viable):
            search.time_final(finalists)
        return [candidate.record for candidate in candidates]


class _ProblemSearch:
    def __init__(self, search: Search, problem: Problem) -> None:
        self._timer, self._vendor, self._problem = search.timer, search.vendor, problem
        self._paces, self._cutoff = search.paces, search.cutoff
        self._pytorchs_own_peers = search.pytorchs_own_peers
        device = self._timer.device
        self._arch = ARCHITECTURES[device.arch]
        # HIP reports the L2 alone, and not the far larger Infinity Cache behind it.
        self._cache_bytes = max(device.l2_bytes, self._arch.card.infinity_cache_mib << 20)
        self._workbench = Workbench(problem, self._cache_bytes)
        self._card_verifiers: dict[tuple[Operands, str, bool], Verifier | None] = {}
        self._best_us = math.inf

    def screen(self, candidates: Sequence[Candidate]) -> None:
        bindings = {candidate: self._workbench.bind(candidate) for candidate in candidates}
        for candidate, binding in bindings.items():
            rotation = self._timer.capture(binding.launch, binding.copies)
            [rotation_us] = self._timer.time([rotation.replay])
            self._record(candidate, [round(rotation_us / binding.copies, 3)])
            if candidate.record.as_stated:
                self._best_us = min(self._best_us, _time_of(candidate))

        pace = self._paces.screening
        graphs = {
            candidate: self._timer.capture(binding.launch, self._launches(candidate, pace))
            for candidate, binding in bindings.items()
            if _time_of(candidate) <= self._cutoff * self._best_us
        }
        for candidate, samples in run_rounds(self._timer, graphs, pace).items():
            self._record(candidate, samples)
            if verifier := self._card_verifier(candidate):
                self._workbench.verify(candidate, graphs[candidate].replay, verifier)

    def choose_finalists(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """The fastest that are right. One that does other work competes only with its like."""
        viable = [candidate for candidate in candidates if candidate.is_viable]
        ranked = sorted([one for one in viable if one.record.as_stated] or viable, key=_time_of)
        places = FINALISTS
        if len(ranked) > FINALISTS:
            # Slow instances let the card cool, so the order can change once they have left.
            pace = self._paces.shortlist
            graphs = {
                one: self._graph(one, self._launches(one, pace)) for one in ranked[:SHORTLIST]
            }
            screened = {one: one.record.samples_us for one in graphs}
            timed_again = run_rounds(self._timer, graphs, pace)
            ranked[:SHORTLIST], places = _ranking(_NEAR_TIE, timed_again, screened)
        finalists: list[Candidate] = []
        for candidate in ranked:
            if len(finalists) == places:
                break
            if not candidate.record.verified:
                verifier = self._card_verifier(candidate) or self._workbench.host_verifier(
                    candidate
                )
                self._workbench.verify(candidate, self._graph(candidate, 1).replay, verifier)
            if candidate.is_viable:
                finalists.append(candidate)
        return finalists

    def time_final(self, finalists: Sequence[Candidate]) -> None:
        """Both sides take turns, each with its launches apart and also chained."""
        pace, time_us = self._paces.final, _time_of(finalists[0])
        tasks = {
            one: (self._workbench.operands(one), one.kernel.instance.out_op)
            for one in finalists
            if multiplies_as_stated(one.kernel.instance, self._problem)
        }
        peers = {own: self._best_peers(*own, time_us) for own in dict.fromkeys(tasks.values())}

        graphs: dict[tuple[Candidate | Peer, bool], Graph] = {}
        for chained in (False, True):
            for candidate in finalists:
                launches = launches_per_sample(time_us, self._copies(candidate), pace)
                graphs[candidate, chained] = self._graph(candidate, launches, chained=chained)
            for (operands, _), (best, _) in peers.items():
                launches = launches_per_sample(time_us, len(operands.copies), pace)
                graphs |= {(peer, chained): peer.graph(launches, chained=chained) for peer in best}
        samples = run_rounds(self._timer, graphs, pace)
        times = {key: statistics.median(own) for key, own in samples.items()}

        for candidate in finalists:
            record = candidate.record
            record.finalist, record.screening_samples_us = True, record.samples_us
            self._record(candidate, samples[candidate, False])
            record.chained_time_us = times[candidate, True]
            rivals, notes = peers[tasks[candidate]] if candidate in tasks else ([], [])
            record.note = "; ".join([*notes, *self._cache_notes(candidate)])
            if rivals:
                peer = min(rivals, key=lambda one: times[one, False])
                record.peer, record.peer_time_us = peer.name, times[peer, False]
                record.peer_samples_us = tuple(samples[peer, False])
                record.peer_chained_time_us = min(times[one, True] for one in rivals)

    def _best_peers(
        self, operands: Operands, out_op: str, time_us: float
    ) -> tuple[list["Peer"], list[str]]:
        """The peers search as we do. Also gives the reason for each that is missing."""
        if self._vendor is None:
            return [], [f"no peer: there is no PyTorch for {self._arch.name}"]
        peers, notes = self._vendor.peers(self._problem, operands, out_op)
        if self._pytorchs_own_peers and peers:
            peers = [one for one in peers if one.name not in _SEARCHED_BLAS]
            notes.append("the peer is PyTorch's own choice, which may not be the vendor's best")
        if len(peers) > FINALISTS:
            pace = self._paces.shortlist
            launches = launches_per_sample(time_us, len(operands.copies), pace)
            graphs = {one: one.graph(launches) for one in peers}
            peers, places = _ranking(_PEERS_NEAR_TIE, run_rounds(self._timer, graphs, pace))
            del peers[places:]
        return peers, notes

    def _cache_notes(self, candidate: Candidate) -> list[str]:
        if self._copies(candidate) * rotation_bytes(candidate.tensors) >= 2 * self._cache_bytes:
            return []
        return [f"the inputs are too small to outlast the {self._cache_bytes >> 20} MiB cache"]

    def _copies(self, candidate: Candidate) -> int:
        return len(self._workbench.operands(candidate).copies)

    def _launches(self, candidate: Candidate, pace: Pace) -> int:
        return launches_per_sample(_time_of(candidate), self._copies(candidate), pace)

    def _graph(self, candidate: Candidate, launches: int, *, chained: bool = False) -> Graph:
        return self._timer.capture(
            self._workbench.bind(candidate).launch, launches, chained=chained
        )

    def _card_verifier(self, candidate: Candidate) -> Verifier | None:
        """Quick enough for every instance, where PyTorch can say what the instance computes."""
        instance, operands = candidate.kernel.instance, self._workbench.operands(candidate)
        if self._vendor is None or not (candidate.record.as_stated and rounds_once(instance)):
            return None
        key = (operands, instance.acc_type, has_short_sums(instance))
        if key not in self._card_verifiers:
            self._card_verifiers[key] = self._vendor.verifier(self._problem, *key)
        return self._card_verifiers[key]

    def _record(self, candidate: Candidate, samples: Sequence[float]) -> None:
        record = candidate.record
        record.launch_mode, record.samples_us = "apart", tuple(samples)
        record.time_us = statistics.median(samples)
        record.tflops = self._problem.flops / record.time_us / 1e6
        record.floor_us = floor_us(
            self._problem, self._arch, candidate.kernel.instance.compute_type
        )
        record.clock_mhz = self._timer.clock_mhz


def screening_groups(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    groups: list[list[Candidate]] = []
    for candidate in candidates:
        joined = [*groups[-1], candidate] if groups else []
        size_bytes = sum(each.workspace_bytes for each in joined)
        if 0 < len(joined) <= _SCREENED_TOGETHER and size_bytes <= _WORKSPACES_TOGETHER_BYTES:
            groups[-1] = joined
        else:
            groups.append([candidate])
    return groups


def _ranking(tie: float, *timings: Mapping[Key, Sequence[float]]) -> tuple[list[Key], int]:
    """In the order of their best showing against the fastest, and how many go to the final."""
    behind = dict.fromkeys(timings[0], math.inf)
    for samples in timings:
        times = {key: statistics.median(own) for key, own in samples.items()}
        behind = {key: min(behind[key], times[key] / min(times.values())) for key in times}
    ties = sum(ratio <= tie for ratio in behind.values())
    return sorted(behind, key=behind.__getitem__), min(max(ties, FINALISTS), SHORTLIST)


def _time_of(candidate: Candidate) -> float:
    assert candidate.record.time_us is not None
    return candidate.record.time_us
