"""Order drafts by how much they agree with each other (minimum Bayes risk).

A voice that was learned from many writers spreads its probability over many wordings, and its likeliest draft is just
the shortest. The draft that shares most runs of words with the rest is the more typical one.
"""

import math
from collections.abc import Sequence

from neural.encoding.text import tokenize

_LONGEST_RUN = 4  # words
_SHARPNESS = 0.3  # at 1, a draft would count as much as it is likely, and at 0 all alike


def agreements(texts: Sequence[str], logprobs: Sequence[float]) -> list[float]:
    """Return for each text how like all the others it is."""
    runs = [_runs(tokenize(text.lower())) for text in texts]
    weights = [math.exp(_SHARPNESS * logprob) for logprob in logprobs]
    return [
        sum(weight * len(own & other) / len(own | other) for other, weight in zip(runs, weights, strict=True))
        for own in runs
    ]


def _runs(words: Sequence[str]) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + size]) for size in range(1, _LONGEST_RUN + 1) for at in range(len(words) - size + 1)}
