"""The word lists that the readers of tables go by, which are shipped in `realizer/data/files`."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parents[1] / "data" / "files"


@lru_cache(maxsize=8)
def word_lists(name: str) -> dict[str, Any]:
    """Return the content of one file, such as "sheets". It is shared, so leave it unchanged."""
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
