"""Find the places in one file where instances are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tilework.importer.cpp.angles import TemplateUse, hollowed, template_uses
from tilework.importer.cpp.outline import Definition, Outline
from tilework.importer.cpp.preprocess import Way
from tilework.importer.cpp.source import Source
from tilework.importer.epilogue import EPILOGUE_TEMPLATE
from tilework.importer.signatures import templates

# Wider than what we cover, so that the rest can be counted.
_KERNELS = r"Device[A-Z]\w*|\w*XdlTraits|DefaultEpilogue\w*|(?<=device::)[A-Z]\w*"
_MAY_HOLD_INSTANCES = re.compile(
    r"Device[A-Z]\w*\s*<|XdlTraits|DefaultEpilogue|device::|Types\s*<|std::tuple\s*<"
)
_TUNED = re.compile(r"\b(?:S|Sequence)\s*<|\w*Shape\b")
_NUMBER = re.compile(r"\b\d+\b")
_QUALIFIERS = re.compile(r"[\w:\s]*")
_GROUPED_GEMM = re.compile(r"grouped_?gemm", re.IGNORECASE)

TYPE_LIST_TEMPLATE = "TestCkTileGroupedGemm"


@dataclass(frozen=True, slots=True)
class Site:
    """An instance as written: the arguments of `template`, or one text that resolves to them."""

    template: str
    start: int
    end: int
    texts: tuple[str, ...]
    is_whole_type: bool = False
    # Set when the site is to be counted, not read.
    obstacle: str = ""


def may_hold_instances(source: Source) -> bool:
    return bool(_MAY_HOLD_INSTANCES.search(source.text))


def is_covered(name: str) -> bool:
    return name in templates() or name == EPILOGUE_TEMPLATE


def find_sites(source: Source, way: Way, strict: bool) -> tuple[Outline | None, list[Site]]:
    """With `strict`, a damaged file is an error even if no instance is found in it."""
    uses = list(template_uses(source, way.code, _KERNELS))
    for use in uses:
        if not use.closed and is_covered(use.name):
            raise source.error(f"the argument list of {use.name} is never closed", use.start)
    skeleton = hollowed(way.code, uses)
    lists = list(template_uses(source, skeleton, "Types"))
    sites = [_site(use) for use in uses if is_covered(use.name) or is_tuned(use)]
    tuples = list(template_uses(source, hollowed(skeleton, lists), r"(?<=std::)tuple"))
    sites += _other_kernels(source, tuples)
    sites += _sites_in_macros(source, way)
    may_give_rows = bool(lists) or any(is_covered(site.template) for site in sites)
    if way.is_first and (strict or may_give_rows or not all(use.closed for use in tuples)):
        source.check_complete(skeleton)
    if not may_give_rows:
        return None, sites
    for use in lists:
        if not use.closed:
            raise source.error("this type list is never closed", use.start)
    outline = Outline(source, way, hollowed(skeleton, lists))
    sites = _through_aliases(outline, skeleton, sites)
    sites += (site for use in lists for site in _type_list_entries(outline, use))
    return outline, sorted(sites, key=lambda site: site.start)


def _site(use: TemplateUse) -> Site:
    obstacle = "" if is_covered(use.name) else "not a template that tilework covers"
    texts = tuple(text for _, text in use.arguments)
    return Site(use.name, use.start, use.end, texts, obstacle=obstacle)


def is_tuned(use: TemplateUse) -> bool:
    """Tell a kernel with its tuning from an interface such as `DeviceGemm<Row, Col, ...>`."""
    text = ",".join(text for _, text in use.arguments)
    return bool(_TUNED.search(text)) or len(_NUMBER.findall(text)) >= 5


def _other_kernels(source: Source, tuples: list[TemplateUse]) -> Iterator[Site]:
    """The members of tuples that look like tuned kernels, whatever they are called."""
    for members in tuples:
        for offset, text in members.arguments:
            for use in template_uses(source, text, r"\w+"):
                if len(use.arguments) >= 8 and is_tuned(use):
                    site = _site(use)
                    yield Site(use.name, offset, offset + len(text), (), obstacle=site.obstacle)


def _sites_in_macros(source: Source, way: Way) -> Iterator[Site]:
    for macro in way.macros:
        for use in template_uses(source, macro.body, _KERNELS):
            if is_tuned(use):
                start = macro.offset + use.start
                yield Site(use.name, start, start, (), obstacle="written inside a macro")


def _through_aliases(outline: Outline, skeleton: str, sites: list[Site]) -> list[Site]:
    """Where the file uses an alias template for one kernel, the uses are its instances."""
    ending_at = {site.end: site for site in sites}
    wrapped: dict[Definition, Site] = {}
    for named in outline.definitions.values():
        for definition in named:
            site = ending_at.get(definition.end)
            is_alias = site and _QUALIFIERS.fullmatch(skeleton, definition.start, site.start)
            if site and is_alias and definition.parameters and not is_covered(definition.name):
                wrapped[definition] = site
    if not wrapped:
        return sites
    used, instances = set(), []
    names = "|".join({re.escape(definition.name) for definition in wrapped})
    for use in template_uses(outline.source, skeleton, names):
        alias = outline.find(use.name, use.start)
        if use.closed and alias in wrapped:
            site = wrapped[alias]
            text = outline.way.code[use.start : use.end]
            instances.append(Site(site.template, use.start, use.end, (text,), True, site.obstacle))
            used.add(site.start)
    return [site for site in sites if site.start not in used] + instances


def _type_list_entries(outline: Outline, use: TemplateUse) -> Iterator[Site]:
    definitions = (each for named in outline.definitions.values() for each in named)
    names = {each.name for each in definitions if each.start <= use.start < each.end}
    suites = [call[-2] for call in outline.calls if len(call) > 1 and call[-1] in names]
    suite = suites[0] if suites else "gtest type list"
    # The suite's fixture gives the entries their meaning; all that we see of it is its name.
    clues = [suite] if suites else [outline.source.path.name, *outline.source.includes]
    is_grouped_gemm = any(_GROUPED_GEMM.search(clue) for clue in clues)
    for offset, text in use.arguments:
        end = offset + len(text)
        if is_grouped_gemm and not re.search(_KERNELS, text):
            yield Site(TYPE_LIST_TEMPLATE, offset, end, (text,), True)
        elif text.count(",") >= 4:
            yield Site(suite, offset, end, (), obstacle="not a test suite that tilework covers")
