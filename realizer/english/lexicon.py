"""What the realizer knows about words: the shipped tables, rules for every other word, and a user's entries."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from realizer.english import lemmas
from realizer.english.adjectives import DEGREES, grade
from realizer.english.articles import choose_article
from realizer.english.entries import Source, read_entries
from realizer.english.nouns import plural_of_word, singular_candidates, split_at_head
from realizer.english.spelling import with_case_of
from realizer.english.verbs import TAGS, inflect_verb
from realizer.english.word_table import Row, shipped

__all__ = ["Lexicon"]

_CACHE_SIZE = 4096  # answers kept for each method
_CACHED = (
    "plural is_plural is_mass verb_form graded _article animate concrete gender is_person noun_class adjective_class "
    "verb_class verbnet_datives complement_form singular verb_lemma word_classes"
).split()
_VERB_KEYS = ("third_person", "past", "participle", "gerund")  # a user's names for TAGS
_SECTIONS = {"verb": "verbs", "adj": "adjectives", "noun": "nouns"}
_SOUNDED_LENGTH = 40  # no article depends on more characters than this
_NO_ENTRY: Mapping[str, Any] = MappingProxyType({})


class Lexicon:
    """Answers questions about any word. `entries` is a mapping, or a JSON or YAML file, of a user's own words.

    The tables are read on first use, and each method keeps its latest answers.
    """

    def __init__(self, entries: Source | None = None) -> None:
        self._entries = read_entries(entries)
        for name in _CACHED:
            setattr(self, name, lru_cache(_CACHE_SIZE)(getattr(self, name)))

    def __getstate__(self) -> dict[str, Any]:
        return self._entries

    def __setstate__(self, entries: dict[str, Any]) -> None:
        Lexicon.__init__(self)
        self._entries = entries

    def plural(self, noun: str) -> str:
        """Return the plural, with the capitals kept. A noun that is plural already stays as it is."""
        if row := self._listed_plural(noun):
            return row[0]
        before, head, after = split_at_head(noun)
        if head != noun and (row := self._listed_plural(noun.lower())):
            return with_case_of(noun, row[0])
        if not head or self.is_plural(noun):
            return noun
        known = shipped("nouns").get(head.lower()) is not None
        return before + plural_of_word(head, self._listed_plural, known) + after

    def singular(self, noun: str) -> str:
        """Return the singular of a plural noun, and any other noun as it is."""
        for own, entry in self._entries["nouns"].items():
            if entry.get("plural") == noun:
                return own
        before, head, after = split_at_head(noun)
        lemma = lemmas.noun_lemma(head.lower()) if self.is_plural(noun) else None
        return before + with_case_of(head, lemma) + after if lemma else noun

    def is_plural(self, noun: str) -> bool:
        """Say whether the noun is plural as it stands: people, police, scissors, and also "flights"."""
        return self._has(noun, "always_plural", "plural")

    def is_mass(self, noun: str) -> bool:
        """Say whether the noun is normally uncountable: luggage, information, water."""
        return self._has(noun, "mass", "mass")

    def is_person(self, noun: str) -> bool:
        """Say whether the noun's dominant sense is a person."""
        stated = self._stated(noun, "person")
        return self.noun_class(noun) == "person" if stated is None else bool(stated)

    def animate(self, noun: str) -> bool | None:
        """Say whether the noun's dominant sense is a person or an animal. None: the noun is unknown."""
        if (stated := self._stated(noun, "animate")) is not None:
            return bool(stated)
        if self.is_person(noun):
            return True
        return None if self.noun_class(noun) is None else self.noun_class(noun) == "animal"

    def concrete(self, noun: str) -> bool | None:
        """Say whether the noun's dominant sense is a physical thing. None: the noun is unknown."""
        if self._stated(noun, "concrete") is None and not self._noun_row(noun)[0]:
            return self.animate(noun) or None
        return self._has(noun, "concrete", "concrete")

    def gender(self, noun: str) -> str | None:
        """Return "male" or "female" for a noun whose meaning settles it: mother, king."""
        traits = self._noun_row(noun)[1].split()
        stated: str | None = self._stated(noun, "gender")
        return stated or next((gender for gender in ("male", "female") if gender in traits), None)

    def noun_class(self, noun: str) -> str | None:
        """Return the WordNet lexicographer file of the dominant sense: person, time, location, artifact..."""
        return self._stated(noun, "class") or self._noun_row(noun)[0] or None

    def verb_form(self, lemma: str, tag: str) -> str:
        """Return the form for a Penn tag: VB, VBZ, VBD, VBN or VBG. The past of be is "was"."""
        return lemma if tag == "VB" else inflect_verb(lemma, self._listed_verb)[TAGS.index(tag)]

    def verb_lemma(self, word: str, tag: str) -> str | None:
        """Return the known verb that has this form for VBZ, VBD, VBN or VBG."""
        own = (lemma for lemma in self._entries["verbs"] if self.verb_form(lemma, tag) == word)
        return next(own, None) or lemmas.verb_lemma(word.lower(), tag)

    def word_classes(self, word: str) -> frozenset[str]:
        """Return which of noun, verb, adjective and adverb a lower-case lemma is, and "proper" if it is also a name."""
        own = {section[:-1] for section in _SECTIONS.values() if word in self._entries[section]}
        return lemmas.word_classes(word) | own

    def graded(self, word: str, degree: str) -> str | None:
        """Return the "comparative" or "superlative" of an adjective or adverb. None: it takes more or most."""
        entry = self._entry("adjectives", word)
        if degree in entry:
            return entry[degree] or None
        return grade(word, shipped("grades").get)[DEGREES.index(degree)] or None

    def article(self, next_text: str) -> str:
        """Return "a" or "an", by the first sound of the text."""
        return self._article(next_text.lstrip()[:_SOUNDED_LENGTH])

    def adjective_class(self, word: str) -> str | None:
        """Return quantity, addition, opinion, size, age, shape, color, origin or material."""
        if stated := self._entry("adjectives", word).get("class"):
            return str(stated)
        table = shipped("adjectives")
        last = word.replace("-", " ").rpartition(" ")[2]
        row = table.get(word) or table.get(word.lower()) or table.get(last) or table.get(last.lower())
        return row[0] if row else None

    def verb_class(self, lemma: str) -> str | None:
        """Return the VerbNet class of the verb's dominant sense, such as "give-13.1-1"."""
        return self._entry("verbs", lemma).get("class") or self._verbnet_row(lemma)[0] or None

    def verbnet_datives(self, lemma: str) -> frozenset[str]:
        """Return the frames that VerbNet lists for any sense: "np" and "pp" of a recipient, "for-np" and "for-pp"."""
        return frozenset(self._verbnet_row(lemma)[1].split())

    def complement_form(self, word: str, has_object: bool, kind: str | None = None) -> tuple[str, str | None] | None:
        """Return the form of clause that the word governs, and the preposition before it. None: nothing is known.

        `has_object` says that a noun phrase stands between the two ("prevent him from leaving"). `kind` is "verb",
        "adj" or "noun"; without it they are tried in that order. A phrasal verb is written with its particle.
        """
        kinds = [kind] if kind in _SECTIONS else list(_SECTIONS)
        keys = ("complement_after_object", "complement") if has_object else ("complement", "complement_after_object")
        forms = [self._entry(_SECTIONS[each], word).get(key) for each in kinds for key in keys]
        rows = (shipped("complements").get(f"{word.lower()}/{each}") for each in kinds)
        forms += [row[has_object] for row in rows if row]
        preposition, _, form = next(filter(None, forms), "").rpartition(" ")
        return (form, preposition or None) if form else None

    def user_verb(self, lemma: str) -> Mapping[str, Any]:
        """Return the user's entry for a verb, with its `dative`, `beneficiary` and `preposition` if it has them."""
        return self._entry("verbs", lemma)

    def _article(self, text: str) -> str:
        return choose_article(text, self._listed_sound)

    def _entry(self, section: str, word: str) -> Mapping[str, Any]:
        words = self._entries[section]
        return (words.get(word) or words.get(word.lower()) or _NO_ENTRY) if words else _NO_ENTRY

    def _stated(self, noun: str, key: str) -> Any:
        """Return what the user says of the noun, or else of its head."""
        if not self._entries["nouns"]:
            return None
        return self._entry("nouns", noun).get(key, self._entry("nouns", split_at_head(noun)[1]).get(key))

    def _has(self, noun: str, key: str, trait: str) -> bool:
        stated = self._stated(noun, key)
        if stated is None and trait in ("plural", "mass") and self._stated(noun, "plural"):
            return False
        return trait in self._noun_row(noun)[1].split() if stated is None else bool(stated)

    def _noun_row(self, noun: str) -> Row:
        """Return the class and the traits of a noun, or else of its head, or else of the head's singular."""
        table, head = shipped("nouns"), split_at_head(noun)[1]
        acronym = head.isupper() and len(head) <= 3
        for key in dict.fromkeys((noun, head) if acronym else (noun, noun.lower(), head, head.lower())):
            if row := table.get(key):
                return row
        if not head.isupper():
            for singular in (*singular_candidates(head), *singular_candidates(head.lower())):
                if row := table.get(singular):
                    return row[0], f"plural {row[1].replace('mass', '')}"
        return "", ""

    def _verbnet_row(self, lemma: str) -> Row:
        return shipped("verbnet").get(lemma.lower()) or ("", "")

    def _listed_plural(self, noun: str) -> Row | None:
        stated = self._entries["nouns"].get(noun, _NO_ENTRY)
        if "plural" in stated or stated.get("mass"):
            return [stated.get("plural", noun)]
        return shipped("plurals").get(noun)

    def _listed_verb(self, lemma: str) -> Row | None:
        stated = self._entries["verbs"].get(lemma)
        if not stated or stated.keys().isdisjoint(_VERB_KEYS):
            return shipped("verbs").get(lemma)
        forms = dict(zip(_VERB_KEYS, inflect_verb(lemma, shipped("verbs").get), strict=True))
        if forms["participle"] == forms["past"]:
            forms["participle"] = stated.get("past", forms["past"])
        return [stated.get(key, forms[key]) for key in _VERB_KEYS]

    def _listed_sound(self, word: str) -> Row | None:
        stated = self._entries["articles"].get(word)
        return [stated] if stated else shipped("sounds").get(word)
