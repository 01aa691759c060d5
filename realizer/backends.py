"""Find a backend by name among the entry points of the installed packages."""

from typing import Any

from realizer.errors import InputError, shown, suggestion
from realizer.plugins import load
from realizer.realization import Backend

GROUP = "realizer.backends"


def load_backend(name: str, **options: Any) -> Backend:
    """Call the factory that a package registers under this name."""
    from importlib.metadata import entry_points

    points = {point.name: point for point in entry_points(group=GROUP)}
    if name not in points:
        known = sorted({"tag", *points})
        raise InputError(f"expected one of {', '.join(known)}, got {shown(name)}{suggestion(name, known)}", "backend")
    backend: Backend = load(points[name])(**options)
    return backend
