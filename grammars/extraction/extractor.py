"""The walk over a headed tree, and the wrappers that any phrase can have: prepositions, conjunctions, quotes."""

from functools import cache
from typing import Any

from grammars.extraction import clauses, conjuncts, gaps, phrases
from grammars.extraction.traces import Dependents, Form, Trace, first_member, lower, with_fixed
from grammars.words import Word
from realizer.english.lexicon import Lexicon
from realizer.forms.schema import COORDINATORS

_UNSAID = frozenset({"punct", "goeswith", "reparandum", "fixed"})
_LOOSE = frozenset({"parataxis", "dep", "dislocated", "orphan", "appos", "list", "ccomp", "vocative", "conj"})
_QUOTES = frozenset({'"', "“", "”", "``", "''"})
_PREPOSITIONAL = frozenset({"gerund", "participle"})
_CONJUNCTIONS = frozenset("while when if although though because once unless until as whether".split())


@cache
def _lexicon() -> Lexicon:
    return Lexicon()


def _holds_clause(form: Form) -> bool:
    return "verb" in form or any(_holds_clause(member) for key in COORDINATORS for member in form.get(key, ()))


class Extractor:
    """Builds the mapping of one sentence's form."""

    def __init__(self, root: Word, *, compounds: bool = True) -> None:
        self.root = root
        self.compounds = compounds  # False keeps "window" a modifier of "seat", so that its place can be learned
        self.words = {word.index: word for word in root.walk()}
        self.lexicon = _lexicon()
        self.traces: dict[int, Trace] = {}
        self.claimed: dict[Word, str] = {}  # wh-words that a clause fronts: "wh", or "gap" for a relative pronoun

    def sentence(self) -> Form:
        if all(word.upos == "PUNCT" for word in self.words.values()):
            return {"text": " ".join(word.form for _, word in sorted(self.words.items()))}
        form = self.unit(self.root, "root")
        last = self.words[max(self.words)]
        if last.upos == "PUNCT" and "?" in last.form and not _holds_clause(form):
            return self.traced({"fragment": form, "mood": "question"}, self.root)
        return form

    def traced(self, form: Form, word: Word) -> Form:
        """Note where a node's head stood."""
        self.traces[id(form)] = Trace(form, word.index, {"head": word.index})
        return form

    def trace(self, form: Form) -> Trace:
        return self.traces[id(form)]

    def dependents(self, word: Word) -> Dependents:
        return Dependents(child for child in word.children if child.relation not in _UNSAID)

    def unit(self, word: Word, role: str = "", dependents: Dependents | None = None, **relative: Any) -> Form:
        """Return the form of a word's whole subtree. `role` is root, complement, relative, adverbial or empty."""
        rest = self.dependents(word) if dependents is None else dependents
        listed = rest.take_all("list")
        if gaps.heads_free_relative(word, rest):
            form = gaps.free_relative(self, word, rest)
        elif clauses.is_clause(word, rest):
            form = conjuncts.clauses(self, word, rest, role, **relative)
        elif role == "root" and (subject := rest.take("nsubj", where=lambda other: other.index < word.index)):
            parts = {"agent": self.unit(subject), "attribute": self.phrase(word, rest)}  # "Teachers good."
            form = self.traced({"verb": "be", **parts}, word)
        else:
            form = self.phrase(word, rest)
        if listed:
            form = self.traced({"list": [form, *(self.unit(item, role and "root") for item in listed)]}, word)
        return self._enclosed(form, word) if dependents is None or not word.dependents("cop") else form

    def phrase(self, word: Word, rest: Dependents) -> Form:
        """Return the form of anything but a clause, with its conjuncts and its preposition."""
        if absolute := self._absolute(word, rest):
            return absolute
        later = rest.take_all("conj")
        markers = rest.take_all("case", "mark", where=lambda marker: marker.xpos != "POS")
        rest.take_all("case")
        outside = rest.take_all(where=lambda other: bool(markers) and other.index < markers[0].index < word.index)
        if not later:
            form = self.marked(phrases.head_phrase(self, word, rest), markers)
        else:
            shared = rest.take_all(where=lambda other: other.index > later[-1].index)
            paired = rest.take("cc:preconj") is not None
            each = any(member.dependents("case", "mark") for member in later)
            first = self.marked(phrases.head_phrase(self, word, rest), markers if each else [])
            form = conjuncts.phrases(self, first, later, paired=paired)
            form = self.marked(self.modified(form, Dependents(shared)), [] if each else markers)
        return self.modified(form, Dependents(outside))

    def _absolute(self, word: Word, rest: Dependents) -> Form | None:
        """Read "with his back to the wall" as a preposition whose object is the subject, which the rest modifies."""
        subject = next((other for other in rest if other.relation == "nsubj" and other.index < word.index), None)
        marker = subject and rest.take("mark", "case", where=lambda w: lower(w) == "with" and w.index < subject.index)
        if subject is None or marker is None:
            return None
        rest.take(where=lambda other: other is subject)
        form = self.unit(subject)
        if "gap" not in form:
            form.setdefault("modifiers", []).append(self.phrase(word, rest))
        return self.traced({"prep": "with", "object": form}, marker)

    def marked(self, form: Form, markers: list[Word]) -> Form:
        """Put a form under its preposition or subordinating conjunction."""
        for marker in reversed(markers):
            word, rest = with_fixed(marker), self.dependents(marker)
            for other in rest.take_all("conj", where=lambda w: all(c.relation in ("cc", "punct") for c in w.children)):
                word = " ".join((word, *map(lower, other.dependents("cc")), lower(other)))  # "in or around"
            core = first_member(form)
            nominal = marker.relation == "case" or core.get("mood") == "question" or core.get("form") in _PREPOSITIONAL
            if nominal and (marker.relation == "case" or word not in _CONJUNCTIONS):
                form = self.traced({"prep": word, "object": form}, marker)
            else:
                form = self.traced({"conj": word, "clause": form}, marker)
            self.modified(form, rest)
        return form

    def modified(self, form: Form, rest: Dependents) -> Form:
        """Add the dependents that no rule has taken as modifiers."""
        if "gap" in form:
            return form
        for word in rest:
            form.setdefault("modifiers", []).append(self._modifier(word, form))
        return form

    def _modifier(self, word: Word, host: Form) -> Form:
        relation = word.relation
        if relation in ("acl:relcl", "advcl:relcl") and clauses.is_clause(word, self.dependents(word)):
            return gaps.relative_clause(self, word, host)
        floated = relation.startswith("det") and "pronoun" in host and not word.children
        floated = floated or ("verb" in host and word.form.lower() in ("all", "both", "each") and not word.children)
        if (floated or relation in ("cc", "cc:preconj")) and word not in self.claimed:
            return self.traced({"adv": with_fixed(word)}, word)
        if relation == "discourse" and not self.dependents(word):
            spelled = with_fixed(word) if word.dependents("fixed") or word.lemma.isalpha() else word.form
            return self.traced({"interjection": spelled}, word)
        trailing = relation in ("nmod:unmarked", "nmod:npmod", "nmod", "compound", "flat") and self._trails(word, host)
        if (
            trailing
            or relation in _LOOSE
            or relation == "discourse"
            or relation.startswith(("nsubj", "csubj", "parataxis"))
        ):
            content = self.unit(word, "root")
            aside = self.traced({"aside": content}, word)
            if content.pop("bracketed", False):
                aside["bracketed"] = True
            return aside
        return self.unit(word, "adverbial" if relation.startswith("advcl") else "")

    def _trails(self, word: Word, host: Form) -> bool:
        """Whether a bare noun is set beside its head rather than compounded with it: "Paris, France"."""
        bare = word.upos in ("NOUN", "PROPN", "X", "SYM") and not word.dependents("case", "mark", "det", "nmod:poss")
        bare = bare and ("noun" in host or "name" in host)
        return bare and word.index > self.trace(host).anchor and self.lexicon.noun_class(lower(word)) != "time"

    def _enclosed(self, form: Form, word: Word) -> Form:
        marks = [child for child in word.children if child.relation == "punct"]
        before = {mark.form for mark in marks if mark.index < word.index}
        after = {mark.form for mark in marks if mark.index > word.index}
        if "gap" in form or not before or not after:
            return form
        joined = word.relation == "conj" and word.dependents("cc")  # "(but not here)": the bracket holds the "but" too
        if before & {"(", "["} and after & {")", "]"} and not joined:
            form["bracketed"] = True
        if before & _QUOTES and after & _QUOTES:
            (form["object"] if "gap" not in form.get("object", {"gap": 0}) else form)["quoted"] = True
        return form

    def follows(self, index: int, *forms: str) -> bool:
        """Whether the token before this index is one of these."""
        return index - 1 in self.words and self.words[index - 1].form in forms

    def is_quoted(self, index: int) -> bool:
        return self.follows(index, *_QUOTES)

    def ends_with(self, mark: str, word: Word) -> bool:
        """Whether a clause's own closing punctuation, or the sentence's if the clause ends it, holds this mark."""
        last = max(below.index for below in word.walk() if below.upos != "PUNCT" or below is word)
        closing = self.words.get(last + 1)
        return closing is not None and closing.upos == "PUNCT" and mark in lower(closing)
