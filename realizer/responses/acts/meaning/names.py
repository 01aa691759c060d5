"""The words in the name of a slot, a domain or an intent, and what the lexicon makes of them."""

from collections.abc import Mapping, Sequence

from realizer.responses.acts.meaning.knowledge import english, listed, looks, table
from realizer.tables.frames.columns import Column, capitals, read_column
from realizer.tables.frames.words import shipped_words


def column_of(slot: str) -> Column:
    """Take a slot's name apart as the tables do a column's: `weight_kg` is a weight in kg."""
    return read_column(slot, shipped_words())


def respelled(words: Sequence[str]) -> list[str]:
    """Return words in the one spelling that the data files know: "pick up" is "pickup"."""
    return _replaced(words, table("spellings")).split()


def written(words: Sequence[str]) -> str:
    """Return words as a sentence has them: "check-in date", "claim ID"."""
    spelled = _replaced(words, table("written")).split()
    return " ".join(capitals().get(word) or (word.upper() if looks("initials", word) else word) for word in spelled)


def _replaced(words: Sequence[str], spellings: Mapping[str, str]) -> str:
    text = f" {' '.join(words)} "
    for typed, spelled in spellings.items():
        text = text.replace(f" {typed} ", f" {spelled} ")
    return text


def is_countable(noun: str) -> bool:
    """Say whether a noun is singular and takes "a": "ferry" does, and "insurance" and "pet grooming" do not."""
    head = noun.split(" of ")[0].rpartition(" ")[2]
    if head in listed("records") | listed("countable") or (not is_known(head) and head.endswith(("er", "or", "ist"))):
        return True
    activity = head.endswith("ing") and english().verb_lemma(head, "VBG") and english().noun_class(head) != "artifact"
    return shipped_words().is_count_noun(head) and not activity and english().noun_class(head) != "attribute"


def is_plural(noun: str) -> bool:
    """Say whether a noun is plural as it stands."""
    return english().is_plural(noun)


def is_adjective(word: str) -> bool:
    """Say whether a word describes and does not name: "refundable", "furnished", "electric"."""
    classes = english().word_classes(word)
    if word in listed("adjectives") or is_participle(word):
        return True
    return "adjective" in classes or (not classes and word.endswith(("able", "ible", "less", "proof")))


def is_participle(word: str) -> bool:
    """Say whether a word is a past participle and no noun."""
    return english().verb_lemma(word, "VBN") is not None and "noun" not in english().word_classes(word)


def is_fact(label: str) -> bool:
    """Say whether a slot's words show that it holds what is so, whatever the user would like: "vehicle type"."""
    return looks("personal", label) or not listed("facts").isdisjoint(label.split()[:-1])


def is_preference(label: str) -> bool:
    """Say whether a slot holds a choice of the user's ("color"), and not a fact ("date of birth")."""
    words = [english().singular(word) for word in label.split()]
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    chosen = head in listed("preferences") or english().noun_class(head) == "food"
    return chosen and listed("facts").isdisjoint(set(words) - {head})


def is_service(noun: str) -> bool:
    """Say whether a noun is something that is offered, with no article: "free delivery"."""
    return noun.rpartition(" ")[2] in listed("services")


def is_someone(noun: str) -> bool:
    """Say whether a noun is a person or an animal, who can own a name."""
    return bool(english().animate(noun)) and noun in listed("other_parties")


def is_known(word: str) -> bool:
    """Say whether a word is English, and no private abbreviation."""
    return shipped_words().is_common(word) or word in capitals()
