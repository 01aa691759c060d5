"""Tables from a file of Wikidata's entity JSON: one entity, the API's answer with several, or a dump.

The JSON names properties and values by ids, and any entity of the file may hold the label of one. So entities stream
until one lacks a label. The rest then wait in a temporary file while their labels are gathered.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain
from typing import Any

from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.io.knowledge.labels import Labels, entities_in, is_wikidata
from realizer.io.knowledge.statements import Entity
from realizer.io.options import ReadOptions
from realizer.io.records import Record, attempt, failing
from realizer.io.scratch import Scratch


def wikidata_tables(
    values: Iterator[Record[Any]], name: str, options: ReadOptions, other: Callable[[Any], Table]
) -> Iterator[Record[Table]]:
    """Yield a table for each item with statements. `other` reads any value of the file that is not Wikidata's."""
    with closing(Labels(options.labels)) as labels:
        first, said = None, False
        for record in _with_labels(_learning(values, labels), labels):
            if not is_wikidata(record.item):
                yield attempt(record.place, other, record.item)
                continue
            for entity in entities_in(record.item):
                place = f"{record.place}: {entity['id']}"
                first = first or (place, entity)
                if _is_described(entity):
                    said = True
                    yield attempt(place, _table, entity, labels, options.subject)
        if first and not said:  # no entity is there only to lend its label
            yield attempt(first[0], _table, first[1], labels, options.subject)
        labels.report(name)


def _table(entity: Any, labels: Labels, subject: str | None) -> Table:
    return Entity(entity, labels).table(subject)


def _is_described(entity: Any) -> bool:
    return entity.get("type") != "property" and bool(entity.get("claims") or entity.get("statements"))


def _learning(values: Iterator[Record[Any]], labels: Labels) -> Iterator[Record[Any]]:
    for record in values:
        if is_wikidata(record.item):
            labels.learn(record.item)
        yield record


def _with_labels(values: Iterator[Record[Any]], labels: Labels) -> Iterator[Record[Any]]:
    """Yield each value once the labels that it needs are known, or the file has ended."""
    for record in values:
        entities = filter(_is_described, entities_in(record.item)) if is_wikidata(record.item) else ()
        read = (attempt("", Entity, entity, labels).item for entity in entities)
        if not any(isinstance(entity, Entity) and entity.missing for entity in read):
            yield record
            continue
        with closing(Scratch()) as waiting:
            rest: Iterator[Record[Any]] = iter(())
            try:
                for later in chain([record], values):
                    waiting.add("", later)
            except InputError as error:  # what was read before it still comes first
                rest = failing(error)
            yield from chain(waiting.values(), rest)
