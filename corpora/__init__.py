"""Readers for treebanks and table-to-text corpora, and a catalogue of the public ones."""

from corpora.index import Corpus, catalogue, locate
from corpora.splits import treebank_split
from corpora.treebanks import read_treebank
from corpora.treebanks.sentence import Sentence, Token

__all__ = ["Corpus", "Sentence", "Token", "catalogue", "locate", "read_treebank", "treebank_split"]
