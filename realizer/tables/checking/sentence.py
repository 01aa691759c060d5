"""What is asked of a planned sentence beyond its values: no word, pronoun or repetition that its facts do not explain.

For `birth place: Bremen`, "She hails from Bremen" passes, since people's texts tie "hails" to that slot. "She sadly
left Bremen" does not, and neither does "He was born in Bremen" where the table gives no gender.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from realizer.english.closed_classes import FUNCTION_WORDS, NEGATORS, PRONOUNS
from realizer.tables.checking.claims import Claims
from realizer.tables.checking.cues import OWN
from realizer.tables.checking.findings import Findings
from realizer.tables.checking.knowledge import listed_roots, listed_words, root, ties
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.tokens import keys
from realizer.tables.interpret import Entity, Statement

_PRESENT = frozenset(("is", "are", "has", "does"))
_BEFORE_A_VERB = ("he", "she", "it", "who", "and", ")")


def untied(claims: Claims, entity: Entity, findings: Findings, planned: Sequence[str]) -> list[Piece]:
    """Return the words that are not `planned`, and that no slot and not the subject's kind explains."""
    allowed = listed_roots("free_words").union(
        map(root, (*planned, *ties().kinds.get(entity.kind, "").split())),
        *(claim.cues.licensed for claim in claims.values),
    )
    written = frozenset().union(*(claim.cues.literal | claim.cues.prepositions.keys() for claim in claims.values))
    allowed |= {
        root(scope.keys[n]) for scope in findings.scopes for n in _answer_positions(claims, findings, scope.pieces)
    }
    marked = listed_words("modals") | listed_words("hedges") | listed_words("shifting") | listed_words("vague")
    denies = any(claim.answer is False or claim.cues.negative or claim.value == "0" for claim in claims.values)
    extra = []
    pieces = list(findings.pieces)
    for n, piece in enumerate(pieces):
        if piece.key in marked or (piece.key in NEGATORS and not denies):
            is_extra = piece.key not in written and root(piece.key) not in allowed
        else:
            is_new = piece.key not in written and piece.root not in allowed
            is_extra = bool(piece.key and piece.root) and (is_new or _guesses_gender(pieces, n, claims, entity))
        extra += [piece] * is_extra
    return extra


def _guesses_gender(pieces: Sequence[Piece], position: int, claims: Claims, entity: Entity) -> bool:
    """Say whether a noun such as "son" or "her wife" gives someone a gender that the table does not."""
    gender = claims.words.lexicon.gender(pieces[position].key)
    if gender is None or any(claim.cues.weights.get(pieces[position].root) == OWN for claim in claims.values):
        return False
    is_owned = position > 0 and pieces[position - 1].key in ("his", "her", "their", "'s")
    return is_owned or entity.pronoun != {"male": "he", "female": "she"}[gender]


def reference_problems(claims: Claims, entity: Entity, pieces: Sequence[Piece], by_pronoun: bool) -> Iterator[str]:
    """Yield what is wrong with the way in which the subject is spoken of. `by_pronoun` lets a pronoun stand for it."""
    written = frozenset().union(*(claim.cues.literal for claim in claims.values))
    used = {piece.key for piece in pieces if piece.key in PRONOUNS}
    own = {entity.pronoun, "it" if entity.kind != "person" and not entity.name.plural else None}
    for pronoun in sorted(used - written):
        if PRONOUNS[pronoun] not in own:
            yield f"the table gives no ground for {pronoun!r}"
    is_named = any(piece.subjects for piece in pieces) or (by_pronoun and used)
    if not is_named and all(claim.frame.wordings[0].start != "headline" for claim in claims.values):
        yield f"the subject {entity.full_name[:60]!r} is not in the text"


def wording_problems(
    claims: Claims, entity: Entity, statements: Sequence[Statement], pieces: Sequence[Piece]
) -> Iterator[str]:
    """Yield a lost or added "or", a wrong tense, and each value that is said twice."""
    said = {piece.key for piece in pieces}
    written = frozenset().union(*(claim.cues.literal for claim in claims.values))
    alternatives = any(len(each.items) > 1 and each.coordinator == "or" for each in statements)
    denials = sum(claim.answer is False or claim.value == "0" for claim in claims.values)
    if "or" not in written and alternatives != ("or" in said) and (alternatives or denials < 2):
        yield "'or' is lost" if alternatives else "'or' is added"
    if entity.past and all(each.frame.known for each in statements) and (present := _present(claims, pieces)):
        yield f"{min(present)!r} is not in the past tense"
    if not entity.past and (past := _needless_past(claims, statements, pieces)):
        yield f"{past!r} puts in the past what still holds"
    mentions = Counter(
        (piece.claims[0][0], len(piece.claims)) for piece in pieces if piece.claims and not piece.subjects
    )
    for (claim, expected), count in mentions.items():
        is_wording = not written.isdisjoint(claim.spellings[0]) or FUNCTION_WORDS.issuperset(claim.spellings[0])
        if count > expected and not is_wording and not set(claim.spellings[0]) <= set(keys(entity.name.text)):
            yield f"{claim} is said twice"


def _present(claims: Claims, pieces: Sequence[Piece]) -> set[str]:
    """Return the verbs in the present tense: "is", and "works" after a subject or "and"."""
    verbs = {wording.verb for claim in claims.values for wording in claim.frame.wordings if wording.verb}
    forms = {claims.words.lexicon.verb_form(verb, "VBZ") for verb in verbs}
    return {
        piece.key
        for before, piece in pairwise(pieces)
        if piece.key in _PRESENT or (piece.key in forms and (before.subjects or before.key in _BEFORE_A_VERB))
    }


def _needless_past(claims: Claims, statements: Sequence[Statement], pieces: Sequence[Piece]) -> str:
    """Return a past form that no wording or date explains: "was a painter", "served Thai food"."""
    if any(each.qualified for each in statements) or any(
        each.shape == "date" and not each.frame.role for each in claims.values
    ):
        return ""
    lexicon, wordings = claims.words.lexicon, [option for each in statements for option in each.frame.wordings]
    past = [each for each in wordings if each.past or each.perfect]
    present = {each.verb for each in wordings if not each.passive} - {
        each.verb for each in (*past, *(w for w in wordings if w.passive))
    }
    for before, piece, after in zip(pieces, pieces[1:], pieces[2:], strict=False):
        is_verb = bool(before.subjects) or before.key in _BEFORE_A_VERB
        if piece.key in ("was", "were"):
            is_state = after.key in ("a", "an") and not any(each.verb == "be" for each in past)
            if not past or is_state:
                return piece.key
        elif (
            is_verb
            and piece.key
            and lexicon.verb_lemma(piece.key, "VBD") in present
            and lexicon.verb_lemma(piece.key, "VBD") != piece.key
        ):
            return piece.key
    return ""


def _answer_positions(claims: Claims, findings: Findings, pieces: Sequence[Piece]) -> list[int]:
    """Return the positions of the words that say a yes or a no: "unpaid", "adults"."""
    starts = {
        start
        for claim in claims.values
        if claim.answer is not None
        for start, _ in findings.found.get(claim, {}).values()
    }
    return [n for n, piece in enumerate(pieces) if piece.start in starts]
