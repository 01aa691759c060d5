"""Which encoding a file is in. One encoding holds for the whole file.

A byte-order mark settles it, and so does the caller. Otherwise the first line that is not ASCII does: the file is UTF-8
if that line is, and else Windows-1252, which is reported as a guess. So no line is waited for, however late it comes.
"""

import codecs
import io
import re

from realizer.errors import InputError, shown, warn

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_UNDECODED = re.compile("[\udc80-\udcff]+")  # the bytes that "surrogateescape" keeps
# What Windows-1252 makes of other encodings, and hardly ever holds itself.
_GARBLED = re.compile(
    r"""(?x) [ÂÃ][\xa0-\xbf] | â€                           # an accent or a curly quote in UTF-8
    | (?<![A-Za-zÀ-ÿ]) (?!(.)\1\1) [À-ÿ]{3,} (?![A-Za-zÀ-ÿ])  # a word of another alphabet
    | \ufffd                                                # a byte that it does not have"""
)
_FIX = "give its encoding with --encoding, or save it as UTF-8"


def check_encoding(name: object) -> None:
    """Refuse an `encoding=` that Python does not know."""
    try:
        if name is not None:
            io.TextIOWrapper(io.BytesIO(), name)  # type: ignore[arg-type]
    except (LookupError, TypeError, ValueError):
        raise InputError(f"expected an encoding such as utf-8 or cp1251, got {shown(name)}", "encoding") from None


class Decoding:
    """The encoding of one file. Decode it as `codec` with "surrogateescape", and pass each line through `line`."""

    def __init__(self, start: bytes, given: str | None) -> None:
        marked = next((name for mark, name in _MARKS.items() if start.startswith(mark)), None)
        self._settled = marked or given or _unmarked_utf16(start)
        self._is_guess = False
        self.codec = self._settled or "utf-8"

    def line(self, text: str, place: str) -> str:
        """Return a line that is not ASCII, or refuse it if it does not fit the file's encoding."""
        undecoded = _UNDECODED.search(text)
        if self._settled is None:
            self._settled, self._is_guess = "Windows-1252" if undecoded else "UTF-8", bool(undecoded)
            if self._is_guess:
                text = _as_windows_1252(text, place)
                warn("is not UTF-8, so the file is read as Windows-1252; if it is not, give --encoding", place)
                return text
        if self._is_guess:
            return _as_windows_1252(text, place)
        if undecoded:
            byte = ord(undecoded[0][0]) & 0xFF
            raise InputError(f"the byte 0x{byte:02X} is not {self._settled}; mend the line, or {_FIX}", place)
        return text


def _unmarked_utf16(start: bytes) -> str | None:
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4 and not min(even, odd):
        return "utf-16-be" if even else "utf-16-le"
    return None


def _as_windows_1252(text: str, place: str) -> str:
    decoded = text.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
    if _GARBLED.search(decoded) or any(len(set(run)) > 3 for run in _UNDECODED.findall(text)):
        raise InputError(f"expected UTF-8, UTF-16 or Windows-1252 text, got another encoding or two; {_FIX}", place)
    return decoded
