"""Work in progress while the party explores."""

from typing import ClassVar

from solo.terms import Firing, GameEnd
from solo.world.commands import Command, DeclaredStep
from solo.world.dungeon import Cell
from solo.world.step import Step


class Intent(Step):
    """Something that the party has not begun, which an interruption cancels."""

    interruptible: ClassVar[bool] = True
    local: ClassVar[bool] = True


class Here(Step):
    """Something under way in this room."""

    local: ClassVar[bool] = True


class Later(Intent):
    """A command that waits for a walk or for a new turn."""

    command: Command


class Walk(Intent):
    """To within `reach` of a square of this room, and then perhaps `through` a link or into its doorway."""

    cell: Cell
    reach: int = 0
    through: str = ""
    stop_in_doorway: bool = False
    passing: bool = False


class Travel(Intent):
    links: list[str]
    hurry: bool = False
    passing: bool = False  # Whether even the last room is only on the way to something.


class EndTurn(Step):
    idle: bool = False  # Whether an unspent action goes to the standing order.


class NoiseSpreads(Here, tag="Noise"):
    pass


class Leaving(Intent):
    """Asks whether to leave the dungeon, by this link or else by the nearest way out."""

    link: str


class Declaring(Intent):
    """The party is making up its declaration. With `enter`, it will go through the door afterwards."""

    target: str
    steps: list[DeclaredStep] = []
    enter: bool = False


class Declaration(Here):
    """The steps still to come. `met` is how many encounters the party had had when it last went on."""

    target: str
    steps: list[DeclaredStep]
    met: int
    enter: bool = False
    ajar: bool = False  # The door is only to be peeped round.


class Attempt(Here):
    """A way of opening, to be tried after any trap in the lock has fired."""

    target: str
    way: DeclaredStep


class LookInside(Here, tag="Opened"):
    """What lies behind a door or in a chest, once its traps are done."""

    target: str
    enter: bool
    ajar: bool = False


class CarryOn(Here):
    """Asks whether to go on with a declaration, after a sound or an encounter."""


class TrapAhead(Here):
    """Asks what to do about a trap that has been found."""

    trap: str


class Fire(Here):
    trap: str
    who: str
    how: Firing
    tool: str = ""  # What set it off from afar.


class Click(Here):
    trap: str
    who: str
    how: Firing


class Naming(Step):
    """A newly discovered effect awaits its name."""

    cell: str


class SetOut(Step):
    """Starts the delve or the campaign, once the party is made."""


class Over(Step):
    how: GameEnd


ExploringStep = (
    Later
    | Walk
    | Travel
    | EndTurn
    | NoiseSpreads
    | Leaving
    | Declaring
    | Declaration
    | Attempt
    | LookInside
    | CarryOn
    | TrapAhead
    | Fire
    | Click
    | Naming
    | SetOut
    | Over
)
