"""The shipped word tables: sorted, tab-separated text that is searched in place, so that loading costs one read."""

import json
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

from realizer.documents.writing import write_whole
from realizer.errors import InputError

FORMAT = "realizer-word-table"
VERSION = 1
FOLDER = Path(__file__).parents[1] / "data" / "lexicon"
_END = b"\n#end\n"
_BLOCK = 2048  # bytes

Row = Sequence[str]
Lookup = Callable[[str], Row | None]


class WordTable:
    """A file of one header line, then a row a word in byte order, then an end mark."""

    def __init__(self, path: Path) -> None:
        fix = "reinstall realizer, or rebuild the tables with: python -m grammars.lexicon"
        try:
            self._text = path.read_bytes().replace(b"\r\n", b"\n")
            self._start = self._text.index(b"\n") + 1
            header = json.loads(self._text[1 : self._start])
            kind, version = header["format"], header["version"]
        except (OSError, ValueError, LookupError, TypeError):
            raise InputError(f"expected a word table; {fix}", str(path)) from None
        if (kind, version) != (FORMAT, VERSION):
            raise InputError(f"expected {FORMAT} version {VERSION}, got {kind} version {version}; {fix}", str(path))
        if not self._text.endswith(_END):
            raise InputError(f"the word table is cut short; {fix}", str(path))

    def get(self, word: str) -> Row | None:
        """Return the cells that follow a word. A binary search finds its block, which is then scanned."""
        key, text = word.encode(errors="replace"), self._text
        words, starts = self._blocks
        block = bisect_right(words, key)
        if not block or b"\t" in key or b"\n" in key:
            return None
        start = text.find(b"\n%b\t" % key, starts[block - 1], starts[block])
        if start < 0:
            return None
        start += len(key) + 2
        return text[start : text.index(b"\n", start)].decode().split("\t")

    @cached_property
    def _blocks(self) -> tuple[list[bytes], list[int]]:
        """The first word of each block of rows, and the line breaks before the blocks and after the last."""
        text, end = self._text, len(self._text) - len(_END)
        words, starts = [], [self._start - 1]
        while (start := starts[-1]) < end:
            words.append(text[start + 1 : text.index(b"\t", start)])
            starts.append(text.index(b"\n", min(start + _BLOCK, end)))
        return words, starts


def write_table(path: Path, rows: Mapping[str, Row], provenance: Mapping[str, object]) -> None:
    """Write a table that `WordTable` reads."""
    header = json.dumps({"format": FORMAT, "version": VERSION, **provenance})
    lines = ["\t".join([word, *rows[word]]) for word in sorted(rows, key=str.encode)]
    write_whole(path, "\n".join([f"#{header}", *lines]).encode() + _END)


@cache
def shipped(name: str) -> WordTable:
    """Return a table of the package, reading it on first use."""
    return WordTable(FOLDER / f"{name}.tsv")
