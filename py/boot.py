"""Start-up steps that static/js/python.js runs in the interpreter, on the page and in workers."""

import contextlib
import dataclasses
import functools
import gc
import importlib
import marshal
import os
import pkgutil
import sys
import zipfile
import zipimport
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

#: Most of what we allocate is freed by its count, so looking for cycles seldom pays.
COLLECTION_THRESHOLD = 10_000

_unread_files: dict[Path, bytes] = {}
"""In a snapshot: those of our files that are not among its modules."""


class LateLibrary:
    """Finds the standard modules that start-up does without, in an archive fetched on demand."""

    def __init__(self, names: str, fetch: Callable[[], str]) -> None:
        self._names = frozenset(names.split())
        self._fetch = fetch

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._names:
            return None
        folder = "/".join([self._fetch(), *name.split(".")[:-1]])
        return zipimport.zipimporter(folder).find_spec(name)


class OurBytecode:
    """Finds our modules with one look at the file system, where the usual finders take several."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path and name.startswith("darwin_table."):
            stem = f"{path[0]}/{name.rpartition('.')[2]}"
            for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
                if os.access(file, os.F_OK):
                    loader = SourcelessFileLoader(name, file)
                    return spec_from_file_location(name, file, loader=loader)
        return None


def _exec_methods(source: str, *namespaces: dict[str, Any]) -> None:
    """For the source that `dataclasses` writes, which is the same for over half of our classes.

    Each class gets its own copy of the code, as Python tunes code to the types that it meets.
    """
    exec(marshal.loads(_compiled(source)), *namespaces)


@functools.cache
def _compiled(source: str) -> bytes:
    return marshal.dumps(compile(source, "<string>", "exec"))


def prepare_interpreter(late_modules: str, fetch_late_library: Callable[[], str]) -> None:
    """Make a new or restored interpreter ready for use."""
    gc.set_threshold(COLLECTION_THRESHOLD)
    vars(dataclasses)["exec"] = _exec_methods
    if OurBytecode not in sys.meta_path:
        sys.meta_path.insert(0, OurBytecode)
    while _unread_files:
        path, content = _unread_files.popitem()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    sys.meta_path.append(LateLibrary(late_modules, fetch_late_library))
    if "random" in sys.modules:  # A snapshot would repeat the same numbers on every visit.
        sys.modules["random"].seed()
    forget_folder_listings()


def forget_folder_listings() -> None:
    """Let imports find files added to our folders; `importlib.invalidate_caches` costs more."""
    for folder in list(sys.path_importer_cache):
        if folder.startswith(os.environ["HOME"]):
            del sys.path_importer_cache[folder]


def prepare_snapshot() -> None:
    """Import all that a later visit will want, and let go of JavaScript."""
    # A restored interpreter is given no start library, so it must hold every module of it.
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for file in library.namelist():
            name = file.removesuffix(".pyc").removesuffix("/__init__")
            importlib.import_module(name.replace("/", "."))
    # Only PyScript can supply its package; the folder of its bytecode must not pass for it.
    sys.modules["pyscript"] = None  # type: ignore[assignment]
    _import_tree("darwin_table")
    if rehearsal := sys.modules.get("darwin_table.browser.rehearsal"):  # unless its import failed
        rehearsal.rehearse()
    del sys.modules["pyscript"]
    _keep_unread_files()
    _compiled.cache_clear()
    sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, LateLibrary)]
    gc.collect()
    gc.freeze()  # Later collections need not walk through the modules again.


def _keep_unread_files() -> None:
    """With these, a restored interpreter needs none of the archives that this one was given."""
    imported = {getattr(each, "__file__", None) for each in list(sys.modules.values())}
    for path in Path.home().rglob("*"):
        if path.is_file() and str(path) not in imported:
            _unread_files[path] = path.read_bytes()


def _import_tree(name: str) -> None:
    # A module that fails here, as one that imports pyscript does, is left for the page to import.
    with contextlib.suppress(Exception):
        module = importlib.import_module(name)
        for child in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
            _import_tree(child.name)
