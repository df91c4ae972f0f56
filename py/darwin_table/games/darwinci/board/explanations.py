"""What each piece is and does."""

from collections.abc import Mapping, Sequence

from darwin_table.games.darwinci.board import cloth, labels, latin, names, pieces, players, terrains
from darwin_table.games.darwinci.board.names import DarwinciScene
from darwin_table.games.darwinci.components import PRICE, TILES, Jewel, Stone
from darwin_table.games.darwinci.jewel_names import JEWEL_NAMES, JEWEL_TITLES
from darwin_table.games.darwinci.view import CreatureView, PlayerView
from darwin_table.i18n import gettext, lazy, ngettext
from darwin_table.ui.board import Explanation
from darwin_table.ui.markup import Markup, use


def _symbol(name: str) -> Markup:
    return pieces.picture("0 0 24 24", use(f"dw-{name}", 0, 0, 24), class_="dw-symbol")


def tile(name: str) -> Explanation:
    shown, jewels = TILES[name], names.jewels(name)
    if shown.appendage:
        lines = [gettext("An end: it closes a bone. A creature scores its tiles times its ends.")]
    else:
        lines = [
            ngettext(
                "It joins on {n} side, which must be closed.",
                "It joins on {n} sides, which must all be closed.",
                shown.points[0].bit_count(),
            )
        ]
    if jewels:
        lines.append(
            gettext(
                "It shows {jewels}, and adds {value} to a score in that jewel.",
                jewels=jewels,
                value=names.number(shown.value),
            )
        )
    else:
        lines.append(gettext("It has no jewel, so it plays no part in a jewel score."))
    if shown.rot:
        lines.append(
            gettext("Whoever wins it must place it, and pay {cost} Darwin.", cost=shown.rot)
        )
    title = names.bone(name).title
    return Explanation(title, lines, pieces.tile(name), "D-31" if shown.rot else "D-2")


def _jewel(jewel: Jewel) -> Explanation:
    lines = [
        gettext(
            "Once a game, after placing a tile, "
            "choose a row or column that still has an empty space."
        ),
        gettext(
            "Add up the values of its tiles that show {jewel}, "
            "and multiply by the {jewel} symbols.",
            jewel=JEWEL_NAMES[jewel],
        ),
    ]
    return Explanation(JEWEL_TITLES[jewel], lines, _symbol(jewel), "D-36")


_PIECES = {
    "darwin": Explanation(
        lazy("Darwin"),
        [lazy("Both money and score: whoever has most at the end wins. Auctions cost none.")],
        _symbol("coin"),
        "D-43",
    ),
    "stones": Explanation(
        lazy("Stones"),
        [
            lazy("A stone bids for the player of its colour, whoever puts it on a lot."),
            lazy(
                "The winner takes one back and pays the rest to the seller. Losing stones go home."
            ),
            lazy("In the expert game, a big stone counts as two."),
        ],
        pieces.stone(Stone(0)),
        "D-20",
    ),
    "bidding": Explanation(
        lazy("Bidding"),
        [
            lazy(
                "First turn: one or two stones of rivals’ colours, and one of your own if you like."
            ),
            lazy("Second and third turns: up to two stones of any colour."),
        ],
        pieces.stone(Stone(1)),
        "D-16",
    ),
    "counter": Explanation(
        lazy("Turn counter"),
        [
            lazy("Its holder goes first, and wins ties."),
            lazy(
                "It passes to whoever wins the holder’s lot; if that is the holder, to their left."
            ),
        ],
        _symbol("counter"),
        "D-25",
    ),
    "darwin-tile": Explanation(
        lazy("Darwin tile"),
        [
            lazy("Its holder may bid a third stone in the second and third bidding turns."),
            lazy("After each round it goes to the player with the fewest tiles laid."),
        ],
        _symbol("darwin-tile"),
        "D-18",
    ),
    "stacks": Explanation(
        lazy("The stacks"),
        [
            lazy(
                "Once a round you may pay {price} Darwin to draw two tiles, "
                "and then discard any two.",
                price=PRICE,
            )
        ],
        pieces.back(),
        "D-13",
    ),
    "terrain": Explanation(
        lazy("Terrain"),
        [
            lazy("Tiles must fit in 3 by 4, either way round. A full terrain ends the game."),
            lazy("A creature with no open bone scores its tiles times its skulls, feet and tails."),
            lazy("A cross marks a dead end: a bone that can no longer be closed."),
        ],
        rule="D-29",
        figure=terrains.example(*cloth.CREATURE, lit=True),
    ),
}


def explain(scene: DarwinciScene, piece: str) -> Explanation:
    if piece in _PIECES:
        return _PIECES[piece]
    player = scene.view["players"][scene.seat]
    if piece not in TILES:
        told = _jewel(Jewel(piece))
        return told._replace(lines=[players.marker_status(player, Jewel(piece)), *told.lines])
    told = tile(piece)
    lots = [labels.lot(scene, lot) for lot in scene.view["lots"] if lot["tile"] == piece]
    creatures = [
        _creature(owner, each)
        for owner in scene.view["players"]
        for each in owner["creatures"]
        if each["complete"]
        and piece in (laid["tile"] for laid in latin.bones(owner, each["cells"]))
    ]
    return told._replace(lines=[*lots, *creatures, *told.lines])


def _creature(owner: PlayerView, creature: CreatureView) -> str:
    name, worth = latin.name(latin.bones(owner, creature["cells"])), labels.creature_sum(creature)
    if creature["scored"]:
        return gettext(
            "Its creature, {creature}, is complete and scored: {sum}.", creature=name, sum=worth
        )
    return gettext("Its creature, {creature}, is complete: {sum}.", creature=name, sum=worth)


def catalogue() -> Mapping[str, Sequence[Explanation]]:
    return {
        gettext("On the table"): list(_PIECES.values()),
        gettext("Jewels"): [_jewel(jewel) for jewel in Jewel],
        gettext("Skulls, feet and tails (our own design)"): [
            tile(t) for t in TILES if TILES[t].appendage
        ],
        gettext("Other bones (our own design)"): [tile(t) for t in TILES if not TILES[t].appendage],
    }
