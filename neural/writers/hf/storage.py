"""A fine-tuned model's folder: what `transformers` saves, and `realizer.json`, which says where it came from."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from neural.network.storage import VERSION, read_header, write_atomically
from realizer.errors import InputError, require

CARD = "realizer.json"
_FORMAT = "realizer-hugging-face"
_FIX = "give a folder that `realizer train --hf` wrote"


def load_pretrained(name: str, *, local: bool) -> tuple[Any, Any]:
    """Return a model and its tokenizer. Only safetensors weights are read, and no code from the model is run."""
    require("torch", "hf")
    transformers = require("transformers", "hf")
    transformers.utils.logging.disable_progress_bar()
    options = {"local_files_only": local, "trust_remote_code": False}
    try:
        model = transformers.AutoModelForSeq2SeqLM.from_pretrained(name, use_safetensors=True, **options)
        return model.eval(), transformers.AutoTokenizer.from_pretrained(name, **options)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RuntimeError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        fix = _FIX if local else "give the name or folder of a sequence-to-sequence model with safetensors weights"
        raise InputError(f"cannot be loaded ({cause}); {fix}", name) from None


def load_tuned(folder: Path) -> tuple[Any, Any]:
    """Return a fine-tuned model and its tokenizer, without touching the network."""
    try:
        content = (folder / CARD).read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}); {_FIX}", str(folder / CARD)) from None
    read_header(content, _FORMAT, folder / CARD, _FIX)
    return load_pretrained(str(folder), local=True)


def save_tuned(model: Any, tokenizer: Any, about: Mapping[str, object], folder: Path) -> None:
    """Write a model's folder. The card comes last, so a folder that has one is whole."""
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    card = {"format": _FORMAT, "version": VERSION, "about": about}
    write_atomically(folder / CARD, json.dumps(card, indent=1).encode() + b"\n")
