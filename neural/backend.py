"""The `neural` and `hf` entry points: load a model and put it behind the check."""

import os
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from neural.network.runtime import Network
from neural.network.storage import load_network
from neural.writers import form_writer, passage_writer
from neural.writers.editor import shipped_editor
from neural.writers.form_writer import FormWriter
from neural.writers.hf.storage import CARD, load_tuned
from neural.writers.passage_writer import PassageWriter
from neural.writers.passages import PassageBackend
from neural.writers.pipeline import CheckedBackend
from neural.writers.watch import FailureWatch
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
FORMS = "forms"  # the folder, inside that of a model of passages, of the model that says logical forms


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
) -> CheckedBackend | PassageBackend:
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
    checked = partial(
        CheckedBackend, grammar=grammar, frames=slot_frames, faithful=faithful, watch=_watch(folder, stamp)
    )
    if any(name == CARD for name, *_ in stamp):
        pretrained, tokenizer = _loaded(load_tuned, folder, stamp)
        from neural.writers.hf.writer import HuggingFaceWriter  # imports torch

        return checked(HuggingFaceWriter(pretrained, tokenizer, words))
    network = _network(folder, stamp)
    if network.about.get("input") == passage_writer.INPUT:
        forms = FormWriter(partial(_network, folder / FORMS, stamp), words, contractions)
        return PassageBackend(_passage_writer(network), checked(forms), shipped_editor())
    if network.about.get("input") == form_writer.INPUT:
        return checked(FormWriter(network.network, words, contractions))
    return WholeTableBackend(TableWriter(network), grammar, slot_frames, faithful, _watch(folder, stamp))


def create_hugging_face(model: str | os.PathLike[str] | None = None, **options: Any) -> CheckedBackend | PassageBackend:
    """Return the backend for a folder that `realizer train --hf` wrote."""
    for module in ("torch", "transformers"):
        require(module, "hf")
    if not isinstance(model, str | os.PathLike) or not Path(model, CARD).is_file():
        found = "none" if model is None else f"{model}, which has no {CARD}"
        raise InputError(f"expected a folder that `realizer train --hf` wrote, got {found}", "model")
    return create(model, **options)


@lru_cache(maxsize=6)
def _loaded(load: Any, folder: Path, stamp: tuple[object, ...]) -> Any:
    """Load a model once. `stamp` changes when its files do."""
    return load(folder)


def _network(folder: Path, stamp: tuple[object, ...]) -> Network:
    network: Network = _loaded(load_network, folder, stamp)
    return network


@lru_cache(maxsize=4)
def _passage_writer(network: Network) -> PassageWriter:
    return PassageWriter(network)


@lru_cache(maxsize=4)
def _watch(folder: Path, stamp: tuple[object, ...]) -> FailureWatch:
    """Return a model's one watch, since `describe` makes a new backend for each call."""
    return FailureWatch()


def _stamp(folder: Path) -> tuple[tuple[str, int, int, int], ...]:
    try:
        files = [
            (path.name, path.stat()) for path in sorted(folder.glob("*.json")) + sorted(folder.glob("*.safetensors"))
        ]
    except (OSError, ValueError):
        return ()  # loading it says what is wrong
    return tuple((name, status.st_ino, status.st_size, status.st_mtime_ns) for name, status in files)
