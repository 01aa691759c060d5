"""The public corpora that this project knows: their licences, their files and where local copies lie."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from types import MappingProxyType

from realizer.data_folders import data_roots
from realizer.errors import InputError, shown, suggestion


@dataclass(frozen=True, slots=True)
class Corpus:
    """An entry of the catalogue. catalogue.toml explains the fields."""

    name: str
    kind: str
    folder: str
    source: str
    licence: str
    credit: str
    ships: bool
    genre: str | None = None
    training_split: str = "train"
    splits: Mapping[str, list[str]] = field(default_factory=dict)
    held_out: Mapping[str, list[str]] = field(default_factory=dict)
    shared_files: bool = False
    unlicensed: list[str] = field(default_factory=list)
    speakers: list[str] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)
    outputs: str | None = None
    systems: Mapping[str, str] = field(default_factory=dict)
    address: str | None = None
    sha256: Mapping[str, str] = field(default_factory=dict)

    def find(self) -> Path | None:
        """Return the folder of the local copy, if there is one."""
        folders = (root / self.folder for root in data_roots())
        return next((folder for folder in folders if folder.is_dir() and any(folder.iterdir())), None)


@cache
def catalogue() -> Mapping[str, Corpus]:
    """Return every corpus by name."""
    entries = tomllib.loads(files("corpora").joinpath("catalogue.toml").read_text("utf-8"))
    return MappingProxyType({name: Corpus(name, **entry) for name, entry in entries.items()})


def entry(name: str) -> Corpus:
    """Return the corpus of this name."""
    if not isinstance(name, str) or name not in catalogue():
        raise InputError(f"unknown corpus {shown(name)}{suggestion(name, catalogue()) or '; run: realizer corpora'}")
    return catalogue()[name]


def locate(name: str) -> Path:
    """Return a corpus's folder: under REALIZER_DATA, else the cache."""
    corpus = entry(name)
    if folder := corpus.find():
        return folder
    fix = f"run: realizer corpora download {name}" if corpus.address else f"get it from {corpus.source}"
    raise InputError(f"no copy in $REALIZER_DATA/{corpus.folder}; {fix}", name)
