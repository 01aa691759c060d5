"""Forms for phrases headed by a noun, name, pronoun, number, adjective or adverb."""

import re
from typing import TYPE_CHECKING

from grammars.extraction.traces import Dependents, Form, lower, preposition_of, with_fixed
from grammars.words import Word
from realizer.english.numbers import format_money, spell_count, spell_ordinal
from realizer.english.pronouns import PERSONAL, WH_DETERMINERS

if TYPE_CHECKING:
    from grammars.extraction.extractor import Extractor

_PRONOUN_LEMMAS = {
    forms[case].lower(): lemma for lemma, forms in PERSONAL.items() for case in ("subject", "object", "possessive")
}
QUANTIFIERS = frozenset("all some most many few several both none any more".split())
_SINGULARS = {"these": "this", "those": "that", "an": "a"}
_COUNTS = {spell_count(n): n for n in range(10)}
_ORDINALS = {spell_ordinal(n): n for n in range(1, 101)}
_NUMBER = re.compile(r"\d{1,3}(,\d{3}){0,4}(\.\d{1,2})?")
_DEGREES = {"more": "comparative", "most": "superlative", "less": "less", "least": "least", "too": "too", "as": "equal"}
_SUFFIXED = {"JJR": "comparative", "RBR": "comparative", "JJS": "superlative", "RBS": "superlative"}
_PART_OF_WORD = ("compound", "flat", "flat:name", "flat:foreign")


def head_phrase(x: "Extractor", word: Word, rest: Dependents) -> Form:
    """Return the form of a word with its dependents, but without preposition or conjuncts."""
    claim = x.claimed.get(word)
    if claim == "gap":
        return x.traced({"gap": True}, word)
    determined = rest.has("det", "nmod:poss")
    if claim == "wh":
        lemma = {"whom": "who", "whose": "who"}.get(lower(word), lower(word))
        form = x.traced({"wh": lemma}, word)
    elif word.form.lower() in QUANTIFIERS and word.relation.startswith(("nsubj", "obj")) and not determined:
        form = x.traced({"pronoun": word.form.lower()}, word)
    elif word.upos == "ADV" and lower(word).endswith("where") and rest.has("acl:relcl", "advcl:relcl"):
        form = x.traced({"pronoun": lower(word)}, word)  # "anywhere you want"
    elif word.xpos == "PRP":  # "we all" has no determiner
        form = _entity(x, word, rest, determined=False)
    elif word.upos in ("ADJ", "ADV", "ADP", "PART", "SCONJ", "CCONJ") and not determined:
        form = _gradable(x, word, rest)
    elif word.upos == "NUM" and not determined:
        form = x.traced({"numeral": _compound(x, word, word.form, rest)}, word)
    elif word.upos == "INTJ" and not determined:
        form = x.traced({"interjection": _compound(x, word, with_fixed(word), rest)}, word)
    else:
        form = _money(x, word, rest) or _entity(x, word, rest, determined=determined)
    x.modified(form, rest)
    if "noun" in form and "count" not in form and any("numeral" in each for each in form.get("modifiers", ())):
        form.setdefault("plural", False)  # or the numeral would make it plural: "5 star"
    return form


def _compound(x: "Extractor", word: Word, head: str, rest: Dependents) -> str:
    """Return a head with the words beside it that make one name or compound with it."""
    if (pieces := [piece.form for piece in word.dependents("goeswith")]) and head.lower() == word.form.lower():
        head += "".join(pieces) if head == word.form else "".join(pieces).lower()  # a word typed with a space in it
    start = end = word.index
    for other in reversed(rest.words):
        span = _span(other, word)
        hyphen = x.follows(start, "-") and span is not None and span[1] == start - 2
        if span and other.index < word.index and (hyphen or (span[1] == start - 1 and _joins(x, other, word))):
            rest.words.remove(other)
            start = span[0]
    for other in rest:
        span = _span(other, word)
        adjacent = span and (span[0] == end + 1 or (span[0] == end + 2 and x.follows(span[0], "-", "/", ".")))
        if span and adjacent and (other.relation in _PART_OF_WORD or (set(other.form) == {"+"} and not other.children)):
            rest.words.remove(other)
            end = span[1]
    pieces = [head if i == word.index else x.words[i].form for i in range(start, end + 1) if i in x.words]
    return re.sub(r" (['’]s\b|\++$)", r"\1", " ".join(pieces).replace(" - ", "-"))


def _joins(x: "Extractor", other: Word, head: Word) -> bool:
    if head.upos == "NOUN" and not x.compounds:
        return False
    in_name = head.upos == "PROPN" and other.relation in ("amod", "nmod:desc") and other.form[:1].isupper()
    return in_name or other.relation in _PART_OF_WORD


def _span(word: Word, head: Word) -> tuple[int, int] | None:
    """Return the ends of a subtree that is plain enough to be part of a compound."""
    below = [w for w in word.walk() if w is word or w.relation != "punct"]
    plain = ("amod", "nummod", "nmod:desc", *_PART_OF_WORD)
    named = (word.relation == "compound" or head.upos == word.upos == "PROPN") and len(below) <= 5
    named = named and not any(w.xpos.startswith("W") or w.form in '()"' for w in word.walk())
    if word.xpos.startswith("W") or not (named or all(w is word or w.relation in plain for w in below)):
        return None
    indices = [w.index for w in below]
    start, end = min(indices), max(indices)
    inside = sum(start <= w.index <= end for w in word.walk())
    return (start, end) if inside == end - start + 1 else None


def _money(x: "Extractor", word: Word, rest: Dependents) -> Form | None:
    if word.form != "$" or rest.has("det", "nmod:poss"):
        return None
    number = rest.take("nummod", where=lambda w: not w.children and _amount(w.form) is not None)
    return None if number is None else x.traced({"money": _amount(number.form)}, word)


def _amount(text: str) -> float | None:
    amount = float(text.replace(",", "")) if _NUMBER.fullmatch(text) else None
    return amount if amount is not None and format_money(amount, "USD") == f"${text}" else None


def _entity(x: "Extractor", word: Word, rest: Dependents, *, determined: bool) -> Form:
    if (
        word.upos in ("PRON", "DET")
        and not determined
        and not word.xpos.startswith("W")
        and (word.xpos == "PRP" or not rest.has("det:predet"))
    ):
        form = _pronoun(x, word)
    elif word.upos in ("PROPN", "X", "SYM", "PUNCT", "NUM") or word.xpos in ("ADD", "FW"):
        form = x.traced({"name": _compound(x, word, word.form, rest)}, word)
        if word.xpos == "NNPS":
            form["plural"] = True
    else:
        inflects = word.upos == "NOUN" and bool(word.lemma) and not word.dependents("flat") and "." not in word.lemma
        lemma = word.lemma if inflects else word.form if word.xpos.startswith(("NN", "CD")) else word.form.lower()
        lemma = with_fixed(word) if word.dependents("fixed") else lemma
        if word.form.isupper() and word.form.lower() == lemma and x.lexicon.noun_class(lemma) is None:
            lemma = word.form  # an acronym
        form = x.traced({"noun": _compound(x, word, lemma, rest)}, word)
        if inflects and (word.xpos in ("NNS", "NNPS") or word.form.lower() == x.lexicon.plural(lemma) != lemma):
            _pluralize(x, form, word)
        _count(x, form, word, rest)
        complement = rest.take("acl", "ccomp", where=lambda w: preposition_of(w) in ("that", "whether"))
        if complement is not None:
            form["complement"] = x.unit(complement, "complement")
    if "pronoun" not in form:
        _determiners(x, form, rest)
    appositions = rest.take_all("appos", where=lambda w: not w.dependents("nsubj", "nsubj:pass"))
    appositions = appositions or rest.take_all("nummod", where=lambda w: w.index > word.index)
    if "name" in form and not appositions:  # "June first"
        appositions = rest.take_all("amod", where=lambda w: w.index > word.index and w.form.lower() in _ORDINALS)
    if appositions:
        forms = [x.unit(other) for other in appositions]
        form["apposition"] = forms[0] if len(forms) == 1 else x.traced({"list": forms}, appositions[0])
    return form


def _pluralize(x: "Extractor", form: Form, word: Word) -> None:
    """Mark a plural, unless the lemma is a plural itself ("people", "thanks")."""
    if word.form.lower() != word.lemma.lower() or x.lexicon.plural(word.lemma) == word.lemma:
        form["plural"] = True


def _pronoun(x: "Extractor", word: Word) -> Form:
    spelled = with_fixed(word)
    if word.form.lower() in ("mine", "yours", "hers", "ours", "theirs") or word.form.lower().endswith(
        ("self", "selves")
    ):
        spelled = word.form.lower()
    form: Form = {"pronoun": _PRONOUN_LEMMAS.get(spelled) or _SINGULARS.get(spelled, spelled)}
    if word.form.lower() in ("these", "those"):
        form["plural"] = True
    return x.traced(form, word)


def _count(x: "Extractor", form: Form, word: Word, rest: Dependents) -> None:
    def counts(number: Word) -> bool:
        value = _count_of(number.form)
        plain = value is not None and not number.children and number.index < word.index
        return plain and (value != 1) == bool(form.get("plural")) and word.relation not in ("compound", "nmod:unmarked")

    if number := rest.take("nummod", where=counts):
        form["count"] = _count_of(number.form)
        form.pop("plural", None)
        x.trace(form).positions["num"] = number.index


def _count_of(text: str) -> int | None:
    if _NUMBER.fullmatch(text) and "." not in text and spell_count(value := int(text.replace(",", ""))) == text:
        return value
    return _COUNTS.get(text.lower())


def _determiners(x: "Extractor", form: Form, rest: Dependents) -> None:
    positions = x.trace(form).positions
    owner = rest.take("nmod:poss")
    if owner is not None:
        form["owner"] = x.unit(owner)
    quantity = rest.take(
        "amod", where=lambda w: lower(w) in ("many", "much") and any(c in x.claimed for c in w.children)
    )
    if quantity is not None:
        form["det"], positions["det"] = f"how {lower(quantity)}", quantity.index
    determiners = rest.take_all("det", "det:predet", where=lambda w: not x.dependents(w))
    if determiners and x.claimed.get(determiners[-1]) == "gap":  # "in which case"
        form["owner"] = x.traced({"gap": True}, determiners.pop())
    if determiners and "owner" not in form and "det" not in form and _is_determiner(x, determiners[-1]):
        det = determiners.pop()
        form["det"], positions["det"] = _SINGULARS.get(lower(det), with_fixed(det)), det.index
        if det.form.lower() in ("these", "those") and "count" not in form:
            form["plural"] = True
        if form["det"] == "a" and form.get("plural") and (few := rest.take("amod", where=lambda w: lower(w) == "few")):
            form["det"] = "a few"
            rest.words += x.dependents(few).words
    if determiners:
        form["predeterminer"], positions["predet"] = " ".join(map(lower, determiners)), determiners[0].index


def _is_determiner(x: "Extractor", word: Word) -> bool:
    """A wh-determiner that no clause fronts would ask a question, so it is kept as a predeterminer."""
    return word.relation == "det" and (lower(word) not in WH_DETERMINERS or word in x.claimed)


def _gradable(x: "Extractor", word: Word, rest: Dependents) -> Form:
    kind = "adj" if word.upos == "ADJ" else "adv"
    lemma = word.lemma if kind == "adj" and not word.dependents("fixed") else with_fixed(word)
    if kind == "adj" and word.form.lower() in _ORDINALS and word.relation == "amod" and not rest:
        return x.traced({"ordinal": _ORDINALS[word.form.lower()]}, word)
    degree = None if word.dependents("fixed") else _SUFFIXED.get(word.xpos)
    if degree is None and word.form.lower().endswith(("er", "est")) and not word.dependents("fixed"):
        lemma = word.form.lower() if lemma.islower() and "Typo" not in word.feats else lemma  # "later" is not "late"
    spelled = _compound(x, word, lemma, rest)
    if degree and (spelled != lemma or x.lexicon.graded(lemma, degree) != word.form.lower()):
        spelled, degree = spelled.replace(lemma, word.form.lower()), None  # a word of its own, such as "further"
    form = x.traced({kind: spelled}, word)
    if degree is None:
        degree = _degree_word(x, form, word, rest)
    if degree:
        form["degree"] = degree
        marker = {"equal": "as", "comparative": "than", "less": "than"}.get(degree)
        standard = rest.take("obl", where=lambda w: w.index > word.index and preposition_of(w) == marker)
        if standard is not None:
            inside = x.dependents(standard)
            inside.take_all("case", "mark")
            form["than"] = x.unit(standard, "", inside)
    measure = rest.take("obl:unmarked", "obl:npmod", "nmod:npmod", where=lambda w: w.index < word.index)
    if measure is not None:
        form["measure"] = x.unit(measure)
    if complement := rest.take("xcomp", "ccomp", where=lambda w: w.index > word.index):
        form["complement"] = x.unit(complement, "complement")
    return form


def _degree_word(x: "Extractor", form: Form, word: Word, rest: Dependents) -> str | None:
    def grades(other: Word) -> bool:
        spelled = other.form.lower()
        if other.children or abs(other.index - word.index) != 1:
            return False
        if other.index > word.index:
            return spelled == "enough"
        degree = _DEGREES.get(spelled)
        return degree is not None and not (spelled in ("more", "most") and x.lexicon.graded(word.lemma, degree))

    found = rest.take("advmod", where=grades)
    if found is None:
        return None
    degree = _DEGREES.get(found.form.lower(), "enough")
    x.trace(form).positions["enough" if degree == "enough" else "degree"] = found.index
    return degree
