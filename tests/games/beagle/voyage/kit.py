"""Positions of scenarios 3 to 5, on top of the island's kit."""

from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.campaign.ship import Location
from darwin_table.games.beagle.components import Icon
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.geography import Space
from darwin_table.games.beagle.scenarios.survey.chart import Encounter, Heading, Waters
from darwin_table.games.beagle.scenarios.tribes.sheet import Tribe
from tests.games.beagle.kit import Party

PARTIES = {
    1: "cook",
    2: "cook,soldier",
    3: "cook,soldier,explorer",
    4: "cook,soldier,explorer,carpenter",
}


def wounds_rolled(count):
    """The three dice of a Combat."""
    return (Face.WOUND,) * count + (Face.BLANK,) * (3 - count)


class Leg(Party):
    """One scenario alone, before its first Event: as set up or, if `bare`, at an empty planning."""

    number = 0

    def __init__(self, characters="cook,soldier", difficulty="hard", *, bare=True, **options):
        super().__init__(characters, self.number, difficulty, bare=False, **options)
        flow.begin(self.context, self.number)
        self.proceed()
        if bare:
            self._strip()

    def mark(self, **fields):
        """Set fields of the scenario's own state."""
        vars(self.sheet).update(fields)
        return self.edited()

    def day(self, *forced):
        """Go to planning, with whatever has been set up since."""
        return self.phase("action", *forced)

    def night(self, *forced):
        """Feed everyone, and run the Night up to its first real choice."""
        return self.give(ration=len(self.state.members)).phase("night", *forced).finish()

    @property
    def outcome(self):
        return self.state.outcome and self.state.outcome.won


class Ship(Leg):
    """Bare, she lies on the start, facing east, with every location at II and Weapon 0."""

    number = 3

    def _strip(self):
        self.state.scenario, self.state.levels = (
            type(self.sheet)(card_set=self.sheet.card_set, cabin=self.sheet.cabin),
            {},
        )
        super()._strip()

    def at(self, waters, heading="east", *, clear=True):
        self.mark(position=Waters(waters), heading=Heading(heading))
        return self.calm() if clear else self

    def calm(self):
        """Take the Encounters off the ship's space."""
        ship = self.sheet
        return self.mark(cleared=ship.cleared + (ship.position,) * ship.encounters(ship.position))

    def damage(self, **levels):
        return self.mark(damage=tuple(levels.get(at, self.sheet.level(at)) for at in Location))

    def rig(self, **fields):
        """Tokens by location, as in rig(threatening="mast keel", gear="rudder rudder")."""
        return self.mark(**{name: tuple(map(Location, at.split())) for name, at in fields.items()})

    def measured(self, count):
        shoals = tuple(zip(map(Waters, ("A1", "A2", "B1", "C2", "C3")), range(1, 6), strict=True))
        return self.mark(studied=shoals[:count]).give(shoal=count)

    def dawn(self, icon=None, encounter=None, *forced):
        """Run an Event phase with only this icon in the deck, and this Encounter on top."""
        self.state.events = {Icon(icon).value: 1} if icon else {}
        if encounter:
            self.mark(sighted=((self.sheet.position, Encounter(encounter)),))
        else:
            self.calm()
        self.phase("event", *forced)
        return self.play("continue") if self.question == "window" else self

    def storm(self, *pips):
        return self.phase("weather", *pips).finish()

    @property
    def levels(self):
        """Of the locations that are not at II."""
        return {str(at): self.sheet.level(at) for at in Location if self.sheet.level(at) != 2}


class Visitors(Leg):
    """Bare, they keep Rope, Knife and Shovel, and Weapon 1."""

    number = 4

    def meet(self, *spaces, boxes=(4, 4, 4, 4)):
        """Reveal Tribes 1, 2 and so on, on these spaces."""
        return self.mark(tribes=tuple(map(Tribe, map(Space, spaces), boxes)))

    def secret(self, number, space):
        self.sheet.update(number, self.sheet.tribe(number)._replace(secret=Space(space)))
        return self.edited()

    @property
    def boxes(self):
        return [tribe.box for tribe in self.sheet.tribes]

    @property
    def spaces(self):
        return [tribe.space for tribe in self.sheet.tribes]


class Patients(Leg):
    """Bare, they keep Knife, Rope and Pot, and the cabin of the difficulty."""

    number = 5

    def lay(self, **tiles):
        return super().lay(**tiles).mark(depth=None)

    def value(self, specimen):
        return {care["specimen"]: care["value"] for care in self.view["sheet"]["care"]}[specimen]
