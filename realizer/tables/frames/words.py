"""Word lists that the planner and the check share, and the files that they come from."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from realizer.english.lexicon import Lexicon
from realizer.errors import InputError

FORMAT = "realizer-frames"
VERSION = 1
FOLDER = Path(__file__).parents[2] / "data" / "frames"

PREPOSITIONS = frozenset(
    "about above across after against along among around as at before behind below beside between beyond by during "
    "for from in inside into near of on onto outside over per since through to toward towards under until via with "
    "within".split()
)
AUXILIARIES = frozenset("is are was were be been being has have had having do does did can could will would".split())
NEGATORS = frozenset("not n't no never non neither nor without cannot none lacks lacked".split())
PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
    **dict.fromkeys(("it", "its", "itself"), "it"),
    **dict.fromkeys(("they", "them", "their"), "they"),
}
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
_SUFFIX = re.compile(r"(?<=\w{3})(?:ies|ied|e?ments?|(?:at)?(?:ings?|ions?|[eo]rs?|ed|es|e)|(?<!s)s|y)$")


@dataclass(frozen=True)
class Vocabulary:
    """The contents of vocabulary.toml."""

    types: dict[str, list[str]]
    names: dict[str, str]
    contexts: dict[str, str]
    paraphrases: dict[str, str]  # by frame
    equivalents: dict[str, str]  # by lower-case value
    synonyms: dict[str, frozenset[str]]  # by stem
    symmetric: frozenset[str]  # stems
    affirm: dict[str, str]
    deny: dict[str, str]
    countries: dict[str, list[str]]  # by lower-case nationality
    nationalities: dict[str, list[str]]  # by lower-case country


def read_data(path: Path) -> dict[str, Any]:
    """Return the tables of a shipped frame file."""
    fix = "reinstall realizer"
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        raise InputError(f"expected a file of slot frames; {fix}", str(path)) from None
    kind, version = data.pop("format", None), data.pop("version", None)
    if (kind, version) != (FORMAT, VERSION):
        raise InputError(f"expected {FORMAT} version {VERSION}, got {kind} version {version}; {fix}", str(path))
    if data.pop("end", None) is None:
        raise InputError(f"the file of slot frames is cut short; {fix}", str(path))
    return data


@cache
def vocabulary() -> Vocabulary:
    data = read_data(FOLDER / "vocabulary.toml")
    synonyms: dict[str, frozenset[str]] = {}
    for line in data["cues"]["sets"]:
        head = stem(line.split()[0])
        synonyms[head] = synonyms.get(head, frozenset()) | {stem(word) for word in line.split()}
    countries = {adjective.lower(): names.split(" | ") for adjective, names in data["nationalities"].items()}
    nationalities: dict[str, list[str]] = {}
    for adjective, names in countries.items():
        for name in names:
            nationalities.setdefault(name.lower(), []).append(adjective)
    cues = data["cues"]
    symmetric = frozenset(map(stem, cues["symmetric"].split()))
    tables = {name: data[name] for name in ("types", "names", "contexts", "paraphrases", "equivalents")}
    return Vocabulary(
        **tables,
        synonyms=synonyms,
        symmetric=symmetric,
        affirm=cues["affirm"],
        deny=cues["deny"],
        countries=countries,
        nationalities=nationalities,
    )


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Return one of the patterns for names."""
    return re.compile(vocabulary().names[name])


@cache
def lexicon() -> Lexicon:
    return Lexicon()


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Return what a word shares with its relatives: directs, directed, director and direction give "direct"."""
    root = _SUFFIX.sub("", word.lower())
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root


@lru_cache(maxsize=8192)
def word_classes(word: str) -> frozenset[str]:
    """Return the classes of a lower-case word, which may be a plural noun."""
    classes = lexicon().word_classes(word)
    singular = lexicon().singular(word)
    return classes if singular == word else classes | (lexicon().word_classes(singular) & {"noun"})


def is_common_word(word: str) -> bool:
    """Say whether a lower-case word is in the dictionary as anything but a name."""
    if word in FUNCTION_WORDS or word_classes(word) - {"proper"}:
        return True
    return any(lexicon().verb_lemma(word, tag) for tag in ("VBZ", "VBD", "VBN", "VBG"))


def is_count_noun(noun: str) -> bool:
    """Say whether a phrase ends in a singular noun that can take "a" and a plural."""
    head = noun.partition(" of ")[0].rpartition(" ")[2]
    return "noun" in word_classes(head) and not lexicon().is_plural(noun) and not lexicon().is_mass(noun)


def listed(items: list[str], coordinator: str = "and") -> str:
    """Join items with the serial comma."""
    if len(items) <= 2:
        return f" {coordinator} ".join(items)
    return f"{', '.join(items[:-1])}, {coordinator} {items[-1]}"
