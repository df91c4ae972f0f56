"""What happened, drawn: dice, cards, their passages, and a line for each consequence."""

from collections.abc import Sequence

from darwin_table.games.beagle import collection, stories
from darwin_table.games.beagle.board import art, cabin, names, panels, symbols
from darwin_table.games.beagle.board.index import BoardIndex
from darwin_table.games.beagle.board.narration import reason_name, reason_of
from darwin_table.games.beagle.board.story import Beat, Heading, chief_card
from darwin_table.games.beagle.campaign.specimens import Collected
from darwin_table.games.beagle.cards.text import Part
from darwin_table.games.beagle.components import Phase
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.geography import TILES
from darwin_table.games.beagle.engine.position import Slot
from darwin_table.games.beagle.engine.reasons import ByAction, Reason
from darwin_table.games.beagle.scenarios import scenario_type
from darwin_table.games.beagle.view import View
from darwin_table.i18n import Text, gettext
from darwin_table.play.scene import Scene
from darwin_table.ui.controls import step_control
from darwin_table.ui.markup import Child, Markup, classes, h, icon
from darwin_table.ui.widgets import button

_PHASE_SYMBOLS = {
    Phase.MORALE: symbols.MORALE,
    Phase.PRODUCTION: symbols.CAMP,
    Phase.WEATHER: symbols.FIELDS["weather"],
    Phase.NIGHT: symbols.NIGHT,
}
_SHOWING_A_CARD = (events.CardDrawn, events.BeastMet, events.CardReturned, events.ThreatStruck)
_PARTS: dict[type, Part] = {events.CardReturned: Part.RETURN, events.ThreatStruck: Part.IF_IGNORED}


def _title(picture: Child, *text: Child) -> Markup:
    return h("h3", picture, h("span", *text))


def _passage(board: BoardIndex, event: object) -> str:
    if not board.scene.stories:
        return ""
    party = collection.party_of(board.view["people"])
    found = stories.passage(board.view["scenario"], event, party)
    if found is None:
        return ""
    return names.headed(found.title, found.text) if found.title else found.text


def _aside(passage: Text) -> Child:
    return h("p", passage, class_="vb-passage") if passage else None


def _heading(board: BoardIndex, beat: Beat) -> Child:
    aside = None if beat.resumed else _aside(_passage(board, beat.heading))
    match beat.heading:
        case events.ActionBegan(label, _, _, _, pawns):
            return _title(art.portrait_in(board.view, pawns[0]), label)
        case events.PhaseBegan(day, phase):
            name = gettext("Round {round}", round=day) if phase is Phase.EVENT else phase.label
            return _title(icon(_PHASE_SYMBOLS.get(phase, symbols.SUN)), name), aside
        case events.ScenarioBegan(number):
            scenario, emblem = scenario_type(number), panels.panel_for(number).emblem
            return _title(icon(emblem), scenario.title), aside, h("p", h("b", scenario.aim))
        case events.ScenarioEnded(number, won, reason):
            verdict = gettext("The scenario is won") if won else gettext("The scenario is lost")
            title = _title(icon(panels.panel_for(number).emblem), verdict)
            onward = not board.view["over"] and button(gettext("Read the journal"), "chronicle")
            return title, h("p", reason.text()), aside, onward
    return None


def _line(
    picture: Child, text: str, tone: str | None = None, why: Reason | None = None, left: str = ""
) -> Markup:
    reason = (" ", h("small", reason_name(why), class_="vb-why")) if why else None
    look = classes("vb-line", tone and f"vb-{tone}")
    return h("p", picture, h("span", text, reason, left and (" ", h("b", left))), class_=look)


def _reason(event: object, heading: Heading | None) -> Reason | None:
    """None where the heading above it says as much."""
    why = reason_of(event)
    action = ByAction(heading.label) if isinstance(heading, events.ActionBegan) else None
    return None if why == action or why is Phase.SETUP else why


def _event(board: BoardIndex, event: object, why: Reason | None, passage: str) -> Child:
    panel = panels.panel_for(board.view["scenario"])
    text, symbol, tone, left = panels.tell(event)
    card_set = board.view["card_set"]
    match event:
        case events.DiceRolled(field, _, faces):
            return _line([art.die(field, face) for _, face in faces], text)
        case events.DieRerolled(field, _, face):
            return _line(art.die(field, face), text)
        case events.WeatherRolled(faces):
            return _line([art.die(die, face) for die, face in faces], text)
        case events.D6Rolled(_, pips):
            return _line(art.d6(pips), text)
        case events.TilePlaced(_, tile):
            return _line(art.terrain(TILES[tile].terrain), text)
        case events.CardDrawn(card) | events.BeastMet(card) | events.CardSeen(card):
            return art.card(card, card_set, None, passage)
        case events.CardReturned(card):
            return _line(icon(symbol), text, tone), art.card(card, card_set, Part.RETURN, passage)
        case events.ThreatStruck(card) if not names.is_harmless(card):
            return _line(icon(symbol), text, tone), art.card(
                card, card_set, Part.IF_IGNORED, passage
            )
        case events.ThreatAnswered():  # The heading says as much.
            return _aside(passage)
        case Collected(change=change) if change > 0:
            found = cabin.exhibit(cabin.latest(board.view, event))
            return _line(found, text, tone, why, left), _aside(passage)
    if card_face := panel.card(event, passage):
        return card_face
    return _line(panel.picture(event) or icon(symbol), text, tone, why, left), _aside(passage)


def _mention(event: object) -> Child:
    """In place of a card that stands at the top of the page."""
    told = panels.tell(event)
    return _line(icon(told.symbol), told.text, told.tone)


def _events(
    board: BoardIndex, heading: Heading | None, happened: Sequence[object], raised: object
) -> Child:
    """A card on show says itself that it is kept."""
    drawn = [event.card for event in happened if isinstance(event, events.CardDrawn)]
    return [
        _mention(event)
        if event is raised
        else _event(board, event, _reason(event, heading), _passage(board, event))
        for event in happened
        if not (isinstance(event, events.CardKept) and event.card in drawn)
    ]


def _chief(board: BoardIndex) -> tuple[Beat, object] | None:
    """The event that turns up the page's card, be it one of the scenario's own, with its beat."""
    told, panel = board.story.beats, panels.panel_for(board.view["scenario"])
    if any(isinstance(beat.heading, events.ScenarioBegan) for beat in told):
        return None  # The opening words come first.
    happened = ((beat, event) for beat in told for event in beat.events)
    return next((each for each in happened if chief_card(each[1]) or panel.card(each[1], "")), None)


def has_a_card(board: BoardIndex) -> bool:
    return _chief(board) is not None


def _raised(board: BoardIndex, beat: Beat, event: object) -> Markup:
    """A card at the top of its page, under the name of the action or phase that brought it."""
    drawn = _event(board, event, None, _passage(board, event))
    face = drawn[-1] if isinstance(drawn, tuple) else drawn
    return h("div", _heading(board, beat._replace(resumed=True)), face, class_="vb-beat")


def beats(board: BoardIndex, shown_above: str | None = None) -> Child:
    """The page's card comes first, or a small desk would have it out of sight.

    `shown_above` is a card that is already on show.
    """
    own, raised = (not shown_above and _chief(board)) or (None, None)

    def beat(each: Beat) -> Markup:
        certain = isinstance(each.heading, events.ActionBegan) and not each.heading.rolled
        news = [
            e
            for e in each.events
            if not (certain and isinstance(e, events.ActionEnded) and e.succeeded)
            and not (isinstance(e, _SHOWING_A_CARD) and e.card == shown_above)
        ]
        heading = _heading(board, each)
        if each is own is board.story.beats[0]:  # Its title stands above the card.
            heading = not each.resumed and _aside(_passage(board, each.heading))
        return h("div", heading, _events(board, each.heading, news, raised), class_="vb-beat")

    return own and _raised(board, own, raised), [beat(each) for each in board.story.beats]


def cause(board: BoardIndex, card: str | None) -> Child:
    """What a question is about: its card, if it has one, and then the story so far.

    The card's passage comes after it, since a small desk has room only for what the choice needs.
    """
    if card not in board.view["cards"] or card is None:
        return beats(board)
    happened = (event for beat in board.story.beats for event in beat.events)
    shown = next((e for e in happened if isinstance(e, _SHOWING_A_CARD) and e.card == card), None)
    face = art.card(card, board.view["card_set"], _PARTS.get(type(shown)))
    turned_up = h("div", face, class_="vb-drawn") if shown else face
    return turned_up, _aside(_passage(board, shown)), beats(board, card)


def about(board: BoardIndex, piece: str) -> list[str]:
    """The passage of a card that lies on the table, to follow its explanation."""
    kind, _, name = piece.partition(":")
    card = board.view["threats"][Slot(name)] if kind == "threat" else kind == "card" and name
    passage = _passage(board, events.CardDrawn(card)) if card else ""
    return [gettext("From the journal: {passage}", passage=passage)] if passage else []


def last_words(scene: Scene[View]) -> list[str]:
    """The ending of a game that is over, and the epilogue if it has earned one."""
    view, outcome = scene.view, scene.view["outcome"]
    if not (scene.stories and outcome):
        return []
    key, party = view["scenario"], collection.party_of(view["people"])
    past = (event for entry in reversed(scene.journal) for event in entry.events)
    ended = next((event for event in past if isinstance(event, events.ScenarioEnded)), None)
    ending = stories.passage(key, ended, party)
    epilogue = outcome["won"] and stories.epilogue(key, outcome["score"], view["cabin"], party)
    return [text for text in (ending and ending.text, epilogue) if text]


def pager(board: BoardIndex) -> Markup:
    story = board.story
    onward = step_control(told=str(story.ends[0]))
    return h(
        "div",
        h(
            "span",
            gettext("Skip"),
            step_control(told=str(story.ends[-1])),
            class_="button quiet vb-skip",
        ),
        art.pips(story.page + 1, story.pages),
        h(
            "span",
            gettext("Next"),
            onward,
            class_="button primary",
            id="vb-next",
            data_first_focus=True,
        ),
        class_="vb-pager",
    )
