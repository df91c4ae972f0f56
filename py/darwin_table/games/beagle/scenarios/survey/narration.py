"""Scenario 3's own events in words."""

from darwin_table.games.beagle.board import ship, symbols
from darwin_table.games.beagle.board.narration import BAD, GOOD, Told, tone_of
from darwin_table.games.beagle.components import Icon
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.scenarios.survey import events, sea
from darwin_table.games.beagle.scenarios.survey.chart import Rotation
from darwin_table.games.beagle.scenarios.survey.sheet import NUMERALS, WORST
from darwin_table.games.beagle.scenarios.survey.tables import ADVENTURES, SHIP_CARDS, effect_text
from darwin_table.i18n import gettext, lazy, listing, ngettext, signed

_ICONS = {
    Icon.BOOK: lazy("The Event card shows the book."),
    Icon.BROWN: lazy("The Event card shows a brown question mark."),
    Icon.GREY: lazy("The Event card shows a grey question mark."),
    Icon.GREEN: lazy("The Event card shows a green question mark."),
}


def _turned(event: events.ShipTurned) -> str:
    clockwise, heading = event.way is Rotation.CLOCKWISE, event.heading.label
    if event.by_chance and clockwise:
        return gettext("The ship is swung clockwise, to face {heading}.", heading=heading)
    if event.by_chance:
        return gettext("The ship is swung anticlockwise, to face {heading}.", heading=heading)
    if clockwise:
        return gettext("The ship turns clockwise, to face {heading}.", heading=heading)
    return gettext("The ship turns anticlockwise, to face {heading}.", heading=heading)


def _of_the_course(event: object) -> Told | None:
    match event:
        case events.ShipTurned():
            return Told(_turned(event), sea.WHEEL)
        case events.ShipSailed(_, end):
            return Told(gettext("The ship sails to {place}.", place=end.label), symbols.SHIP, GOOD)
        case events.ShipStayed(hindrances):
            reason = listing(each.label for each in hindrances)
            return Told(gettext("The ship does not sail: {reason}.", reason=reason), sea.ANCHOR)
        case events.AnchorDropped():
            text = gettext("The Sea Anchor is dropped: no storm, and no sailing tonight.")
            return Told(text, sea.ANCHOR)
    return None


def _of_the_sea(event: object) -> Told | None:
    match event:
        case events.IconRead(icon):
            return Told(str(_ICONS[icon]), symbols.BOOK if icon is Icon.BOOK else symbols.QUESTION)
        case events.EncounterMet(_, encounter):
            text = gettext("Encounter: {encounter}.", encounter=encounter.label)
            return Told(text, sea.ENCOUNTERS[encounter])
        case events.EncounterSighted(waters, encounter):
            text = gettext(
                "The Lookout hails: {encounter} at {place}.",
                encounter=encounter.label,
                place=waters.label,
            )
            return Told(text, sea.ENCOUNTERS[encounter])
        case events.EncounterRemoved(_, gone):
            if gone:
                text = gettext("The ship leaves the {encounter} behind.", encounter=gone.label)
            else:
                text = gettext("The ship leaves an unknown Encounter behind.")
            return Told(text, symbols.TICK, GOOD)
        case events.IsletEmptied(waters):
            text = gettext("The Islet at {place} has nothing more.", place=waters.label)
            return Told(text, sea.ISLET)
        case events.ShoalStudied(waters):
            text = gettext("Darwin charts the Shoal at {place}.", place=waters.label)
            return Told(text, sea.SHOAL, GOOD)
        case events.CombatRolled(actor, faces, weapon):
            text = ngettext(
                "{who} fights: {n} wound rolled, against Weapon {weapon}.",
                "{who} fights: {n} wounds rolled, against Weapon {weapon}.",
                sum(face is Face.WOUND for _, face in faces),
                who=actor.subject,
                weapon=weapon,
            )
            return Told(text)
        case events.SailingAdventureRolled(field, pips):
            effect = effect_text(ADVENTURES[field][pips - 1])
            return Told(
                gettext("The Adventure die shows {pips}: {effect}", pips=pips, effect=effect)
            )
    return None


def _of_the_cards(event: object) -> Told | None:
    match event:
        case events.ShipThreatStruck(location):
            text = gettext("The threat to the {location} strikes.", location=location.label)
            return Told(text, symbols.DANGER, BAD)
        case events.ShipCardTurned(location, True):
            text = gettext(
                "The threat to the {location} will strike every morning.", location=location.label
            )
            return Told(text, symbols.DANGER, BAD)
        case events.ShipCardTurned(location):
            text = gettext("The threat to the {location} is over.", location=location.label)
            return Told(text, symbols.TICK, GOOD)
        case events.GearArrived(location):
            text = gettext("Ready for use: {gear}.", gear=SHIP_CARDS[location].product)
            return Told(text, sea.GEAR[location], GOOD)
    return None


def _of_the_damage(event: object) -> Told | None:
    match event:
        case events.HullChanged(good, change, total):
            text = gettext(
                "The Hull’s {good}: {change}, now {total}.",
                good=good.label,
                change=signed(change),
                total=total,
            )
            return Told(text, symbols.GOODS[good], tone_of(change))
        case events.StormRolled(_, location, rerolled):
            text = gettext("The storm beats on the {location}.", location=location.label)
            if rerolled:
                text += " " + gettext("The last repair holds, and the die is rolled again.")
            return Told(text, sea.STORM)
        case events.DamageChanged(location, change, level):
            name, numeral = location.label, NUMERALS[level]
            if change > 0:
                text = gettext(
                    "Damage to the {location} worsens to {level}.", location=name, level=numeral
                )
            else:
                text = gettext(
                    "Damage to the {location} eases to {level}.", location=name, level=numeral
                )
            return Told(text, ship.SYMBOLS[location], tone_of(-change))
        case events.FatalDamage(location):
            text = gettext(
                "Damage to the {location} goes beyond {level}.",
                location=location.label,
                level=WORST,
            )
            return Told(text, ship.SYMBOLS[location], BAD)
        case events.RerollPlaced():
            text = gettext("A Reroll token turns the next storm die aside.")
            return Told(text, symbols.TOKENS["reroll"], GOOD)
        case events.DamageAverted(location):
            text = gettext("Planking saves the {location}, and is gone.", location=location.label)
            return Told(text, sea.GEAR["keel"], GOOD)
        case events.Protected(location):
            text = gettext("Planking now protects the {location}.", location=location.label)
            return Told(text, sea.GEAR["keel"], GOOD)
    return None


def tell(event: object) -> Told | None:
    return (
        _of_the_course(event) or _of_the_sea(event) or _of_the_cards(event) or _of_the_damage(event)
    )
