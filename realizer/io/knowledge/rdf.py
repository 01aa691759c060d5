"""Tables from an RDF graph, which rdflib parses: one for each resource that the graph says something about.

    ex:Lumo rdfs:label "Lumo"@en ; ex:capital ex:Port_Lumo ; ex:area [ rdf:value 9 ; ex:unit "km²" ] .

gives name: Lumo, capital: Port Lumo, area: 9 km². A blank node is read as a nested object. Nothing is ever fetched.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, require, shown, warn
from realizer.facts.cells import OTHER_LANGUAGE, LeftOut, is_english, too_many_cells
from realizer.facts.table import Table
from realizer.io.joining import Pairs
from realizer.io.knowledge.terms import (
    HOUSEKEEPING,
    UNLABELLED,
    iri_cell,
    literal_cell,
    local_name,
    readable,
    unknown_cell,
)
from realizer.io.records import Record, attempt
from realizer.limits import MAX_CELLS

Triple = tuple[Any, Any, Any]

_WORDS = word_lists("rdf")
_HOUSEKEEPING = re.compile(_WORDS["housekeeping"])
_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_BASE = "file:///"  # of relative IRIs, which would else take in the working directory
_OWN_WORDS = {"@vocab": "https://schema.org/", "id": "@id", "type": "@type"}
_MAX_DEPTH = 8
_NAMES = {"turtle": "Turtle", "trig": "TriG", "nt": "N-Triples", "nquads": "N-Quads", "json-ld": "JSON-LD"}


def is_graph(data: object) -> bool:
    """Whether something is an rdflib graph or data set."""
    return hasattr(data, "namespace_manager") and hasattr(data, "triples")


def graph_triples(graph: Any) -> list[Triple]:
    """Return the triples of a caller's graph. It has no order, so they are sorted."""
    found = graph.quads() if hasattr(graph, "quads") else graph
    return sorted({tuple(each[:3]) for each in found}, key=lambda triple: tuple(map(str, triple)))


def parsed_triples(document: Any, syntax: str, name: str) -> list[Triple]:
    """Return the triples of a text, or of JSON-LD that has been decoded, in the order of the file."""
    rdflib = require("rdflib", "rdf")
    triples: dict[Triple, None] = {}
    store = rdflib.plugin.get("Memory", rdflib.store.Store)()
    store.add = lambda triple, *_, **__: triples.setdefault(triple)  # only their order is wanted, and no index
    graph = rdflib.Graph(store)
    try:
        if syntax == "json-ld":
            local = _without_remote_contexts(document, remote := set[str]())
            require("rdflib.plugins.parsers.jsonld", "rdf").to_rdf(local, graph, _BASE, {"@vocab": _BASE}, version=1.1)
            if unknown := sorted(address for address in remote if "schema.org" not in address):
                warn(f"the context {unknown[0]} is not fetched, so its terms are read as they are spelled", name)
        else:
            graph.parse(data=document, format=syntax, publicID=_BASE)
    except Exception as error:  # rdflib's parsers raise errors of many classes
        line = getattr(error, "lines", None)
        cause = getattr(error, "_why", None) or " ".join(str(error).split())[:200] or type(error).__name__
        raise InputError(
            f"not valid {_NAMES[syntax]}: {cause}", f"{name}, line {line + 1}" if line is not None else name
        ) from None
    return list(triples)


def _without_remote_contexts(value: Any, remote: set[str], *, is_context: bool = False) -> Any:
    """Copy JSON-LD, with a plain vocabulary in place of each address that rdflib would fetch."""
    if isinstance(value, list):
        return [_without_remote_contexts(item, remote, is_context=is_context) for item in value]
    if isinstance(value, dict):
        remote.update([str(value["@import"])] if "@import" in value else [])
        kept = ((key, item) for key, item in value.items() if key != "@import")
        return {key: _without_remote_contexts(item, remote, is_context=key == "@context") for key, item in kept}
    if is_context and value is not None:
        remote.add(str(value))
        return dict(_OWN_WORDS)
    return value


def rdf_tables(triples: Iterable[Triple], name: str, subject: str | None) -> Iterator[Record[Table]]:
    """Yield the table of each resource."""
    graph = _Graph(triples)
    for node in graph.described():
        yield attempt(f"{name}: {graph.name(node) or shown(str(node))}", lambda n: Table(graph.pairs(n), subject), node)


def rdf_facts(triples: Iterable[Triple]) -> list[Any]:
    """Return a whole graph as one table: the pairs of its one resource, or else triples."""
    graph = _Graph(triples)
    tables = [graph.pairs(node) for node in graph.described()]
    if len(tables) == 1:
        return tables[0]
    return [(pairs[0][1] or f"item {n}", *pair) for n, pairs in enumerate(tables, 1) for pair in pairs[1:]]


class _Graph:
    """A graph's statements by subject, and the names of its nodes."""

    def __init__(self, triples: Iterable[Triple]) -> None:
        self._rdflib = require("rdflib", "rdf")
        self._statements: dict[Any, dict[Any, list[Any]]] = {}
        self._objects: set[Any] = set()
        self._vocabulary: set[Any] = set()
        self._cells = 0
        for subject, predicate, value in triples:
            self._statements.setdefault(subject, {}).setdefault(predicate, []).append(value)
            self._objects.update([value] if value != subject else [])
            self._vocabulary.update([predicate, value] if str(predicate) == f"{_RDF}type" else [predicate])
            if str(predicate) == f"{_RDF}type" and local_name(value) in _WORDS["schema_types"]:
                self._vocabulary.add(subject)
        self._labels = {node: label for node in self._statements if (label := self._label(node))}

    def described(self) -> list[Any]:
        """Return the nodes to describe. Those that only lend a label or a type to a value are not among them."""
        nodes = []
        for node, statements in self._statements.items():
            said = {local_name(predicate) for predicate in statements} - {*_WORDS["labels"]}
            if node in self._objects:
                said = set() if self._is_nested(node) else said - {"type"}
            if node not in self._vocabulary and not all(map(_HOUSEKEEPING.fullmatch, said)):
                nodes.append(node)
        return nodes or [node for node in self._statements if node not in self._vocabulary]

    def name(self, node: Any) -> str | None:
        """Return a node's label, or the name in its IRI."""
        if node in self._labels:
            return str(self._labels[node][1])
        if isinstance(node, self._rdflib.BNode):
            return None
        entity = self._rdflib.URIRef(str(node).replace("/prop/direct/", "/entity/"))  # where Wikidata labels a property
        return str(self._labels[entity][1]) if entity in self._labels else readable(node)

    def pairs(self, node: Any) -> Pairs:
        """Return a node's name and statements."""
        self._cells = 0
        name = self.name(node) or (None if isinstance(node, self._rdflib.BNode) else local_name(node))
        return [("name", name), *self._said(node, (node,))]

    def _label(self, node: Any) -> tuple[Any, Any] | None:
        """Return the predicate and the literal that name a node: in English or no language, if there is such a one."""
        labels = [
            (
                bool(value.language) and not is_english(value.language) and value.language != "mul",
                rank,
                predicate,
                value,
            )
            for predicate, values in self._statements[node].items()
            for rank, label in enumerate(_WORDS["labels"])
            if local_name(predicate) == label
            for value in values
            if isinstance(value, self._rdflib.Literal) and value.strip()
        ]
        return min(labels, key=lambda label: label[:2])[2:] if labels else None

    def _is_nested(self, node: Any) -> bool:
        """Whether a node is said inside the statement that points to it, since it has no name to go by."""
        return isinstance(node, self._rdflib.BNode) or (node in self._statements and not self.name(node))

    def _said(self, node: Any, path: tuple[Any, ...]) -> Iterator[tuple[str, object]]:
        label = self._labels.get(node, (None, ""))[1]
        for predicate, values in self._statements.get(node, {}).items():
            slot = "@type" if str(predicate) == f"{_RDF}type" else self._slot(predicate)
            shown_as = slot or local_name(predicate) or str(predicate)
            members = [member for value in values for member in self._members(value)]
            has_english = any(is_english(_language(value)) for value in members)
            if local_name(predicate) in _WORDS["labels"]:
                members = [value for value in members if str(value) != str(label)]
            cells = []
            for value in members:
                reason = _reason(predicate, value, has_english) or ("" if slot else UNLABELLED)
                cells.append(LeftOut(str(value), reason) if reason else self._cell(shown_as, value, path))
            if cells:
                yield shown_as, cells if len(cells) > 1 or isinstance(cells[0], dict) else cells[0]

    def _slot(self, predicate: Any) -> str | None:
        """A predicate with no label keeps its own spelling, which is how slots are typed."""
        name = self.name(predicate)
        return local_name(predicate) if name and name == readable(predicate) and predicate not in self._labels else name

    def _members(self, node: Any) -> Iterator[Any]:
        """Yield the members of an RDF list, or the node itself."""
        rdf, seen = self._rdflib.RDF, set()
        if node != rdf.nil and rdf.first not in self._statements.get(node, {}):
            yield node
        while node not in seen and rdf.first in (statements := self._statements.get(node, {})):
            seen.add(node)
            yield from statements[rdf.first]
            node = statements.get(rdf.rest, [rdf.nil])[0]

    def _cell(self, slot: str, value: Any, path: tuple[Any, ...]) -> object:
        self._cells += 1
        if self._cells > MAX_CELLS:
            raise too_many_cells()
        if isinstance(value, self._rdflib.Literal):
            return literal_cell(str(value), str(value.datatype or ""))
        if value not in self._statements and isinstance(value, self._rdflib.BNode):
            return unknown_cell(slot)
        if not self._is_nested(value):
            is_class = slot == "@type" and readable(value)
            label = self.name(value) if value in self._labels else local_name(value) if is_class else None
            return iri_cell(str(value), slot, label)
        if value in path or len(path) > _MAX_DEPTH:
            return self.name(value) or LeftOut(slot, "a link back to a node that is being said")
        return ({"name": name} if (name := self.name(value)) else {}) | dict(self._said(value, (*path, value)))


def _language(value: Any) -> str:
    return getattr(value, "language", None) or ""


def _reason(predicate: Any, value: Any, has_english: bool) -> str:
    """Return why a statement is left out, or ""."""
    if has_english and _language(value) and not is_english(_language(value)):
        return OTHER_LANGUAGE
    is_empty_type = str(predicate) == f"{_RDF}type" and local_name(value) in _WORDS["empty_types"]
    return HOUSEKEEPING if is_empty_type or _HOUSEKEEPING.fullmatch(local_name(predicate)) else ""
