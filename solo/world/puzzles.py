"""A puzzle as it stands in its room."""

from msgspec import Struct

PART = "#part "


class PuzzleState(Struct, kw_only=True, omit_defaults=True):
    """`key` is in the rules' puzzles."""

    key: str
    room: str
    ways: list[str] = []  # The links that lie beyond it. With none, all but the one that the party came by.
    far: dict[str, str] = {}  # The room of each part that lies elsewhere.
    look: int = 0
    riddle: str = ""  # A key of the rules' riddles.

    stage: int = 0  # How many of its stages have come.
    since: int = 0  # Actions since the last.
    given: list[str] = []  # The answers that stand now.
    solved: bool = False
    passable: bool = False  # An answer holds it off for now.
    barred: list[str] = []  # The links that can't be taken from its room.
    read: list[str] = []  # The parts that have been examined.
    heard: list[str] = []  # The answers that somebody has told of.
    passed: bool = False  # The party has got past it at least once.
    warned: bool = False

    cast: dict[str, str] = {}  # What fills the slots of a finale's scene.
    dormant: bool = False  # Only its far parts are there as yet.
    carried: bool = False  # It goes with the party.

    @property
    def quiet(self) -> bool:
        return self.solved or self.passable

    def room_of(self, part: str) -> str:
        return self.far.get(part, self.room)


def part_id(state: PuzzleState, part: str) -> str:
    return f"{state.room}{PART}{part}"
