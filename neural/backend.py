"""The `neural` and `hf` entry points: load a model and put it behind the check."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from neural.network.runtime import Network
from neural.network.storage import load_network
from neural.writers.form_writer import INPUT, FormWriter
from neural.writers.hf.storage import CARD, load_tuned
from neural.writers.pipeline import CheckedBackend
from neural.writers.whole_tables import TableWriter, WholeTableBackend
from realizer.discourse.choice import Chooser
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError, require, shown
from realizer.realization import Backend
from realizer.tables import load_frames
from realizer.tables.backend import GrammarBackend
from realizer.tag.backend import TagBackend

__all__ = ["create", "create_hugging_face"]

SHIPPED = Path(__file__).parent / "data" / "model"


def create(
    model: str | os.PathLike[str] | None = None,
    frames: Any = None,
    *,
    faithful: bool = True,
    genre: str = "text",
    contractions: bool = False,
    lexicon: Any = None,
    fallback: Backend | None = None,
    **options: Any,
) -> CheckedBackend:
    """Return the backend for a folder from `realizer train`, or for the shipped model. Other options are ignored."""
    if not isinstance(model, str | os.PathLike | None):
        raise InputError(f"expected the path of a model's folder, got {shown(model)}", "model")
    if not isinstance(faithful, bool):
        raise InputError(f"expected True or False, got {shown(faithful)}", "faithful")
    slot_frames = load_frames(frames, None if lexicon is None else Lexicon(lexicon))
    words = slot_frames.words.lexicon
    grammar = fallback or GrammarBackend(
        TagBackend(None, words, Chooser(words, genre), genre, contractions), slot_frames
    )
    folder = SHIPPED if model is None else Path(model)
    stamp = () if model is None else _stamp(folder)
    if any(name == CARD for name, *_ in stamp):
        pretrained, tokenizer = _loaded(load_tuned, folder, stamp)
        from neural.writers.hf.writer import HuggingFaceWriter  # imports torch

        return CheckedBackend(HuggingFaceWriter(pretrained, tokenizer, words), grammar, slot_frames, faithful)
    network: Network = _loaded(load_network, folder, stamp)
    if network.about.get("input") == INPUT:
        return CheckedBackend(FormWriter(network, words, contractions), grammar, slot_frames, faithful)
    return WholeTableBackend(TableWriter(network), grammar, slot_frames, faithful)


def create_hugging_face(model: str | os.PathLike[str] | None = None, **options: Any) -> CheckedBackend:
    """Return the backend for a folder that `realizer train --hf` wrote."""
    for module in ("torch", "transformers"):
        require(module, "hf")
    if not isinstance(model, str | os.PathLike) or not Path(model, CARD).is_file():
        found = "none" if model is None else f"{model}, which has no {CARD}"
        raise InputError(f"expected a folder that `realizer train --hf` wrote, got {found}", "model")
    return create(model, **options)


@lru_cache(maxsize=4)
def _loaded(load: Any, folder: Path, stamp: tuple[object, ...]) -> Any:
    """Load a model once. `stamp` changes when its files do."""
    return load(folder)


def _stamp(folder: Path) -> tuple[tuple[str, int, int, int], ...]:
    try:
        files = [
            (path.name, path.stat()) for path in sorted(folder.glob("*.json")) + sorted(folder.glob("*.safetensors"))
        ]
    except (OSError, ValueError):
        return ()  # loading it says what is wrong
    return tuple((name, status.st_ino, status.st_size, status.st_mtime_ns) for name, status in files)
