"""Turn logical forms and tables into English."""

from realizer.api import Realizer
from realizer.discourse.context import Context
from realizer.errors import InputError
from realizer.facts.table import Table
from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.version import __version__

__all__ = ["Context", "InputError", "LogicalForm", "Realization", "Realizer", "Table", "__version__"]
