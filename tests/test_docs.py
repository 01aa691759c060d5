"""The manual's Python examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), *sorted((ROOT / "examples").rglob("*.md"))]
FENCE = re.compile(
    r"^(?P<skip>[ ]*<!-- not run -->\n)?(?P<indent>[ ]*)```(?P<language>\w*)\n(?P<code>.*?)^(?P=indent)```$",
    re.M | re.S,
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def examples(text):
    """Yield each Python block that is meant to run, with the number of lines before it."""
    for block in FENCE.finditer(text):
        if block["language"] in ("python", "pycon") and not block["skip"]:
            yield text.count("\n", 0, block.start("code")), re.sub(f"(?m)^{block['indent']}", "", block["code"])


def run(text, filename):
    """Run a page's blocks in one namespace, and return the report of the doctests that failed."""
    namespace = {"__name__": "__docs__"}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    report = []
    for line, code in examples(text):
        if re.search(r"(?m)^>>> ", code):
            test = doctest.DocTestParser().get_doctest(code, {}, "example", filename, line)
            test.globs = namespace
            runner.run(test, out=report.append, clear_globs=False)
        else:
            exec(compile("\n" * line + code, filename, "exec", dont_inherit=True), namespace)
    return "".join(report)


def links(text):
    return re.findall(r"\]\(([^)\s]+)[^)]*\)", re.sub(r"`[^`\n]*`", "", FENCE.sub("", text)))


def anchors(text):
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", text))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failures = run(page.read_text(encoding="utf-8"), str(page))
    assert not failures, failures


@each_page
def test_relative_links_resolve(page):
    broken = []
    for link in links(page.read_text(encoding="utf-8")):
        if not re.match(r"\w+:", link):
            name, _, anchor = unquote(link).partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target.read_text(encoding="utf-8"))):
                broken.append(link)
    assert not broken


def test_a_wrong_example_is_noticed():
    page = "```python\nx = 1\n```\n<!-- not run -->\n```python\nx = 2\n```\n- item\n  ```python\n  >>> x\n  2\n  ```\n"
    assert "Expected:\n    2\nGot:\n    1" in run(page, "page.md")
