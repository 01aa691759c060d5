"""The closed word classes of English, in lower case. Open lists of words are data files."""

PREPOSITIONS = frozenset(
    "about above across after against along among around as at before behind below beside between beyond by during "
    "for from in inside into near of on onto outside over per since through to toward towards under until via with "
    "within".split()
)
AUXILIARIES = frozenset("is are was were be been being has have had having do does did can could will would".split())
NEGATORS = frozenset("not n't no never non neither nor without cannot none lacks lacked".split())
PRONOUNS = {  # each form, with the pronoun that it is a form of
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
    **dict.fromkeys(("it", "its", "itself"), "it"),
    **dict.fromkeys(("they", "them", "their"), "they"),
}
PARTICLES = frozenset(("up", "down", "out", "off"))
COPULAS = frozenset(("is", "are", "was", "were", "been", "be"))
ARTICLES = frozenset(("a", "an", "the"))
FUNCTION_WORDS = frozenset(
    (
        *PREPOSITIONS,
        *AUXILIARIES,
        *NEGATORS,
        *PRONOUNS,
        *ARTICLES,
        *"'s and or but also both who whom whose which that this these where when while there addition".split(),
    )
)
