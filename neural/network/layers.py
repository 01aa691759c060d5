"""The Transformer's parts: factorised embeddings and pre-norm blocks. Tensors are batch-first."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from neural.settings import ModelConfig

KeysValues = Tensor  # (2, batch, heads, length, head)


class Embedding(nn.Module):
    """A (words, embedding) matrix times an (embedding, width) one, as in ALBERT (Lan et al., 2019)."""

    def __init__(self, words: int, config: ModelConfig) -> None:
        super().__init__()
        self.scale = math.sqrt(config.embedding_width)
        self.weight = nn.Parameter(torch.randn(words, config.embedding_width) / self.scale)
        self.projection = projection(config.embedding_width, config.width)

    def forward(self, ids: Tensor) -> Tensor:
        """(...) -> (..., width)"""
        return self.widen(functional.embedding(ids, self.weight))

    def widen(self, rows: Tensor) -> Tensor:
        """(..., embedding) -> (..., width)"""
        widened: Tensor = self.projection(rows * self.scale)
        return widened

    def bag(self, ids: Tensor) -> Tensor:
        """Sum the rows of the ids that are not padding. (batch, length, ids) -> (batch, length, embedding)"""
        sums = functional.embedding_bag(ids.flatten(0, 1), self.weight, mode="sum", padding_idx=0)
        return sums.view(*ids.shape[:2], -1)


def linear(inputs: int, outputs: int, gain: float = 1.0, bias: bool = True) -> nn.Linear:
    """Return a linear layer that starts by multiplying its input's deviation by `gain`."""
    layer = nn.Linear(inputs, outputs, bias=bias)
    nn.init.normal_(layer.weight, std=gain / math.sqrt(inputs))
    if bias:
        nn.init.zeros_(layer.bias)
    return layer


def projection(inputs: int, outputs: int) -> nn.Module:
    """Return the map between two widths, which is nothing when they are equal."""
    return nn.Identity() if inputs == outputs else linear(inputs, outputs, bias=False)


def sinusoids(length: int, width: int, device: torch.device) -> Tensor:
    """Return the (length, width) position encodings of Vaswani et al. (2017)."""
    rates = torch.exp(torch.arange(0, width, 2, device=device) * (-math.log(10_000) / width))
    angles = torch.arange(length, device=device).unsqueeze(1) * rates
    return torch.cat([angles.sin(), angles.cos()], dim=1)


def dropout(states: Tensor, rate: float) -> Tensor:
    """Drop the same features at every position of an example: drawing a mask for each is a large cost on a CPU."""
    return states * functional.dropout(torch.ones_like(states[:, :1]), rate) if rate else states


class Block(nn.Module):
    """Self-attention and a feed-forward layer; in the decoder, with attention to the source between them."""

    def __init__(self, config: ModelConfig, decoder: bool) -> None:
        super().__init__()
        width = config.width
        self.heads, self.rate = config.heads, config.dropout
        self.self_norm, self.self_in = nn.LayerNorm(width), linear(width, 3 * width, 0.7)
        self.self_out = linear(width, width, 0.5)
        if decoder:
            self.cross_norm, self.cross_query = nn.LayerNorm(width), linear(width, width, 0.7)
            self.cross_in, self.cross_out = linear(width, 2 * width, 0.7), linear(width, width, 0.5)
        self.feed_norm, self.feed_in = nn.LayerNorm(width), linear(width, config.feed_forward)
        self.feed_out = linear(config.feed_forward, width, 0.5)

    def split(self, states: Tensor, parts: int) -> Tensor:
        """(batch, length, parts * width) -> (parts, batch, heads, length, head)"""
        return states.view(*states.shape[:2], parts, self.heads, -1).permute(2, 0, 3, 1, 4)

    def attend_self(self, states: Tensor, mask: Tensor | None = None) -> Tensor:
        """Attend under a (batch, 1, 1, length) mask, or causally without one."""
        query, keys, values = self.split(self.self_in(self.self_norm(states)), 3).unbind()
        attended = functional.scaled_dot_product_attention(query, keys, values, mask, is_causal=mask is None)
        return self._add(states, self.self_out(attended.transpose(1, 2).flatten(2)))

    def attend_source(self, states: Tensor, source: KeysValues, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Return the new states, and the (batch, heads, target, head) queries."""
        query = self.split(self.cross_query(self.cross_norm(states)), 1).squeeze(0)
        keys, values = source.unbind()
        attended = functional.scaled_dot_product_attention(query, keys, values, mask)
        return self._add(states, self.cross_out(attended.transpose(1, 2).flatten(2))), query

    def feed_forward(self, states: Tensor) -> Tensor:
        """(batch, length, width) -> the same"""
        return self._add(states, self.feed_out(self.feed_in(self.feed_norm(states)).relu()))

    def _add(self, states: Tensor, branch: Tensor) -> Tensor:
        return states + (dropout(branch, self.rate) if self.training else branch)
