"""A wording: one way to say a slot, as a logical form with placeholders.

Only the build stage reads that form. The others ask a `Wording` for its properties.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, PREPOSITIONS
from realizer.tables.frames.vocabulary import word_list
from realizer.tables.frames.words import Words

Form = dict[str, Any]
SUBJECT, VALUE, KIND = "{subject}", "{value}", "{kind}"

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
PARTNER = re.compile(r"\{@([^{}:]+)(?::([^{}]+))?\}")  # another column of the row, and its placeholder
_NOUN_TYPES = ("noun", "athlete", "form", "firm", "post", "sportsperson", "sort", "scholar")
_PLACE_TYPES = ("value", "county")


@dataclass(frozen=True)
class Wording:
    """One way to say a slot.

    `type` is the value's placeholder, or "" for a yes-or-no slot. In `form` every value is "{value}". `start` says
    what comes first: "subject" (the form then lacks its subject, so that clauses can share one), "owner", "noun"
    or "value". A "headline" is a whole sentence that does not name the subject. A wording that is no clause stands
    "before" or "after" the opening's noun, or "aside" in brackets after the name, or is a "qualifier".
    """

    text: str
    type: str
    start: str
    form: Form = field(compare=False, repr=False)
    context: str = ""  # names a pattern that some slot or value of the subject must hold
    earlier_verbs: tuple[str, ...] = ()  # share its phrase: "was written and directed by {name}"

    @property
    def is_clause(self) -> bool:
        """False for a wording that stands before or after the opening's noun, or after the name."""
        return self.start not in ("before", "after", "aside")

    @cached_property
    def partners(self) -> tuple[tuple[str, str], ...]:
        """The other columns that it says, each by its key and with its placeholder."""
        return tuple((column, type_name or "name") for column, type_name in PARTNER.findall(self.text))

    @cached_property
    def next_word(self) -> str:
        """The word that follows the value, with the space or the hyphen before it: " rooms", "-star"."""
        following = re.search(rf"\{{{self.type}\}}([ -](?:[A-Z]?[a-z]+|\{{kind\}}))", self.text) if self.type else None
        return following[1] if following else ""

    @cached_property
    def before_noun(self) -> bool:
        """Whether the value describes a noun that follows it: "a {measure} warranty"."""
        after_article = re.search(rf"\b(an?|the) \{{{self.type}\}} ", self.text)
        return self.start == "before" or bool(after_article and self.next_word.strip() not in ("", *PREPOSITIONS))

    @cached_property
    def packing(self) -> tuple[object, ...] | None:
        """The verb with its tense and voice, if an object or attribute follows it.

        Wordings with the same one can say it once: "has a pool" and "has {number} rooms".
        """
        roles = self.form.keys() & {"theme", "attribute"}
        phrases_only = all("prep" in each for each in self.form.get("modifiers", ()))
        if self.start != "subject" or len(roles) != 1 or not phrases_only or self.bare_verb or SUBJECT in self.text:
            return None
        if self.has_own_participle:
            return None
        return (*roles, *sorted((key, value) for key, value in self.form.items() if isinstance(value, str | bool)))

    @property
    def has_own_participle(self) -> bool:
        """Whether the value is its verb, and no object: "has failed"."""
        return self.type == "ended"

    @property
    def possesses(self) -> bool:
        """Whether it is "has something", which an opening can say as "with something"."""
        return self.packing is not None and self.verb == "have" and self.asserts and not self.perfect

    @property
    def tense(self) -> str:
        return str(self.form.get("tense", ""))

    @property
    def verb(self) -> str:
        return str(self.form.get("verb", ""))

    @property
    def passive(self) -> bool:
        return self.form.get("voice") == "passive"

    @property
    def past(self) -> bool:
        return self.form.get("tense") == "past"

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
        complements = [self.form[key] for key in ("theme", "attribute") if key in self.form and not self.bare_verb]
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
        phrases_only = all("prep" in each for each in self.form.get("modifiers", ()))
        if self.start != "subject" or has_object or self.earlier_verbs or not phrases_only:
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
        before = [word for word in re.split(r"\{(?!subject|kind|@)", self.text)[0].split() if word not in ARTICLES]
        return before[-1] if before and before[-1] in PREPOSITIONS else ""


@lru_cache(maxsize=1024)
def content_words(wording: Wording, words: Words) -> frozenset[str]:
    """Return a wording's own content words, in all their inflections."""
    literal = PLACEHOLDER.sub(" ", wording.text).lower().replace("'s", "")
    found = set(re.findall(r"[^\W_]+", literal)) - FUNCTION_WORDS
    found |= {inflect(word) for word in found for inflect in (words.lexicon.plural, words.lexicon.singular)}
    if wording.verb:
        found |= {words.lexicon.verb_form(wording.verb, tag) for tag in ("VB", "VBZ", "VBD", "VBN", "VBG")}
    return frozenset(found - FUNCTION_WORDS)


def as_participle(clause: Form) -> Form:
    """Return a passive clause as a phrase: "born in London"."""
    if "and" in clause:
        return clause | {"and": [as_participle(each) for each in clause["and"]]}
    return {key: value for key, value in clause.items() if key not in ("tense", "perfect")} | {"form": "participle"}
