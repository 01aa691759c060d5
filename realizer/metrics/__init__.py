"""Metrics: one output at a time on token lists, as fractions, or a corpus of plain strings through `score`."""

from realizer.metrics.corpus import METRICS, Score, score
from realizer.metrics.strings import melamed_f, ssa
from realizer.metrics.tables import PrecisionRecall, parent, parent_t
from realizer.metrics.tokens import tokenize

__all__ = ["METRICS", "PrecisionRecall", "Score", "melamed_f", "parent", "parent_t", "score", "ssa", "tokenize"]
