"""What a dungeon was built for, who holds it now, and how its rooms read."""

from typing import Annotated, Literal

from solo.rulebook.schema.base import Entry, Ref

MonsterKey = Annotated[str, Ref("monsters")]


class Look(Entry, frozen=True, kw_only=True):
    """One sentence, and what `examine` says of each thing that it names.

    A key of `things` lists the thing's names, the main one first: `bunks, beds`.
    """

    text: str
    things: dict[str, str] = {}


class RoomKind(Entry, frozen=True, kw_only=True):
    name: str
    looks: tuple[Look, ...]
    guarded: bool = False
    role: Literal["any", "entrance", "goal"] = "any"
    size: Literal["any", "small", "large"] = "any"
    terrain: tuple[Annotated[str, Ref("terrain")], ...] = ()


class Goal(Entry, frozen=True, kw_only=True):
    """A prize to carry out."""

    name: str
    text: str
    found: str
    weight: int


class Purpose(Entry, frozen=True, kw_only=True):
    name: str
    titles: tuple[str, ...]
    stories: tuple[str, ...]
    holders: tuple[Annotated[str, Ref("holders")], ...]
    natives: tuple[MonsterKey, ...]
    goals: tuple[Goal, ...]
    rooms: dict[str, RoomKind]
    corridors: tuple[Look, ...]
    guarded_corridors: tuple[Look, ...]
    doors: tuple[str, ...]
    guarded_doors: tuple[str, ...]
    chests: tuple[str, ...]
    small_chests: tuple[str, ...]
    valuables: tuple[str, ...]


class Holder(Entry, frozen=True, kw_only=True):
    name: str
    stories: tuple[str, ...]
    monsters: tuple[MonsterKey, ...]
    leaders: tuple[MonsterKey, ...]
    changes: tuple[Look, ...]
    warnings: tuple[Look, ...]
