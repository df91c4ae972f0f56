"""The view's types. A position holds no secret, so every seat sees the same.

Wherever a field holds a card's id, `View["cards"]` has its name and text; so does
`view.card_view` for an id met in the journal.
"""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.components import (
    Crewman,
    Difficulty,
    Field,
    Good,
    Icon,
    Item,
    Level,
    Pawn,
    Phase,
    Role,
    Token,
)
from darwin_table.games.beagle.engine.dice import Die, Face, WeatherDie
from darwin_table.games.beagle.engine.facts import Verdict
from darwin_table.games.beagle.engine.geography import Source, Space, Terrain
from darwin_table.games.beagle.engine.position import Back, Slot
from darwin_table.games.beagle.engine.records import PlaceKind, ScenarioKey


class PlaceView(TypedDict):
    """Where a move or an action belongs.

    | kind | id | detail |
    |---|---|---|
    | space | "B2" | the marker, for Darwin's look |
    | source | "B2" | "wood", "fish" or "bird" |
    | invention | an Item, or a scenario's own Invention | |
    | threat | "left" or "right" | which of its ways |
    | field | "hunt", "arrange", "rest" | |
    | level | "shelter", "roof", "palisade", "weapon" | the Shelter's space |
    | person, pawn | a role or crewman; a pawn | an arrow's wound, or who receives |
    | skill, card | its id | |
    | die | "wound", "success", "adventure" | the skill |
    | token | a field or a space | the token |
    | tile | tile numbers, top first | |
    | scenario | the scenario's own | |
    | button | none: it goes under the prompt | |
    """

    kind: PlaceKind
    id: str
    detail: str


class LineView(TypedDict):
    part: str
    """A `cards.text.Part`."""
    heading: str
    text: str


class CardView(TypedDict):
    id: str
    name: str
    kind: str
    """A deck, "skill" or "invention"."""
    icon: Icon | None
    lines: list[LineView]
    story: str
    """A sentence or two of the ship's journal. Skills and Inventions have none."""


class MoveView(TypedDict):
    move: str
    label: str
    place: PlaceView
    warning: str
    """What it gives up, if anything. A person is asked before it is played."""


class OddsView(TypedDict):
    """In per cent, at its turn in the plan, before any skill and short of a newly drawn card."""

    failure: int
    wound: int
    adventure: int


class LeaderOddsView(TypedDict):
    """For leaders whose odds are not the usual ones, such as Friday or someone Confused."""

    leaders: list[Pawn]
    odds: OddsView | None
    sure_odds: OddsView | None


class ActionView(TypedDict):
    """An action on the table. If `why_not` is empty, `move` begins to plan it."""

    move: str
    label: str
    place: PlaceView
    field: Field
    reward: str
    cost: dict[Good, int]
    needs: list[str]
    pawns: int
    """The fewest, with distance and Slow tokens."""
    sure: int
    """The pawns that make it certain; the same as `pawns` if it has no dice."""
    odds: OddsView | None
    """With the fewest pawns, for most of its leaders or the draft's. None if it has no dice."""
    sure_odds: OddsView | None
    """With `sure` pawns, if it can fail even so."""
    exceptions: list[LeaderOddsView]
    leaders: list[Pawn]
    teams: list[list[Pawn]]
    """Stacks that make it certain, leader first, with no other character and nothing used up."""
    notes: list[str]
    """What distance and tokens do to it."""
    why_not: str


class PlannedView(TypedDict):
    label: str
    place: PlaceView
    field: Field
    reward: str
    pawns: list[Pawn]
    actor: Role | None
    aids: list[str]
    cost: dict[Good, int]
    rolled: bool
    odds: OddsView | None
    """None if it is sure, and cannot fail."""
    opened: bool
    """Whether the draft is a working copy of it. It stays as it is until that is done."""
    remove: str | None
    """The signal that takes it out of the plan; None once the plan is confirmed."""
    reopen: str | None
    """The signal that opens it as the draft, to change its pawns or aids."""
    earlier: str | None
    """The signal that has it resolve before the previous action of its type."""


class DraftView(TypedDict):
    """The action being staffed. The moves are `lead`, `add`, `with` and `done`."""

    action: ActionView
    pawns: list[Pawn]
    aids: list[str]
    missing: int
    """How many more pawns it needs at least."""
    rolled: bool
    """Whether the dice would decide, unless it gets more pawns than it needs."""
    opened: bool
    """Whether it is a working copy of a planned action."""
    cancel: str
    """The signal that drops it, and leaves the plan as it was."""
    drop: dict[str, str]
    """For each of its pawns and aids, the signal that takes it off."""
    leaders: dict[Pawn, str]
    """Who could lead it instead, each with the signal for that."""


class SignalView(TypedDict):
    """A way to change the plan or the draft."""

    signal: str
    label: str
    warning: str
    """What else it would do to the plan. If there is anything, ask before sending it."""


class FactView(TypedDict):
    """Something that may happen this round, short of a newly drawn card or an optional effect."""

    kind: str
    detail: int | str | None
    """Whom or what it concerns. An amount means at least that many."""
    verdict: Verdict
    least: float
    most: float
    """Its chance, from 0 to 1. The two differ where choices still to be made bear on it."""


class ForecastView(TypedDict):
    topic: str
    """One of "food", "weather", "shelter" and "threat", or a scenario's own."""
    text: str
    grave: bool
    facts: list[FactView]
    """What the text says, as data."""


class QuestionView(TypedDict):
    kind: str
    """One of "plan", "pawns", "window", "dice", "fight", "camp", "choice" and "interlude", or a
    scenario's own."""
    prompt: str
    card: str | None
    actor: Role | None
    dice: dict[Die, Face]
    pressing: list[str]
    """In a window, the moves that are better played now than later."""


class SkillView(TypedDict):
    id: str
    cost: int
    used: bool
    banned: bool
    affordable: bool


class PersonView(TypedDict):
    role: Role
    name: str
    seat: int | None
    first: bool
    wounds: int
    life: int
    drops: list[int]
    rises: list[int]
    covered: list[int]
    determination: int
    skills: list[SkillView]
    invention: Item | None
    conditions: list[str]
    """Limits, special wounds and the like, in words."""
    outside: bool


class CrewmanView(TypedDict):
    crewman: Crewman
    name: str
    text: str


class TokenView(TypedDict):
    token: Token
    label: str
    text: str


class PieceView(TypedDict):
    """A scenario's token."""

    kind: str
    label: str
    source: Source | None


class SourceView(TypedDict):
    source: Source
    exhausted: bool


class TileView(TypedDict):
    number: int
    terrain: Terrain
    sources: list[SourceView]
    discoveries: int
    beast: bool
    totem: bool
    natural_shelter: bool


class SpaceView(TypedDict):
    space: Space
    q: int
    r: int
    tile: TileView | None
    closed: bool
    covered: bool
    camp: bool
    distance: int | None
    tokens: list[TokenView]
    pieces: list[PieceView]


class InventionView(TypedDict):
    item: Item
    built: bool
    coming: bool
    """Built this round, and waiting in Future."""
    owner: Role | None
    costs: list[dict[Good, int]]
    needs: list[str]
    missing: list[str]
    """The terrain and Items that it still needs."""
    used: bool
    marked: bool


class KeptView(TypedDict):
    id: str
    uses: int
    standing: bool
    used: bool


class DecksView(TypedDict):
    events: int
    next_back: Back | None
    next_event: str | None
    returning: list[str]
    """The Adventure and Mystery cards now in the Event deck."""
    hunting: list[str | None]
    """From the top: a Beast, or None if nobody has seen it."""
    beasts: int
    stalker: bool
    next_tiles: list[TileView]
    discoveries: int


class RoundView(TypedDict):
    round: int
    dice: list[WeatherDie]
    note: str


class WeatherView(TypedDict):
    rounds: list[RoundView]
    rolled: dict[WeatherDie, Face] | None
    rain: int
    snow: int
    """The clouds to be paid for, in the Weather window."""


class GoalView(TypedDict):
    label: str
    have: int
    need: int


class OutcomeView(TypedDict):
    won: bool
    reason: str
    score: int


class LegView(TypedDict):
    number: int
    title: str
    story: str
    aim: str
    status: str
    """One of "won", "lost", "current" and "ahead"."""
    carried: list[str]
    """What the next leg starts with, and why."""


class VoyageView(TypedDict):
    legs: list[LegView]
    one_sitting: bool
    bonus: str
    """What one sitting earns; or that this is lost, and why."""


class View(TypedDict):
    scenario: ScenarioKey
    title: str
    story: str
    aim: str
    book: str
    """The Book effect in words."""
    difficulty: Difficulty
    card_set: int
    players: int
    round: int
    rounds: int
    phase: Phase
    resolving: bool
    goal: list[GoalView]
    outcome: OutcomeView | None
    over: bool
    voyage: VoyageView | None
    """None when a scenario is played alone."""
    sheet: Mapping[str, object]
    """The scenario's own part."""

    people: list[PersonView]
    crew: list[CrewmanView]
    dog: bool
    morale: int
    conditions: list[str]
    """What hangs over the whole party: bans, changes to Production, delayed effects."""
    stock: dict[Good, int]
    """Available and unreserved. Zeros are listed for the resources and the scenario's goods."""
    future: dict[Good, int]
    found: list[str]
    cabin: dict[Specimen, int]
    kept: list[KeptView]
    shelter: bool
    sheltered: bool
    levels: dict[Level, int]
    inventions: list[InventionView]
    island: list[SpaceView]
    """Empty in a scenario without an island."""
    tokens: dict[Field, list[TokenView]]
    threats: dict[Slot, str | None]
    decks: DecksView
    weather: WeatherView

    question: QuestionView | None
    moves: list[MoveView]
    """Every legal move, in order."""
    actions: list[ActionView]
    """While planning, every action on the table."""
    plan: list[PlannedView]
    """As planned; once confirmed, what is left to resolve, starting with the one under way."""
    draft: DraftView | None
    signals: list[SignalView]
    free_pawns: list[Pawn]
    forecast: list[ForecastView]
    forecast_to_come: NotRequired[bool]
    """Only in a glance, whose forecast is then empty."""
    cards: dict[str, CardView]
