"""Where training runs: on one device, or in the several processes that torchrun starts."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import Tensor, distributed, nn


@dataclass(frozen=True, slots=True)
class Team:
    """This process's place among those that train one model. The first of them writes the files."""

    device: torch.device
    rank: int = 0
    size: int = 1

    def wrap(self, module: nn.Module) -> nn.Module:
        """Return a module whose gradients are averaged over the processes."""
        return module if self.size == 1 else nn.parallel.DistributedDataParallel(module)

    def total(self, values: Tensor) -> list[float]:
        """Return the sums of a vector over the processes."""
        values = values.to(self.device, torch.float64)
        if self.size > 1:
            distributed.all_reduce(values)
        return values.tolist()

    def first(self, value: float) -> float:
        """Return the first process's value, so that all take the same decision."""
        return self.total(torch.tensor([0.0 if self.rank else value], dtype=torch.float64))[0]

    def autocast(self) -> torch.autocast:
        """Return the context of mixed precision: bfloat16, which needs no loss scaling, on a GPU that has it."""
        mixed = self.device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.autocast(self.device.type, torch.bfloat16, enabled=mixed)


def is_first_process() -> bool:
    """Return whether this is the only process, or the first of those that torchrun started."""
    return not _launched() or os.environ["RANK"] == "0"


def _launched() -> bool:
    return distributed.is_available() and distributed.is_torchelastic_launched()


def best_device() -> torch.device:
    """Return this process's GPU if there is one, else the CPU."""
    cuda = torch.cuda.is_available()
    return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))) if cuda else torch.device("cpu")


@contextmanager
def join_team() -> Iterator[Team]:
    """Take a GPU if there is one, and join the other processes if torchrun started this one."""
    device = best_device()
    cuda = device.type == "cuda"
    if cuda:
        torch.cuda.set_device(device)
    if not _launched():
        yield Team(device)
        return
    ours = not distributed.is_initialized()
    if ours:
        distributed.init_process_group("nccl" if cuda else "gloo")
    try:
        yield Team(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        if ours:
            distributed.destroy_process_group()
