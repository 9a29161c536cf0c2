"""The instances of a CK checkout as candidates, and its winners as sources for its library."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tilework.backends.ck.checkout import Checkout
from tilework.backends.ck.command_line import list_for_command
from tilework.backends.ck.editing import Editor
from tilework.backends.ck.export import export_source
from tilework.backends.ck.interfaces import describe
from tilework.backends.ck.listing import BrokenSource, ListedRow
from tilework.backends.ck.naming import with_splits
from tilework.backends.ck.sources import sources_by_path
from tilework.backends.engines import resolve
from tilework.importer.export import MARK
from tilework.problems.api import Problem
from tilework.support.atomic import replace_folder
from tilework.support.errors import InputError
from tilework.support.outputs import check_output, is_ours
from tilework.tuning.proposals import SPLITS, Offer
from tilework.tuning.shortlist import Ranking, rank

SOURCES = "ck_instances"
_LIBRARY = "library/src/tensor_operation_instance/gpu"
# Stream-K gives the number another meaning, and the others take one only in some versions of CK.
_SPLITTING_INTERFACES = frozenset(
    (
        *("DeviceGemmV2", "DeviceGemmV2R1", "DeviceGemmSplitK", "DeviceGemmMultipleDSplitK"),
        *("DeviceBatchedGemmV2MultiD", "DeviceGroupedConvBwdWeight"),
    )
)
_WIDE_TYPES = ("f32", "f64", "s32")


class CkLibrary:
    def __init__(
        self,
        root: Path,
        paths: Sequence[Path],
        archs: Sequence[str],
        *,
        narrow_splits: bool = False,
    ) -> None:
        """`paths` are instance sources and folders; with none, the whole library is listed."""
        self._checkout, self._narrow_splits = Checkout(root), narrow_splits
        paths = paths or [self._checkout.root / _LIBRARY]
        taken, sources = sources_by_path(self._checkout, paths)
        if others := [path for path in paths if path not in taken]:
            raise InputError("holds no source that registers CK instances", others[0])
        library = list_for_command(self._checkout, sources, archs)
        self.notes = library.notes
        self._rows: dict[tuple[str, str], list[ListedRow]] = defaultdict(list)
        for row in library.rows:
            if isinstance(row, BrokenSource):
                self.notes.append(f"{row.instance_file} does not compile: {row.error}")
            elif isinstance(row, ListedRow):
                self._rows[row.family, row.values["a_type"]].append(row)

    def rank(self, problem: Problem, arch: str) -> Ranking:
        of_its_kind = self._rows[problem.family, problem.dtype]
        rows = [row for row in of_its_kind if _can_serve(row, problem, arch)]
        offers = [offer for row in rows for offer in _offers_of(row, self._narrow_splits)]
        ranking = rank(problem, arch, offers)
        if ranking.candidates:
            return ranking
        # Some templates take any M though they do not pad it.
        return rank(problem, arch, [*map(_padding_m, offers)])

    def write_sources(self, folder: Path, winners: Iterable[tuple[Offer, str]]) -> None:
        """For each winner and its architecture. CK's headers clash, so each has its own file."""
        editor = Editor(self._checkout, resolve)
        texts = {}
        for offer, arch in winners:
            text, _ = export_source([offer.row], editor, offer.name, arch)
            texts[f"{offer.name}_{_kind(offer.row.template)}_instance.cpp"] = text
        for name in texts:
            check_output(folder / name, MARK)
        replace_folder(folder, texts, [p.name for p in folder.glob("*.cpp") if is_ours(p, MARK)])


def _can_serve(row: ListedRow, problem: Problem, arch: str) -> bool:
    """As far as its interface tells. Only the built instance knows all that it refuses."""
    interface, fields = row.instance.interface_name.lower(), problem.fields
    sides = ("a", "b", "out") if row.family.endswith("gemm") else ()
    return (
        row.is_for(arch)
        and all(row.values.get(f"{x}_layout") == fields[x] for x in sides if x in fields)
        and not describe(row.instance, row.values, name=row.ck_name, arch=arch).not_runnable
        # A caller's B may change between launches, and is shuffled only once.
        and "preshuffle" not in interface
        and (fields.get("batch", "1") == "1" or "batched" in interface)
        and (fields.get("g", "1") == "1" or "grouped" in interface or row.family == "contraction")
    )


def _offers_of(row: ListedRow, narrow_splits: bool) -> Iterator[Offer]:
    """CK takes the number of splits at run time, so all of these share one build."""
    yield Offer(row.ck_name, row)
    # In 16 bits the sum is rounded after every split, which only the caller can accept.
    adds_widely = row.values.get("two_stage") or row.values.get("out_type") in _WIDE_TYPES
    if row.instance.interface_name in _SPLITTING_INTERFACES and (adds_widely or narrow_splits):
        for splits in SPLITS:
            values = {**row.values, "split_k": splits}
            yield Offer(with_splits(row.ck_name, splits), replace(row, values=values))


def _padding_m(offer: Offer) -> Offer:
    row = offer.row
    others = str(row.values.get("padding", "mnk")).removeprefix("none").removeprefix("m")
    return offer._replace(modelled_as=replace(row, values={**row.values, "padding": f"m{others}"}))


def _kind(template: str) -> str:
    """CK's CMake picks a source's architectures by this word in its name."""
    return "wmma" if "wmma" in template.lower() else "xdl"
