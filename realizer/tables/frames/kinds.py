"""The shipped kinds of record, each a frames file under data/kinds.

Reading them all would take seconds, so an index tells which one a table is. Its rows are:

    kinds            the number of kinds
    word:hotel       hotel hostel                      the kinds that have this among their words
    column:stars     hotel:stars repository:stars ...  the kinds that know this column, each with its own key for it
    kind:hotel       travel place hotel stars+rooms    a kind's folder, class, words and signs

`python -m grammars.kinds` rebuilds it.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from realizer.documents.document import read_document
from realizer.english.word_table import WordTable
from realizer.errors import InputError, shown, suggestion
from realizer.facts.table import slot_key
from realizer.tables.frames.columns import column_key
from realizer.tables.frames.frame import RecordKind
from realizer.tables.frames.frame_files import read_frames
from realizer.tables.frames.words import Words

FOLDER = Path(__file__).parents[2] / "data" / "kinds"
INDEX = FOLDER / "index.tsv"


class Listing(NamedTuple):
    """What the index has of one kind."""

    folder: str
    kind: str
    words: tuple[str, ...]
    signs: tuple[frozenset[str], ...]


@lru_cache(maxsize=64)
def shipped_kind(name: str, words: Words) -> RecordKind:
    """Return a kind by the name of its file, such as "hotel"."""
    return _read(FOLDER / listing(name).folder / f"{name}.yaml", words)


def _read(path: Path, words: Words) -> RecordKind:
    return replace(read_frames(read_document(path), words, shipped=True), name=f"{path.parent.name}/{path.stem}")


def kind_like(name: str, words: Words) -> RecordKind | None:
    """Return the shipped kind that a user's frames file names, or None for "none"."""
    if name != "none" and _index().get(f"kind:{name}") is None:
        close = suggestion(name, (path.stem for path in FOLDER.glob("*/*.yaml")))
        raise InputError(f"expected a shipped kind of record or 'none', got {shown(name)}{close}", "like")
    return None if name == "none" else shipped_kind(name, words)


def all_kinds(words: Words) -> Iterator[RecordKind]:
    return (_read(path, words) for path in sorted(FOLDER.glob("*/*.yaml")))


def index_rows(kinds: Iterable[RecordKind]) -> dict[str, list[str]]:
    """Return the rows of the index of these kinds."""
    rows: dict[str, list[str]] = {}
    for count, kind in enumerate(kinds, 1):
        folder, _, name = kind.name.partition("/")
        own = {key: column_key(frame.name) for key, frame in kind.index.items()}
        signs = ("+".join(own.get(key, key) for key in sign) for sign in kind.signs)
        rows[f"kind:{name}"] = [
            folder,
            kind.kind,
            "|".join(dict.fromkeys(map(slot_key, (kind.noun, *kind.words)))),
            *signs,
        ]
        rows["kinds"] = [str(count)]
        for word in dict.fromkeys(map(column_key, kind.words)):
            rows.setdefault(f"word:{word}", []).append(name)
        for spelling, key in own.items():
            rows.setdefault(f"column:{spelling}", []).append(f"{name}:{key}")
    return rows


@cache
def _index() -> WordTable:
    return WordTable(INDEX)


@lru_cache(maxsize=512)
def listing(name: str) -> Listing:
    folder, kind, words, *signs = _index().get(f"kind:{name}") or ("", "", "")
    return Listing(folder, kind, tuple(words.split("|")), tuple(frozenset(sign.split("+")) for sign in signs))


@lru_cache(maxsize=1024)
def kinds_called(word: str) -> Sequence[str]:
    """Return the kinds that have this among their words."""
    return tuple(_index().get(f"word:{column_key(word)}") or ())


@lru_cache(maxsize=1024)
def kinds_with(key: str) -> Mapping[str, str]:
    """Return the kinds that know a column, each with the key of its first spelling there."""
    return dict(entry.split(":", 1) for entry in _index().get(f"column:{key}") or ())


def rarity(key: str) -> float:
    """Return how much a known column tells about a kind: the log of the number of kinds for each that has it."""
    (total,) = _index().get("kinds") or ("1",)
    return math.log(int(total) / len(kinds_with(key)))
