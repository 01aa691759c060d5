"""The training, development and test parts of the catalogue's corpora."""

import zlib
from collections.abc import Iterator
from dataclasses import replace

from corpora.dialogs import DialogTurn, read_dialogs
from corpora.index import Corpus, entry, locate_file
from corpora.tables import read_matching
from corpora.tables.example import Example
from corpora.treebanks import read_documents, read_treebank
from corpora.treebanks.sentence import Sentence
from realizer.errors import InputError, shown

_BUCKETS = ("dev", "test", *["train"] * 8)


def treebank_split(name: str, split: str) -> Iterator[Sentence]:
    """Yield the "train", "dev" or "test" sentences of a treebank in the catalogue."""
    corpus = _corpus(name, "treebank", split)
    for path in (locate_file(name, file) for file in corpus.splits[split]):
        if corpus.speakers:
            sentences = (_recorded(s) for s in read_treebank(path) if s.speaker in corpus.speakers)
            yield from (s for s in sentences if _belongs(corpus, s.document, split))
        elif corpus.shared_files:
            yield from read_documents(path, lambda document: _belongs(corpus, document, split))
        else:
            yield from (s for s in read_treebank(path) if _is_licensed(corpus, s.document))


def table_split(name: str, split: str) -> Iterator[Example]:
    """Yield the "train", "dev" or "test" examples of a table corpus in the catalogue."""
    corpus = _corpus(name, "tables", split)
    for file, _, pattern in (file.partition(":") for file in corpus.splits[split]):
        for example in read_matching(locate_file(name, file), pattern or "*"):
            yield replace(example, seen=example.category not in corpus.unseen) if corpus.unseen else example


def dialog_split(name: str, split: str) -> Iterator[DialogTurn]:
    """Yield the "train", "dev" or "test" turns of a corpus of dialogs with acts."""
    corpus = _corpus(name, "dialogs", split)
    for file in corpus.splits[split]:
        yield from (turn for turn in read_dialogs(locate_file(name, file)) if _belongs(corpus, turn.dialog, split))


def _corpus(name: str, kind: str, split: str) -> Corpus:
    corpus = entry(name)
    if corpus.kind != kind:
        raise InputError(f"expected a corpus of the kind {kind!r}, got one of the kind {corpus.kind!r}", name)
    if split not in corpus.splits:
        raise InputError(f"expected a split among {', '.join(corpus.splits)}, got {shown(split)}", name)
    return corpus


def _is_licensed(corpus: Corpus, document: str) -> bool:
    """Upstream's files may mix documents under several licences, as GUM's do by genre."""
    return document.startswith(tuple(corpus.licensed_prefixes) or "") and document not in corpus.unlicensed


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
