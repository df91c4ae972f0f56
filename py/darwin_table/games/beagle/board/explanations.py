"""What each piece on the table is and does."""

from collections.abc import Callable

from darwin_table.games.beagle.board import (
    art,
    cabin,
    camp,
    campsite,
    island,
    names,
    party,
    symbols,
)
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.cards.text import Part
from darwin_table.games.beagle.components import Crewman, Field, Good, Level
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.engine.position import Slot
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view import View
from darwin_table.games.beagle.view.pieces import crewman_view
from darwin_table.games.beagle.view.shapes import RoundView, TileView
from darwin_table.i18n import Text, gettext, lazy, listing, ngettext
from darwin_table.ui.board import Explanation

_CARD_RULES = {
    "event": "R-3.1",
    "wreckage": "R-13",
    "build": "R-15",
    "gather": "R-15",
    "explore": "R-15",
    "treasure": "R-16",
    "monster": "R-16",
    "trap": "R-16",
    "beast": "R-7",
    "starting-item": "R-11",
    "discovery": "R-12",
    "plant": "C-6.17",
    "disease": "C-10.20",
    "skill": "R-5a",
    "invention": "R-10",
}
_GOODS = {
    Good.WOOD: (lazy("It builds nearly everything, and cold or wet weather burns it."), "R-8"),
    Good.FUR: (lazy("It comes from hunting, and builds in place of wood."), "R-8"),
    Good.FOOD: (
        lazy("Each character eats one every night. What is left over usually spoils."),
        "R-3.6",
    ),
    Good.RATION: (lazy("Food that keeps. It is eaten once the fresh food is gone."), "R-3.6"),
    Good.MEDICINE: (lazy("The Surgeon gathers these, and heals with them."), "C-5.20"),
    Good.CAGE: (lazy("Capturing a Rare Beast uses one up."), "C-6.9"),
    Good.CHEST: (lazy("Put one on a source to collect Unique Resources for Sets."), "C-6.12"),
    Good.BARREL: (lazy("Fill it at a river."), "C-7.18"),
    Good.FULL_BARREL: (lazy("Water for the voyage."), "C-7.10"),
    Good.LARGE_TREE: (lazy("Timber for the ship. It cannot be used as wood."), "C-7.16"),
    Good.ROPE: (lazy("Taken from the Hull, it makes Nets, Hammocks and the Sea Anchor."), "C-8.22"),
    Good.TROPHY: (lazy("Each hunt brings one, and one Tribe prizes them."), "C-9.16"),
    Good.TRINKET: (lazy("Something to give away in a Trade, in place of a real Item."), "C-9.13"),
    Good.HERB: (lazy("The makings of a Remedy. Herbs do not spoil."), "C-10.15"),
    Good.DARWIN_TOKEN: (lazy("One more pawn for Darwin, used once."), "C-10.5"),
    Good.COMMON_DETERMINATION: (lazy("Anyone whose own runs out may spend this."), "C-10.3"),
}
_LEVELS = {
    "shelter": (lazy("Without shelter, everyone takes a wound each night."), "R-8"),
    Level.ROOF: (
        lazy("Each level keeps off one cloud. A cloud that gets in costs food and wood."),
        "R-3.5",
    ),
    Level.PALISADE: (lazy("Storms and animals wear it down. With none left, they wound."), "R-3.5"),
    Level.WEAPON: (lazy("In a fight, each level spares the fighter one wound."), "R-7"),
}
_FIELDS = {
    Field.HUNT: (
        lazy("Exploring finds beasts to hunt. They give food and fur, and fight back."),
        "R-6.2b",
    ),
    Field.ARRANGE: (
        lazy("A day of small jobs, for Determination and morale. It cannot fail."),
        "R-6.2f",
    ),
    Field.REST: (lazy("A day off, to heal. It cannot fail."), "R-6.2g"),
}


def card(name: str) -> Explanation:
    shown = names.card(name)
    picture = art.illustration(name)
    return Explanation(shown["name"], names.card_words(name), picture, _CARD_RULES[shown["kind"]])


def tile_lines(tile: TileView) -> list[str]:
    lines = [gettext("Here: {tile}.", tile=island.tile_words(tile))]
    return lines + [gettext("A camp here is sheltered without building.")] * tile["natural_shelter"]


def _space(view: View, name: str) -> Explanation:
    space = next(each for each in view["island"] if each["space"] == name)
    tile = space["tile"]
    lines = tile_lines(tile) if tile else [gettext("Nobody has been here yet.")]
    if space["closed"]:
        lines.append(gettext("It is cut off: nothing can be done here, and no path leads through."))
    if space["covered"]:
        lines.append(gettext("Its terrain is covered, and does not count for Inventions."))
    if space["camp"]:
        lines.append(gettext("The camp is here, so its sources yield every round for free."))
    panel = panel_for(view["scenario"])
    lines += [str(line) for piece in space["pieces"] for line in panel.piece_lines(piece)]
    lines += map(names.token_words, space["tokens"])
    if not tile and (ahead := view["decks"]["next_tiles"]):
        lines.append(gettext("The next tile is {tile}.", tile=island.tile_words(ahead[0])))
    picture = art.terrain(tile["terrain"]) if tile else art.emblem(symbols.QUESTION)
    if space["camp"]:
        picture = campsite.picture(view)
    return Explanation(Space(name).label, lines, picture, "R-9")


def crewman_explained(crewman: Crewman) -> Explanation:
    shown = crewman_view(crewman)
    return Explanation(shown["name"], [shown["text"]], art.portrait(crewman), "C-5.15")


def skill_line(name: str) -> str:
    line = names.card(name)["lines"][0]
    return gettext(
        "{skill} ({cost}): {effect}",
        skill=names.card_name(name),
        cost=line["heading"],
        effect=line["text"],
    )


def _person(view: View, name: str) -> Explanation:
    if name == "dog":
        lines = [gettext("A pawn that supports a Hunt or an Explore, every round.")]
        return Explanation(gettext("Dog"), lines, art.portrait(name), "R-5c")
    person = next((each for each in view["people"] if each["role"] == name), None)
    if person is None:
        return crewman_explained(Crewman(name))
    lines = [party.person_words(person), *person["conditions"]]
    if drops := [str(wound) for wound in person["drops"] if wound not in person["covered"]]:
        lines.append(
            ngettext(
                "Morale falls at wound {wounds}.",
                "Morale falls at wounds {wounds}.",
                len(drops),
                wounds=listing(drops),
            )
        )
    lines += [skill_line(skill["id"]) for skill in person["skills"] if not skill["banned"]]
    lines += [each["text"] for each in view["crew"] if each["crewman"] == name]
    return Explanation(person["name"], lines, art.portrait_in(view, name), "R-5")


def _invention(view: View, name: str) -> Explanation:
    shown, notes = card(name), list[str]()
    for each in view["inventions"]:
        if each["item"] == name:
            notes += [camp.invention_words(each)] * bool(each["missing"] or each["built"])
            notes += [gettext("It is about to break.")] * each["marked"]
            if each["owner"] and not each["built"]:
                notes.append(gettext("Only {who} can lead its building.", who=each["owner"].label))
    return shown._replace(lines=[*shown.lines, *notes])


def _threat(view: View, name: str) -> Explanation:
    if not (threat := view["threats"][Slot(name)]):
        rule = gettext("New Events come in on the right. A card pushed off the left strikes.")
        return Explanation(gettext("No threat"), [rule], art.emblem(symbols.DANGER), "R-3.1")
    lines = names.card(threat, view["card_set"])["lines"]
    still_to_come = [line for line in lines if line["part"] != Part.EFFECT]
    return card(threat)._replace(lines=list(map(names.line_words, still_to_come)))


def good_explained(good: Good) -> Explanation:
    about, rule = _GOODS[good]
    return Explanation(str(good.heading), [about], art.emblem(symbols.GOODS[good]), rule)


def _stores(view: View, _: str) -> Explanation:
    lines = [names.headed(camp.store_words(view, good), _GOODS[good][0]) for good in view["stock"]]
    return Explanation(gettext("Stores"), lines, art.emblem(symbols.GOODS["wood"]), "R-8")


def _level(view: View, name: str) -> Explanation:
    about, rule = _LEVELS[name]
    if name == "shelter":
        title = gettext("Shelter")
    else:
        title = camp.level_words(Level(name), view["levels"][Level(name)])
    picture = art.emblem(symbols.LEVELS[name]) if name == Level.WEAPON else campsite.picture(view)
    return Explanation(title, [about], picture, rule)


def _on_top(name: str | None) -> str:
    return gettext("On top: {card}.", card=names.card_name(name)) if name else ""


def _field(view: View, name: str) -> Explanation:
    field = Field(name)
    about, rule = _FIELDS[field]
    lines: list[Text] = [about]
    if field is Field.HUNT and (hunting := view["decks"]["hunting"]):
        size = ngettext(
            "The Hunting deck holds {n} beast.", "The Hunting deck holds {n} beasts.", len(hunting)
        )
        lines.append(sentences(size, _on_top(hunting[0])))
    return Explanation(str(field.label), lines, art.emblem(symbols.FIELDS[field]), rule)


def _tokens(view: View, name: str) -> Explanation:
    lines = list(map(names.token_words, view["tokens"][Field(name)]))
    title = gettext("Tokens on “{field}”", field=Field(name).label)
    return Explanation(title, lines, art.emblem(symbols.FIELDS[name]), "R-14")


def _sky(day: RoundView) -> str:
    dice = listing(die.label for die in day["dice"])
    rolled = dice and gettext("Roll {dice}.", dice=dice)
    return sentences(rolled, day["note"]) or gettext("Fair weather.")


def weather_lines(view: View) -> list[str]:
    """The rounds to come, with runs of the same weather joined."""
    runs: list[tuple[int, int, str]] = []
    for day in view["weather"]["rounds"][view["round"] - 1 :]:
        first = runs.pop()[0] if runs and runs[-1][2] == _sky(day) else day["round"]
        runs.append((first, day["round"], _sky(day)))
    return [
        gettext("Round {round}: {weather}", round=first, weather=sky)
        if first == last
        else gettext("Rounds {first} to {last}: {weather}", first=first, last=last, weather=sky)
        for first, last, sky in runs
    ]


def _rounds(view: View, _: str) -> Explanation:
    picture = art.emblem(symbols.FIELDS["weather"])
    return Explanation(camp.round_words(view), weather_lines(view), picture, "R-3.5")


def deck_lines(view: View) -> list[str]:
    decks = view["decks"]
    lines = [
        ngettext(
            "{n} card to come. One Event is drawn each round.",
            "{n} cards to come. One Event is drawn each round.",
            decks["events"],
        )
    ]
    if decks["next_event"]:
        lines.append(_on_top(decks["next_event"]))
    elif (back := decks["next_back"]) and back != "event":
        lines.append(gettext("On top: a returning {kind}.", kind=names.KINDS[back]))
    for name in decks["returning"]:
        later = [line["text"] for line in names.card(name)["lines"] if line["part"] == Part.RETURN]
        lines.append(sentences(gettext("{card} may return.", card=names.card_name(name)), *later))
    if view["book"]:
        lines.append(gettext("When an Event shows the book: {effect}", effect=view["book"]))
    return lines


def _deck(view: View, _: str) -> Explanation:
    title = gettext("The Event deck")
    return Explanation(title, deck_lines(view), art.emblem(symbols.CARD), "R-3.1")


def _goal(view: View, _: str) -> Explanation:
    death, panel = (
        gettext("If any character dies, the scenario is lost."),
        panel_for(view["scenario"]),
    )
    if cabin.has_darwin(view):
        death = gettext("If any character or Darwin dies, the scenario is lost.")
    lines = [view["story"], view["aim"], death]
    return Explanation(view["title"], lines, art.emblem(panel.emblem), panel.rule)


def _morale(view: View, _: str) -> Explanation:
    lines = [
        gettext(
            "Each round the First Player gains Determination if morale is high, and pays it if "
            "morale is low. What he cannot pay wounds him."
        ),
        gettext("Arranging the camp raises morale. The wounds marked on a life track lower it."),
    ]
    return Explanation(gettext("Morale"), lines, art.emblem(symbols.MORALE), "R-3.2")


def _conditions(view: View, _: str) -> Explanation:
    picture = art.emblem(symbols.TOKENS["slow"])
    return Explanation(gettext("Lasting effects"), view["conditions"], picture, "R-15")


def _cabin(view: View, _: str) -> Explanation:
    lines = [
        gettext("In the cabin: {specimens}.", specimens=cabin.words(view)),
        gettext("It is carried to the end of the voyage, and scored there."),
    ]
    darwin = art.portrait_in(view, "darwin")
    return Explanation(gettext("Darwin’s cabin"), lines, darwin, "C-4.12", cabin.labels(view))


_EXPLAINERS: dict[str, Callable[[View, str], Explanation]] = {
    "space": _space,
    "person": _person,
    "invention": _invention,
    "threat": _threat,
    "card": lambda _, name: card(name),
    "stores": _stores,
    "level": _level,
    "field": _field,
    "token": _tokens,
    "rounds": _rounds,
    "deck": _deck,
    "goal": _goal,
    "morale": _morale,
    "conditions": _conditions,
    "cabin": _cabin,
}


def explain(view: View, key: str) -> Explanation:
    kind, _, name = key.partition(":")
    panel = panel_for(view["scenario"])
    for plan in panel.blueprints(view):
        if (plan.kind, plan.id) == (kind, name):
            return plan.explanation()
    return panel.explain(view, kind, name) or _EXPLAINERS[kind](view, name)
