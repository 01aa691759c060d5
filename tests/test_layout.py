"""The rules of layout that import-linter cannot hold."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = [path for package in ("realizer", "corpora", "grammars", "neural") for path in (ROOT / package).rglob("*.py")]

# Libraries that are slow to import or optional, so that a function may import them when it first needs them.
HEAVY = (
    "babel dateutil importlib.metadata joblib lxml matplotlib networkx nltk numpy openpyxl pandas safetensors spacy "
    "torch tqdm transformers uvicorn yaml"
).split()
# Our own modules that a function may import: each only wraps a heavy library, or serves a documented conversion.
DELAYED = {
    "realizer/documents/document.py": {"realizer.documents.strict_yaml"},
    "realizer/facts/table.py": {"realizer.inputs.files"},
    "realizer/forms/nodes.py": {"realizer.forms.parsing", "realizer.forms.sexpr"},
    "realizer/tables/description.py": {"realizer.tables.sentence_check"},  # the check is slow to load
    "realizer/api.py": {"realizer.tables", "realizer.tables.backend"},  # a logical form does without them
    "realizer/cli/serve.py": {"realizer.serve.app"},
}
# `neural` delays every module of its own that needs torch.
DELAYING_TORCH = "neural"


def imports_in_functions(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for function in ast.walk(tree):
        for node in ast.walk(function) if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef) else ():
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def test_no_folder_has_twenty_modules():
    sizes = Counter(path.parent for path in (*SOURCES, *(ROOT / "benchmarks").rglob("*.py")))
    assert {str(folder): size for folder, size in sizes.items() if size >= 20} == {}


def test_functions_import_only_heavy_libraries():
    unlisted = []
    for path in SOURCES:
        name = path.relative_to(ROOT).as_posix()
        allowed = (*HEAVY, *DELAYED.get(name, ()), *([DELAYING_TORCH] if name.startswith("neural/") else []))
        for module in imports_in_functions(path):
            if not any(f"{module}.".startswith(f"{prefix}.") for prefix in allowed):
                unlisted.append(f"{name}: {module}")
    assert unlisted == []
