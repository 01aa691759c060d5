"""Find the small words that change what is said of a value which stands in its right place.

For `population: 900`, "does not have", "may have", "less than 900" and "900 km" each say something else.
"""

from realizer.english.closed_classes import ARTICLES, COPULAS
from realizer.tables.checking.claims import Claim
from realizer.tables.checking.cues import SYNONYM
from realizer.tables.checking.direction import SUBJECT_MARK, VALUE_MARK, is_reversed
from realizer.tables.checking.fit import Place
from realizer.tables.checking.knowledge import listed_roots, listed_words, root
from realizer.tables.checking.quantities import dimension
from realizer.tables.checking.report import Fault
from realizer.tables.checking.scope import Scope
from realizer.tables.checking.tokens import is_number, keys

_WINDOW = 10  # pieces on either side of a value in which its direction is read
_LONGEST_BOUND = 3  # words
_SAME_UNITS = ({"lb", "gbp"}, {"degree", "celsius"}, {"degree", "fahrenheit"})  # "20 pounds", "20 degrees"


def distortion(place: Place, claim: Claim, absorbing: frozenset[str], table_units: frozenset[str]) -> Fault | None:
    """Return how a mention changes its claim. `absorbing` are the words of the table's yes-or-no slots."""
    scope, cues = place.scope, claim.cues
    if fault := _unit_fault(place, claim, table_units):
        return fault
    if (claim.shape == "number" or is_number(place.piece.figure)) and _is_bounded(place, claim):
        return Fault.BOUNDED
    if _lacks_year(place, claim):
        return Fault.PARTLY
    if _is_shifted(place, claim):
        return Fault.SHIFTED
    if claim.host:
        return None
    if is_turned_round(place, claim):
        return Fault.REVERSED
    positions = [place.position, *_main_cue(place, claim)]
    if any(is_hedged(scope, n, cues.literal) for n in positions):
        return Fault.HEDGED
    negated = any(scope.is_negated(n, cues.harmless, absorbing) for n in positions)
    return None if negated == cues.negative else Fault.NEGATED if negated else Fault.AFFIRMED


def is_hedged(scope: Scope, position: int, own: frozenset[str]) -> bool:
    """Say whether a word such as "might" or "allegedly" reaches a position, and is none of the slot's `own`."""
    for n in scope.clause_before(position):
        key = scope.keys[n]
        is_doubt = (
            key in listed_words("modals")
            and key != "will"
            and scope.key(n + 1) == "have"
            and scope.key(n + 2) not in (*ARTICLES, "")
        )
        if (key in listed_words("hedges") or is_doubt) and key not in own and not (key == "could" and "can" in own):
            return True
    return False


def _main_cue(place: Place, claim: Claim) -> list[int]:
    """Return the position of the nearest good cue, through which a negation can reach the value."""
    cues = (each for each in place.cues_of(claim) if each.position < place.position or not each.breaks)
    good = (each for each in cues if claim.cues.weights[place.scope.pieces[each.position].root] >= SYNONYM)
    return [each.position for each in good if not each.breaks or not place.is_predicate][:1]


def _unit_fault(place: Place, claim: Claim, table_units: frozenset[str]) -> Fault | None:
    written, own = place.piece.units, claim.units
    if claim.shape not in ("number", "text"):
        return None
    if claim.spellings[0][0].startswith("0.") and place.piece.figure not in ("", claim.spellings[0][0]):
        is_money = all(dimension(unit) == "currencies" for unit in own)  # 0.15 is 15% or 15 cents, and no other 15
        return None if (written == {"cent"} and is_money) or (written == {"percent"} and not own) else Fault.REPLACED
    foreign = {unit for unit in written - own if not any({unit, each} in _SAME_UNITS for each in own)}
    if not own:  # a slot's name or another column may give the unit, and a span of time needs none
        foreign -= claim.cues.units or table_units | {
            unit for unit in foreign if dimension(unit) == "time" or unit == "degree"
        }
    if foreign:
        return Fault.OTHER_UNIT
    if own and not written and claim.shape == "number" and not _has_unit_nearby(place, claim):
        return Fault.NO_UNIT
    return None


def _has_unit_nearby(place: Place, claim: Claim) -> bool:
    """Find the unit of "5 to 7 kg" for the 5, and that of "a 15 in screen". An age needs none."""
    near = place.scope.pieces[max(0, place.position - 2) : place.position + 3]
    is_inch = claim.units == {"in"} and place.scope.key(place.position + 1) == "in"
    return (
        is_inch
        or any(piece.units == claim.units for piece in near)
        or (claim.units == {"year"} and root("age") in claim.cues.licensed)
    )


def _lacks_year(place: Place, claim: Claim) -> bool:
    """Say whether a day is given without its year, and the sentence does not give that with another day."""
    year = claim.spellings[0][0].partition("-")[0]
    if not place.piece.figure.startswith("@0-") or year == "@0":
        return False
    written = (piece.key or piece.figure for piece in place.scope.pieces)
    return not any(key.partition("-")[0] in (year, year[1:]) for key in written)


def _is_bounded(place: Place, claim: Claim) -> bool:
    scope, position = place.scope, place.position
    before = [" ".join(scope.keys[max(0, position - size) : position]) for size in range(1, _LONGEST_BOUND + 1)]
    after = " ".join(scope.keys[position + 1 : position + 3])
    for side in ("upper", "lower"):
        bounds = listed_words(f"{side}_bounds").intersection((*before, after))
        is_own = not claim.cues.licensed.isdisjoint(listed_roots(f"{side}_slots") - claim.units)
        if bounds and not is_own and not any(claim.cues.literal.issuperset(keys(each)) for each in bounds):
            return not any(each in claim.cues.prepositions for each in bounds)
    return False


def _is_shifted(place: Place, claim: Claim) -> bool:
    """Find "born near Bremen" and "born before 1890"."""
    scope, position, cues = place.scope, place.position, claim.cues
    position -= 1 + (scope.key(position - 1) in ARTICLES)
    position -= scope.key(position) in ("of", "to", "from") and scope.key(position - 1) in listed_words("shifting")
    word = scope.key(position) or ""
    if word not in listed_words("shifting") or (
        claim.shape == "number" and not place.is_modifier and word in ("over", "under", "above", "below")
    ):
        return False
    if word in ("until", "till") and cues.range_end == "to":
        return False
    is_neutral = (
        claim.shape not in ("date", "time") and word in listed_words("shifting_in_time") and claim.frame.role is None
    )
    return not (is_neutral or word in cues.literal or word in cues.prepositions or root(word) in cues.licensed)


def is_turned_round(place: Place, claim: Claim) -> bool:
    """Say whether the text has the value where the frame has the subject: "Byron's father is Ada"."""
    scope, position = place.scope, place.position
    if claim.shape != "text" or claim.subject in scope.pieces[position].subjects:
        return False
    marked = []
    for n in range(max(0, position - _WINDOW), min(len(scope.keys), position + _WINDOW + 1)):
        piece = scope.pieces[n]
        owns = piece.key in ("his", "her", "its") and scope.key(n - 1) not in ("has", "had")  # not "has its seat in"
        is_subject = claim.subject in piece.subjects or piece.key in ("he", "she", "it") or owns
        is_subject |= scope.is_break[n] and piece.key in ("and", ",") and scope.key(n + 1) in COPULAS and n < position
        marked.append(VALUE_MARK if n == position else SUBJECT_MARK if is_subject else piece.key or "?")
        marked += ["'s"] * owns
    return is_reversed(marked, claim.cues.licensed, lambda: claim.cues.directions)
