"""Write files so that nothing is lost: whole or not at all, and never over an input."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from realizer.documents.text import PathLike, checked_path
from realizer.errors import InputError


def write_whole(path: PathLike, content: bytes) -> None:
    """Write a file. If that fails or is interrupted, the folder stays as it was."""
    partial = checked_path(path).parent / f".{os.urandom(8).hex()}.partial"
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", os.fspath(path)) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def check_output(path: PathLike, inputs: Iterable[PathLike], load: Callable[[Path], object], overwrite: bool) -> None:
    """Refuse a command's output file, before the work starts, if it cannot be written or would destroy something.

    An input is never replaced. Another file is only replaced on request, or if `load` reads it as an earlier result.
    """
    file, name = checked_path(path), os.fspath(path)
    if file.is_dir() or not file.parent.is_dir():
        raise InputError("cannot write the file: expected a file's name in a folder that exists", name)
    if not file.exists():
        return
    sources = [Path(source) for source in inputs if Path(source).exists()]
    if any(file.samefile(source) for source in sources):
        raise InputError("is also an input; give the output another name", name)
    if not file.is_file():
        raise InputError("cannot write the file: expected an ordinary file, found a device or a pipe", name)
    if file.stat().st_size == 0 or _loads(file, load):
        return
    if any(source.resolve() in file.resolve().parents for source in sources):
        raise InputError("is in a folder that is read as input; give the output another name", name)
    if not overwrite:
        raise InputError("exists, and is not a result of this command; give another name, or --overwrite", name)


def save_keeping_earlier(path: PathLike, save: Callable[[Path], object]) -> Path | None:
    """Save a result. A different one that stood there is kept as PATH.~1~, PATH.~2~..., and that name is returned."""
    file = checked_path(path)
    if not file.exists() or not (earlier := file.read_bytes()):
        save(file)
        return None
    kept = next(name for number in count(1) if not (name := Path(f"{file}.~{number}~")).exists())
    write_whole(kept, earlier)
    try:
        save(file)
    finally:
        if unchanged := file.read_bytes() == earlier:
            kept.unlink()
    return None if unchanged else kept


def _loads(file: Path, load: Callable[[Path], object]) -> bool:
    try:
        load(file)
    except InputError:
        return False
    return True
