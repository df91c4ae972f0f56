"""Modules that a browser fetches only when they are wanted. A `parts.txt` says which they are.

Anywhere but on the page, every part is there from the start.
"""

from importlib import import_module
from sys import modules
from types import ModuleType

wanted: set[str] = set()
"""The modules that `optional` did not find. The page takes them from here, and fetches them."""


class Missing(ImportError):
    """The page answers this by fetching the module's part and trying again."""

    def __init__(self, module: str) -> None:
        super().__init__(f"the part that holds {module} is not loaded")
        self.module = module


def needed(module: str) -> ModuleType:
    """The module, or `Missing`. Call it before changing anything, since the caller runs again."""
    try:
        return modules.get(module) or import_module(module)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise  # it is there, and one of its own imports is wrong
        raise Missing(module) from error


def optional(module: str) -> ModuleType | None:
    """The module, or None if a screen must do without it until the page has it and redraws."""
    try:
        return needed(module)
    except Missing:
        wanted.add(module)
        return None
