"""The features of a choice point: the five sets of Zhong, Stent and Swift (2006), and the shipped model's."""

from collections.abc import Callable, Iterable
from math import log
from typing import TYPE_CHECKING, NamedTuple

from realizer.discourse.arguments import Argument, describe
from realizer.discourse.verbs import VerbProfile, is_among, profile_of
from realizer.forms.nodes import Clause

if TYPE_CHECKING:
    from realizer.discourse.context import Context
    from realizer.english.lexicon import Lexicon

Features = dict[str, float]

# The two options of each choice point. A classifier gives the probability of the first.
OPTIONS = {"dative": ("np", "pp"), "beneficiary": ("np", "pp"), "particle": ("joined", "split")}

_ONE_NOUN = 0.5  # a smaller value draws a heavier penalty, so that a few examples cannot make a noun decisive
_ONE_CLASS = 0.5  # likewise, since many classes have examples of only one verb
_NOBODY = Argument("other", 1)  # stands for the particle, the theme's one-word rival


class Situation(NamedTuple):
    """Everything that a choice may depend on."""

    point: str
    genre: str
    verb: str
    verb_class: str | None
    particle: str | None
    theme: Argument
    recipient: Argument  # the beneficiary, at that choice point
    parallel: str | None  # the option in the sentence before, or in dialog the other speaker's last utterance
    primed: str | None  # the option that anyone took last, if that was recent
    profile: VerbProfile | None = None  # at the dative point, unless the weights are of version 1


def situation_of(point: str, clause: Clause, genre: str, lexicon: "Lexicon", context: "Context | None") -> Situation:
    """Describe a clause at one of its choice points."""
    receiver = clause.recipient if point == "dative" else clause.beneficiary if point == "beneficiary" else None
    verb_class = clause.verb_class or lexicon.verb_class(clause.word)
    return Situation(
        point,
        genre,
        clause.word,
        verb_class,
        clause.particle,
        _NOBODY if clause.theme is None else describe(clause.theme, lexicon, context),
        _NOBODY if receiver is None else describe(receiver, lexicon, context),
        None if context is None else context.parallel(point, genre),
        None if context is None else context.primed(point),
        profile_of(clause.word, verb_class, lexicon) if point == "dative" else None,
    )


def _of_both(name: str, field: str) -> dict[str, Callable[[Situation], object]]:
    return {
        f"theme {name}": lambda situation: getattr(situation.theme, field),
        f"recipient {name}": lambda situation: getattr(situation.recipient, field),
    }


PAPER_SETS: dict[str, dict[str, Callable[[Situation], object]]] = {
    "lexical": _of_both("pronominality", "pronominal"),
    "syntactic": _of_both("number", "plural") | _of_both("person", "person") | _of_both("definiteness", "definite"),
    "semantic": {
        "verb class": lambda situation: situation.verb_class,
        **_of_both("animacy", "animate"),
        **_of_both("concreteness", "concrete"),
    },
    "pragmatic": _of_both("givenness", "givenness") | {"parallelism": lambda situation: situation.parallel},
    "length": {"length difference": lambda situation: float(situation.theme.length - situation.recipient.length)},
}
_PAPER = {name: read for members in PAPER_SETS.values() for name, read in members.items()}


def paper_features(situation: Situation, names: Iterable[str] = _PAPER) -> Features:
    """Return the paper's features, or the named ones. All are categorical but the length difference."""
    features = {}
    for name in names:
        value = _PAPER[name](situation)
        if isinstance(value, float):
            features[name] = value
        else:
            features[f"{name}={value}"] = 1.0
    return features


def features_of(situation: Situation) -> Features:
    """Return the shipped model's features: the paper's, with finer kinds, words, a log length ratio and the context."""
    verb, theme, recipient = situation.verb, situation.theme, situation.recipient
    names = [f"genre={situation.genre}", f"verb={verb}", *_of_argument("theme", theme)]
    if situation.verb_class and not situation.profile:
        names.append(f"verb class={situation.verb_class.partition('-')[0]}")
    if theme.noun_class:
        names.append(f"theme class={theme.noun_class}")
    if situation.point == "particle":
        names += f"particle={situation.particle}", f"verb and particle={verb} {situation.particle}"
    else:
        names += _of_argument("recipient", recipient)
        names.append(f"verb and recipient={verb} {'pronoun' if recipient.pronominal else 'phrase'}")
    features = dict.fromkeys(names, 1.0) | (_of_verb(situation.profile) if situation.profile else {})
    for role, argument in (("theme", theme), ("recipient", recipient)):
        if argument.head:
            features[f"{role} head={argument.head}"] = 1.0 if argument.pronominal else _ONE_NOUN
    features["log length ratio"] = log(theme.length / recipient.length)
    for name, option in (("parallelism", situation.parallel), ("last construction", situation.primed)):
        if option:  # one weight serves both options: each pulls towards itself
            features[name] = 1.0 if option == OPTIONS[situation.point][0] else -1.0
    return features


def _of_verb(profile: VerbProfile) -> Features:
    features = {"verb length": profile.syllables - 1.0}
    if profile.transfer_class is None:
        return features | {"verb frames=unknown": 1.0}
    features[f"verb frames={'double object' if profile.double_object else 'preposition only'}"] = 1.0
    features[f"verb class={profile.transfer_class.partition('-')[0]}"] = _ONE_CLASS
    if is_among(profile.transfer_class, "moving") or is_among(profile.transfer_class, "handling"):
        features["verb of motion"] = 1.0
    return features


def _of_argument(role: str, argument: Argument) -> list[str]:
    names = [f"{role} kind={argument.kind}", f"{role} givenness={argument.givenness}"]
    if argument.definite:
        names.append(f"{role} definite")
    if argument.plural:
        names.append(f"{role} plural")
    if argument.person < 3:
        names.append(f"{role} is speaker or hearer")
    if argument.mentioned:
        names.append(f"{role} mentioned")
    if argument.animate is not None:
        names.append(f"{role} {'animate' if argument.animate else 'inanimate'}")
    if argument.concrete is not None:
        names.append(f"{role} {'concrete' if argument.concrete else 'abstract'}")
    return names
