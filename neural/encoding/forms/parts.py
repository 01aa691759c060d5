"""A logical form as a row of parts, one for each node, with its role and features as symbols.

{"verb": "sleep", "agent": "Ada", "tense": "past"} has two parts: the name, with symbols such as "at:verb.agent", and
the verb, with "tense:past". The network writes: a pointer to the name, the tag <ed>, a pointer to the verb, a stop.

Names, numbers and content words are only ever copied. The closed classes (personal pronouns, articles, modals,
be, have, do and the common prepositions) are symbols of the input, and the network generates them.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from neural.encoding.forms.defaults import implied_features
from realizer.english.lexicon import Lexicon
from realizer.english.writing.style import Style
from realizer.forms import nodes
from realizer.forms.nodes import LogicalForm
from realizer.tag.projection.places import Place
from realizer.tag.projection.small_phrases import one_piece
from realizer.tag.projection.values import written

GENERATED = {
    "verb": frozenset({"be", "have", "do"}),
    "pronoun": frozenset({"I", "you", "he", "she", "it", "we", "they", "this", "that"}),
    "prep": frozenset({"of", "in", "on", "at", "to", "for", "by", "with", "from", "as"}),
    "det": frozenset({"the", "a", "this", "that"}),
    "coordination": frozenset({"and", "or", "but", "nor", "list"}),
}
VERBATIM = frozenset({"name", "text", "date", "time", "money", "value", "numeral", "ordinal", "list"})
_CLAUSE_FEATURES = (
    *("tense", "perfect", "progressive", "negated", "existential", "emphatic", "modal", "voice", "promote"),
    *("mood", "form", "dative", "polite", "elide", "tag", "exclaim"),
)
_OTHER_FEATURES = ("position", "plural", "degree", "paired", "silent")
_LIGHT = frozenset({"adj", "adv", "noun", "name", "ordinal", "numeral", "value", "money", "text", "date"})
_SETTLED = ("tense:", "modal:", "form:", "mood:")  # a coordination has passed these on to its members
_MAX_DEPTH = 5


class Part(NamedTuple):
    """One position of the network's input. `text` is what a pointer to it writes, and is empty if none may point."""

    kind: str
    text: str
    symbols: tuple[str, ...]


class _Place(NamedTuple):
    """Where a node stands: its role, its parent's kind, the role of its phrase in the clause, and what it inherits."""

    role: str = "root"
    parent: str = "none"
    phrase: str = "root"
    depth: int = 0
    marks: tuple[str, ...] = ()
    host: LogicalForm | None = None

    def below(self, parent: LogicalForm, role: str, *marks: str) -> "_Place":
        phrase = role if isinstance(parent, nodes.Predication) else self.phrase
        return _Place(role, parent.kind, phrase, min(self.depth + 1, _MAX_DEPTH), marks, parent)


def form_parts(form: LogicalForm, lexicon: Lexicon) -> tuple[Part, ...]:
    """Return the parts of a form. Their order depends only on roles and kinds."""
    walk = _Walk(lexicon)
    walk.node(form, _Place())
    return tuple(walk.parts)


@dataclass(slots=True)
class _Walk:
    lexicon: Lexicon
    parts: list[Part] = field(default_factory=list)

    def node(self, node: LogicalForm, place: _Place) -> None:
        start = len(self.parts)
        if isinstance(node, nodes.Predication):
            self._predication(node, place)
        elif isinstance(node, nodes.Entity):
            self._entity(node, place)
        else:
            self._other(node, place)
        if len(self.parts) > start + 1:
            self._mark(start, f"opens:{place.role}")
            self._mark(-1, f"closes:{place.role}")
        if node.quoted or node.bracketed:
            self._mark(start, "opens:quote" if node.quoted else "opens:bracket")
            self._mark(-1, "closes:quote" if node.quoted else "closes:bracket")

    def _mark(self, index: int, symbol: str) -> None:
        part = self.parts[index]
        if symbol not in part.symbols:
            self.parts[index] = Part(part.kind, part.text, (*part.symbols, symbol))

    def _add(self, kind: str, word: str, text: str, place: _Place, features: tuple[str, ...] = ()) -> None:
        where = f"at:{place.parent}.{place.role}", f"in:{place.phrase}", f"depth:{place.depth}"
        identity = () if kind in VERBATIM or not word else (f"word:{word}",)
        text = "" if word in GENERATED.get(kind, ()) else text
        self.parts.append(Part(kind, text, (f"kind:{kind}", *where, *place.marks, *features, *identity)))

    def _key_word(self, host: LogicalForm, role: str, word: str | None, place: _Place, *marks: str) -> None:
        """Add a word that a node holds as a key, such as a particle."""
        if word:
            self._add(role, word, word, place.below(host, role, *marks))

    def _links(self, host: LogicalForm, place: _Place, *roles: str) -> None:
        for role in roles:
            if (child := getattr(host, role)) is not None:
                self.node(child, place.below(host, role, *self._governed(host, child, role)))

    def _modifiers(self, host: LogicalForm, place: _Place, modifiers: list[LogicalForm]) -> None:
        for modifier in modifiers:
            self.node(modifier, place.below(host, "modifier"))

    def _governed(self, host: LogicalForm, child: LogicalForm, role: str) -> tuple[str, ...]:
        """Return what the lexicon knows of the form that a word asks of its complement."""
        if role != "complement" or not nodes.is_clausal(child):
            return ()
        wanted = self.lexicon.complement_form(host.word, getattr(host, "theme", None) is not None)
        return tuple(f"governed:{part}" for part in wanted or () if part)

    def _predication(self, node: nodes.Predication, place: _Place) -> None:
        features = _features(node, _CLAUSE_FEATURES) + (() if node.restrictive else ("nonrestrictive",))
        if isinstance(node, nodes.Clause) and not any(mark.startswith(_SETTLED) for mark in place.marks):
            features += implied_features(node, place.host, place.role, self.lexicon)
        passive = "voice:passive" in features
        if node.agent is None and node.theme and not place.depth and node.mood in (None, "statement", "question"):
            passive, features = True, (*features, "agentless")
        subject, other = ("theme", "agent") if passive else ("agent", "theme")
        adverbs = [each for each in node.modifiers if each.kind == "adv" and each.position is None]
        front = [each for each in node.modifiers if each.position == "front" or each.kind == "interjection"]
        placed = {id(each) for each in (*front, *adverbs)}
        self._key_word(node, "opener", node.opener, place)
        self._modifiers(node, place, front)
        self._links(node, place, subject)
        self._modifiers(node, place, adverbs)
        if isinstance(node, nodes.Coordination):
            self._members(node, place, features)
        else:
            self._add("verb", node.word, node.word, place, features + _features(node, _OTHER_FEATURES))
        self._key_word(node, "particle", node.particle, place)
        self._links(node, place, "recipient", other, "attribute", "beneficiary")
        self._modifiers(node, place, [each for each in node.modifiers if id(each) not in placed])
        self._links(node, place, "complement", "vocative")

    def _members(self, node: nodes.Coordination, place: _Place, shared: tuple[str, ...]) -> None:
        """Add a coordination. A plain list of names is one part, so that its length costs nothing."""
        if (whole := _plain_list(node, self.lexicon)) is not None:
            self._add("list", "", whole, place, (f"joined:{node.word}", *_features(node, _OTHER_FEATURES)))
            return
        for index, member in enumerate(node.members):
            last = index == len(node.members) - 1
            if last and index:
                size = "members:two" if index == 1 else "members:more"
                features = (size, *_features(node, _OTHER_FEATURES))
                self._add("coordination", node.coordinator or node.word, node.coordinator or "", place, features)
            rank = "member:last" if last else "member:inner" if index else "member:first"
            self.node(member, place._replace(marks=(*dict.fromkeys((*place.marks, rank, *shared)),)))

    def _entity(self, node: nodes.Entity, place: _Place) -> None:
        before = [each for each in node.modifiers if _is_light(each) and each.position != "end"]
        placed = {id(each) for each in before}
        features = _features(node, _OTHER_FEATURES)
        text = node.word
        if isinstance(node, nodes.Noun):
            if node.plural or node.count not in (None, 1):
                text = self.lexicon.plural(text)
            if not node.plural and (text != node.word or self.lexicon.is_plural(text)):
                features += ("plural",)
        self._key_word(node, "predeterminer", node.predeterminer, place)
        self._key_word(node, "det", node.det, place, *(["of a plural"] if "plural" in features else []))
        self._links(node, place, "owner")
        if isinstance(node, nodes.Noun):
            self._key_word(node, "bound", node.bound, place)
            if node.count is not None:
                self._add("numeral", "", written(node, self.lexicon, Style()), place.below(node, "count"))
        self._modifiers(node, place, before)
        self._add(node.kind, node.word, text, place, features + (("animate",) if node.animate else ()))
        self._links(node, place, "apposition")
        self._modifiers(node, place, [each for each in node.modifiers if id(each) not in placed])
        self._links(node, place, "complement")

    def _other(self, node: LogicalForm, place: _Place) -> None:
        features = _features(node, _OTHER_FEATURES)
        text = str(one_piece(node, self.lexicon, Style(), Place()))
        if isinstance(node, nodes.Gradable):
            self._links(node, place, "measure")
            if node.degree in ("comparative", "superlative") and (graded := self.lexicon.graded(text, node.degree)):
                text, features = graded, (*features, "inflected")
        self._key_word(node, "bound", getattr(node, "bound", None), place)
        self._modifiers(node, place, [each for each in node.modifiers if _is_light(each)])
        self._add(node.kind, node.word, text, place, features)
        self._links(node, place, *(role for role in node.links if role != "measure"))
        self._modifiers(node, place, [each for each in node.modifiers if not _is_light(each)])


def _features(node: LogicalForm, keys: tuple[str, ...]) -> tuple[str, ...]:
    stated = vars(node)
    return tuple([key if value is True else f"{key}:{value}" for key in keys if (value := stated.get(key))])


def _is_light(modifier: LogicalForm) -> bool:
    return modifier.kind in _LIGHT and not modifier.bracketed


def _plain_list(node: nodes.Coordination, lexicon: Lexicon) -> str | None:
    """Return "A, the B (a note), and C" for names or texts with at most an article and a note each, else None."""
    if node.word not in ("and", "or") or node.paired or node.coordinator or len(node.members) < 2:
        return None
    items = []
    for member in node.members:
        det, below = getattr(member, "det", None), [child for _, child in member.children()]
        noted = all(isinstance(child, nodes.Text) and child.bracketed and not child.modifiers for child in below)
        if not (isinstance(member, nodes.Name | nodes.Text) and noted and det in (None, "the", "a")):
            return None
        if member.quoted or member.bracketed:
            return None
        article = [lexicon.article(member.word) if det == "a" else det] if det else []
        items.append(" ".join([*article, member.word, *(f"({child.word})" for child in below)]))
    return f"{', '.join(items[:-1])}{',' * (len(items) > 2)} {node.word} {items[-1]}"
