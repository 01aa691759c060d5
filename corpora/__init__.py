"""Readers for treebanks, table-to-text corpora and dialogs, and a catalogue of the public ones."""

from corpora.dialogs import DialogTurn, read_dialogs
from corpora.index import Corpus, catalogue, locate, require
from corpora.outputs import system_outputs
from corpora.splits import dialog_split, table_split, treebank_split
from corpora.tables import read_tables
from corpora.tables.descriptions import descriptions
from corpora.tables.example import Example
from corpora.tables.wikiperson import wikiperson_split
from corpora.treebanks import read_treebank
from corpora.treebanks.sentence import Sentence, Token

__all__ = [
    "Corpus",
    "DialogTurn",
    "Example",
    "Sentence",
    "Token",
    "catalogue",
    "descriptions",
    "dialog_split",
    "locate",
    "read_dialogs",
    "read_tables",
    "read_treebank",
    "require",
    "system_outputs",
    "table_split",
    "treebank_split",
    "wikiperson_split",
]
