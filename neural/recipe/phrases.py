"""Join words that often follow each other into single tokens, as byte-pair encoding joins letters.

A step of the decoder costs the same whatever it writes, so "was born in" as one token makes a text faster to write.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from neural.encoding.passages.steps import Step

Run = tuple[str, ...]  # the words between two pointers


def with_phrases(targets: Sequence[Sequence[Step]], merges: int) -> list[tuple[Step, ...]]:
    """Return the targets after joining the commonest pair of neighbouring tokens, `merges` times over."""
    pieces = [[tuple(group) for _, group in groupby(steps, type)] for steps in targets]
    runs: Counter[Run] = Counter(run for target in pieces for run in target if isinstance(run[0], str))  # type: ignore[misc]
    joined = {run: run for run in runs}
    counts: Counter[tuple[str, str]] = Counter()
    for run, count in runs.items():
        for neighbours in pairwise(run):
            counts[neighbours] += count
    for _ in range(merges if counts else 0):
        best = max(counts, key=counts.__getitem__)
        for run, tokens in joined.items():
            if best[0] in tokens and best in pairwise(tokens):
                joined[run] = _merged(tokens, best)
                for sign, version in ((-1, tokens), (1, joined[run])):
                    for neighbours in pairwise(version):
                        counts[neighbours] += sign * runs[run]
    return [tuple(step for run in target for step in joined.get(run, run)) for target in pieces]  # type: ignore[arg-type]


def _merged(tokens: Run, pair: tuple[str, str]) -> Run:
    result: list[str] = []
    for token in tokens:
        if result and (result[-1], token) == pair:
            result[-1] += f" {token}"
        else:
            result.append(token)
    return tuple(result)
