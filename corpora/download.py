"""Download a corpus from its pinned address: to a temporary folder, then check each file, then rename."""

import hashlib
import os
import sys
import tempfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from tqdm import tqdm

from corpora.index import Corpus
from realizer.data_folders import cache_root
from realizer.documents.writing import save_keeping_earlier
from realizer.errors import InputError, shown

_MAX_BYTES = 1 << 28  # far above any pinned file
_TIMEOUT_SECONDS = 60


def download(corpus: Corpus, mirror: str | None = None) -> Path:
    """Fetch the files that are missing or wrong, under REALIZER_DATA or else the cache, and return their folder.

    `mirror` is the address of another folder that holds the same files.
    """
    if corpus.address is None:
        fix = f"get it from {corpus.source} and put it in $REALIZER_DATA/{corpus.folder}"
        raise InputError(f"has no pinned address; {fix}", corpus.name)
    address = (mirror or corpus.address).rstrip("/")
    if not address.startswith(("https://", "http://")):
        raise InputError(f"expected an http or https address, got {shown(address)}", "--mirror")
    folder = Path(os.environ.get("REALIZER_DATA") or cache_root()).expanduser() / corpus.folder
    wanted = [name for name, checksum in corpus.sha256.items() if _checksum(folder / name) != checksum]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".download-") as temporary:
        for name in wanted:
            _fetch(f"{address}/{name}", Path(temporary, name), corpus.sha256[name])
        folder.mkdir(exist_ok=True)
        for name in wanted:
            if kept := save_keeping_earlier(folder / name, Path(temporary, name).replace):
                print(f"{kept}: the file that was there had another checksum, and is kept here", file=sys.stderr)
    return folder


def _fetch(address: str, path: Path, checksum: str) -> None:
    try:
        with urlopen(address, timeout=_TIMEOUT_SECONDS) as response, path.open("wb") as file:
            quiet = not sys.stderr.isatty()
            with tqdm(total=response.length, desc=path.name, unit="B", unit_scale=True, disable=quiet) as bar:
                while file.tell() <= _MAX_BYTES and (block := response.read(1 << 16)):
                    bar.update(file.write(block))
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"cannot be downloaded ({error}); try again, or give --mirror", address) from None
    if (found := _checksum(path)) != checksum:
        raise InputError(f"expected the SHA-256 checksum {checksum}, got {found}; nothing was kept", address)


def _checksum(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
