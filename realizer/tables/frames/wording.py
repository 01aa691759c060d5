"""Read a frame's wording into a logical form with placeholders.

"was born in {value}" becomes a clause that still lacks its subject:

    {"verb": "bear", "tense": "past", "voice": "passive",
     "modifiers": [{"prep": "in", "object": {"name": "{value}"}, "position": "end"}]}

Only the build stage reads that form. The others ask a `Wording` for its properties.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from realizer.errors import InputError, shown, suggestion
from realizer.forms.nodes import LogicalForm
from realizer.tables.frames.placeholders import type_names
from realizer.tables.frames.vocabulary import vocabulary, word_list
from realizer.tables.frames.words import Words

Form = dict[str, Any]
SUBJECT, VALUE, KIND = "{subject}", "{value}", "{kind}"

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_BE = {"is": "present", "are": "present", "was": "past", "were": "past"}
_NOUN_TYPES = ("noun", "athlete", "form")
_PLACE_TYPES = ("value", "county")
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
    def is_clause(self) -> bool:
        """False for a wording that stands before or after the opening's noun."""
        return self.start not in ("before", "after")

    @property
    def verb(self) -> str:
        return str(self.form.get("verb", ""))

    @property
    def passive(self) -> bool:
        return self.form.get("voice") == "passive"

    @property
    def perfect(self) -> bool:
        return bool(self.form.get("perfect"))

    @property
    def negated(self) -> bool:
        return bool(self.form.get("negated"))

    @property
    def asserts(self) -> bool:
        """Whether it has neither a negation nor a modal."""
        return not self.form.keys() & {"negated", "modal"}

    @property
    def modified(self) -> bool:
        """Whether the verb has an adverb or a prepositional phrase."""
        return "modifiers" in self.form

    @property
    def attribute_determiner(self) -> str:
        """The determiner of what the subject is said to be: "a" in "is a member of {value}"."""
        return str(self.form.get("attribute", {}).get("det", ""))

    @property
    def attribute_noun(self) -> str:
        """The wording's own noun for what the subject is: "citizen" in "is a citizen of {value}"."""
        return str(self.form.get("attribute", {}).get("noun", "")) if self.verb == "be" else ""

    @cached_property
    def classifies(self) -> bool:
        """Whether the value tells what the subject is: "is {noun}", "is a {game} player"."""
        attribute = self.form.get("attribute", {})
        if self.start != "subject" or self.form != {"tense": "present", "verb": "be", "attribute": attribute}:
            return False
        return self.type == "game" or (self.type in _NOUN_TYPES and attribute == {"name": VALUE})

    @cached_property
    def places_inside(self) -> bool:
        """Whether it only puts the subject in a named place: "is located in {value}", "{kind} in {value}"."""
        complements = [self.form[key] for key in ("theme", "attribute") if key in self.form]
        phrases = [self.form] if "prep" in self.form else [*complements, *self.form.get("modifiers", ())]
        inside = [(each.get("prep"), each.get("object")) for each in phrases] == [("in", {"name": VALUE})]
        return inside and self.asserts and self.type in _PLACE_TYPES and self.start in ("subject", "after")

    @property
    def has_of_phrase(self) -> bool:
        """Whether it has an "of" already, so that another would read badly: "the date of birth of X"."""
        return " of " in self.text

    @cached_property
    def bare_verb(self) -> tuple[object, ...] | None:
        """The verb with its tense and voice, if nothing but prepositional phrases follows it.

        Wordings with the same one can share a clause: "was born in {value}" and "was born on {date}".
        """
        idiom = any(self.form.get("theme") == {"noun": noun} for noun in word_list("idiom_objects"))
        has_object = self.form.keys() & {"theme", "attribute", "complement"} and not idiom
        if self.start != "subject" or has_object or any("prep" not in each for each in self.form.get("modifiers", ())):
            return None
        return tuple(sorted((key, value) for key, value in self.form.items() if isinstance(value, str | bool)))

    @property
    def is_prepositional(self) -> bool:
        """Whether all of it is one prepositional phrase, as a qualifier's "from {date}" is."""
        return "prep" in self.form

    @property
    def first_preposition(self) -> str:
        """The preposition of the verb's first phrase, which need not be the one that governs the value."""
        phrases = self.form.get("modifiers")
        return str(phrases[0]["prep"]) if phrases else self.preposition

    @cached_property
    def preposition(self) -> str:
        """The preposition that governs the value, if any."""
        before = [word for word in re.split(r"\{(?!subject|kind)", self.text)[0].split() if word not in ARTICLES]
        return before[-1] if before and before[-1] in PREPOSITIONS else ""


@lru_cache(maxsize=4096)
def content_words(wording: Wording, words: Words) -> frozenset[str]:
    """Return a wording's own content words, in all their inflections."""
    literal = re.sub(r"\{[a-z ]+\}", "", wording.text).lower().replace("'s", "")
    found = set(re.findall(r"[^\W_]+", literal)) - FUNCTION_WORDS
    found |= {inflect(word) for word in found for inflect in (words.lexicon.plural, words.lexicon.singular)}
    if wording.verb:
        found |= {words.lexicon.verb_form(wording.verb, tag) for tag in ("VB", "VBZ", "VBD", "VBN", "VBG")}
    return frozenset(found - FUNCTION_WORDS)


@lru_cache(maxsize=4096)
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
    if match := _NOUN_WORDINGS.fullmatch(plain):
        return noun_wordings(match["owned"] or match["of"], type_name, words, match["verb"], match["rest"])
    if plain.startswith("'s "):
        text, plain = SUBJECT + text, SUBJECT + plain
    tokens = plain.split()
    if tokens[-1:] == [KIND]:
        return (Wording(text, type_name, "before", {"text": " ".join(tokens[:-1])}),)
    if tokens[:1] == [KIND] and len(tokens) > 2:
        form = _phrases(tokens[1:])[0] if tokens[1] in PREPOSITIONS else _clause(["is", *tokens[1:]], words)
        return (Wording(text, type_name, "after", form if "prep" in form else as_participle(form)),)
    return (_sentence(text, type_name, tokens, words),)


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


def _sentence(text: str, type_name: str, tokens: list[str], words: Words) -> Wording:
    if KIND in text:
        raise InputError(f"expected {KIND} at the start or the end, got {shown(text)}")
    if tokens[:1] == [SUBJECT] or SUBJECT not in text:
        return Wording(text, type_name, "subject", _clause(tokens[tokens[:1] == [SUBJECT] :], words))
    end = (
        1
        if tokens[0] == VALUE
        else next((n for n, word in enumerate(tokens) if n and _finite(word, words)), len(tokens))
    )
    clause = _clause(tokens[end:], words)
    role = "theme" if clause.get("voice") else "agent"
    start = "value" if tokens[0] == VALUE else "owner" if tokens[0].startswith(SUBJECT) else "noun"
    first = [tokens[0].lower() if tokens[0].lower() in ARTICLES else tokens[0], *tokens[1:end]]
    return Wording(text, type_name, start, clause | {role: _nominal(first)})


def _finite(word: str, words: Words) -> bool:
    if word in _BE or word in ("has", "had", "can"):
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
    modifiers = [{"adv": tokens.pop(0)}] if len(tokens) > 1 and _is_adverb(tokens[0], words) else []
    clause = _verb_group(tokens, modifiers, words)
    if clause is None:
        raise InputError(
            f"expected a wording that starts with a verb, as in 'was born in {VALUE}', got {shown(' '.join(given))}"
        )
    if tokens and tokens[0] in PARTICLES and tokens[1:2] != ["of"]:
        clause["particle"] = tokens.pop(0)
    if tokens and tokens[0] not in PREPOSITIONS:
        if clause["verb"] == "be" or clause.get("voice"):
            clause["attribute"] = _attribute(tokens, words)
        else:
            end = next((n for n, word in enumerate(tokens) if n and word in PREPOSITIONS - {"of"}), len(tokens))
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
        first in ("has", "had")
        and tokens
        and tokens[0] != VALUE
        and (tokens[0] == "been" or _is_perfect(tokens, words))
    ):
        clause["perfect"] = True
        if tokens[0] != "been":
            return clause | {"verb": words.lexicon.verb_lemma(tokens.pop(0), "VBN")}
        first = tokens.pop(0)
    if first == "can" and tokens:
        clause["modal"] = first
    if first in ("can", "does", "did") and tokens and (first := tokens.pop(0)) != "be":
        return clause | {"verb": first}
    if first not in (*_BE, "be", "been"):
        return clause | {"verb": "have"} if first in ("has", "had") else _tensed(first, words)
    if (verb := _participle(tokens, words)) is None:
        return clause | {"verb": "be"}
    if _is_adverb(tokens[0], words) and len(tokens) > 1:
        modifiers.append({"adv": tokens.pop(0)})
    del tokens[0]
    return clause | {"verb": verb, "voice": "passive"}


def _is_perfect(tokens: list[str], words: Words) -> bool:
    """Tell "has played for" and "has won {value}" from "has listed ingredients"."""
    follows = tokens[1] if len(tokens) > 1 else "to"
    linked = follows in FUNCTION_WORDS or follows in (VALUE, SUBJECT, *PARTICLES)
    return linked and words.lexicon.verb_lemma(tokens[0], "VBN") is not None


def _phrases(tokens: list[str]) -> list[Form]:
    """Read prepositional phrases. A new one starts only after a placeholder, so "in the field of X" is one."""
    cuts = [
        n for n, word in enumerate(tokens) if n == 0 or (word in PREPOSITIONS and tokens[n - 1] in (VALUE, SUBJECT))
    ]
    pieces = [tokens[start:end] for start, end in zip(cuts, [*cuts[1:], len(tokens)], strict=False)]
    return [{"prep": piece[0], "object": _nominal(piece[1:])} if piece[1:] else {"adv": piece[0]} for piece in pieces]


def _attribute(tokens: list[str], words: Words) -> Form:
    first = tokens[0]
    if first in ARTICLES or first in (VALUE, SUBJECT) or "adjective" not in words.classes(first.rpartition("-")[2]):
        return _nominal(tokens)
    if len(tokens) == 1 or (tokens[1] in PREPOSITIONS and tokens[2:] == [VALUE]):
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
