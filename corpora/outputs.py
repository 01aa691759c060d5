"""The outputs that systems submitted to the WebNLG and E2E challenges."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import lru_cache

from corpora.index import entry, locate_file
from corpora.members import Member, open_members
from corpora.splits import table_split
from corpora.tables.e2e import meaning_table
from corpora.tables.example import record_of
from realizer.errors import InputError
from realizer.facts.table import Fact, Table


def system_outputs(name: str) -> dict[str, tuple[str, ...]]:
    """Return each system's texts for "webnlg2017", "webnlg2020" or "e2e", in the order of the test split."""
    corpus = entry(name)
    if corpus.outputs is None:
        raise InputError("the catalogue lists no system outputs for this corpus", name)
    archive, _, pattern = corpus.outputs.partition(":")
    tables = [example.table for example in table_split(name, "test")]
    outputs = {}
    with open_members(locate_file(f"{name}-outputs", archive)) as members:
        for system, member in _systems(members, pattern, corpus.systems):
            texts = _by_table(member, tables) if member.path.suffix == ".tsv" else [t.strip() for t in member.lines()]
            if len(texts) != len(tables):
                raise InputError(f"expected {len(tables):,} outputs, got {len(texts):,}", member.name)
            outputs[system] = tuple(texts)
    return outputs


def _systems(members: list[Member], pattern: str, names: Mapping[str, str]) -> Iterator[tuple[str, Member]]:
    for member in members:
        path = member.path
        if fnmatchcase(member.name, pattern) and (not names or path.name in names):
            yield names.get(path.name, path.parent.name if path.stem == "primary" else path.stem), member


def _by_table(member: Member, tables: list[Table]) -> list[str]:
    """E2E's teams each quoted their two columns in their own way, and did not all keep the order of the rows."""
    texts = {}
    for line, row in enumerate(member.lines(), 1):
        if "[" in row:
            with record_of("E2E outputs", member.name, line):
                meaning, text = (_unquoted(cell) for cell in row.split("\t", 1))
                texts[_facts(meaning)] = text
    return [texts[frozenset(table)] for table in tables if frozenset(table) in texts]


@lru_cache(maxsize=1024)
def _facts(meaning: str) -> frozenset[Fact]:
    return frozenset(meaning_table(meaning))


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    quote = cell[:1]
    return cell[1:-1].replace(quote * 2, quote).strip() if quote in ("'", '"') and cell.endswith(quote) else cell
