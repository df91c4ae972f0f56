"""The whole position in words."""

from darwin_table.games.beagle.board import (
    cabin,
    camp,
    explanations,
    island,
    names,
    party,
    planning,
)
from darwin_table.games.beagle.board.panels import panel_for
from darwin_table.games.beagle.board.voyage import STATUS, carried_heading, carrying
from darwin_table.games.beagle.engine.tokens import TOKEN_PHRASES, place_phrase
from darwin_table.games.beagle.engine.wording import sentences
from darwin_table.games.beagle.view import View
from darwin_table.i18n import gettext, listing
from darwin_table.play.presenter import Section


def _card(view: View, name: str) -> str:
    return sentences(
        gettext("{name}.", name=names.card_name(name)), *names.card_words(name, view["card_set"])
    )


def _decision(view: View) -> list[str]:
    question = view["question"]
    lines = [question["prompt"]] if question else []
    if question and question["card"] in view["cards"]:
        lines.append(_card(view, question["card"]))
    if view["free_pawns"]:
        pawns = listing(pawn.label for pawn in view["free_pawns"])
        lines.append(gettext("Free pawns: {pawns}.", pawns=pawns))
    return lines + [line["text"] for line in view["forecast"]]


def _party(view: View) -> list[str]:
    people = [
        names.headed(each["name"], sentences(party.person_words(each), *each["conditions"]))
        for each in view["people"]
    ]
    crew = [names.headed(each["name"], each["text"]) for each in view["crew"]]
    morale = gettext("Morale is {morale}.", morale=names.morale(view["morale"]))
    return [*people, *crew, morale, *view["conditions"]]


def _stores(view: View) -> list[str]:
    lines = [gettext("In store: {goods}.", goods=names.cost_words(view["stock"]))]
    if view["future"]:
        lines.append(gettext("On the way: {goods}.", goods=names.cost_words(view["future"])))
    levels = listing(camp.level_words(level, n) for level, n in view["levels"].items())
    if view["sheltered"]:
        lines.append(gettext("The party has shelter, {levels}.", levels=levels))
    else:
        lines.append(gettext("The party has no shelter. It has {levels}.", levels=levels))
    if cabin.has_darwin(view):
        lines.append(gettext("In the cabin: {specimens}.", specimens=cabin.words(view)))
    return lines + [
        sentences(_card(view, each["id"]), gettext("Uses: {n}.", n=each["uses"]))
        for each in view["kept"]
    ]


def _island(view: View) -> list[str]:
    return [
        gettext(
            "{place} (typed as {move}): {facts}.",
            place=each["space"].label,
            move=each["space"],
            facts=island.space_words(each),
        )
        for each in view["island"]
    ]


def _threats(view: View) -> list[str]:
    return [_card(view, name) for name in view["threats"].values() if name] + [
        gettext(
            "There is {token} on {place}. {effect}",
            token=TOKEN_PHRASES[token["token"]],
            place=place_phrase(field),
            effect=token["text"],
        )
        for field, tokens in view["tokens"].items()
        for token in tokens
    ]


def _voyage(view: View) -> list[Section]:
    if not view["voyage"]:
        return []
    legs = view["voyage"]["legs"]
    lines = [
        gettext("{title}: {status}.", title=leg["title"], status=STATUS[leg["status"]])
        for leg in legs
    ]
    found = [Section(gettext("The voyage"), [*lines, view["voyage"]["bonus"]])]
    if view["outcome"] and (latest := carrying(legs)):
        found.append(Section(carried_heading(legs, latest), latest["carried"]))
    return found


def sections(view: View) -> list[Section]:
    title = gettext(
        "{title}, round {round} of {rounds}",
        title=view["title"],
        round=view["round"],
        rounds=view["rounds"],
    )
    inventions = [
        names.headed(e["item"].label, camp.invention_words(e)) for e in view["inventions"]
    ]
    to_come = explanations.deck_lines(view) + explanations.weather_lines(view)
    every = [
        Section(title, [view["aim"], *camp.goal_words(view)]),
        Section(gettext("To decide"), _decision(view)),
        Section(gettext("The plan"), list(map(planning.planned_words, view["plan"]))),
        Section(gettext("The party"), _party(view)),
        Section(gettext("Stores and camp"), _stores(view)),
        *panel_for(view["scenario"]).words(view),
        Section(gettext("The island"), _island(view)),
        Section(gettext("Threats"), _threats(view)),
        Section(gettext("Inventions"), inventions),
        Section(gettext("Events and weather"), to_come),
        *_voyage(view),
    ]
    return [section for section in every if section.lines]
