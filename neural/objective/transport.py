"""Optimal transport by the inexact proximal point method, IPOT (Xie et al., 2018), batched and masked."""

import torch
from torch import Tensor
from torch.nn import functional

_TINY = 1e-30


@torch.no_grad()
def ipot(
    cost: Tensor,  # (batch, rows, columns)
    rows: Tensor,  # (batch, rows), true on real points
    columns: Tensor,  # (batch, columns)
    steps: int,
    beta: float,
) -> Tensor:  # (batch, rows, columns)
    """Return the plan that moves a uniform distribution over rows to one over columns; zeros if either is empty.

    This is Algorithm 1 of Wang et al. (2020), with one inner iteration.
    """
    supply = (rows / rows.sum(1, keepdim=True).clamp_min(1)).to(cost.dtype).unsqueeze(2)  # (batch, rows, 1)
    demand = (columns / columns.sum(1, keepdim=True).clamp_min(1)).to(cost.dtype).unsqueeze(1)  # (batch, 1, columns)
    plan = (rows.unsqueeze(2) & columns.unsqueeze(1)).to(cost.dtype)
    kernel = torch.exp(-cost / beta)
    sigma = demand
    for _ in range(steps):
        proposal = kernel * plan
        delta = supply / (proposal * sigma).sum(2, keepdim=True).clamp_min(_TINY)
        sigma = demand / (proposal * delta).sum(1, keepdim=True).clamp_min(_TINY)
        plan = delta * proposal * sigma
    return plan


def transport_distance(
    first: Tensor,  # (batch, rows, width)
    second: Tensor,  # (batch, columns, width)
    rows: Tensor,  # (batch, rows), true on real points
    columns: Tensor,  # (batch, columns)
    steps: int,
    beta: float,
) -> Tensor:  # (batch,)
    """Return the transport distance under the cosine cost. At the optimum the plan's own gradient is not needed."""
    cost = 1 - (functional.normalize(first, dim=-1) @ functional.normalize(second, dim=-1).transpose(1, 2)).float()
    return (ipot(cost, rows, columns, steps, beta) * cost).sum((1, 2))
