"""A trained copy Transformer in numpy: its weights, and its encoder. `stepper` runs its decoder.

The arrays of one sentence are so small that a call costs more than its sums, so all that is constant is multiplied
into the weights beforehand: the scale of attention, and each layer norm's gain and shift. Whatever is added to the
states has its mean taken out beforehand too, which leaves of a layer norm only one division.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from neural.encoding.arrays import FLAGS, SLOT, SPELLING, WORD
from neural.encoding.vocabulary import PAD, UNKNOWN, Vocabulary
from neural.settings import ModelConfig

__all__ = ["Network"]

Floats = NDArray[np.float32]
BLOCKED = -1e9  # added to an attention score; it is finite, so a row with nothing open is harmless
_EPSILON = 1e-5  # of torch's LayerNorm
_SAFE_SCORE, _SAFE_TOTAL = 70.0, 1e-20  # well inside the range of float32


class Affine(NamedTuple):
    """A linear layer."""

    weight: Floats  # (inputs, outputs)
    bias: Floats  # (1, outputs)

    def of(self, states: Floats) -> Floats:
        """(rows, inputs) -> (rows, outputs)"""
        result: Floats = states.dot(self.weight)
        result += self.bias
        return result


class Layer(NamedTuple):
    """The matrices of one block. An encoder's block has no attention to the source."""

    self_in: Affine
    self_out: Affine
    feed_in: Affine
    feed_out: Affine

    def feed_forward(self, states: Floats) -> None:
        """Add the feed-forward branch to (rows, width) states, in place."""
        hidden = self.feed_in.of(normed(states))
        states += self.feed_out.of(np.maximum(hidden, 0, out=hidden))


class CrossAttention(NamedTuple):
    """The matrices with which a decoder's block attends to the source."""

    query: Affine
    keys_values: Affine
    out: Affine


def normed(states: Floats) -> Floats:
    """Divide each row of (rows, width) states by its length."""
    floor = _EPSILON * states.shape[1]
    if len(states) == 1:
        row = states[0]
        return states * (float(row.dot(row)) + floor) ** -0.5  # type: ignore[no-any-return]
    squares = states[:, None] @ states[..., None]  # (rows, 1, 1)
    squares += floor
    return states / np.sqrt(squares, out=squares)[:, 0]  # type: ignore[no-any-return]


def softmax(scores: Floats) -> Floats:
    """Turn scores into probabilities over the last axis.

    Finding each row's largest score is the slowest part, so it is subtracted only where the powers would not fit.
    """
    rows = scores.reshape(-1, scores.shape[-1])
    if rows.item(rows.argmax()) < _SAFE_SCORE:
        powers = np.exp(rows)
        totals = powers.dot(_ones(rows.shape[1]))  # (rows, 1)
        if totals.item(totals.argmin()) > _SAFE_TOTAL:
            powers /= totals
            return powers.reshape(scores.shape)
    shifted: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    shifted /= shifted.sum(-1, keepdims=True)
    return shifted


@lru_cache(maxsize=1024)
def _ones(length: int) -> Floats:
    return np.ones((length, 1), dtype=np.float32)


@lru_cache(maxsize=16)
def _sinusoids(length: int, width: int) -> Floats:
    angles = np.arange(length)[:, None] * np.exp(np.arange(0, width, 2) * (-np.log(10_000) / width))
    return _centred(np.concatenate([np.sin(angles), np.cos(angles)], axis=1))


def places(length: int, width: int) -> Floats:
    """Return the (length, width) position encodings, each less its mean."""
    return _sinusoids(max(256, 1 << length.bit_length()), width)[:length]


class Network:
    """A model that is ready to search with. `weights` are named as in the torch model, and are copied."""

    def __init__(
        self, config: ModelConfig, vocabulary: Vocabulary, about: dict[str, Any], weights: Mapping[str, NDArray[Any]]
    ) -> None:
        self.config, self.vocabulary, self.about = config, vocabulary, about
        fold, width, narrow = _Folder(weights, config), config.width, config.embedding_width
        outputs = vocabulary.output_size
        self.words = fold.array("source_embedding.weight", len(vocabulary), narrow)
        self.widening = fold.widening("source_embedding")  # (embedding, width)
        self.slot_widening = None
        if config.slot_features:
            self.slot_widening = _centred(fold.array("slot_projection.weight", width, narrow).T * narrow**0.5)
        self.encoder = [fold.layer(f"encoder.{index}") for index in range(config.encoder_layers)]
        self.decoder = [fold.layer(f"decoder.{index}") for index in range(config.decoder_layers)]
        self.cross = [fold.cross_attention(f"decoder.{index}") for index in range(config.decoder_layers)]
        self.feedback = None
        if config.copy and config.copy_feedback:
            fed = fold.after_norm("encoder_norm", fold.array("feedback.weight", width, width))
            self.feedback = Affine(_centred(fed.weight), _centred(fed.bias))
        own = "source_embedding" if config.tied else "own_target_embedding"
        written = self.words[:outputs] if config.tied else fold.array(f"{own}.weight", outputs, narrow)
        # (outputs + 1, width); the last row stands for every word that can only be copied
        self.written: Floats = written[[*range(outputs), UNKNOWN]] @ fold.widening(own)
        self.narrowing = fold.narrowing()
        scored = written if config.tied else fold.array("own_output_embedding", outputs, narrow)
        self.output = Affine(_aligned(scored.T), fold.array("output_bias", outputs)[None])
        self.words[PAD] = 0  # so that padding adds nothing to a sum of embeddings

    def network(self) -> Self:
        """Return itself, as a torch model returns its run-time form."""
        return self

    def encode(self, source: NDArray[np.int64], mask: Floats | None) -> Floats:
        """Encode (batch, source, columns) arrays as (batch * source, width) states, each of length one.

        The (batch, 1, 1, source) mask blocks padding, and is None if there is none.
        """
        batch, length, _ = source.shape
        rows = source.reshape(batch * length, -1)
        summed = self.words.take(rows[:, WORD], 0) + self._bag(rows[:, FLAGS]) + self._bag(rows[:, SPELLING]) / 2
        states: Floats = summed.dot(self.widening)
        if self.slot_widening is not None:
            states += self._bag(rows[:, SLOT]).dot(self.slot_widening)
        states.reshape(batch, length, -1)[...] += places(length, self.config.width)
        for layer in self.encoder:
            projected = layer.self_in.of(normed(states)).reshape(batch, length, 3, self.config.heads, -1)
            queries, keys, values = projected.transpose(2, 0, 3, 1, 4)  # each (batch, heads, source, head)
            scores = queries @ keys.swapaxes(2, 3)
            if mask is not None:
                scores += mask
            states += layer.self_out.of((softmax(scores) @ values).swapaxes(1, 2).reshape(states.shape))
            layer.feed_forward(states)
        return normed(states)

    def _bag(self, ids: NDArray[np.int64]) -> Floats:
        """Sum the embeddings of each row's ids. (rows, ids) -> (rows, embedding)"""
        summed: Floats = np.add.reduce(self.words.take(ids.T, 0))
        return summed


def _centred(array: NDArray[Any]) -> Floats:
    return _aligned(array - array.mean(-1, keepdims=True))


def _aligned(array: NDArray[Any]) -> Floats:
    """Copy an array to the start of a cache line, where products with it are faster."""
    room = np.empty(array.size + 16, dtype=np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + array.size].reshape(array.shape)
    copy[...] = array
    return copy


class _Folder:
    """Reads the torch model's weights by name, and folds the constants into them."""

    def __init__(self, weights: Mapping[str, NDArray[Any]], config: ModelConfig) -> None:
        self.weights, self.config, self.width = weights, config, config.width
        self.scale = (config.width // config.heads) ** -0.5  # of attention

    def array(self, name: str, *shape: int) -> Floats:
        if self.weights[name].shape != shape:
            raise ValueError(f"{name} has the shape {self.weights[name].shape}, not {shape}")
        return self.weights[name].astype(np.float32)

    def linear(self, name: str, outputs: int, inputs: int) -> tuple[Floats, Floats]:
        return self.array(f"{name}.weight", outputs, inputs), self.array(f"{name}.bias", outputs)

    def projection(self, name: str, outputs: int, inputs: int) -> Floats:
        return np.eye(inputs, dtype=np.float32) if inputs == outputs else self.array(f"{name}.weight", outputs, inputs)

    def widening(self, embedding: str) -> Floats:
        narrow = self.config.embedding_width
        return _centred(self.projection(f"{embedding}.projection", self.width, narrow).T * narrow**0.5)

    def after_norm(self, norm: str, weight: Floats, bias: Floats | float = 0.0) -> Affine:
        """Return a layer norm and the (outputs, width) layer after it as one map of states of length one."""
        gain, shift = self.array(f"{norm}.weight", self.width), self.array(f"{norm}.bias", self.width)
        return Affine(_aligned((weight * (gain * self.width**0.5)).T), (weight @ shift + bias)[None])

    def residual(self, name: str, inputs: int) -> Affine:
        weight, bias = self.linear(name, self.width, inputs)
        return Affine(_centred(weight.T), _centred(bias[None]))

    def attention_in(self, norm: str, name: str, parts: int) -> Affine:
        """Return the map to queries, already scaled, and to any keys and values."""
        affine = self.after_norm(norm, *self.linear(name, parts * self.width, self.width))
        for array in affine:
            array[:, : self.width] *= self.scale
        return affine

    def layer(self, block: str) -> Layer:
        hidden = self.config.feed_forward
        return Layer(
            self.attention_in(f"{block}.self_norm", f"{block}.self_in", 3),
            self.residual(f"{block}.self_out", self.width),
            self.after_norm(f"{block}.feed_norm", *self.linear(f"{block}.feed_in", hidden, self.width)),
            self.residual(f"{block}.feed_out", hidden),
        )

    def cross_attention(self, block: str) -> CrossAttention:
        return CrossAttention(
            self.attention_in(f"{block}.cross_norm", f"{block}.cross_query", 1),
            self.after_norm("encoder_norm", *self.linear(f"{block}.cross_in", 2 * self.width, self.width)),
            self.residual(f"{block}.cross_out", self.width),
        )

    def narrowing(self) -> Affine:
        """Return the map to the output embedding's width, with one more column for the gate's logit."""
        narrow = self.projection("output_projection", self.config.embedding_width, self.width)
        always_generate = 0 * narrow[:1], np.full(1, -BLOCKED, dtype=np.float32)
        gate, bias = self.linear("gate", 1, self.width) if self.config.copy else always_generate
        return self.after_norm("decoder_norm", np.concatenate([narrow, gate]), np.pad(bias, (len(narrow), 0)))
