"""The sheets of symbols."""

import re

from darwin_table.site import artwork
from darwin_table.site.sources import Sources
from tests.page.tab import parse


def test_every_paint_lies_outside_the_shapes_that_are_not_displayed():
    """A gradient, pattern or clip under `display="none"` silently paints nothing."""
    package = Sources().package
    folders = sorted({path.parent for path in package.rglob("*.svg")})
    sheets = artwork.asset_symbols(folders, None, [])
    sources = sheets + "".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    wanted = set(re.findall(r"url\(#([\w-]+)\)", sources))
    hidden = parse(sheets).all("g", display="none")
    within = {each.attributes["id"] for group in hidden for each in group.all(id=True)}
    assert "vb-hex-clip" in wanted
    assert "vb-hills" in within
    assert not wanted & within


def test_a_sheet_holds_no_text_for_each_use_to_copy():
    folders = sorted({path.parent for path in Sources().package.rglob("*.svg")})
    sheets = parse(artwork.asset_symbols(folders, None, []))
    assert sheets.all("symbol")
    assert not sheets.text
