"""Find which parts of a screen differ from the last one drawn, so that only those are patched."""

import re
from functools import cached_property

from darwin_table.ui.markup import MARK_END, PART_END, PART_START

_MARK = re.compile(f"(?:{re.escape(PART_START)}|{re.escape(PART_END)}).*?{MARK_END}")


class Part:
    """Most parts are just as they were, so none is taken apart until it is seen to differ."""

    def __init__(self, key: str, markup: str) -> None:
        self.key, self.markup, self.tag = key, markup, markup[1 : markup.find(" ")]
        self.name = key, self.tag
        """Parts of one name are one element of the page."""

    @cached_property
    def pieces(self) -> tuple[list[str], list["Part"]]:
        """What comes before, between and after its children; and those children."""
        texts, children, done = [], [], 0
        while (start := self.markup.find(PART_START, done)) >= 0:
            key_end = self.markup.index(MARK_END, start)
            key = self.markup[start + len(PART_START) : key_end]
            end = self.markup.index(closing := f"{PART_END}{key}{MARK_END}", key_end)
            texts.append(self.markup[done:start])
            children.append(Part(key, self.markup[key_end + len(MARK_END) : end]))
            done = end + len(closing)
        return [*texts, self.markup[done:]], children

    def html(self) -> str:
        return _MARK.sub("", self.markup)

    def stand_in(self) -> str:
        """An empty element that tells the page to leave this part as it is."""
        return f'<{self.tag} id="{self.key}" data-unchanged></{self.tag}>'


def parse(markup: str) -> Part:
    """Of a markup that is itself one part."""
    _, [whole] = Part("", markup).pieces
    return whole


def changes(old: Part | None, new: Part) -> list[tuple[str, str]]:
    """The smallest parts that changed, each as its key and its markup, outermost first.

    A part of which only the attributes changed comes empty, and marked `data-same-content`.
    """
    if old is None:
        return [(new.key, new.html())]
    if old.markup == new.markup:
        return []
    (old_texts, old_children), (texts, children) = old.pieces, new.pieces
    earlier = {child.name: child for child in old_children}
    within = []
    for place, child in enumerate(children):
        if before := earlier.get(child.name):
            if before.markup == child.markup:
                children[place] = before  # which may have been taken apart already
            else:
                within += changes(before, child)
    if list(earlier) == [child.name for child in children]:
        if old_texts == texts:
            return within
        opening, _, content = texts[0].partition(">")
        if content == old_texts[0].partition(">")[2] and old_texts[1:] == texts[1:]:
            return [(new.key, f"{opening} data-same-content></{new.tag}>"), *within]
    inner = [child.stand_in() if child.name in earlier else child.html() for child in children]
    own = "".join([text + each for text, each in zip(texts, [*inner, ""], strict=True)])
    return [(new.key, own), *within]
