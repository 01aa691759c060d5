"""Stream logical forms and tables from files, as people save them."""

from realizer.io.formfiles import load_forms
from realizer.io.tablefiles import load_tables

__all__ = ["load_forms", "load_tables"]
