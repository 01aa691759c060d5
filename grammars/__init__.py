"""Makes grammars: headed trees, form and tree extraction, estimation and classifier training."""

from grammars.extraction import extract_form
from grammars.induction import induce

__all__ = ["extract_form", "induce"]
