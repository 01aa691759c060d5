"""Compile the word tables that `realizer.english` reads."""

from grammars.lexicon.compiler import build

__all__ = ["build"]
