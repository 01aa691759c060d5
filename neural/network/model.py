"""The copy Transformer of Wang et al. (2020) in torch, for training. `runtime` computes the same without torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from neural.encoding.arrays import COPY, FLAGS, SLOT, SPELLING, WORD
from neural.encoding.vocabulary import PAD, START, UNKNOWN, Vocabulary
from neural.network.layers import Block, Embedding, KeysValues, dropout, linear, projection, sinusoids
from neural.network.runtime import BLOCKED, Network
from neural.settings import ModelConfig

__all__ = ["CopyTransformer"]


@dataclass(frozen=True, slots=True)
class Memory:
    """Encoded sources, with all that the decoder needs of them."""

    states: Tensor  # (batch, source, width)
    ids: Tensor  # (batch, source), what copying writes; -1 where nothing can be copied
    mask: Tensor  # (batch, 1, 1, source), blocks padding
    copy_mask: Tensor  # (batch, 1, source), blocks what cannot be copied
    feedback: Tensor | None  # (batch, source, width)
    layers: tuple[KeysValues, ...]

    def matches(self, ids: Tensor) -> Tensor:
        """Return where in its source each word stands. (batch, target) -> (batch, target, source)"""
        return ids.unsqueeze(2) == self.ids.unsqueeze(1)


class Prediction(NamedTuple):
    """The parts of the next word's distribution, P = p_g P_vocab + (1 - p_g) P_att (See et al., 2017)."""

    logits: Tensor  # (batch, target, vocabulary), of P_vocab
    attention: Tensor  # (batch, target, source), P_att
    gate: Tensor  # (batch, target, 1), p_g


def mean_where(mask: Tensor, vectors: Tensor) -> Tensor:
    """Average under each mask, or give zeros. (batch, n, length), (batch, length, width) -> (batch, n, width)"""
    weights = mask.to(vectors.dtype)
    return torch.bmm(weights / weights.sum(-1, keepdim=True).clamp_min(1), vectors)


class CopyTransformer(nn.Module):
    """An encoder and a decoder that generates or copies. The pointer is the first head of the last cross-attention."""

    def __init__(self, config: ModelConfig, vocabulary: Vocabulary, about: dict[str, Any] | None = None) -> None:
        super().__init__()
        self.config, self.vocabulary, self.about = config, vocabulary, about or {}
        self._network: Network | None = None
        width, narrow, outputs = config.width, config.embedding_width, vocabulary.output_size
        self.source_embedding = Embedding(len(vocabulary), config)
        self.own_target_embedding = None if config.tied else Embedding(outputs, config)
        self.own_output_embedding = None if config.tied else nn.Parameter(torch.randn(outputs, narrow) / narrow**0.5)
        self.slot_projection = linear(narrow, width, 0.7, bias=False) if config.slot_features else None
        self.encoder = nn.ModuleList(Block(config, decoder=False) for _ in range(config.encoder_layers))
        self.decoder = nn.ModuleList(Block(config, decoder=True) for _ in range(config.decoder_layers))
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.output_projection = projection(width, narrow)
        self.output_bias = nn.Parameter(torch.zeros(outputs))
        self.gate = linear(width, 1, 0.1) if config.copy else None
        self.feedback = linear(width, width, bias=False) if config.copy and config.copy_feedback else None

    @property
    def target_embedding(self) -> Embedding:
        """The embedding of the decoder's input."""
        return self.source_embedding if self.own_target_embedding is None else self.own_target_embedding

    @property
    def output_embedding(self) -> Tensor:
        """The (vocabulary, embedding) matrix of the output layer."""
        own = self.own_output_embedding
        return self.source_embedding.weight[: self.vocabulary.output_size] if own is None else own

    def train(self, mode: bool = True) -> Self:
        """Switch dropout on or off. Call `eval` after changing the weights, so that searches use the new ones."""
        self._network = None
        return super().train(mode)

    def network(self) -> Network:
        """Return the run-time form of this model, which holds its own copy of the weights."""
        if self._network is None:
            weights = {name: weight.float().cpu().numpy() for name, weight in self.state_dict().items()}
            self._network = Network(self.config, self.vocabulary, self.about, weights)
        return self._network

    def encode(self, source: Tensor) -> Memory:
        """Encode (batch, source, columns) arrays."""
        embedding = self.source_embedding
        rows = functional.embedding(source[..., WORD], embedding.weight)
        states = embedding.widen(rows + embedding.bag(source[..., FLAGS]) + embedding.bag(source[..., SPELLING]) / 2)
        if self.slot_projection is not None:
            states = states + self.slot_projection(embedding.bag(source[..., SLOT]) * embedding.scale)
        states = self._drop(states + sinusoids(source.shape[1], self.config.width, source.device))
        mask = (source[..., WORD] == PAD)[:, None, None] * BLOCKED
        for block in cast(Sequence[Block], self.encoder):
            states = block.feed_forward(block.attend_self(states, mask))
        states = self.encoder_norm(states)
        fixed = source[..., COPY] == PAD
        return Memory(
            states,
            source[..., COPY].masked_fill(fixed, -1),
            mask,
            fixed.unsqueeze(1) * BLOCKED,
            None if self.feedback is None else self.feedback(states),
            tuple(block.split(block.cross_in(states), 2) for block in cast(Sequence[Block], self.decoder)),
        )

    def embed_target(self, ids: Tensor) -> Tensor:
        """Embed written words; one that can only be copied is unknown. (batch, target) -> (batch, target, width)"""
        embedded: Tensor = self.target_embedding(ids.masked_fill(ids >= self.vocabulary.output_size, UNKNOWN))
        return embedded

    def forward(self, source: Tensor, target: Tensor) -> tuple[Prediction, Memory]:
        """Predict each word of (batch, target) texts from the words before it."""
        memory = self.encode(source)
        previous = functional.pad(target[:, :-1], (1, 0), value=START)
        states = self.embed_target(previous) + sinusoids(target.shape[1], self.config.width, target.device)
        if memory.feedback is not None:
            states = states + mean_where(memory.matches(previous), memory.feedback)
        states = self._drop(states)
        for block, encoded in zip(cast(Sequence[Block], self.decoder), memory.layers, strict=True):
            states, query = block.attend_source(block.attend_self(states), encoded, memory.mask)
            states = block.feed_forward(states)
        return self._predict(self.decoder_norm(states), query[:, 0], memory), memory

    def _predict(self, states: Tensor, query: Tensor, memory: Memory) -> Prediction:
        logits = functional.linear(self.output_projection(states), self.output_embedding, self.output_bias).float()
        if self.gate is None:
            nothing = logits.new_zeros(*states.shape[:2], memory.ids.shape[1])
            return Prediction(logits, nothing, torch.ones_like(logits[..., :1]))
        keys = memory.layers[-1][0, :, 0]  # (batch, source, head)
        scores = torch.baddbmm(memory.copy_mask, query, keys.transpose(1, 2), alpha=query.shape[-1] ** -0.5)
        # A source with nothing to copy opens the gate fully.
        gate = (self.gate(states).float() - memory.copy_mask.amax(-1, keepdim=True)).sigmoid()
        return Prediction(logits, scores.float().softmax(-1), gate)

    def _drop(self, states: Tensor) -> Tensor:
        return dropout(states, self.config.dropout) if self.training else states
