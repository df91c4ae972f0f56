"""What things are called on screen."""

from collections.abc import Mapping

from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.components import Good
from darwin_table.games.beagle.engine.dice import Face, WeatherDie
from darwin_table.games.beagle.engine.model import NOTHING, Box
from darwin_table.games.beagle.scenarios import loaded, scenario_type
from darwin_table.games.beagle.view import card_view
from darwin_table.games.beagle.view.shapes import CardView, LineView, TokenView
from darwin_table.i18n import Text, cache, gettext, lazy, lazy_pgettext, listing, signed

FACES = {
    Face.BLANK: lazy_pgettext("face of a die", "blank"),
    Face.WOUND: lazy_pgettext("face of a die", "a wound"),
    Face.SUCCESS: lazy_pgettext("face of a die", "success"),
    Face.FAILURE: lazy_pgettext("face of a die", "failure"),
    Face.ADVENTURE: lazy_pgettext("face of a die", "an Adventure"),
    Face.RAIN: lazy_pgettext("face of a die", "1 rain"),
    Face.DOUBLE_RAIN: lazy_pgettext("face of a die", "2 rain"),
    Face.SNOW: lazy_pgettext("face of a die", "1 snow"),
    Face.DOUBLE_SNOW: lazy_pgettext("face of a die", "2 snow"),
    Face.PALISADE: lazy_pgettext("face of a die", "a palisade"),
    Face.FOOD: lazy_pgettext("face of a die", "food"),
    Face.BEAST: lazy_pgettext("face of a die", "a beast"),
}
WEATHER_ROLLS = {
    WeatherDie.RAIN: lazy("The rain die shows {face}."),
    WeatherDie.WINTER: lazy("The winter die shows {face}."),
    WeatherDie.ANIMALS: lazy("The red die shows {face}."),
}
KINDS = {
    "event": lazy_pgettext("kind of card", "Event"),
    "wreckage": lazy_pgettext("kind of card", "Wreckage"),
    "build": lazy_pgettext("kind of card", "Building Adventure"),
    "gather": lazy_pgettext("kind of card", "Gathering Adventure"),
    "explore": lazy_pgettext("kind of card", "Exploring Adventure"),
    "mystery": lazy_pgettext("kind of card", "Mystery card"),
    "treasure": lazy_pgettext("kind of card", "Treasure"),
    "monster": lazy_pgettext("kind of card", "Monster"),
    "trap": lazy_pgettext("kind of card", "Trap"),
    "beast": lazy_pgettext("kind of card", "Beast"),
    "starting-item": lazy_pgettext("kind of card", "Starting Item"),
    "discovery": lazy_pgettext("kind of card", "Discovery"),
    "plant": lazy_pgettext("kind of card", "Carnivorous Plant"),
    "disease": lazy_pgettext("kind of card", "Disease"),
    "skill": lazy_pgettext("kind of card", "Skill"),
    "invention": lazy_pgettext("kind of card", "Invention"),
}


def morale(level: int) -> str:
    return signed(level) if level else "0"


def life_left(wounds: int, life: int) -> str:
    return gettext("{left} of {life} life left.", left=life - wounds, life=life)


def cost_words(cost: Mapping[Good, int]) -> str:
    return listing(good.times(amount) for good, amount in cost.items())


def headed(heading: Text, text: Text) -> str:
    """A name, and whole sentences about it."""
    return gettext("{heading}: {text}", heading=heading, text=text)


def token_words(token: TokenView) -> str:
    return headed(token["label"], token["text"])


def _box_with(name: str) -> Box:
    """The log reaches back into earlier scenarios, so every box is searched."""
    boxes = (scenario_type(key).full_box for key in loaded())
    return next(box for box in boxes if box.knows(name))


@cache
def card(name: str, card_set: int = CARD_SET) -> CardView:
    """By its id. Only a Threat's lines can differ from one card set to another."""
    return card_view(_box_with(name).as_of(card_set), name)


def is_harmless(name: str) -> bool:
    """Whether nothing comes of ignoring this card's threat."""
    threat = _box_with(name).cards[name].threat
    return threat is None or threat.if_ignored == NOTHING


def card_name(name: str) -> str:
    return card(name)["name"]


def line_words(line: LineView) -> str:
    return headed(line["heading"], line["text"])


def card_words(name: str, card_set: int = CARD_SET) -> list[str]:
    return list(map(line_words, card(name, card_set)["lines"]))
