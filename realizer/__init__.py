"""Turn logical forms and tables into English."""

from realizer.errors import InputError
from realizer.inputs.nodes import LogicalForm
from realizer.version import __version__

__all__ = ["InputError", "LogicalForm", "__version__"]
