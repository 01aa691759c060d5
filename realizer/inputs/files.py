"""Stream logical forms and tables from files, as people save them."""

from realizer.inputs.formfiles import load_forms
from realizer.inputs.tablefiles import load_tables

__all__ = ["load_forms", "load_tables"]
