"""Metrics of faithfulness to a table: PARENT (Dhingra et al. 2019) and PARENT-T (Wang et al. 2020)."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from realizer.errors import InputError, shown
from realizer.facts.table import Table
from realizer.metrics.tokens import Tokens, checked_references, checked_tokens, common_length, position_masks

_ORDERS = (1, 2, 3, 4)
_SMOOTHING = 1e-5  # what the official scorer puts in place of a zero


class PrecisionRecall(NamedTuple):
    """Fractions from 0 to 1."""

    precision: float
    recall: float
    f: float


def parent(output: Tokens, references: Sequence[Tokens], table: object, weight: float | None = 0.5) -> PrecisionRecall:
    """Return PARENT with word overlap, against the reference that gives the best F.

    `weight` is the table's share of recall. None sets it to the share of the table that the reference leaves out.
    """
    return parent_of_records(checked_tokens(output, "output"), checked_references(references), records(table), weight)


def parent_t(output: Tokens, table: object) -> PrecisionRecall:
    """Return PARENT-T, which needs no reference. A bare list of the table's values scores 1, so never tune to it."""
    return parent_t_of_records(checked_tokens(output, "output"), records(table))


def records(table: Any, split: Callable[[str], list[str]] = str.split) -> list[Tokens]:
    """Return the tokens of each pair's value, of each triple's subject and value, and of each qualifier's value."""
    if isinstance(table, list | tuple) and table and all(map(_is_tokenised, table)):
        table = [[" ".join(cell) for cell in row] for row in table]
    checked = Table(table)
    texts = []
    for fact in checked:
        texts.append(f"{fact.subject} {fact.value}" if checked.triples else fact.value)
        texts += [value for _, value in fact.qualifiers]
    return [split(text) for text in texts]


def _is_tokenised(row: object) -> bool:
    """Whether a row is in the official scorer's shape, where the slot too is a list of tokens."""
    return isinstance(row, list | tuple) and all(
        isinstance(cell, list | tuple) and all(isinstance(token, str) for token in cell) for cell in row
    )


def parent_of_records(
    output: Tokens, references: Sequence[Tokens], table: Sequence[Tokens], weight: float | None
) -> PrecisionRecall:
    """Return PARENT for a table that is already split into records."""
    if weight is not None and not (isinstance(weight, int | float) and 0 <= weight <= 1):
        raise InputError(f"expected a number from 0 to 1, or None, got {shown(weight)}", "weight")
    words = {token for record in table for token in record}
    said = [_Ngrams(output, order, words) for order in _ORDERS]
    table_recall = _coverage(table, output) or _SMOOTHING
    scores = []
    for reference in references:
        wanted = [_Ngrams(reference, order, words) for order in _ORDERS]
        precision = _geometric_mean([ours.precision(theirs.counts) for ours, theirs in zip(said, wanted, strict=True)])
        recall = _geometric_mean([theirs.recall(ours.counts) for ours, theirs in zip(said, wanted, strict=True)])
        share = 1 - _coverage(table, reference) if weight is None else weight
        scores.append(_with_f(precision, (recall or _SMOOTHING) ** (1 - share) * table_recall**share))
    return max(scores, key=lambda score: score.f)


def parent_t_of_records(output: Tokens, table: Sequence[Tokens]) -> PrecisionRecall:
    """Return PARENT-T for a table that is already split into records."""
    words = {token for record in table for token in record}
    precision = _geometric_mean([_Ngrams(output, order, words).precision(Counter()) for order in _ORDERS])
    return _with_f(precision, _coverage(table, output))


class _Ngrams:
    """A text's n-grams of one order, each entailed by the table to the degree that its words are in it."""

    def __init__(self, tokens: Tokens, order: int, words: set[str]) -> None:
        self.counts = Counter(zip(*(tokens[start:] for start in range(order)), strict=False))
        self.entailed = {ngram: sum(map(words.__contains__, ngram)) / order for ngram in self.counts}

    def precision(self, reference: Counter[tuple[str, ...]]) -> float:
        """Return the share that is in the reference, or else entailed."""
        right = 0.0
        for ngram, count in self.counts.items():
            matched = min(count, reference.get(ngram, 0))
            right += matched + (count - matched) * self.entailed[ngram]
        return right / self.counts.total() if self.counts else 0.0

    def recall(self, output: Counter[tuple[str, ...]]) -> float:
        """Return the share of what is entailed that is in the output."""
        wanted = sum(count * self.entailed[ngram] for ngram, count in self.counts.items())
        shared = (ngram for ngram in self.counts if ngram in output)
        found = sum(min(self.counts[ngram], output[ngram]) * self.entailed[ngram] for ngram in shared)
        return found / wanted if wanted else 1.0


def _coverage(table: Sequence[Tokens], text: Tokens) -> float:
    masks = position_masks(text)
    return sum(common_length(record, masks, len(text)) / len(record) for record in table) / len(table)


def _geometric_mean(by_order: list[float]) -> float:
    """A zero for single words makes the mean zero. One for longer n-grams is smoothed."""
    return math.pow(math.prod(score or _SMOOTHING for score in by_order), 1 / len(by_order)) if by_order[0] else 0.0


def _with_f(precision: float, recall: float) -> PrecisionRecall:
    return PrecisionRecall(precision, recall, 2 * precision * recall / (precision + recall) if precision else 0.0)
