"""The frozen, typed nodes of a logical form. `LogicalForm.from_dict` builds and checks them."""

from collections.abc import Iterator, Mapping
from dataclasses import FrozenInstanceError, dataclass
from typing import Any, ClassVar, Literal, TypeVar, dataclass_transform

Number = int | float
ROLES = ("agent", "theme", "recipient", "beneficiary", "attribute", "complement")
_Node = TypeVar("_Node")


@dataclass_transform(frozen_default=True, kw_only_default=True)
def _node(kind: type[_Node]) -> type[_Node]:
    """Declare a node's fields. Its methods are written once, in the base class: generated ones slow every start."""
    return dataclass(init=False, repr=False, eq=False, kw_only=True, match_args=False)(kind)


@_node
class LogicalForm:
    """What to say, in no particular order. `word` holds the value of the head key, and `kind` names that key."""

    kind: ClassVar[str]
    links: ClassVar[tuple[str, ...]] = ()  # the keys that hold one node each

    word: str = ""
    modifiers: tuple["LogicalForm", ...] = ()  # sorted by content, since their order means nothing
    position: Literal["front", "end"] | None = None
    quoted: bool = False
    bracketed: bool = False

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
            pending.extend(reversed([child for _, child in node.children()]))


@_node
class Predication(LogicalForm):
    """The keys of a clause, which a coordination of clauses can also hold for its members."""

    links = (*ROLES, "vocative")

    agent: LogicalForm | None = None
    theme: LogicalForm | None = None
    recipient: LogicalForm | None = None
    beneficiary: LogicalForm | None = None
    attribute: LogicalForm | None = None
    complement: LogicalForm | None = None
    tense: Literal["present", "past", "future"] | None = None
    perfect: bool | None = None
    progressive: bool | None = None
    negated: bool | None = None
    existential: bool | None = None
    emphatic: bool | None = None
    modal: str | None = None
    particle: str | None = None
    voice: Literal["active", "passive"] | None = None
    promote: Literal["theme", "recipient"] | None = None
    mood: Literal["statement", "question", "command", "suggestion"] | None = None
    form: Literal["finite", "infinitive", "bare", "gerund", "participle"] | None = None
    dative: Literal["np", "pp"] | None = None
    restrictive: bool = True
    polite: bool = False
    opener: str | None = None
    vocative: LogicalForm | None = None
    elide: bool = False
    tag: bool = False
    exclaim: bool = False


@_node
class Clause(Predication):
    kind = "verb"

    verb_class: str | None = None
    hypernym: str | None = None


@_node
class Coordination(Predication):
    """`word` is and, or, but, nor or list; `coordinator` is another way to write it ("&", "as well as")."""

    kind = "coordination"

    members: tuple[LogicalForm, ...] = ()
    paired: bool = False
    coordinator: str | None = None

    def children(self) -> Iterator[tuple[str, LogicalForm]]:
        for member in self.members:
            yield self.word, member
        yield from super().children()


@_node
class Entity(LogicalForm):
    links = ("owner", "apposition", "complement")

    plural: bool | None = None
    det: str | None = None
    predeterminer: str | None = None
    owner: LogicalForm | None = None
    apposition: LogicalForm | None = None
    complement: LogicalForm | None = None
    id: str | int | None = None
    gender: Literal["male", "female", "neuter"] | None = None
    animate: bool | None = None
    concrete: bool | None = None
    status: Literal["given", "new"] | None = None
    hypernym: str | None = None


@_node
class Noun(Entity):
    kind = "noun"

    count: Number | None = None
    bound: str | None = None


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
class Gradable(LogicalForm):
    links = ("than", "measure", "complement")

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
    links = ("object",)

    object: LogicalForm


@_node
class Conj(LogicalForm):
    kind = "conj"
    links = ("clause",)

    clause: LogicalForm


@_node
class Date(LogicalForm):
    kind = "date"

    format: str | None = None


@_node
class Time(LogicalForm):
    kind = "time"

    format: str | None = None


@_node
class Money(LogicalForm):
    kind = "money"

    amount: Number
    currency: str = "USD"
    bound: str | None = None


@_node
class Value(LogicalForm):
    kind = "value"

    amount: Number
    unit: str | None = None
    bound: str | None = None


@_node
class Ordinal(LogicalForm):
    kind = "ordinal"

    amount: int


@_node
class Numeral(LogicalForm):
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
class Aside(LogicalForm):
    """Any node set beside its host with no word to link them (parataxis)."""

    kind = "aside"
    links = ("content",)

    content: LogicalForm


def is_clausal(node: LogicalForm | None) -> bool:
    """Whether a node is a clause, or a coordination that holds one."""
    return isinstance(node, Clause) or (isinstance(node, Coordination) and any(map(is_clausal, node.members)))


def binds_gap(host: LogicalForm, modifier: LogicalForm) -> bool:
    """Whether a gap inside this modifier stands for its host, which makes the modifier a relative clause."""
    if not (isinstance(modifier, Predication) and is_clausal(modifier)):
        return False
    return not modifier.restrictive or not (is_clausal(host) or isinstance(host, Gradable | Prep | Conj))
