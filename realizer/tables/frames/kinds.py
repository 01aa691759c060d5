"""The shipped kinds of record, each a frames file under data/kinds.

Reading them all would take seconds, so an index tells which few a table may be. Its rows are:

    word:hotel       travel/hotel travel/hostel       the kinds that have this among their words
    column:stars     travel/hotel:stars ...           the kinds with a sign that holds this column, and under which key
    signs:travel/hotel    stars+rooms rooms+checkintime

`python -m grammars.kinds` rebuilds it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from realizer.documents.document import read_document
from realizer.english.word_table import WordTable
from realizer.errors import InputError, shown, suggestion
from realizer.tables.frames.columns import column_key
from realizer.tables.frames.frame import RecordKind
from realizer.tables.frames.frame_files import read_frames
from realizer.tables.frames.words import Words

FOLDER = Path(__file__).parents[2] / "data" / "kinds"
INDEX = FOLDER / "index.tsv"
_ANY_KINDS = ("name", "fullname", "title", "id", "type")  # as another spelling of a column, these are no sign of it


@lru_cache(maxsize=512)
def shipped_kind(name: str, words: Words) -> RecordKind:
    """Return a kind by its folder and name, such as "travel/hotel"."""
    return replace(read_frames(read_document(FOLDER / f"{name}.yaml"), words, shipped=True), name=name)


def kind_like(name: str, words: Words) -> RecordKind | None:
    """Return the shipped kind that a user's frames file names, or None for "none"."""
    if name == "none":
        return None
    names = {path.stem: f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/*.yaml")}
    if name not in names:
        raise InputError(
            f"expected a shipped kind of record or 'none', got {shown(name)}{suggestion(name, names)}", "like"
        )
    return shipped_kind(names[name], words)


def all_kinds(words: Words) -> Iterator[RecordKind]:
    for path in sorted(FOLDER.glob("*/*.yaml")):
        yield shipped_kind(f"{path.parent.name}/{path.stem}", words)


def index_rows(kinds: Iterable[RecordKind]) -> dict[str, list[str]]:
    """Return the rows of the index of these kinds."""
    rows: dict[str, list[str]] = {}
    for kind in kinds:
        rows[f"signs:{kind.name}"] = ["+".join(sign) for sign in kind.signs] or ["-"]
        for word in dict.fromkeys(map(column_key, kind.words)):
            rows.setdefault(f"word:{word}", []).append(kind.name)
        for key in dict.fromkeys(key for sign in kind.signs for key in sign):
            frame = kind.index.get(key)
            for spelling in dict.fromkeys(map(column_key, frame.spellings)) if frame else (key,):
                if spelling == key or spelling not in _ANY_KINDS:
                    rows.setdefault(f"column:{spelling}", []).append(f"{kind.name}:{key}")
    return rows


@cache
def _index() -> WordTable:
    return WordTable(INDEX)


def kinds_called(word: str) -> tuple[str, ...]:
    """Return the kinds that have this among their words."""
    return tuple(_index().get(f"word:{column_key(word)}") or ())


def kinds_signed(columns: Iterable[Iterable[str]]) -> dict[str, int]:
    """Return each kind with the number of its signs that the columns show. A column is given as its keys."""
    shown: dict[str, set[str]] = {}
    for keys in columns:
        taken: set[str] = set()  # a column stands for one column of each kind
        for key in keys:
            for entry in _index().get(f"column:{key}") or ():
                kind, _, own = entry.partition(":")
                if kind not in taken:
                    shown.setdefault(kind, set()).add(own)
                    taken.add(kind)
    counts = {
        kind: sum(keys.issuperset(sign.split("+")) for sign in _index().get(f"signs:{kind}") or ())
        for kind, keys in shown.items()
    }
    return {kind: count for kind, count in counts.items() if count}
