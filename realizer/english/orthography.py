"""Join words and marks into written English: spaces, commas, quotes, a/an, possessives and capitals.

The grammar emits marks freely, and this module settles what depends on the neighbours:

>>> write([CAPITAL, ARTICLE, "owl", COMMA, "Ida", COMMA, FULL_STOP], lambda word: "an")
'An owl, Ida.'
"""

from collections.abc import Callable, Sequence


class Verbatim(str):
    """A user's text, which is never capitalised or otherwise changed."""

    __slots__ = ()


class Mark(str):
    """Punctuation, or a word whose spelling depends on its neighbours. Marks are told apart by identity."""

    __slots__ = ()

    def __reduce__(self) -> str:
        return next(name for name, value in globals().items() if value is self)


class Clitic(str):
    """An auxiliary that contracts with a pronoun standing just before it."""

    __slots__ = ()


ARTICLE, CAPITAL = Mark("a"), Mark("")
POSSESSIVE, PLURAL_POSSESSIVE = Mark("'s"), Mark("'")
COMMA, SEMICOLON, FULL_STOP, QUESTION_MARK, EXCLAMATION_MARK = Mark(","), Mark(";"), Mark("."), Mark("?"), Mark("!")
OPEN_QUOTE, CLOSE_QUOTE, OPEN_BRACKET, CLOSE_BRACKET = Mark('"'), Mark('"'), Mark("("), Mark(")")

_PRONOUNS = frozenset({"I", "you", "he", "she", "it", "we", "they"})
_CLITICS = {
    "am": ("'m", frozenset({"I"})),
    "are": ("'re", frozenset({"you", "we", "they"})),
    "is": ("'s", frozenset({"he", "she", "it", "that", "there"})),
    "has": ("'s", frozenset({"he", "she", "it"})),
    "have": ("'ve", frozenset({"I", "you", "we", "they"})),
    "will": ("'ll", _PRONOUNS),
    "would": ("'d", _PRONOUNS - {"it"}),
    "had": ("'d", _PRONOUNS - {"it"}),
}


def write(tokens: Sequence[str], article: Callable[[str], str]) -> str:
    """Return the text of a token sequence. `article` gives "a" or "an" for the word that follows it."""
    page = _Page()
    for index, token in enumerate(tokens):
        if type(token) is not Mark:
            page.word(token)
        elif token is ARTICLE:
            following = (tokens[i] for i in range(index + 1, len(tokens)))
            page.word(article(next((word for word in following if word and type(word) is not Mark), "")))
        else:
            page.mark(token)
    return "".join(page.pieces)


class _Page:
    """The text so far. A comma waits for the next word, so that none is doubled or left at an edge."""

    __slots__ = ("capital", "closed_quote", "last", "pause", "pieces", "spaced")

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.last = ""
        self.pause = ""
        self.spaced = self.capital = self.closed_quote = False

    def word(self, token: str) -> None:
        if not token:
            return
        if type(token) is Clitic and not self.pause and type(self.last) is str:
            short, hosts = _CLITICS.get(token, ("", frozenset()))
            if self.last in hosts:
                self.pieces.append(short)
                self.last = short
                return
        self._separate()
        self.last = token
        if self.capital and type(token) is not Verbatim and token.partition(" ")[0].partition("-")[0].islower():
            token = token[0].upper() + token[1:]
        self.pieces.append(token)
        self.spaced, self.capital, self.closed_quote = True, False, False

    def mark(self, mark: Mark) -> None:
        if mark is CAPITAL:
            self.capital = True
        elif mark is COMMA or mark is SEMICOLON:
            if self.spaced and self.pause is not SEMICOLON:
                self.pause = mark
        elif mark is OPEN_QUOTE or mark is OPEN_BRACKET:
            self._separate()
            self.pieces.append(mark)
            self.spaced = self.closed_quote = False
        elif mark is POSSESSIVE or mark is PLURAL_POSSESSIVE:
            if not self.last.endswith(("'s", "’s", "s'", "s’")):  # "McDonald's" has its ending
                self._attach("'" if mark is PLURAL_POSSESSIVE and self.last.endswith(("s", "S")) else "'s")
        elif mark is CLOSE_QUOTE or mark is CLOSE_BRACKET:
            self._attach(mark)
            self.closed_quote = mark is CLOSE_QUOTE
        else:
            self._end(mark)

    def _attach(self, text: str) -> None:
        self.pieces.append(text)
        self.last, self.pause, self.spaced, self.closed_quote = Verbatim(text), "", True, False

    def _separate(self) -> None:
        if self.pause:
            self._punctuate(self.pause)
            self.pause = ""
        if self.spaced:
            self.pieces.append(" ")

    def _end(self, mark: Mark) -> None:
        self.pause = ""
        self._punctuate(mark)
        self.last, self.closed_quote = Verbatim(mark), False

    def _punctuate(self, mark: str) -> None:
        """Add a mark unless one that does its work is there; commas and full stops go inside a closing quote."""
        before = "".join(self.pieces[-3:]).rstrip("\"”' ")[-1:]
        if before == mark or (mark == "." and before in ("?", "!", "…")):
            return
        if not self.closed_quote or mark not in ",.":
            self.pieces.append(mark)
        elif before not in ("?", "!"):
            self.pieces.insert(-1, mark)
