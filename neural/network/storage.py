"""A model's folder: `model.json` for its shape, words and origin, and `model.safetensors` for its weights."""

import hashlib
import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch

from neural.network.model import CopyTransformer
from neural.network.vocabulary import Vocabulary
from neural.settings import ModelConfig
from realizer.errors import InputError, shown

__all__ = ["load_model", "save_model"]

FORMAT = "realizer-copy-transformer"
VERSION = 1
CARD, WEIGHTS = "model.json", "model.safetensors"
_FIX = "copy the model again, or make one with `realizer train`"


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file so that a kill leaves either the old one or the new one."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", str(path)) from None


def save_model(model: CopyTransformer, folder: str | os.PathLike[str], half: bool = False) -> None:
    """Write a model's two files. With `half` the weights take half the space, as float16."""
    kind = torch.float16 if half else torch.float32
    weights = safetensors.torch.save({name: weight.to("cpu", kind) for name, weight in model.state_dict().items()})
    card = {
        "format": FORMAT,
        "version": VERSION,
        "about": model.about,
        "config": asdict(model.config),
        "weights_sha256": hashlib.sha256(weights).hexdigest(),
        "output_words": model.vocabulary.output_words,
        "input_words": model.vocabulary.input_words,
    }
    write_atomically(Path(folder, WEIGHTS), weights)
    write_atomically(Path(folder, CARD), json.dumps(card, indent=1).encode() + b"\n")


def load_model(folder: str | os.PathLike[str]) -> CopyTransformer:
    """Return the model in a folder, on the CPU and ready to decode."""
    card_path, weights_path = Path(folder, CARD), Path(folder, WEIGHTS)
    card = read_header(_read(card_path), FORMAT, card_path, _FIX)
    weights = _read(weights_path)
    if hashlib.sha256(weights).hexdigest() != card.get("weights_sha256"):
        raise InputError(f"is cut short, or does not belong with {CARD}; {_FIX}", str(weights_path))
    try:
        vocabulary = Vocabulary(card["output_words"], card["input_words"])
        with torch.random.fork_rng([]):  # the caller's random numbers are not ours to use up
            model = CopyTransformer(ModelConfig(**card["config"]), vocabulary, dict(card["about"]))
        model.load_state_dict(safetensors.torch.load(weights))
    except (KeyError, TypeError, ValueError, RuntimeError, safetensors.SafetensorError) as error:
        raise InputError(f"does not describe its weights ({shown(str(error))}); {_FIX}", str(card_path)) from None
    return model.eval()


def read_header(content: bytes | str, expected: str, path: Path, fix: str) -> dict[str, Any]:
    """Parse the JSON of a stored file, and check its format and version."""
    try:
        header = json.loads(content)
    except (ValueError, RecursionError):
        raise InputError(f"is cut short or is not JSON; {fix}", str(path)) from None
    if not isinstance(header, dict) or header.get("format") != expected:
        raise InputError(f"is not in the format {expected!r}; {fix}", str(path))
    if header.get("version") != VERSION:
        found = shown(header.get("version"))
        raise InputError(f"has format version {found}, and this realizer reads {VERSION}; upgrade realizer", str(path))
    return header


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"cannot be read ({error.strerror}); give a folder that `realizer train` wrote", str(path)
        ) from None
