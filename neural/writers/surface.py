"""Catch the usual ways in which a freely decoded sentence is broken. This is a filter, not a parser."""

import re

from realizer.english.closed_classes import ARTICLES
from realizer.tables import Phrase, SentencePlan

_FAULTS = re.compile(
    r"""
    \b(?:a|an|the|of|and|or|with|from|as)\ ?[,.)]              # a phrase cut short
    | \b(?:a|an|the)\ (?:a|an|the|of|in|on|and|is|was)\b
    | \b(?:is|was)\ (?:is|was|are|were|and)\b
    | [,;:(]\ ?[,;:.)] | ^[,;:.)]
    | \.\ \w                                                     # a second sentence
    """,
    re.VERBOSE | re.IGNORECASE,
)
_STUTTER = re.compile(r"\b([a-z]+|\w+(?: \w+){1,5}),? \1\b")
_PRESENT = re.compile(r"\b(?:is|has|plays|works|lives|serves|speaks)\b(?! (?:buried|known|interred))")
_WORD = re.compile(r"[a-z]+")
_AUXILIARIES = frozenset({"is", "are", "was", "were", "has", "have", "had", "does", "did", "can"})


def is_sound(plan: SentencePlan, text: str) -> bool:
    """Whether a text is one whole sentence with a verb, the planned articles, and the past tense for the dead."""
    frame = text
    values = sorted({plan.subject, *(phrase.text for phrase in plan.phrases)} - {""}, key=len, reverse=True)
    for index, value in enumerate(values):
        frame = frame.replace(value, f"V{index}")
    words = set(_WORD.findall(frame))
    return (
        text.endswith(".")
        and frame.count("(") == frame.count(")")
        and not (_FAULTS.search(frame) or stutters(frame))
        and not (plan.past and _PRESENT.search(frame))
        and (bool(words & _AUXILIARIES) or any(_is_finite(word, plan) for word in words & plan.words))
        and all(_keeps_article(phrase, text) for phrase in plan.phrases if phrase.text)
    )


def stutters(text: str) -> bool:
    """Whether a word or phrase comes twice in a row."""
    return bool(_STUTTER.search(text))


def _is_finite(word: str, plan: SentencePlan) -> bool:
    return any(plan.frames.words.lexicon.verb_lemma(word, tag) for tag in ("VBZ", "VBD"))


def _keeps_article(phrase: Phrase, text: str) -> bool:
    """A value has an article if the plan gives it one, and none unless the plan or the frame's wording does."""
    before = _WORD.findall(text.lower().partition(phrase.text.lower())[0])[-2:]
    if phrase.article:
        return not ARTICLES.isdisjoint(before) or before[-1:] == ["and"]
    return (
        ARTICLES.isdisjoint(before[-1:])
        or not ARTICLES.isdisjoint(phrase.wording.split())
        or "{kind}" in phrase.wording
    )
