"""The table of each of the base game's scenarios."""

import re
from collections import Counter

import pytest

import darwin_table as dt
from darwin_table.games.beagle.about import BASE_SCENARIOS, SCENARIOS
from darwin_table.games.beagle.board import BOARD
from darwin_table.games.beagle.board.desk import desk
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.play.scene import Scene
from darwin_table.ui.markup import join
from darwin_table.ui.shelf import _DRAWING
from tests.games.beagle.drawings import called_for, drawings
from tests.games.beagle.kit import Party
from tests.games.beagle.late_islands import late, scene_of
from tests.games.beagle.test_board import GAME, values, words
from tests.games.beagle.test_language import english_in, everything_shown
from tests.pseudo import pseudo_language

each_island = pytest.mark.parametrize("key", BASE_SCENARIOS)


def on_the_map(party, name):
    chart = panel_for(party.sheet.key).chart(BoardIndex(scene_of(party)))
    return values(chart, "href").count(f"#vb-{name}")


def alert(party):
    return panel_for(party.sheet.key).alert(party.view)


@pytest.mark.parametrize(
    ("key", "counts"),
    [
        ("castaways", {"log": 8, "blaze": 0}),
        ("cursed-island", {"raised-cross": 3, "fogged": 4}),
        ("jenny", {"jenny-spent": 1, "jenny-waving": 0, "rescue-raft": 1}),
        ("volcano", {"lava-tile": 3, "scorched": 2, "ashen": 3, "site-searched": 1}),
        ("cannibals", {"village": 2, "burned": 2, "city": 1, "jungle": 0}),
        ("family", {"child-1": 1, "child-2": 1, "cradle": 1}),
    ],
)
def test_the_map_shows_what_the_state_holds(key, counts):
    party = late(key)
    assert {name: on_the_map(party, name) for name in counts} == counts


def test_the_totem_that_the_volcano_s_rules_ignore_is_not_shown():
    scene = Scene.of(dt.new_game("beagle", 1, 1, scenario="volcano"), 0)
    [camp] = [each for each in scene.view["island"] if each["camp"]]
    assert (camp["tile"]["number"], camp["tile"]["totem"]) == (10, False)
    assert "#vb-totem" not in BOARD.render(scene).partition('id="beagle-posts"')[0]


def test_the_city_lies_in_the_jungle_until_its_round():
    party = Party("cook", "cannibals", "easy")
    assert (on_the_map(party, "jungle"), on_the_map(party, "city")) == (1, 0)


@each_island
def test_a_table_draws_only_on_what_its_own_part_brings(key):
    own = GAME / "scenarios" / SCENARIOS[key].folder
    known = set().union(
        *map(drawings, (GAME / "assets", GAME / "pictures", GAME / "basegame", own))
    )
    scene = scene_of(late(key))
    table = BOARD.render(scene)
    pictures = [BOARD.explain(scene, spot).picture for spot in values(table, "data-spot")]
    sheets = [path.read_text("utf-8") for path in own.rglob("*.svg")]
    assert called_for("".join([table, *pictures, *sheets])) - known == set()


@each_island
def test_there_is_no_word_of_darwin_or_his_cabin(key):
    shown = repr(list(everything_shown(late(key).game)))
    assert re.findall(r"(?i)darwin(?!_table)|cabin|beagle(?!-)|specimen", words(shown)) == []


@each_island
def test_a_table_is_shown_in_the_language_in_use(key):
    game = late(key, "cook").game
    BOARD.render(scene_of(late(key, "cook")))  # so that any cache holds English
    with pseudo_language():
        assert english_in(list(everything_shown(game))) == []


@each_island
def test_the_thumbnail_is_of_plain_shapes_and_the_scenario_s_own(key):
    view = late(key).view
    picture = BOARD.thumbnail(view)
    assert _DRAWING.fullmatch(picture)
    assert picture != BOARD.thumbnail({**view, "scenario": 1})


@each_island
def test_a_result_has_no_score(key):
    party = late(key).play("concede")
    sheet = BOARD.score_sheet(scene_of(party))
    assert not sheet.has_total
    assert [row.label for row in sheet.rows][: len(party.view["goal"])] == [
        part["label"] for part in party.view["goal"]
    ]


def test_the_cross_under_build_offers_every_tile_that_has_none():
    offers = desk(BoardIndex(scene_of(late("cursed-island"), open="every:cross")))
    assert set(values(offers, "data-move")) >= {"build cross A2", "build cross C1"}
    assert "build cross B2" not in values(offers, "data-move")


def test_lava_at_the_camp_heads_the_warnings_by_day_and_by_night():
    party = late("volcano")
    assert "Move the camp tonight" in alert(party).text
    party.give(food=9).phase("night")
    assert (party.view["forecast"], alert(party).grave) == ([], True)
    assert alert(party).text.startswith("At dawn the lava takes the camp’s tile.")
    assert "lava" not in alert(party.set(camp=Space.B2)).text


def test_jenny_s_last_night_outranks_hunger():
    party = late("jenny")
    assert "hungry" in alert(party).text
    party.sheet.exposure = 10
    assert alert(party.set(round=6)).text.startswith("Jenny dies on the rock tonight")


def test_a_quiet_day_reminds_of_the_pile_until_it_has_had_its_wood():
    party = Party("cook", "castaways").set(shelter=True).give(wood=2, food=1)
    assert alert(party).text == "The pile can still take 1 wood today."
    assert "pile" not in alert(party.play("pile 1")).text


def test_the_opening_words_are_not_crowded_out_by_the_first_question():
    game = next(
        game
        for seed in range(20)
        if "pass" in (game := dt.new_game("beagle", 1, seed, scenario="castaways")).legal_moves()
    )
    opening = desk(BoardIndex(Scene.of(game, 0)))
    assert set(values(opening, "data-move")) == {"pass", "continue"}
    assert "open=tray" in values(opening, "data-step")


def test_a_question_of_the_morale_phase_says_so():
    party = Party("cook", "castaways").set(morale=3).hurt(cook=1).phase("morale")
    assert "Morale: Choose one." in words(desk(BoardIndex(scene_of(party))))


def test_a_game_that_is_over_threatens_nothing_more():
    table = words(BOARD.render(scene_of(late("volcano").play("concede"))))
    assert "At dawn the lava" not in table


def test_no_two_drawings_have_one_id():
    sheets = "".join(path.read_text("utf-8") for path in GAME.rglob("*.svg"))
    assert [name for name, n in Counter(values(sheets, "id")).items() if n > 1] == []


def test_a_price_in_two_goods_is_not_shown_as_a_choice():
    workshop = join(panel_for("castaways").workshop(BoardIndex(scene_of(late("castaways")))))
    assert re.search(r"Mast\s+1\s+1\s", words(workshop))


def test_hungry_children_outrank_everything():
    assert alert(late("family")).text.startswith("The children need 3 food tonight")


@pytest.mark.parametrize(
    ("key", "label"),
    [
        ("jenny", "Jenny: 5 of 11 life left."),
        ("volcano", "Lava: Takes the camp’s tile as round 6 starts"),
        ("cannibals", "Raid: 1 wound each"),
        ("family", "Children: They eat 3 food a night"),
    ],
)
def test_what_else_can_lose_the_game_stands_beside_the_lives(key, label):
    assert label in words(panel_for(key).vitals(BoardIndex(scene_of(late(key)))))
