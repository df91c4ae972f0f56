"""The engine's core types, in one module because each refers to the others.

A state holds steps and a scenario; a scenario holds cards, which are made of steps; and a step
runs on a state. The plain part of a state is in `position`.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, NamedTuple, Self

from darwin_table.core.about import Options
from darwin_table.core.chance import Chance
from darwin_table.core.codec import tag_of
from darwin_table.core.journal import Journal
from darwin_table.games.beagle.components import (
    ACTION_FIELDS,
    OWNERS,
    PLAYABLE,
    Cost,
    Deck,
    Field,
    Good,
    Icon,
    Item,
    Pawn,
    Phase,
    Role,
    Token,
    Window,
)
from darwin_table.games.beagle.engine.dice import Face, WeatherDie
from darwin_table.games.beagle.engine.endings import Ending, GoalMet, Outcome, OutOfTime
from darwin_table.games.beagle.engine.facts import Fact, ForecastLine
from darwin_table.games.beagle.engine.geography import Source, Space, Terrain
from darwin_table.games.beagle.engine.needs import NO_NEEDS, Needs
from darwin_table.games.beagle.engine.position import Position, When
from darwin_table.games.beagle.engine.reasons import ByCard, Reason, Rule
from darwin_table.games.beagle.engine.records import (
    ALL,
    BUTTON,
    NO_CAUSE,
    Cause,
    Count,
    Few,
    Place,
    Record,
    ScenarioKey,
)
from darwin_table.games.beagle.engine.sheets import Goal, Obstacle, Piece
from darwin_table.games.beagle.engine.terms import Ledger, PawnRule, Terms
from darwin_table.games.beagle.engine.wording import ON_A_CARD, Names
from darwin_table.i18n import Text


class Step(Record):
    """Changes the state, or pushes further steps. Cards are declared from these."""

    rule: ClassVar[Rule | None] = None
    """The reason for what it changes, and for what the steps that it pushes change."""
    draw_is_forecast: ClassVar[bool] = False
    """Whether a forecast weighs each card that it could draw, rather than stopping there."""

    def reason(self, context: "Context") -> Reason | None:
        """Its `rule`, or a reason that depends on the state. None leaves it to what pushed it."""
        return self.rule

    def run(self, context: "Context", cause: Cause) -> None:
        """Do it. For a question, this is what happens when there is nothing to choose from."""

    def possible(self, state: "State", cause: Cause) -> bool:
        """Whether a loss can be paid in full, or a gain would change anything."""
        return True

    def text(self) -> str:
        """What a player reads on a card: whole sentences, or nothing."""
        return ""

    def text_for(self, names: Names) -> str:
        """The same with the actor and the tile named, if it speaks of them."""
        return self.text()

    def followed_by(self, rest: str) -> str:
        """The text of the steps after it, marked off where they would read as part of it."""
        return rest

    def word(self) -> str:
        """What names this step in `choose ...`, when it is one of several."""
        return tag_of(type(self)).rpartition(".")[2].lower()

    def check(self, state: "State") -> None:
        """State with `require` what a position must hold for this step to be pending."""

    def parts(self) -> Iterator["Step"]:
        """This step and every step inside it."""
        yield self
        for own in fields(self):
            value = getattr(self, own.name)
            for each in value if isinstance(value, tuple) else (value,):
                if isinstance(each, Step):
                    yield from each.parts()


NOTHING = Step()


class NamingStep(Step):
    """A step whose text speaks of the actor or of "this tile", or holds another step's."""

    def text(self) -> str:
        return self.text_for(ON_A_CARD)

    def text_for(self, names: Names) -> str:
        raise NotImplementedError


class Option(NamedTuple):
    """One answer to a question. Options are worked out from the state and never saved."""

    move: str
    label: Text
    place: Place = BUTTON
    steps: tuple[Step, ...] = ()
    again: bool = False
    """Whether the question comes back once the steps are done."""
    cause: Cause | None = None
    """The steps' cause, where it is not the question's."""
    warning: Text = ""
    """What choosing it gives up, in whole sentences. A person is asked before it is played."""


class Question(Step):
    """A step that waits for a move. With one option it answers itself; with none it runs."""

    kind: ClassVar[str] = "choice"
    """Tells a board how to present it."""
    always_asked: ClassVar[bool] = False
    may_concede: ClassVar[bool] = False
    assumed: ClassVar[bool] = False
    """Whether a forecast takes the first answer, which declines an offer or is as good as any."""

    def options(self, state: "State", cause: Cause) -> Sequence[Option]:
        return ()

    def answer(self, context: "Context", cause: Cause, option: Option) -> None:
        context.push(option.cause or cause, *option.steps)

    def prompt(self, state: "State", cause: Cause) -> str:
        return self.text()


ANY_WINDOW = tuple(Window)
AT_NIGHT = (Window.SUPPER, Window.LATE)
QUESTION_MARKS = "question"
"""The pile of Event cards that show a "?" of any colour."""


class Power(NamedTuple):
    """What a skill, an Item or a kept card lets the party do."""

    effect: Step = NOTHING
    windows: tuple[Window, ...] = ()
    """Where it is offered as `use ...`. With none, it is offered by the rule that it changes."""
    needs: Needs = NO_NEEDS
    note: Text = ""
    """Whole sentences, for what no step expresses."""
    weapon: int = 0
    """A temporary Weapon bonus."""
    calms: int = 0
    """What it takes off a beast's strength, in a Hunt that holds a pawn of its owner's."""
    saves_wood: bool = False
    """Attached to an action, it takes 1 wood off the cost."""
    rerolls: tuple[Field, ...] = ()
    standing: bool = False
    """A kept card that is not used up."""
    disarms: Deck | None = None
    """It is offered as a Monster or a Trap is turned, which then does nothing."""


class Way(NamedTuple):
    """One way to take a threat action."""

    reward: Step = NOTHING
    pawns: int = 1
    cost: Cost = ()
    needs: Needs = NO_NEEDS
    name: str = ""
    """Tells it from the card's other way in a move."""
    led_by: Role | None = None
    joined_by: Role | None = None
    two_owners: bool = False


class Threat(NamedTuple):
    ways: tuple[Way, ...]
    if_ignored: Step = NOTHING


class Card(NamedTuple):
    """Any card or Discovery token, apart from Beasts and Inventions."""

    id: str
    name: Text
    deck: Deck
    effect: Step = NOTHING
    later: Step = NOTHING
    """The event half of a card that returns through the Event deck."""
    icon: Icon | None = None
    threat: Threat | None = None
    power: Power | None = None
    copies: int = 1
    since: int = 1
    """The first card set that has it; see `Box.as_of`."""
    word: str = ""
    """What stands for it in a move, if not its id: "bottle-of-wine" for "T18"."""
    earlier: "Card | None" = None
    """What the card sets before `since` have in its place."""

    def revised(self, since: int, threat: Threat) -> "Card":
        return self._replace(since=since, threat=threat, earlier=self)

    def as_of(self, card_set: int) -> "Card | None":
        return self if self.since <= card_set else self.earlier and self.earlier.as_of(card_set)


class Beast(NamedTuple):
    id: str
    name: Text
    strength: int
    weapon_loss: int
    food: int
    fur: int
    special: Step = NOTHING
    since: int = 1


class Invention(NamedTuple):
    item: Item
    needs: Needs = NO_NEEDS
    costs: tuple[Cost, ...] = ((),)
    """Any one of these pays for it."""
    once: Step = NOTHING
    power: Power | None = None


class Skill(NamedTuple):
    id: str
    name: Text
    owner: Role
    cost: int
    power: Power


class Box:
    """Everything that can be drawn or used in a scenario, by id."""

    def __init__(
        self,
        cards: Iterable[Card],
        beasts: Iterable[Beast],
        inventions: Iterable[Invention],
        skills: Iterable[Skill],
    ) -> None:
        self.cards = {card.id: card for card in cards}
        self.beasts = {beast.id: beast for beast in beasts}
        self.inventions = {invention.item: invention for invention in inventions}
        self.skills = {skill.id: skill for skill in skills}
        self.powers: dict[str, Power] = {
            **{card.id: card.power for card in self.cards.values() if card.power},
            **{item: each.power for item, each in self.inventions.items() if each.power},
            **{skill.id: skill.power for skill in self.skills.values()},
        }
        self.rerolls = {skill.owner: skill for skill in self.skills.values() if skill.power.rerolls}
        self.piles: dict[str, tuple[Deck, tuple[str, ...]]] = {
            **{deck: (deck, self._copies(deck)) for deck in Deck},
            **{icon: (Deck.EVENT, self._copies(Deck.EVENT, icon)) for icon in Icon},
            QUESTION_MARKS: (Deck.EVENT, self._copies(Deck.EVENT, *tuple(Icon)[1:])),
            Deck.BEAST: (Deck.BEAST, tuple(self.beasts)),
        }
        """Each deck in full, and the parts of the Event cards that an Event deck is made from."""
        self._card_sets: dict[int, Box] = {}

    def _copies(self, deck: Deck, *icons: Icon) -> tuple[str, ...]:
        return tuple(
            card.id
            for card in self.cards.values()
            if card.deck is deck and (not icons or card.icon in icons)
            for _ in range(card.copies)
        )

    def adding(self, *cards: Card, without: tuple[Deck, ...] = ()) -> "Box":
        """This box with a scenario's own cards, and without the decks that it does not use."""
        kept = (card for card in self.cards.values() if card.deck not in without)
        return Box(
            (*kept, *cards), self.beasts.values(), self.inventions.values(), self.skills.values()
        )

    def less(self, *ids: str) -> "Box":
        """This box without some cards and skills."""
        return Box(
            (card for card in self.cards.values() if card.id not in ids),
            self.beasts.values(),
            self.inventions.values(),
            (skill for skill in self.skills.values() if skill.id not in ids),
        )

    def as_of(self, card_set: int) -> "Box":
        """This box as a card set has it: a card added since would change every draw."""
        if card_set not in self._card_sets:
            self._card_sets[card_set] = Box(
                filter(None, (card.as_of(card_set) for card in self.cards.values())),
                (beast for beast in self.beasts.values() if beast.since <= card_set),
                self.inventions.values(),
                self.skills.values(),
            )
        return self._card_sets[card_set]

    def knows(self, name: str) -> bool:
        return any(name in kind for kind in (self.cards, self.beasts, self.skills, self.inventions))

    def name(self, id: str) -> Text:
        """The printed name of a card, Beast, skill or Item."""
        found = self.cards.get(id) or self.skills.get(id) or self.beasts.get(id)
        return found.name if found else Item(id).label

    def word(self, id: str) -> str:
        """What stands for a card, skill or Item in a move."""
        card = self.cards.get(id)
        return card.word if card and card.word else id


class Action(Step):
    """Something pawns are put on. `run` is its success, and `text` says what that gives."""

    def terms(self, state: "State") -> Terms:
        raise NotImplementedError

    def gone(self, state: "State") -> bool:
        """R-20: whether its target has vanished since it was planned."""
        return False

    def reward(self, state: "State") -> str:
        return self.text()

    def brings(self, state: "State", good: Good) -> int:
        """The least of a good that a success yields, for the autopilot."""
        return 0


class Planned(NamedTuple):
    action: Action
    pawns: tuple[Pawn, ...] = ()
    """The first is the actor's."""
    aids: tuple[str, ...] = ()
    paid: tuple[tuple[Good, Count], ...] = ()
    """Taken from Available when it was planned, and returned if it fails or is removed."""
    rolled: bool = False
    surcharged: bool = False
    """Whether it paid for the +1 wood token on the Build field."""
    pooled: Few = 0
    """How much of its skills' price came from the common Determination."""

    @property
    def actor(self) -> Role | None:
        return OWNERS.get(self.pawns[0]) if self.pawns else None


class Offer(NamedTuple):
    """An action as it stands for one whole planning, whatever else is planned."""

    action: Action
    terms: Terms
    pawn_rule: PawnRule
    option: Option
    weapon_short: bool
    """Whether it takes a temporary bonus to reach the Weapon level it needs."""
    bracket: object
    """The same for all offers that ask the same of a plan, claims apart."""
    ample: int
    """So many pawns of any characters can take it. ALL if it matters whose they are."""


class Offers(NamedTuple):
    by_move: dict[str, Offer]
    ledger: Ledger


@dataclass
class Scenario:
    """A subclass is a dataclass whose fields are its own state, each holding an immutable value.

    Its steps are stored as "Tag.Step", after its own tag, and are refused in another scenario.

    Only the class variables without a value, `set_up` and `goal` have to be given.
    """

    key: ClassVar[ScenarioKey]
    title: ClassVar[Text]
    story: ClassVar[Text]
    """A short introduction, shown when it begins."""
    aim: ClassVar[Text]
    """The goal in a sentence."""
    rounds: ClassVar[int]
    full_box: ClassVar[Box]
    """With the cards of every card set. Play uses `box`."""
    companions: ClassVar[tuple[Role, ...]] = ()
    """The members of the party that no player has as a character."""
    first_phase: ClassVar[Phase] = Phase.EVENT
    book: ClassVar[Step] = NOTHING
    dawn: ClassVar[Step] = NOTHING
    """What happens first as each later round starts. It asks nothing."""
    goods: ClassVar[tuple[Good, ...]] = ()
    """Its own goods, which the board shows beside the four resources."""
    base_actions: ClassVar[tuple[Field, ...]] = ACTION_FIELDS
    banned_skills: ClassVar[tuple[str, ...]] = ()
    safe_items: ClassVar[tuple[Item, ...]] = ()
    """Cards that can be neither discarded nor removed, and need nothing to be built again."""
    tiles_aside: ClassVar[tuple[int, ...]] = ()
    """The tiles that are neither on the island's spaces nor in the stack."""
    fixed_tokens: ClassVar[tuple[tuple[Field, Token], ...]] = ()
    """Those printed on its sheet, which no card can add again or remove."""
    food_tokens_stack: ClassVar[bool] = False
    """Whether the camp tile may hold several +1 food tokens."""

    card_set: Few = 1
    box: Box = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.box = self.full_box.as_of(self.card_set)

    @classmethod
    def of(cls, state: "State") -> Self:
        """The running scenario, for its own steps to read and change."""
        if not isinstance(state.scenario, cls):
            raise TypeError(f"{cls.title} is not the scenario being played")
        return state.scenario

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    # From start to end

    @classmethod
    def chosen(cls, options: Options, card_set: int) -> Self:
        """As a new game's options ask for it."""
        return cls(card_set=card_set)

    def fits(self, options: Options) -> bool:
        """Whether it is what `chosen` made of these options."""
        return True

    @classmethod
    def lot(cls, players: int) -> list[Role]:
        """The characters that a party is drawn from. C-5.6: no lone Missionary."""
        return list(PLAYABLE if players > 1 else PLAYABLE[:-1])

    def newcomers(self) -> tuple[Role, ...]:
        """The companions who have joined the party since it was set up."""
        return ()

    def crewmen(self, state: "State") -> int:
        """How many are drawn."""
        return 0

    def set_up(self, context: "Context") -> None:
        """Lay the table, after the people and crewmen."""
        raise NotImplementedError

    @classmethod
    def script(cls, phase: Phase, usual: tuple[Step, ...]) -> tuple[Step, ...]:
        """The steps of one phase, the same in every round. See `rounds.PHASES`."""
        return usual

    def goal(self, state: "State") -> Sequence[Goal]:
        raise NotImplementedError

    def goal_met(self, state: "State") -> bool:
        return all(part.have >= part.need for part in self.goal(state))

    def could_be_won(self, state: "State") -> bool:
        """Whether the rest of this round might win it early. If so, the view looks for the way."""
        return False

    def round_ended(self, context: "Context") -> None:
        """C-15.10. It must end the scenario when the last round ends."""
        if context.state.round == self.rounds:
            if self.goal_met(context.state):
                context.win(GoalMet())
            else:
                context.lose(OutOfTime())

    def score(self, state: "State") -> int:
        return 0

    def check(self, state: "State") -> None:
        """State the invariants of its own fields with `require`."""

    # Actions and windows

    def pawns(self, state: "State") -> tuple[Pawn, ...]:
        """The support pawns that it gives. C-4.7: a lone player has the Dog."""
        return (Pawn.DOG,) if state.players == 1 else ()

    def obstacles(self, state: "State") -> Sequence[Obstacle]:
        return ()

    def actions(self, state: "State") -> Iterable[Action]:
        """Its own actions, those that cannot be planned now included. Asked once a planning."""
        return ()

    def companion_actions(self, state: "State") -> Iterable[Action]:
        """Those that its companions bring, which are listed after its own."""
        return ()

    def automatic_actions(self, state: "State") -> Iterable[Action]:
        """Steps that join a confirmed plan without a pawn, to take their turn by `rank`."""
        return ()

    def rank(self, action: Action, terms: Terms) -> int:
        """Actions resolve from the lowest rank, and within one rank as they were planned."""
        return ACTION_FIELDS.index(terms.field)

    def adventure(self, field: Field, usual: Step) -> Step:
        """What a "?" brings to an actor other than Friday."""
        return usual

    def action_resolved(
        self, context: "Context", planned: Planned, cause: Cause, won: bool
    ) -> None:
        """After an action's dice, result and adventure."""

    def options(self, state: "State", window: Window) -> Sequence[Option]:
        """Its own optional effects, each with `again=True`. They open a window even if passed."""
        return ()

    def why_not(self, state: "State", move: str) -> str:
        """Why one of those effects is refused, as a clause; nothing for any other move."""
        return ""

    def matters(self, state: "State", window: Window) -> bool:
        """Whether a window is a last chance of its own, which opens even if passed."""
        return False

    def pile_emptied(self, context: "Context", pile: str) -> None:
        """After `Context.draw` has taken a pile's last card."""

    def rest_bonus(self, state: "State") -> int:
        return 0

    def room_for(self, state: "State", good: Good) -> int:
        """C-1.14: how many more of a good the supply can give."""
        return ALL

    def goal_items(self) -> tuple[Item, ...]:
        """Cards that can be neither discarded nor removed, at no cost in wounds (I-0.8)."""
        return ()

    def item_gained(self, context: "Context", item: Item) -> None: ...

    def item_needs(self, item: Item, usual: Needs) -> Needs:
        return Needs() if item in self.safe_items else usual

    # The island

    def next_tile(self, context: "Context", unseen: list[int]) -> int:
        """Settle which of the unseen tiles lies next under those already known."""
        return context.chance.pick(unseen.copy())

    def exploring(self, usual: Step) -> Step:
        """What a successful Explore does. The usual step lays a tile and gives its rewards."""
        return usual

    def next_totem(self) -> Step:
        """What the next totem will do, for the words of an Explore."""
        return NOTHING

    def shrouded(self) -> tuple[Space, ...]:
        """The spaces whose terrain counts as covered, and which give nothing in Production."""
        return ()

    def sealed(self, state: "State") -> tuple[Space, ...]:
        """The spaces that it has closed for good, with or without a tile."""
        return ()

    def bars_camp(self, space: Space) -> bool:
        return False

    def tiles_shuffled(self) -> None: ...

    def tile_placed(self, context: "Context", space: Space) -> None: ...

    def tile_closed(self, context: "Context", space: Space) -> None: ...

    def source_exhausted(self, context: "Context", space: Space, source: Source) -> None: ...

    def covers(self, space: Space, source: Source) -> bool:
        """Whether one of its tokens stops a source from yielding."""
        return False

    def markers(self, space: Space) -> Mapping[str, Step]:
        """Its own black markers on a tile, by name, each with the step that removes it."""
        return {}

    def harvest(self, state: "State", wood: int, food: int, usual: Step) -> Step:
        """What becomes of the camp's Production, once cards have changed it."""
        return usual

    # Weather

    def weather_dice(self, round: int) -> tuple[WeatherDie, ...]:
        """The dice that a round is sure to bring."""
        return ()

    def weather_note(self, round: int) -> Text:
        """Words for a round whose weather `weather_dice` cannot tell."""
        return ""

    def choose_weather_dice(self, context: "Context") -> tuple[WeatherDie, ...]:
        return self.weather_dice(context.state.round)

    def animals(self, face: Face, usual: Step) -> Step:
        """What a face of the red die does."""
        return usual

    # For the board

    def heeds_totem(self, space: Space) -> bool:
        """False where a tile's totem plays no part, and so is not shown."""
        return True

    def pieces(self, state: "State", space: Space) -> Iterable[Piece]:
        return ()

    def forecast(self, state: "State") -> Iterable[ForecastLine]:
        """Its own lines of the forecast, for the plan as it stands."""
        return ()

    def forecast_key(self, state: "State", usual: Hashable) -> Hashable:
        """All that bears on the camp's forecast. See `lookahead.Concern.key`."""
        return usual

    def forecast_facts(self, journal: Journal) -> Iterable[Fact]:
        """What its own events of the weather and the night add to the camp's prospects."""
        return ()

    def view(self, state: "State") -> Mapping[str, object]:
        """Its own part of the view: a TypedDict, ready for JSON."""
        return {}


class Delayed(NamedTuple):
    when: When
    step: Step
    cause: Cause


@dataclass(slots=True)
class State(Position):
    """A position with its scenario and its pending work."""

    agenda: list[tuple[Step, Cause]] = field(default_factory=list)
    """A stack: the last is next, and at a decision it is the question."""
    delayed: tuple[Delayed, ...] = ()
    plan: tuple[Planned, ...] = ()
    draft: Planned | None = None
    """The action that pawns are being put on."""
    scenario: Scenario = field(kw_only=True)

    options: Sequence[Option] | None = field(default=None, init=False, compare=False, repr=False)
    """The answers to the pending question. Like `offers`, a cache that is never saved."""
    offers: Offers | None = field(default=None, init=False, compare=False, repr=False)

    def copy(self) -> "State":
        twin = State(
            self.characters, self.companions, self.difficulty, self.outcome, self.over,
            self.round, self.phase, self.stage, self.passing,
            {role: person.copy() for role, person in self.people.items()},
            self.first, self.crew, self.morale, self.bans, self.used,
            self.stock.copy(), self.kept.copy(), self.levels.copy(),
            self.shelter, self.inventions, self.items, self.barren, self.shelved, self.removed,
            self.island.copy(), self.camp, self.tokens, self.threats.copy(), self.traces,
            self.drawn.copy(), self.events.copy(), self.returning, self.next_back, self.next_event,
            self.hunting, self.mingled, self.stalker, self.next_tiles,
            self.resolving, self.future, self.found, self.built, self.makers, self.plunder,
            self.yields, self.shortcut_took, self.weather, self.rain, self.snow, self.extra_ration,
            self.gains, self.agenda.copy(), self.delayed, self.plan, self.draft,
            scenario=self.scenario.copy(),
        )  # fmt: skip
        twin.options, twin.offers = self.options, self.offers
        return twin

    def owned(self, good: Good) -> int:
        """Available, reserved and in Future together."""
        reserved = sum(n for planned in self.plan for paid, n in planned.paid if paid is good)
        coming = sum(haul.amount for haul in self.future if haul.good is good)
        return self.count(good) + reserved + coming

    def terrain(self, space: Space) -> Terrain | None:
        return None if space in self.scenario.shrouded() else Position.terrain(self, space)

    def terrains(self) -> list[Terrain]:
        if self.scenario.shrouded():
            return list(filter(None, map(self.terrain, self.island)))
        return Position.terrains(self)

    def yielding(self, space: Space) -> list[Source]:
        """The sources that give something: not exhausted, and under no scenario's token."""
        return [s for s in self.sources(space) if not self.scenario.covers(space, s)]


Running = tuple[int, Step | Reason, Cause]
"""A step under way, or a reason given by hand, which covers the agenda from this height up."""


class Context:
    """What a step works with: the state, the dice and the journal of one move."""

    __slots__ = ("chance", "journal", "running", "state")

    def __init__(self, state: State, chance: Chance, journal: Journal) -> None:
        self.state, self.chance, self.journal = state, chance, journal
        self.running: list[Running] = []
        """The step that is running comes last, after those that led to it."""

    def enter(self, step: Step, cause: Cause) -> None:
        """Record that a step has been taken off the agenda, and is about to run."""
        running, height = self.running, len(self.state.agenda)
        while running and running[-1][0] > height:
            running.pop()
        running.append((height, step, cause))

    def because(self, reason: Reason) -> None:
        """Give the reason for the rest of this step, and for the steps that it pushes from now."""
        cause = self.running[-1][2] if self.running else NO_CAUSE
        self.running.append((len(self.state.agenda), reason, cause))

    def reason(self) -> Reason:
        """The nearest rule, action or card that led to the running step."""
        card = ""
        for _, source, cause in reversed(self.running):
            if card and cause.card != card:
                break
            reason = source.reason(self) if isinstance(source, Step) else source
            if reason is not None:
                return reason
            card = cause.card
        return ByCard(card) if card else self.state.phase

    def note(self, event: Any) -> None:
        """Add an event to the journal. One whose `why` is still empty is given its reason."""
        if getattr(event, "why", "") is None:
            event = event._make((*event[:-1], self.reason()))  # `why` comes last.
        self.journal.append(event)

    def push(self, cause: Cause, *steps: Step) -> None:
        """Do these steps next, in order, ahead of anything pushed before."""
        for step in steps[::-1]:
            self.state.agenda.append((step, cause))

    def draw(self, pile: str) -> str | None:
        """A random card of one of the box's piles, from those that have not left it."""
        pool = remaining(self.state, pile)
        card = self.take(self.chance.pick(pool)) if pool else None
        if card and not pool:
            self.state.scenario.pile_emptied(self, pile)
        return card

    def take(self, card: str) -> str:
        """Record that a card has left its deck."""
        deck = self.state.scenario.box.cards[card].deck
        self.state.drawn[deck] = (*self.state.drawn.get(deck, ()), card)
        return card

    def win(self, reason: Ending) -> None:
        if self.state.outcome is None:
            self.state.outcome = Outcome(True, reason)

    def lose(self, reason: Ending) -> None:
        """C-15.10: a loss prevails over a win in the same step."""
        if self.state.outcome is None or self.state.outcome.won:
            self.state.outcome = Outcome(False, reason)


def remaining(state: State, pile: str) -> list[str]:
    """The cards of a pile that have not been drawn, in no meaningful order."""
    deck, cards = state.scenario.box.piles[pile]
    pool = list(cards)
    for card in state.drawn.get(deck, ()):
        if card in pool:
            pool.remove(card)
    return pool
