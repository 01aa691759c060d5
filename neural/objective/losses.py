"""The paper's objective, L = L_mle + lambda L_disagree + gamma L_OT, and each of its terms for each example."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from neural.encoding.arrays import KEY_WORD, KIND, PLAIN, WORD
from neural.encoding.vocabulary import END, PAD, UNKNOWN
from neural.network.model import CopyTransformer, Memory, Prediction, mean_where
from neural.objective.transport import transport_distance
from neural.settings import Settings

_TINY = 1e-20


@dataclass(frozen=True, slots=True)
class Batch:
    """Padded examples."""

    source: Tensor  # (batch, source, columns)
    target: Tensor  # (batch, target)
    key_words: Tensor  # (batch, target), true where optimal transport matches the word

    def part(self, rows: slice, device: torch.device) -> "Batch":
        """Return some rows, on a device."""
        return Batch(self.source[rows].to(device), self.target[rows].to(device), self.key_words[rows].to(device))


class Losses(NamedTuple):
    """Each term for each example, (batch,). The first two are sums over the example's tokens."""

    likelihood: Tensor
    smoothed: Tensor
    latent: Tensor
    transport: Tensor


class Objective(nn.Module):
    """A model with its losses, as one module, so that it can be wrapped for several processes."""

    def __init__(self, model: CopyTransformer, settings: Settings) -> None:
        super().__init__()
        self.model, self.settings = model, settings

    def forward(self, batch: Batch, latent: bool = False, transport: bool = False) -> Losses:
        """Return the losses of a batch. Those not asked for are zero."""
        prediction, memory = self.model(batch.source, batch.target)
        likelihood, uniform = _likelihood(prediction, memory, batch.target)
        smoothed = torch.lerp(likelihood, uniform, self.settings.label_smoothing)
        disagreement = distance = torch.zeros_like(likelihood)
        if latent or transport:
            table = self._table_vectors(batch, memory)
            if latent:
                disagreement = self._disagreement(batch, memory, table)
            if transport:
                distance = self._transport(batch, prediction, table)
        return Losses(likelihood, smoothed, disagreement, distance)

    def _table_vectors(self, batch: Batch, memory: Memory) -> Tensor:
        """Return (batch, source, width): word embeddings, and for whole values, which have none, encoded states."""
        whole = (batch.source[..., KIND] != PLAIN).unsqueeze(-1)
        return torch.where(whole, memory.states, self.model.source_embedding(batch.source[..., WORD]))

    def _disagreement(self, batch: Batch, memory: Memory, table: Tensor) -> Tensor:
        """Equation 3: the squared distance between the mean embeddings of the table and of its reference text."""
        matches = memory.matches(batch.target)
        copied = (batch.target >= self.model.vocabulary.output_size).unsqueeze(-1)
        text = torch.where(copied, mean_where(matches, table), self.model.embed_target(batch.target))
        table_mean = mean_where((batch.source[..., WORD] != PAD).unsqueeze(1), table)
        text_mean = mean_where(((batch.target != PAD) & (batch.target != END)).unsqueeze(1), text)
        return (table_mean - text_mean).float().square().sum((1, 2))

    def _transport(self, batch: Batch, prediction: Prediction, table: Tensor) -> Tensor:
        """Equation 4, between the table's key words and the soft-argmax of the decoder at the reference's key words."""
        rows, (table_words,) = _marked(batch.source[..., KEY_WORD] != 0, table)
        columns, (logits, attention, gate) = _marked(batch.key_words, *prediction)
        embedding = self.model.target_embedding
        generated = embedding.widen(logits.softmax(-1) @ embedding.weight[: logits.shape[-1]])
        text_words = gate * generated + (1 - gate) * (attention @ table)  # (batch, key words, width)
        return transport_distance(
            table_words, text_words, rows, columns, self.settings.ipot_steps, self.settings.ipot_beta
        )


def _likelihood(prediction: Prediction, memory: Memory, target: Tensor) -> tuple[Tensor, Tensor]:
    """Return the negative log-likelihood of the target under the mixture, and of a uniform word under P_vocab."""
    logs = prediction.logits.log_softmax(-1)  # (batch, target, vocabulary)
    known = target < logs.shape[-1]
    generated = logs.gather(2, target.masked_fill(~known, UNKNOWN).unsqueeze(2)).squeeze(2).exp() * known
    copied = (prediction.attention * memory.matches(target)).sum(2)  # (batch, target)
    mixture = torch.lerp(copied, generated, prediction.gate.squeeze(2))
    real = target != PAD
    return -((mixture + _TINY).log() * real).sum(1), -(logs.sum(2) * real).sum(1) / logs.shape[-1]


def _marked(marks: Tensor, *tensors: Tensor) -> tuple[Tensor, list[Tensor]]:
    """Keep the marked steps of (batch, length, any) tensors. Return which of those kept are real, and the tensors."""
    order = marks.byte().argsort(dim=1, descending=True, stable=True)[:, : int(marks.sum(1).max())]
    kept = [tensor.gather(1, order.unsqueeze(2).expand(-1, -1, tensor.shape[2])) for tensor in tensors]
    return marks.gather(1, order), kept
