"""Find the places in one file where instances are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilework.importer import ck_tile, vocabulary
from tilework.importer.cpp.angles import TemplateUse, head_of, hollowed, template_uses
from tilework.importer.cpp.evaluate import MAX_ALIAS_DEPTH
from tilework.importer.cpp.headers import Headers
from tilework.importer.cpp.outline import Definition, Outline, Struct
from tilework.importer.cpp.preprocess import Way
from tilework.importer.cpp.source import Source
from tilework.importer.cutlass_kernels import KERNEL_TEMPLATES
from tilework.importer.epilogue import EPILOGUE_TEMPLATE
from tilework.importer.signatures import templates

# Wider than what we cover, so that the rest can be counted.
_KERNELS = r"Device[A-Z]\w*|\w*XdlTraits|DefaultEpilogue\w*|DefaultConv\w*"
_KERNELS += r"|(?<=device::)(?!ImplicitGemmConvolution\b)[A-Z]\w*"
_MAY_HOLD_INSTANCES = re.compile(
    r"Device[A-Z]\w*\s*<|XdlTraits|DefaultEpilogue|device::|Types\s*<|std::tuple\s*<"
    r"|DefaultConv|\bM_Tile\b|\bGemmConfig"
)
_MAY_HOLD_CONFIGS = re.compile(r"\bM_Tile\s*[={]|:\s*(?:public\s+)?[\w:]*GemmConfig")
_TUNED = re.compile(r"\b(?:S|Sequence)\s*<|\w*Shape\b")
_NUMBER = re.compile(r"\b\d+\b")
_QUALIFIERS = re.compile(r"[\w:\s]*")
_GROUPED_GEMM = re.compile(r"grouped_?gemm", re.IGNORECASE)
_NOT_COVERED = "not a template that tilework covers"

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
    # Set where the members of a struct state the instance.
    struct: Struct | None = None
    # The alias template that this is the value of, if its own file has no use of it.
    alias: str = ""


def may_hold_instances(source: Source) -> bool:
    return bool(_MAY_HOLD_INSTANCES.search(source.text))


def is_covered(name: str) -> bool:
    return name in templates() or name in KERNEL_TEMPLATES or name == EPILOGUE_TEMPLATE


def find_sites(
    source: Source, way: Way, headers: Headers, strict: bool
) -> tuple[Outline | None, list[Site]]:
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
    has_configs = bool(_MAY_HOLD_CONFIGS.search(way.code))
    may_give_rows = has_configs or bool(lists) or any(is_covered(site.template) for site in sites)
    if way.is_first and (strict or may_give_rows or not all(use.closed for use in tuples)):
        source.check_complete(skeleton)
    members = {head_of(text) for each in tuples for _, text in each.arguments if "<" in text}
    may_use_aliases = strict or any(_may_be_alias(name) for name in members)
    if not (may_give_rows or may_use_aliases):
        return None, sites
    for use in lists:
        if not use.closed:
            raise source.error("this type list is never closed", use.start)
    outline = Outline(source, way, hollowed(skeleton, lists))
    if may_use_aliases:
        uses_of_headers = list(_aliases_of_headers(outline, skeleton, members, headers))
        sites = _replaced(sites, uses_of_headers) + uses_of_headers
    sites = _through_aliases(outline, skeleton, sites)
    for struct in outline.structs.values() if has_configs else ():
        sites.append(Site(ck_tile.TEMPLATE, struct.definition.start, struct.end, (), struct=struct))
    sites += (site for use in lists for site in _type_list_entries(outline, use))
    return outline, sorted(sites, key=lambda site: site.start)


def _site(use: TemplateUse) -> Site:
    obstacle = "" if is_covered(use.name) else _NOT_COVERED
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
                    yield Site(use.name, offset, offset + len(text), (), obstacle=_NOT_COVERED)


def _sites_in_macros(source: Source, way: Way) -> Iterator[Site]:
    for macro in way.macros:
        for use in template_uses(source, macro.body, _KERNELS):
            if is_tuned(use):
                start = macro.offset + use.start
                yield Site(use.name, start, start, (), obstacle="written inside a macro")


def _may_be_alias(name: str) -> bool:
    return not (is_covered(name) or vocabulary.library_name(name) or vocabulary.usual_alias(name))


def _aliases_of_headers(
    outline: Outline, skeleton: str, members: set[str], headers: Headers
) -> Iterator[Site]:
    """The uses of alias templates that a header defines for one kernel."""
    values = (each.value or "" for named in outline.definitions.values() for each in named)
    names = members | {head_of(value) for value in values if "<" in value}
    for name in sorted(name for name in names - outline.definitions.keys() if name):
        if kernel := _kernel_behind(name, outline.source, headers):
            obstacle = "" if is_covered(kernel) else _NOT_COVERED
            for use in template_uses(outline.source, skeleton, re.escape(name)):
                text = outline.way.code[use.start : use.end]
                yield Site(kernel, use.start, use.end, (text,), True, obstacle)


def _kernel_behind(name: str, source: Source, headers: Headers) -> str:
    for _ in range(MAX_ALIAS_DEPTH):
        found = headers.definition(name, source) if _may_be_alias(name) else None
        if not (found and found[1].parameters and (value := found[1].value)):
            return ""
        uses = template_uses(Source(found[0].source.path, value), value, _KERNELS)
        use, name = next(uses, None), head_of(value)
        if use and use.name == name and (is_covered(name) or is_tuned(use)):
            return name
    return ""


def _through_aliases(outline: Outline, skeleton: str, sites: list[Site]) -> list[Site]:
    """Where the file uses an alias template for one kernel, the uses are its instances."""
    found: list[Site] = []
    for _ in range(MAX_ALIAS_DEPTH):
        wrapped = _aliases_for(sites, outline, skeleton)
        used, uses = set(), []
        names = "|".join({re.escape(definition.name) for definition in wrapped})
        for use in (
            template_uses(outline.source, skeleton, f"(?<!device::)(?:{names})") if names else ()
        ):
            if use.closed and (alias := outline.find(use.name, use.start)) in wrapped:
                site = wrapped[alias]
                text = outline.way.code[use.start : use.end]
                uses.append(Site(site.template, use.start, use.end, (text,), True, site.obstacle))
                used.add(site.start)
        aliases = {site.start: definition.name for definition, site in wrapped.items()}
        found += (replace(s, alias=aliases.get(s.start, "")) for s in sites if s.start not in used)
        found, sites = _replaced(found, uses), uses
        if not sites:
            break
    return found + sites


def _aliases_for(sites: list[Site], outline: Outline, skeleton: str) -> dict[Definition, Site]:
    ending_at = {site.end: site for site in sites}
    return {
        definition: site
        for named in outline.definitions.values()
        for definition in named
        if definition.parameters and definition.name not in templates()
        if (site := ending_at.get(definition.end))
        if _QUALIFIERS.fullmatch(skeleton, definition.start, site.start)
    }


def _replaced(sites: list[Site], uses: list[Site]) -> list[Site]:
    """Without those that only looked like an unknown kernel, and are uses of an alias."""
    ends = {use.end for use in uses}
    return [site for site in sites if site.end not in ends]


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
