"""A model's folder: `model.json` for its shape, words and origin, and `model.safetensors` for its weights."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from neural.encoding.vocabulary import Vocabulary
from neural.network.runtime import Network
from neural.settings import ModelConfig
from realizer.documents.writing import write_whole
from realizer.errors import InputError, shown

if TYPE_CHECKING:
    from neural.network.model import CopyTransformer

__all__ = ["load_model", "load_network", "save_model"]

FORMAT = "realizer-copy-transformer"
VERSION = 1
CARD, WEIGHTS = "model.json", "model.safetensors"
_FIX = "copy the model again, or make one with `realizer train`"


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file, and any folders above it, so that a kill leaves either the old one or the new one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", str(path)) from None
    write_whole(path, content)


def save_model(model: "CopyTransformer", folder: str | os.PathLike[str], half: bool = False) -> None:
    """Write a model's two files. With `half` the weights take half the space, as float16."""
    kind = np.float16 if half else np.float32
    arrays = {name: weight.cpu().numpy().astype(kind) for name, weight in model.state_dict().items()}
    weights = safetensors.numpy.save(arrays)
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


def load_network(folder: str | os.PathLike[str]) -> Network:
    """Return the model in a folder, ready to search with. This needs no torch."""
    with _opened(folder) as parts:
        return Network(*parts)


def load_model(folder: str | os.PathLike[str]) -> "CopyTransformer":
    """Return the model in a folder as a torch module on the CPU, to train further or to search with."""
    import torch

    from neural.network.model import CopyTransformer

    with _opened(folder) as (config, vocabulary, about, weights):
        with torch.random.fork_rng([]):  # the caller's random numbers are not ours to use up
            model = CopyTransformer(config, vocabulary, about)
        model.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    return model.eval()


@contextmanager
def _opened(
    folder: str | os.PathLike[str],
) -> Iterator[tuple[ModelConfig, Vocabulary, dict[str, Any], dict[str, NDArray[Any]]]]:
    """Give the parts of a stored model, and blame its card if the caller cannot put them together."""
    card_path, weights_path = Path(folder, CARD), Path(folder, WEIGHTS)
    card = read_header(_read(card_path), FORMAT, card_path, _FIX)
    content = _read(weights_path)
    if hashlib.sha256(content).hexdigest() != card.get("weights_sha256"):
        raise InputError(f"is cut short, or does not belong with {CARD}; {_FIX}", str(weights_path))
    for key in ("output_words", "input_words"):
        if not isinstance(card.get(key), list) or not all(isinstance(word, str) and word for word in card[key]):
            raise InputError(f"expected {key} to be a list of words; {_FIX}", str(card_path))
    try:
        weights = safetensors.numpy.load(content)
        del content
        vocabulary = Vocabulary(card["output_words"], card["input_words"])
        yield ModelConfig(**card["config"]), vocabulary, dict(card["about"]), weights
    except (KeyError, TypeError, ValueError, RuntimeError, safetensors.SafetensorError) as error:
        raise InputError(f"does not describe its weights ({shown(str(error))}); {_FIX}", str(card_path)) from None


def read_header(content: bytes | str, expected: str, path: Path, fix: str, newest: int = VERSION) -> dict[str, Any]:
    """Parse the JSON of a stored file, and check its format, and that its version is from 1 to `newest`."""
    try:
        header = json.loads(content)
    except (ValueError, RecursionError):
        raise InputError(f"is cut short or is not JSON; {fix}", str(path)) from None
    if not isinstance(header, dict) or header.get("format") != expected:
        raise InputError(f"is not in the format {expected!r}; {fix}", str(path))
    if header.get("version") not in range(1, newest + 1):
        found = shown(header.get("version"))
        raise InputError(f"has format version {found}, and this realizer reads {newest}; upgrade realizer", str(path))
    return header


def refuse_to_replace(folder: Path) -> None:
    """Raise InputError if a folder holds a finished model, of this package's or of Hugging Face's."""
    if (folder / CARD).exists() or (folder / WEIGHTS).exists():
        raise InputError("holds a model, which this run would replace; delete it, or give another folder", str(folder))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"cannot be read ({error.strerror}); give a folder that `realizer train` wrote", str(path)
        ) from None
