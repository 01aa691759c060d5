"""The output file of a command that learns something: `realizer induce` and `realizer dative train`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from realizer.documents.text import PathLike
from realizer.documents.writing import save_keeping_earlier


def add_overwrite_option(parser: argparse.ArgumentParser) -> None:
    """Add --overwrite."""
    about = "replace the output file (default: keep an earlier result as FILE.~1~, and refuse any other file)"
    parser.add_argument("--overwrite", action="store_true", help=about)


def save_result(path: PathLike, save: Callable[[Path], None], overwrite: bool) -> None:
    """Save a result, and say where the one before it went."""
    if overwrite:
        save(Path(path))
    elif kept := save_keeping_earlier(path, save):
        print(f"{kept}: the earlier result is kept here", file=sys.stderr)
