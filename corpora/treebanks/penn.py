"""Read Penn brackets, with the mark-up that MASC and Switchboard add."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from corpora.treebanks.sentence import MAX_TREE_DEPTH, Sentence
from realizer.documents.text import place
from realizer.errors import InputError, shown
from realizer.limits import MAX_NODES

if TYPE_CHECKING:
    from nltk import Tree

COMMENT_MARKS = ("#", "*x*", ";", "%")
_TOKEN = re.compile(r"[()]|[^\s()]+")
_UNSPOKEN = re.compile(r"-NONE-|-DFL-|(CODE|SU|EDITED)\b")
_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "<bracket>": "[",
    "<$$bracket>": "]",
    "$$": "/",
    "\\/": "/",
    "\\*": "*",
    "RSQUO": "'",
}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))


def decode_leaf(leaf: str) -> str:
    """Return a leaf as it was written: "-LRB-" is a bracket, "RSQUOs" is "'s", and "9$$11" is "9/11"."""
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], leaf)


def is_unspoken(label: str) -> bool:
    """Whether a node holds no words of the sentence: a trace, mark-up or a speech repair."""
    return _UNSPOKEN.match(label) is not None


def read_penn(lines: Iterable[str], name: str, document: str) -> Iterator[Sentence]:
    """Yield the trees that hold a word."""
    turn = 0
    for tree in _trees(lines, name):
        turn += list(tree) == ["<TURN>"]
        if words := tuple(_words(tree)):
            yield Sentence(words, None, tree, " ".join(words), document, None, {"turn": str(turn)} if turn else {})


def _words(tree: "Tree") -> Iterator[str]:
    stack = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            yield decode_leaf(node)
        elif not is_unspoken(node.label()):
            stack.extend(reversed(node))


def _trees(lines: Iterable[str], name: str) -> Iterator["Tree"]:
    from nltk import Tree

    stack: list[Tree] = []
    start = nodes = 0
    wants_label = False
    for number, line in enumerate(lines, 1):
        if not stack and line.lstrip().startswith(COMMENT_MARKS):
            continue
        for match in _TOKEN.finditer(line):
            token = match[0]
            if token == "(":
                start, nodes = (start, nodes + 1) if stack else (number, 0)
                if stack and not wants_label and not stack[-1].label() and match.start() == 0 and len(stack[-1]):
                    raise _unclosed(len(stack), place(name, start))
                stack.append(Tree("", []))
            elif not stack:
                raise InputError(f"expected '(' to open a tree, got {shown(token)}", place(name, number))
            elif token == ")":
                node = _closed(stack.pop(), name, number)
                if stack:
                    stack[-1].append(node)
                else:
                    yield node[0] if not node.label() and len(node) == 1 else node
            elif wants_label:
                stack[-1].set_label(token)
            else:
                stack[-1].append(token)
                nodes += 1
            if len(stack) > MAX_TREE_DEPTH or nodes > MAX_NODES:
                limits = f"at most {MAX_TREE_DEPTH} deep, with at most {MAX_NODES:,} nodes"
                raise InputError(f"expected a tree {limits}; is a ')' missing?", place(name, start))
            wants_label = token == "("
    if stack:
        raise _unclosed(len(stack), place(name, start))


def _unclosed(brackets: int, path: str) -> InputError:
    return InputError(f"the tree that starts here lacks {brackets} closing bracket{'s' * (brackets > 1)}", path)


def _closed(node: "Tree", name: str, line: int) -> "Tree":
    """Check that a node holds either one word or other nodes."""
    leaves = [child for child in node if isinstance(child, str)]
    if leaves and len(leaves) < len(node):
        raise InputError(f"expected a tag and brackets around the word {shown(leaves[0])}", place(name, line))
    if not node and node.label():
        raise InputError(f"expected a word or a phrase after the label {shown(node.label())}", place(name, line))
    if len(leaves) > 1:  # a word with a space in it, or a trace that lost its brackets
        node[:] = [type(node)(leaves[0], leaves[1:2]) if leaves[0] == "-NONE-" else " ".join(leaves)]
    return node
