"""Each game in each language on a phone, and the real page as it changes from one to another."""

import re

import pytest
from playwright.sync_api import expect

from darwin_table import i18n
from darwin_table.i18n import Message
from tests import languages
from tests.browser import tours
from tests.browser.helpers import TWO_PEOPLE, at_ply, go
from tests.browser.stills import SIZES
from tools.hosting import StaticHost

pytestmark = pytest.mark.slow

ENGLISH = re.compile(r"\b(the|and|with|your?|each|this|from|takes|round|is)\b", re.IGNORECASE)
TITLES = re.compile(r"Voyage of the Beagle|In the Footsteps of Darwin|Adventures on the Cursed")


def said(code, english):
    return languages.language(code).say(Message(english, {}))


@pytest.mark.parametrize("code", languages.CODES)
@pytest.mark.parametrize("tour", ["shared", "footsteps", "darwinci", "beagle-1"])
def test_a_phone_shows_no_english_and_nothing_spills_or_is_cut(still, new_tab, tour, code):
    with languages.spoken(code):
        walked = list(tours.TOURS[tour](new_tab))
        shown = {text for each in walked for text in tours.texts(each.markup)}
        assert [text for text in shown if ENGLISH.search(TITLES.sub("", text))] == []
        assert [(each.name, found) for each in walked if (found := tours.faults(still, each))] == []
        for each in walked if tour == "footsteps" else ():  # its pieces have least room for words
            assert still.at(SIZES["phone on its side"]).show(each.markup).faults() == []
    assert i18n.language() == "en"


def test_the_browsers_language_is_loaded_alone_and_another_is_chosen_offline_in_a_game(
    new_visitor, site_folder
):
    with StaticHost(site_folder) as host:
        visitor, fetched = new_visitor(host.url, device="phone", offline=True, locale="de-AT"), []
        page = visitor.context.new_page()
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(host.url)
        motto = page.locator("html:not([data-ready]) .motto")
        expect(motto).to_have_text(said("de", "Three games of the great voyage"))
        page.wait_for_selector("html[data-offline-ready][lang=de]")
        assert {url.split("/")[-1] for url in fetched if "/languages/" in url} == {
            "de.js",
            "de.json.gz",
        }
    visitor.allow("fetching the script")  # The look for an update.

    go(page, TWO_PEOPLE)
    page.locator("[data-move='take 1']").first.click()
    at_ply(page, 1)
    go(page, "#settings")
    page.locator("[name=language]").select_option("pl")
    expect(page.locator("html[lang=pl] h1")).to_have_text(said("pl", "Settings"))
    page.go_back()
    at_ply(page, 1)
    visitor.reload(page)
    expect(page.locator("html[lang=pl] [data-plies]")).to_have_attribute("data-plies", "1")
    page.locator("[data-action=hint]").click()
    hint = page.locator(".card", has=page.locator("[data-action=accept-hint]")).inner_text()
    assert re.search("[ąćęłńśźż]", hint) and not ENGLISH.search(hint)
    faces = "[...document.fonts].filter(f => f.status === 'loaded').map(f => f.unicodeRange)"
    assert any("U+100-" in each for each in page.evaluate(faces))

    go(page, "#help=footsteps&rule=F-14")
    assert not ENGLISH.search(page.locator("#rule-F-14").inner_text())
    page.get_by_role("searchbox").fill("zeton")
    expect(page.locator(".manual")).to_contain_text("żeton")


def test_a_start_that_fails_says_so_in_the_browsers_language(new_visitor):
    visitor = new_visitor(locale="fr")
    visitor.context.route("**/base.tgz", lambda route: route.fulfill(status=404))
    visitor.allow("404")
    page = visitor.open(wait=False)
    expect(page.locator("#loading-retry")).to_have_text(said("fr", "Try again"))
    status = page.get_by_role("alert").inner_text()
    assert "base.tgz" in status and not ENGLISH.search(status)
