"""A dungeon as plain data: rooms, the links between them, and what they hold."""

from typing import Literal

from msgspec import Struct, field

from solo.rulebook.schema.places import Goal
from solo.world.finales import FinaleState
from solo.world.groups import Group
from solo.world.party.items import Item
from solo.world.people import Deal, Faction, Heard, Person
from solo.world.puzzles import PuzzleState
from solo.world.things import Thing
from solo.world.traps import Closure, Signature, Touch, Trap

CORPSE = "corpse"
SPOILED = "spoiled "
TRACKS = "tracks"

Cell = tuple[int, int]
OUTSIDE = ""
QUARTER_TURN = {"north": "east", "east": "south", "south": "west", "west": "north"}


class Rect(Struct, frozen=True, array_like=True):
    x: int
    y: int
    w: int
    h: int


class Detail(Struct, frozen=True, omit_defaults=True):
    """Something in plain view that can be examined."""

    names: tuple[str, ...]
    closer: str
    text: str = ""  # A clause of the description. Empty for a thing that the room's own text names.
    kind: str = ""  # The kind of clue that it resembles. A harmless detail has one too.
    by: str = ""  # The id of the link or chest that it is beside.
    trap: str = ""  # Hidden: the id of the trap that it gives away.
    at: str = ""  # Where it is, if its text doesn't say: "by the north door".
    marks: tuple[str, ...] = ()  # Its particulars, each as "kind/particular/value".
    veiled: bool = False  # They show only when it is examined.


class Chest(Struct, kw_only=True, omit_defaults=True):
    id: str
    look: str = ""  # With no article: "iron-bound coffer".
    small: bool = False
    cell: Cell = (0, 0)
    closure: Closure
    contents_trap: Trap | None = None
    contents: list[Item] = []
    emptied: bool = False


class Link(Struct, kw_only=True, omit_defaults=True):
    """A way between rooms `a` and `b`. An `exit` has `b` = OUTSIDE. If `one_way`, it leads from `a` only.

    `cell` is the doorway, a square of the wall that belongs to neither room, and `a_cell` and `b_cell`
    are the floor squares on each side. Stairs and drops have no doorway: all three are one square.
    `a_way` is what room `a` calls it ("north", "down"), and is unique among that room's links.
    """

    id: str
    a: str
    b: str
    kind: Literal["open", "arch", "door", "stairs", "drop", "exit"]
    cell: Cell
    a_cell: Cell
    b_cell: Cell
    a_way: str
    b_way: str
    look: str = ""  # With no article: "iron-bound door".
    name: str = ""  # What a module's effects call it.
    secret: bool = False
    one_way: bool = False
    barred: bool = False  # A shortcut: it opens from `a` only, and is then a way like any other.
    closure: Closure | None = None
    found: bool = False  # Of a secret door.
    walked: bool = False
    barricade: str = ""  # The id of the thing that has been set against it.
    battered: int = 0  # How often that has been tried.
    peeks: list[Cell] = []  # Squares from which the party has looked through it, into a room not yet seen.

    def beyond(self, room: str) -> str:
        return self.b if room == self.a else self.a

    def way(self, room: str) -> str:
        return self.a_way if room == self.a else self.b_way

    def threshold(self, room: str) -> Cell:
        return self.a_cell if room == self.a else self.b_cell

    @property
    def plain(self) -> bool:
        """It is not hidden or barred, and goes in both directions."""
        return not ((self.secret and not self.found) or self.barred or self.one_way)

    @property
    def hidden(self) -> bool:
        return self.secret and not self.found

    @property
    def shut(self) -> bool:
        return self.closure is not None and not self.closure.open

    @property
    def see_through(self) -> bool:
        return self.kind in ("open", "arch", "door") and not self.hidden and not self.shut


class PlaythingState(Struct, kw_only=True, omit_defaults=True):
    """Something to play with. `key` is in the rules' playthings."""

    key: str
    cell: Cell
    spent: bool = False
    failed: list[str] = []  # The uses whose check has been failed.


class ChallengeState(Struct, kw_only=True, omit_defaults=True):
    """A macro challenge as it stands. `key` is in the rules' challenges."""

    key: str
    stage: int = 0
    since: int = 0  # Turns since its last stage.
    room: str = ""  # Where it can be ended.
    known: bool = False
    ended: bool = False
    rooms: list[str] = []  # The rooms that it will take, in order, or that hold its parts.
    group: str = ""
    ways: list[str] = []  # The links that it has blocked.
    pools: list[str] = []  # The rooms that were dry ground before it flooded them.


class Pencil(Struct):
    """The state of sketching. One action draws all the rooms that are passed in its turn."""

    turn: int = 0
    drawing: bool = False
    passed: list[str] = []
    rooms: int = 0  # How many are on the sketch.


class Trick(Struct, kw_only=True, omit_defaults=True):
    """Architecture that makes the sketch wrong until `room` is measured. `twin` is the room it copies."""

    kind: Literal["slope", "turning", "twin"]
    room: str
    twin: str = ""
    below: tuple[str, ...] = ()  # The rooms at the foot of a slope, which are a level deeper than they seem.
    seen_through: bool = False


class Room(Struct, kw_only=True, omit_defaults=True):
    """Planned as a bare plot, and `rolled` when the party first sees or hears into it."""

    id: str
    level: int
    plot: Rect
    shape: str = ""  # Its floor, if that is not the whole plot. `geometry.outline` makes one from squares.
    gulf: tuple[Cell, ...] = ()  # Squares of open drop, beside a bridge or a ledge. They are not floor.
    corridor: bool = False
    guarded: bool = False
    lair: bool = False
    kind: str = ""
    lines: tuple[int, int] = (
        0,
        -1,
    )  # Which look of its kind it has, and which of its holders' marks, if any.
    spare: tuple[int, int] | None = None  # The sentence and the thing of its opening, if that is composed.
    links: list[str] = []
    trap: Trap | None = None
    inner: bool = False  # It lies beyond a signature trap, so it needs no corpse as a warning.
    chest: Chest | None = None
    fixture: PlaythingState | None = None

    rolled: bool = False
    name: str = ""
    text: str = ""  # The opening of its description.
    details: list[Detail] = []
    kinds: dict[str, str] = {}  # The sorts of its things, where they are not the lexicon's.
    dead: dict[str, int] = {}  # How many of each monster lie slain here.
    stock: bool = False  # Its text and details can be generated again, so a save may drop them.
    terrain: str = ""
    tiles: dict[str, list[Cell]] = {}  # Where a drawn map puts its pillars, water and the like.
    flooded: int = 0  # How many times the water has risen here.
    loot: list[Item] = []  # Lying in plain view.

    visited: bool = False
    searched: list[str] = []  # The methods already tried here.
    seen: bool = False  # The party has been here with a light.
    faded: bool = False  # Last seen on an earlier delve or in flight, so it is described in full again.
    plotted: bool = False  # Its outline is known from a plan or a vision.
    felt: list[Cell] = []  # Until it is seen, the squares where it has stood in the dark.
    number: int = 0  # On the party's sketch, once it is there.
    measured: bool = False
    note: str = ""  # The player's own.
    glimpsed: list[str] = []  # The last few things told of it in passing, whose nouns are things too.

    def glimpse(self, text: str) -> str:
        if text:
            self.glimpsed = [*self.glimpsed[-2:], text]
        return text

    @property
    def treasure(self) -> list[Item]:
        """What lies in plain view, and what is in its chest."""
        return self.loot + (self.chest.contents if self.chest else [])


class Dungeon(Struct, kw_only=True):
    seed: str
    size: str = ""
    title: str = ""
    story: str = ""
    purpose: str = ""
    holder: str = ""
    entrance: str = ""  # A room with a link of kind `exit`.
    goal: str = ""  # The room where the prize (an item with the key `prize`) lies.
    wanted: Goal | None = None  # The prize, if a patron has named it beforehand.
    goal_text: str = ""
    goal_found: str = ""  # Told when the party first sees the prize.
    finale: FinaleState | None = None
    descent: tuple[str, Cell] | None = None  # The room and square from which an endless dungeon will grow.
    danger: int = 0  # Added to a room's level to give its depth.
    makes: bool = False  # Its doors and chests differ in their make, as those of a generated plan do.
    threat: int = 0  # What its monsters are suited to. With 0 they are as written.
    signature: Signature | None = None
    touches: dict[str, Touch] = {}  # By room or door.
    challenges: list[ChallengeState] = []
    pace: int = 100  # How slowly they advance, in percent.
    trick: Trick | None = None
    foretold: list[str] = []  # Traps that the party has been told of, and has yet to come to.
    pencil: Pencil = field(default_factory=Pencil)
    rooms: dict[str, Room] = {}
    links: dict[str, Link] = {}
    groups: dict[str, Group] = {}
    wanderers: list[str] = []  # The wandering table, as keys of monsters.
    factions: dict[str, Faction] = {}
    people: dict[str, Person] = {}
    deals: list[Deal] = []
    heard: list[Heard] = []
    spoken: list[int] = []  # A digest of each speech that has been made, so that none is made twice.
    puzzles: dict[str, PuzzleState] = {}  # By room.
    things: dict[str, Thing] = {}  # Those that have been changed.

    def links_of(self, room: Room) -> list[Link]:
        return [self.links[id] for id in room.links]

    def closure_of(self, trap: Trap, room: Room) -> Closure | None:
        """That of the door or the chest that a trap is set by."""
        if link := self.links.get(trap.by):
            return link.closure
        return room.chest.closure if room.chest and trap.by else None

    def seeming_way(self, link: Link, room: str) -> str:
        """In a room that turns, each way seems a quarter out until the room is measured."""
        trick, way = self.trick, link.way(room)
        fooled = trick and trick.kind == "turning" and trick.room == room and not trick.seen_through
        return QUARTER_TURN.get(way, way) if fooled else way

    def blocked(self, link: Link) -> bool:
        """Whether a challenge has closed this way."""
        for challenge in self.challenges:  # noqa: SIM110 (asked of every way in every search)
            if link.id in challenge.ways:
                return True
        return False

    def depth(self, room: Room) -> int:
        """How deadly and how rich a room is."""
        sunk = self.trick is not None and room.id in self.trick.below
        return max(1, room.level + self.danger + sunk)
