"""A prepared dungeon, as a person writes it. What is left out is filled in when it is built."""

from typing import Annotated, Literal

from msgspec import Meta, field

from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.finales import Role
from solo.rulebook.schema.places import Look, MonsterKey, Nature
from solo.terms import ErrandKind, Reaction

MOST_ROOMS = 1000
LONGEST_SIDE = 100
FURTHEST = 10_000

Name = Annotated[str, Meta(max_length=200)]
Text = Annotated[str, Meta(max_length=5000)]
Coordinate = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]
Square = tuple[Coordinate, Coordinate]
Side = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Row = Annotated[str, Meta(max_length=LONGEST_SIDE)]
State = Literal["locked", "stuck", "easy"]
Clues = tuple[Annotated[str, Ref("clues")], ...]
PurposeKey = Annotated[str, Ref("purposes")]

# The characters of a drawn floor, besides "." for plain floor and "#" or a space for rock.
FLOOR_TILES = {"O": "pillar", "~": "water", "/": "steps", '"': "gallery", "%": "rubble", "=": "bridge"}
CHASM = ":"


class WrittenItem(Entry, frozen=True, kw_only=True):
    """`opens` is the tag that ties a key to a lock."""

    item: Name
    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    name: Name = ""
    value: Amount | None = None
    weight: Amount | None = None
    opens: Name = ""


Loot = Annotated[tuple[WrittenItem | str, ...], Meta(max_length=100)]


class WrittenGroup(Entry, frozen=True, kw_only=True):
    """With no `monster`, the theme supplies one: fit for the depth, or about as strong as `like`."""

    monster: MonsterKey = ""
    like: MonsterKey = ""
    count: Annotated[int, Meta(ge=1, le=500)] | None = None
    roams: bool = False
    mood: Reaction | None = None
    faction: Name = ""
    person: Name = ""
    plight: Literal["asleep", "tied"] | None = None
    route: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()


class WrittenWant(Entry, frozen=True, kw_only=True):
    """`target` is a person, the name of some loot, or an item. A `slay` or `scout` has a `room`."""

    errand: ErrandKind
    target: Name = ""
    room: Name = ""
    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    why: Text = ""


class WrittenPerson(Entry, frozen=True, kw_only=True):
    """One of the group that names them. A key of `topics` lists the words that ask for it: `well, water`."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    manner: Annotated[str, Ref("people.manners")] = ""
    about: Text = ""
    topics: dict[Name, Text] = {}
    want: WrittenWant | None = None
    reward: Loot = ()


class WrittenFaction(Entry, frozen=True, kw_only=True):
    """Its first room is its seat. With no `rooms`, it has those where its groups are."""

    name: Annotated[str, Meta(min_length=1, max_length=200)]
    leader: Name
    rooms: tuple[Name, ...] = ()
    folk: Annotated[str, Ref("people.folk")] = ""
    fear: Annotated[str, Ref("people.fears")] = ""
    plan: Annotated[str, Ref("people.plans")] = ""
    rival: Name = ""
    grudge: Text = ""
    standing: Annotated[int, Meta(ge=-100, le=100)] = 0


class WrittenSignature(Entry, frozen=True, kw_only=True):
    trigger: Annotated[str, Ref("triggers")]
    harm: Annotated[str, Ref("harms")]
    hiding: Annotated[str, Ref("hidings")] = ""


class WrittenTouch(Entry, frozen=True, kw_only=True):
    """What is said in passing of a room or a door, and the custom that it keeps."""

    sort: Name
    text: Text
    rival: Name = ""
    parts: tuple[Text, ...] = ()


class WrittenTrap(Entry, frozen=True, kw_only=True):
    """With `signature`, whatever is left out is as in the dungeon's signature trap."""

    trigger: Annotated[str, Ref("triggers")] = ""
    harm: Annotated[str, Ref("harms")] = ""
    hiding: Annotated[str, Ref("hidings")] = ""
    site: Literal["lock", "door", "lid"] | None = None
    signature: bool = False
    corpse: bool = False
    spoiled: Clues = ()
    custom: Name = ""

    def fault(self) -> str:
        whole = self.signature or (self.trigger and self.harm)
        return "" if whole else "A trap needs a trigger and a harm, or 'signature: true'."


class WrittenDetail(Entry, frozen=True, kw_only=True):
    """A clue or a harmless look-alike, in so many words."""

    names: Annotated[tuple[Name, ...], Meta(min_length=1)]
    closer: Text
    text: Text = ""
    kind: Name = ""
    by: Name = ""
    trap: Name = ""
    at: Text = ""
    marks: tuple[Name, ...] = ()
    veiled: bool = False


class WrittenChest(Entry, frozen=True, kw_only=True):
    look: Name = ""
    small: bool = False
    at: Square | None = None
    state: State | None = None
    key: Name = ""
    trap: WrittenTrap | None = None
    contents: Loot | None = None
    contents_trap: WrittenTrap | None = None


class WrittenPuzzle(Entry, frozen=True, kw_only=True):
    """`beyond` are the rooms that it bars the way to, and `parts` the rooms of those that lie elsewhere."""

    key: Annotated[str, Ref("puzzles")]
    beyond: tuple[Name, ...] = ()
    parts: dict[Name, Name] = {}
    look: Annotated[int, Meta(ge=0, le=100)] = 0
    riddle: Annotated[str, Ref("riddles")] = ""


class WrittenRoom(Entry, frozen=True, kw_only=True):
    """A room with `text`, or marked `finished`, holds only what it is given. Any other is stocked."""

    name: Name = ""
    level: Annotated[int, Meta(ge=1, le=50)] = 1
    at: Square | None = None
    size: tuple[Side, Side] | None = None
    floor: Annotated[tuple[Row, ...], Meta(max_length=LONGEST_SIDE)] = ()
    corridor: bool = False
    guarded: bool = False
    kind: Name = ""
    terrain: Annotated[str, Ref("terrain")] = ""
    text: Text = ""
    finished: bool = False
    note: Text = ""
    things: dict[Name, Text] = {}
    kinds: dict[Name, Name] = {}
    details: Annotated[tuple[WrittenDetail, ...], Meta(max_length=100)] | None = None
    monsters: Annotated[tuple[WrittenGroup | MonsterKey, ...], Meta(max_length=10)] | None = None
    touch: WrittenTouch | None = None
    trap: WrittenTrap | None = None
    chest: WrittenChest | None = None
    plaything: Annotated[str, Ref("playthings")] = ""
    plaything_at: Square | None = None
    puzzle: WrittenPuzzle | Annotated[str, Ref("puzzles")] | None = None
    loot: Loot = ()

    def fault(self) -> str:
        if self.size and self.floor:
            return "Give the room a size or a drawn floor, but not both."
        if (self.at is None) != (not self.size and not self.floor):
            return "A room on the map needs both 'at' and a 'size' (or a drawn 'floor')."
        if odd := set("".join(self.floor)).difference(FLOOR_TILES, ".# " + CHASM):
            return f"A floor can't hold {min(odd)!r}. Draw it with . # {CHASM} {' '.join(FLOOR_TILES)}"
        return ""


class WrittenDoor(Entry, frozen=True, kw_only=True):
    """Either end may be `outside`. A drop leads, and a barred door opens, only `from` its first room."""

    start: Name = field(name="from")
    end: Name = field(name="to")
    kind: Literal["door", "arch", "open", "stairs", "drop"] | None = None
    at: Square | None = None
    side: Literal["north", "east", "south", "west"] | None = None
    look: Name = ""
    state: State | None = None
    key: Name = ""
    secret: bool = False
    barred: bool = False
    touch: WrittenTouch | None = None
    trap: WrittenTrap | None = None


class WrittenFinale(Entry, frozen=True, kw_only=True):
    """`room` is where its scene is, and `parts` the rooms of its clues. What is left out is dealt."""

    key: Name
    room: Name = ""
    parts: dict[Name, Name] = {}
    cast: dict[Role, Text] = {}
    premise: Text = ""


class WrittenGoal(Entry, frozen=True, kw_only=True):
    """With a `prize`, that is put in the room. Otherwise it is among the room's loot, or is generated."""

    room: Name = ""
    prize: Name = ""
    value: Amount = 500
    weight: Amount = 100
    text: Text = ""
    found: Text = ""
    nature: Literal["", Nature] = ""
    finale: WrittenFinale | Name = ""


class WrittenChallenge(Entry, frozen=True, kw_only=True):
    """A challenge already set up: where it is ended, and the rooms that it takes or that hold its parts."""

    key: Annotated[str, Ref("challenges")]
    room: Name
    rooms: tuple[Name, ...] = ()


class WrittenTrick(Entry, frozen=True, kw_only=True):
    kind: Literal["slope", "turning", "twin"]
    room: Name
    twin: Name = ""
    below: tuple[Name, ...] = ()

    def fault(self) -> str:
        return (
            "" if (self.kind == "twin") == bool(self.twin) else "A twin, and only a twin, names its 'twin'."
        )


class WrittenDescent(Entry, frozen=True, kw_only=True):
    """The stair from which an endless dungeon goes on growing."""

    room: Name
    at: Square


Challenges = tuple[WrittenChallenge | Annotated[str, Ref("challenges")], ...]


class Module(Entry, frozen=True, kw_only=True):
    """With `keep` or `mine`, or with no room placed, the map is generated."""

    title: Name = ""
    story: Text = ""
    purpose: PurposeKey = ""
    holder: Annotated[str, Ref("holders")] = ""
    danger: Annotated[int, Meta(ge=0, le=20)] = 0
    threat: Annotated[int, Meta(ge=0, le=20)] = 0
    makes: bool = False
    seed: str = ""
    size: Annotated[str, Ref("sizes")] = ""
    entrance: Name = ""
    goal: WrittenGoal = WrittenGoal()
    signature: WrittenSignature | None = None
    wanderers: tuple[MonsterKey, ...] = ()
    challenges: Annotated[Challenges, Meta(max_length=10)] | None = None
    trick: WrittenTrick | None = None
    descent: WrittenDescent | None = None
    factions: Annotated[dict[Name, WrittenFaction], Meta(max_length=100)] | None = None
    people: Annotated[dict[Name, WrittenPerson], Meta(max_length=MOST_ROOMS)] = {}
    keep: tuple[Name, ...] | None = None
    mine: bool = False
    rooms: Annotated[dict[Name, WrittenRoom], Meta(min_length=1, max_length=MOST_ROOMS)]
    doors: Annotated[dict[Name, WrittenDoor], Meta(max_length=3 * MOST_ROOMS)] = {}

    def fault(self) -> str:
        return "Choose between 'mine' and 'keep'." if self.mine and self.keep is not None else ""


class ImportWords(Entry, frozen=True, kw_only=True):
    """The words for what an imported map shows only as a symbol."""

    portcullis: str
    double_door: str
    steel_door: str
    blind_stairs: Look
    blind_door: Look
    chests: tuple[str, ...]
    purposes: dict[str, tuple[str, ...]]
