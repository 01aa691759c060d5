"""Parse a number format (ECMA-376 part 1, 18.8.31) into sections of tokens, and choose the section for a value.

`#,##0.00 "kg";[Red]-0` has two sections, of which the first is the codes `#` `,` `#` `#` `0` `.` `0` `0` and the texts
" " and "kg". Colors, locales and padding change nothing that is said, and are dropped.
"""

import operator
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?ixs) "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*\] | [_*].
    | \[(?P<test>[<>]=?|<>|=)\s*(?P<bound>-?\d*\.?\d+)\] | (?P<elapsed>\[(?:h+|m+|s+)\]) | \[[^]]*\]
    | (?P<code>general | am/pm | a/p | e[-+] | y+ | m+ | d+ | h+ | s+ | [0-9\#?.,%/@;]) | (?P<plain>.)"""
)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_MAX_LENGTH = 255  # Excel's own limit


class Token(NamedTuple):
    """A code in lower case, such as "0" or "yyyy", or else a text to show as it is."""

    code: str = ""
    text: str = ""


class Section(NamedTuple):
    """The tokens for the numbers that pass a test, such as ("<", 100), or for those that its position gives it."""

    tokens: tuple[Token, ...]
    test: tuple[str, Decimal] | None = None

    def is_for_text(self) -> bool:
        """Whether the section formats text, and not numbers."""
        return Token("@") in self.tokens

    def texts(self) -> str:
        """Return what the section shows beside its value."""
        return "".join(token.text for token in self.tokens)


@lru_cache(maxsize=512)
def sections(pattern: str) -> tuple[Section, ...]:
    """Return the sections of a format."""
    found = [Section(())]
    for match in _TOKEN.finditer(pattern[:_MAX_LENGTH].replace("_)_(", "_);_(")):  # openpyxl's format 44 lacks its ";"
        tokens, test = found[-1]
        code = (match["code"] or match["elapsed"] or "").lower()
        if code == ";":
            found.append(Section(()))
        elif match["test"]:
            found[-1] = Section(tokens, (match["test"], Decimal(match["bound"])))
        elif code or (text := match["quoted"] or match["escaped"] or match["currency"] or match["plain"]):
            found[-1] = Section((*tokens, Token(code, "" if code else text)), test)
    return tuple(found)


def section_for(number: Decimal, pattern: str) -> tuple[Section, bool]:
    """Return the section that shows a number, and whether a minus sign must go before it.

    Brackets or red ink for a negative number, and an accountant's dash for zero, cannot be said. They become a minus
    sign and a 0, so that the number keeps its meaning.
    """
    choices = [section for section in sections(pattern)[:3] if not section.is_for_text()]
    if not choices:
        return Section((Token("general"),)), number < 0
    first = choices[0]
    if any(section.test for section in choices):
        tests = [first.test, *(section.test for section in choices[1:])]
        if len(choices) == 3 and tests[1] is None:
            tests[1] = ("<", Decimal(0))
        passed = (
            each for each, test in zip(choices, tests, strict=True) if not test or _TESTS[test[0]](number, test[1])
        )
        chosen = next(passed, Section((Token("general"),)))
    else:
        chosen = choices[min(1, len(choices) - 1) if number < 0 else 2 if not number and len(choices) > 2 else 0]
    usual = choices[-1] if first.test and first.test[0][0] == "<" and first.test[1] <= 0 else first
    own = {character for character in chosen.texts() if not character.isspace()} - set(usual.texts())
    if number < 0 and chosen.tokens:
        if own <= set("()-−–"):
            dropped = "()-−–" if chosen is not usual else ""
            tokens = tuple(
                token for token in chosen.tokens if not token.text.strip() or token.text.strip(dropped + " ")
            )
            return Section(tokens), True
        return chosen, chosen.test is not None and not own & set("-−") and chosen.test[1] > 0
    if not number and own and own <= set("-−–—"):
        return usual, False
    return chosen, False
