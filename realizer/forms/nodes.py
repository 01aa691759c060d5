"""The frozen, typed nodes of a logical form. `LogicalForm.from_dict` builds and checks them."""

from collections.abc import Iterator, Mapping
from dataclasses import FrozenInstanceError, dataclass
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar, dataclass_transform

Number = int | float
ROLES = ("agent", "theme", "recipient", "beneficiary", "attribute", "complement")
_ANY_LINKS = ("corrects", "colon")
_Node = TypeVar("_Node")


class Span(NamedTuple):
    """Several values in the place of one: a range ("three to five") or alternatives ("two or three")."""

    link: Literal["to", "or"]
    values: tuple[Any, ...]


@dataclass_transform(frozen_default=True, kw_only_default=True)
def _node(kind: type[_Node]) -> type[_Node]:
    """Declare a node's fields. Its methods are written once, in the base class: generated ones slow every start."""
    return dataclass(init=False, repr=False, eq=False, kw_only=True, match_args=False)(kind)


@_node
class LogicalForm:
    """What to say, in no particular order. `word` holds the value of the head key, and `kind` names that key."""

    kind: ClassVar[str]
    links: ClassVar[tuple[str, ...]] = _ANY_LINKS  # the keys that hold one node each

    word: str = ""
    modifiers: tuple["LogicalForm", ...] = ()  # sorted by content, since their order means nothing
    position: Literal["front", "middle", "end"] | None = None
    quoted: bool = False
    bracketed: bool = False
    focus: bool = False
    strong: bool = False
    corrects: "LogicalForm | None" = None
    colon: "LogicalForm | None" = None

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)  # a field that is not given keeps the class's default

    def __setattr__(self, name: str, value: object = None) -> None:
        raise FrozenInstanceError(f"cannot change {name!r} of a logical form")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LogicalForm) and type(other) is type(self) and self._stated() == other._stated()

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self._stated().items())))

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in sorted(self._stated().items()))})"
        )

    def _stated(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value != getattr(type(self), key, None)}

    @staticmethod
    def from_dict(mapping: Mapping[str, Any]) -> "LogicalForm":
        """Check a JSON-shaped mapping and return its nodes."""
        from realizer.forms.parsing import parse_form

        return parse_form(mapping)

    @staticmethod
    def from_sexpr(text: str) -> "LogicalForm":
        """Read the S-expression notation of Zhong, Stent and Swift (2006)."""
        from realizer.forms.parsing import parse_form
        from realizer.forms.sexpr import read_sexpr

        return parse_form(read_sexpr(text))

    def to_dict(self) -> dict[str, Any]:
        """Return the mapping that parses into this form."""
        from realizer.forms.parsing import form_to_dict

        return form_to_dict(self)

    def children(self) -> Iterator[tuple[str, "LogicalForm"]]:
        """Yield each node directly below this one, with the key that holds it."""
        for key in self.links:
            if (child := getattr(self, key)) is not None:
                yield key, child
        for child in self.modifiers:
            yield "modifiers", child

    def walk(self) -> Iterator["LogicalForm"]:
        """Yield this node and every node below it, parents first."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.modifiers[::-1]
            for key in node.links[::-1]:
                if (child := getattr(node, key)) is not None:
                    pending.append(child)
            if isinstance(node, Coordination):
                pending += node.members[::-1]


@_node
class Determined(LogicalForm):
    """The keys of a node that can take a determiner or an owner."""

    links: ClassVar[tuple[str, ...]] = ("owner", *_ANY_LINKS)

    det: str | None = None
    predeterminer: str | None = None
    owner: LogicalForm | None = None


@_node
class Numbered(LogicalForm):
    """The keys of a node that holds a number, a date or a time. With a `span`, its own value is the span's last."""

    span: Span | None = None
    bound: str | None = None
    spelled: bool | None = None
    compact: bool = False


@_node
class Utterance(LogicalForm):
    """The keys that a sentence can have with or without a verb."""

    mood: Literal["statement", "question", "command", "suggestion"] | None = None
    negated: bool | None = None
    polite: bool = False
    opener: str | None = None
    vocative: LogicalForm | None = None
    exclaim: bool = False


@_node
class Predication(Utterance):
    """The keys of a clause, which a coordination of clauses can also hold for its members."""

    links: ClassVar[tuple[str, ...]] = (*ROLES, "vocative", *_ANY_LINKS)

    agent: LogicalForm | None = None
    theme: LogicalForm | None = None
    recipient: LogicalForm | None = None
    beneficiary: LogicalForm | None = None
    attribute: LogicalForm | None = None
    complement: LogicalForm | None = None
    tense: Literal["present", "past", "future"] | None = None
    perfect: bool | None = None
    progressive: bool | None = None
    existential: bool | None = None
    emphatic: bool | None = None
    modal: str | None = None
    particle: str | None = None
    voice: Literal["active", "passive"] | None = None
    promote: Literal["theme", "recipient"] | None = None
    form: Literal["finite", "infinitive", "bare", "gerund", "participle"] | None = None
    dative: Literal["np", "pp"] | None = None
    restrictive: bool = True
    elide: bool = False
    tag: bool = False


@_node
class Clause(Predication):
    kind = "verb"

    cleft: Literal["it", "what"] | None = None
    verb_class: str | None = None
    hypernym: str | None = None


@_node
class Coordination(Predication, Determined):
    """`word` is and, or, but, nor or list; `coordinator` is another way to write it ("&", "as well as")."""

    kind = "coordination"
    links = (*Predication.links, "owner")

    members: tuple[LogicalForm, ...] = ()
    paired: bool = False
    coordinator: str | None = None
    gapped: bool = False
    bulleted: bool = False
    numbered: bool = False

    def children(self) -> Iterator[tuple[str, LogicalForm]]:
        for member in self.members:
            yield self.word, member
        yield from super().children()


@_node
class Entity(Determined):
    links = ("owner", "apposition", "complement", *_ANY_LINKS)

    plural: bool | None = None
    apposition: LogicalForm | None = None
    complement: LogicalForm | None = None
    id: str | int | None = None
    gender: Literal["male", "female", "neuter"] | None = None
    animate: bool | None = None
    concrete: bool | None = None
    status: Literal["given", "new"] | None = None
    hypernym: str | None = None


@_node
class Noun(Entity, Numbered):
    kind = "noun"

    count: Number | None = None


@_node
class Name(Entity):
    kind = "name"


@_node
class Pronoun(Entity):
    """Personal pronouns are kept in the subject form: I, you, he, she, it, we, they."""

    kind = "pronoun"

    silent: bool = False


@_node
class Wh(LogicalForm):
    kind = "wh"


@_node
class Gap(LogicalForm):
    kind = "gap"


@_node
class Gradable(Determined):
    links = ("owner", "than", "measure", "complement", *_ANY_LINKS)

    degree: Literal["comparative", "superlative", "equal", "less", "least", "too", "enough"] | None = None
    than: LogicalForm | None = None
    measure: LogicalForm | None = None
    complement: LogicalForm | None = None


@_node
class Adjective(Gradable):
    kind = "adj"


@_node
class Adverb(Gradable):
    kind = "adv"


@_node
class Prep(LogicalForm):
    kind = "prep"
    links = ("object", "measure", *_ANY_LINKS)

    object: LogicalForm
    measure: LogicalForm | None = None


@_node
class Conj(LogicalForm):
    kind = "conj"
    links = ("clause", "measure", *_ANY_LINKS)

    clause: LogicalForm
    measure: LogicalForm | None = None


@_node
class Date(Numbered):
    kind = "date"

    format: str | None = None
    relative: bool = False


@_node
class Time(Numbered):
    kind = "time"

    format: str | None = None


@_node
class Money(Determined, Numbered):
    kind = "money"

    amount: Number
    currency: str = "USD"


@_node
class Value(Determined, Numbered):
    kind = "value"

    amount: Number
    unit: str | None = None


@_node
class Duration(Determined, Numbered):
    """`amount` is an ISO 8601 duration, or a number of `unit`s."""

    kind = "duration"

    amount: Number | str
    unit: str | None = None


@_node
class Ordinal(Determined, Numbered):
    kind = "ordinal"

    amount: int


@_node
class Numeral(Determined):
    """A number as it is written: "twenty", "3", "1/2"."""

    kind = "numeral"


@_node
class Text(LogicalForm):
    kind = "text"

    plural: bool | None = None


@_node
class Interjection(LogicalForm):
    """A discourse word: "oh", "well", "thanks"."""

    kind = "interjection"


@_node
class Wrapper(LogicalForm):
    """A node whose head key holds another node, its `content`."""

    links: ClassVar[tuple[str, ...]] = ("content", *_ANY_LINKS)

    content: LogicalForm


@_node
class Aside(Wrapper):
    """Any node set beside its host with no word to link them (parataxis)."""

    kind = "aside"


@_node
class Possessive(Wrapper):
    """An owner with no noun: "yours", "Ana's"."""

    kind = "possessive"

    plural: bool | None = None


@_node
class Fragment(Wrapper, Utterance):
    """A sentence with no verb: "Two tickets, please.", "How about Friday?"."""

    kind = "fragment"
    links = (*Wrapper.links, "vocative")


@_node
class Proportion(Wrapper):
    """Two things that grow together: "The sooner you book, the less you pay."."""

    kind = "proportion"
    links = (*Wrapper.links, "result")

    result: LogicalForm


def is_clausal(node: LogicalForm | None) -> bool:
    """Whether a node is a clause, or a coordination that holds one."""
    return isinstance(node, Clause) or (isinstance(node, Coordination) and any(map(is_clausal, node.members)))


def is_sentence(node: LogicalForm) -> bool:
    """Whether a node that stands alone takes a capital and an end mark."""
    return is_clausal(node) or isinstance(node, Fragment | Proportion)


def is_focused(node: LogicalForm) -> bool:
    """Whether a node is in focus, as one that corrects another always is."""
    return node.focus or node.corrects is not None


def binds_gap(host: LogicalForm, modifier: LogicalForm) -> bool:
    """Whether a gap inside this modifier stands for its host, which makes the modifier a relative clause."""
    if not (isinstance(modifier, Predication) and is_clausal(modifier)):
        return False
    return not modifier.restrictive or not (is_sentence(host) or isinstance(host, Gradable | Prep | Conj))
