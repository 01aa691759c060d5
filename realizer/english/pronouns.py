"""The forms of the personal pronouns, and the determiners that are also pronouns."""

from typing import Literal

Case = Literal["subject", "object", "possessive", "independent", "reflexive"]

_CASES: tuple[Case, ...] = ("subject", "object", "possessive", "independent", "reflexive")
PERSONAL: dict[str, dict[Case, str]] = {
    forms[0]: dict(zip(_CASES, forms, strict=True))
    for forms in (
        ("I", "me", "my", "mine", "myself"),
        ("you", "you", "your", "yours", "yourself"),
        ("he", "him", "his", "his", "himself"),
        ("she", "her", "her", "hers", "herself"),
        ("it", "it", "its", "its", "itself"),
        ("we", "us", "our", "ours", "ourselves"),
        ("they", "them", "their", "theirs", "themselves"),
    )
}
PLURAL_DEMONSTRATIVES = {"this": "these", "that": "those"}
ASKING_DETERMINERS = frozenset({"which", "what", "whose", "how many", "how much"})
FREE_CHOICE_DETERMINERS = frozenset({"whichever", "whatever"})  # fronted like the others, but they ask nothing
WH_DETERMINERS = ASKING_DETERMINERS | FREE_CHOICE_DETERMINERS
HUMAN_INDEFINITES = frozenset(
    {"someone", "somebody", "anyone", "anybody", "everyone", "everybody", "no one", "nobody", "whoever", "those"}
)


def pronoun_form(lemma: str, case: Case, plural: bool) -> str:
    """Return a pronoun in a case. One that has no cases comes back as it is, in its number."""
    if lemma not in PERSONAL:
        return PLURAL_DEMONSTRATIVES.get(lemma, lemma) if plural else lemma
    return "yourselves" if plural and lemma == "you" and case == "reflexive" else PERSONAL[lemma][case]
