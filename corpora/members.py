"""The files of a corpus, whether it is one file, a folder, or a tar or zip archive."""

import io
import lzma
import os
import re
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from realizer.documents.text import PathLike, buffered, checked_path, open_bytes, read_pieces, whole_lines
from realizer.errors import InputError

_NOT_DATA = re.compile(r"readme|licen[cs]e|copying|manifest|changelog", re.IGNORECASE)
_DAMAGED = (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, OSError, EOFError, RuntimeError)
_HEAD_LINES = 200


@dataclass(frozen=True, slots=True)
class Member:
    """One file. `name` is its path, through the archive if it lies in one."""

    name: str
    open: Callable[[], AbstractContextManager[io.BufferedReader]]

    @property
    def path(self) -> PurePosixPath:
        """The name without ".gz"."""
        return PurePosixPath(self.name.replace(os.sep, "/").removesuffix(".gz"))

    def pieces(self) -> Iterator[str]:
        """Yield the lines, long ones in pieces."""
        with self.open() as stream:
            yield from read_pieces(stream, self.name)

    def lines(self) -> Iterator[str]:
        """Yield the lines, with their endings."""
        return whole_lines(self.pieces(), self.name)

    def head(self) -> list[str]:
        """Return the first lines that are not blank, by which a format is recognised."""
        return list(islice((piece[:4096] for piece in self.pieces() if piece.strip()), _HEAD_LINES))


def file_member(path: PathLike) -> Member:
    """Return a file on disk as a member."""
    return Member(os.fspath(path), partial(open_bytes, Path(path)))


@contextmanager
def open_members(path: PathLike, siblings: tuple[str, ...] = ()) -> Iterator[list[Member]]:
    """List the files in order of name, without hidden files, backups, licences and read-me files.

    A single file brings along those beside it that differ only in having one of the suffixes in `siblings`.
    """
    root = checked_path(path)
    with ExitStack() as stack:
        if root.is_dir():
            files = sorted(file for file in root.rglob("*") if file.is_file() and _is_data(file.relative_to(root)))
        else:
            stem = file_member(root).path.stem
            beside = (root.parent / f"{stem}{suffix}{gz}" for suffix in siblings for gz in ("", ".gz"))
            files = [root, *(file for file in beside if file.is_file() and file != root)]
        yield [member for file in files for member in _unpacked(file, stack)]


def _is_data(path: Path | PurePosixPath) -> bool:
    hidden = any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.parts)
    earlier = path.name.endswith("~")  # a copy that an editor or a download has kept
    return (
        not hidden
        and not earlier
        and not (_NOT_DATA.match(path.name) and path.suffix.lower() in ("", ".txt", ".md", ".tsv"))
    )


def _unpacked(file: Path, stack: ExitStack) -> list[Member]:
    with open_bytes(file) as stream:
        zipped = stream.read(4) == b"PK\x03\x04"
    try:
        if zipped:
            archive = stack.enter_context(zipfile.ZipFile(file))
            openers = {info.filename: partial(archive.open, info) for info in archive.infolist() if not info.is_dir()}
            return _archived(file, dict(openers))
        if _is_tar(file):
            tar = _seekable_tar(file, stack)
            return _archived(file, {info.name: partial(tar.extractfile, info) for info in tar if info.isfile()})
    except _DAMAGED as error:
        raise _damaged(str(file), error) from None
    return [file_member(file)]


def _is_tar(file: Path) -> bool:
    try:
        with tarfile.open(file) as tar:
            return tar.next() is not None
    except _DAMAGED:
        return False  # the reader of plain files says what is wrong with it


def _seekable_tar(file: Path, stack: ExitStack) -> tarfile.TarFile:
    """Decompress once, since every step backwards in a compressed archive would start from its first byte."""
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    with tarfile.open(file) as tar:
        tar.fileobj.seek(0)
        copy.writelines(iter(partial(tar.fileobj.read, 1 << 20), b""))
    copy.seek(0)
    return stack.enter_context(tarfile.open(fileobj=copy))


def _archived(file: Path, openers: dict[str, Callable[[], IO[bytes] | None]]) -> list[Member]:
    names = sorted((name for name in openers if _is_data(PurePosixPath(name))), key=PurePosixPath)
    return [Member(f"{file}/{name}", partial(_open_archived, f"{file}/{name}", openers[name])) for name in names]


@contextmanager
def _open_archived(name: str, opener: Callable[[], IO[bytes] | None]) -> Iterator[io.BufferedReader]:
    try:
        with buffered(opener() or io.BytesIO()) as stream:
            yield stream
    except _DAMAGED as error:
        raise _damaged(name, error) from None


def _damaged(name: str, error: Exception) -> InputError:
    return InputError(f"the archive is truncated or damaged ({error}); copy it again", name)
