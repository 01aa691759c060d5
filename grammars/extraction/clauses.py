"""The form of one clause, without its conjuncts or the conjunction above it."""

from typing import TYPE_CHECKING

from grammars.extraction import roles
from grammars.extraction.phrases import QUANTIFIERS
from grammars.extraction.traces import Dependents, Form, lower, preposition_of
from grammars.extraction.verbs import modal_of, read_negation, read_verb_group
from grammars.words import Word

if TYPE_CHECKING:
    from grammars.extraction.extractor import Extractor

_OUTER_SUBJECTS = ("nsubj:outer", "csubj:outer")
_ADDITIVES = {"so": "too", "neither": "either", "nor": "either"}
_OF_THE_CLAUSE = frozenset(
    (*roles.SUBJECTS, *"aux aux:pass expl mark discourse vocative parataxis dislocated cc".split())
)
_CIRCUMSTANCES = frozenset(
    "in on at from until till during after before since by within without under near over throughout".split()
) | {"because of", "due to", "according to", ""}
_SENTENCE_ADVERBS = frozenset(
    "not n't also still never always now just probably actually often already usually definitely certainly "
    "then therefore no sometimes currently generally indeed however ever".split()
)


def is_verb(word: Word) -> bool:
    return word.upos in ("VERB", "AUX") and (word.xpos.startswith("VB") or word.xpos == "MD")


def is_clause(word: Word, rest: Dependents) -> bool:
    if rest.has("cop"):
        return True
    hyphenated = word.relation == "amod" and any(child.form == "-" for child in word.children)
    return is_verb(word) and not hyphenated and not rest.has("det", "nmod:poss")


class ClauseReader:
    """Reads a clause. `role` is as for `Extractor.unit`."""

    def __init__(self, x: "Extractor", word: Word, rest: Dependents, role: str) -> None:
        self.x, self.word, self.rest, self.role = x, word, rest, role
        self.predicate = self._take_predicate()
        self.verb = rest.take("cop") or word
        self.form: Form = x.traced({"verb": "be" if self.verb is not word else self._lemma()}, self.verb)
        self.trace = x.trace(self.form)
        self.auxiliaries = rest.take_all("aux", "aux:pass", where=is_verb)
        self.subject: Word | None = None
        self.additive: Form | None = None

    def _lemma(self) -> str:
        """Return the verb with the word that is compounded with it: "cross-examine"."""
        word = self.word
        before = word.index - 1 - self.x.follows(word.index, "-")
        part = self.rest.take("compound", where=lambda other: other.index == before and not self.x.dependents(other))
        return lower(word) if part is None else f"{part.form.lower()}-{lower(word)}"

    def _take_predicate(self) -> Dependents | None:
        """Split off the dependents that belong to a copula's predicate and not to its clause."""
        rest, word = self.rest, self.word
        copula = next((other for other in rest if other.relation == "cop"), None)
        if copula is None:
            return None
        if rest.has(*_OUTER_SUBJECTS) or (is_verb(word) and rest.has("mark")):
            inner = rest.take_all(where=lambda o: o.index > copula.index and not self._negates_copula(o, copula))
            return Dependents(inner)
        return Dependents(
            rest.take_all(where=lambda other: other.relation != "cop" and self._of_predicate(other, copula))
        )

    @staticmethod
    def _negates_copula(other: Word, copula: Word) -> bool:
        return other.index == copula.index + 1 and lower(other) in ("not", "n't")

    def _of_predicate(self, other: Word, copula: Word) -> bool:
        word, relation = self.word, other.relation
        if relation == "advcl:relcl":
            return word.xpos.startswith(("W", "NN"))
        if relation in _OF_THE_CLAUSE:
            return False
        if not relation.startswith(("advmod", "obl", "advcl")):
            return True
        gradable = word.upos in ("ADJ", "ADV") and not word.dependents("case", "det")
        if relation == "advmod":
            if gradable and self.x.words.get(other.index + 1) in self.x.claimed and lower(other) in ("just", "exactly"):
                return True  # "just how late it is"
            if other.index > word.index:
                return lower(other) in ("enough", "else", "ago")
            if lower(other) in _SENTENCE_ADVERBS or other.index < copula.index < word.index:
                return other in self.x.claimed and word.index == other.index + 1
            return gradable or word.upos == "NUM"
        if other.index < word.index:
            return gradable and (copula.index < other.index or other in self.x.claimed)
        to_infinitive = any(lower(mark) in ("to", "than", "as") for mark in other.dependents("mark"))
        return (
            gradable
            and word.index > copula.index
            and (to_infinitive or (relation == "obl" and preposition_of(other) not in _CIRCUMSTANCES))
        )

    def read_verbs(self) -> None:
        form, rest = self.form, self.rest
        to = rest.take("mark", where=lambda word: word.xpos == "TO")
        read_verb_group(form, self.trace, self.verb, self.auxiliaries, to)
        if adverb := read_negation(form, self.trace, self.verb, rest):
            form["modifiers"] = [adverb]
        if self.role == "root" and rest.has("nsubj") and not self.auxiliaries and self.predicate is None:
            self._restore_auxiliary()
        is_auxiliary = self.verb.upos == "AUX" or self.trace.positions.get("neg") == self.verb.index + 1
        if is_auxiliary and self.verb is self.word and not rest.has("obj", "xcomp", "ccomp"):
            if modal_of(self.verb) or lower(self.verb) in ("do", "have"):
                form["perfect"] = form.get("perfect") or lower(self.verb) == "have" or None
                form.update(verb="do", elide=True)
        if form["verb"] in ("be", "do") and form.get("voice") == "passive" and self.predicate is not None:
            del form["voice"]

    def _restore_auxiliary(self) -> None:
        """Read "you going?" and "I seen it" as the finite clauses that they stand for."""
        if self.form.get("form") == "gerund":
            self.form.update(form=None, progressive=True, tense="present")
        elif self.form.get("form") == "participle":
            self.form.update(form=None, voice=None, tense="past")
        for key in ("form", "voice"):
            if self.form.get(key, "") is None:
                del self.form[key]

    def read_additive(self) -> None:
        """Read "so do I" and "nor did she call" as the statements "I do too" and "she did not call either"."""
        x, form, operator = self.x, self.form, self.trace.positions.get("op", -1)
        opener = x.words.get(operator - 1)
        follows = any(word.index > operator for word in self.rest if word.relation in ("nsubj", "nsubj:pass", "expl"))
        if opener is None or not follows or x.ends_with("?", self.word):
            return
        if lower(opener) == "only" and x.follows(opener.index, "not", "Not"):
            self.rest.take_all(where=lambda word: opener.index - 1 <= word.index <= opener.index)
            self.additive = x.traced({"adv": "not only"}, self.word)
            return
        if lower(opener) not in _ADDITIVES:
            return
        if lower(opener) == "so" and not (form.get("elide") or opener is self.word):
            return  # "so is it done" may mean "therefore"
        for dependents in filter(None, (self.rest, self.predicate)):
            dependents.take(where=lambda word: word is opener)
        if opener is self.word:
            self.rest.words += self.predicate or ()
            self.predicate = None
        if lower(opener) != "so":
            form["negated"] = True
        last = max(self.word.walk(), key=lambda word: word.index)
        self.additive = x.traced({"adv": _ADDITIVES[lower(opener)]}, last)

    def read_arguments(self) -> None:
        x, form, rest = self.x, self.form, self.rest
        if outer := rest.take(*_OUTER_SUBJECTS):
            self.subject, form["agent"] = outer, x.unit(outer)
        else:
            self.subject = roles.read_subject(x, form, rest)
            self._note_plural_subject()
        if self.predicate is not None:
            form["attribute"] = x.unit(self.word, "complement", self.predicate)
        else:
            roles.read_objects(x, form, self.verb, rest)
        if vocative := rest.take("vocative"):
            form["vocative"] = x.unit(vocative)

    def _note_plural_subject(self) -> None:
        """Keep the number of a name or a quantifier, which only its verb shows."""
        first = self.auxiliaries[0] if self.auxiliaries else self.verb
        subject = self.form.get(roles.subject_role(self.form), {})
        unmarked = "name" in subject or subject.get("pronoun") in QUANTIFIERS
        if unmarked and (first.xpos == "VBP" or first.form.lower() == "were") and first.form.lower() != "am":
            subject["plural"] = True

    @property
    def inverted(self) -> bool:
        operator = self.trace.positions.get("op")
        return operator is not None and self.subject is not None and operator < self.subject.index

    def read_mood(self, wh: Word | None) -> None:
        """Settle what a clause that is a sentence of its own does: state, ask, command or suggest."""
        x, form = self.x, self.form
        if self.inverted:
            form.pop("emphatic", None)
        if form.get("form") == "bare" or (self.subject is None and self.auxiliaries and self.verb.xpos == "VB"):
            self._command()
        asks = self.subject is not None and "form" not in form and "mood" not in form and self.additive is None
        opens = self.inverted and not any(w.index < self.trace.positions["op"] for w in self._fronted_adverbials())
        if asks and (wh is not None or opens or (x.ends_with("?", self.word) and not self._trails_off())):
            form["mood"] = "question"
        elif x.ends_with("!", self.word):
            form["exclaim"] = True

    def read_please(self, wh: Word | None) -> None:
        form = self.form
        if form.get("mood") == "command" or (form.get("mood") == "question" and wh is None):
            if please := self.rest.take(
                "discourse", where=lambda w: lower(w) == "please" and w.index < self.verb.index
            ):
                form["polite"], self.trace.positions["please"] = True, please.index

    def _trails_off(self) -> bool:
        """Whether a question mark may belong to what follows the clause: "You are in, right?"."""
        later = [
            word for word in self.word.dependents("parataxis", "conj", "discourse") if word.index > self.word.index
        ]
        return any(word.relation != "conj" or is_clause(word, self.x.dependents(word)) for word in later)

    def _fronted_adverbials(self) -> list[Word]:
        """Return what may invert a statement: "so do I", "here is the list"."""
        if self.x.ends_with("?", self.word):
            return []
        if self.word.index < self.trace.positions["op"]:
            return [self.word]
        return (
            [self.word]
            if self.predicate is not None
            else [w for w in self.rest if w.relation.startswith(("advmod", "obl"))]
        )

    def _command(self) -> None:
        form = self.form
        supported = all(lower(auxiliary) == "do" for auxiliary in self.auxiliaries) and form.get("tense") != "past"
        objects = [w for w in self.word.dependents("obj", "iobj", "obl") if w.form.lower() == "you"]
        to_you = any(not w.dependents("case") or w.dependents("case")[0].form == "to" for w in objects)  # "See you"
        if form.get("form") != "bare" and not supported:
            return
        form.pop("form", None)
        if self.subject is not None and self.verb.feats.get("Mood") == "Imp" and "vocative" not in form:
            form["vocative"] = form.pop(roles.subject_role(form), None)
        elif self.subject is not None or to_you:
            form["tense"] = "present"
            return
        form.pop("tense", None)
        form["mood"] = "command"

    def supply_subject(self) -> None:
        """Give a finite clause that has dropped its subject a silent one to agree with."""
        form = self.form
        if self.subject is not None or "form" in form or form.get("mood") == "command":
            return
        first = self.auxiliaries[0] if self.auxiliaries else self.verb
        singular = first.xpos == "VBZ" or first.form.lower() == "was"
        pronoun = "it" if singular else "I" if first.form.lower() in ("am", "'m", "’m") else "they"
        silent = self.x.traced({"pronoun": pronoun, "silent": True}, self.verb)
        roles.set_subject(form, silent, has_object="theme" in form)

    def finish(self) -> Form:
        form = self.form
        if form.get("elide") and (self.rest or self.additive):  # these are said, so they are no part of what is elided
            form = self.x.traced({"and": [form]}, self.verb)
        if self.additive:
            form.setdefault("modifiers", []).append(self.additive)
        return _as_suggestion(self.x, self.x.modified(form, self.rest))


def _as_suggestion(x: "Extractor", form: Form) -> Form:
    """Turn "let us" with a bare verb into that verb's suggestion."""
    inner = form.get("complement", {})
    if form.get("verb") != "let" or form.get("mood") != "command" or form.get("negated") or "verb" not in inner:
        return form
    us = form.get("theme", {})
    if us.get("pronoun") != "we" or x.words[x.trace(us).anchor].form.lower() == "us" or inner.get("form") != "bare":
        return form
    del inner["form"]
    inner.update({key: form[key] for key in ("vocative", "exclaim", "polite") if key in form}, mood="suggestion")
    inner["modifiers"] = inner.get("modifiers", []) + form.get("modifiers", [])
    x.trace(inner).positions["op"] = x.trace(form).anchor
    result: Form = inner
    return result
