"""The room and the clock, as the party knows them."""

from typing import Literal

from msgspec import Struct

from solo.game.views.lazy import lazy
from solo.game.views.puzzles import PuzzleView, puzzle_view
from solo.game.views.things import ThingView, thing_views
from solo.play.core import conditions, exits, light, openables, seeing, turn
from solo.play.doors import making
from solo.play.explore import playthings
from solo.play.kernel.context import Play
from solo.play.things.hand import Hand, keeping
from solo.play.traps import costs, sites, theory
from solo.play.traps.costs import Cost
from solo.terms import KnownState, LightKind, StandingOrder
from solo.world.dungeon import Cell, Link
from solo.world.exploring_steps import Click, Declaring, TrapAhead


class ClockView(Struct, frozen=True):
    turn: int
    minutes: int
    actions_left: int
    actions: int
    feet: int
    order: StandingOrder
    light: Literal["", LightKind, "spell"]
    light_left: int
    light_full: int
    must_rest: bool
    fatigued: bool
    sneaking: bool
    hurrying: bool


class DetailView(Struct, frozen=True):
    """`kind` is the same for a clue and for a harmless detail that looks like it."""

    id: str
    kind: str
    by: str  # The exit or chest that it is beside, or "".
    marks: tuple[str, ...] = ()  # The particulars that it has shown, each as "kind/particular/value".


class ExitView(Struct, frozen=True):
    id: str
    name: str  # "north door"
    way: str
    kind: str
    cell: Cell
    shut: bool
    sealed: bool  # Opening it takes a declaration.
    walked: bool
    known: KnownState
    guarded: bool  # Its look shows that it is a way into a guarded place.
    leads_to: str  # The room beyond, if the party has been through.
    tried: tuple[str, ...]


class BriefExit(Struct, frozen=True):
    """As much of an exit as it takes to keep a map."""

    id: str
    kind: str
    sealed: bool


class ChestView(Struct, frozen=True):
    id: str
    name: str
    open: bool
    emptied: bool
    small: bool
    known: KnownState
    tried: tuple[str, ...]


class TrapView(Struct, frozen=True):
    """A trap that has been found, or has fired."""

    id: str
    name: str
    by: str
    trigger: str
    harm: str
    site: str
    signature: bool
    armed: bool
    skirted: bool
    understood: bool


class KnownRoom(Struct, frozen=True):
    """A room that the party has been in. `unwalked` are the links out of it that it has yet to take."""

    id: str
    name: str
    level: int
    guarded: bool
    unwalked: tuple[str, ...]
    shut_chest: bool


def clock_view(play: Play) -> ClockView:
    delve, rules, flame = play.delve, play.rules.turn, play.delve.light
    return ClockView(
        turn=delve.turn,
        minutes=(delve.turn - 1) * rules.minutes,
        actions_left=delve.actions_left,
        actions=rules.actions,
        feet=delve.feet,
        order=delve.order,
        light=flame.kind if flame else "spell" if light.by_magic(play) else "",
        light_left=flame.left if flame else 0,
        light_full=flame.full if flame else 0,
        must_rest=bool(delve.rest_by),
        fatigued=delve.fatigued,
        sneaking=turn.sneaking(play),
        hurrying=delve.hurrying,
    )


def _exit_view(play: Play, link: Link) -> ExitView:
    room, closure = play.delve.room, link.closure
    return ExitView(
        id=link.id,
        name=exits.name(play, link),
        way=play.dungeon.seeming_way(link, room),
        kind=link.kind,
        cell=link.cell,
        shut=link.shut,
        sealed=exits.sealed(link),
        walked=link.walked,
        known=closure.known if closure else "",
        guarded=exits.guarded(play, link),
        leads_to=link.beyond(room) if link.walked else "",
        tried=tuple(closure.tried) if closure else (),
    )


def _chest_view(play: Play) -> ChestView | None:
    chest = openables.chest_in_sight(play)
    if chest is None:
        return None
    lid = chest.closure
    return ChestView(
        id=chest.id,
        name=chest.look,
        open=lid.open,
        emptied=chest.emptied,
        small=chest.small,
        known=lid.known,
        tried=tuple(lid.tried),
    )


def _trap_views(play: Play) -> list[TrapView]:
    return [
        TrapView(
            id=trap.id,
            name=sites.name(play, trap),
            by=trap.by,
            trigger=trap.trigger,
            harm=trap.harm,
            site=trap.site,
            signature=trap.signature,
            armed=trap.state == "armed",
            skirted=trap.skirted,
            understood=trap.understood,
        )
        for trap in sites.known(play)
    ]


class RoomView:
    """The party's room. `guarded` is true only once the party has seen the room."""

    PARTS = (
        "id", "name", "level", "corridor", "guarded", "lit", "crossed", "came_by", "details", "exits",
        "chest", "traps", "loot", "searched", "avoiding", "held", "about", "cue", "things", "puzzle",
    )  # fmt: skip

    def __init__(self, play: Play, hand: Hand | None = None) -> None:
        self._play, self._hand = play, Hand(play) if hand is None else hand
        room, delve = play.room, play.delve
        sees = room.seen or light.sees(play)
        self.id = room.id
        self.name = room.name if sees else ""
        self.level = room.level
        self.corridor = room.corridor
        self.guarded = room.guarded and sees
        self.lit = light.lit(play)
        self.crossed = delve.crossed
        self.came_by = delve.came_by
        self.loot = bool(room.loot) and sees

    @property
    def searched(self) -> tuple[str, ...]:
        return tuple(self._play.room.searched)

    @property
    def avoiding(self) -> tuple[str, ...]:
        return tuple(self._play.delve.avoiding)

    @lazy
    def details(self) -> list[DetailView]:
        play = self._play
        return [
            DetailView(id, one.kind, one.by, theory.shown_marks(play, id, one))
            for id, one in seeing.details(play).items()
        ]

    @lazy
    def touches(self) -> dict[str, tuple[str, ...]]:
        """The sorts of thing that are said in passing of each door, and of the room itself under ""."""
        play = self._play
        places = {"": play.room.id} | {id: id for id in play.room.links}
        touches = play.dungeon.touches
        return {by: tuple(sorted(touches[id].sights)) for by, id in places.items() if id in touches}

    @lazy
    def things(self) -> list[ThingView]:
        with keeping(self._play, self._hand):
            return thing_views(self._play)

    @property
    def puzzle(self) -> PuzzleView | None:
        return puzzle_view(self._play, self._hand)

    @lazy
    def exits(self) -> list[ExitView]:
        play = self._play
        return [_exit_view(play, link) for link in exits.known(play)]

    @property
    def ways(self) -> list[BriefExit]:
        """Less than `exits` tells, and cheaper: a bot that maps by these plays about 2% faster."""
        return [BriefExit(link.id, link.kind, exits.sealed(link)) for link in exits.known(self._play)]

    @property
    def plaything(self) -> str:
        """The key of one that is here and not spent."""
        fixture = playthings.here(self._play)
        return fixture.key if fixture and not fixture.spent else ""

    def best_opener(self, id: str) -> str:
        """The way of opening that the make of a shut door or chest calls for, if any."""
        closed = openables.look_up(self._play, id)
        return (closed and making.seen(self._play, closed).best) or ""

    def is_guarded_way(self, id: str) -> bool:
        """As `exits` would tell, without describing them all."""
        play = self._play
        return any(link.id == id and exits.guarded(play, link) for link in exits.known(play))

    @lazy
    def chest(self) -> ChestView | None:
        return _chest_view(self._play)

    @lazy
    def traps(self) -> list[TrapView]:
        return _trap_views(self._play)

    def costs(self, trap: str, props: bool = True) -> list[Cost]:
        """What each answer to a found trap would cost. With `props`, the room's things are tried too."""
        found = next((one for one in sites.known(self._play) if one.id == trap), None)
        with keeping(self._play, self._hand if props else Hand(self._play, props=False)):
            return costs.costs(self._play, found) if found and found.state == "armed" else []

    @property
    def held(self) -> bool:
        """Whether someone is caught in a cage or a pit."""
        return bool(conditions.held(self._play))

    @property
    def about(self) -> str:
        """The door, chest or found trap that the question in hand is about."""
        top = self._play.game.stack[-1] if self._play.game.stack else None
        return top.target if type(top) is Declaring else top.trap if type(top) is TrapAhead else ""

    @property
    def cue(self) -> str:
        """What was heard or felt as a trap went off, while the party has a moment to react."""
        play = self._play
        top = play.game.stack[-1] if play.game.stack else None
        clicked = sites.by_id(play, top.trap) if type(top) is Click else None
        return play.rules.harms[clicked.harm].cue if clicked else ""

    def as_dict(self) -> dict[str, object]:
        puzzle = self.puzzle
        return {part: getattr(self, part) for part in self.PARTS} | {"puzzle": puzzle and puzzle.as_dict()}


def known_rooms(play: Play) -> dict[str, KnownRoom]:
    links = play.dungeon.links
    return {
        room.id: KnownRoom(
            room.id,
            room.name,
            room.level,
            room.guarded,
            tuple([id for id in room.links if not links[id].walked and not links[id].hidden]),
            room.chest is not None and not room.chest.emptied,
        )
        for room in play.dungeon.rooms.values()
        if room.visited and room.seen
    }
