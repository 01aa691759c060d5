"""Rebuild the word tables: python -m grammars.lexicon [--output FOLDER]."""

import argparse
from pathlib import Path

from grammars.lexicon import build
from realizer.english.word_table import FOLDER
from realizer.errors import InputError, MissingExtraError


def main() -> None:
    """Write the tables and print their sizes."""
    parser = argparse.ArgumentParser(prog="python -m grammars.lexicon", description="Rebuild the word tables.")
    parser.add_argument("--output", type=Path, default=FOLDER, help="folder to write to (default: the package's own)")
    try:
        sizes = build(parser.parse_args().output)
    except (InputError, MissingExtraError, OSError) as error:
        parser.exit(2, f"{error}\n")
    for name, rows in sizes.items():
        print(f"{name}: {rows:,} rows")


if __name__ == "__main__":
    main()
