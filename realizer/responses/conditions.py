"""The `when` of a variant: a value that a slot must have, or in version 2 a comparison such as "< 0"."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from realizer.errors import InputError, shown
from realizer.responses.slots import PATH, Slots, as_amount, as_date, as_flag, as_number, as_word, look_up, values_of
from realizer.responses.template import inside

COMPARISON = re.compile(r"\s*(?P<sign><=|>=|!=|==?|<|>)\s*(?P<operand>\S.*?)\s*", re.S)
_SLOT = re.compile(rf"\{{({PATH})\}}")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True, slots=True)
class _Comparison:
    sign: str
    operand: object  # a number, an ISO day, any word after = and !=, or None beside `slot`
    slot: str | None = None  # the slot to compare with

    def holds(self, value: object, slots: Slots) -> bool:
        operand = self.operand if self.slot is None else look_up(slots, self.slot)
        if self.sign not in _ORDERS:
            return _equals(_sized(value, operand), operand) != (self.sign == "!=")
        if not (isinstance(value, list | tuple) or values_of(value)) or not values_of(operand):
            return False
        left, right = _magnitude(value), _magnitude(operand)
        if isinstance(left, str) != isinstance(right, str):
            raise InputError(f"cannot compare {shown(value)} with {shown(operand)}")
        return _ORDERS[self.sign](left, right)


class Condition:
    """What one slot must be. A list allows any of its options, and None asks for an unset slot."""

    def __init__(self, path: str, expected: object, comparisons: bool) -> None:
        if path.startswith("$"):
            raise InputError(f"write the slot's name with no $: {path[1:]}")
        self.path, self.expected, self._lengths = path, expected, comparisons
        self.options: list[object] = []
        for option in expected if isinstance(expected, list) else [expected]:
            if not isinstance(option, str | int | float | None):
                raise InputError(f"expected a value or a list of values, got {shown(expected)}")
            match = COMPARISON.fullmatch(option) if comparisons and isinstance(option, str) else None
            self.options.append(_comparison(match["sign"], match["operand"]) if match else option)

    def paths(self) -> list[str]:
        """Return the slots that it reads."""
        return [self.path, *(each.slot for each in self.options if isinstance(each, _Comparison) and each.slot)]

    def holds(self, slots: Slots) -> bool:
        value = look_up(slots, self.path)
        with inside(self.path):
            return any(self._meets(value, option, slots) for option in self.options)

    def _meets(self, value: object, option: object, slots: Slots) -> bool:
        if isinstance(option, _Comparison):
            return option.holds(value, slots)
        return _equals(_sized(value, option) if self._lengths else value, option)

    def candidates(self) -> Iterator[object]:
        """Yield values of which one is likely to meet the condition, for trying a variant out."""
        for option in self.options:
            if not isinstance(option, _Comparison):
                yield option
            elif isinstance(option.operand, int | float):
                yield from (option.operand + 1, option.operand - 1, option.operand)
            else:
                yield from (option.operand, 1_000_000, 1, "2099-01-01", "2001-01-01")


def _comparison(sign: str, operand: str) -> _Comparison:
    if slot := _SLOT.fullmatch(operand):
        return _Comparison(sign, None, slot[1])
    try:
        return _Comparison(sign, as_number(operand))
    except InputError:
        if sign in _ORDERS and not _DAY.fullmatch(operand):
            raise InputError(
                f"expected a number, an ISO day or a {{slot}} after {sign}, got {shown(operand)}"
            ) from None
    return _Comparison(sign, {"null": None, "true": True, "false": False}.get(operand, operand))


def _sized(value: object, expected: object) -> object:
    """Beside a number, a list stands for its length."""
    return len(values_of(value)) if isinstance(value, list | tuple) and type(expected) in (int, float) else value


def _magnitude(value: object) -> int | float | str:
    """Return a list's length, a number, or an ISO day."""
    if isinstance(value, list | tuple):
        return len(values_of(value))
    return day if _DAY.fullmatch(day := as_date(value)) else as_amount(value)[0]


def _equals(value: object, expected: object) -> bool:
    values = values_of(value)
    if expected is None or len(values) != 1:
        return expected is None and not values
    try:
        if isinstance(expected, str):
            return as_word(values[0]).strip().casefold() == expected.casefold()
        return (as_flag(values[0]) if isinstance(expected, bool) else as_amount(values[0])[0]) == expected
    except InputError:
        return False
