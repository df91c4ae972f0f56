"""Set up a position of the campaign, force its cards and dice, and play it one phase at a time.

    party = Party("cook,soldier").give(wood=2).lay(B2=4)
    party.plan("gather B2 fish", "cook").resolve(*roll(adventure="G21"))
    assert party.count("food") == 1

Every call that plays stops at the next question, or where the phase ends. Names may be given as
plain strings. Methods that return nothing else return the party, so that calls chain.
"""

from contextlib import suppress

import darwin_table as dt
from darwin_table.games.beagle.campaign import flow
from darwin_table.games.beagle.campaign.cabin import Specimen
from darwin_table.games.beagle.cards import CARD_SET
from darwin_table.games.beagle.components import (
    Crewman,
    Deck,
    Field,
    Good,
    Item,
    Level,
    Phase,
    Role,
    Token,
)
from darwin_table.games.beagle.engine import events
from darwin_table.games.beagle.engine.counting import tally, without
from darwin_table.games.beagle.engine.decks import Play, back_of, strike
from darwin_table.games.beagle.engine.dice import Face
from darwin_table.games.beagle.engine.endings import GoalMet
from darwin_table.games.beagle.engine.geography import Source, Space
from darwin_table.games.beagle.engine.items import invention_deck
from darwin_table.games.beagle.engine.model import Context, Question, Step, remaining
from darwin_table.games.beagle.engine.planner import Planner
from darwin_table.games.beagle.engine.position import Back, Person, Slot
from darwin_table.games.beagle.engine.records import Cause
from darwin_table.games.beagle.engine.rounds import first_stage, script
from darwin_table.games.beagle.engine.tokens import place_token, tokens_on

QUIET_ANSWERS = ("continue", "stay", "keep", "fight")


def roll(*, wound=False, success=True, adventure=None):
    """The outcomes to force for one rolled action. `adventure` is True, or the card it draws."""
    return (
        Face.WOUND if wound else Face.BLANK,
        Face.SUCCESS if success else Face.FAILURE,
        Face.ADVENTURE if adventure else Face.BLANK,
        *([adventure] if isinstance(adventure, str) else []),
    )


def _named(kind, name):
    return kind(name.replace("_", "-"))


def _place(name):
    return Space(name) if name in tuple(Space) else Field(name)


class _PhaseOver(Exception):
    pass


class _Journal(list):
    def append(self, event):
        super().append(event)
        if isinstance(event, events.PhaseBegan):
            raise _PhaseOver


class Party:
    """A game at its first planning.

    With `bare`, the stores, kept cards, threats and Event deck are emptied first, so that a test
    meets only what it puts there. Hard difficulty is the default because it draws no crewmen.
    """

    def __init__(
        self,
        characters="cook,soldier",
        scenario=1,
        difficulty="hard",
        *,
        seed=1,
        bare=True,
        card_set=CARD_SET,
        **options,
    ):
        dealt = dt.new_game(
            "beagle",
            players=len(characters.split(",")),
            seed=seed,
            characters=characters,
            scenario=scenario,
            difficulty=difficulty,
            **options,
        )
        self.game = dealt
        if card_set != CARD_SET:
            self.game = dt.Game(dealt.rules.with_card_set(card_set), dealt.setup)
        self.journal = _Journal()
        if bare:
            self._strip()

    def _strip(self):
        state = self.state
        if state.phase is not Phase.SETUP:
            state.people = {role: Person() for role in state.people}
            state.morale = 0
        state.stock, state.kept, state.threats, state.events = {}, {}, {}, {}
        state.drawn, state.tokens, state.traces = {}, (), ()
        self.phase(Phase.ACTION)
        self.journal.clear()

    @property
    def state(self):
        return self.game.state

    @property
    def sheet(self):
        """The scenario's own state."""
        return self.state.scenario

    @property
    def context(self):
        return Context(self.state, self.game.chance, self.journal)

    # Setting up

    def edited(self):
        """Call this after changing `state` by hand."""
        self.state.options = self.state.offers = None
        return self

    def set(self, **fields):
        """Fields of the state, such as morale=2, shelter=True or round=4."""
        for name, value in fields.items():
            kind = {"first": Role, "camp": Space}.get(name)
            setattr(
                self.sheet if name == "cabin" else self.state, name, kind(value) if kind else value
            )
        return self.edited()

    def give(self, **amounts):
        """Add goods (wood=2, full_barrel=1), levels (roof=1) or specimens (fossil=2)."""
        state = self.state
        for name, amount in amounts.items():
            for kind, counts in (
                (Good, state.stock),
                (Level, state.levels),
                (Specimen, getattr(state.scenario, "cabin", {})),
            ):
                with suppress(ValueError):
                    tally(counts, _named(kind, name), amount)
                    break
            else:
                raise ValueError(f"{name} is not a good, a level or a specimen")
        return self.edited()

    def hurt(self, **wounds):
        for role, count in wounds.items():
            self.state.people[Role(role)].wounds = count
        return self.edited()

    def give_determination(self, **determination):
        for role, count in determination.items():
            self.state.people[Role(role)].determination = count
        return self.edited()

    def lay(self, **tiles):
        """Lay tiles by number, as in lay(B2=4), with none of their effects."""
        for space, number in tiles.items():
            self.state.island[Space(space)] = self.state.plot(Space(space))._replace(tile=number)
            self.state.next_tiles = without(self.state.next_tiles, number)
        return self.edited()

    def exhaust(self, space, *sources):
        plot = self.state.island[Space(space)]
        self.state.island[Space(space)] = plot._replace(exhausted=tuple(map(Source, sources)))
        return self.edited()

    def put(self, token, place):
        place_token(self.context, Token(token), _place(place))
        return self.edited()

    def invent(self, *names):
        """Put Inventions on the board, unbuilt."""
        self.state.inventions += tuple(i for i in invention_deck(self.state) if i in names)
        return self.edited()

    def own(self, *names):
        """Make Items of Inventions, without what they give when built."""
        for item in map(Item, names):
            self.state.inventions = without(self.state.inventions, item)
            self.state.items = (*without(self.state.items, item), item)
        return self.edited()

    def keep(self, card, uses=1):
        """Hold a Starting Item, Discovery token or kept card."""
        self.context.take(card)
        self.state.kept[card] = uses
        return self.edited()

    def hire(self, *crewmen):
        self.state.crew += tuple(map(Crewman, crewmen))
        if Crewman.BOY in crewmen:
            self.state.people[Role.BOY] = Person()
        return self.edited()

    def threaten(self, card, slot="right", finder=None):
        """Put a card in a Threat slot, without its effect."""
        self.state.threats[Slot(slot)] = Cause(self.context.take(card), finder and Role(finder))
        return self.edited()

    def stock_hunt(self, *beasts):
        """Make the Hunting deck of these Beasts, top first."""
        self.state.hunting = beasts
        self.state.drawn[Deck.BEAST] = beasts
        return self.edited()

    def stack_event(self, card):
        """Put an Event on top of the Event deck, or bring a returning card there to the top."""
        state, box = self.state, self.sheet.box
        state.next_event, state.next_back = card, back_of(state, card)
        if state.next_back is Back.EVENT:
            if not any(card in remaining(state, pile) for pile in state.events):
                state.events[str(box.cards[card].icon or box.cards[card].deck)] = 1
        else:
            assert card in [cause.card for cause in state.returning], f"{card} is not in the deck"
        return self.edited()

    def force(self, *outcomes):
        """Queue faces, d6 pips, tile numbers and card ids. Each waits for a draw that offers it."""
        self.game.chance.force(*outcomes)
        return self

    # Playing

    def _run(self, work):
        try:
            work()
        except _PhaseOver:
            # The phase's first step has been counted but not run, unless a new round pushed some.
            self.state.stage -= not self.state.agenda
            self.state.options = None
        if self.asking or self.state.over:
            self.game.rebase()
            self.game.check()
        return self

    def proceed(self, *forced):
        """Run the phase that is due."""
        self.force(*forced)
        return self._run(lambda: flow.play_on(self.context))

    def phase(self, phase, *forced):
        """Drop whatever is pending, and run a phase from its start."""
        state = self.state
        state.agenda.clear()
        state.phase, state.stage = Phase(phase), first_stage(state, Phase(phase))
        state.plan, state.draft, state.resolving = (), None, False
        return self.edited().proceed(*forced)

    def play(self, *moves):
        """Play legal moves or accepted signals."""
        rules = self.game.rules
        for move in moves:
            assert self.asking, f"nothing is being asked, so {move!r} cannot be played"
            legal = move in self.moves or rules.accepts_signal(self.state, move)
            assert legal, f"{move!r}: {self.why_not(move)}"
            self._run(lambda m=move: rules.apply(self.state, m, self.game.chance, self.journal))
        return self

    def finish(self):
        """Answer windows and prompts by doing nothing, up to a real choice or the phase’s end."""
        while quiet := [move for move in self.moves if move in QUIET_ANSWERS]:
            self.play(quiet[0])
        return self

    def plan(self, action, *pawns, aids=()):
        """Plan one action with exactly these pawns, the actor's first."""
        self.play(action)
        for count, pawn in enumerate(pawns):
            if self.state.draft and len(self.state.draft.pawns) == count:
                self.play(f"{'add' if count else 'lead'} {pawn}")
        for aid in aids:
            if self.state.draft and aid not in self.state.draft.aids:
                self.play(f"with {self.sheet.box.word(aid)}")
        if self.state.draft:
            self.play("done")
        planned = self.state.plan[-1]
        assert (planned.pawns, planned.aids) == (pawns, tuple(aids)), planned
        return self

    def resolve(self, *forced):
        """Resolve the plan. Characters' pawns that are still free stay idle, and change nothing."""
        state = self.state
        placed = len(state.plan)
        for pawn in Planner(state).must_place():
            self.plan("rest", pawn)
        assert "confirm" in self.moves
        confirm = flow.find(state, "confirm")
        state.plan = state.plan[:placed]
        self.force(*forced)
        return self._run(lambda: flow.choose(self.context, confirm))

    def event(self, card, *forced):
        """Run an Event phase that draws this card, or this card's event half, first."""
        self.stack_event(card).force(*forced)
        if self.state.phase is Phase.EVENT and not self.state.stage:  # A new round has just begun.
            self.proceed()
        else:
            self.phase(Phase.EVENT)
        return self.play("continue") if self.question == "window" else self

    def ignore(self, slot="right", *forced):
        """Run an Event phase that draws nothing, in which the card in a Threat slot strikes."""
        state, fallen = self.state, self.state.threats.pop(Slot(slot))
        state.agenda.clear()
        state.phase, state.stage = Phase.EVENT, first_stage(state, Phase.MORALE)
        strike(self.context, fallen)
        return self.edited().proceed(*forced)

    def next_round(self):
        """Skip to the end of the round and begin the next, up to its Event window."""
        state = self.state
        state.agenda.clear()
        state.plan, state.draft, state.resolving = (), None, False
        state.phase, state.stage = Phase.NIGHT, len(script(state)) - 1
        self.edited().proceed()
        # Only the steps of dawn are run: the Event phase is left for `event` or `proceed`.
        while state.agenda and not self.asking:
            step, cause = state.agenda.pop()
            step.run(self.context, cause)
        return self.edited()

    def happen(self, step: Step, actor=None, *, card="", space=None, source=None):
        """Run a step on top of planning, as if a card had called for it."""
        if not self.asking:
            self.phase(Phase.ACTION)
        cause = Cause(
            card, actor and Role(actor), space and Space(space), source and Source(source)
        )
        self.context.push(cause, step)
        return self.edited().proceed()

    def draw(self, card, actor=None, **where):
        """Resolve a card's first effect at once, outside any action."""
        return self.happen(Play(), actor, card=self.context.take(card), **where)

    def win(self):
        """End the scenario as won, as it stands."""
        self.context.win(GoalMet())
        return self.proceed()

    def reloaded(self):
        """Save and load the game, and go on with the loaded one."""
        self.game.rebase()
        forced, self.game = self.game.chance.forced, dt.loads(dt.dumps(self.game))
        return self.force(*forced)

    # Reading

    @property
    def asking(self):
        return bool(self.state.agenda) and isinstance(self.state.agenda[-1][0], Question)

    @property
    def question(self):
        """The kind of the pending question, or None between phases."""
        return self.state.agenda[-1][0].kind if self.asking else None

    @property
    def moves(self):
        return list(self.game.rules.legal_moves(self.state)) if self.asking else []

    @property
    def view(self):
        return self.game.view(None)

    def why_not(self, move):
        return self.game.why_not(move)

    def count(self, name):
        """A good in Available, a level, or a track of the cabin (with "unique-" for its wood)."""
        state = self.state
        for kind, counts in (
            (Good, state.stock),
            (Level, state.levels),
            (Specimen, getattr(state.scenario, "cabin", {})),
        ):
            with suppress(ValueError):
                return counts.get(_named(kind, name), 0)
        return state.scenario.specimens(Specimen(name.removeprefix("unique-")))

    @property
    def wounds(self):
        """Of everyone who has any, by name."""
        return {str(role): one.wounds for role, one in self.state.people.items() if one.wounds}

    @property
    def determination(self):
        """Of everyone who has any, by name."""
        people = self.state.people.items()
        return {str(role): one.determination for role, one in people if one.determination}

    def tokens(self, place):
        return list(tokens_on(self.state, _place(place)))

    def happened(self, kind):
        """The journal's events of one kind."""
        return [event for event in self.journal if type(event) is kind]
