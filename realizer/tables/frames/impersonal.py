"""Reword a frame for a subject that is only "the record", and so was neither delivered nor made of anything.

weighs {measure} | has a weight of {amount}    shows a weight of {amount}
is made of {term}                              's material is {anything}
was delivered on {date}                        's delivery date is {date}
is seasoned                                    is marked as seasoned
was signed by {name}                           stays, since a record can be signed
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from realizer.english.closed_classes import ARTICLES
from realizer.errors import InputError
from realizer.tables.frames.frame import Frame, Rule
from realizer.tables.frames.guessing.frames import guessed_frame
from realizer.tables.frames.notation import noun_wordings, read_wording
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, word_list, word_map
from realizer.tables.frames.wording import Wording
from realizer.tables.frames.words import Words

_DATED_DEED = re.compile(r"(?:was |is )?(?P<order>last |first |next )?(?P<deed>[a-z]+) on \{(date|anything)\}")
_STATE = re.compile(
    r"(?:is|was|has been|has) (?!not )(?P<state>[^{]+(?: \{(?!date|year|time)\w+\})?|\{number\} [a-z ]+)"
)
_DONE_BY = re.compile(r"was [a-z]+ (?P<party>(?:by|to) \{\w+\})")


@lru_cache(maxsize=1024)
def impersonal(frame: Frame, column: str, is_amount: bool) -> Frame:
    """Return a frame with what can be said of a record, and then its `column`'s words, which fit any value."""
    words = frame.words
    rules = [each for each in frame.source if isinstance(each, Rule) and is_clerical(each.text)]
    meant = (each for each in frame.wordings if not (frame.known and _is_reading(each)))
    given = (*meant, *guessed_frame(column, words, is_amount).wordings)
    wordings = [each for wording in given if not wording.partners for each in _reworded(wording, words)]
    if any(not each.type for each in frame.wordings):
        wordings += _read(f'is marked "{column}"', words)
    role = frame.role if frame.role is Role.STATUS else None
    return replace(frame, source=(*rules, *dict.fromkeys(wordings)), role=role)


def is_clerical(wording: str) -> bool:
    """Say whether a wording tells what becomes of papers: "was filed on {date}", "is valid until {date}"."""
    return pattern("clerical").match(wording) is not None


def _is_reading(wording: Wording) -> bool:
    """Say whether a wording reads its column as said of the thing itself: "is made of" for `material`."""
    is_state = wording.passive or wording.verb == "be"
    return (
        wording.start == "subject"
        and is_state
        and wording.type not in ("", "date", "year")
        and not is_clerical(wording.text)
    )


def _reworded(wording: Wording, words: Words) -> Iterator[Wording]:
    text = wording.text
    if wording.start in ("owner", "aside") or (wording.start == "subject" and is_clerical(text)):
        yield wording
    elif wording.start != "subject" or not wording.asserts:
        return
    elif wording.possesses:
        yield from _read(f"shows {text.partition(' ')[2].removesuffix(' listed')}", words)
    elif (dated := _DATED_DEED.fullmatch(text)) and wording.verb != "be":
        deed = _deed(wording.verb, words)
        yield noun_wordings(f"{dated['order'] or ''}{deed} time", "hour", words)[0]
        yield noun_wordings(f"{dated['order'] or ''}{deed} date", "date", words)[0]
    elif wording.passive and wording.type == "year":
        yield noun_wordings(f"{_deed(wording.verb, words)} year", "year", words)[0]
    elif (done := _DONE_BY.fullmatch(text)) and wording.verb in word_list("noted_deeds"):
        deed = word_map("deeds")[wording.verb]
        yield from _read(f"shows {words.lexicon.article(deed)} {deed} {done['party']}", words)
    elif state := _STATE.fullmatch(text):
        has_object = wording.perfect and " the " in text  # not "is marked as passed the test"
        if wording.passive or (wording.type in ("", "number") and not has_object):
            yield from _read(f"is marked as {state['state']}", words)
    elif not wording.type and f"{wording.verb}s" in word_list("gathering_verbs") and text.count(" "):
        thing = " ".join(word for word in text.split()[1:] if word not in ARTICLES)
        copula = "are" if words.lexicon.is_plural(thing) else "is"
        yield from _read(f"'s {thing} {copula} {words.lexicon.verb_form(wording.verb, 'VBN')}", words)


def _deed(verb: str, words: Words) -> str:
    """Return the noun for what a verb does, or else its participle in quotation marks: there is no "promising date"."""
    gerund, participle = (words.lexicon.verb_form(verb, tag) for tag in ("VBG", "VBN"))
    is_noun = "noun" in words.classes(gerund) and "adjective" not in words.classes(gerund)
    is_noun |= gerund in word_list("deed_gerunds")
    return word_map("deeds").get(verb) or (gerund if is_noun else f'"{participle}"')


def _read(text: str, words: Words) -> tuple[Wording, ...]:
    try:
        return read_wording(text, words)
    except InputError:
        return ()
