"""The training, development and test parts of the catalogue's corpora."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from corpora.index import Corpus, entry, locate
from corpora.treebanks import read_documents, read_treebank
from corpora.treebanks.sentence import Sentence
from realizer.errors import InputError, shown

_BUCKETS = ("dev", "test", *["train"] * 8)


def treebank_split(name: str, split: str) -> Iterator[Sentence]:
    """Yield the "train", "dev" or "test" sentences of a treebank in the catalogue."""
    corpus = _corpus(name, "treebank", split)
    for path in _paths(corpus, split):
        if corpus.speakers:
            sentences = (_recorded(s) for s in read_treebank(path) if s.speaker in corpus.speakers)
            yield from (s for s in sentences if _belongs(corpus, s.document, split))
        elif corpus.shared_files:
            yield from read_documents(path, lambda document: _belongs(corpus, document, split))
        else:
            yield from (s for s in read_treebank(path) if s.document not in corpus.unlicensed)


def _corpus(name: str, kind: str, split: str) -> Corpus:
    corpus = entry(name)
    if corpus.kind != kind:
        raise InputError(f"expected a corpus of the kind {kind!r}, got one of the kind {corpus.kind!r}", name)
    if split not in corpus.splits:
        raise InputError(f"expected a split among {', '.join(corpus.splits)}, got {shown(split)}", name)
    return corpus


def _paths(corpus: Corpus, split: str) -> list[Path]:
    """Find a split's files, each of which may be gzipped."""
    paths = [locate(corpus.name) / file for file in corpus.splits[split]]
    return [path if path.exists() else path.with_name(f"{path.name}.gz") for path in paths]


def _belongs(corpus: Corpus, document: str, split: str) -> bool:
    """Share out the documents of splits that have the same files: by the catalogue's list, else 8:1:1 by name."""
    sharing = [other for other, files in corpus.splits.items() if files == corpus.splits[split]]
    if corpus.held_out:
        part = next((part for part, documents in corpus.held_out.items() if document in documents), "train")
    else:
        part = _BUCKETS[zlib.crc32(document.encode()) % len(_BUCKETS)]
    return len(sharing) == 1 or split == (part if part in sharing else "train")


def _recorded(sentence: Sentence) -> Sentence:
    """CHILDES names no documents; a corpus and the child's age pick out one recording."""
    recording = (sentence.metadata.get(key, "") for key in ("corpus_name", "speaker_age"))
    return replace(sentence, document="-".join(recording))
