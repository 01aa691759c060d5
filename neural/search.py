"""Batched beam search with cached keys and values.

The cache is never reordered. Each step appends one entry for each hypothesis, and a mask tells a hypothesis which
entries are its own past, so a source's hypotheses attend together like the words of one text.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from neural.batching import pad
from neural.examples import REQUIRED, Ids, encode_source
from neural.layers import blocking, sinusoids
from neural.linearize import MAX_POSITIONS, Position, linearize
from neural.model import CopyTransformer, mix_copy
from neural.source import Source
from neural.text import detokenize
from neural.vocabulary import END, START
from realizer.errors import InputError, shown

__all__ = ["Hypothesis", "Search", "beam_search"]

Mask = NDArray[np.bool_]
_BATCH_ROWS = 256  # hypotheses decoded at once
_BATCH_POSITIONS = 8192
_CACHE_STEPS = 32  # the cache starts with room for these, and doubles


@dataclass(frozen=True, slots=True)
class Search:
    """How to search.

    A text's score is its log-probability over its length to the power `length_penalty`, less `missing_penalty` for
    each required value that it leaves out. `block_repeats` forbids a run of that many tokens to come twice. With
    `cover`, no value is copied twice and a text cannot end before every required one is. Texts have `min_length` to
    `max_length` tokens; by default the most is 40 more than three for each position of the source.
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
    with torch.inference_mode():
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
    """The live hypotheses of a batch of sources. The model works in torch, and the book-keeping in numpy."""

    def __init__(self, model: CopyTransformer, jobs: list[_Job], search: Search) -> None:
        self.model, self.jobs, self.search = model, jobs, search
        self.beam = max(search.beam, search.n_best)
        self.device = model.output_bias.device
        source = pad([job.array for job in jobs])
        self.memory = model.encode(source.to(self.device))
        self.limits = np.array([job.limit for job in jobs])  # (batch,)
        self.places = sinusoids(int(self.limits.max()) + 1, model.config.width, self.device)
        self.ids = self.memory.ids.cpu().numpy()  # (batch, source)
        self.whole = np.zeros(self.ids.shape, dtype=np.bool_)
        allowed = np.ones((len(jobs), 1, model.vocabulary.output_size), dtype=np.float32)
        for row, job in enumerate(jobs):
            self.whole[row, : len(job.positions)] = [position.whole for position in job.positions]
            allowed[row] = True if job.allowed is None else job.allowed
        allowed[..., :END], allowed[..., END] = False, True
        self.allowed = self._tensor(allowed)  # (batch, 1, vocabulary)
        self.required = source[..., REQUIRED].numpy() != 0  # (batch, source)
        # At first each source has one live hypothesis; the others are placeholders that nothing can follow.
        self.logprobs = np.full((len(jobs), self.beam), -np.inf)
        self.logprobs[:, 0] = 0
        self.tokens = np.full((len(jobs), self.beam, 1), START)  # (batch, beam, steps)
        self.origins = np.full((len(jobs), self.beam, 1), -1)  # (batch, beam, steps), the position copied
        self.said = np.zeros((len(jobs), self.beam, self.ids.shape[1]), dtype=np.bool_)  # (batch, beam, source)
        self.own = blocking(~torch.eye(self.beam, dtype=torch.bool)).numpy()  # (beam, beam)
        self.past = np.tile(self.own, (len(jobs), 1, 1))  # (batch, beam, steps * beam)
        config = model.config
        shape = (
            config.decoder_layers,
            2,
            len(jobs),
            config.heads,
            _CACHE_STEPS * self.beam,
            config.width // config.heads,
        )
        self.cache = torch.empty(shape, device=self.device)

    def run(self) -> None:
        """Search until every job has its texts."""
        length = 0
        while self.jobs:
            self._advance(length, *self._distribution(length))
            length += 1
            self._retire(length)

    def _tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def _distribution(self, length: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Return the (batch, beam, ids) probabilities of the next token, and the (batch, beam, source) copy mass."""
        used = (length + 1) * self.beam
        if used > self.cache.shape[4]:
            self.cache = torch.cat([self.cache, torch.empty_like(self.cache)], dim=4)
        last, past = self._tensor(self.tokens[..., -1]), self._tensor(self.past[:, None])
        caches = self.cache.narrow(4, 0, used).unbind()
        logits, attention, gate = self.model.decode(last, self.places[length], self.memory, past, caches)
        if self.search.cover:
            attention *= self._tensor(~(self.said & self.whole[:, None]))
        mixture = mix_copy(logits.softmax(-1).mul_(self.allowed), attention, gate, self.memory.ids).cpu().numpy()
        if length < self.search.min_length:
            mixture[..., END] = 0
        elif self.search.cover:
            mixture[..., END] *= ~(self.required[:, None] & ~self.said).any(-1)
        if 0 < self.search.block_repeats <= length:
            self._block_repeats(mixture)
        return mixture, (attention * (1 - gate)).cpu().numpy()

    def _block_repeats(self, mixture: NDArray[np.float32]) -> None:
        size = self.search.block_repeats
        runs = np.lib.stride_tricks.sliding_window_view(self.tokens[..., 1:], size, axis=2)  # (batch, beam, runs, size)
        ending = self.tokens[:, :, None, self.tokens.shape[2] - size + 1 :]
        rows, beams, starts = np.nonzero((runs[..., :-1] == ending).all(-1))
        mixture[rows, beams, runs[rows, beams, starts, -1]] = 0

    def _advance(self, length: int, mixture: NDArray[np.float32], copying: NDArray[np.float32]) -> None:
        """End the hypotheses for which that is among the best moves, and keep the best that go on."""
        rows = np.arange(len(self.jobs))[:, None]
        best = np.maximum(self.logprobs.max(1, keepdims=True), -1e30)
        joint = mixture * np.exp(self.logprobs - best).astype(np.float32)[..., None]  # relative to the best so far
        ending = joint[..., END].copy()  # (batch, beam)
        joint[..., END] = 0
        chosen, weights = _largest(joint.reshape(len(joint), -1), self.beam)
        for row, beam in zip(*np.nonzero((ending > 0) & (ending >= weights[:, -1:])), strict=True):
            self._record(row, beam, self.logprobs[row, beam] + np.log(mixture[row, beam, END]), True)
        for row in np.flatnonzero((self.limits == length) | (weights[:, 0] == 0)):
            for beam in np.flatnonzero(np.isfinite(self.logprobs[row])) if not self.jobs[row].found else ():
                self._record(row, beam, self.logprobs[row, beam], False)
        parents, tokens = np.divmod(chosen, mixture.shape[2])  # (batch, beam)
        probabilities = mixture[rows, parents, tokens]
        matches = tokens[..., None] == self.ids[:, None]  # (batch, beam, source)
        mass = copying[rows, parents] * matches
        origins = np.where(2 * mass.sum(-1) > probabilities, mass.argmax(-1), -1)
        with np.errstate(divide="ignore"):
            self.logprobs = self.logprobs[rows, parents] + np.log(probabilities * (weights > 0))
        self.tokens = np.concatenate([self.tokens[rows, parents], tokens[..., None]], axis=2)
        self.origins = np.concatenate([self.origins[rows, parents], origins[..., None]], axis=2)
        self.said = self.said[rows, parents] | matches
        self.past = np.concatenate([self.past[rows, parents], self.own[None].repeat(len(rows), 0)], axis=2)

    def _record(self, row: int, beam: int, logprob: float, finished: bool) -> None:
        job, words = self.jobs[row], self.model.vocabulary.words
        missing = len(set(self.ids[row, self.required[row] & ~self.said[row, beam]].tolist()))
        score = logprob / self.tokens.shape[2] ** self.search.length_penalty - self.search.missing_penalty * missing
        if len(job.found) == self.search.n_best and score <= job.found[-1].score:
            return
        steps = list(zip(self.tokens[row, beam, 1:].tolist(), self.origins[row, beam, 1:].tolist(), strict=True))
        tokens = tuple(words[token] if origin < 0 else job.positions[origin].text for token, origin in steps)
        records = tuple(None if origin < 0 else job.positions[origin].record for _, origin in steps)
        job.found.append(Hypothesis(tokens, records, float(logprob), float(score), finished))
        job.found.sort(key=lambda hypothesis: -hypothesis.score)
        del job.found[self.search.n_best :]

    def _retire(self, length: int) -> None:
        """Drop the sources at their limit, and those whose best live hypothesis scores below all that is kept."""
        bars = [job.found[-1].score if len(job.found) == self.search.n_best else -np.inf for job in self.jobs]
        live = (self.logprobs[:, 0] / length**self.search.length_penalty > bars) & (self.limits >= length)
        if live.all():
            return
        self.jobs = [job for job, alive in zip(self.jobs, live, strict=True) if alive]
        for name in ("limits", "ids", "whole", "required", "logprobs", "tokens", "origins", "said", "past"):
            setattr(self, name, getattr(self, name)[live])
        rows = self._tensor(np.flatnonzero(live))
        self.memory, self.allowed = self.memory.select(rows), self.allowed[rows]
        self.cache = self.cache.index_select(2, rows)


def _largest(values: NDArray[np.float32], count: int) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Take the largest values out of each row, in order. For a few, repeated argmax is much faster than sorting."""
    rows = np.arange(len(values))
    places, largest = np.empty((len(values), count), dtype=np.intp), np.empty((len(values), count), dtype=np.float32)
    for rank in range(count):
        places[:, rank] = place = values.argmax(1)
        largest[:, rank] = values[rows, place]
        values[rows, place] = 0
    return places, largest
