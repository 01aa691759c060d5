"""Order drafts by how much they agree with each other (minimum Bayes risk).

A voice that was learned from many writers spreads its probability over many wordings, and its likeliest draft is just
the shortest. The draft that shares most runs of words with the rest is the more typical one.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from neural.encoding.text import tokenize

_LONGEST_RUN = 4  # words


def agreements(texts: Sequence[str]) -> list[float]:
    """Return for each text how many of the texts have one of its runs of words, on average."""
    runs = [_runs(tokenize(text.lower())) for text in texts]
    counts = Counter(run for own in runs for run in own)
    return [fmean(counts[run] for run in own) for own in runs]


def _runs(words: Sequence[str]) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + size]) for size in range(1, _LONGEST_RUN + 1) for at in range(len(words) - size + 1)}
