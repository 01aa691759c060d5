"""What a phrase inherits from the place where it stands."""

from typing import NamedTuple

from realizer.english.pronouns import Case
from realizer.forms.nodes import LogicalForm


class Place(NamedTuple):
    """The features that pass down to a phrase.

    `role` is one of root, complement, subject, object (of a preposition), subordinate (under a conjunction),
    adverbial, relative, modifier (of a noun), and proportion (either side of one).
    """

    role: str = "object"
    case: Case = "object"
    governor: str = ""  # the word that a complement belongs to
    governor_kind: str = ""  # its head key; "transitive" for a verb that has an object too, "degree" for too and enough
    subject: LogicalForm | None = None  # of the clause around: it binds reflexives, and is an infinitive's subject
    antecedent: LogicalForm | None = None  # what a gap stands for
    apart: bool = False  # something stands between a complement and its verb, so "that" has to be said
    plain: bool = False  # here the subject is said again as a plain pronoun: "I took it with me"
    unreal: bool = False  # under "would" or "wish", where the past of "be" is "were"


ROOT = Place("root", "subject")
