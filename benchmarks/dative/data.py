"""What the dative benchmarks share: the examples, their folds, and printed tables."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sklearn.model_selection import GroupKFold

from benchmarks.data import need
from corpora import read_treebank
from grammars.dative.examples import SHIPPABLE, Example, Scanned, collect, scan, scan_treebank
from realizer.english.lexicon import Lexicon

GENRES = ("dialog", "text")
FOLDS = 10
SEED = 0


def scan_treebanks(lexicon: Lexicon) -> list[Scanned]:
    """Read all parts of the treebanks. CHILDES is measured here, although no shipped weight comes from it."""
    need(*SHIPPABLE, "childes")
    return [scan_treebank(name, ("train", "dev", "test"), lexicon) for name in (*SHIPPABLE, "childes")]


def parsed_files(description: str | None) -> list[tuple[Path, str]]:
    """Return the parsed files that the command line names, each with its genre."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--parsed", nargs="+", default=[], type=Path, help="dialog from: realizer dative parse")
    parser.add_argument("--parsed-text", nargs="+", default=[], type=Path, help="text from the same command")
    options = parser.parse_args()
    return [(path, "dialog") for path in options.parsed] + [(path, "text") for path in options.parsed_text]


def gold_and_parsed(files: Sequence[tuple[Path, str]], lexicon: Lexicon) -> tuple[list[Example], list[Example]]:
    """Return the examples of the treebanks and of parsed files, for every verb that can have a recipient."""
    treebanks = scan_treebanks(lexicon)
    parsed = [scan(path.name, genre, read_treebank(path), lexicon) for path, genre in files]
    examples = collect(treebanks, lexicon, parsed, every_verb=True)
    gold = {corpus.name for corpus in treebanks}
    return [each for each in examples if each.corpus in gold], [each for each in examples if each.corpus not in gold]


def document_folds(examples: Sequence[Example]) -> Iterator[tuple[list[Example], list[Example]]]:
    """Yield ten pairs of training and test examples that share no document."""
    for seen, unseen in GroupKFold(FOLDS).split(examples, groups=[example.document for example in examples]):
        yield [examples[i] for i in seen], [examples[i] for i in unseen]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, with fractions to one decimal."""
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
