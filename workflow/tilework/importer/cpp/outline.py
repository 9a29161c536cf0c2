"""The names that a file defines, and which of them can be seen from where."""

import bisect
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from tree_sitter import Node

from tilework.importer.cpp.angles import check_nesting, template_uses
from tilework.importer.cpp.preprocess import Way
from tilework.importer.cpp.source import MAX_NESTING, Source
from tilework.importer.cpp.syntax import Parameter, parse, parse_parameter, text_of

MAX_PARSED_WORDS = 500_000

# Namespaces by name, structs as `.Name`, and blocks with no name as `@offset`.
Scope = tuple[str, ...]

_LEAVES = ("expression_statement", "return_statement", "enum_specifier", "parameter_list")


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    name: str
    kind: Literal["value", "parameter", "struct", "macro"]
    scope: Scope
    # Where the value starts and where the name becomes visible.
    start: int
    end: int
    value: str | None = None
    parameters: tuple[Parameter, ...] | None = None

    @property
    def is_in_namespace(self) -> bool:
        return not any(part[0] in "@." for part in self.scope)


@dataclass(frozen=True, slots=True)
class Struct:
    definition: Definition
    end: int
    bases: tuple[str, ...]
    # Its own constants and aliases, in order.
    members: tuple[Definition, ...]


class Outline:
    def __init__(self, source: Source, way: Way, skeleton: str) -> None:
        """`skeleton` is the way's code, with any argument lists that need no parsing emptied."""
        self.source = source
        self.way = way
        self.definitions: dict[str, list[Definition]] = defaultdict(list)
        self.structs: dict[Definition, Struct] = {}
        # The arguments of macro calls such as TYPED_TEST_SUITE(Suite, List).
        self.calls: list[list[str]] = []
        self._in_order: list[Definition] = []
        self._changes = [0]
        self._scopes: list[Scope] = [()]
        check_nesting(source, skeleton)
        if len(skeleton.split(maxsplit=MAX_PARSED_WORDS)) > MAX_PARSED_WORDS:
            raise source.error(f"more than {MAX_PARSED_WORDS:,} words outside its instances", 0)
        for macro in way.macros:
            self._add(Definition(macro.name, "macro", (), macro.offset, macro.offset, macro.body))
        self._visit_children(parse(skeleton), (), 0)
        self._ends = sorted(each.end for named in self.definitions.values() for each in named)

    def scope_at(self, offset: int) -> Scope:
        return self._scopes[bisect.bisect_right(self._changes, offset) - 1]

    def viewpoint(self, offset: int) -> tuple[Scope, int]:
        """Equal for two offsets from which every name means the same."""
        return self.scope_at(offset), bisect.bisect_right(self._ends, offset)

    def find(self, name: str, offset: int, qualifier: str = "") -> Definition | None:
        earlier = [each for each in self.definitions.get(name, ()) if each.end <= offset]
        if qualifier:
            owners = ((qualifier,), (f".{qualifier}",))
            return next((each for each in reversed(earlier) if each.scope[-1:] in owners), None)
        scope = self.scope_at(offset)
        enclosing = [each for each in earlier if each.scope == scope[: len(each.scope)]]
        if enclosing:
            return max(enclosing, key=lambda each: (len(each.scope), each.end))
        # Only a using-directive makes this legal; with two candidates we would be guessing.
        elsewhere = [each for each in earlier if each.is_in_namespace]
        return elsewhere[0] if len({each.value for each in elsewhere}) == 1 else None

    def _add(self, definition: Definition) -> None:
        self.definitions[definition.name].append(definition)
        self._in_order.append(definition)

    def _enter(self, offset: int, scope: Scope) -> None:
        self._changes.append(offset)
        self._scopes.append(scope)

    def _visit_children(self, node: Node, scope: Scope, depth: int) -> None:
        if depth <= MAX_NESTING:
            for child in node.named_children:
                self._visit(child, scope, depth + 1)

    def _visit_block(self, body: Node | None, inner: Scope, depth: int) -> None:
        if body is not None:
            outer = self._scopes[-1]
            self._enter(body.start_byte, inner)
            self._visit_children(body, inner, depth)
            self._enter(body.end_byte, outer)

    def _visit(
        self, node: Node, scope: Scope, depth: int, parameters: tuple[Parameter, ...] | None = None
    ) -> None:
        field = node.child_by_field_name
        match node.type:
            case "namespace_definition":
                names = text_of(field("name")).replace("::", " ").split()
                self._visit_block(field("body"), (*scope, *names), depth)
            case "compound_statement":
                self._visit_block(node, (*scope, f"@{node.start_byte}"), depth)
            case "template_declaration":
                self._visit_template(node, scope, depth)
            case "struct_specifier" | "class_specifier":
                self._visit_struct(node, scope, depth, parameters)
            case "alias_declaration":
                self._define(field("name"), field("type"), scope, parameters)
            case "type_definition":
                self._define(field("declarator"), field("type"), scope, None, node.end_byte)
            case "using_declaration" if all(each.type != "namespace" for each in node.children):
                for name_node in node.named_children[-1:]:
                    self._define(name_node, name_node, scope, None)
            case "declaration" | "field_declaration":
                self._visit_constants(node, scope, parameters)
                self._visit_children(node, scope, depth)
            case "expression_statement" if text_of(node).startswith(("TYPED_TEST", "INSTANTIATE_")):
                arguments = node.named_children[0].child_by_field_name("arguments")
                self.calls += [[text_of(a) for a in arguments.named_children]] if arguments else []
            case kind if kind not in _LEAVES:
                self._visit_children(node, scope, depth)

    def _visit_struct(
        self, node: Node, scope: Scope, depth: int, parameters: tuple[Parameter, ...] | None
    ) -> None:
        name, start = text_of(node.child_by_field_name("name")), node.start_byte
        self._add(definition := Definition(name, "struct", scope, start, start, None, parameters))
        inner, first = (*self._scopes[-1], f".{name}"), len(self._in_order)
        self._visit_block(node.child_by_field_name("body"), inner, depth)
        bases = tuple(
            self.way.code[base.start_byte : base.end_byte]
            for clause in node.children
            if clause.type == "base_class_clause"
            for base in clause.named_children
            if base.type != "access_specifier"
        )
        members = [each for each in self._in_order[first:] if each.scope == inner and each.value]
        self.structs[definition] = Struct(definition, node.end_byte, bases, tuple(members))

    def _visit_template(self, node: Node, scope: Scope, depth: int) -> None:
        head = self.way.code[node.start_byte : node.children[1].end_byte]
        heads = template_uses(Source(self.source.path, head), head, "template")
        texts = next((use.arguments for use in heads), ())
        parameters = tuple(parse_parameter(text) for _, text in texts)
        outer = self._scopes[-1]
        inner = (*outer, f"@{node.start_byte}")
        self._enter(node.start_byte, inner)
        for (offset, text), parameter in zip(texts, parameters, strict=True):
            start = node.start_byte + offset
            end = start + len(text)
            self._add(Definition(parameter.name, "parameter", inner, start, end, parameter.default))
        for child in node.named_children[1:]:
            self._visit(child, scope, depth + 1, parameters)
        self._enter(node.end_byte, outer)

    def _visit_constants(
        self, node: Node, scope: Scope, parameters: tuple[Parameter, ...] | None
    ) -> None:
        qualifiers = {text_of(child) for child in node.children if child.type == "type_qualifier"}
        if not qualifiers & {"const", "constexpr"}:
            return
        defaults = node.children_by_field_name("default_value")
        for declarator in node.children_by_field_name("declarator"):
            name = declarator.child_by_field_name("declarator") or declarator
            value = declarator.child_by_field_name("value")
            # A member's value is its sibling, and one declaration may have several members.
            if (following := declarator.next_named_sibling) in defaults:
                value = value or following
            if value is not None and value.type in ("initializer_list", "argument_list"):
                value = value.named_children[0] if value.named_child_count == 1 else None
            self._define(name, value, scope, parameters)

    def _define(
        self,
        name: Node | None,
        value: Node | None,
        scope: Scope,
        parameters: tuple[Parameter, ...] | None,
        end: int | None = None,
    ) -> None:
        if name is not None and value is not None:
            text = self.way.code[value.start_byte : value.end_byte]
            short_name = text_of(name).rpartition("::")[2].strip()
            start, end = value.start_byte, end or value.end_byte
            self._add(Definition(short_name, "value", scope, start, end, text, parameters))
