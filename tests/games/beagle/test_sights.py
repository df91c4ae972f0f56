"""What the table shows besides the rules: the sky, the camp, faces, cards and dice."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from darwin_table.core import parts
from darwin_table.games import beagle
from darwin_table.games.beagle import collection, pictures
from darwin_table.games.beagle.board import (
    BOARD,
    art,
    cabin,
    campsite,
    names,
    plates,
    story,
    symbols,
)
from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.components import Item, Role
from darwin_table.games.beagle.engine.dice import ACTION_DICE, WEATHER_DICE
from darwin_table.games.beagle.pictures.cards import CARDS
from darwin_table.games.beagle.scenarios import scenario_types
from darwin_table.games.beagle.scenarios.survey import sea
from darwin_table.games.beagle.scenarios.survey.chart import Encounter
from darwin_table.play.scene import Scene
from darwin_table.ui.memo import Memo
from tests.games.beagle.drawings import called_for, drawings
from tests.games.beagle.kit import Party
from tools import soak

GAME = Path(beagle.__file__).parent
AT_FIRST = drawings(GAME / "assets")
WITH_THE_PICTURES = AT_FIRST | drawings(GAME / "pictures")
BOXES = [kind.full_box for kind in scenario_types()]
EVERY_CARD = {name for box in BOXES for name in (*box.cards, *box.beasts, *box.skills)}


def pages(game):
    """The markup of each page of the latest move's story."""
    scenes = [Scene.of(game, game.to_move or 0)]
    while ends := story.read(scenes[-1]).ends:
        scenes.append(replace(scenes[0], picks={story.TOLD: str(ends[0])}))
    return list(map(BOARD.render, scenes))


def table(party):
    return pages(party.edited().game.resample(0, 1))[-1]


def sky_of(markup):
    return re.search(r'<div(?=[^>]*id="beagle-sky")[^>]* aria-label="([^"]*)"', markup)[1]


def a_day_of_rest(party):
    """Every page from the finished plan to the next day's first decision."""
    game = party.edited().game.resample(0, 1)
    while "confirm" not in (moves := game.legal_moves()):
        game.play(next(each for each in moves if each.split()[0] in ("rest", "lead", "done")))
    shown = pages(game)
    while move := next((m for m in ("confirm", "pass", "stay") if m in game.legal_moves()), None):
        game.play(move)
        shown += pages(game)
    game.play("rest" if "rest" in game.legal_moves() else game.legal_moves()[0])
    return shown + pages(game)


def skies(party):
    seen = list(map(sky_of, a_day_of_rest(party)))
    return [sky for sky, before in zip(seen, [None, *seen], strict=False) if sky != before]


def settled():
    party = Party().set(shelter=True).give(ration=9, wood=9).lay(B2=4)
    return party.stack_event("E09")


@pytest.mark.parametrize(
    ("token", "words"),
    [("rain", "It is raining."), ("snow", "It is snowing."), ("storm", "A storm is blowing.")],
)
def test_weather_gathers_by_day_falls_by_night_and_is_gone_at_dawn(token, words):
    assert skies(settled().put(token, "weather")) == [
        "It is day. Clouds are gathering.",
        f"It is night. {words}",
        "It is dawn.",
        "It is day.",
    ]


def test_a_quiet_evening_told_with_the_days_work_is_dusk():
    nowhere_to_go = Party().set(shelter=True).give(ration=9).stack_event("E09")
    assert skies(nowhere_to_go) == ["It is day.", "It is dusk.", "It is dawn.", "It is day."]


def test_the_storm_at_sea_breaks_on_its_own_page():
    shown = a_day_of_rest(Party(scenario=3, bare=False))
    stormy = ["storm" in sky_of(page) for page in shown]
    assert (stormy[0], True in stormy, stormy[-1]) == (False, True, False)
    assert ["vb-breakers" in called_for(page) for page in shown] == stormy


def test_a_fire_lights_the_camp_after_dark_and_only_once_it_is_built():
    for party, built in ((settled(), False), (settled().own("fire"), True)):
        for page in a_day_of_rest(party.put("rain", "weather")):
            assert ("vb-campfire" in called_for(page)) == built
            assert ("vb-fire-at-night" in called_for(page)) == (built and "night" in sky_of(page))


def test_each_thing_built_changes_the_camp_on_the_map():
    party = Party().lay(B2=2)
    steps = [
        lambda: None,
        lambda: party.set(camp="B2"),
        lambda: party.set(shelter=True),
        *[lambda: party.give(roof=1)] * campsite.ROOFS,
        *[lambda: party.give(palisade=1)] * 5,
        lambda: party.own("fire"),
    ]
    seen = set()
    for step in steps:
        step()
        camp = table(party).partition('id="beagle-campsite"')[2].partition("</svg>")[0]
        assert called_for(camp) <= AT_FIRST
        seen.add(frozenset(called_for(camp)))
    assert len(seen) == len(steps)


def test_a_camp_built_beyond_its_last_drawing_keeps_that_one():
    assert called_for(campsite.drawn(campsite.Campsite("hut", 9, 9))) <= AT_FIRST


@pytest.mark.parametrize(
    ("wounds", "look"),
    [(0, "hale"), (1, "grazed"), (3, "grazed"), (4, "hurt"), (7, "hurt"), (8, "failing")],
)
def test_a_face_shows_its_wounds_by_degrees(wounds, look):
    markup = table(Party("explorer,cook").hurt(explorer=wounds))
    sheet = markup.partition('id="beagle-explorer"')[2].partition("</svg>")[0]
    assert called_for(sheet) == {"vb-explorer", f"vb-look-{look}"}


def test_the_sick_look_it_and_every_look_is_drawn():
    assert "vb-look-sick" in called_for(table(Party(scenario=5)))
    assert "vb-look-sick" not in called_for(table(Party()))
    for health in art.Health:
        assert called_for(art.portrait(Role.COOK, health, sick=True)) <= AT_FIRST


def test_every_card_has_a_picture_and_every_picture_a_card():
    assert set(CARDS) == EVERY_CARD, "each card has one line in pictures/cards.py"
    faces = [art.card(name, CARD_SET) for name in (*CARDS, *Item)]
    faces += [art.encounter(each, "", "") for each in Encounter]
    for face in faces:
        assert any(name.startswith("vb-setting-") for name in called_for(face))
        assert called_for(face) <= WITH_THE_PICTURES


def test_no_two_cards_of_a_deck_look_alike():
    decks = {}
    for name, painting in CARDS.items():
        decks.setdefault((names.card(name)["kind"], painting), []).append(name)
    assert [same for same in decks.values() if len(same) > 1] == []


def test_the_pictures_fetch_no_icon_that_they_do_not_show_or_the_table_has():
    own = {name for name in drawings(GAME / "pictures") if name.startswith("icon-")}
    shown = [*map(pictures.of_card, CARDS), *map(pictures.of_encounter, Encounter)]
    assert own == {name for name in called_for("".join(shown)) - AT_FIRST if "icon-" in name}


def test_every_drawing_that_another_calls_for_is_there_when_it_is():
    for folder, known in (("assets", AT_FIRST), ("pictures/assets", WITH_THE_PICTURES)):
        for sheet in (GAME / folder).glob("*.svg"):
            assert called_for(sheet.read_text("utf-8")) <= known, sheet.name


def test_every_specimen_has_a_picture_of_its_own():
    for find in (find for shelf in collection.SHELVES.values() for find in shelf):
        assert called_for(cabin.picture(find.id)) == {f"vb-specimen-{find.id}"} <= WITH_THE_PICTURES


def test_the_cabin_shows_and_names_just_what_it_holds():
    party = Party().give(fossil=2, set=1)
    held = cabin.finds(party.game.view(0))
    finds = [*held["fossil"], *held["set"][0].parts]
    shown = {name for name in called_for(table(party)) if name.startswith("vb-specimen-")}
    assert (len(shown), shown) == (5, {f"vb-specimen-{find.id}" for find in finds})
    labels = BOARD.explain(Scene.of(party.game, 0), "cabin:").figure
    assert all(str(find.name) in labels for find in finds)


def test_a_card_does_without_its_picture_until_the_page_has_it(monkeypatch):
    party = Party().threaten("E02").keep("pistol").give(fossil=2, set=1)
    with monkeypatch.context() as patch:
        patch.setattr(parts, "optional", lambda module: None)
        for markup in (table(party), art.card("E02", CARD_SET), art.encounter("siren", "", "")):
            assert called_for(markup) <= AT_FIRST
    assert "vb-otter" in called_for(table(party)) & called_for(art.card("E02", CARD_SET))


def test_the_back_of_the_event_deck_gives_away_no_more_than_the_box_does():
    assert len({symbols.back(kind) for kind in ("treasure", "monster", "trap", "mystery")}) == 1
    assert len({symbols.back(kind) for kind in ("event", "build", "gather", "explore")}) == 4


def test_a_rolling_die_passes_only_through_its_own_faces():
    dice = [(field, sides) for field, three in ACTION_DICE.items() for sides in three.values()]
    for colour, sides in (*dice, *WEATHER_DICE.items()):
        own = {symbols.FACES.get(side) for side in sides}
        for face in set(sides) - {"blank"}:
            resting, *passing = art.die(colour, face).split('class="vb-passing"')
            assert called_for(resting) == {symbols.FACES[face]}
            assert called_for("".join(passing)) - {"vb-bevel"} <= own


@pytest.mark.parametrize("scenario", [1, 5])
def test_a_remembered_piece_is_what_would_be_drawn_afresh(scenario, monkeypatch):
    for game in islice(soak.positions(scenario, 3, "easy", seed=2), 30):
        shown = pages(game)
        with monkeypatch.context() as patch:
            patch.setattr(Memo, "get", lambda _, panel, facts, draw: draw())
            assert shown == pages(game)


def test_plates_hold_no_control_and_no_id():
    view, at_sea = settled().game.view(0), Party(scenario=3).game.view(0)
    shown = plates.the_island(view), plates.face(view["people"][0]), sea.plate(at_sea["sheet"])
    assert {"vb-hills", "vb-hut"} <= called_for(shown[0])
    for plate in (*shown, plates.card("E02")):
        assert called_for(plate) <= WITH_THE_PICTURES
        assert not re.search(r" (id|role|tabindex)=", plate)
