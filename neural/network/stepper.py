"""The decoder, one token at a time, in numpy. A step's arrays are so small that torch's calls cost more than the sums.

All that is constant is multiplied into the weights beforehand: the embeddings' two factors, the scale of attention,
and the layer norms' gains and shifts. Whatever is added to the states has mean zero, so a norm is one division.

The cache is never reordered. Each step appends one entry for each hypothesis, and a mask tells a hypothesis which
entries are its own past, so a source's hypotheses attend together like the words of one text.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from neural.network.layers import BLOCKED, Block, sinusoids
from neural.network.model import CopyTransformer
from neural.network.vocabulary import END, PAD, UNKNOWN

Floats = NDArray[np.float32]
_CACHE_STEPS = 32  # the cache starts with room for these, and doubles
_EPSILON = 1e-5  # of nn.LayerNorm


class _Affine(NamedTuple):
    weight: Floats  # (inputs, outputs)
    bias: Floats

    def of(self, states: Floats) -> Floats:
        result: Floats = states.dot(self.weight)
        result += self.bias
        return result

    def of_normed(self, states: Floats) -> Floats:
        squares = states[:, None] @ states[..., None]  # (rows, 1, 1)
        squares += _EPSILON * states.shape[1]
        return self.of(states / np.sqrt(squares, out=squares)[:, 0])


class _Layer(NamedTuple):
    self_in: _Affine
    self_out: _Affine
    cross_query: _Affine
    cross_out: _Affine
    feed_in: _Affine
    feed_out: _Affine


class _Weights(NamedTuple):
    embedding: Floats  # (vocabulary + 1, width); the last row is for every word that can only be copied
    layers: list[_Layer]
    narrow: _Affine  # to the output embedding's width, and one more column for the gate
    output: _Affine


def _array(tensor: Tensor) -> Floats:
    return np.ascontiguousarray(tensor.cpu().numpy(), dtype=np.float32)


def _centred(tensor: Tensor) -> Floats:
    return _array(tensor - tensor.mean(-1, keepdim=True))


def _after_norm(norm: nn.LayerNorm, weight: Tensor, bias: Tensor, scale: Tensor | float = 1.0) -> _Affine:
    gain = norm.weight * len(norm.weight) ** 0.5
    return _Affine(_array((weight * gain).T * scale), _array((weight @ norm.bias + bias) * scale))


def _fold_block(block: Block, width: int) -> _Layer:
    def residual(layer: nn.Linear) -> _Affine:
        return _Affine(_centred(layer.weight.T), _centred(layer.bias))

    scale = (width // block.heads) ** -0.5
    scales = torch.ones_like(block.self_in.bias)
    scales[:width] = scale
    return _Layer(
        _after_norm(block.self_norm, block.self_in.weight, block.self_in.bias, scales),
        residual(block.self_out),
        _after_norm(block.cross_norm, block.cross_query.weight, block.cross_query.bias, scale),
        residual(block.cross_out),
        _after_norm(block.feed_norm, block.feed_in.weight, block.feed_in.bias),
        residual(block.feed_out),
    )


def _fold(model: CopyTransformer) -> _Weights:
    width, device = model.config.width, model.output_bias.device
    ids = torch.tensor([*range(model.vocabulary.output_size), UNKNOWN], device=device)
    narrow = model.output_projection(torch.eye(width, device=device)).T  # (embedding, width)
    bias = torch.zeros_like(narrow[:, 0])
    gate = (model.gate.weight, model.gate.bias) if model.gate else (0 * narrow[:1], bias[:1] - BLOCKED)
    return _Weights(
        _centred(model.target_embedding(ids)),
        [_fold_block(block, width) for block in cast(Sequence[Block], model.decoder)],
        _after_norm(model.decoder_norm, torch.cat([narrow, gate[0]]), torch.cat([bias, gate[1]])),
        _Affine(_array(model.output_embedding.T), _array(model.output_bias)),
    )


def _softmax(scores: Floats) -> Floats:
    """In place, over the last axis."""
    scores -= np.maximum.reduce(scores, -1, keepdims=True)
    np.exp(scores, out=scores)
    scores /= np.add.reduce(scores, -1, keepdims=True)
    return scores


class Stepper:
    """The decoder's state for `beam` hypotheses of each source. Rows are hypotheses: source by source."""

    @torch.inference_mode()
    def __init__(self, model: CopyTransformer, source: Tensor, beam: int, steps: int) -> None:
        if "decoder" not in model.derived:
            model.derived["decoder"] = _fold(model)
        self.weights: _Weights = model.derived["decoder"]
        self.beam, self.heads, self.length = beam, model.config.heads, 0
        memory, width = model.encode(source.to(model.output_bias.device)), model.config.width
        self.ids: NDArray[np.int64] = memory.ids.cpu().numpy()  # (batch, source)
        self.places = _centred(sinusoids(steps, width, torch.device("cpu")))
        self.feedback = None if memory.feedback is None else _centred(memory.feedback)  # (batch, source, width)
        self.keys = np.stack([_array(layer[0].mT) for layer in memory.layers])  # (layers, batch, heads, head, source)
        self.values = np.stack([_array(layer[1]) for layer in memory.layers])  # (layers, batch, heads, source, head)
        self.mask, self.copy_mask = _array(memory.mask), _array(memory.copy_mask)
        shape = (len(memory.layers), 2, len(source), self.heads, _CACHE_STEPS * beam, width // self.heads)
        self.cache: Floats = np.empty(shape, dtype=np.float32)
        self.past: Floats = np.zeros((len(source) * beam, 0), dtype=np.float32)  # (rows, steps * beam)
        self._index_sources()

    def _index_sources(self) -> None:
        batch, positions = self.ids.shape
        self.own = np.tile((1 - np.eye(self.beam, dtype=np.float32)) * BLOCKED, (batch, 1))  # (rows, beam)
        self.row_ids = self.ids.repeat(self.beam, 0)  # (rows, source)
        self.same = (self.ids[:, None] == self.ids[..., None]).astype(np.float32)  # (batch, source, source)
        self.choices = len(self.weights.output.bias) + positions
        self.cells = np.maximum(self.row_ids, PAD) + self.choices * np.arange(len(self.row_ids))[:, None]
        self.nothing_to_copy = self.copy_mask.max(-1).repeat(self.beam, 0)  # (rows, 1)

    def keep(self, sources: NDArray[np.bool_]) -> None:
        """Drop the sources that are not marked."""
        self.ids, self.mask, self.copy_mask = self.ids[sources], self.mask[sources], self.copy_mask[sources]
        self.feedback = None if self.feedback is None else self.feedback[sources]
        self.keys, self.values = self.keys.compress(sources, 1), self.values.compress(sources, 1)
        self.cache, self.past = self.cache.compress(sources, 2), self.past[sources.repeat(self.beam)]
        self._index_sources()

    def step(self, tokens: NDArray[np.intp], parents: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """Let each row be its parent row and one more token, and predict the next.

        Return the two terms of its distribution: p_g P_vocab, (rows, vocabulary), and (1 - p_g) P_att, (rows, source).
        """
        batch = len(self.ids)
        states = self.weights.embedding.take(tokens, 0, mode="clip")  # (rows, width)
        states += self.places[self.length]
        if self.feedback is not None and self.length:
            matches = (tokens[:, None] == self.row_ids).astype(np.float32)  # (rows, source)
            matches /= np.maximum(np.add.reduce(matches, 1, keepdims=True), 1)
            states += (matches.reshape(batch, self.beam, -1) @ self.feedback).reshape(states.shape)
        self.length += 1
        if self.length * self.beam > self.cache.shape[4]:
            self.cache = np.concatenate([self.cache, self.cache], axis=4)
        if self.beam > 1:
            self.past = np.concatenate([self.past.take(parents, 0), self.own], axis=1)
        for index, layer in enumerate(self.weights.layers):
            states += layer.self_out.of(self._attend_self(layer.self_in.of_normed(states), self.cache[index]))
            query = layer.cross_query.of_normed(states).reshape(batch, self.beam, self.heads, -1).swapaxes(1, 2)
            scores = query @ self.keys[index]  # (batch, heads, beam, source)
            attended = _softmax(scores + self.mask) @ self.values[index]
            states += layer.cross_out.of(attended.swapaxes(1, 2).reshape(states.shape))
            hidden = layer.feed_in.of_normed(states)
            states += layer.feed_out.of(np.maximum(hidden, 0, out=hidden))
        narrow = self.weights.narrow.of_normed(states)
        gate = 0.5 + 0.5 * np.tanh(0.5 * (narrow[:, -1:] - self.nothing_to_copy))  # the sigmoid, without overflow
        generated = _softmax(self.weights.output.of(narrow[:, :-1]))
        generated *= gate
        return generated, _softmax(scores[:, 0] + self.copy_mask).reshape(len(states), -1) * (1 - gate)

    def _attend_self(self, projected: Floats, cache: Floats) -> Floats:
        batch, used = len(self.ids), self.length * self.beam
        parts = projected.reshape(batch, self.beam, 3, self.heads, -1).transpose(2, 0, 3, 1, 4)
        cache[:, :, :, used - self.beam : used] = parts[1:]
        scores = parts[0] @ cache[0, :, :, :used].swapaxes(2, 3)  # (batch, heads, beam, used)
        if self.beam > 1:
            scores += self.past.reshape(batch, 1, self.beam, used)
        return (_softmax(scores) @ cache[1, :, :, :used]).swapaxes(1, 2).reshape(len(projected), -1)

    def mix(self, generated: Floats, copied: Floats) -> Floats:
        """Return the (rows, vocabulary + source) sum of the two terms. A word collects from all its positions."""
        mixture = np.zeros((len(generated), self.choices), dtype=np.float32)
        mixture[:, END : generated.shape[1]] = generated[:, END:]  # padding, the unknown word and the start stay zero
        collected = copied.reshape(len(self.ids), self.beam, -1) @ self.same
        mixture.ravel()[self.cells] += collected.reshape(copied.shape)
        return mixture
