"""The normal form of a slot's name."""

import re
from functools import lru_cache
from itertools import pairwise

NAME_KEYS = ("name", "name id", "label", "title")  # the slots that name a subject, best first

_SEPARATOR = re.compile(r"[\s_-]+|(?<=\w\w)\.(?=\w\w)")
# Over a slot's letter cases: birth|Date, user|ID, ISBN|Number and vitamin|C, but not pH, PhD or IDs.
_HUMP = re.compile(r"(?<=[a0])(?=Aa)|(?<=a)(?=AA)|(?<=A)(?=Aaa)|(?<=aa)(?=A)")


@lru_cache(maxsize=2048)
def slot_key(slot: str) -> str:
    """Return a slot as lower-case words joined by spaces: `birth_date`, `birthDate` and `Birth Date` are one."""
    if slot.islower():  # the usual case, which has no humps
        return _SEPARATOR.sub(" ", slot).strip() or slot.strip()
    cases = "".join("A" if c.isupper() else "a" if c.islower() else "0" if c.isdigit() else " " for c in slot)
    cuts = [0, *(hump.start() for hump in _HUMP.finditer(cases)), len(slot)]
    spaced = " ".join(slot[start:end] for start, end in pairwise(cuts))
    return _SEPARATOR.sub(" ", spaced).strip().lower() or slot.strip()
