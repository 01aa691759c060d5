"""A run's whole state in one file, written atomically, from which the run goes on exactly."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch
from torch import Tensor

from neural.network.model import CopyTransformer
from neural.network.storage import read_header, write_atomically
from neural.settings import Settings
from realizer.errors import InputError

CHECKPOINT = "checkpoint.safetensors"
_FORMAT = "realizer-checkpoint"
_VERSION = 2  # version 1 does not say what a run started from
_FIX = "delete it to start again, or train into another folder"
_FREE = ("steps", "minutes", "clock", "evaluate_every", "dev_samples", "patience")  # may change when a run resumes
_LATENT = ("latent_weight", "latent_from")
_TRANSPORT = ("ot_weight", "ot_from", "ot_words", "ipot_steps", "ipot_beta")


@dataclass(slots=True)
class RunState:
    """How far a run is. Random choices follow from the seed and these counts, so no generator is stored."""

    data: str  # a digest of the training pairs
    settings: dict[str, Any]
    start: str | None = None  # a digest of the model that the run started from; empty for none, None if not recorded
    step: int = 0
    epoch: int = 0
    batch: int = 0
    seconds: float = 0.0
    progress: float = 0.0  # the fraction done when the last step began
    best_loss: float | None = None
    stalls: int = 0
    history: list[dict[str, float]] = field(default_factory=list)


def save_checkpoint(
    path: Path,
    state: RunState,
    model: CopyTransformer,
    optimizers: Sequence[torch.optim.Optimizer],
    best: dict[str, Tensor],
) -> None:
    """Write the state, the weights, the optimisers' moments and the best weights so far."""
    tensors = {f"model/{name}": weight for name, weight in model.state_dict().items()}
    tensors |= {f"best/{name}": weight for name, weight in best.items()}
    for number, optimizer in enumerate(optimizers):
        for index, moments in optimizer.state_dict()["state"].items():
            tensors |= {f"optimizer{number}/{index}/{name}": moment for name, moment in moments.items()}
    header = json.dumps({"format": _FORMAT, "version": _VERSION, "state": asdict(state)})
    write_atomically(path, safetensors.torch.save(tensors, {"realizer": header}))


def load_checkpoint(
    path: Path, fresh: RunState, model: CopyTransformer, optimizers: Sequence[torch.optim.Optimizer]
) -> tuple[RunState, dict[str, Tensor]]:
    """Restore a model and its optimisers, if the checkpoint is of this run. Return its state and best weights."""
    try:
        with safetensors.safe_open(path, "pt") as file:
            header = read_header((file.metadata() or {}).get("realizer", "{}"), _FORMAT, path, _FIX, _VERSION)
        state = RunState(**header["state"])
        _check_same_run(state, fresh, path)
        tensors = safetensors.torch.load(path.read_bytes())
        model.load_state_dict(_under("model", tensors))
        for number, optimizer in enumerate(optimizers):
            stored, own = _under(f"optimizer{number}", tensors), optimizer.state_dict()
            own["state"] = {index: _under(str(index), stored) for index in own["param_groups"][0]["params"]}
            optimizer.load_state_dict(own)
    except (OSError, KeyError, TypeError, RuntimeError, safetensors.SafetensorError):
        raise InputError(f"is cut short or is not a checkpoint of this model; {_FIX}", str(path)) from None
    state.settings, state.start = fresh.settings, fresh.start
    return state, _under("best", tensors)


def _under(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name.partition("/")[2]: tensor for name, tensor in tensors.items() if name.startswith(f"{prefix}/")}


def _check_same_run(stored: RunState, fresh: RunState, path: Path) -> None:
    """A loss that has not yet begun may change, so several second stages can start from one first stage."""
    if stored.data != fresh.data:
        raise InputError(f"is of a run on other data; {_FIX}", str(path))
    if stored.start not in (None, fresh.start):
        started = "another model" if stored.start else "no model"
        raise InputError(f"is of a run that started from {started}; {_FIX}", str(path))
    if stored.step > fresh.settings["steps"]:
        raise InputError(
            f"has taken {stored.step:,} steps, more than the {fresh.settings['steps']:,} asked for; {_FIX}", str(path)
        )
    before, now = (Settings().updated(**run.settings).loss_weights(stored.progress) for run in (stored, fresh))
    free = _FREE + (() if before[0] or now[0] else _LATENT) + (() if before[1] or now[1] else _TRANSPORT)
    for name, value in fresh.settings.items():
        if name not in free and stored.settings.get(name, value) != value:
            raise InputError(f"is of a run with {name} {stored.settings[name]}, not {value}; {_FIX}", str(path))
