"""The licence notice of the site: our licence, and those of everything it ships."""

from __future__ import annotations

import json
from pathlib import Path

from darwin_table.site.archives import read_zip
from darwin_table.site.downloads import Downloads
from darwin_table.site.runtime import PACKAGES
from darwin_table.site.sources import Sources, read_text

#: What these two npm packages would say if they held a licence file.
NOTICES = {
    "pyodide": (
        "Copyright the Pyodide contributors and Mozilla. Its source, under the Mozilla Public\n"
        "License 2.0 (printed below under micropip), is at https://github.com/pyodide/pyodide.\n"
        "It contains CPython, copyright 2001 Python Software Foundation, all rights reserved,\n"
        "under the PSF License (https://docs.python.org/3/license.html, which also lists the\n"
        "software built into CPython), and Emscripten's runtime, under the MIT License.\n"
        "Changes made here: the standard library is compiled, without docstrings, and split in\n"
        "two. The module pyodide.asm.mjs is wrapped as a plain script, pyodide.asm.js."
    ),
    "@iconify-json/game-icons": (
        "Icons by Lorc, Delapouite and the other artists of https://game-icons.net, under\n"
        "Creative Commons Attribution 3.0 (https://creativecommons.org/licenses/by/3.0/).\n"
        "They are shown here recoloured and without their backgrounds.\n"
        "help/credits.html names all the artists."
    ),
}
RULE = "=" * 78


def notice(sources: Sources, downloads: Downloads) -> str:
    sections = [("Darwin's Table", read_text(sources.root / "LICENSE"))]
    locked = json.loads((sources.root / "package-lock.json").read_bytes())["packages"]
    for place, entry in locked.items():
        if place and not entry.get("dev"):
            name = place.rpartition("node_modules/")[2]
            title = f"{name} {entry['version']} ({entry.get('license', 'see below')})"
            sections.append((title, NOTICES.get(name) or _npm_text(downloads.npm.parent / place)))
    for project in ("micropip", *PACKAGES):
        wheel = downloads.wheel(project)
        texts = (text.decode() for name, text in read_zip(wheel).items() if "LICENSE" in name)
        sections.append((" ".join(wheel.name.split("-")[:2]), "\n".join(texts)))
    return "\n".join(f"{RULE}\n{title}\n{RULE}\n{text.strip()}\n" for title, text in sections)


def _npm_text(package: Path) -> str:
    texts = [read_text(path) for path in sorted(package.glob("[Ll][Ii][Cc][Ee][Nn]*"))]
    return "\n".join(texts) or "The package names this licence and holds no text of it."
