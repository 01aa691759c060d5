"""Read a frame's wording, such as "was born in {value}", into a logical form with placeholders."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from realizer.errors import InputError, shown, suggestion
from realizer.forms.nodes import LogicalForm
from realizer.tables.frames.placeholders import type_names
from realizer.tables.frames.words import ARTICLES, FUNCTION_WORDS, PREPOSITIONS, lexicon, vocabulary, word_classes

Form = dict[str, Any]
SUBJECT, VALUE, KIND = "{subject}", "{value}", "{kind}"

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_BE = {"is": "present", "are": "present", "was": "past", "were": "past"}
_PARTICLES = ("up", "down", "out", "off")
_ADVERBS = ("also", "first", "last", "once", "still", "now")
_NOUN_WORDINGS = re.compile(
    r"(?:(?:\{subject\})?'s (?P<owned>[^{}]+?)|[Tt]he (?P<of>[^{}]+?) of \{subject\})"
    r" (?P<verb>is|are|was|were|includes?|included) (?P<rest>(?:the )?\{value\})"
)


@dataclass(frozen=True)
class Wording:
    """One way to say a slot.

    `type` is the value's placeholder, or "" for a yes-or-no slot. In `form` every value is "{value}". `start` says
    what comes first: "subject" (the form then lacks its subject, so that clauses can share one), "owner", "noun"
    or "value". A wording that is no clause stands "before" or "after" the opening's noun, or is a "qualifier".
    """

    text: str
    type: str
    start: str
    form: Form = field(compare=False, repr=False)
    context: str = ""  # names a pattern that some slot or value of the subject must hold

    @property
    def _literal(self) -> str:
        return re.sub(r"\{[a-z ]+\}", "", self.text)

    @cached_property
    def words(self) -> frozenset[str]:
        """The content words, in all their inflections."""
        words = set(re.findall(r"[^\W_]+", self._literal.lower().replace("'s", ""))) - FUNCTION_WORDS
        words |= {inflect(word) for word in words for inflect in (lexicon().plural, lexicon().singular)}
        if verb := self.form.get("verb"):
            words |= {lexicon().verb_form(verb, tag) for tag in ("VB", "VBZ", "VBD", "VBN", "VBG")}
        return frozenset(words - FUNCTION_WORDS)

    @cached_property
    def preposition(self) -> str:
        """The preposition that governs the value, if any."""
        before = [word for word in re.split(r"\{(?!subject|kind)", self.text)[0].split() if word not in ARTICLES]
        return before[-1] if before and before[-1] in PREPOSITIONS else ""


@lru_cache(maxsize=4096)
def read_wording(text: str, qualifier: bool = False) -> tuple[Wording, ...]:
    """Return the wording, and the others that follow from it: "'s mother is {name}" also gives "the mother of"."""
    if (conditional := re.fullmatch(r"\[(\w+)\] (.*)", text)) and conditional[1] in vocabulary().contexts:
        return tuple(replace(each, context=conditional[1]) for each in read_wording(conditional[2], qualifier))
    text = " ".join(text.replace("’s", "'s").split()).removesuffix(".")
    type_name, plain = _value_type(text)
    if qualifier:
        words = plain.split()
        joins = len(words) == 2 and words[0] in PREPOSITIONS
        return (Wording(text, type_name, "qualifier", _phrases(words)[0] if joins else {"text": plain}),)
    if match := _NOUN_WORDINGS.fullmatch(plain):
        return noun_wordings(match["owned"] or match["of"], type_name, match["verb"], match["rest"])
    if plain.startswith("'s "):
        text, plain = SUBJECT + text, SUBJECT + plain
    words = plain.split()
    if words[-1:] == [KIND]:
        return (Wording(text, type_name, "before", {"text": " ".join(words[:-1])}),)
    if words[:1] == [KIND] and len(words) > 2:
        form = _phrases(words[1:])[0] if words[1] in PREPOSITIONS else _clause(["is", *words[1:]])
        return (Wording(text, type_name, "after", form if "prep" in form else as_participle(form)),)
    return (_sentence(text, type_name, words),)


def noun_wordings(
    noun: str, type_name: str, verb: str = "is", rest: str = VALUE, link: str = "of"
) -> tuple[Wording, ...]:
    """Return "X's capital is Y", "the capital of X is Y" and "Y is the capital of X"."""
    typed = rest.replace(VALUE, f"{{{type_name}}}")
    head: Form = {"noun": noun, "plural": True} if verb in ("are", "were") else {"noun": noun}
    if verb.startswith("include"):
        head["plural"] = lexicon().is_plural(noun)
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


def as_participle(clause: Form) -> Form:
    """Return a passive clause as a phrase: "born in London"."""
    return {key: value for key, value in clause.items() if key not in ("tense", "perfect")} | {"form": "participle"}


def _with_plain_placeholders(form: Any) -> Any:
    if isinstance(form, list):
        return [_with_plain_placeholders(item) for item in form]
    if not isinstance(form, dict):
        return form
    result = {}
    for key, value in form.items():
        if isinstance(value, str) and _PLACEHOLDER.search(value):
            if key not in ("name", "text", "noun", "adj"):
                raise InputError(f"expected a placeholder in a name, text, noun or adj, got {shown(value)} as {key!r}")
            key, value = "name", _value_type(value)[1]
        result[key] = _with_plain_placeholders(value)
    return result


def _value_type(text: str) -> tuple[str, str]:
    """Return the value's placeholder, and the text with "{value}" in its place."""
    names = [name for name in _PLACEHOLDER.findall(text) if name not in ("subject", "kind")]
    if len(names) > 1:
        raise InputError(f"expected at most one placeholder for the value, got {len(names)} in {shown(text)}")
    if names and names[0] not in type_names():
        raise InputError(f"unknown placeholder {{{names[0][:60]}}}{suggestion(names[0], [*type_names(), 'subject'])}")
    if re.search("[{}]", _PLACEHOLDER.sub("", text)):
        raise InputError(f"expected braces in pairs, got {shown(text)}")
    return (names[0], text.replace(f"{{{names[0]}}}", VALUE)) if names else ("", text)


def _sentence(text: str, type_name: str, words: list[str]) -> Wording:
    if KIND in text:
        raise InputError(f"expected {KIND} at the start or the end, got {shown(text)}")
    if words[:1] == [SUBJECT] or SUBJECT not in text:
        return Wording(text, type_name, "subject", _clause(words[words[:1] == [SUBJECT] :]))
    end = 1 if words[0] == VALUE else next((n for n, word in enumerate(words) if n and _finite(word)), len(words))
    clause = _clause(words[end:])
    role = "theme" if clause.get("voice") else "agent"
    start = "value" if words[0] == VALUE else "owner" if words[0].startswith(SUBJECT) else "noun"
    first = [words[0].lower() if words[0].lower() in ARTICLES else words[0], *words[1:end]]
    return Wording(text, type_name, start, clause | {role: _nominal(first)})


def _finite(word: str) -> bool:
    if word in _BE or word in ("has", "had", "can"):
        return True
    return bool(_tensed(word)) and "noun" not in word_classes(word)


def _tensed(word: str) -> Form | None:
    for tag, tense in (("VBZ", "present"), ("VBD", "past")):
        if lemma := lexicon().verb_lemma(word, tag):
            return {"verb": lemma, "tense": tense}
    if word_classes(word) or not word.isalpha():
        return None
    for lemma, tag, tense in ((word[:-1], "VBZ", "present"), (word[:-2], "VBD", "past")):  # "retweets", "retweeted"
        if lemma and word.islower() and word not in FUNCTION_WORDS and lexicon().verb_form(lemma, tag) == word:
            return {"verb": lemma, "tense": tense}
    return None


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and word_classes(word) == {"adverb"})


def _participle(words: list[str]) -> str | None:
    """Return the verb of the participle that the words start with, after any adverb."""
    rest = words[1:] if len(words) > 1 and _is_adverb(words[0]) else words
    return lexicon().verb_lemma(rest[0], "VBN") if rest else None


def _clause(given: list[str]) -> Form:
    """Read a predicate: auxiliaries, a verb, an object or attribute, and prepositional phrases."""
    words = list(given)
    modifiers = [{"adv": words.pop(0)}] if len(words) > 1 and _is_adverb(words[0]) else []
    clause = _verb_group(words, modifiers)
    if clause is None:
        raise InputError(
            f"expected a wording that starts with a verb, as in 'was born in {VALUE}', got {shown(' '.join(given))}"
        )
    if words and words[0] in _PARTICLES and words[1:2] != ["of"]:
        clause["particle"] = words.pop(0)
    if words and words[0] not in PREPOSITIONS:
        if clause["verb"] == "be" or clause.get("voice"):
            clause["attribute"] = _attribute(words)
        else:
            end = next((n for n, word in enumerate(words) if n and word in PREPOSITIONS - {"of"}), len(words))
            clause["theme"], modifiers = _nominal(words[:end]), modifiers + _phrases(words[end:])
    else:
        modifiers += _phrases(words)
    if clause["verb"] == "be" and "attribute" not in clause and modifiers and "prep" in modifiers[-1]:
        clause["attribute"] = modifiers.pop()
    pinned = [each | {"position": "end"} if "prep" in each else each for each in modifiers]  # never "By Y, X was led"
    return clause | {"modifiers": pinned} if pinned else clause


def _verb_group(words: list[str], modifiers: list[Form]) -> Form | None:
    """Take the auxiliaries and the verb off the front of the words."""
    first = words.pop(0) if words else ""
    clause: Form = {"tense": "past" if first in ("was", "were", "had", "did") else "present"}
    if words[:1] == ["not"]:
        clause["negated"] = bool(words.pop(0))
    if first in ("has", "had") and words and words[0] != VALUE and (words[0] == "been" or _is_perfect(words)):
        clause["perfect"] = True
        if words[0] != "been":
            return clause | {"verb": lexicon().verb_lemma(words.pop(0), "VBN")}
        first = words.pop(0)
    if first == "can" and words:
        clause["modal"] = first
    if first in ("can", "does", "did") and words and (first := words.pop(0)) != "be":
        return clause | {"verb": first}
    if first not in (*_BE, "be", "been"):
        return clause | {"verb": "have"} if first in ("has", "had") else _tensed(first)
    if (verb := _participle(words)) is None:
        return clause | {"verb": "be"}
    if _is_adverb(words[0]) and len(words) > 1:
        modifiers.append({"adv": words.pop(0)})
    del words[0]
    return clause | {"verb": verb, "voice": "passive"}


def _is_perfect(words: list[str]) -> bool:
    """Tell "has played for" and "has won {value}" from "has listed ingredients"."""
    follows = words[1] if len(words) > 1 else "to"
    linked = follows in FUNCTION_WORDS or follows in (VALUE, SUBJECT, *_PARTICLES)
    return linked and lexicon().verb_lemma(words[0], "VBN") is not None


def _phrases(words: list[str]) -> list[Form]:
    """Read prepositional phrases. A new one starts only after a placeholder, so "in the field of X" is one."""
    cuts = [n for n, word in enumerate(words) if n == 0 or (word in PREPOSITIONS and words[n - 1] in (VALUE, SUBJECT))]
    pieces = [words[start:end] for start, end in zip(cuts, [*cuts[1:], len(words)], strict=False)]
    return [{"prep": piece[0], "object": _nominal(piece[1:])} if piece[1:] else {"adv": piece[0]} for piece in pieces]


def _attribute(words: list[str]) -> Form:
    first = words[0]
    if first in ARTICLES or first in (VALUE, SUBJECT) or "adjective" not in word_classes(first.rpartition("-")[2]):
        return _nominal(words)
    if len(words) == 1 or (words[1] in PREPOSITIONS and words[2:] == [VALUE]):
        return {"adj": first, "modifiers": _phrases(words[1:])}
    return _nominal(words)


def _nominal(words: list[str]) -> Form:
    """Read a noun phrase. Words that stand around a placeholder with no preposition make a compound name with it."""
    if words[0] == f"{SUBJECT}'s" and words[1:]:
        return _nominal(words[1:]) | {"owner": {"name": SUBJECT}}
    determined = len(words) > 1 and words[0] in (*ARTICLES, "no")
    node: Form = {"det": "a" if words[0] == "an" else words[0]} if determined else {}
    words = words[determined:]
    end = next((n for n, word in enumerate(words) if 0 < n < len(words) - 1 and word in PREPOSITIONS), len(words))
    head = " ".join(words[:end])
    node["name" if "{" in head else "noun"] = head
    return node | {"modifiers": _phrases(words[end:])} if words[end:] else node
