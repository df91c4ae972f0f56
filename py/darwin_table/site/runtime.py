"""Pyodide, PyScript and the wheels, with the standard library precompiled and cut in two.

Most of a stock start goes on compiling the standard library, and most of that library is never
used. So the part that start-up imports ships as bytecode, and the rest follows in the background.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from darwin_table.site import cache
from darwin_table.site.archives import make_gzipped_zip, make_zip, read_zip
from darwin_table.site.compiler import Compiler, Treatment, recipe
from darwin_table.site.downloads import BROWSER_PYTHON, Downloads, announce
from darwin_table.site.sources import Files, below, read_folder, read_text

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.wasm")
PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-V*.js", "error-*.js")
PYSCRIPT_IMPORTS = ("asyncio", "base64", "collections", "functools", "html", "inspect", "json")
#: Modules of PyScript that importing it does not load.
UNUSED = ("fs.py", "media.py", "web.py")
#: `shutil`, `zipfile` and `asyncio` import these at start if they can, and need not.
DISPENSABLE = ("bz2", "lzma", "compression", "ssl", "_ssl")
#: What the page may ask micropip to install.
PACKAGES = ("segno",)


@dataclass(frozen=True)
class Runtime:
    """The files that seldom change, each folder named by its content."""

    files: Files
    pyodide: str
    pyscript: str
    library: str
    late_modules: list[str]
    packages: dict[str, str]
    lock: dict[str, object]


def prepare_compiler(downloads: Downloads) -> Compiler:
    """A compiler that starts quickly, because its own standard library is bytecode."""
    pyodide = downloads.npm / "pyodide"
    stock = pyodide / "python_stdlib.zip"

    def treat(name: str) -> Treatment:
        # Docstrings are a fifth of the library, but Pyodide's own are read by its C code.
        return "whole" if name.startswith(("pyodide/", "_pyodide/")) else "optimised"

    def fill(target: Path) -> None:
        announce("Compiling Python's standard library for the browser (needed once)...")
        modules = {name: text for name, text in read_zip(stock).items() if name.endswith(".py")}
        bytecode, _ = Compiler(pyodide, stock).compile(modules, treat)
        compiled = {f"{name}c": code for name, code in bytecode.items()}
        (target / "library.zip").write_bytes(make_zip(compiled))

    folder = cache.folder(f"library-{cache.digest(stock.read_bytes(), recipe())}", fill)
    return Compiler(pyodide, folder / "library.zip")


def assemble(downloads: Downloads, compiler: Compiler, imports: Iterable[str]) -> Runtime:
    """The runtime for an application that imports these standard modules."""
    wheels = {name: downloads.wheel(name) for name in ("micropip", *PACKAGES)}
    pyodide = {name: (compiler.pyodide / name).read_bytes() for name in PYODIDE_FILES}
    pyodide["pyodide.asm.js"] = _as_script(read_text(compiler.pyodide / "pyodide.asm.mjs"))
    pyodide |= {wheel.name: wheel.read_bytes() for wheel in wheels.values()}
    chunks = downloads.npm / "@pyscript" / "core" / "dist"
    pyscript = {
        path.name: path.read_bytes() for pattern in PYSCRIPT_FILES for path in chunks.glob(pattern)
    }
    library = read_folder(_split_library(compiler, {*imports, *PYSCRIPT_IMPORTS}))
    late_modules = library.pop("late.txt").decode().split()

    files: Files = {}

    def place(name: str, content: Files) -> str:
        folder = f"runtime/{name}-{cache.digest_files(content)}"
        files.update(below(folder, content))
        return folder

    pyodide_folder = place("pyodide", pyodide)
    return Runtime(
        files=files,
        pyodide=pyodide_folder,
        pyscript=place("pyscript", pyscript),
        library=place("library", library),
        late_modules=late_modules,
        packages={name: f"{pyodide_folder}/{wheels[name].name}" for name in PACKAGES},
        lock=_lock(compiler.pyodide, wheels["micropip"]),
    )


def _as_script(module: str) -> bytes:
    """Pyodide's large module, as a plain script that a worker can also import.

    Chromium keeps a script of the offline copy compiled, but compiles a module on every visit.
    The module needs its own address only to find its WebAssembly, which python.js hands to it.
    """
    function = module.rstrip().removesuffix("export default _createPyodideModule;")
    function = function.replace("import.meta.url", "location.href")
    return f'"use strict";globalThis.createPyodideModule=({function});'.encode()


def pyscript_bytecode(downloads: Downloads, compiler: Compiler) -> Files:
    """A ready `__pycache__` for the package that PyScript writes out as source on every start."""
    script = read_text(downloads.npm / "@pyscript" / "core" / "src" / "stdlib" / "pyscript.js")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    used = {f"pyscript/{n}": text.encode() for n, text in package.items() if n not in UNUSED}
    tag = f"cpython-{BROWSER_PYTHON.replace('.', '')}"
    return {
        f"pyscript/__pycache__/{Path(name).stem}.{tag}.pyc": code
        for name, code in compiler.precompile(used, problems=[]).items()
    }


def _split_library(compiler: Compiler, imports: set[str]) -> Path:
    """A folder of start.zip.gz, late.zip and late.txt, which names the modules in late.zip."""
    version = compiler.library.parent.name

    def trace() -> bytes:
        return " ".join(compiler.modules_loaded_by(imports)).encode()

    loaded = cache.remember(f"modules/{cache.digest(version, *sorted(imports))}", trace)
    wanted = {name for name in loaded.decode().split() if not name.startswith(DISPENSABLE)}

    def fill(target: Path) -> None:
        library = read_zip(compiler.library)
        start = {name: code for name, code in library.items() if _module(name) in wanted}
        late = {name: code for name, code in library.items() if name not in start}
        (target / "start.zip.gz").write_bytes(make_gzipped_zip(start))
        (target / "late.zip").write_bytes(make_zip(late))
        (target / "late.txt").write_text(" ".join(sorted(map(_module, late))))

    return cache.folder(f"halves-{cache.digest(version, *sorted(wanted))}", fill)


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _lock(pyodide: Path, micropip: Path) -> dict[str, object]:
    """Pyodide's list of packages, cut down to the one that the site holds."""
    stock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    entry = stock["packages"]["micropip"] | {
        "file_name": micropip.name,
        "sha256": hashlib.sha256(micropip.read_bytes()).hexdigest(),
    }
    return {"info": stock["info"], "packages": {"micropip": entry}}
