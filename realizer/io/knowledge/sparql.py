"""Tables from the results of a SPARQL query, in JSON, CSV or TSV.

    person,personLabel,occupationLabel          name: Ada Lovelace
    .../Q7259,Ada Lovelace,writer               occupation: writer, mathematician
    .../Q7259,Ada Lovelace,mathematician

The first variable is the entity. Its rows may stand anywhere in the results, so they are gathered in a temporary file.
`xLabel` names the IRI in `x`, as the Wikidata query service has it.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, shown
from realizer.facts.cells import OTHER_LANGUAGE, LeftOut, cell_text, is_english
from realizer.facts.table import NAME_KEYS, Table, slot_key
from realizer.io.cells import Row, is_filled, read_cell
from realizer.io.headers import named_layout
from realizer.io.joining import Pairs, joined
from realizer.io.knowledge.labels import Labels
from realizer.io.knowledge.terms import UNLABELLED, iri_cell, literal_cell, local_name, readable, unknown_cell
from realizer.io.options import ReadOptions
from realizer.io.records import Record, attempt
from realizer.io.scratch import Scratch
from realizer.limits import MAX_CELLS

_IRI = re.compile(r"<(\S+)>|((?:https?://|wd:)\S+)")
_ENTITY_IRI = re.compile(word_lists("rdf")["entity_iri"])
_CODE = re.compile(r"[QPL]\d+")
_TSV_LITERAL = re.compile(r'("(?:[^"\\]|\\.)*+")(?:@([-\w]+)|\^\^<?([^>]*)>?)?', re.DOTALL)
_KINDS = {"uri": "iri", "bnode": "blank", "literal": "literal", "typed-literal": "literal"}
_COMPANIONS = {"AltLabel": "alias", "Description": "description"}


class Term(NamedTuple):
    """An "iri", a "blank" node or a "literal"."""

    kind: str
    text: str
    datatype: str = ""
    language: str = ""


Solution = dict[str, Term]  # one row of results, by variable


def is_result(header: Sequence[str], row: Sequence[str]) -> bool:
    """Whether a header and its first row are query results. A `record` that is no IRI may have a `recordLabel` too."""
    cells = dict(zip(header, row, strict=False))
    for variable, cell in cells.items():
        label = cells.get(f"{variable}Label")
        if variable and cell and label is not None and (cell == label or _IRI.match(cell) or _CODE.fullmatch(cell)):
            return True
    return bool(row) and all(name.isidentifier() for name in header) and bool(_ENTITY_IRI.match(row[0]))


def is_binding(value: object) -> bool:
    """Whether a JSON value is one row of results, with a typed term for each variable."""
    terms = list(value.values()) if isinstance(value, dict) else []
    return bool(terms) and all(
        isinstance(term, dict) and "value" in term and str(term.get("type")) in _KINDS for term in terms
    )


def sheet_results(header: list[str], rows: Iterable[Row], options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield the tables of results in CSV or a sheet, where every term is plain text."""
    return _tables((attempt(row.place, _plain_solution, header, row.cells) for row in rows), header, options)


def tsv_results(lines: Iterable[tuple[str, str]], options: ReadOptions) -> Iterator[Record[Table]]:
    """Yield the tables of results in TSV, given each line with its place. Terms are written as in Turtle."""
    rows = ((place, line.rstrip("\n").split("\t")) for place, line in lines if line.strip())
    variables = [name.strip().lstrip("?$") for name in next(rows)[1]]
    return _tables((attempt(place, _tsv_solution, variables, cells) for place, cells in rows), variables, options)


def json_results(
    rows: Iterable[Record[Any]], variables: Sequence[str], options: ReadOptions
) -> Iterator[Record[Table]]:
    """Yield the tables of results in JSON: typed bindings, or the plain objects that the query service downloads."""
    return _tables((attempt(row.place, _json_solution, row.item) for row in rows), variables, options)


def _plain_solution(variables: Sequence[str], cells: Sequence[object]) -> Solution:
    if any(cells[len(variables) :]):
        raise InputError(f"expected {len(variables)} cells, one for each variable, got {len(cells)}")
    solution = {}
    for variable, cell in zip(variables, cells, strict=False):
        if variable and is_filled(value := read_cell(cell, variable, verbatim=variable.endswith("Label"))):
            text = str(value).lower() if isinstance(value, bool) else cell_text(value)
            if iri := _IRI.fullmatch(text):
                solution[variable] = Term("iri", iri[1] or iri[2])
            elif _CODE.fullmatch(text) and f"{variable}Label" in variables:
                solution[variable] = Term("iri", f"wd:{text}")
            elif text:
                kind = "blank" if text.startswith("_:") else "literal"
                solution[variable] = Term(kind, text, "boolean" if isinstance(value, bool) else "")
    return solution


def _tsv_solution(variables: Sequence[str], cells: Sequence[str]) -> Solution:
    solution = _plain_solution(variables, ["" if cell.startswith('"') else cell for cell in cells])
    for variable, cell in zip(variables, cells, strict=False):
        if cell.startswith('"'):
            if not (literal := _TSV_LITERAL.fullmatch(cell.strip())):
                raise InputError(f"expected a literal in quotes, got {shown(cell)}", variable)
            text = literal[1][1:-1]
            with suppress(ValueError):  # Turtle's escapes are JSON's, but for two rare ones
                text = json.loads(literal[1].replace("\\'", "'"), strict=False)
            solution[variable] = Term("literal", text, literal[3] or "", literal[2] or "")
    return solution


def _json_solution(row: Any) -> Solution:
    if not isinstance(row, dict):
        raise InputError(f"expected a row of results, got {shown(row)}")
    if not is_binding(row):
        return _plain_solution(list(row), list(row.values()))
    return {
        name: Term(
            _KINDS[term["type"]], cell_text(term["value"]), str(term.get("datatype", "")), str(term.get("xml:lang", ""))
        )
        for name, term in row.items()
    }


def _tables(
    rows: Iterable[Record[Solution]], variables: Sequence[str], options: ReadOptions
) -> Iterator[Record[Table]]:
    first = next((name for name in variables if name), "")
    entity = first.removesuffix("Label") if first.removesuffix("Label") in variables else first
    with closing(Scratch()) as gathered, closing(Labels(options.labels)) as labels:
        for number, row in enumerate(rows):
            term = None if isinstance(row.item, InputError) else row.item.get(entity)
            gathered.add(term.text if term and term.kind != "literal" else f" {number}", row)
        place = ""
        for group in gathered.groups():
            own = list(islice(group, MAX_CELLS + 1))
            place = place or own[0].place
            yield attempt(own[0].place, _Entity(entity, variables, labels, options.subject).table, own)
        labels.report(place)


class _Entity:
    """Reads the rows of one entity."""

    def __init__(self, variable: str, variables: Sequence[str], labels: Labels, subject: str | None) -> None:
        self.variable, self.variables, self.labels, self.subject = variable, variables, labels, subject

    def table(self, rows: list[Record[Solution]]) -> Table:
        solutions = [row.item for row in rows if not isinstance(row.item, InputError)]
        if not solutions:
            raise next(row.item for row in rows if isinstance(row.item, InputError))
        variables = [name for name in dict.fromkeys(chain(self.variables, *solutions)) if name]
        if len(solutions) * len(variables) > MAX_CELLS:
            raise InputError(f"expected at most {MAX_CELLS:,} cells in the rows of one entity, got more")
        said = [name for name in variables if not (name.endswith("Label") and name[:-5] in variables)]
        english = {name for row in solutions for name, term in row.items() if is_english(term.language)}
        others = [name for name in said if name != self.variable]
        if len(said) == 3 and (said == ["s", "p", "o"] or named_layout(said) == "triples"):
            facts = [self._statement(row, *others) for row in solutions]
        else:
            facts = joined([[self._pair(name, row, english) for name in others] for row in solutions])
        return Table([*self._naming(solutions[0], facts), *facts], self.subject)

    def _naming(self, row: Solution, facts: Pairs) -> Pairs:
        """Return the entity's own pair, as its name unless another variable is."""
        slot, value = self._pair(self.variable, row, set())
        term = row.get(self.variable)
        if term is None or term.kind == "literal" or (self.subject and slot_key(self.subject) == slot_key(slot)):
            return [(slot, value)]
        if any(slot_key(other) in NAME_KEYS and is_filled(name) for other, name in facts):
            return [(slot, value if f"{self.variable}Label" in row else LeftOut(term.text, "the entity's own IRI"))]
        if not is_filled(value) and term.kind == "iri":
            value = local_name(term.text)  # an entity with no label goes by its id
        return [("name", value)]

    def _statement(self, row: Solution, predicate: str, value: str) -> tuple[str, object]:
        term = row.get(predicate, Term("literal", predicate))
        slot = self._label(predicate, row) or (readable(term.text) if term.kind == "iri" else term.text)
        cell = self._cell(value, row, slot or "")
        return (slot, cell) if slot else (local_name(term.text) or predicate, LeftOut(str(cell), UNLABELLED))

    def _pair(self, variable: str, row: Solution, english: set[str]) -> tuple[str, object]:
        slot = variable.removesuffix("Label") or variable
        slot = next((name for end, name in _COMPANIONS.items() if variable == self.variable + end), slot)
        term = row.get(variable)
        if term and term.language and variable in english and not is_english(term.language):
            return slot, LeftOut(term.text, OTHER_LANGUAGE)
        return slot, self._cell(variable, row, slot)

    def _cell(self, variable: str, row: Mapping[str, Term], slot: str) -> object:
        term = row.get(variable) or row.get(f"{variable}Label")
        if term is None:
            return None
        if term.kind == "blank":
            return unknown_cell(slot)
        if term.kind == "iri":
            return iri_cell(term.text, slot, self._label(variable, row))
        if variable.endswith("Label") and _CODE.fullmatch(term.text):  # the service's stand-in for a label
            return self.labels.needed(term.text) or LeftOut(term.text, UNLABELLED)
        return literal_cell(term.text, term.datatype)

    def _label(self, variable: str, row: Mapping[str, Term]) -> str | None:
        code = local_name(row[variable].text) if variable in row else ""
        label = row.get(f"{variable}Label")
        if label and label.kind == "literal" and not (label.text == code and _CODE.fullmatch(code)):
            return label.text
        return self.labels.needed(code) if _CODE.fullmatch(code) else None
