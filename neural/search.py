"""Beam search over several sources at once.

At each step the decoder gives every live hypothesis a distribution over the words that it can generate and the values
that it can copy. The search strikes out what its settings forbid, sets aside the hypotheses that end, and keeps the
best of those that go on. A source is dropped as soon as no live hypothesis scores above its finished ones.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from neural.encoding.arrays import COPY, KIND, PLAIN, REQUIRED, Ids, encode_source, pad
from neural.encoding.positions import MAX_POSITIONS, Position, linearize
from neural.encoding.text import detokenize
from neural.encoding.vocabulary import END, START
from neural.network.runtime import Floats, Network
from neural.network.stepper import Stepper
from neural.source import Source
from realizer.errors import InputError, shown

__all__ = ["Hypothesis", "Search", "beam_search"]

Mask = NDArray[np.bool_]
_BATCH_ROWS = 256  # hypotheses decoded at once
_BATCH_POSITIONS = 8192

# A hypothesis, from its last step back: the steps before (None at the start), the token, the log-probability so far,
# and the (rows, source) probabilities of copying from which that token was drawn, with its row in them.
_Path = tuple[Any, int, float, Any, int]


class Model(Protocol):
    """A model from training, or a network from `load_network`."""

    def network(self) -> Network:
        """Return the run-time form of the model."""


@dataclass(frozen=True, slots=True)
class Search:
    """How to search.

    A text's score is its log-probability over its length to the power `length_penalty`, less `missing_penalty` for each
    required value that it leaves out (a yes or no is said by the last word of its slot). `block_repeats` forbids a run
    of that many tokens to come twice. With `cover`, no value is copied twice and a text cannot end before every
    required one is. Texts have `min_length` to `max_length` tokens; by default the most is 40 more than three for each
    position of the source.
    """

    beam: int = 5
    n_best: int = 1
    max_length: int | None = None
    length_penalty: float = 1.0
    missing_penalty: float = 0.0
    block_repeats: int = 0
    cover: bool = False
    min_length: int = 1

    def __post_init__(self) -> None:
        for name in ("beam", "n_best", "max_length"):
            value = getattr(self, name)
            if (value is not None or name != "max_length") and not (type(value) is int and 0 < value <= MAX_POSITIONS):
                raise InputError(f"expected a whole number from 1 to {MAX_POSITIONS:,}, got {shown(value)}", name)


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """A text. `records` holds for each token the index of the record that it was copied from, or None.

    One that is not `finished` ran into the length limit.
    """

    tokens: tuple[str, ...]
    records: tuple[int | None, ...]
    logprob: float
    score: float
    finished: bool

    @property
    def text(self) -> str:
        """The tokens, joined."""
        return detokenize(self.tokens)


@dataclass(slots=True)
class _Task:
    """One source. `ended` holds its best texts so far: the score, log-probability and path, and whether it finished."""

    positions: list[Position]
    array: Ids
    allowed: Mask | None
    limit: int
    ended: list[tuple[float, float, _Path, bool]]
    bar: float = -math.inf  # the score to beat

    def hypotheses(self, words: Sequence[str]) -> list[Hypothesis]:
        """Spell out the ended paths. A word counts as copied when most of its probability came from the pointer."""
        places: dict[int, list[int]] = {}
        for index, written in enumerate(self.array[:, COPY].tolist()):
            places.setdefault(written, []).append(index)
        found = []
        for score, logprob, path, finished in self.ended:
            steps: list[tuple[str, int | None]] = []
            for before, token, total, copied, row in _steps(path):
                masses = [(copied.item(row, index), -index) for index in places.get(token, ())]
                if masses and 2 * sum(mass for mass, _ in masses) > math.exp(total - before[2]):
                    position = self.positions[-max(masses)[1]]
                    steps.append((position.text, position.record))
                else:
                    steps.append((words[token], None))
            tokens, records = zip(*reversed(steps), strict=True) if steps else ((), ())
            found.append(Hypothesis(tokens, records, logprob, score, finished))
        return found


def _steps(path: _Path) -> Iterator[_Path]:
    """Yield a path's steps, the last one first."""
    while path[0] is not None:
        yield path
        path = path[0]


def beam_search(
    model: Model,
    sources: Sequence[Source],
    search: Search | None = None,
    allowed: Sequence[Mask | None] | None = None,
) -> list[list[Hypothesis]]:
    """Return the best texts of each source. A mask from `model.vocabulary.mask` limits what a source may generate."""
    search, network = search or Search(), model.network()
    tasks = []
    for source, mask in zip(sources, [None] * len(sources) if allowed is None else allowed, strict=True):
        positions = linearize(source, network.config)
        array = encode_source(source, positions, network.vocabulary, network.config.copy)
        tasks.append(_Task(positions, array, mask, search.max_length or 40 + 3 * len(positions), []))
    with np.errstate(divide="ignore", under="ignore"):
        for batch in _batches(tasks, max(search.beam, search.n_best)):
            _Beams(network, batch, search).run()
    return [task.hypotheses(network.vocabulary.words) for task in tasks]


def _batches(tasks: Sequence[_Task], beam: int) -> Iterator[list[_Task]]:
    batch: list[_Task] = []
    for task in sorted(tasks, key=lambda task: len(task.positions)):
        size = len(batch) + 1
        if batch and (size * beam > _BATCH_ROWS or size * len(task.positions) > _BATCH_POSITIONS):
            yield batch
            batch = []
        batch.append(task)
    if batch:
        yield batch


class _Beams:
    """The live hypotheses of a batch of sources. Rows are hypotheses: source by source, and best first."""

    def __init__(self, network: Network, tasks: list[_Task], search: Search) -> None:
        self.tasks, self.search = tasks, search
        self.beam = beam = max(search.beam, search.n_best)
        source, rows = pad([task.array for task in tasks]), len(tasks) * beam
        self.stepper = Stepper(network, source, beam, max(task.limit for task in tasks) + 1)
        self.whole = (source[..., KIND] != PLAIN).repeat(beam, 0)  # (rows, source)
        self.required = (source[..., REQUIRED] != 0).repeat(beam, 0)  # (rows, source)
        self.said = np.zeros_like(self.whole)  # (rows, source)
        self.limited = any(task.allowed is not None for task in tasks)
        self.allowed = np.ones((rows, network.vocabulary.output_size if self.limited else 0), dtype=np.float32)
        for index, task in enumerate(tasks):
            if task.allowed is not None:
                self.allowed[index * beam : (index + 1) * beam] = task.allowed
        self.allowed[:, END : END + 1] = 1
        # At first each source has one live hypothesis; the others are placeholders that nothing can follow.
        self.logprobs = np.where(np.arange(rows) % beam, -np.inf, 0.0)  # (rows,)
        self.paths: list[_Path] = [(None, START, logprob, None, 0) for logprob in self.logprobs.tolist()]
        self.tokens, self.parents = np.full(rows, START), np.arange(rows)  # (rows,)
        self.written = np.zeros((rows, 0), dtype=np.intp)  # (rows, length), kept only to block repeats
        self.length = 0

    def run(self) -> None:
        """Search until every task has its texts."""
        while self.tasks:
            generated, copied = self.stepper.step(self.tokens, self.parents)
            self._advance(self._constrained(generated, copied), copied)
            self._retire()

    def _constrained(self, generated: Floats, copied: Floats) -> Floats:
        """Return the next token's (rows, ids) probabilities, with zero for those that the search forbids."""
        search = self.search
        if self.limited:
            generated *= self.allowed
        if search.cover:
            copied *= ~(self.said & self.whole)
            generated[:, END] *= ~(self.required > self.said).any(1)
        if self.length < search.min_length:
            generated[:, END] = 0
        mixture = self.stepper.mix(generated, copied)
        if 0 < search.block_repeats <= self.length:
            runs = np.lib.stride_tricks.sliding_window_view(self.written, search.block_repeats, 1)  # (rows, runs, size)
            rows, starts = np.nonzero((runs[..., :-1] == runs[:, -1:, 1:]).all(2))
            mixture[rows, runs[rows, starts, -1]] = 0
        return mixture

    def _advance(self, mixture: Floats, copied: Floats) -> None:
        """End the hypotheses for which that is among the best moves, and keep the best that go on."""
        beam, search, best = self.beam, self.search, self.logprobs
        if beam > 1:
            best = best[::beam].repeat(beam)  # (rows,)
            mixture *= np.exp(self.logprobs - best, dtype=np.float32)[:, None]  # of whole texts, over the best so far
        endings = mixture[:, END].tolist()
        mixture[:, END] = 0
        cells, weights = _largest(mixture, self.stepper.offsets[::beam], beam)  # (rows,)
        kept = weights.tolist()
        for index, task in enumerate(self.tasks):
            rows = range(index * beam, (index + 1) * beam)
            for row in rows:
                if endings[row] > kept[rows[-1]]:
                    self._end(row, self.paths[rows[0]][2] + math.log(endings[row]), True)
            if not task.ended and (task.limit == self.length or not kept[rows[0]]):
                for row in rows:
                    self._end(row, self.paths[row][2], False)
        self.parents, self.tokens = np.divmod(cells, mixture.shape[1])
        self.logprobs = best + np.log(weights)
        moves = zip(self.parents.tolist(), self.tokens.tolist(), self.logprobs.tolist(), strict=True)
        self.paths = [(self.paths[parent], token, logprob, copied, parent) for parent, token, logprob in moves]
        self.length += 1
        if search.cover or search.missing_penalty:
            self.said = self.said.take(self.parents, 0) | (self.tokens[:, None] == self.stepper.row_ids)
        if search.block_repeats:
            self.written = np.column_stack([self.written.take(self.parents, 0), self.tokens])

    def _end(self, row: int, logprob: float, finished: bool) -> None:
        """Keep a row's text, if it is among the best of its source."""
        task, search = self.tasks[row // self.beam], self.search
        score = logprob / (self.length + 1) ** search.length_penalty
        if search.missing_penalty:
            missing = self.stepper.row_ids[row, self.required[row] > self.said[row]]
            score -= search.missing_penalty * len(set(missing.tolist()))
        if score > task.bar:
            task.ended.append((score, logprob, self.paths[row], finished))
            task.ended.sort(key=lambda ended: -ended[0])
            del task.ended[search.n_best :]
            if len(task.ended) == search.n_best:
                task.bar = task.ended[-1][0]

    def _retire(self) -> None:
        """Drop the sources at their limit, and those whose best live hypothesis scores below all that is kept."""
        divisor = self.length**self.search.length_penalty
        leaders = zip(self.tasks, self.paths[:: self.beam], strict=True)
        live = [path[2] / divisor > task.bar and task.limit >= self.length for task, path in leaders]
        if all(live):
            return
        self.tasks = list(compress(self.tasks, live))
        if not self.tasks:
            return
        rows = np.repeat(live, self.beam)
        self.whole, self.required, self.said = self.whole[rows], self.required[rows], self.said[rows]
        self.allowed, self.logprobs, self.written = self.allowed[rows], self.logprobs[rows], self.written[rows]
        self.tokens, self.paths = self.tokens[rows], list(compress(self.paths, rows.tolist()))
        # The stepper still holds the parents' rows, so their numbers close up too.
        self.parents = (rows.cumsum() - 1)[self.parents[rows]]
        self.stepper.keep(np.array(live))


def _largest(values: Floats, offsets: NDArray[np.intp], beam: int) -> tuple[NDArray[np.intp], Floats]:
    """Take the `beam` largest values out of each `beam` rows, which start at `offsets` in the flattened array.

    Return their flat indices and them, largest first. For so few, repeated argmax is much faster than sorting.
    """
    if beam == 1:
        cells = values.argmax(1) + offsets
        return cells, values.take(cells)
    flat, groups = values.ravel(), values.reshape(len(offsets), -1)
    cells, largest = np.empty(len(values), dtype=np.intp), np.empty(len(values), dtype=np.float32)
    for rank in range(beam):
        cells[rank::beam] = found = groups.argmax(1) + offsets
        largest[rank::beam] = flat[found]
        flat[found] = 0
    return cells, largest
