"""Read a table: its subjects, and the statements about each. The planner and the check both start from here."""

from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Item, Qualifier, Statement
from realizer.tables.interpret.subjects import Guess, Interpretation, Subject, interpret

__all__ = ["Entity", "Guess", "Interpretation", "Item", "Qualifier", "Statement", "Subject", "interpret"]
