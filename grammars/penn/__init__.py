"""Head finding: Penn brackets become a tree of words, labelled as in Universal Dependencies."""

from grammars.penn.conversion import convert

__all__ = ["convert"]
