"""The monsters of a dungeon, as groups with homes."""

from typing import Literal

from msgspec import Struct

from solo.terms import Dealing, Hindrance, Mood, Plight
from solo.world.people import Said, Terms


class Group(Struct, kw_only=True, omit_defaults=True):
    """`count` are still alive. `room` is where they are now."""

    id: str
    monster: str
    count: int
    home: str
    room: str
    roams: bool = False  # On the adversary roster: it wanders, and answers noise.
    mood: Mood = ""  # How it feels about the party, once they have met.
    wounds: list[tuple[int, int]] = []  # Hit points left and in all, of the wounded.
    hampered: Literal["", Hindrance] = ""  # What a trap has just done to them.
    faction: str = ""
    route: list[str] = []  # The rooms of its round, from home outward.
    homing: bool = False  # It is on the way back along its route.
    plight: Literal["", Plight] = ""
    terms: Terms | None = None  # What it has asked, and is waiting to hear the reply to.
    asked: tuple[str, ...] = ()  # The topics that it has been asked about.
    said: tuple[Said, ...] = ()  # Its latest speeches, for a question about "him" or "there".
    doing: str = ""  # What the party found it at.
    bound_for: str = ""  # Where it is guiding the party.
    tale: int = 0  # What its faction's standing will move by, if it lives to tell.
    lured: bool = False  # Drawn from home by a noise, so it will go back.
    tried: list[Dealing] = []  # What has passed between it and the party.
