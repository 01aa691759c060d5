"""The corpora that this project knows: their licences, their files and where local copies lie."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from realizer.data_folders import data_roots
from realizer.errors import InputError, shown, suggestion

PINS = Path(__file__).with_name("data") / "pins"


class Pin(NamedTuple):
    """A file at `path` under a corpus's address. It goes into the local `file`, as its `member` if that is a tar."""

    path: str
    checksum: str
    file: str
    member: str = ""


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
    licence_file: str | None = None
    licensed_prefixes: list[str] = field(default_factory=list)
    unlicensed: list[str] = field(default_factory=list)
    speakers: list[str] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)
    outputs: str | None = None
    systems: Mapping[str, str] = field(default_factory=dict)
    address: str | None = None
    convert: Mapping[str, str] = field(default_factory=dict)
    obtain: str = ""
    unpinned: list[str] = field(default_factory=list)

    @property
    def pins(self) -> list[Pin]:
        """The upstream files that a download fetches."""
        lines = (PINS / f"{self.name}.tsv").read_text("utf-8").splitlines() if self.address else []
        return [Pin(path, checksum, *local.split(":")) for path, checksum, local in (n.split("\t") for n in lines)]

    @property
    def advice(self) -> str:
        """How to get a copy."""
        return f"run: realizer corpora download {self.name}" if self.address else self.obtain

    def find(self) -> Path | None:
        """Return the folder of the local copy, if there is one. A whole copy comes before a partial one."""
        folders = [folder for root in data_roots() if (folder := root / self.folder).is_dir() and any(folder.iterdir())]
        return min(folders, key=lambda folder: len(self._lacking(folder)), default=None)

    def is_whole(self) -> bool:
        """Say whether a local copy has every file."""
        folder = self.find()
        return folder is not None and not self._lacking(folder)

    def _lacking(self, folder: Path) -> list[str]:
        names = {*self.unpinned, *(pin.file for pin in self.pins)}
        return [name for name in names if not plain_or_gzipped(folder / name).exists()]


def plain_or_gzipped(path: Path) -> Path:
    """Return whichever of NAME and NAME.gz exists, and NAME if neither does."""
    plain = path.with_name(path.name.removesuffix(".gz"))
    zipped = plain.with_name(f"{plain.name}.gz")
    return zipped if zipped.exists() and not plain.exists() else plain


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
    raise InputError(f"no copy in $REALIZER_DATA/{corpus.folder}; {corpus.advice}", name)


def locate_file(name: str, file: str) -> Path:
    """Return a file of a corpus, which may be gzipped."""
    path = plain_or_gzipped(locate(name) / file)
    if not path.exists():
        raise InputError(f"its copy lacks {path}; {entry(name).advice}", name)
    return path


def require(*names: str) -> None:
    """Check that these corpora are here before long work starts, and say how to get all those that are not."""
    absent = [corpus for corpus in map(entry, dict.fromkeys(names)) if not corpus.is_whole()]
    pinned = [corpus.name for corpus in absent if corpus.address]
    fixes = [f"run: realizer corpora download {' '.join(pinned)}"] if pinned else []
    fixes += [f"for {corpus.name}, {corpus.obtain}" for corpus in absent if not corpus.address]
    if absent:
        raise InputError(f"no whole copy of {', '.join(corpus.name for corpus in absent)}; {'; '.join(fixes)}")
