"""The run-time decoder, which predicts one token at a time for several hypotheses of several sources.

The cache of keys and values is never reordered. Each step appends one entry for each hypothesis, and a mask tells a
hypothesis which entries are its own past, so a source's hypotheses attend together like the words of one text.
"""

import numpy as np
from numpy.typing import NDArray

from neural.encoding.arrays import COPY, WORD
from neural.encoding.vocabulary import END, PAD
from neural.network.runtime import BLOCKED, Floats, Network, normed, places, softmax

_CACHE_STEPS = 32  # the cache starts with room for these, and doubles


class Stepper:
    """The decoder's state for `beam` hypotheses of each source. Rows are hypotheses: source by source."""

    def __init__(self, network: Network, source: NDArray[np.int64], beam: int, steps: int) -> None:
        self.network, self.beam, self.heads, self.length = network, beam, network.config.heads, 0
        (batch, positions, _), width = source.shape, network.config.width
        self.places = places(steps, width)[:, None]  # (steps, 1, width)
        padding, fixed = source[..., WORD] == PAD, source[..., COPY] == PAD  # (batch, source)
        self.ids = np.where(fixed, -1, source[..., COPY])  # (batch, source), what copying writes
        self.mask = _blocking(padding)[:, None, None] if padding.any() else None  # (batch, 1, 1, source)
        self.copy_mask = _blocking(fixed)[:, None]  # (batch, 1, source)
        self.same = (self.ids[:, None] == self.ids[..., None]).astype(np.float32)  # (batch, source, source)
        encoded = network.encode(source, self.mask)
        shape = (batch, positions, 2, self.heads, -1)
        split = [cross.keys_values.of(encoded).reshape(shape) for cross in network.cross]
        self.keys = [both[:, :, 0].transpose(0, 2, 3, 1).copy() for both in split]  # (batch, heads, head, source)
        self.values = [both[:, :, 1].swapaxes(1, 2).copy() for both in split]  # (batch, heads, source, head)
        # What the decoder reads after it writes a word of the source: the mean over that word's positions.
        self.feedback = np.zeros((batch, positions + 1, width), dtype=np.float32)  # the last row is for other words
        if network.feedback is not None:
            fed = network.feedback.of(encoded).reshape(batch, positions, width)
            self.feedback[:, :-1] = self.same @ fed / np.add.reduce(self.same, 2, keepdims=True)
        cache = (2, batch, self.heads, _CACHE_STEPS * beam, width // self.heads)
        self.caches: list[Floats] = [np.empty(cache, dtype=np.float32) for _ in network.decoder]
        self.past: Floats = np.zeros((batch * beam, 0), dtype=np.float32)  # (rows, steps * beam)
        self._index_sources()

    def _index_sources(self) -> None:
        """Work out where each row's words stand in the flattened (rows, choices) array of the next token."""
        (batch, positions), beam = self.ids.shape, self.beam
        self.choices = self.network.vocabulary.output_size + positions
        self.offsets = self.choices * np.arange(batch * beam)  # (rows,)
        self.row_ids = self.ids.repeat(beam, 0)  # (rows, source)
        self.cells = np.maximum(self.row_ids, PAD) + self.offsets[:, None]  # (rows, source)
        first = (positions + 1) * np.arange(batch).repeat(beam)[:, None]  # (rows, 1)
        self.feedback_rows = (first + positions).repeat(self.choices)  # (rows * choices,)
        self.feedback_rows[self.cells] = first + np.arange(positions)
        self.feedback_rows[self.offsets + PAD] = first[:, 0] + positions
        self.flat_feedback = self.feedback.reshape(batch * (positions + 1), -1)
        self.nothing_to_copy = self.copy_mask.max(-1).repeat(beam, 0)  # (rows, 1)
        if beam > 1:
            self.own = np.tile(_blocking(~np.eye(beam, dtype=np.bool_)), (batch, 1))  # (rows, beam)

    def keep(self, sources: NDArray[np.bool_]) -> None:
        """Drop the sources that are not marked."""
        self.ids, self.same, self.feedback = self.ids[sources], self.same[sources], self.feedback[sources]
        self.mask, self.copy_mask = None if self.mask is None else self.mask[sources], self.copy_mask[sources]
        self.keys, self.values = [keys[sources] for keys in self.keys], [values[sources] for values in self.values]
        self.caches = [cache.compress(sources, 1) for cache in self.caches]
        self.past = self.past[sources.repeat(self.beam)]
        self._index_sources()

    def step(self, tokens: NDArray[np.intp], parents: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """Let each row be its parent row and one more token, and predict the next.

        Return the two terms of its distribution: p_g P_vocab, (rows, vocabulary), and (1 - p_g) P_att, (rows, source).
        """
        network, batch, beam = self.network, len(self.ids), self.beam
        states = network.written.take(tokens, 0, None, "clip")  # (rows, width)
        states += self.places[self.length]
        states += self.flat_feedback.take(self.feedback_rows.take(tokens + self.offsets), 0)
        self.length += 1
        if self.length * beam > self.caches[0].shape[3]:
            self.caches = [np.concatenate([cache, cache], axis=3) for cache in self.caches]
        if beam > 1:
            self.past = np.concatenate([self.past.take(parents, 0), self.own], axis=1)
        blocks = zip(network.decoder, network.cross, self.caches, self.keys, self.values, strict=True)
        for layer, cross, cache, keys, values in blocks:
            states += layer.self_out.of(self._attend_self(layer.self_in.of(normed(states)), cache))
            query = cross.query.of(normed(states)).reshape(batch, beam, self.heads, -1).swapaxes(1, 2)
            scores = query @ keys  # (batch, heads, beam, source)
            if cross is network.cross[-1]:
                pointer = scores[:, 0] + self.copy_mask  # (batch, beam, source)
            if self.mask is not None:
                scores += self.mask
            states += cross.out.of((softmax(scores) @ values).swapaxes(1, 2).reshape(states.shape))
            layer.feed_forward(states)
        narrow = network.narrowing.of(normed(states))
        # The sigmoid is 1/2 + tanh(x/2)/2, which cannot overflow. A source with nothing to copy opens the gate fully.
        lean = np.tanh((narrow[:, -1:] - self.nothing_to_copy) * 0.5) * 0.5
        generated = softmax(network.output.of(narrow[:, :-1]))
        generated *= 0.5 + lean
        return generated, softmax(pointer).reshape(len(states), -1) * (0.5 - lean)

    def _attend_self(self, projected: Floats, cache: Floats) -> Floats:
        batch, beam, used = len(self.ids), self.beam, self.length * self.beam
        parts = projected.reshape(batch, beam, 3, self.heads, -1).transpose(2, 0, 3, 1, 4)
        cache[:, :, :, used - beam : used] = parts[1:]
        scores = parts[0] @ cache[0, :, :, :used].swapaxes(2, 3)  # (batch, heads, beam, used)
        if beam > 1:
            scores += self.past.reshape(batch, 1, beam, used)
        return (softmax(scores) @ cache[1, :, :, :used]).swapaxes(1, 2).reshape(len(projected), -1)

    def mix(self, generated: Floats, copied: Floats) -> Floats:
        """Return the (rows, vocabulary + source) sum of the two terms. A word collects from all its positions."""
        mixture = np.zeros((len(generated), self.choices), dtype=np.float32)
        mixture[:, END : generated.shape[1]] = generated[:, END:]  # padding, the unknown word and the start stay zero
        collected = copied.reshape(len(self.ids), self.beam, -1) @ self.same
        mixture.put(self.cells, mixture.take(self.cells) + collected.reshape(copied.shape))
        return mixture


def _blocking(blocked: NDArray[np.bool_]) -> Floats:
    return blocked * np.float32(BLOCKED)
