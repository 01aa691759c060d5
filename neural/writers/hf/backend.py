"""The `hf` entry point."""

import os
from pathlib import Path
from typing import Any

from neural import backend
from neural.writers.hf.storage import CARD
from realizer.errors import InputError, require
from realizer.realization import Backend

__all__ = ["create"]


def create(model: str | os.PathLike[str] | None = None, **options: Any) -> Backend:
    """Return the checked backend for a folder that `realizer train --hf` wrote."""
    for module in ("torch", "transformers"):
        require(module, "hf")
    if not isinstance(model, str | os.PathLike) or not Path(model, CARD).is_file():
        found = "none" if model is None else f"{model}, which has no {CARD}"
        raise InputError(f"expected a folder that `realizer train --hf` wrote, got {found}", "model")
    return backend.create(model, **options)
