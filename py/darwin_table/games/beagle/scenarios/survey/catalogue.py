"""The ship's cards and the Encounters, for `darwin_table.lookup`."""

from collections.abc import Iterator

from darwin_table.core.catalogue import Entry
from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.scenarios.survey import tables
from darwin_table.games.beagle.scenarios.survey.numbers import GEAR_PRICE, OUTFITS


def entries() -> Iterator[Entry]:
    for location, card in tables.SHIP_CARDS.items():
        yield {
            "id": location,
            "kind": "ship",
            "name": str(card.name),
            "word": card.word,
            "text": tables.gear_text(location, OUTFITS[CARD_SET]),
            "threat": tables.effect_text(card.threat),
            "costs": [{good: GEAR_PRICE} for good in card.prices],
        }
    for encounter, effect in tables.ENCOUNTERS.items():
        name, text = str(encounter.label), tables.effect_text(effect)
        yield {"id": encounter, "kind": "encounter", "name": name, "text": text}
