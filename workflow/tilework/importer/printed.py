"""Instances as CK prints them, alone or in ckProfiler's output.

`GetInstanceString` gives every template argument. `GetTypeString` gives a selection, with no types.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilework.importer import roles, vocabulary
from tilework.importer.cpp.terms import Compound, Symbol, Term, Unbound
from tilework.importer.signatures import Arguments, NotCoveredError, Signature, Template
from tilework.importer.to_cells import Cells, cells_of

_PRINTED = re.compile(r"\b(Device[A-Z]\w*)<([^<>\n]*)(>?)")
_CPP = re.compile(
    r"^\s*(?:#\s*(?:include|pragma)|using|typedef|template|namespace)\b", re.MULTILINE
)
_WORD = re.compile(r"\w+\([^()]*\)|[^,]+")
_LABELLED = re.compile(r"(\w+) *: *(\w+)")
_BEST = re.compile(r"\b(datatype|ALayout|BLayout) *= *(\w+)")
_TEMPLATE_OF = {"DeviceGemmXdlUniversal": "DeviceGemm_Xdl_CShuffleV3"}
_TYPES = {
    **vocabulary.CK_TYPES,
    **{"fp16": "half_t", "fp32": "float", "fp64": "double", "tf32": "tf32_t"},
    **{"int8": "int8_t", "fp8": "f8_t", "f8": "f8_t", "bf8": "bf8_t"},
}
_LAYOUT_LETTERS = {"R": "RowMajor", "C": "ColumnMajor"}

_TILE = "BlockSize MPerBlock NPerBlock KPerBlock"
_WAVES = "MPerInstruction NPerInstruction MRepeat NRepeat ALoadWidth BLoadWidth"
_SHUFFLE = "MRepeatPerShuffle NRepeatPerShuffle"
_FORWARD = f"{_TILE} ConvSpec {_WAVES} EStoreWidth {_SHUFFLE}"
# What stands between the brackets of a type string, in each order that CK has had.
_BRACKETED = {
    "DeviceGemm_Xdl_CShuffle": [f"GemmSpec {_TILE} AK1 BK1 {_WAVES} {_SHUFFLE}"],
    "DeviceGemm_Xdl_CShuffleV3": ["GemmSpec Layouts"],
    "DeviceGemm_Wmma_CShuffleV3": ["GemmSpec Layouts"],
    "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle": [_FORWARD, f"{_FORWARD} NumGroupsToMerge"],
    "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3": [_FORWARD],
    "DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1": [
        f"{_TILE} AK1 BK1 ConvSpec {_WAVES} {_SHUFFLE}"
    ],
}
_ROLES_OF_LABEL = {
    "BlkSize": "BlockSize",
    "BlkTile": "MPerBlock NPerBlock KPerBlock",
    "WaveTile": "MPerInstruction NPerInstruction",
    "WaveMap": "MRepeat NRepeat",
    "VmemReadVec": "ALoadWidth BLoadWidth",
    "LoopScheduler": "LoopSched",
    "PipelineVersion": "PipelineVer",
    "BlkGemmPipelineScheduler": "BlkGemmPipeSched",
    "BlkGemmPipelineVersion": "BlkGemmPipelineVer",
}
_MOST_BRACKETED = 24


class Printed(NamedTuple):
    name: str
    line: int
    words: list[str]
    # The rest of the line, on each side.
    before: str
    after: str
    is_closed: bool

    @property
    def template(self) -> str:
        return _TEMPLATE_OF.get(self.name, self.name.removesuffix("_DirectLoad"))

    @property
    def has_every_argument(self) -> bool:
        return len(self.words) > _MOST_BRACKETED


def is_printed(text: str) -> bool:
    return bool(_PRINTED.search(text)) and not _CPP.search(text)


def printed_instances(text: str) -> Iterator[Printed]:
    for number, line in enumerate(text.split("\n"), 1):
        matches = list(_PRINTED.finditer(line))
        for match, following in zip(matches, [*matches[1:], None], strict=False):
            words = [word.strip() for word in _WORD.findall(match[2].replace(" ", ""))]
            after = line[match.end() : following.start() if following else None]
            yield Printed(match[1], number, words, line[: match.start()], after, bool(match[3]))


def instance_string_terms(
    printed: Printed, template: Template, signatures: Sequence[Signature]
) -> list[Term]:
    """An enumerator is printed bare, so its place says which enumeration it is of."""
    terms: list[Term] = []
    for signature in (each for each in signatures if len(each) >= len(printed.words)):
        pairs = list(zip(printed.words, (slot.role for slot in signature), strict=False))
        terms = [_term(word, role, template) for word, role in pairs]
        if all(roles.fits(role, term) for (_, role), term in zip(pairs, terms, strict=True)):
            break
    if not terms:
        raise NotCoveredError(f"it has {len(printed.words)} arguments, which is too many")
    return terms


def type_string_cells(printed: Printed, template: Template) -> Cells:
    words = [word for word in printed.words if ":" not in word]
    orders = [order.split() for order in _BRACKETED.get(template.name, ())]
    if not (order := next((each for each in orders if len(each) == len(words)), None)):
        raise NotCoveredError("its type string has fields that we do not know")
    stated = dict(zip(order, words, strict=True))
    labels = dict(_LABELLED.findall(printed.after))
    for label in labels.keys() & _ROLES_OF_LABEL.keys():
        stated |= zip(_ROLES_OF_LABEL[label].split(), labels[label].split("x"), strict=False)
    letters = stated.pop("Layouts", "")
    for role, letter in zip(("ALayout", "BLayout", "ELayout"), letters, strict=False):
        stated[role] = _LAYOUT_LETTERS.get(letter, letter)
    if best := dict(_BEST.findall(printed.before)):
        output = {"EDataType": best.pop("datatype")} if "datatype" in best else {}
        # ckProfiler's GEMMs write row-major results, unless the string says otherwise.
        stated = best | output | ({"ELayout": "RowMajor"} if best else {}) | stated
    arguments = _unstated(template) | {r: _term(word, r, template) for r, word in stated.items()}
    _check(arguments, template)
    if printed.name.endswith("_DirectLoad"):
        arguments["DirectLoad"] = 1
    cells = cells_of(template, arguments)
    if cells["pipeline"] == "deep_prefetch" and "BlkGemmPipelinePrefetchStages" in labels:
        cells["prefetch_stages"] = labels["BlkGemmPipelinePrefetchStages"]
    return cells


def _unstated(template: Template) -> Arguments:
    """Placeholders, under CK's names for these parameters."""
    output = "C" if template.family == "gemm" else "E"
    arguments: Arguments = {
        f"{operand}{kind}": Unbound(f"{name}{kind}")
        for operand, name in (("A", "A"), ("B", "B"), ("E", output))
        for kind in ("DataType", "Layout")
    }
    if template.family != "gemm":
        arguments["NDimSpatial"] = Unbound("NDimSpatial")
    operations = ("AElementOp", "BElementOp", "CDEElementOp")
    return arguments | dict.fromkeys(operations, Symbol("PassThrough"))


def _check(arguments: Arguments, template: Template) -> None:
    """A line that was cut short must not be completed from defaults."""
    needed = [*_TILE.split(), *_WAVES.split()]
    needed += [slot.role for slot in template.versions[0] if slot.role.endswith("PipelineVer")]
    if missing := [role for role in needed if role not in arguments]:
        raise NotCoveredError(f"its type string lacks {missing[0]}; is the line cut short?")
    for role, term in arguments.items():
        if not roles.fits(role, term):
            raise NotCoveredError(f"its {role} is {str(term)[:40]}, not a {roles.kind_of(role)}")


def _term(word: str, role: str, template: Template) -> Term:
    if re.fullmatch("[0-9]{1,9}", word) or word in ("true", "false"):
        return int(word) if word.isdigit() else int(word == "true")
    if word == "EmptyTuple":
        return Compound("Tuple")
    if group := re.fullmatch(r"(Seq|Tuple)\((.*)\)", word):
        members = tuple(_term(member, "", template) for member in group[2].split(",") if member)
        return Compound("Sequence" if group[1] == "Seq" else "Tuple", members)
    if not word.isidentifier():
        raise NotCoveredError(f"{word[:40]!r} is no template argument")
    if role == "ConvSpec":
        return Symbol(f"{vocabulary.CONV_SPECIALIZATION_ENUMS[template.family]}::{word}")
    if role in roles.ENUMERATIONS:
        return Symbol(f"{roles.ENUMERATIONS[role]}::{word}")
    return Symbol(_TYPES.get(word, word))
