"""The optimisers: Adam, and Muon (Jordan et al., 2024), which needs fewer steps on a small budget."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from neural.network.model import CopyTransformer
from neural.settings import Settings

_MOMENTUM = 0.9
_QUINTIC = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 5


class Muon(torch.optim.Optimizer):
    """Nesterov momentum with orthogonalised updates, scaled to the size of Adam's so that both take one rate.

    PyTorch's own works in bfloat16, which most CPUs emulate far too slowly.
    """

    def __init__(self, matrices: Iterable[nn.Parameter], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        """Update every matrix. Those of one shape are orthogonalised together."""
        (group,) = self.param_groups
        by_shape = defaultdict(list)
        for matrix in group["params"]:
            if not self.state[matrix]:
                self.state[matrix]["momentum"] = torch.zeros_like(matrix)
            momentum = self.state[matrix]["momentum"]
            update = matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - _MOMENTUM), _MOMENTUM)
            wide = matrix.shape[0] <= matrix.shape[1]
            by_shape[min(matrix.shape), max(matrix.shape)].append((matrix, update) if wide else (matrix.T, update.T))
        for (_, longer), pairs in by_shape.items():
            updates = _orthogonalised(torch.stack([update for _, update in pairs]))
            for (matrix, _), update in zip(pairs, updates, strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update, alpha=0.2 * longer**0.5 * group["lr"])


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Push the singular values of (matrices, rows, columns) towards one by Newton-Schulz iteration."""
    first, third, fifth = _QUINTIC
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp_min(1e-7)
    for _ in range(_ITERATIONS):
        gram = matrices @ matrices.mT
        matrices = torch.baddbmm(
            matrices, torch.baddbmm(gram, gram, gram, beta=third, alpha=fifth), matrices, beta=first
        )
    return matrices


def create_optimizers(model: CopyTransformer, settings: Settings) -> list[torch.optim.Optimizer]:
    """Return an optimiser for the blocks' matrices, and Adam for the embeddings and everything else."""
    matrices = [weight for weight in (*model.encoder.parameters(), *model.decoder.parameters()) if weight.ndim == 2]
    hidden = set(matrices)

    def adam(weights: list[nn.Parameter], decay: float) -> torch.optim.Optimizer:
        return torch.optim.AdamW(weights, betas=(0.9, settings.beta2), weight_decay=decay, fused=True)

    first = Muon if settings.optimizer == "muon" else adam
    return [first(matrices, settings.weight_decay), adam([w for w in model.parameters() if w not in hidden], 0.0)]
