"""A local WordNet for METEOR's synonyms. Nothing is ever downloaded."""

import os
import threading
import warnings
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import Any

from realizer.data_folders import data_roots
from realizer.errors import InputError


def find_wordnet() -> Path:
    """Return WordNet in NLTK's layout, zipped or not, from a data folder or from NLTK's own."""
    import nltk.data

    folders = [root / "lexicons" / "wordnet" for root in data_roots()]
    folders += [Path(os.fspath(root)) / "corpora" for root in nltk.data.path]
    for folder in folders:
        for path in (folder / "wordnet.zip", folder / "wordnet"):
            if path.exists():
                return path
    fix = "run: realizer corpora download wordnet, or: python -m nltk.downloader wordnet"
    raise InputError(f"needs WordNet; {fix}", "meteor")


class Synonyms:
    """What NLTK's METEOR asks of WordNet, remembered per word, and safe to ask from several threads."""

    def __init__(self, reader: Any) -> None:
        self._reader = reader
        self._lock = threading.Lock()  # the reader seeks in shared files
        self.version = str(reader.get_version())
        self.synsets = lru_cache(maxsize=100_000)(self._synsets)

    def _synsets(self, word: str) -> Any:
        with self._lock:
            return self._reader.synsets(word)


@lru_cache(maxsize=2)
def load_wordnet(path: Path) -> Synonyms:
    """Load the WordNet at a path."""
    import nltk.data

    if str(path.parent) not in nltk.data.path:
        nltk.data.path.append(str(path.parent))  # NLTK reads only from the folders on this list
    try:
        root = nltk.data.ZipFilePathPointer(str(path), "wordnet/") if path.is_file() else str(path)
        return Synonyms(wordnet_reader(root))
    except (OSError, ValueError, KeyError, zipfile.BadZipFile) as error:
        raise InputError(f"NLTK cannot read this as WordNet ({error})", str(path)) from None


def wordnet_reader(root: object) -> Any:
    """Return NLTK's reader of one English WordNet, which needs no other copy and no other language."""
    from nltk.corpus.reader import WordNetCorpusReader

    class LocalReader(WordNetCorpusReader):  # type: ignore[misc]
        """Skips the mapping between WordNet's versions, for which NLTK would look for a second copy."""

        def map_wn(self, version: str = "wordnet") -> None:
            return None

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return LocalReader(root, None)
