"""Work that the page must not do: counted, never timed."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

import darwin_table
from darwin_table.bots import advice
from darwin_table.browser import worker, worker_client
from darwin_table.browser.device import Event
from darwin_table.browser.rehearsal import rehearse
from darwin_table.core import codec, saves
from darwin_table.core.game import Game
from darwin_table.games.beagle.board import last_forecast
from darwin_table.games.beagle.view import reach
from darwin_table.play import computers
from darwin_table.site.sources import Sources
from tests.games.beagle.kit import Party
from tests.games.beagle.test_warnings import ready_but_for_the_food
from tests.page.tab import _Thread

WARNINGS = "darwin_table.games.beagle.view.warnings"
FOOTSTEPS = "#new=footsteps&seats=human,human&seed=7"


def spy(owner, name):
    return patch.object(owner, name, autospec=True, side_effect=getattr(owner, name))


def test_a_campaign_position_is_viewed_once_whatever_is_picked_or_pointed_at(tab):
    tab.go("#new=beagle&scenario=1&seats=human&seed=2")
    rules = type(tab.game.rules)
    with spy(Game, "view") as view, spy(rules, "glance") as glance:
        for control in tab.page.one(id="table").all(data_step=True)[:8]:
            tab.tap(control)
        for move in tab.game.legal_moves()[:8]:
            tab.send(Event("preview", move), Event("preview", ""))
        assert (view.call_count, glance.call_count) == (0, 0)
        plies = tab.game.plies
        tab.send(Event("activate", data={"move": tab.game.legal_moves()[0], "sure": ""}))
        assert tab.game.plies > plies
        assert (view.call_count, glance.call_count) == (0, 1)


def test_each_preview_is_drawn_once_for_a_position(tab):
    tab.go(FOOTSTEPS)
    first, second = tab.game.legal_moves()[:2]
    shown = {"": tab.markup}
    with spy(type(tab.app.screen.board), "render") as render:
        for move in (first, "", second, "", first, second, ""):
            tab.send(Event("preview", move))
            assert shown.setdefault(move, tab.markup) == tab.markup
        assert render.call_count == 2
    assert len(set(shown.values())) == 3
    table = tab.markup
    tab.tap(step="notebook=1" if tab.game.to_move == 0 else "notebook=0")
    assert tab.markup != table


@pytest.mark.parametrize(
    ("game", "panel"), [("footsteps", "fs-page-"), ("darwinci", "dw-own-head-")]
)
def test_passing_the_turn_round_a_shared_screen_builds_nobodys_panel_anew(tab, game, panel):
    tab.go(f"#new={game}&seats=human,human,human&seed=7")
    assert tab.markup.count(f'id="{panel}') == 3
    movers = set()
    while len(movers) < 3:
        movers.add(tab.game.to_move)
        page = tab.page
        [control, *_] = page.all(data_action="take-over") or page.all(data_move=True)
        tab.tap(control)
        sent = [html for key, html in tab.dom.update["changes"] if not key.startswith(panel)]
        assert not re.search(f'id="{panel}\\d"(?! data-unchanged)', "".join(sent))


def test_no_style_rule_makes_every_tap_restyle_the_whole_page():
    """Chromium pools what follows each `:has()`, and one bare `*` or `:not()` there means all."""
    sources = Sources()
    for path in (*sources.static.rglob("*.css"), *sources.package.rglob("*.css")):
        text = re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL)
        text = text.replace(":is(", ".is(")
        while (plainer := re.sub(r"\([^()]*\)", "", text)) != text:
            text = plainer
        assert not re.findall(r":has\b[^,{}]*[ >+~][*:][^ ,{}]*\s*[,{]", text), path


def test_an_idle_worker_is_released_and_the_next_question_starts_another(tab, monkeypatch):
    tab.go(FOOTSTEPS)
    with spy(_Thread, "__init__") as started, spy(_Thread, "terminate") as released:
        tab.do("hint", "accept-hint", "hint", "accept-hint")
        assert (started.call_count, released.call_count) == (1, 0)
        monkeypatch.setattr(worker_client, "IDLE_SECONDS", 0)
        tab.do("hint", "accept-hint")
        assert (started.call_count, released.call_count) == (1, 1)
        tab.do("hint", "accept-hint")
        assert (started.call_count, released.call_count) == (2, 2)


def test_a_worker_is_not_released_while_it_thinks(tab, monkeypatch):
    monkeypatch.setattr(worker_client, "IDLE_SECONDS", 0)
    client = worker_client.WorkerClient(tab.app.device)

    async def ask_twice():
        for _ in range(2):
            await client.ask("", {"task": "wake"})
        return released.call_count

    with spy(_Thread, "terminate") as released:
        assert asyncio.run(ask_twice()) == 0


def test_starting_imports_no_screen_but_the_table_and_that_of_problems():
    code = "import sys, darwin_table.browser.app; print(*sys.modules)"
    folder = Path(darwin_table.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()
    screens = {name.rpartition(".")[2] for name in loaded if ".screens." in name}
    assert screens == {"game_screen", "problem", "table"}


def test_after_the_rehearsal_opening_a_game_builds_no_codec_of_its_save(new_tab, monkeypatch):
    first = new_tab(None, FOOTSTEPS)
    monkeypatch.setattr(codec, "_CODECS", {})
    codec._record.cache_clear()
    rehearse()
    built = set(codec._CODECS)
    assert new_tab(first.store, first.dom.address).game.seed == 7
    later = {kind.__module__ for kind in set(codec._CODECS) - built if codec.is_record(kind)}
    assert later == {"darwin_table.play.preferences"}


def sit_at(tab, party):
    tab.go("#new=beagle&scenario=2&seats=human")
    screen = tab.app.screen
    screen.saved.game = party.game
    screen.session._sit_down()
    tab.send(Event("blank"))


@pytest.fixture
def last_night(tab):
    """A tap away from a question whose usual answer, which only a search shows, loses the game."""
    party = ready_but_for_the_food(8, food=2).own("pot").hurt(cook=3).phase("night")
    sit_at(tab, party)
    return Event("activate", data={"move": "use pot"})


def test_a_campaign_move_is_painted_before_its_warnings_are_sought(tab, last_night):
    searches = []
    with patch(f"{WARNINGS}.search", side_effect=reach.search) as search:
        tab.dom.patch = lambda _: searches.append(search.call_count)
        tab.send(last_night)
    assert searches[0] == 0 < searches[1]
    assert tab.app.screen.viewer.scene().view == tab.game.view(0)


def test_a_tap_that_comes_before_its_warning_still_asks(tab, last_night):
    tab.send(last_night, Event("activate", data={"move": "continue"}))
    assert tab.game.moves[-1] == "use pot"
    assert "This loses the scenario." in tab.dialog


def sketch(tab, *events):
    """The page as it is first painted, before the work that follows."""
    painted = []
    tab.dom.patch = lambda _: painted.append(tab.page)
    tab.send(*events)
    return painted[0]


def forecast_of(page):
    lines = page.one(class_="vb-forecast")
    return lines.text, [each.tag for each in page.all(aria_busy="true")]


@pytest.fixture
def planning(tab):
    """A tap that plans the Shelter, and so changes the forecast."""
    sit_at(tab, Party().give(wood=5).phase("action"))
    build = next(move for move in tab.game.legal_moves() if move.startswith("build shelter"))
    return Event("activate", data={"move": build, "then": "lead cook,add cook"})


def test_a_plan_is_painted_with_its_last_forecast_faded_and_then_gets_its_own(tab, planning):
    before, busy = forecast_of(tab.page)
    assert not busy
    first = sketch(tab, planning)
    assert first.all(class_="vb-plan")
    assert forecast_of(first) == (before, ["p", "div"])
    after, busy = forecast_of(tab.page)
    assert (after != before, busy) == (True, [])
    assert tab.app.screen.viewer.scene().view == tab.game.view(0)


def test_nothing_that_can_be_tapped_stands_below_the_forecast(tab, planning):
    forecast = tab.page.one(class_="vb-forecast")
    assert forecast.parent.children[-1] is forecast


def test_the_forecast_of_another_round_never_stands_in(tab, planning):
    awaited = {**tab.game.view(0), "forecast": [], "forecast_to_come": True}
    assert last_forecast.filled_in(awaited)["forecast"] == tab.game.view(0)["forecast"] != []
    assert last_forecast.filled_in({**awaited, "round": 2})["forecast"] == []


def test_a_save_encodes_its_resume_point_once_for_many_moves():
    game = darwin_table.new_game("darwinci", 5, seed=1)
    while game.plies < saves.RESUME_SPAN + game.rules.checkpoint_spacing:
        game.play(game.legal_moves()[-1 if game.plies % 3 else 0])
    with patch.object(saves, "_write_position", wraps=saves._write_position) as encoded:
        for _ in range(3):
            game.play(game.legal_moves()[0])
            text = darwin_table.dumps(game)
    assert encoded.call_count == 3 + 1
    assert text == saves.compact(saves.write(game))


@pytest.mark.parametrize(("starting", "thinking"), [(0, 2), (1.5, 0.9), (9, 0.5)])
def test_a_hint_thinks_the_less_the_longer_the_worker_took_to_start(
    tab, monkeypatch, starting, thinking
):
    granted, hint = [], advice.hint
    monkeypatch.setattr(computers, "time", SimpleNamespace(time=lambda: 100))
    monkeypatch.setattr(worker, "time", SimpleNamespace(time=lambda: 100 + starting))
    monkeypatch.setattr(
        advice, "hint", lambda game, seconds: granted.append(seconds) or hint(game, iterations=1)
    )
    tab.go("#new=beagle&scenario=1&seats=human&seed=2")
    tab.do("hint")
    assert granted == [pytest.approx(thinking)]
