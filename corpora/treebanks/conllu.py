"""Read CoNLL-U, leaving out multiword tokens and empty nodes."""

import re
from collections.abc import Iterable, Iterator

from corpora.treebanks.sentence import MAX_TREE_DEPTH, Sentence, Token
from realizer.documents.text import place
from realizer.errors import InputError, shown
from realizer.limits import MAX_NODES

_NOT_A_WORD = re.compile(r"[0-9]{1,9}([-.])([0-9]{1,9})")
_Row = tuple[int, str]  # a line's number and text


def read_conllu(lines: Iterable[str], name: str, document: str) -> Iterator[Sentence]:
    """Yield the sentences. They belong to `document` until a `# newdoc` comment starts another."""
    own, started = document, 0
    for metadata, rows in _blocks(lines, name):
        if ids := [metadata[key] for key in ("newdoc id", "newdoc_id", "newdoc") if key in metadata]:
            started += 1
            document = ids[0] or f"{own}#{started}"
        if rows:
            tokens, spelled = _tokens(rows, name)
            _check_tree(tokens, place(name, rows[0][0]))
            words = tuple(token.form for token in tokens)
            speaker = metadata.get("speaker") or metadata.get("speaker_role")
            yield Sentence(words, tokens, None, metadata.get("text") or spelled, document, speaker, metadata)


def _blocks(lines: Iterable[str], name: str) -> Iterator[tuple[dict[str, str], list[_Row]]]:
    metadata: dict[str, str] = {}
    rows: list[_Row] = []
    for number, text in enumerate(lines, 1):
        line = text.strip()
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            metadata[key.strip()] = value.strip()
        elif line:
            rows.append((number, line))
        elif rows:
            yield metadata, rows
            metadata, rows = {}, []
        if len(rows) + len(metadata) > MAX_NODES:
            raise InputError(f"expected a blank line within {MAX_NODES:,} words", place(name, number))
    yield metadata, rows


def _tokens(rows: list[_Row], name: str) -> tuple[tuple[Token, ...], str]:
    """Return the words, and the text that their surface tokens spell."""
    tokens: list[Token] = []
    spelled = []
    covered = 0  # the last word of the latest multiword token
    for number, line in rows:
        cells = line.split("\t") if "\t" in line else line.split()
        if len(cells) != 10:
            raise InputError(f"expected 10 tab-separated columns, got {len(cells)}", place(name, number))
        index, form, lemma, upos, xpos, feats, head, deprel, _, misc = cells
        surface = form if "SpaceAfter=No" in misc else f"{form} "
        if index == str(len(tokens) + 1):
            if not (head.isascii() and head.isdigit() and len(head) < 10):
                raise InputError(f"expected the number of the head word, got {shown(head)}", place(name, number))
            if not form.strip():
                raise InputError("expected a word in the second column, got nothing", place(name, number))
            tokens.append(Token(int(index), form, lemma, upos, xpos, _pairs(feats), int(head), deprel, _pairs(misc)))
            spelled += [surface] if len(tokens) > covered else []
        elif other := _NOT_A_WORD.fullmatch(index):
            if other[1] == "-":
                covered = int(other[2])
                spelled.append(surface)
        else:
            hint = "; put a blank line between sentences" if index == "1" else ""
            raise InputError(f"expected word number {len(tokens) + 1}, got {shown(index)}{hint}", place(name, number))
    return tuple(tokens), "".join(spelled).strip()


def _pairs(column: str) -> dict[str, str]:
    return {} if column == "_" else dict(item.partition("=")[::2] for item in column.split("|"))


def _check_tree(tokens: tuple[Token, ...], path: str) -> None:
    dependents: dict[int, list[int]] = {}
    for token in tokens:
        if token.head > len(tokens):
            raise InputError(f"word {token.id} has head {token.head}, but the sentence ends at {len(tokens)}", path)
        dependents.setdefault(token.head, []).append(token.id)
    level = dependents.pop(0, [])
    if len(level) != 1:
        raise InputError(f"expected one word with head 0, got {len(level)}", path)
    for _ in range(MAX_TREE_DEPTH):
        level = [word for head in level for word in dependents.pop(head, ())]
        if not level:
            break
    else:
        raise InputError(f"expected a tree at most {MAX_TREE_DEPTH} deep, got a deeper one", path)
    if dependents:
        raise InputError(f"the heads above word {min(dependents)} form a cycle", path)
