"""What the dative benchmarks share: the examples, their folds, and printed tables."""

from collections.abc import Iterable, Iterator, Sequence

from sklearn.model_selection import GroupKFold

from grammars.dative.examples import SHIPPABLE, Example, Scanned, scan_treebank
from realizer.english.lexicon import Lexicon

GENRES = ("dialog", "text")
FOLDS = 10
SEED = 0


def scan_treebanks(lexicon: Lexicon) -> list[Scanned]:
    """Read all parts of the treebanks. CHILDES is measured here, although no shipped weight comes from it."""
    return [scan_treebank(name, ("train", "dev", "test"), lexicon) for name in (*SHIPPABLE, "childes")]


def document_folds(examples: Sequence[Example]) -> Iterator[tuple[list[Example], list[Example]]]:
    """Yield ten pairs of training and test examples that share no document."""
    for seen, unseen in GroupKFold(FOLDS).split(examples, groups=[example.document for example in examples]):
        yield [examples[i] for i in seen], [examples[i] for i in unseen]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, with fractions to one decimal."""
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
