"""What is known of a verb without any example of it, so that a rare verb's dative follows the verbs like it.

*Whisper* has no double-object frame in VerbNet, is a verb of the manner of speaking, and has two syllables. Each of the
three has a weight in the classifier, learned from other verbs.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from realizer.english.usage import words
from realizer.english.word_table import shipped

if TYPE_CHECKING:
    from realizer.english.lexicon import Lexicon

_SYLLABLE = re.compile(r"[aeiouy]+")
_SILENT_E = re.compile(r"(?<=[^l])e$")
_MOST_SYLLABLES = 3  # longer verbs behave alike


class VerbProfile(NamedTuple):
    """A verb's traits. Long verbs, which mostly come from Latin, resist the double object: "give", but "contribute"."""

    transfer_class: str | None  # the VerbNet class of its commonest sense that can have a recipient
    double_object: bool  # VerbNet has that frame for some sense
    syllables: int


def profile_of(verb: str, verb_class: str | None, lexicon: "Lexicon") -> VerbProfile:
    """Describe a verb. A class that a form or the user's lexicon states overrules VerbNet's."""
    syllables = min(max(1, len(_SYLLABLE.findall(_SILENT_E.sub("", verb.lower())))), _MOST_SYLLABLES)
    if verb_class and (verb_class != lexicon.verb_class(verb) or "class" in lexicon.user_verb(verb)):
        doubles = is_among(verb_class, "double_object")
        return VerbProfile(verb_class if doubles else None, doubles, syllables)
    row = shipped("transfers").get(verb.lower())
    return VerbProfile(row[0] if row else None, "np" in lexicon.verbnet_datives(verb), syllables)


def is_among(verb_class: str | None, group: str) -> bool:
    """Say whether a VerbNet class is in one of the groups under `verb_classes` in `usage.toml`."""
    return (verb_class or "").replace("_", " ").startswith(tuple(words(f"verb_classes.{group}")))
