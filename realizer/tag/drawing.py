"""Draw a derived tree as SVG."""

from dataclasses import dataclass
from html import escape

from realizer.english.writing.markup import NOT_XML

_LETTER, _GAP, _LEVEL, _MARGIN = 7.8, 14, 46, 12


@dataclass(frozen=True, slots=True)
class Branch:
    """A node of the derived tree; a word where it has no children."""

    label: str
    children: tuple["Branch", ...] = ()
    adjoined: bool = False


def draw(root: Branch) -> str:
    """Return a picture with the words along the bottom. Every label is escaped, so users' text stays text."""
    canvas = _Canvas(_height(root))
    canvas.place(root, 0, _MARGIN)
    width, height = canvas.width(root) + 2 * _MARGIN, canvas.bottom * _LEVEL + 2 * _MARGIN + 16
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" '
        f'viewBox="0 0 {width:.0f} {height}" '
        'role="img" aria-label="Derived tree" font-family="monospace" font-size="13" text-anchor="middle" '
        f'fill="currentColor">{"".join(canvas.shapes)}</svg>'
    )


def _height(branch: Branch) -> int:
    return 1 + max(map(_height, branch.children)) if branch.children else 0


class _Canvas:
    def __init__(self, bottom: int) -> None:
        self.bottom = bottom
        self.shapes: list[str] = []
        self._widths: dict[int, float] = {}

    def width(self, branch: Branch) -> float:
        if id(branch) not in self._widths:
            self._widths[id(branch)] = max(len(branch.label) * _LETTER + _GAP, sum(map(self.width, branch.children)))
        return self._widths[id(branch)]

    def place(self, branch: Branch, level: int, left: float) -> tuple[float, int]:
        """Draw a subtree and return the middle of its root's baseline."""
        x = left + self.width(branch) / 2
        y = _MARGIN + 12 + _LEVEL * (level if branch.children else self.bottom)
        weight = "" if branch.children else ' font-weight="bold"'
        label = escape(NOT_XML.sub("\ufffd", branch.label))
        self.shapes.append(f'<text x="{x:.1f}" y="{y}"{weight}>{label}</text>')
        left = x - sum(map(self.width, branch.children)) / 2
        for child in branch.children:
            child_x, child_y = self.place(child, level + 1, left)
            dashes = ' stroke-dasharray="4 3"' if child.adjoined else ""
            self.shapes.append(
                f'<line x1="{x:.1f}" y1="{y + 5}" x2="{child_x:.1f}" y2="{child_y - 14}" stroke="#888"{dashes}/>'
            )
            left += self.width(child)
        return x, y
