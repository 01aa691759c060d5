"""Corpus examples as training pairs, and the scores of the paper's tables."""

from collections.abc import Iterable, Sequence

from corpora import Example
from neural.network.model import CopyTransformer
from neural.search import Search, beam_search
from neural.source import Pair, Source
from realizer.metrics import score

PAPER_METRICS = ("bleu", "meteor", "rouge", "parent", "parent-t")


def pairs_of(examples: Iterable[Example]) -> list[Pair]:
    """Return a pair for each reference of each example."""
    sourced = ((Source.from_table(example.table), example.references) for example in examples)
    return [(source, text) for source, references in sourced for text in references]


def best_texts(model: CopyTransformer, examples: Iterable[Example], search: Search) -> list[str]:
    """Return the model's best text for each example."""
    sources = [Source.from_table(example.table) for example in examples]
    return [found[0].text for found in beam_search(model, sources, search)]


def paper_scores(
    texts: Sequence[str], examples: Sequence[Example], metrics: Sequence[str] = PAPER_METRICS
) -> dict[str, float]:
    """Return the columns of the paper's Tables 1 and 2: each metric, with the precision and recall of the PARENTs."""
    scores = score(texts, [e.references for e in examples], [e.table for e in examples], metrics)
    columns = {name: result.value for name, result in scores.items()}
    for name, result in scores.items():
        if name.startswith("parent") and result.precision is not None and result.recall is not None:
            columns |= {f"{name} precision": result.precision, f"{name} recall": result.recall}
    return columns
