"""What an action, an Invention or a power needs."""

from typing import NamedTuple

from darwin_table.games.beagle.components import Item
from darwin_table.games.beagle.engine.geography import Terrain
from darwin_table.i18n import cache, gettext, listing


class Needs(NamedTuple):
    """What must be there, and is not spent."""

    items: tuple[Item, ...] = ()
    terrains: tuple[Terrain, ...] = ()
    weapon: int = 0

    def words(self) -> list[str]:
        """A short name for each, as on a tag."""
        return list(_words(self))

    def phrases(self) -> list[str]:
        """Each as it stands inside a sentence."""
        return [
            *(gettext("a {terrain} tile", terrain=terrain.label) for terrain in self.terrains),
            *(gettext("the {item}", item=item.label) for item in self.items),
            *([gettext("Weapon {level} or more", level=self.weapon)] if self.weapon else []),
        ]

    def text(self) -> str:
        return listing(self.phrases())


@cache
def _words(needs: Needs) -> tuple[str, ...]:
    weapon = [gettext("Weapon {level}", level=needs.weapon)] if needs.weapon else []
    return (*(str(each.label) for each in needs.terrains + needs.items), *weapon)


NO_NEEDS = Needs()
