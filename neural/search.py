"""Batched beam search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from neural.encoding.batching import pad
from neural.encoding.examples import KIND, PLAIN, REQUIRED, Ids, encode_source
from neural.encoding.positions import MAX_POSITIONS, Position, linearize
from neural.encoding.text import detokenize
from neural.network.model import CopyTransformer
from neural.network.stepper import Floats, Stepper
from neural.network.vocabulary import END, START
from neural.source import Source
from realizer.errors import InputError, shown

__all__ = ["Hypothesis", "Search", "beam_search"]

Mask = NDArray[np.bool_]
_BATCH_ROWS = 256  # hypotheses decoded at once
_BATCH_POSITIONS = 8192
_FIRST_STEPS = 32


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
class _Job:
    """One source, and the texts found for it so far, best first."""

    positions: list[Position]
    array: Ids
    allowed: Mask | None
    limit: int
    found: list[Hypothesis]


def beam_search(
    model: CopyTransformer,
    sources: Sequence[Source],
    search: Search | None = None,
    allowed: Sequence[Mask | None] | None = None,
) -> list[list[Hypothesis]]:
    """Return the best texts of each source. A mask from `model.vocabulary.mask` limits what a source may generate."""
    search = search or Search()
    jobs = []
    for source, mask in zip(sources, [None] * len(sources) if allowed is None else allowed, strict=True):
        positions = linearize(source, model.config)
        array = encode_source(source, positions, model.vocabulary, model.config.copy)
        jobs.append(_Job(positions, array, mask, search.max_length or 40 + 3 * len(positions), []))
    with np.errstate(divide="ignore", under="ignore"):
        for batch in _batches(jobs, max(search.beam, search.n_best)):
            _Beams(model, batch, search).run()
    return [job.found for job in jobs]


def _batches(jobs: Sequence[_Job], beam: int) -> Iterator[list[_Job]]:
    batch: list[_Job] = []
    for job in sorted(jobs, key=lambda job: len(job.positions)):
        size = len(batch) + 1
        if batch and (size * beam > _BATCH_ROWS or size * len(job.positions) > _BATCH_POSITIONS):
            yield batch
            batch = []
        batch.append(job)
    if batch:
        yield batch


class _Beams:
    """The live hypotheses of a batch of sources. Rows are hypotheses: source by source, and best first."""

    def __init__(self, model: CopyTransformer, jobs: list[_Job], search: Search) -> None:
        self.words, self.jobs, self.search = model.vocabulary.words, jobs, search
        self.beam = beam = max(search.beam, search.n_best)
        source, rows = pad([job.array for job in jobs]), len(jobs) * beam
        self.stepper = Stepper(model, source, beam, max(job.limit for job in jobs) + 1)
        self.limits = np.array([job.limit for job in jobs])  # (batch,)
        self.bars = np.full(len(jobs), -np.inf)  # (batch,), the score to beat
        columns = source.numpy().repeat(beam, 0)
        self.whole, self.required = columns[..., KIND] != PLAIN, columns[..., REQUIRED] != 0  # (rows, source)
        self.said = np.zeros_like(self.whole)  # (rows, source)
        self.limited = any(job.allowed is not None for job in jobs)
        self.allowed = np.ones((rows, model.vocabulary.output_size if self.limited else 0), dtype=np.float32)
        for index, job in enumerate(jobs):
            if job.allowed is not None:
                self.allowed[index * beam : (index + 1) * beam] = job.allowed
        self.allowed[:, END : END + 1] = 1
        # At first each source has one live hypothesis; the others are placeholders that nothing can follow.
        self.logprobs = np.where(np.arange(rows) % beam, -np.inf, 0.0)  # (rows,)
        self.steps = np.full((rows, _FIRST_STEPS, 2), START)  # (rows, steps, 2): the token, and the position copied
        self.parents = np.arange(rows)
        self.length = 0

    def run(self) -> None:
        """Search until every job has its texts."""
        while self.jobs:
            generated, copied = self.stepper.step(self.steps[:, self.length, 0], self.parents)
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
            tokens = self.steps[:, 1 : self.length + 1, 0]
            runs = np.lib.stride_tricks.sliding_window_view(tokens, search.block_repeats, 1)  # (rows, runs, size)
            rows, starts = np.nonzero((runs[..., :-1] == runs[:, -1:, 1:]).all(2))
            mixture[rows, runs[rows, starts, -1]] = 0
        return mixture

    def _advance(self, mixture: Floats, copied: Floats) -> None:
        """End the hypotheses for which that is among the best moves, and keep the best that go on."""
        beam = self.beam
        best = self.logprobs[::beam].repeat(beam)  # (rows,)
        if beam > 1:
            mixture *= np.exp(self.logprobs - best, dtype=np.float32)[:, None]  # of whole texts, over the best so far
        ending = mixture[:, END].copy()
        mixture[:, END] = 0
        cells, weights = _largest(mixture, beam)  # (rows,)
        for row in np.nonzero(ending > weights[beam - 1 :: beam].repeat(beam))[0].tolist():
            self._record(row, best[row] + np.log(ending[row]), True)
        for index in np.nonzero((self.limits == self.length) | (weights[::beam] == 0))[0].tolist():
            for row in range(index * beam, (index + 1) * beam) if not self.jobs[index].found else ():
                self._record(row, self.logprobs[row], False)
        self.parents, tokens = np.divmod(cells, mixture.shape[1])
        matches = tokens[:, None] == self.stepper.row_ids  # (rows, source)
        mass = copied.take(self.parents, 0) * matches
        before, self.logprobs = self.logprobs.take(self.parents), best + np.log(weights)
        # A word counts as copied when most of its probability came from the pointer.
        from_pointer = before + np.log(2 * np.add.reduce(mass, 1)) > self.logprobs
        self.said = self.said.take(self.parents, 0) | matches
        self.steps = self.steps.take(self.parents, 0)
        self.length += 1
        if self.length == self.steps.shape[1]:
            self.steps = np.concatenate([self.steps, self.steps], axis=1)
        self.steps[:, self.length, 0] = tokens
        self.steps[:, self.length, 1] = np.where(from_pointer, mass.argmax(1), -1)

    def _record(self, row: int, logprob: float, finished: bool) -> None:
        index, search = row // self.beam, self.search
        job = self.jobs[index]
        missing = len(set(self.stepper.row_ids[row, self.required[row] > self.said[row]].tolist()))
        score = logprob / (self.length + 1) ** search.length_penalty - search.missing_penalty * missing
        if score <= self.bars[index]:
            return
        steps = self.steps[row, 1 : self.length + 1].tolist()
        tokens = tuple(self.words[token] if origin < 0 else job.positions[origin].text for token, origin in steps)
        records = tuple(None if origin < 0 else job.positions[origin].record for _, origin in steps)
        job.found.append(Hypothesis(tokens, records, float(logprob), float(score), finished))
        job.found.sort(key=lambda hypothesis: -hypothesis.score)
        del job.found[search.n_best :]
        if len(job.found) == search.n_best:
            self.bars[index] = job.found[-1].score

    def _retire(self) -> None:
        """Drop the sources at their limit, and those whose best live hypothesis scores below all that is kept."""
        live = self.logprobs[:: self.beam] / self.length**self.search.length_penalty > self.bars
        live &= self.limits >= self.length
        if live.all():
            return
        self.jobs = [job for job, alive in zip(self.jobs, live, strict=True) if alive]
        if not self.jobs:
            return
        rows = live.repeat(self.beam)
        self.limits, self.bars = self.limits[live], self.bars[live]
        self.whole, self.required, self.said = self.whole[rows], self.required[rows], self.said[rows]
        self.allowed, self.logprobs, self.steps = self.allowed[rows], self.logprobs[rows], self.steps[rows]
        # The stepper still holds the parents' rows, so their numbers close up too.
        self.parents = (rows.cumsum() - 1)[self.parents[rows]]
        self.stepper.keep(live)


def _largest(values: Floats, beam: int) -> tuple[NDArray[np.intp], Floats]:
    """Take the `beam` largest values out of each `beam` rows, in order. Return their flat indices, and them.

    For so few, repeated argmax is much faster than sorting.
    """
    flat, groups = values.ravel(), values.reshape(len(values) // beam, -1)
    offsets = np.arange(0, values.size, groups.shape[1])
    cells, largest = np.empty(len(values), dtype=np.intp), np.empty(len(values), dtype=np.float32)
    for rank in range(beam):
        cells[rank::beam] = found = groups.argmax(1) + offsets
        largest[rank::beam] = flat[found]
        flat[found] = 0
    return cells, largest
