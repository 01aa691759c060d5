"""Turn logical forms and tables into English."""

from realizer.errors import InputError
from realizer.version import __version__

__all__ = ["InputError", "__version__"]
