"""The catalogues and the help pages in locales/ are complete, and made from today's English."""

import shutil

import pytest

from darwin_table.i18n import series
from tests import languages
from tools import messages

each_language = pytest.mark.parametrize("code", languages.CODES)


@each_language
def test_every_message_is_translated_with_the_places_of_the_english(code):
    assert list(messages.problems(code)) == [], "run python -m tools.messages"
    assert languages.language(code).is_complete


@each_language
def test_every_help_page_is_translated_from_the_present_english(code):
    assert list(messages.page_problems(code)) == []


def test_a_series_is_punctuated_in_the_language_s_own_way():
    assert series(["a, b", "c"]) == "a, b; c"
    with languages.spoken("fr"):
        assert (series("abc"), series([])) == ("a\N{NO-BREAK SPACE}; b\N{NO-BREAK SPACE}; c", "")


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """A copy of one of the German catalogues, and of the German pages."""
    shutil.copytree(messages.LOCALES / "de" / "help", tmp_path / "de" / "help")
    shutil.copy(messages.LOCALES / "de" / "darwinci.po", tmp_path / "de")
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    monkeypatch.setattr(messages, "DOMAINS", ["darwinci"])
    return tmp_path / "de"


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_a_reworded_message_is_stale_and_then_fuzzy_and_the_others_are_kept(locales):
    edit(locales / "darwinci.po", 'msgid "Your place"', 'msgid "Your places"')
    found = "\n".join(messages.problems("de"))
    assert "'Your places' is no longer in the code" in found
    assert "'Your place': not translated" in found
    messages.update("de")
    assert list(messages.problems("de")) == [
        "de/darwinci.po: 'Your place': the English has changed"
    ]


def test_a_page_is_found_that_is_from_other_english_or_lacks_a_heading(locales):
    edit(locales / "help" / "saves.md", " -->", "0 -->")
    edit(locales / "help" / "playing.md", "\n## ", "\n")
    playing, saves = messages.page_problems("de")
    assert "playing.md: its headings" in playing and "saves.md: bring it up to date" in saves
