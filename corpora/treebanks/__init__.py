"""Treebanks: Penn brackets and CoNLL-U."""

import os
import re
from collections.abc import Callable, Iterator

from corpora.members import Member, open_members
from corpora.treebanks.conllu import read_conllu
from corpora.treebanks.penn import COMMENT_MARKS, read_penn
from corpora.treebanks.sentence import Sentence
from realizer.documents.text import PathLike
from realizer.errors import InputError

_READERS = {"CoNLL-U": read_conllu, "Penn brackets": read_penn}
_SUFFIXES = {".conllu": "CoNLL-U", ".conll": "CoNLL-U", ".mrg": "Penn brackets", ".ptb": "Penn brackets"}
_WORD_LINE = re.compile(r"\d[\d.-]*(\t[^\t]*){5}|1(-\d+)?( +\S+){9}\s*$")


def read_treebank(path: PathLike) -> Iterator[Sentence]:
    """Yield the sentences of Penn brackets or CoNLL-U, from a plain or gzipped file, an archive or a folder."""
    return read_documents(path, lambda _: True)


def read_documents(path: PathLike, wanted: Callable[[str], bool]) -> Iterator[Sentence]:
    """Yield the sentences of the files whose names, without folder and suffix, are `wanted`."""
    with open_members(path) as members:
        found = [(member, kind) for member in members if (kind := _format(member, alone=len(members) == 1))]
        examples = {kind: member.name for member, kind in reversed(found)}
        if not examples:
            raise InputError("expected Penn brackets or CoNLL-U, found neither", os.fspath(path))
        if len(examples) > 1:
            mixed = " and ".join(f"{kind} ({name})" for kind, name in sorted(examples.items()))
            reason = f"mixes {mixed}, which may be the same sentences twice; give the files of one format"
            raise InputError(reason, os.fspath(path))
        for member, kind in found:
            if wanted(member.path.stem):
                yield from _READERS[kind](member.lines(), member.name, member.path.stem)


def _format(member: Member, alone: bool) -> str | None:
    """Judge by content. A treebank's suffix settles the rest, so that a broken file is reported and not skipped."""
    by_suffix = _SUFFIXES.get(member.path.suffix.lower())
    try:
        head = member.head()
    except InputError:
        if alone or by_suffix:
            raise
        return None
    first = next((line.strip() for line in head if not line.lstrip().startswith(COMMENT_MARKS)), "")
    if not first:
        return None
    if first.startswith("("):
        return "Penn brackets"
    return "CoNLL-U" if _WORD_LINE.match(first) else by_suffix
