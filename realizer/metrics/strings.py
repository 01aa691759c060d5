"""Metrics of word order: simple string accuracy and Melamed's F."""

import heapq
import math
from collections.abc import Sequence

from realizer.errors import InputError, shown
from realizer.metrics.tokens import Tokens, checked_references, checked_tokens, edit_distance


def ssa(output: Tokens, reference: Tokens) -> float:
    """Return simple string accuracy: 1 less the edits per token of the reference. It can be negative."""
    output, reference = checked_tokens(output, "output"), checked_tokens(reference, "reference")
    if not reference:
        raise InputError("expected at least one token, got none", "reference")
    return 1 - edit_distance(reference, output) / len(reference)


def melamed_f(output: Tokens, references: Sequence[Tokens], exponent: float = 1) -> float:
    """Return Melamed's F as GTM 1.4 computes it. An exponent above 1 rewards long runs of matching tokens."""
    output, references = checked_tokens(output, "output"), checked_references(references)
    if not isinstance(exponent, int | float) or not 1 <= exponent < math.inf:
        raise InputError(f"expected a number from 1 up, got {shown(exponent)}", "exponent")
    mean_length = sum(map(len, references)) / len(references)
    joined = [token for reference in references for token in (*reference, None)]  # no run crosses a None
    hits = min(len(output), mean_length)
    runs: list[float] = []
    for length in _greedy_runs(output, joined):
        if hits > 0:
            runs.append(min(length, hits))
            hits -= length
    if not runs:
        return 0.0
    size: float = runs[0] * sum((run / runs[0]) ** exponent for run in runs) ** (1 / exponent)
    return 2 * size / (len(output) + mean_length)


def _greedy_runs(output: Tokens, reference: Sequence[str | None]) -> list[int]:
    """Return the lengths of matching runs that share no token, taken longest first, and the later of equals first."""
    places: dict[str | None, list[int]] = {}
    for column, token in enumerate(reference):
        places.setdefault(token, []).append(column)
    candidates = []
    for row, token in enumerate(output):
        for column in places.get(token, ()):
            if not (row and column and output[row - 1] == reference[column - 1]):
                length = 1
                while row + length < len(output) and output[row + length] == reference[column + length]:
                    length += 1
                candidates.append((-length, -row, -column))
    heapq.heapify(candidates)
    rows: set[int] = set()
    columns: set[int] = set()
    taken = []
    while candidates and len(rows) < len(output):
        length, row, column = (-number for number in heapq.heappop(candidates))
        blocked = [step for step in range(length) if row + step in rows or column + step in columns]
        if not blocked:
            rows.update(range(row, row + length))
            columns.update(range(column, column + length))
            taken.append(length)
            continue
        for before, end in zip([-1, *blocked], [*blocked, length], strict=True):  # the free parts compete again
            if end > before + 1:
                heapq.heappush(candidates, (before + 1 - end, -(row + before + 1), -(column + before + 1)))
    return taken
