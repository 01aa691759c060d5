"""Heads and relations within clauses and verb phrases. Nothing here depends on which side of the verb a phrase is."""

from grammars.penn.modifiers import adverbial_relation, is_clausal, is_finite, loose_relation, marks
from grammars.penn.movement import EXPLETIVE, FREE_RELATIVE, PASSIVE, RELATIVE
from grammars.penn.phrases import (
    ADJECTIVES,
    ADVERBIAL_FUNCTIONS,
    ADVERBS,
    CLAUSES,
    NOUN_PHRASES,
    NOUNS,
    PREPOSITIONAL,
    VERBS,
    Constituent,
    attach,
)
from grammars.tags import AUXILIARY_RELATIONS
from grammars.words import Word
from realizer.english.lexicon import Lexicon

_LEXICON = Lexicon()
_SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "csubj:pass")
_NOMINALS = NOUN_PHRASES | NOUNS | {"PRP", "QP", "DT"}
_ASKING_VERBS = frozenset(
    "ask check decide determine doubt figure find forget know learn remember see show tell understand wonder".split()
)
# Verbs whose lone object is the person addressed.
_ADDRESSING_VERBS = frozenset(
    "advise allow ask assure convince inform instruct notify persuade promise remind teach tell urge warn".split()
)
_SAYING_VERBS = frozenset("add answer ask explain insist note reply respond say shout tell think whisper write".split())
_TIME_WORDS = frozenset("today tomorrow tonight yesterday".split())


def head_clause(phrase: Constituent) -> Constituent:
    """Attach the children of a clause, a fragment or a verb phrase, and return the one that is its head."""
    children = [child for child in phrase.children if not child.is_punctuation()]
    head = _predicate(phrase, children)
    others = [child for child in children if child is not head]
    verbs = [child for child in others if child.category in VERBS]
    for verb in reversed(verbs):
        attach(head.head, verb.head, _verb_relation(verb, head))
    others = [child for child in others if child.category not in VERBS]
    subject = _untagged_subject(phrase, head, others)
    governs = head.category in VERBS or (phrase.category == "VP" and head.category != "VP" and not verbs)
    for child in others:
        if child is subject or "SBJ" in child.functions or EXPLETIVE in child.functions:
            relation = _subject_relation(child, head.head)
        else:
            relation = loose_relation(child) or _relation(child, head, phrase, governs)
        attach(head.head, child.head, relation)
        if relation == "xcomp":
            _raise_subject(child.head, head.head)
    if governs:
        _settle_objects(head.head)
    return head


def head_subordinate(phrase: Constituent) -> Constituent:
    """Attach the children of an SBAR, and return its head: the clause, or the wh-word of a free relative."""
    body = phrase.child(CLAUSES) or phrase.child(("SBAR", "VP", "FRAG"))
    wh = next((child for child in phrase.children if child.category.startswith("WH")), None)
    if body is None:
        return head_clause(phrase)
    head = wh if wh and FREE_RELATIVE in phrase.functions else body
    for child in phrase.children:
        if child is head or child.is_punctuation():
            continue
        if child is body:
            relation = "advcl:relcl" if head.category == "WHADVP" else "acl:relcl"
        elif child.category in ("IN", "TO", "DT", "WDT", "NN") or child.lemma in ("so", "once", "as"):
            relation = "mark"
        else:
            relation = loose_relation(child) or ("conj" if child.category == "SBAR" else adverbial_relation(child))
        attach(head.head, child.head, relation)
    return head


def _predicate(phrase: Constituent, children: list[Constituent]) -> Constituent:
    verb = next((child for child in reversed(children) if child.category in VERBS), None)
    verb_phrases = [child for child in children if child.category == "VP"]
    if verb_phrases and (verb is None or _is_auxiliary(verb, verb_phrases[0])):
        return verb_phrases[0]
    tagged = next((child for child in children if "PRD" in child.functions), None)
    if verb is None:
        return tagged or _fragment_head(phrase, children)
    if verb.lemma != "be" or verb.conjuncts or (phrase.category == "VP" and phrase.tagged("SBJ") and not tagged):
        return verb
    if tagged or any(EXPLETIVE in child.functions and child.head.xpos == "EX" for child in children):
        return tagged or verb
    plain = [child for child in children if not child.functions - {"LOC"}]
    if phrase.category != "VP" and not phrase.tagged("SBJ"):  # the first noun phrase is the subject
        plain = [child for child in plain if child is not phrase.child(NOUN_PHRASES)]
    for categories in (ADJECTIVES | NOUN_PHRASES | {"UCP"}, PREPOSITIONAL):
        if found := next((child for child in plain if child.category in categories), None):
            return found
    return verb


def _fragment_head(phrase: Constituent, children: list[Constituent]) -> Constituent:
    plain = [child for child in children if not loose_relation(child) and "SBJ" not in child.functions]
    central = [child for child in plain if child.functions.isdisjoint(ADVERBIAL_FUNCTIONS)]
    small_clause = phrase.category == "S" and len(central) == 2 and central[0].category == "NP"
    if small_clause and central[1].category in ("NP", "ADJP"):
        return central[1]
    for categories in (CLAUSES, ("FRAG",), ADJECTIVES | NOUN_PHRASES | NOUNS, ("SBAR", "PP")):
        if found := next((child for child in central if child.category in categories), None):
            return found
    return (central or plain or children)[0]


def _is_auxiliary(verb: Constituent, verb_phrase: Constituent) -> bool:
    if verb.lemma == "get":
        return verb_phrase.head.xpos == "VBN"
    return verb.category == "MD" or verb.lemma in ("be", "have", "do")


def _verb_relation(verb: Constituent, head: Constituent) -> str:
    word = head.head
    if head.category != "VP" and head.category not in VERBS:
        return "cop" if (verb.lemma == "be" and not word.dependents("cop")) or "PRD" in head.functions else "aux"
    following = min(word.dependents(*AUXILIARY_RELATIONS), key=lambda each: each.index, default=word)
    participle = following.xpos in ("VBN", "VBD")
    contracted = verb.head.form.lower().lstrip("'’") == "s"
    active = following.lemma in ("be", "get") or word.dependents("obj", "ccomp")
    if contracted and participle and active and PASSIVE not in head.functions:
        verb.head.lemma = "have"
    if verb.lemma in ("be", "get") and participle and following is word:
        return "aux:pass"
    return "aux" if verb.category == "MD" or verb.lemma in ("be", "have", "do") else "dep"


def _untagged_subject(phrase: Constituent, head: Constituent, others: list[Constituent]) -> Constituent | None:
    """Find the subject in a treebank without function tags."""
    if phrase.category not in CLAUSES or phrase.tagged("SBJ") or "IMP" in phrase.functions:
        return None
    if head.category in CLAUSES or head.head.dependents(*_SUBJECTS):
        return None
    plain = [child for child in others if child.category in _NOMINALS and not child.functions]
    plain = plain or [child for child in others if child.functions == {"NOM"}]
    plain = [child for child in plain if child.lemma not in _TIME_WORDS] or plain
    return next(reversed(plain) if head.category == "VP" else iter(plain), None)


def _subject_relation(subject: Constituent, head: Word) -> str:
    if EXPLETIVE in subject.functions:
        return "expl"
    if subject.lemma == "it" and (clause := _extraposed_clause(head)):
        clause.relation = "csubj"
        return "expl"
    relation = "csubj" if is_clausal(subject) else "nsubj"
    copulas = head.dependents("cop")
    if copulas and (head.xpos.startswith("VB") or len(copulas) > 1 or head.dependents("mark", "nsubj")):
        finite_copula = head.xpos.startswith("VB") or len(copulas) > 1 or head.dependents("nsubj")
        return f"{relation}:outer" if finite_copula else relation
    return f"{relation}:pass" if head.dependents("aux:pass") else relation


def _extraposed_clause(predicate: Word) -> Word | None:
    """Find "to drive" in "it is safe to drive", where no trace links the two."""
    if predicate.xpos.startswith("JJ") and predicate.dependents("cop") and "PRD" in predicate.functions:
        for clause in predicate.dependents("advcl"):
            plain = not clause.functions - {"PRD"} and not predicate.dependents("advmod")
            if plain and marks(clause) and set(marks(clause)) <= {"for", "that", "to", "whether"}:
                return clause
    return None


def _relation(child: Constituent, head: Constituent, phrase: Constituent, governs: bool) -> str:
    """Return the relation of what is neither subject nor verb. `governs`: the head is the verb that selects it."""
    category, adverbial = child.category, not child.functions.isdisjoint(ADVERBIAL_FUNCTIONS)
    if category == "TO" or (category == "IN" and not governs):
        return "mark"
    if child.lemma == "please":
        return "discourse"
    if category in ("PRT", "RP", "IN"):
        return "compound:prt"
    if category == "VP":
        return "xcomp" if governs else "conj" if head.category == "VP" else "advcl"
    if is_clausal(child):
        return "advcl" if adverbial else _clause_relation(child, head.head, governs)
    nominal = category in _NOMINALS or FREE_RELATIVE in child.functions
    if governs and not adverbial and category not in PREPOSITIONAL | ADVERBS:
        if "PRD" in child.functions or category in ADJECTIVES or head.lemma in ("become", "remain", "seem"):
            return "xcomp"
        if nominal or category in ("UCP", "INTJ"):
            return "obl:unmarked" if child.lemma in _TIME_WORDS else "obj"
    if nominal and not adverbial and phrase.category != "VP" and child.head.xpos != "DT":
        return "dislocated" if "TPC" in child.functions else "obl:unmarked" if head.category == "VP" else "parataxis"
    if category in PREPOSITIONAL and _is_agent(child, head.head):
        return "obl:agent"
    return adverbial_relation(child)


def _is_agent(child: Constituent, verb: Word) -> bool:
    by = [word.lemma for word in child.head.dependents("case")] == ["by"]
    return "LGS" in child.head.functions or (by and verb.xpos == "VBN" and not child.head.functions)


def _clause_relation(clause: Constituent, verb: Word, governs: bool) -> str:
    word, introducers = clause.head, marks(clause.head)
    if clause.category in PREPOSITIONAL:
        return "advcl"
    if clause.category == "SBAR":
        first = min(word.walk(), key=lambda each: each.index).lemma
        if RELATIVE in clause.functions and first == "which" and verb.lemma not in _ASKING_VERBS:
            return "advcl:relcl"
        asks = verb.lemma in _ASKING_VERBS
        complement = set(introducers) <= {"that", "whether", "to", "for"} or (asks and introducers == ["if"])
        return "ccomp" if governs and complement and (asks or first not in ("when", "whenever")) else "advcl"
    independent = is_finite(word) or clause.category != "S" or "IMP" in clause.functions or "SEZ" in clause.functions
    if governs:
        purpose = verb.lemma == "use" and verb.dependents("obj")
        return "ccomp" if independent else "advcl" if purpose else "xcomp"
    if independent:
        return "ccomp" if verb.lemma in _SAYING_VERBS and not verb.dependents("ccomp", "obj") else "parataxis"
    return "parataxis" if word.xpos == "VB" and not introducers else "advcl"


def _raise_subject(complement: Word, verb: Word) -> None:
    """In "want him to leave" and "make her happy", the complement's subject is the verb's object."""
    for subject in complement.dependents(*_SUBJECTS, "expl"):
        complement.children.remove(subject)
        attach(verb, subject, {"csubj": "ccomp", "expl": "expl"}.get(subject.relation, "obj"))


def _settle_objects(verb: Word) -> None:
    """Of two objects one is indirect, and so is a lone one that is told something."""
    objects = sorted(verb.dependents("obj"), key=lambda word: word.index)
    if len(objects) > 1:
        tagged = [word for word in objects if word.functions & {"DTV", "BNF"}]
        fronted = [word for word in objects if _is_wh(word)]
        candidates = [word for word in objects if word not in fronted] or objects
        if objects[-1].index < verb.index:  # in a verb-final clause either may come first
            candidates.sort(key=lambda word: not _is_animate(word))
        (tagged or candidates)[0].relation = "iobj"
        for extra in [word for word in objects if word.relation == "obj"][1:]:
            extra.relation = "obl:unmarked"
    elif objects and _is_addressed(objects[0], verb):
        objects[0].relation = "iobj"


def _is_addressed(word: Word, verb: Word) -> bool:
    if verb.dependents("ccomp") or (verb.lemma in _ADDRESSING_VERBS and verb.dependents("xcomp")):
        return True
    return verb.lemma in ("ask", "tell") and _is_animate(word)


def _is_wh(noun: Word) -> bool:
    return any(word.xpos.startswith("W") for word in [noun, *noun.dependents("det")])


def _is_animate(word: Word) -> bool:
    if word.xpos == "PRP":
        return word.lemma != "it"
    return word.xpos == "NNP" or bool(_LEXICON.animate(word.lemma))
