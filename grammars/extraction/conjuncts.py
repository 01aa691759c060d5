"""Coordination, and the reading of a clause together with those joined to it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from grammars.extraction import gaps, roles
from grammars.extraction.clauses import ClauseReader, is_clause, is_verb
from grammars.extraction.traces import Dependents, Form, lower, with_fixed
from grammars.extraction.verbs import split_auxiliaries
from grammars.words import Word
from realizer.forms.schema import COORDINATORS

if TYPE_CHECKING:
    from grammars.extraction.extractor import Extractor

_KEYS = {"": "list", "/": "or", "and/or": "or", "rather than": "or", "yet": "but"}
_VERB_GROUP = ("tense", "modal", "form", "perfect", "progressive", "voice")


class Member(NamedTuple):
    form: Form
    coordinator: str = ""
    shares_subject: bool = False


def _coordinator(word: Word, rest: Dependents) -> str:
    found = rest.take("cc", where=lambda other: other.index < word.index)
    if found is None:
        return ""
    if both := found.dependents("conj"):
        return "/".join(lower(part) for part in (found, *both))
    return "&" if found.form == "&" else with_fixed(found)


def _join(x: "Extractor", members: list[Member]) -> Form:
    """Each conjunction closes a list, which is the first member of the next: "a, b and c but d"."""
    run = [members[0].form]
    for index, member in enumerate(members[1:], 2):
        run.append(member.form)
        if member.coordinator or index == len(members):
            key = member.coordinator if member.coordinator in COORDINATORS else _KEYS.get(member.coordinator, "and")
            joined: Form = {key: run} | (
                {"coordinator": member.coordinator} if member.coordinator not in ("", key) else {}
            )
            run = [x.traced(joined, x.words[x.trace(run[0]).anchor])]
    return run[0]


def phrases(x: "Extractor", first: Form, later: list[Word], *, paired: bool) -> Form:
    members = [Member(first)]
    for word in later:
        rest = x.dependents(word)
        coordinator = _coordinator(word, rest)
        members.append(Member(x.unit(word, "", rest), coordinator))
    form = _join(x, members)
    return _paired(form, paired)


def _paired(form: Form, paired: bool) -> Form:
    if paired and "list" not in form:
        form["paired"] = True
    return form


def clauses(
    x: "Extractor", word: Word, rest: Dependents, role: str, head: Form | None = None, filler: Form | None = None
) -> Form:
    """Return a clause with its conjuncts, under its conjunction.

    A relative clause has the form of its `head`, and a free relative the wh-word that is its `filler`.
    """
    later = rest.take_all("conj", where=lambda other: _is_conjunct(word, other, rest))
    paired = bool(later) and rest.take("cc:preconj") is not None
    shared = rest.take_all(
        where=lambda other: bool(later) and other.index > later[-1].index and other.relation != "conj"
    )
    opener = _opener(word, rest)
    outside = rest.take_all("advmod", "cc", where=lambda other: other.index < opener and not other.xpos.startswith("W"))
    reading = _ConjunctReader(x, role, head, filler)
    first, markers = reading.clause(word, rest, None)
    if markers and role == "root":
        reading.role = "adverbial"
    members = [Member(first)]
    each_marked = False
    for other, inside in _flattened(x, later):
        coordinator = _coordinator(other, inside)
        if not is_clause(other, inside) or gaps.heads_free_relative(other, inside):
            members.append(Member(x.unit(other, "", inside), coordinator))
            reading.leader = None
            continue
        form, own_markers = reading.clause(other, inside, reading.leader)
        coordinator = "and" if coordinator == "nor" and reading.additive else coordinator
        each_marked = each_marked or bool(own_markers)
        members.append(Member(x.marked(form, own_markers), coordinator, reading.shared and not own_markers))
    if each_marked:
        members[0], markers = Member(x.marked(first, markers)), []
    form = _paired(_join(x, _grouped(x, members)), paired) if later else first
    return x.modified(x.marked(x.modified(form, Dependents(shared)), markers), Dependents(outside))


def _opener(word: Word, rest: Dependents) -> int:
    """Return the index of a clause's conjunction, or -1. A preposition after the copula is the predicate's."""
    end = min(other.index for other in (word, *rest) if other is word or other.relation == "cop")
    marks = (other for other in rest if other.relation in ("mark", "case") and other.xpos != "TO")
    return min((mark.index for mark in marks if mark.index < end), default=-1)


def _flattened(x: "Extractor", later: list[Word]) -> Iterator[tuple[Word, Dependents]]:
    """Yield each conjunct with its dependents, and after it the clauses that are joined to it in turn."""
    for word in later:
        rest = x.dependents(word)
        nested = [other for other in rest if other.relation == "conj" and _is_conjunct(word, other, rest)]
        nested = rest.take_all(where=nested.__contains__) if is_clause(word, rest) else []
        yield word, rest
        yield from _flattened(x, nested)


def _is_conjunct(word: Word, other: Word, rest: Dependents) -> bool:
    """Whether a conjunct is joined to the clause, rather than to the predicate of its copula."""
    if not rest.has("cop"):
        return True
    if other.dependents("cop", "aux", "aux:pass", *roles.SUBJECTS):
        return True
    return is_verb(other) and other.xpos not in ("VBN", "VBG") and not is_verb(word)


def _grouped(x: "Extractor", members: list[Member]) -> list[Member]:
    """Join each run of clauses that have one subject, and move that subject up to their coordination."""
    runs: list[list[Member]] = []
    for member in members:
        if member.shares_subject and "verb" in member.form and "verb" in runs[-1][0].form:
            runs[-1].append(member)
        else:
            runs.append([member])
    grouped = []
    for run in runs:
        form, leader = _join(x, run), run[0].form
        if len(run) > 1 and not leader.get("existential") and roles.subject_role(leader) in leader:
            form["agent"] = leader.pop(roles.subject_role(leader))
        if len(run) > 1 and all(member.form.get("negated") for member in run) and "or" in form:
            form["negated"] = True
            for member in run:
                del member.form["negated"]
        grouped.append(Member(form, run[0].coordinator))
    return grouped


def _after_auxiliary(x: "Extractor", auxiliary: Form, link: str, clause: Form) -> Form:
    """Join a clause to the auxiliary that stands before its own: "can and must be done"."""
    members = [Member(x.traced(auxiliary, x.words[x.trace(clause).anchor])), Member(clause, link)]
    joined, role = _join(x, members), roles.subject_role(clause)
    if role in clause and not clause.get("existential"):
        joined["agent"] = clause.pop(role)
    return joined


class _ConjunctReader:
    """Reads the clauses of one coordination, each in the light of the last one that had a subject."""

    def __init__(self, x: "Extractor", role: str, head: Form | None, filler: Form | None) -> None:
        self.x, self.role, self.head, self.filler = x, role, head, filler
        self.leader: Form | None = None
        self.shared = self.additive = False

    def clause(self, word: Word, rest: Dependents, leader: Form | None) -> tuple[Form, list[Word]]:
        """Return a clause's form and the conjunctions that it stands under."""
        x = self.x
        relative = self.role == "relative"
        wh = None if self.filler and leader is None else gaps.fronted_word(x, word, rest, relative=relative)
        markers = []
        if wh is not None and wh in rest.words:
            opens = (
                wh.xpos == "WRB" if self.role == "adverbial" else self.role == "root" and not self._asks(word, rest, wh)
            )
            if opens:  # "when he left", "How it works"
                markers, wh = [rest.take(where=lambda other: other is wh) or wh], None
        elif wh is None and self.role == "root":
            wh = gaps.echoed_word(x, word, rest)
        if wh is not None:
            x.claimed[wh] = "gap" if relative else "wh"
        earlier = split_auxiliaries(word, rest) if wh is None or wh.relation in roles.SUBJECTS else None
        reader = ClauseReader(x, word, rest, self.role)
        reader.read_verbs()
        reader.read_additive()
        form, self.additive = reader.form, reader.additive is not None
        self.shared = leader is not None and wh is None and not rest.has("expl", "nsubj:outer", *roles.SUBJECTS)
        if leader is not None and word.feats.get("Mood") == "Imp" and "tense" in leader:
            self.shared = False  # "I am late, but don't wait"
        if leader is not None and self.shared and not reader.auxiliaries:
            self._inherit(form, leader)
        markers += self._complementizers(reader)
        reader.read_arguments()
        if self.role == "root" and not markers and not (self.shared and "form" not in form):
            reader.read_mood(wh)
        elif wh is not None and not relative:
            form["mood"] = "question"
        if self.role == "root":
            reader.read_please(wh)
        if reader.inverted:
            form.pop("emphatic", None)
        if not self.shared:
            reader.supply_subject()
        result = reader.finish()
        if relative and self.head is not None:
            gaps.note_pronoun(x, form, wh or self._that(reader), self.head)
        if wh is None and leader is None and "verb" in result:
            self._fill(result, word)
        if earlier is not None and "verb" in result:
            result = _after_auxiliary(x, *earlier, result)
        if not self.shared:
            self.leader = result
        return result, markers

    def _asks(self, word: Word, rest: Dependents, wh: Word) -> bool:
        """Whether a sentence that opens with a wh-word is a direct question, unlike "How it works"."""
        subject = next((other for other in rest if other.relation in (*roles.SUBJECTS, "expl")), None)
        if subject is None:
            return word.dependents("cop") != [] or word.xpos != "VB" or bool(word.dependents("mark"))
        verbs = [other.index for other in rest if other.relation in ("aux", "aux:pass", "cop")] or [word.index]
        return verbs[0] < subject.index or wh in subject.walk() or self.x.ends_with("?", word)

    def _that(self, reader: ClauseReader) -> Word | None:
        index = reader.trace.positions.get("comp")
        return None if index is None else self.x.words[index]

    def _fill(self, form: Form, word: Word) -> None:
        if self.filler is not None:
            form["mood"] = "question"
            gaps.fill(self.x, form, self.filler, None)
        elif self.role == "relative" and form.get("form") not in ("gerund", "participle"):
            gaps.fill(self.x, form, self.x.traced({"gap": True}, word), self.head)

    @staticmethod
    def _inherit(form: Form, leader: Form) -> None:
        """A conjunct without auxiliaries leans on the first clause's: "can stop and go"."""
        own = form.get("form")
        if own in (None, "infinitive") or "verb" not in leader:
            form.update({"mood": leader["mood"]} if leader.get("mood") == "question" else {})
            return
        if (own == "gerund" and not leader.get("progressive")) or (own == "participle" and leader.get("form") == own):
            return
        form.pop("voice", None)
        del form["form"]
        keys = _VERB_GROUP if own != "bare" else _VERB_GROUP[:3]
        form.update({key: leader[key] for key in (*keys, "mood", "negated") if key in leader})
        if own == "participle" and not leader.get("perfect"):
            form["voice"] = "passive"

    def _complementizers(self, reader: ClauseReader) -> list[Word]:
        """Take the marks that the realizer supplies itself, and return the others."""
        form, trace, rest = reader.form, reader.trace, reader.rest
        marks = rest.take_all("mark", "case")
        trace.options["that"] = "none"
        if not marks:
            return []
        last = marks[-1]
        spelled = with_fixed(last)
        governed = self.role == "complement" and form.get("form") == "bare"
        if (
            spelled == "that"
            and ("form" not in form or governed)
            and len(marks) == 1
            and self.role in ("complement", "relative", "")
        ):
            trace.options["that"] = "that"
        elif spelled in ("whether", "if") and self.role in ("complement", "") and (spelled == "whether" or self.role):
            form["mood"], trace.options["question"] = "question", lower(last)
        elif not (spelled == "for" and form.get("form") == "infinitive" and self.role != "root"):
            return marks
        trace.positions["comp"] = last.index
        return marks[:-1]
