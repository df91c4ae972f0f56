"""Every Event, Plant and Wreckage card: at once, its threat action, and its threat effect.

R-3.1, R-6.2a, R-13, C-6.15, C-6.17, C-11.1, C-11.2. The Carpenter is First Player, and the
Soldier takes the threat actions.
"""

from typing import NamedTuple

import pytest

from tests.games.beagle.cards.outcomes import (
    ANIMALS,
    DISCARD_THREE,
    HALVE_CAMP,
    LOWER_CAMP,
    RAIN,
    RAISE_CAMP,
    REROLL_EVERYWHERE,
    SNOW,
    STORM,
    THREE_DISCARDED,
    after,
    armed,
    assert_changed,
    camp,
    cases,
    choice,
    covers,
    drawing,
    each_case,
    facts,
    given,
    lost,
)

# Scenario 1's Book effect, and the token that each colour of question mark puts out.
BOOK, BROWN, GREY, GREEN = (
    "-darwin Det",
    "+adventure on build",
    "+adventure on gather",
    "+adventure on explore",
)
ONE, TWO, THREE = (f"+{amount} soldier Det" for amount in (1, 2, 3))
REPEAT = object()
STRAY = "+adventure on explore, +adventure on gather"
FIERCER = "+danger on hunt"
MOVED = "-camp B1, -2 roof, -3 palisade"
MOVE_CAMP = choice({"move A1": f"+camp A1, {MOVED}", "move B2": f"+camp B2, {MOVED}"})
CLOSE = choice({"close A1": "+A1 closed", "close B2": "+B2 closed"})
DISCARD_TWO = "discard map; discard pot"
TWO_DISCARDED = "-unbuilt map, -unbuilt pot"
EXHAUST_TWO = after("exhaust A1 bird; exhaust B2 wood", "+A1 bird exhausted, +B2 wood exhausted")
EXHAUST_ONE = choice(
    {
        f"exhaust {source}": f"+{source} exhausted"
        for source in ("A1 wood", "A1 bird", "B2 wood", "B2 fish")
    }
)


def near(*tokens):
    return choice(
        {f"put {at}": ", ".join(f"+{token} on {at}" for token in tokens) for at in ("A1", "B2")}
    )


def lying(token, place):
    return lambda party: party.put(token, place)


def hunting(outcome):
    return given(lambda party: party.stock_hunt("tapir", "bear"), outcome)


def with_a_plant(outcome):
    return given(lambda party: party.give(plant=2), outcome)


class Row(NamedTuple):
    icon: str
    now: object
    needs: str
    """Pawns beyond one, goods paid, Items and the Weapon level; "|" parts two ways to pay."""
    reward: object
    """After the first of the outcomes in `now`."""
    ignored: object


# fmt: off
EVENTS = {
    "E01": Row(BOOK, choice({"choose wood": "-2 wood", "choose wound": "+all wound"}),
               "1 wood|1 fur", ONE, "+all wound"),
    "E02": Row(BOOK, "+B1 fish exhausted", "W1", "-B1 fish exhausted", REPEAT),
    "E03": Row(BOOK, after(DISCARD_THREE, THREE_DISCARDED), "",
               after("add wall", f"+unbuilt wall, {ONE}"), after(DISCARD_TWO, TWO_DISCARDED)),
    "E04": Row(BOOK, ["-wood", given(lambda party: party.give(wood=-5), "")], "fire", ONE, REPEAT),
    "E05": Row(BOOK, "-morale", "1 food", ONE, "-all Det"),
    "E06": Row(BOOK, "-morale", "", drawing("T05", then="+2 fur"), ""),
    "E07": Row(BOOK, FIERCER, "fire", ONE, "-palisade"),
    "E08": Row(BOOK, "+A1 bird exhausted", "W2", f"-A1 bird exhausted, {ONE}", STRAY),
    "E09": Row(BOOK, FIERCER, "W2", ONE, "-palisade"),
    "E10": Row(BOOK, "+all wound", "knife", f"{ONE}, +weapon", REPEAT),
    "E11": Row(BOOK, "-morale", "shovel", TWO, "-2 morale"),
    "E12": Row(BOOK, "+party no-sharing", "with-darwin", f"+morale, {ONE}", "-all Det, -morale"),
    "E13": Row(BOOK, FIERCER, "W2", "+food", REPEAT),
    "E14": Row(BOOK, REROLL_EVERYWHERE, "", ONE, STRAY),
    "E15": Row(BOOK, CLOSE, "shovel", "-A1 closed", ""),
    "E16": Row(BOOK, choice({"exhaust A1": "+A1 wood exhausted, +A1 bird exhausted",
                             "exhaust B2": "+B2 wood exhausted, +B2 fish exhausted"}),
               "shovel", f"-A1 wood exhausted, -A1 bird exhausted, {ONE}", ""),
    "E17": Row(BOOK, "+reroll on gather", "", ONE, "+adventure on gather, +reroll on gather"),
    "E18": Row(BOOK, "+reroll on build", "", ONE, "-2 morale"),
    "E19": Row(BOOK, "+slow on build", "", ONE,
               [after("lose bed", lost("bed")), given(lambda party: party.set(items=()), "")]),
    "E20": Row(BOOK, "+slow on gather", "shovel", ONE, EXHAUST_TWO),
    "E21": Row(BOOK, "+slow on explore", "", ONE, "+slow on explore, +adventure on explore"),
    "E22": Row(BOOK, "+slow on arrange", "", ONE, "-all Det"),
    "E23": Row(BOOK, BOOK, "", ONE, BOOK),
    "E24": Row(BOOK, "+production extra-wood, +production no-food, +adventure on explore",
               "shovel", ONE, after("lose bed; lose dam", lost("bed", "dam"))),
    "E25": Row(BOOK, after(DISCARD_TWO, f"{TWO_DISCARDED}, -all Det"), "1 food", TWO,
               after(DISCARD_TWO, f"{TWO_DISCARDED}, -morale")),
    "E26": Row(BOOK, EXHAUST_TWO, "shovel", ONE, EXHAUST_ONE),
    "E27": Row(BOOK, "-carpenter first, +soldier first", "1 food", ONE, "-2 morale"),
    "E28": Row(BOOK, "+carpenter one-pawn", "", ONE, "-all Det"),
    "E29": Row(BOOK, "+carpenter no-skills", "", ONE, REPEAT),
    "E30": Row(BOOK, "+extra-wood on build", "", ONE, REPEAT),
    "E31": Row(BOOK, "+carpenter camp-actions", "", ONE, "-2 morale"),
    "E32": Row(BOOK, [hunting("-hunting"), ""], "W2", ONE, ANIMALS),
    "E33": Row(BOOK, "+stalker", "W2", "-stalker, +hunting", ""),
    "E34": Row(BOOK, drawing("fox", "bear", "puma", then="+hunting"), "fire", ONE,
               [given(lambda party: party.stock_hunt("goats"),
                      "-hunting, +carpenter wound, -weapon, +3 food, +fur"), ""]),
    "E35": Row(BOOK, "+block on arrange", "shovel", ONE, "-all Det, -morale"),
    "E36": Row(BOOK, "+reroll on explore", "", ONE, STRAY),
    "E37": Row(BOOK, "+A1 covered", "", f"-A1 covered, {ONE}", REPEAT),
    "E38": Row(BOOK, "+B3 covered", "shovel", f"-B3 covered, {ONE}", REPEAT),
    "E39": Row(BOOK, "+B2 covered", "", f"-B2 covered, {ONE}", REPEAT),
    "E40": Row(BROWN, "+party no-items", "", f"{ONE}, -party no-items",
               [after("lose bed", "-item bed"),
                given(lambda party: party.set(items=()), "+all wound")]),
    "E41": Row(BROWN, "+all wound", "W2", "", REPEAT),
    "E42": Row(BROWN, RAIN, "1 wood", ONE, REPEAT),
    "E43": Row(BROWN, RAIN, "1 fur", ONE, REPEAT),
    "E44": Row(BROWN, "-morale", "2p", f"{TWO}, +morale", "-all Det"),
    "E45": Row(BROWN, "+all wound", "", ONE, "-2 all Det"),
    "E46": Row(BROWN, MOVE_CAMP, "shovel", ONE, "+production skip"),
    "E47": Row(BROWN, "+all wound", "rope", f"{ONE}, +wood", "-morale"),
    "E48": Row(BROWN, LOWER_CAMP, "1 wood", ONE, REPEAT),
    "E49": Row(GREY, STORM, "1 wood|shovel", ONE, "-palisade"),
    "E50": Row(GREY, "+adventure on explore", "1 wood|shovel", TWO,
               given(lambda party: party.give(ration=2),
                     "-5 wood, -5 food, -3 fur, -2 ration, +production skip")),
    "E51": Row(GREY, SNOW, "1 wood|1 fur", TWO, REPEAT),
    "E52": Row(GREY, RAIN, "shovel", ONE, REPEAT),
    "E53": Row(GREY, "+production no-food", "W2", "+2 food", ""),
    "E54": Row(GREY, HALVE_CAMP, "1 wood", RAISE_CAMP, LOWER_CAMP),
    "E55": Row(GREY, "+B1 wood exhausted", "shovel", "-B1 wood exhausted", REPEAT),
    "E56": Row(GREY, "+production half", "shovel", ONE, "+production skip"),
    "E57": Row(GREY, LOWER_CAMP, "1 wood", RAISE_CAMP, HALVE_CAMP),
    "E58": Row(GREY, MOVE_CAMP, "", "+roof, +palisade", ""),
    "E59": Row(GREY, RAIN, "1 fur", ONE, REPEAT),
    "E60": Row(GREY, given(lambda party: party.threaten("E11", "left").threaten("E45"),
                           "-threat E11, -2 morale, -threat E45, -2 all Det"),
               "", THREE, "-all Det"),
    "E61": Row(GREEN, "+extra ration", "2p", TWO, "+all wound"),
    "E62": Row(GREEN, RAIN, "1 wood", ONE, SNOW),
    "E63": Row(GREEN, CLOSE, "2 wood", f"-A1 closed, {THREE}", ""),
    "E64": Row(GREEN, ["-2 weapon", given(armed(1), "-weapon")], "", f"+weapon, {ONE}", ""),
    "E65": Row(GREEN, RAIN, "shovel", ONE, REPEAT),
    "E66": Row(GREEN, ["+B1 fish exhausted",
                       given(lambda party: party.exhaust("B1", "fish"),
                             choice({"exhaust A1 bird": "+A1 bird exhausted",
                                     "exhaust B2 fish": "+B2 fish exhausted"}))],
               "2p, W2", f"-B1 fish exhausted, {ONE}", REPEAT),
    "E67": Row(GREEN, "+production no-wood", "shovel", ONE, REPEAT),
    "E68": Row(GREEN, ANIMALS, "W2", ONE, REPEAT),
    "E69": Row(GREEN, choice({"choose item; lose bed": lost("bed"), "choose weapon": "-weapon",
                              "choose palisade": "-palisade", "choose wound": "+all wound"}),
               "shovel", ONE, "-palisade"),
    "E70": Row(GREEN, given(lambda party: party.stock_hunt("bear"), "+all wound"), "W3",
               "-hunting, -weapon, +5 food, +2 fur", [hunting("-hunting"), ""]),
    "E71": Row(GREEN, "+danger on explore", "W1", f"-danger on explore, {ONE}",
               given(lying("danger", "explore"), "+all wound, -danger on explore")),

    "ED1": Row(BOOK, "-2 darwin Det", "", "+2 darwin Det", "-morale"),
    "ED2": Row(BOOK, "-morale", "with-darwin", "+2 morale", "-all Det"),
    "ED3": Row(BOOK, given(lambda party: party.hurt(darwin=2), "+darwin wound, +2 darwin Det"),
               "by-darwin", "-2 darwin wound", "+darwin no-pawn"),
    "ED4": Row(BROWN, RAIN, "1 wood", f"+morale, {TWO}", "-morale, -3 darwin Det"),
    "ED5": Row(GREY, "+darwin wound", "cure", f"{ONE}, -darwin wound", "+2 darwin wound"),
    "ED6": Row(GREEN, "+darwin explore-or-rest", "", ONE, "+2 darwin wound"),
    "EU1": Row(BOOK, near("treasure", "trap"), "shovel", f"{ONE}, -trap on A1",
               [given(lying("treasure", "B2"), "-treasure on B2"), ""]),
    "EU2": Row(BOOK, "+monster on gather", "W2", f"{TWO}, -monster on gather", "-palisade"),
    "EU3": Row(BOOK, "+trap on explore", "knife", f"{ONE}, -trap on explore", "+2 carpenter wound"),
    "EU4": Row(BOOK, "-wood", "fire", TWO, "-roof"),
    "EU5": Row(BOOK, "-food", "W1", "+food", "+production no-food"),
    "EU6": Row(BOOK, "-morale", "", f"+morale, {ONE}", "-all Det"),
    "EU7": Row(BOOK, RAIN, "1 wood", TWO, STORM),
    "EU8": Row(BROWN, "+treasure on build, +carpenter wound", "shovel", ONE, "-morale"),
    "EU9": Row(BROWN, "+trap on build", "1 wood", f"{ONE}, -trap on build", "-palisade"),
    "EU10": Row(GREY, near("monster"), "2p, W2", "+fur, -monster on A1",
                ["-food", given(lambda party: party.give(food=-5), "+all wound")]),
    "EU11": Row(GREY, choice({"exhaust A1 bird": "+A1 bird exhausted",
                              "exhaust B2 fish": "+B2 fish exhausted"}),
                "shovel", f"{ONE}, -A1 bird exhausted", "-food, -morale"),
    "EU12": Row(GREEN, "+treasure on explore, +monster on explore", "map",
                f"{TWO}, -monster on explore", given(lying("treasure", "B2"), "-treasure on B2")),
    "EU13": Row(GREEN, near("trap"), "rope", f"{ONE}, -trap on A1", "+trap on gather"),
    "EU14": Row(GREEN, "+monster on explore", "fire", f"{ONE}, -monster on explore", "+all wound"),
}
PLANTS = {
    "PL1": Row("", "+2 soldier wound", "knife", ONE, "+carpenter wound"),
    "PL2": Row("", "+soldier wound", "cure", ONE, "+2 soldier wound"),
    "PL3": Row("", "-morale", "shovel", ONE, ANIMALS),
    "PL4": Row("", "-food", "1 food", ONE, with_a_plant("-cabin plant")),
    "PL5": Row("", ["-weapon", given(armed(0), "")], "W1", ONE, "-palisade"),
    "PL6": Row("", ["-2 soldier Det", given(lambda party: party.give_determination(soldier=0),
        "")], "", ONE,
               "-all Det"),
    "PL7": Row("", "", "1 wood", ONE, with_a_plant("-cabin plant")),
}
# fmt: on
THREATS = EVENTS | PLANTS
PAWNS = {
    "2p": ("soldier", "soldier"),
    "with-darwin": ("soldier", "darwin"),
    "by-darwin": ("darwin",),
}


def ways():
    """Each way to take each threat action: its card, its move and what it needs."""
    for card, row in THREATS.items():
        for way in row.needs.split("|"):
            move = f"threat right {way.split()[-1]}" if "|" in row.needs else "threat right"
            yield card, move, tuple(filter(None, way.split(", ")))


def provide(party, needs):
    """Meet the needs with nothing to spare. Returns the pawns, and what is to be paid."""
    pawns, cost = ("soldier",), ""
    for need in needs:
        if need in PAWNS:
            pawns = PAWNS[need]
        elif need[0] == "W":
            armed(int(need[1]))(party)
        elif need[0].isdigit():
            amount, good = need.split()
            party.give(**{good: int(amount) - party.count(good)})
            cost = f"-{need}"
        else:
            party.own(need)
    return pawns, cost


@each_case("now", {card: row.now for card, row in EVENTS.items()})
def test_an_event_applies_its_icon_and_its_effect_and_becomes_a_threat(component, case):
    party = case.prepare(camp())
    before = facts(party)
    case.answer(party.event(component, *case.forced))
    assert_changed(before, party, EVENTS[component].icon, case.changes, f"+threat {component}")


@each_case("now", {card: row.now for card, row in PLANTS.items()})
def test_a_plant_strikes_its_finder_and_becomes_a_threat(component, case):
    """C-6.11."""
    party = case.prepare(camp().own("pot"))
    party.sheet.habitats = (party.state.camp,)
    before = facts(party)
    case.answer(party.edited().plan("explore B1 plant", "soldier", "soldier").resolve(component))
    assert_changed(before, party, case.changes, f"+threat {component}, +cabin plant")


@covers(*THREATS, part="action")
@pytest.mark.parametrize(
    ("card", "move", "needs", "case"),
    [
        pytest.param(card, move, needs, case, id=f"{card}-{move}")
        for card, move, needs in ways()
        for case in cases(THREATS[card].reward)
    ],
)
def test_a_threat_action_takes_its_price_gives_its_reward_and_discards_the_card(
    card, move, needs, case
):
    party, first = camp(), cases(THREATS[card].now)[0]
    if card in PLANTS:
        party.threaten(card, finder="carpenter")
    else:
        first.answer(first.prepare(party).event(card, *first.forced))
    pawns, cost = provide(party.phase("action"), needs)
    before = facts(party)
    case.answer(party.plan(move, *pawns).resolve(*case.forced))
    assert_changed(before, party, cost, case.changes, f"-threat {card}")


@pytest.mark.parametrize(
    ("card", "move", "needs"),
    [(card, move, needs) for card, move, needs in ways() if set(needs) - set(PAWNS)],
)
def test_a_threat_action_cannot_be_planned_without_what_it_needs(card, move, needs):
    party = camp().give_determination(carpenter=0, soldier=0).threaten(card)
    provide(party, needs)
    assert move in party.moves
    need = needs[-1]
    if need[0] == "W":
        party.give(weapon=-1)
    elif need[0].isdigit():
        party.give(**{need.split()[1]: -1})
    else:
        party.set(items=party.state.items[:-1])
    assert move not in party.moves


@each_case(
    "ignored",
    {card: row.now if row.ignored is REPEAT else row.ignored for card, row in THREATS.items()},
)
def test_a_threat_left_unanswered_strikes_without_its_icon(component, case):
    finder = "soldier" if component in PLANTS else None
    party = case.prepare(camp().threaten(component, finder=finder))
    before = facts(party)
    case.answer(party.ignore("right", *case.forced))
    assert_changed(before, party, case.changes, f"-threat {component}")


WRECKAGE = {
    "food-crates": ("+food", "+food, +ration"),
    "wrecked-lifeboat": ("+wood", "+2 wood"),
    "captains-chest": ("+wood", "+wood, +2 kept pistol"),
}


@covers(*WRECKAGE, part="action")
@pytest.mark.parametrize("pawns", [1, 2])
@pytest.mark.parametrize("card", WRECKAGE)
def test_wreckage_gives_more_for_two_pawns(card, pawns):
    party = camp().threaten(card)
    before = facts(party)
    party.plan(f"threat right {pawns}", *["soldier"] * pawns).resolve("pistol")
    assert_changed(before, party, WRECKAGE[card][pawns - 1], f"-threat {card}")


@each_case("ignored", dict.fromkeys(WRECKAGE, ""))
def test_wreckage_pushed_off_does_no_harm(component, case):
    party = camp().threaten(component, "left").threaten("E05")
    before = facts(party)
    party.event("E42")
    assert_changed(before, party, case.changes, BROWN, RAIN, f"+threat E42, -threat {component}")


@pytest.mark.parametrize(("card", "partners"), [("E12", {"carpenter", "darwin", "friday"}),
                                                ("ED2", {"darwin"})])  # fmt: skip
def test_a_quarrel_is_settled_by_two_different_people(card, partners):
    party = camp().event(card).finish().phase("action").play("threat right", "lead soldier")
    offered = {move.removeprefix("add ") for move in party.moves if move.startswith("add ")}
    assert (offered or {party.state.plan[0].pawns[1]}) == partners


def test_only_darwin_can_put_down_his_books():
    party = camp().threaten("ED3").play("threat right")
    assert party.state.plan[0].pawns == ("darwin",)


def test_a_stalking_beast_attacks_the_next_first_player_before_the_next_event():
    party = camp().event("E33").next_round()
    before = facts(party)
    party.proceed("goats").finish()
    assert_changed(before, party, "-stalker, +soldier wound, -weapon, +3 food, +fur")
    before = facts(party.phase("action"))
    party.plan("threat right", "carpenter").resolve()
    assert_changed(before, party, "-threat E33")


def test_howling_puts_the_strongest_beast_on_top_and_fire_sends_it_to_the_bottom():
    party = camp().own("fire").stock_hunt("birds").event("E34", "fox", "bear", "puma")
    assert party.state.hunting == ("bear", "birds")
    assert sorted(party.state.drawn["beast"]) == ["bear", "birds"]
    party.phase("action").plan("threat right", "soldier").resolve()
    assert party.state.hunting == ("birds", "bear")


def test_the_party_picks_between_equally_strong_beasts():
    party = camp().event("E34", "tiger", "fox", "bear").reloaded()
    assert party.moves == ["choose tiger", "choose bear"]
    assert party.play("choose bear").state.hunting == ("bear",)


def test_a_night_attack_shows_the_top_of_the_hunting_deck():
    party = camp().give_determination(soldier=4).play("use the-hunt").event("E70", "puma")
    assert party.state.hunting == ("puma",)


def test_a_cloudburst_gives_back_only_the_levels_that_its_move_cost():
    party = camp().give(roof=-4).event("E58").play("move B2").phase("action")
    party.plan("threat right", "soldier").resolve()
    assert (party.count("roof"), party.count("palisade")) == (1, 5)
