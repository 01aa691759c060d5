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
COLON = Mark(":")
# These have no text of their own. They stay among the pieces of a text, for `markup` to turn into tags and bullets.
OPEN_FOCUS, CLOSE_FOCUS, OPEN_STRONG, CLOSE_STRONG = Mark(""), Mark(""), Mark(""), Mark("")
OPEN_BULLETS, OPEN_NUMBERS, CLOSE_LIST, OPEN_ITEM, CLOSE_ITEM = Mark(""), Mark(""), Mark(""), Mark(""), Mark("")
_OPENING = frozenset(map(id, (OPEN_FOCUS, OPEN_STRONG, OPEN_BULLETS, OPEN_NUMBERS, OPEN_ITEM)))
_CLOSING = frozenset(map(id, (CLOSE_FOCUS, CLOSE_STRONG, CLOSE_LIST, CLOSE_ITEM)))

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
    return "".join(pieces_of(tokens, article))


def pieces_of(tokens: Sequence[str], article: Callable[[str], str], *, british: bool = False) -> list[str]:
    """Return the words, spaces and marks that make up the text. British commas and stops stand outside quotes."""
    page = _Page(british)
    for index, token in enumerate(tokens):
        if type(token) is not Mark:
            page.word(token)
        elif token is ARTICLE:
            following = (tokens[i] for i in range(index + 1, len(tokens)))
            page.word(article(next((word for word in following if word and type(word) is not Mark), "")))
        else:
            page.mark(token)
    return page.pieces


class _Page:
    """The text so far. A comma waits for the next word, so that none is doubled or left at an edge."""

    __slots__ = ("british", "capital", "closed_quote", "last", "opening", "pause", "pieces", "spaced")

    def __init__(self, british: bool) -> None:
        self.british = british
        self.opening: list[Mark] = []  # they wait for the next word, so that the space stays outside
        self.pieces: list[str] = []
        self.last = ""
        self.pause = ""
        self.spaced = self.capital = self.closed_quote = False

    def word(self, token: str) -> None:
        if not token:
            return
        if type(token) is Clitic and not (self.pause or self.opening) and type(self.last) is str:
            short, hosts = _CLITICS.get(token, ("", frozenset()))
            if self.last in hosts:
                self.pieces.append(short)
                self.last = short
                return
        self._separate()
        self.last = token
        if self.capital and type(token) is not Verbatim and token.partition(" ")[0].partition("-")[0].islower():
            token = token[0].upper() + token[1:]
        ends_in_quote = token[-1] == '"' and token[-2:-1].isalpha() and ' "' in f" {token}" and not self.british
        self.pieces += (type(token)(token[:-1]), CLOSE_QUOTE) if ends_in_quote else (token,)
        self.spaced, self.capital, self.closed_quote = True, False, ends_in_quote

    def mark(self, mark: Mark) -> None:
        if mark is CAPITAL:
            self.capital = True
        elif mark is COMMA or mark is SEMICOLON or mark is COLON:
            if self.spaced and self.pause in ("", ","):
                self.pause = mark
        elif id(mark) in _OPENING:
            self.opening.append(mark)
        elif id(mark) in _CLOSING:
            self._close(mark)
        elif mark is OPEN_QUOTE or mark is OPEN_BRACKET:
            self._separate()
            self.pieces.append(mark)
            self.spaced = self.closed_quote = False
        elif mark is POSSESSIVE or mark is PLURAL_POSSESSIVE:
            if not self.last.endswith(("'s", "’s", "s'", "s’")):  # "McDonald's" has its ending
                self._attach("'" if mark is PLURAL_POSSESSIVE and self.last.endswith(("s", "S")) else "'s")
        elif mark is CLOSE_QUOTE or mark is CLOSE_BRACKET:
            self._attach(mark)
            self.closed_quote = mark is CLOSE_QUOTE and not self.british
        else:
            self._end(mark)

    def _close(self, mark: Mark) -> None:
        if self.opening:  # nothing was written inside
            self.opening.pop()
            return
        self.pieces.append(mark)
        self.closed_quote = self.closed_quote and mark is not CLOSE_ITEM

    def _attach(self, text: str) -> None:
        self.pieces.append(text)
        self.last, self.pause, self.spaced, self.closed_quote = Verbatim(text), "", True, False

    def _separate(self) -> None:
        if self.pause:
            self._punctuate(self.pause)
            self.pause = ""
        if self.spaced:
            self.pieces.append(" ")
        if self.opening:
            self.pieces += self.opening
            self.opening = []

    def _end(self, mark: Mark) -> None:
        self.pause = ""
        self._punctuate(mark)
        self.last, self.closed_quote = Verbatim(mark), False

    def _punctuate(self, mark: str) -> None:
        """Add a mark unless one that does its work is there; commas and full stops go inside a closing quote."""
        before = "".join(self.pieces[-8:]).rstrip("\"”' ")[-1:]
        if before == mark or (mark == "." and before in ("?", "!", "…")):
            return
        if not self.closed_quote or mark not in ",.":
            self.pieces.append(mark)
        elif before not in ("?", "!"):
            quote = next(index for index in range(len(self.pieces))[::-1] if self.pieces[index] is CLOSE_QUOTE)
            self.pieces.insert(quote, mark)
