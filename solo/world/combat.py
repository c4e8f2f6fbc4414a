"""Meetings and fights in progress."""

from typing import Literal

from msgspec import Struct

from solo.rulebook.schema.gear import ArmourKind
from solo.terms import (
    AttackResult,
    AttackTerm,
    Critical,
    CriticalPolicy,
    FightSide,
    Mark,
    OrderKind,
    Out,
    Retreat,
    ShieldPolicy,
    Style,
)
from solo.world.commands import Command
from solo.world.party.items import Item
from solo.world.step import Step


class Tactics(Struct, kw_only=True):
    """The player's standing choices."""

    criticals: Literal[CriticalPolicy, Critical] = "best"
    shields: ShieldPolicy = "wisely"
    arithmetic: bool = False


class Strike(Struct, frozen=True, omit_defaults=True):
    """One attack, with its bonuses worked out. `weapon` is a key of the rules' weapons."""

    name: str
    weapon: str
    to_hit: int
    damage: int
    style: Style
    dice: str = ""  # In place of the weapon's own.
    attack: int | None = None  # Which of a monster's attacks it is, if that has a special.

    @property
    def flies(self) -> bool:
        return self.style in ("shot", "thrown")

    @property
    def natural(self) -> bool:
        return self.style == "maul"


class Order(Struct, frozen=True, omit_defaults=True):
    """What a fighter means to do in a round. With no `kind`, whatever is sensible."""

    kind: OrderKind = ""
    weapon: str = ""
    command: Command | None = None  # The casting, using, handling or tending to be done.
    back: bool = False  # It is done from behind the front rank.


class FightingFigures(Struct, frozen=True):
    """The numbers that a member fights with, apart from those that wounds change."""

    strikes: tuple[Strike, ...]
    ac: int
    armour: ArmourKind
    shield: int
    shield_attacks: int
    delay: int
    sees_in_dark: bool


class Fighter(Struct, kw_only=True, omit_defaults=True):
    """A member or a foe, with the figures that every blow needs. A member's hit points stay on the member."""

    at: int  # Its place among the fight's fighters.
    id: str
    name: str
    monster: str = ""
    group: str = ""
    strikes: tuple[Strike, ...] = ()
    ac: int = 10  # Without a shield.
    armour: ArmourKind = "none"
    large: bool = False
    delay: int = 0
    sees_in_dark: bool = False
    penalty: int = 0
    damage_penalty: int = 0
    out: Out = ""
    helpless: bool = False
    marks: dict[Mark, int] = {}  # What criticals and spells have done: see `play.combat.marks`.

    order: Order = Order()
    target: int | None = None
    front: bool = False
    shield: int = 0
    shield_attacks: int = 0
    shielded: int = 0  # Attacks that the shield has counted against in this round.
    gear: tuple[str, str, str] = ("", "", "")  # The weapon, armour and shield that the figures allow for.
    usual: tuple[str, str] = ("", "")  # The weapon and shield to take up again afterwards.

    hp: int | None = None
    max_hp: int = 0
    wound: int = 0
    powers: int = 0
    robbed: bool = False
    stolen: list[Item] = []


class Act(Struct, tag="Turn", omit_defaults=True):
    """A fighter's turn in a round or, with no fighter, a phase of it. Low ticks come first."""

    tick: int
    order: Order
    who: int | None = None


class Blow(Struct, tag=True, omit_defaults=True):
    """An attack on its way. The fields after `chain` are filled in by the dice and the player."""

    who: int
    target: int | None
    strike: Strike
    situation: list[tuple[int, AttackTerm]]
    damage_penalty: int = 0
    feeble: bool = False
    behind: bool = False
    wild: bool = False
    chain: int = 0  # How many free attacks led to this one.

    roll: int = 0
    total: int = 0
    result: Literal["", AttackResult] = ""
    critical: Literal["", Critical] = ""
    damage: int = 0
    blocked: bool | None = None


class Fight(Step, kw_only=True):
    room: str
    terrain: str
    fighters: list[Fighter]
    gap: int  # Squares between the sides, or 0 once they have closed.
    round: int = 0
    queue: list[Act | Blow] = []  # What is left of the round, last first.
    surprised: Literal["", FightSide] = ""  # Until the first round is over.
    creeper: str = ""  # The name of a thief who has crept behind the foes.
    high_ground: Literal["", FightSide] = ""
    dark: bool = False
    subduing: bool = False  # The party strikes to knock down, and not to kill.
    tricks: int = 0  # How often the foes have used the room.
    company: bool = False  # The noise of the fight has been heard, and will bring another group.
    tested: list[str] = []  # The groups that have tested their morale.
    dropped: list[tuple[str, Item]] = []  # Weapons thrown or lost, with their owners.
    spoils: list[Item] = []  # What the foes have dropped.
    alarm: bool = False  # Something has happened that stops `auto`, so that the player can look.
    leaving: str = ""  # The link by which the party is breaking off.
    result: Literal["", Retreat] = ""  # Empty unless the party has lost the room.

    @property
    def foes(self) -> list[Fighter]:
        """Those still in the fight."""
        return [fighter for fighter in self.fighters if fighter.monster and not fighter.out]


class Round(Step):
    """Plays out the fight's queue, and then up to `more` further rounds."""

    more: int = 0


class ChoosingCritical(Step):
    """About the blow at the head of the fight's queue."""


class RaisingShield(Step):
    """About the blow at the head of the fight's queue."""


class Meeting(Step, kw_only=True):
    group: str
    gap: int
    came: bool = False  # They walked in on the party.
    creeper: str = ""
    gestures: tuple[str, ...] = ()  # The kinds already made, each of which works once.


class Chase(Step):
    """The party has turned to run by `link`, and `group` is after it at `rate`."""

    group: str
    link: str
    rate: int
    limp: int = 0  # Taken from the party's rate for members with numbed legs.


class Pursuit(Step):
    """Pursuers follow the party into the next room."""

    group: str
    caught: bool


class Aftermath(Step, tag="Company"):
    """Meets whoever else is in the room, or has heard the `noise`, once a meeting or a fight is over."""

    noise: bool = False


FightStep = Meeting | Fight | Round | ChoosingCritical | RaisingShield | Chase | Pursuit | Aftermath
