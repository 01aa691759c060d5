"""Reads raw text for the parser: dialogs as JSON, plain text with blank lines between documents, or WordNet."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from corpora.members import Member, open_members
from realizer.documents.jsonstream import json_records
from realizer.documents.text import PathLike, place
from realizer.errors import InputError, shown

_WORDNET_FILES = ("data.verb", "data.noun", "data.adj", "data.adv")
_QUOTED = re.compile(r'"([^"]+)"')


class Turn(NamedTuple):
    """One speaker's turn, or one document of plain text."""

    document: str
    speaker: str | None
    text: str


def read_turns(path: PathLike) -> Iterator[Turn]:
    """Yield the turns of a file, a folder or an archive. A JSON dialog is `{"turns": [[speaker, text], ...]}`."""
    with open_members(path) as members:
        for member in members:
            if member.path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
                yield from _dialogs(member)
            elif member.path.name in _WORDNET_FILES:
                yield from _wordnet_examples(member)
            elif len(members) == 1 or member.path.suffix.lower() == ".txt":
                yield from _documents(member)


def _dialogs(member: Member) -> Iterator[Turn]:
    for number, record in enumerate(json_records(member.pieces(), member.name), 1):
        if isinstance(record.value, InputError):
            raise record.value.within(place(member.name, record.line))
        turns = record.value.get("turns") if isinstance(record.value, dict) else None
        if not isinstance(turns, list) or not all(map(_is_turn, turns)):
            expected = 'expected {"turns": [[speaker, text], ...]}'
            raise InputError(f"{expected}, got {shown(record.value)}", place(member.name, record.line))
        yield from (Turn(f"{member.path.stem}-{number}", speaker, text) for speaker, text in turns)


def _wordnet_examples(member: Member) -> Iterator[Turn]:
    """Yield the example sentences of WordNet's glosses, which show many verbs that a corpus lacks."""
    for line in member.lines():
        entry, _, gloss = line.partition("|")
        for number, example in enumerate(_QUOTED.findall(gloss)):
            yield Turn(f"{member.path.name}-{entry.partition(' ')[0]}-{number}", None, example)


def _is_turn(turn: Any) -> bool:
    return isinstance(turn, list) and len(turn) == 2 and all(isinstance(part, str) for part in turn)


def _documents(member: Member) -> Iterator[Turn]:
    blocks = ("".join(lines) for blank, lines in groupby(member.lines(), key=str.isspace) if not blank)
    for number, text in enumerate(blocks, 1):
        yield Turn(f"{member.path.stem}-{number}", None, text)
