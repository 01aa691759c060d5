"""Read a frame's wording into a logical form with placeholders.

"was born in {value}" becomes a clause that still lacks its subject:

    {"verb": "bear", "tense": "past", "voice": "passive",
     "modifiers": [{"prep": "in", "object": {"name": "{value}"}, "position": "end"}]}

The notation is plain words: auxiliaries, one verb, an object or attribute, and prepositional phrases.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from realizer.errors import InputError, shown, suggestion
from realizer.forms.nodes import LogicalForm
from realizer.tables.frames.placeholders import type_names
from realizer.tables.frames.vocabulary import vocabulary, word_list
from realizer.tables.frames.wording import KIND, PARTNER, PLACEHOLDER, SUBJECT, VALUE, Form, Wording, as_participle
from realizer.tables.frames.words import Words

_MODALS = ("can", "must", "may", "should", "will")
_BE = {"is": "present", "are": "present", "was": "past", "were": "past"}
_ADVERBS = ("also", "first", "once", "still", "now", "last", "next")
_NOUN_WORDINGS = re.compile(
    r"(?:(?:\{subject\})?'s (?P<owned>[^{}]+?)|[Tt]he (?P<of>[^{}]+?) of \{subject\})"
    r" (?P<verb>is|are|was|were|includes?|included) (?P<rest>(?:the )?\{value\})"
)


@lru_cache(maxsize=1024)
def read_wording(text: str, words: Words, qualifier: bool = False) -> tuple[Wording, ...]:
    """Return the wording, and the others that follow from it: "'s mother is {name}" also gives "the mother of"."""
    if (conditional := re.fullmatch(r"\[(\w+)\] (.*)", text)) and conditional[1] in vocabulary().contexts:
        return tuple(replace(each, context=conditional[1]) for each in read_wording(conditional[2], words, qualifier))
    text = " ".join(text.replace("’s", "'s").split()).removesuffix(".")
    type_name, plain = _value_type(text)
    if qualifier:
        tokens = plain.split()
        joins = len(tokens) == 2 and tokens[0] in PREPOSITIONS
        return (Wording(text, type_name, "qualifier", _phrases(tokens)[0] if joins else {"text": plain}),)
    if re.fullmatch(r"\([^()]*\)", plain) and type_name:
        return (Wording(text, type_name, "aside", {"text": plain[1:-1]}),)
    if match := _NOUN_WORDINGS.fullmatch(plain):
        return noun_wordings(match["owned"] or match["of"], type_name, words, match["verb"], match["rest"])
    if plain.startswith("'s "):
        text, plain = SUBJECT + text, SUBJECT + plain
    tokens = plain.split()
    if tokens[-1:] == [KIND]:
        return (Wording(text, type_name, "before", {"text": " ".join(tokens[:-1])}),)
    if tokens[:1] == [KIND] and len(tokens) > 2:
        form = _phrases(tokens[1:])[0] if tokens[1] in PREPOSITIONS else _clause(["is", *tokens[1:]], words)
        form.pop("progressive", None)
        return (Wording(text, type_name, "after", form if "prep" in form else as_participle(form)),)
    return (_sentence(text, type_name, tokens, words),)


@lru_cache(maxsize=1024)
def read_headline(text: str, words: Words) -> Wording:
    """Return a whole sentence that does not name the subject: "{name} beat {@away team}"."""
    type_name, plain = _value_type(text)
    tokens = plain.split()
    verbs = (
        n
        for n, word in enumerate(tokens)
        if n and (_finite(word, words) or (tokens[n - 1].endswith("}") and _tensed(word, words)))
    )
    end = next(verbs, 0) or next((n for n, word in enumerate(tokens) if n and _tensed(word, words)), len(tokens))
    return Wording(text, type_name, "headline", _with_own_subject(tokens, end, words))


def noun_wordings(
    noun: str, type_name: str, words: Words, verb: str = "is", rest: str = VALUE, link: str = "of"
) -> tuple[Wording, ...]:
    """Return "X's capital is Y", "the capital of X is Y" and "Y is the capital of X"."""
    typed = rest.replace(VALUE, f"{{{type_name}}}")
    head: Form = {"noun": noun, "plural": True} if verb in ("are", "were") else {"noun": noun}
    if verb.startswith("include"):
        head["plural"] = words.lexicon.is_plural(noun)
    copula = verb in _BE
    clause = {"verb": "be" if copula else "include", "tense": _BE.get(verb, "past" if verb[-1] == "d" else "present")}
    role, value = "attribute" if copula else "theme", _nominal(rest.split())
    owned = head | {"owner": {"name": SUBJECT}}
    of = head | {"det": "the", "modifiers": [{"prep": link, "object": {"name": SUBJECT}}]}
    wordings = [
        Wording(f"{SUBJECT}'s {noun} {verb} {typed}", type_name, "owner", clause | {"agent": owned, role: value})
    ]
    wordings.append(
        Wording(f"the {noun} {link} {SUBJECT} {verb} {typed}", type_name, "noun", clause | {"agent": of, role: value})
    )
    if verb in ("is", "was"):
        form = clause | {"agent": value, "attribute": of}
        wordings.append(Wording(f"{typed} {verb} the {noun} of {SUBJECT}", type_name, "value", form))
    return tuple(wordings)


def form_wording(mapping: Mapping[str, Any]) -> Wording:
    """Return the wording that a logical form with placeholders is."""
    nodes = list(LogicalForm.from_dict(mapping).walk())
    form = nodes[0].to_dict()
    if "verb" not in form:
        raise InputError(f"expected a clause, got a form with the head {nodes[0].kind!r}")
    text = " ".join(node.word for node in nodes)
    type_name, _ = _value_type(text)
    if SUBJECT not in text:
        raise InputError(f"expected the placeholder {SUBJECT} in the form")
    form = _with_plain_placeholders(form)
    passive = form.get("voice") == "passive" or "agent" not in form
    role = "theme" if passive else "agent"
    if form.get(role) != {"name": SUBJECT} or (passive and "agent" in form):
        return Wording(text, type_name, "noun", form)
    del form[role]
    return Wording(text, type_name, "subject", form | ({"voice": "passive"} if passive else {}))


def _with_plain_placeholders(form: Any) -> Any:
    if isinstance(form, list):
        return [_with_plain_placeholders(item) for item in form]
    if not isinstance(form, dict):
        return form
    result = {}
    for key, value in form.items():
        if isinstance(value, str) and PLACEHOLDER.search(value):
            if key not in ("name", "text", "noun", "adj"):
                raise InputError(f"expected a placeholder in a name, text, noun or adj, got {shown(value)} as {key!r}")
            key, value = "name", _value_type(value)[1]
        result[key] = _with_plain_placeholders(value)
    return result


def _value_type(text: str) -> tuple[str, str]:
    """Return the value's placeholder, and the text with "{value}" in its place."""
    names = [name for name in PLACEHOLDER.findall(text) if name not in ("subject", "kind") and name[:1] != "@"]
    for _, name in PARTNER.findall(text):
        _check_type(name or "name")
    if len(names) > 1:
        raise InputError(f"expected at most one placeholder for the value, got {len(names)} in {shown(text)}")
    for name in names:
        _check_type(name)
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        raise InputError(f"expected braces in pairs, got {shown(text)}")
    return (names[0], text.replace(f"{{{names[0]}}}", VALUE)) if names else ("", text)


def _check_type(name: str) -> None:
    if name not in type_names():
        raise InputError(f"unknown placeholder {{{name[:60]}}}{suggestion(name, [*type_names(), 'subject'])}")


def _sentence(text: str, type_name: str, tokens: list[str], words: Words) -> Wording:
    if KIND in text:
        raise InputError(f"expected {KIND} at the start or the end, got {shown(text)}")
    if tokens[:1] == [SUBJECT] or SUBJECT not in text:
        return Wording(text, type_name, "subject", _clause(tokens[tokens[:1] == [SUBJECT] :], words))
    verbs = [n for n, word in enumerate(tokens) if n and _finite(word, words)]
    verbs = verbs or [n for n, word in enumerate(tokens) if n > 1 and word in word_list("timed_verbs")]  # "trial ends"
    end = 1 if tokens[0] == VALUE else next(iter(verbs), len(tokens))
    start = "value" if tokens[0] == VALUE else "owner" if tokens[0].startswith(SUBJECT) else "noun"
    return Wording(text, type_name, start, _with_own_subject(tokens, end, words))


def _with_own_subject(tokens: list[str], verb: int, words: Words) -> Form:
    """Read a clause whose subject is the words before position `verb`."""
    clause = _clause(tokens[verb:], words)
    first = [tokens[0].lower() if tokens[0].lower() in ARTICLES else tokens[0], *tokens[1:verb]]
    return clause | {"theme" if clause.get("voice") else "agent": _nominal(first)}


def _finite(word: str, words: Words) -> bool:
    if word in _BE or word in ("has", "have", "had", *_MODALS):
        return True
    return bool(_tensed(word, words)) and "noun" not in words.classes(word)


def _tensed(word: str, words: Words) -> Form | None:
    for tag, tense in (("VBZ", "present"), ("VBD", "past")):
        if lemma := words.lexicon.verb_lemma(word, tag):
            return {"verb": lemma, "tense": tense}
    if words.classes(word) - {"noun"} or not word.isalpha():
        return None
    for lemma, tag, tense in ((word[:-1], "VBZ", "present"), (word[:-2], "VBD", "past")):  # "retweets", "retweeted"
        if lemma and word.islower() and word not in FUNCTION_WORDS and words.lexicon.verb_form(lemma, tag) == word:
            return {"verb": lemma, "tense": tense}
    return None


def _is_adverb(word: str, words: Words) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and words.classes(word) == {"adverb"})


def _participle(tokens: list[str], words: Words) -> str | None:
    """Return the verb of the participle that the words start with, after any adverb."""
    rest = tokens[1:] if len(tokens) > 1 and _is_adverb(tokens[0], words) else tokens
    return words.lexicon.verb_lemma(rest[0], "VBN") if rest else None


def _clause(given: list[str], words: Words) -> Form:
    """Read a predicate: auxiliaries, a verb, an object or attribute, and prepositional phrases."""
    tokens = list(given)
    modifiers = (
        [{"adv": tokens.pop(0), "position": "middle"}] if len(tokens) > 1 and _is_adverb(tokens[0], words) else []
    )
    clause = _verb_group(tokens, modifiers, words)
    if clause is None:
        raise InputError(
            f"expected a wording that starts with a verb, as in 'was born in {VALUE}', got {shown(' '.join(given))}"
        )
    if tokens and tokens[0] in PARTICLES and tokens[1:2] not in (["of"], ["to"]):
        clause["particle"] = tokens.pop(0)
    if tokens and tokens[0] not in PREPOSITIONS:
        if clause["verb"] == "be" or clause.get("voice"):
            clause["attribute"] = _attribute(tokens, words)
        else:
            cuts = (n for n, word in enumerate(tokens) if n and word in PREPOSITIONS - {"of"} and tokens[n - 1] != "up")
            end = next(cuts, len(tokens))
            clause["theme"], modifiers = _nominal(tokens[:end]), modifiers + _phrases(tokens[end:])
    else:
        modifiers += _phrases(tokens)
    if clause["verb"] == "be" and "attribute" not in clause and modifiers and "prep" in modifiers[-1]:
        clause["attribute"] = modifiers.pop()
    pinned = [each | {"position": "end"} if "prep" in each else each for each in modifiers]  # never "By Y, X was led"
    return clause | {"modifiers": pinned} if pinned else clause


def _verb_group(tokens: list[str], modifiers: list[Form], words: Words) -> Form | None:
    """Take the auxiliaries and the verb off the front of the words."""
    first = tokens.pop(0) if tokens else ""
    clause: Form = {"tense": "past" if first in ("was", "were", "had", "did") else "present"}
    if tokens[:1] == ["not"]:
        clause["negated"] = bool(tokens.pop(0))
    if (
        first in ("has", "have", "had")
        and tokens
        and "{" not in tokens[0]
        and (tokens[0] == "been" or _is_perfect(tokens, words))
    ):
        clause["perfect"] = True
        if tokens[0] != "been":
            return clause | {"verb": words.lexicon.verb_lemma(tokens.pop(0), "VBN")}
        first = tokens.pop(0)
    if first in _MODALS and tokens:
        clause["modal"] = first
    if first in (*_MODALS, "does", "did") and tokens and (first := tokens.pop(0)) != "be":
        return clause | {"verb": first}
    if first not in (*_BE, "be", "been"):
        return clause | {"verb": "have"} if first in ("has", "have", "had") else _tensed(first, words)
    if (
        tokens[1:]
        and "adjective" not in words.classes(tokens[0])
        and (verb := words.lexicon.verb_lemma(tokens[0], "VBG"))
    ):
        del tokens[0]
        return clause | {"verb": verb, "progressive": True}
    if (verb := _participle(tokens, words)) is None:
        return clause | {"verb": "be"}
    if _is_adverb(tokens[0], words) and len(tokens) > 1:
        modifiers.append({"adv": tokens.pop(0), "position": "middle"})
    del tokens[0]
    return clause | {"verb": verb, "voice": "passive"}


def _is_perfect(tokens: list[str], words: Words) -> bool:
    """Tell "has played for" and "has won {value}" from "has listed ingredients"."""
    follows = tokens[1] if len(tokens) > 1 else "to"
    linked = follows in FUNCTION_WORDS or follows in PARTICLES or follows.startswith("{")
    linked |= follows in word_list("bare_objects") and not tokens[2:]
    return linked and words.lexicon.verb_lemma(tokens[0], "VBN") is not None


def _phrases(tokens: list[str]) -> list[Form]:
    """Read prepositional phrases. Each hangs on the one before it, so that they keep the order in which they stand."""
    if not tokens:
        return []
    return [{"prep": tokens[0], "object": _nominal(tokens[1:])} if tokens[1:] else {"adv": tokens[0]}]


def _attribute(tokens: list[str], words: Words) -> Form:
    first = tokens[0]
    if first in ARTICLES or "{" in first or "adjective" not in words.classes(first.rpartition("-")[2]):
        return _nominal(tokens)
    if len(tokens) == 1 or (tokens[1] in PREPOSITIONS and tokens[2:] and "{" in tokens[2]):
        return {"adj": first, "modifiers": _phrases(tokens[1:])}
    return _nominal(tokens)


def _nominal(tokens: list[str]) -> Form:
    """Read a noun phrase. Words that stand around a placeholder with no preposition make a compound name with it."""
    if tokens[0] == f"{SUBJECT}'s" and tokens[1:]:
        return _nominal(tokens[1:]) | {"owner": {"name": SUBJECT}}
    determined = len(tokens) > 1 and tokens[0] in (*ARTICLES, "no")
    node: Form = {"det": "a" if tokens[0] == "an" else tokens[0]} if determined else {}
    tokens = tokens[determined:]
    end = next((n for n, word in enumerate(tokens) if 0 < n < len(tokens) - 1 and word in PREPOSITIONS), len(tokens))
    head = " ".join(tokens[:end])
    node["name" if "{" in head else "noun"] = head
    return node | {"modifiers": _phrases(tokens[end:])} if tokens[end:] else node
