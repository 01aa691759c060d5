"""Properties that hold for any form, checked on seeded random forms that use every key."""

import copy
import random
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from benchmarks.regeneration import shuffled
from realizer import InputError, LogicalForm, Realizer
from realizer.forms.schema import CHOICES, HEADS, KEYS

SEEDS = range(400)
STEMS = ["".join(letters) for letters in product("z", "aeiou", "bdglmnpr", "aiou", "bdlmnr", "o", ["lt"])]
# Real words, for what depends on the lexicon, each with a pattern for all its forms.
DATIVE_VERBS = {"give": "g[ia]v", "send": "sen[dt]", "donate": "donat", "book": "book", "charge": "charg"}
GOVERNORS = {"want": "want", "enjoy": "enjoy", "say": "sa[yi]", "make": "ma[kd]", "prevent": "prevent"}


class Maker:
    """Builds one well-formed form. Each content word is new, and `patterns` finds it in any inflection."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.stems = self.rng.sample(STEMS, 300)
        self.patterns = []
        self.negations = 0
        self.form = self.root()

    def chance(self, probability):
        return self.rng.random() < probability

    def options(self, probability, **choices):
        return {key: self.rng.choice(values) for key, values in choices.items() if self.chance(probability)}

    def word(self, real=None):
        unused = [word for word in real or () if rf"\b{real[word]}" not in self.patterns]
        word = self.rng.choice(unused) if unused else self.stems.pop()
        self.patterns.append(rf"\b{real[word] if unused else word}")
        return word

    def number(self):
        number = 101 + len(self.patterns)
        self.patterns.append(rf"(?<![\d:]){number}(?![\d:])")
        return number

    def root(self):
        kind = self.rng.choice(["clause"] * 5 + ["wh", "wh", "order", "clauses", "entity", "short answer", "other"])
        if kind == "other":
            return self.rng.choice([self.fragment, self.proportion, self.cleft, self.listing, self.gapped])()
        if kind == "entity":
            return self.rng.choice([self.noun, self.entities, self.quantity])(3)
        if kind == "short answer":
            return {"verb": "leave", "agent": self.name(0), "elide": True, "opener": self.word(), **self.verb_keys()}
        if kind == "order":
            clause = self.clause(2, subject=False, finite=False)
            return clause | {"mood": self.rng.choice(["command", "suggestion"])} | self.options(0.3, polite=[True])
        if kind == "wh":
            return self.clause(2, hole=self.rng.choice([{"wh": "who"}, {"noun": None, "det": "which"}, {"wh": "why"}]))
        clause = self.clauses(2) if kind == "clauses" else self.clause(3)
        if self.chance(0.15):
            clause |= {"opener": self.word()} if self.chance(0.5) else {"vocative": self.name(0)}
        ending = self.rng.choice([{}, {}, {}, {"mood": "question"}, {"exclaim": True}, {"tag": True}])
        if "mood" in ending and "verb" not in clause and isinstance(clause.get("agent"), str):
            return clause  # each inverted clause needs a subject, and a name of unknown gender can only be repeated
        return clause | ending

    def fragment(self):
        keys = self.options(0.4, mood=["question", "suggestion"], negated=[True], polite=[True], exclaim=[True])
        self.negations += "negated" in keys
        return {"fragment": self.entity(1), **keys}

    def proportion(self):
        sides = [self.clause(0) | {"modifiers": [{"adv": self.word(), "degree": "comparative"}]} for _ in range(2)]
        return dict(zip(("proportion", "result"), sides, strict=True))

    def cleft(self):
        focus = {self.rng.choice(["agent", "theme", "recipient"]): {"noun": self.word(), "det": "the", "focus": True}}
        roles = {role: self.name(0) for role in ("agent", "theme") if role not in focus}
        return {"verb": self.word(), "cleft": self.rng.choice(CHOICES["cleft"]), **self.verb_keys(), **roles, **focus}

    def listing(self):
        items = [self.noun(0) for _ in range(3)]
        layout = {self.rng.choice(["bulleted", "numbered"]): self.chance(0.7)}
        return self.clause(1) | {"colon": {self.rng.choice(["and", "or", "list"]): items, **layout}}

    def gapped(self):
        verb = self.word()
        members = [{"verb": verb, "theme": self.noun(0), "recipient": self.name(0)} for _ in range(2)]
        return {"and": members, "agent": self.name(0), "gapped": True}

    def numbers(self):
        """One number, a range or alternatives."""
        if self.chance(0.6):
            return self.number()
        values = [self.number(), self.number()]
        return values if self.chance(0.5) else {"or": values}

    def verb_keys(self, finite=True):
        keys = self.options(0.2, perfect=[True], progressive=[True], negated=[True])
        self.negations += "negated" in keys
        if finite:
            keys |= {"tense": self.rng.choice(CHOICES["tense"])}
            keys |= self.options(0.15, modal=CHOICES["modal"], emphatic=[True])
        return keys

    def clause(self, depth, subject=True, finite=True, hole=None):
        """`hole` is a wh-phrase or a gap to put in some role."""
        frames = ["", "theme", "theme", "attribute", "theme recipient", "theme beneficiary"]
        roles = self.rng.choice(frames + ["complement", "theme complement"] * (depth > 0)).split()
        real = GOVERNORS if "complement" in roles else DATIVE_VERBS if len(roles) == 2 else None
        clause = {"verb": "be" if roles == ["attribute"] else self.word(real), **self.verb_keys(finite)}
        roles += ["agent"] * subject
        if hole:
            places = [role for role in roles if role not in ("complement", "attribute")]
            hole = hole | {"noun": self.word()} if "noun" in hole else hole
            if hole.get("wh") == "why":
                clause["modifiers"] = [hole]
            elif self.chance(0.2) or not places:
                clause["modifiers"] = [{"prep": "with", "object": hole}]
            else:
                clause[self.rng.choice(places)] = hole
        for role in roles:
            if role not in clause:
                clause[role] = {"complement": self.complement, "attribute": self.attribute}.get(role, self.entity)(
                    depth - 1
                )
        if "theme" in roles and subject:
            clause |= self.options(0.2, voice=["passive", "active"], particle=["up", "back"])
        if "recipient" in roles:
            clause |= self.options(0.2, dative=["np", "pp"])
            if subject and self.chance(0.3):
                clause |= {"voice": "passive", "promote": self.rng.choice(CHOICES["promote"])}
        if roles == ["agent"] and not hole:
            clause |= self.options(0.2, existential=[True])
        clause |= self.options(0.03, verb_class=["give-13.1-1"], hypernym=["supply"])
        return self.modified(clause, self.adverbial, depth)

    def clauses(self, depth):
        shared = self.chance(0.5)
        members = [self.clause(depth - 1, subject=not shared) for _ in range(self.rng.randint(2, 3))]
        return {self.rng.choice(["and", "or", "but"]): members} | ({"agent": self.entity(0)} if shared else {})

    def complement(self, depth):
        if self.chance(0.4):
            return self.clause(depth) | self.options(0.3, mood=["question"])
        clause = self.clause(depth, subject=self.chance(0.2), finite=False)
        return clause | self.options(0.3, form=["infinitive", "gerund", "bare"])

    def modified(self, node, make, depth):
        count = self.rng.choice([0, 0, 0, 1, 1, 2, 3]) if depth > 0 else 0
        modifiers = node.get("modifiers", []) + [make(depth - 1) for _ in range(count)]
        return node | {"modifiers": modifiers} if modifiers else node

    def adverbial(self, depth):
        makers = [
            lambda: self.gradable("adv", depth),
            lambda: {"prep": self.rng.choice(["in", "with", "after"]), "object": self.entity(depth)},
            lambda: {"prep": "on", "object": self.moment()},
            lambda: {
                "prep": "before",
                "object": self.entity(0),
                "measure": {"noun": self.word(), "count": self.number()},
            },
            lambda: {"conj": self.rng.choice(["if", "because"]), "clause": self.clause(depth)},
            lambda: self.clause(depth, subject=False, finite=False) | {"form": "infinitive"},
            lambda: {"interjection": self.word()} if self.chance(0.5) else {"aside": self.clause(0)},
        ]
        return (
            self.word()
            if self.chance(0.2)
            else self.rng.choice(makers)() | self.options(0.15, position=["front", "end"])
        )

    def moment(self):
        if self.chance(0.5):
            return {"date": f"{self.number():04}-03-05"} | self.options(0.2, format=["d MMMM y"])
        return self.rng.choice(
            [{"time": "14:30"}, {"time": ["09:00", "17:00"]}, {"date": "2027-03-05", "relative": True}]
        )

    def attribute(self, depth):
        return self.rng.choice([self.word, lambda: self.gradable("adj", depth), lambda: self.entity(depth)])()

    def gradable(self, kind, depth):
        node = {kind: self.word()} | self.options(0.5, degree=CHOICES["degree"])
        if node.get("degree") in ("comparative", "equal", "less") and self.chance(0.5):
            node["than"] = self.entity(depth - 1)
        if node.get("degree") in ("too", "enough") and self.chance(0.5):
            node["complement"] = self.clause(0, subject=False, finite=False)
        if self.chance(0.1):
            node["measure"] = {"noun": self.word(), "count": self.number()}
        return self.modified(node, lambda _: self.word(), min(depth, self.chance(0.3)))

    def entity(self, depth):
        makers = [self.noun] * 6 + [self.name, self.name, self.pronoun, self.quantity]
        return self.rng.choice(makers + [self.entities] * (depth > 0))(depth)

    def entities(self, depth):
        head = self.rng.choice(["and", "and", "or", "nor", "list"])
        node = {head: [self.entity(depth - 1) for _ in range(self.rng.randint(2, 3))]}
        return node | self.options(0.2 * (head == "and"), paired=[True], coordinator=["&"])

    def pronoun(self, depth):
        word = self.rng.choice(["I", "you", "he", "she", "it", "we", "they", "this"])
        return word if self.chance(0.7) else {"pronoun": self.rng.choice([word, "someone"]), "silent": False}

    def quantity(self, depth):
        makers = [
            lambda: {"money": self.numbers()} | self.options(0.4, currency=["EUR"], bound=["at least"], compact=[True]),
            lambda: {"duration": self.numbers(), "unit": "day"},
            lambda: {"ordinal": self.numbers(), "det": "the"},
            lambda: {"possessive": self.name(0)},
            lambda: {"value": self.numbers(), "unit": self.word()},
            lambda: {"numeral": str(self.number())},
            lambda: {"text": self.word()} | self.options(0.3, quoted=[True], plural=[True], bracketed=[True]),
        ]
        return self.rng.choice(makers)()

    def name(self, depth):
        name = self.word().title()
        if depth <= 0 or self.chance(0.5):
            return name
        return self.described({"name": name} | self.options(0.2, det=["the"], gender=CHOICES["gender"]), depth)

    def noun(self, depth):
        node = {"noun": self.word()} | self.options(0.3, plural=[True])
        if self.chance(0.15):
            node = {"noun": node["noun"], "count": self.numbers()} | self.options(
                0.3, bound=["more than"], spelled=[False]
            )
        elif self.chance(0.2) and depth > 0:
            node["owner"] = self.entity(depth - 1)
        else:
            node |= self.options(0.8, det=["the", "the", "a", "this", "some", "any", "all"])
            node |= self.options(0.1 * (node.get("det") == "the"), predeterminer=["half"])
        if depth > 0 and self.chance(0.05):
            node["complement"] = self.clause(0)
        return self.described(node, depth)

    def described(self, node, depth):
        node |= self.options(0.1, animate=[True, False], concrete=[True], status=CHOICES["status"])
        node |= self.options(0.05, focus=[True], strong=[True])
        if self.chance(0.02):
            node["corrects"] = self.name(0)
            self.negations += 1
        node |= self.options(0.1, id=[f"e{len(self.patterns)}"])
        if depth > 0 and self.chance(0.08):
            node["apposition"] = self.noun(0)
        return self.modified(node, self.noun_modifier, depth)

    def noun_modifier(self, depth):
        makers = [
            self.word,
            lambda: self.gradable("adj", depth),
            lambda: {"noun": self.word()},
            lambda: {"ordinal": self.number()},
            lambda: {"prep": self.rng.choice(["of", "from"]), "object": self.entity(depth)},
            lambda: self.clause(depth, hole={"gap": True}) | self.options(0.3, restrictive=[False]),
        ]
        return self.rng.choice(makers)()


def mappings(node):
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [node] * isinstance(node, dict) + [found for child in children for found in mappings(child)]


def faults(maker, text):
    """Return what is missing from the text, doubled in it, or badly punctuated."""
    lower = text.lower()
    found = [f"{pattern} x{n}" for pattern in maker.patterns if (n := len(re.findall(pattern, lower))) != 1]
    negations = len(re.findall(r"\bnot\b|n't|cannot", lower))
    if negations < maker.negations or (negations > maker.negations and "tag" not in maker.form):
        found.append(f"{negations} negations for {maker.negations}")
    return found + re.findall(r"^[ ,]|\s\s|\s[,.?!):]|[,:][,.?!):]|\([ ,]|[ ,:]$|\.\.", text.replace("\n\n", "\n"))


@pytest.fixture(scope="module")
def realizer():
    return Realizer()


@pytest.fixture(scope="module")
def makers():
    return [Maker(seed) for seed in SEEDS]


@pytest.fixture(scope="module")
def texts(realizer, makers):
    return [realizer.realize(maker.form) for maker in makers]


def test_the_forms_use_every_key(makers):
    used = {key for maker in makers for node in mappings(maker.form) for key in node}
    assert used == set(HEADS).union(*KEYS.values())


def test_every_word_and_negation_is_said_once(makers, texts):
    assert {text: found for maker, text in zip(makers, texts, strict=True) if (found := faults(maker, text))} == {}


def test_alternatives_are_distinct_ordered_and_say_the_same(makers):
    realizer = Realizer(genre="text", contractions=True)
    for maker in makers[:120]:
        ranked = realizer.rank(maker.form, n=4)
        assert ranked[0].text == realizer.realize(maker.form)
        assert len({each.text for each in ranked}) == len(ranked)
        assert [each.logprob for each in ranked] == sorted((each.logprob for each in ranked), reverse=True)
        assert {each.text: found for each in ranked if (found := faults(maker, each.text))} == {}


def read_back(text, output):
    """Return the words that a reader or a listener gets from marked-up text. Markup that is not well formed raises."""
    if output == "markdown":
        text = MarkdownIt().render(text)
    root = ElementTree.fromstring(text if output == "ssml" else f"<div>{text}</div>")
    assert {element.tag for element in root.iter()} <= set("div p ul ol li em strong speak emphasis".split())
    return " ".join("".join(root.itertext()).split())


@pytest.mark.parametrize("output", ["markdown", "html", "ssml"])
def test_each_format_is_well_formed_and_says_the_same(makers, texts, output):
    realizer = Realizer(output=output)
    for maker, text in zip(makers, texts, strict=True):
        said = read_back(realizer.realize(maker.form), output)
        assert said == text if "\n" not in text else not faults(maker, said)


@pytest.mark.parametrize("output", ["markdown", "html", "ssml"])
def test_any_value_stays_text_in_each_format(output):
    rng, realizer = random.Random(0), Realizer(output=output)
    signs = [*"<>&*_`[]()#!|~-+.\\=", " ", "1", "a", "&amp;", "<b>", "1. ", "- ", "---", "\n"]
    for _ in range(500):
        value = "".join(rng.choices(signs, k=rng.randint(1, 6)))
        if value.strip():
            assert read_back(realizer.realize({"text": value}), output) == " ".join(value.split())


def test_british_english_says_the_same(makers):
    realizer = Realizer(locale="en-GB")
    assert [text for maker in makers[:150] if faults(maker, text := realizer.realize(maker.form))] == []


def test_aggregation_keeps_every_word_and_negation(realizer):
    joined = 0
    for seed in range(200):
        maker = Maker(seed)
        maker.patterns, maker.negations = [], 0
        maker.form = [maker.clause(1, subject=False) | {"agent": "we"} for _ in range(3)]
        text = realizer.realize(maker.form, aggregate=True)
        joined += text != realizer.realize(maker.form)
        assert faults(maker, text) == [], text
    assert joined > 30


def test_shuffling_changes_nothing(realizer, makers, texts):
    rng = random.Random(0)
    assert [realizer.realize(shuffled(maker.form, rng)) for maker in makers] == texts


def test_the_input_is_unchanged(makers, texts):
    assert [maker.form for maker in makers] == [Maker(seed).form for seed in SEEDS]


def test_typed_forms_round_trip_and_say_the_same(realizer, makers, texts):
    for maker, text in list(zip(makers, texts, strict=True))[:120]:
        typed = LogicalForm.from_dict(maker.form)
        assert LogicalForm.from_dict(typed.to_dict()) == typed
        assert realizer.realize(typed) == text


def test_eight_threads_give_what_one_gives(makers, texts):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Realizer().realize, [maker.form for maker in makers])) == texts


JUNK = [None, True, False, 0, -1, 2.5, float("nan"), 10**400, "", " ", "I", "past", "\x00", [], {}, [[]], b"x", {1: 2}]
JUNK += [[1, 2], {"or": [1, 2]}, "PT1H", {"fragment": "x"}]
JUNK += [{"gap": True}, {"wh": "who"}, {"verb": "go"}, {"adj": "red"}, [{"gap": True}], {"and": ["a", {"verb": "go"}]}]


def damaged(seed):
    """Return a form with a few keys added, removed or given the wrong thing."""
    rng, form = random.Random(seed), Maker(seed).form
    nodes = mappings(form)
    for node in rng.choices(nodes, k=rng.randint(1, 3)) if nodes else ():
        key = rng.choice(sorted(KEYS.get(next(iter(node), ""), HEADS)) + list(node))
        if key in node and rng.random() < 0.3:
            del node[key]
        else:
            node[key] = copy.deepcopy(rng.choice([*CHOICES.get(key, JUNK), True, rng.choice(nodes)]))
    return form


def test_damaged_forms_give_a_text_or_an_input_error(realizer):
    refused = 0
    for seed in range(800):
        try:
            assert isinstance(realizer.realize(damaged(seed)), str)
        except InputError:
            refused += 1
    assert 100 < refused < 700
