"""The folders in which corpora and lexicons are looked for."""

import os
from pathlib import Path


def cache_root() -> Path:
    """Return the folder that downloads go to when REALIZER_DATA names none."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "realizer"


def data_roots() -> list[Path]:
    """Return the folders to search, in order: REALIZER_DATA and the cache."""
    chosen = os.environ.get("REALIZER_DATA")
    return [*([Path(chosen).expanduser()] if chosen else []), cache_root()]
