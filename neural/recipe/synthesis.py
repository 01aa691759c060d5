"""Made-up tables that put the slot frames in many combinations. The network never sees a value, only its shape."""

import random
from collections import defaultdict
from collections.abc import Iterator

from realizer.facts.table import Table
from realizer.tables import load_frames
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.placeholders import show

_VALUES = (
    "Ada Lane; Omar Reyes; Lisbon; Oslo; United States; Netherlands; Kenya; University of Leeds; Royal Society; "
    "Labour Party; Church of Norway; House of Tudor; Kent County; 1992 Summer Olympics; Hall of Fame; French; "
    "Bachelor of Arts; Beatles; writer; engineer; midfielder; swimmer; ice hockey; jazz; steel; red; active; "
    "city centre; riverside; Italian food; diesel engine; vocals; herbivore; 1815-12-10; 2004-03-05; 1989; 2011; "
    "1990-1994; 1; 7; 250; 3.5; 12 km; $40; 3rd; AB-1234; none"
).split("; ")
_QUALIFIERS = (
    {"start time": "1990", "end time": "1994"},
    {"start time": "2001-05-04"},
    {"end time": "1975"},
    {"point in time": "1903"},
    {"matches": "46", "goals": "2"},
    {"role": "editor", "start time": "1960"},
    {"location": "Lisbon"},
    {"source": "census"},
)
_PERSON: tuple[dict[str, object], ...] = (
    {},
    {},
    {"gender": "female"},
    {"gender": "male"},
    {"date of death": "1852-11-27"},
    {"occupation": "writer"},
)


def made_up_tables(count: int, chance: random.Random) -> Iterator[Table]:
    """Yield tables of a few slots of one kind of subject, with values that the slots' wordings take."""
    by_kind: defaultdict[str, list[Frame]] = defaultdict(list)
    for frame in load_frames(None):
        by_kind[frame.kind].append(frame)
    kinds = [frame.kind for frames in by_kind.values() for frame in frames]
    for _ in range(count):
        kind = chance.choice(kinds)
        table: dict[str, object] = {"name": chance.choice(("Maria Stone", "Maria Stone", "Stone Museum"))}
        if kind == "person":
            table |= chance.choice(_PERSON) | chance.choice(_PERSON)
        elif chance.random() < 0.5:
            table["instance of"] = chance.choice(("company", "village", "album", "restaurant"))
        start = chance.randrange(len(by_kind[kind]))
        near = by_kind[kind][max(0, start - 8) : start + 8]  # slots of one topic share a sentence
        for frame in (
            *chance.choices(near, k=chance.randint(1, 4)),
            *chance.choices(by_kind[kind] + by_kind["any"], k=2),
        ):
            table[frame.name] = _cell(frame, chance)
        yield Table(table)


def _cell(frame: Frame, chance: random.Random) -> object:
    wording = chance.choice(frame.wordings)
    if not wording.type:
        return chance.random() < 0.5
    fitting = [value for value in _VALUES if show(value, wording.type, frame.words)] or _VALUES
    values = chance.sample(fitting, min(len(fitting), chance.choice((1, 1, 1, 1, 2, 3))))
    return [{"value": value, **chance.choice(_QUALIFIERS)} if chance.random() < 0.12 else value for value in values]
