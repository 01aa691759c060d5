"""Put displaced phrases back where they are understood, so that each depends on the word that selects it."""

from grammars.penn.phrases import (
    ADVERBIAL_FUNCTIONS,
    CLAUSES,
    NOUN_PHRASES,
    PREPOSITIONAL,
    TRACE,
    VERBS,
    Constituent,
)

FREE_RELATIVE = "FREE"  # a function tag of our own, on an SBAR whose wh-word is its head
EXPLETIVE = "EXPL"  # on the "it" or "there" that holds a subject's place
PASSIVE = "PASS"  # on a VP whose object has become the subject
RELATIVE = "WH"  # on an SBAR that has, or had, a wh-phrase
OWN_FUNCTIONS = frozenset({FREE_RELATIVE, EXPLETIVE, PASSIVE, RELATIVE})

_MOVED = ("*T*", "*ICH*", "*RNR*")
_FREE_RELATIVE_WORDS = ("what", "whatever", "whoever", "whichever", "wherever")
_SUBJECT = frozenset({"SBJ"})


def restore(root: Constituent) -> None:
    """Undo movement, mark expletives and passives, and remove whatever holds no words."""
    phrases = list(root.walk())
    parents = {child: phrase for phrase in phrases for child in phrase.children}
    clauses = [phrase for phrase in phrases if phrase.category in ("SBAR", "SBARQ")]
    for clause in clauses:
        _mark_wh_clause(clause, parents.get(clause))
    fillers = {phrase.coindex: phrase for phrase in phrases if phrase.coindex and not phrase.trace}
    for trace in (phrase for phrase in phrases if phrase.trace and phrase in parents):
        _follow(trace, fillers, parents)
    _prune(root)
    for clause in clauses:
        _lower_wh_phrase(clause)
    for phrase in phrases:
        if phrase.category in CLAUSES:
            _mark_existential(phrase)


def _wh_phrase(clause: Constituent) -> Constituent | None:
    return next((child for child in clause.children if child.category.startswith("WH")), None)


def _mark_wh_clause(clause: Constituent, parent: Constituent | None) -> None:
    for child in clause.children:
        if child.category == "NP" and any(word.xpos.startswith("W") for word in child.words()):
            child.category = "WHNP"  # some parsers write a wh-subject as NP-SBJ
    if clause.category == "SBAR" and (wh := _wh_phrase(clause)):
        words = wh.words()
        nominal = not clause.functions.isdisjoint(("NOM", "SBJ", "PRD"))
        nominal = nominal or (parent is not None and parent.category == "PP")
        finite = not any(word.xpos == "TO" for word in clause.words()[:2])
        free = nominal and finite and len(words) == 1 and words[0].lemma in _FREE_RELATIVE_WORDS
        clause.functions |= {FREE_RELATIVE if free else RELATIVE}


def _follow(trace: Constituent, fillers: dict[str, Constituent], parents: dict[Constituent, Constituent]) -> None:
    place = parents[trace]
    above = parents.get(place)
    filler = fillers.get(trace.coindex)
    if above is None:
        return
    if trace.trace == "*" and place.category == "NP" and above.category == "VP":
        above.functions |= {PASSIVE}
    elif trace.trace == "*EXP*" and filler:
        above.functions |= {EXPLETIVE}
        filler.functions = _SUBJECT
    elif trace.trace in _MOVED and filler in parents and not _is_within(place, filler, parents):
        home = parents[filler]
        if FREE_RELATIVE not in home.functions and "PRN" not in (
            each.category for each in _above(place, parents, home)
        ):
            del fillers[trace.coindex]  # of several traces, as in a coordination, the first takes the phrase
            home.children.remove(filler)
            filler.functions = (filler.functions - {"TPC"}) | place.functions
            target = above if len(place.children) == 1 and place.category not in ("SBAR", *CLAUSES) else place
            spot = place if target is above else trace
            if spot in target.children:
                target.children.insert(target.children.index(spot), filler)
            else:
                target.children.append(filler)
            parents[filler] = target


def _above(
    phrase: Constituent, parents: dict[Constituent, Constituent], top: Constituent | None = None
) -> list[Constituent]:
    chain = [phrase]
    while chain[-1] in parents and chain[-1] is not top:
        chain.append(parents[chain[-1]])
    return chain


def _is_within(phrase: Constituent, other: Constituent, parents: dict[Constituent, Constituent]) -> bool:
    return other in _above(phrase, parents)


def _prune(phrase: Constituent) -> bool:
    """Remove empty children, and say whether any word is left."""
    phrase.children = [child for child in phrase.children if child.word or (child.category != TRACE and _prune(child))]
    return bool(phrase.children)


def _lower_wh_phrase(clause: Constituent) -> None:
    """Find the gap of a wh-phrase that has no trace, as in a parser's output."""
    wh, body = _wh_phrase(clause), clause.child(("S", "SQ", "SINV", "VP"))
    if wh is None or body is None or FREE_RELATIVE in clause.functions:
        return
    spine = _spine(body)
    last = spine[-1]
    verb = next((child for child in reversed(last.children) if child.category in VERBS), None)
    lacks_predicate = verb and verb.lemma == "be" and not last.tagged("PRD") and not last.child(("ADJP", "PP"))
    has_subject = body.tagged("SBJ") or body.child(NOUN_PHRASES) or (body.child(("VP",)) or body).child(("TO",))
    stranded = [p for each in spine for p in each.walk() if p.category in PREPOSITIONAL and len(p.children) == 1]
    if wh.category == "WHNP" and (not has_subject or "SBJ" in wh.functions):
        target, wh.functions = body, _SUBJECT
    elif wh.category == "WHNP" and stranded:
        target = stranded[0]
    elif lacks_predicate and (last is body or not last.child(NOUN_PHRASES)):
        target, wh.functions = last, frozenset({"PRD"})
    else:
        target = last if wh.category == "WHNP" else body
    clause.children.remove(wh)
    target.children.append(wh)


def _spine(clause: Constituent) -> list[Constituent]:
    """Return the clause, its verb phrases, and those of the clauses that are their complements."""
    spine = [clause]
    while True:
        below = (child for child in spine[-1].children if child.category in ("VP", "S", "SBAR"))
        complements = [child for child in below if child.functions.isdisjoint(ADVERBIAL_FUNCTIONS | {"SBJ", RELATIVE})]
        step = next((child for child in complements if child.category == "VP"), next(iter(complements), None))
        if step is None or (step.category == "SBAR" and any(c.lemma not in ("", "that") for c in step.children)):
            return spine
        spine.append(step)


def _mark_existential(clause: Constituent) -> None:
    """In "there is a seat", make the seat the subject, so that "be" stays the head."""
    there = next((c for c in clause.children if c.category == "NP" and c.children and c.child(("EX",))), None)
    if there is None:
        return
    there.functions |= {EXPLETIVE}
    for phrase in _spine(clause):
        noun_phrases = (child for child in phrase.children if child.category in NOUN_PHRASES and child is not there)
        if subject := next((child for child in noun_phrases if child.functions <= {"PRD"}), None):
            for child in phrase.children:
                child.functions -= {"PRD"}
            subject.functions = _SUBJECT
            return
