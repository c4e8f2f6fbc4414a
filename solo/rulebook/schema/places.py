"""What a dungeon was built for, who holds it now, and how its rooms read."""

from typing import Annotated, Literal

from msgspec import Meta

from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.fabric import MASONRY, Fabric

MonsterKey = Annotated[str, Ref("monsters")]
SOME = Meta(min_length=1)  # A dungeon draws from these, so none may be empty.


class Look(Entry, frozen=True, kw_only=True):
    """One sentence, and what `examine` says of each thing that it names.

    A key of `things` lists the thing's names, the main one first: `bunks, beds`.
    """

    text: str
    things: dict[str, str] = {}
    kinds: dict[str, str] = {}  # Where the lexicon would take a noun wrongly: `mourners: statue, hollow`.


class Spares(Entry, frozen=True, kw_only=True):
    """What a dungeon composes its words from, once its purpose's own have run out."""

    rooms: tuple[str, ...] = ()
    guarded: tuple[str, ...] = ()
    corridors: tuple[str, ...] = ()
    guarded_corridors: tuple[str, ...] = ()
    leavings: tuple[Look, ...] = ()
    fittings: tuple[Look, ...] = ()  # For a kind of room that has none of its own.
    doors: tuple[str, ...] = ()
    chests: tuple[str, ...] = ()


class RoomKind(Entry, frozen=True, kw_only=True):
    name: str
    looks: Annotated[tuple[Look, ...], SOME]
    guarded: bool = False
    role: Literal["any", "entrance", "goal"] = "any"
    size: Literal["any", "small", "large"] = "any"
    terrain: tuple[Annotated[str, Ref("terrain")], ...] = ()
    fittings: tuple[Look, ...] = ()  # Noun phrases, for the composed rooms that come after its looks.


Nature = Literal["relic", "regalia", "book", "instrument", "living", "person", "child"]


class Goal(Entry, frozen=True, kw_only=True):
    """A prize to carry out."""

    name: str
    text: str
    found: str
    nature: Nature = "relic"
    weight: Annotated[int, Meta(ge=0, le=100_000)]


class Purpose(Entry, frozen=True, kw_only=True):
    name: str
    titles: Annotated[tuple[str, ...], SOME]
    stories: Annotated[tuple[str, ...], SOME]
    holders: Annotated[tuple[Annotated[str, Ref("holders")], ...], SOME]
    natives: Annotated[tuple[MonsterKey, ...], SOME]
    goals: Annotated[tuple[Goal, ...], SOME]
    rooms: Annotated[dict[str, RoomKind], SOME]
    corridors: Annotated[tuple[Look, ...], SOME]
    guarded_corridors: Annotated[tuple[Look, ...], SOME]
    doors: Annotated[tuple[str, ...], SOME]
    guarded_doors: Annotated[tuple[str, ...], SOME]
    chests: Annotated[tuple[str, ...], SOME]
    small_chests: Annotated[tuple[str, ...], SOME]
    valuables: tuple[str, ...]
    fabric: Fabric = MASONRY


class Holder(Entry, frozen=True, kw_only=True):
    name: str
    stories: Annotated[tuple[str, ...], SOME]
    monsters: Annotated[tuple[MonsterKey, ...], SOME]
    leaders: tuple[MonsterKey, ...]
    changes: tuple[Look, ...]
    warnings: tuple[Look, ...]
