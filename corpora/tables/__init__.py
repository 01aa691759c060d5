"""Table-to-text corpora, each recognised by its content."""

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from corpora.members import Member, open_members
from corpora.tables.e2e import read_e2e
from corpora.tables.example import Example
from corpora.tables.jsonrecords import read_json_corpus
from corpora.tables.webnlg import read_webnlg
from corpora.tables.wikibio import read_wikibio
from corpora.tables.wikidata2text import read_wikidata2text
from corpora.tables.wita import read_wita
from realizer.documents.text import PathLike
from realizer.errors import InputError

_KNOWN = (
    "WikiPerson, WikiBio, WebNLG, E2E, ViGGO, SynthBio, Rel2Text, WITA, Wikidata2Text "
    'or JSON Lines of "table" and "text"'
)
_TEXT_SUFFIXES = (".summary", ".sent", ".nb", ".tgt")
_JSON_KEY = re.compile(r'"(table|Name_ID|attrs|in)"\s*:')
_E2E_HEADER = re.compile(r'(?:[^\[\n]*[,;\t])? ?"?mr"?\s*(?:[,;\t]|$)', re.IGNORECASE)
_INFOBOX = re.compile(r"[^\t:]*(_1:[^\t]*|:<none>)(\t|$)")


def read_tables(path: PathLike) -> Iterator[Example]:
    """Yield the examples of a table-to-text corpus, from a plain or gzipped file, an archive or a folder."""
    return read_matching(path, "*")


def read_matching(path: PathLike, pattern: str) -> Iterator[Example]:
    """Yield the examples of the files whose names match a shell pattern."""
    with open_members(path, siblings=_TEXT_SUFFIXES) as members:
        files = [member for member in members if member.path.suffix not in _TEXT_SUFFIXES]
        readers = [_reader(member, members, len(files) == 1) for member in files if fnmatchcase(member.name, pattern)]
        if not any(readers):
            raise InputError(f"expected {_KNOWN}, found none of them", os.fspath(path))
        for reader in readers:
            yield from reader or ()


def _reader(member: Member, members: Sequence[Member], alone: bool) -> Iterator[Example] | None:
    try:
        head = member.head()
    except InputError:
        if alone or member.path.suffix in (".json", ".jsonl", ".csv", ".xml", ".box", ".src"):
            raise
        return None
    first = head[0].strip() if head else ""
    beside = {
        other.path.suffix: other for other in members if other.path.with_suffix("") == member.path.with_suffix("")
    }
    if first.startswith("<") and "<benchmark" in "".join(head):
        return read_webnlg(member)
    if first.startswith(("{", "[")) and (alone or member.path.suffix == ".jsonl" or _JSON_KEY.search("".join(head))):
        return read_json_corpus(member)
    if first.startswith("type#subject#"):
        return read_wikidata2text(member)
    if " RELATION_" in first:
        return read_wita(member, beside)
    if _INFOBOX.match(first):
        return read_wikibio(member, beside)
    return read_e2e(member) if any(_E2E_HEADER.match(line) for line in head[:10]) else None
