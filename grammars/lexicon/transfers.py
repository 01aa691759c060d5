"""The verbs that can have a recipient, from VerbNet.

A verb's commonest sense often has none: *pass* is mostly to go by. So each verb is listed with the class of its
commonest sense that hands over, moves or tells something.
"""

from collections.abc import Mapping

from grammars.lexicon.verbnet import Sense, dative_frame
from grammars.lexicon.word_lists import read_lists
from realizer.english.word_table import Row


def transfer_table(verbs: Mapping[str, list[Sense]]) -> dict[str, Row]:
    """Return the class in which each verb has a recipient."""
    classes = tuple(read_lists("transfers")["classes"].split())
    found = {
        verb: [sense.verb_class for sense in senses if sense.verb_class.startswith(classes) or _has_recipient(sense)]
        for verb, senses in verbs.items()
    }
    return {verb: names[:1] for verb, names in found.items() if names}


def _has_recipient(sense: Sense) -> bool:
    return any(
        dative_frame(frame) == "np" or (dative_frame(frame) == "pp" and frame[1].role == "Recipient")
        for frame in sense.frames
    )
