"""Load what other packages register as entry points."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from realizer.errors import MissingExtraError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_OUR_PACKAGES = ("corpora", "grammars", "neural")


def load(point: "EntryPoint") -> Any:
    """Load an entry point. Our packages have common names, so say when a user's own module hides one."""
    try:
        return point.load()
    except (ImportError, AttributeError) as error:
        home = Path(__file__).resolve().parents[1]
        for name in _OUR_PACKAGES:
            found = getattr(sys.modules.get(name), "__file__", None)
            if found and Path(found).resolve().parent != home / name:
                raise MissingExtraError(f"{found} hides realizer's package {name!r}; rename or move it") from error
        raise
