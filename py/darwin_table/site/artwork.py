"""Style sheets, the font, and sheets of SVG symbols."""

from __future__ import annotations

import functools
import json
import re
from pathlib import Path

from darwin_table.site.downloads import Downloads
from darwin_table.site.sources import Files, read_text

FONT_SUBSETS = ("latin-ext", "latin")
FONT_STYLES = ("normal", "italic")
OUTER_SVG = re.compile(r"<svg\b[^>]*>(.*)</svg>", re.DOTALL)
ROOT_ELEMENT = re.compile(r"<(\w+)")
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
#: Each `<use>` would copy these too, and they would be a third of a board's nodes.
SPACE_BETWEEN_TAGS = re.compile(r"(?<=>)\s+(?=<)")
#: All that is referred to by `url(#...)`.
PAINT = re.compile(
    r"<(linearGradient|radialGradient|pattern|clipPath|mask|filter|marker)\b(?:[^>]*/>|.*?</\1>)",
    re.DOTALL,
)


def stylesheet(*folders: Path) -> str:
    """The style sheets of each folder in turn, joined in name order."""
    return "\n".join(read_text(path) for each in folders for path in sorted(each.glob("*.css")))


def font(downloads: Downloads) -> tuple[Files, str]:
    """Alegreya's files, and the CSS that names them from the folder above."""
    package = downloads.npm / "@fontsource-variable" / "alegreya"
    ranges = json.loads((package / "unicode.json").read_bytes())
    files, rules = {}, []
    for subset in FONT_SUBSETS:
        for style in FONT_STYLES:
            name = f"alegreya-{subset}-wght-{style}.woff2"
            files[f"fonts/{name}"] = (package / "files" / name).read_bytes()
            rules.append(
                f'@font-face {{ font-family: "Alegreya"; font-style: {style}; '
                f"font-weight: 400 900; font-display: swap; unicode-range: {ranges[subset]}; "
                f'src: url(fonts/{name}) format("woff2"); }}\n'
            )
    return files, "".join(rules)


def symbols(
    icon_list: Path, drawings: Path, downloads: Downloads | None, problems: list[str]
) -> str:
    """One hidden `<svg>` that defines the listed icons and a folder's own drawings.

    Without the downloads, it has the drawings alone.
    """
    parts = []
    icons = _icon_set(downloads.npm) if downloads else {}
    for name in _icon_names(icon_list):
        if body := icons.get(name):
            parts.append(f'<symbol id="icon-{name}" viewBox="0 0 512 512">{body}</symbol>')
        else:
            problems.append(f"{icon_list}: game-icons has no icon called {name!r}")
    parts += (_definitions(read_text(path)) for path in sorted(drawings.glob("*.svg")))
    # What is not displayed is neither styled nor laid out, but a paint works only if it is.
    whole = "".join(parts)
    paints, shapes = "".join(paint[0] for paint in PAINT.finditer(whole)), PAINT.sub("", whole)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="symbol-sheet" width="0" height="0" '
        f'aria-hidden="true"><defs>{paints}</defs><g display="none">{shapes}</g></svg>'
    )


def asset_symbols(folders: list[Path], downloads: Downloads | None, problems: list[str]) -> str:
    """The `symbols` of each of these folders of assets that has any."""
    drawn = [each for each in folders if any(each.glob("*.svg")) or any(each.glob("icons.txt"))]
    return "".join(symbols(each / "icons.txt", each, downloads, problems) for each in drawn)


def _icon_names(icon_list: Path) -> list[str]:
    lines = read_text(icon_list).splitlines() if icon_list.is_file() else []
    return sorted({line.partition("#")[0].strip() for line in lines} - {""})


@functools.cache
def _icon_set(npm: Path) -> dict[str, str]:
    collection = json.loads((npm / "@iconify-json" / "game-icons" / "icons.json").read_bytes())
    return {name: icon["body"] for name, icon in collection["icons"].items()}


def _definitions(drawing: str) -> str:
    """A drawing's symbols, without the `<svg>` around them if it has one."""
    drawing = SPACE_BETWEEN_TAGS.sub("", COMMENT.sub("", drawing))
    root = ROOT_ELEMENT.search(drawing)
    outer = OUTER_SVG.match(drawing, root.start()) if root else None
    return outer[1] if outer else drawing
