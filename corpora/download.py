"""Download a corpus: fetch upstream's files at a pinned commit, check each one, and make the local files of them.

A line of data/pins/NAME.tsv is an upstream path, its checksum, and the local file that it goes into:

    en_ewt-ud-dev.conllu     531a54...   en_ewt-ud-dev.conllu                   kept as it is
    GUM_bio_byron.conllu     9c01d2...   dev.conllu.gz                          joined to others, and gzipped
    annotations/.../x.mrg    77e0af...   written.tar.gz:written/blog/x.mrg      packed in an archive

Where upstream has another format than the readers take, the catalogue names a function of `conversions`.
"""

import gzip
import hashlib
import os
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from functools import partial
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from tqdm import tqdm

from corpora.conversions import CONVERSIONS
from corpora.index import Corpus, Pin, plain_or_gzipped
from realizer.data_folders import cache_root
from realizer.documents.writing import save_keeping_earlier, write_whole
from realizer.errors import InputError, shown

HOST = "https://raw.githubusercontent.com"
_MAX_BYTES = 1 << 26  # far above any pinned file
_TIMEOUT_SECONDS = 60
_CONNECTIONS = 4


def download(corpus: Corpus, mirror: str | None = None) -> Path:
    """Make the files that are missing or wrong, under REALIZER_DATA or else the cache, and return their folder.

    `mirror` stands in for the corpus's address, and REALIZER_MIRROR for the host of every address. Checked files
    wait in the cache until all have come, so a download that failed goes on where it stopped.
    """
    address = _address(corpus, mirror)
    folder = Path(os.environ.get("REALIZER_DATA") or cache_root()).expanduser() / corpus.folder
    parts: dict[str, list[Pin]] = {}
    for pin in corpus.pins:
        parts.setdefault(pin.file, []).append(pin)
    wanted = {file: pins for file, pins in parts.items() if not _is_in_place(folder / file, pins)}
    if not wanted:
        return folder
    fetched = cache_root() / "downloads" / corpus.name
    _fetch_all(address, [pin for pins in wanted.values() for pin in pins], fetched)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".download-") as temporary:
        made = {file: Path(temporary, str(number)) for number, file in enumerate(wanted)}
        for file, pins in wanted.items():
            _make(corpus, pins, fetched, made[file])
        for file, path in made.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            if kept := save_keeping_earlier(folder / file, path.replace):
                print(f"{kept}: the file that was there had another checksum, and is kept here", file=sys.stderr)
    shutil.rmtree(fetched)
    return folder


def _address(corpus: Corpus, mirror: str | None) -> str:
    if corpus.address is None:
        raise InputError(f"has no pinned address; {corpus.obtain}", corpus.name)
    address = mirror or corpus.address.replace(HOST, os.environ.get("REALIZER_MIRROR", "").rstrip("/") or HOST)
    if not address.startswith(("https://", "http://")):
        setting = "--mirror" if mirror else "REALIZER_MIRROR"
        raise InputError(f"expected an http or https address, got {shown(address)}", setting)
    return address.rstrip("/")


def _is_in_place(path: Path, pins: Sequence[Pin]) -> bool:
    """A file that is kept as it is upstream must have its checksum. Any other only has to exist."""
    return _holds(path, pins[0]) if pins[0].path == pins[0].file else plain_or_gzipped(path).exists()


def _holds(path: Path, pin: Pin) -> bool:
    return path.is_file() and _checksum(path.read_bytes(), pin) == pin.checksum


def _checksum(content: bytes, pin: Pin) -> str:
    """Return a checksum of the pin's kind: SHA-256, or after "git:" the file's id in its repository."""
    if pin.checksum.startswith("git:"):
        return "git:" + hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
    return hashlib.sha256(content).hexdigest()


def _fetch_all(address: str, pins: Sequence[Pin], folder: Path) -> None:
    needed = {pin.path: pin for pin in pins if not _holds(folder / pin.path, pin)}
    with ThreadPoolExecutor(_CONNECTIONS) as pool:  # after a failure, `map` cancels what has not started
        fetches = pool.map(partial(_fetch, address, folder), needed.values())
        list(tqdm(fetches, total=len(needed), desc=folder.name, unit=" files", disable=None, leave=False))


def _fetch(address: str, folder: Path, pin: Pin) -> None:
    address = f"{address}/{quote(pin.path)}"
    try:
        with urlopen(address, timeout=_TIMEOUT_SECONDS) as response:
            content = response.read(_MAX_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"cannot be downloaded ({error}); try again, or give --mirror", address) from None
    if (found := _checksum(content, pin)) != pin.checksum:
        raise InputError(f"expected the checksum {pin.checksum}, got {found}; the file was not kept", address)
    (folder / pin.path).parent.mkdir(parents=True, exist_ok=True)
    write_whole(folder / pin.path, content)


def _make(corpus: Corpus, pins: Sequence[Pin], fetched: Path, output: Path) -> None:
    """Write the local file that these pins go into."""
    name, paths = pins[0].file, [fetched / pin.path for pin in pins]
    with gzip.open(output, "wb", compresslevel=6) if name.endswith(".gz") else output.open("wb") as file:
        if pins[0].member:
            with tarfile.open(fileobj=file, mode="w") as archive:
                for pin, path in zip(pins, paths, strict=True):
                    archive.add(path, pin.member)
        elif conversion := next((each for files, each in corpus.convert.items() if fnmatchcase(name, files)), None):
            file.writelines(text.encode() for text in CONVERSIONS[conversion](paths))
        else:
            file.writelines(map(Path.read_bytes, paths))
