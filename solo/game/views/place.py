"""The party's sketch, and what it knows of the dungeon as a whole."""

from msgspec import Struct

from solo.procedures.play import Play


class SketchWay(Struct, frozen=True):
    """`to` is the number of the sketched room beyond, or 0 if there is none."""

    way: str
    kind: str  # A link's kind, or "secret" or "barred".
    to: int


class SketchRoom(Struct, frozen=True):
    id: str
    number: int
    name: str
    level: int
    corridor: bool
    here: bool
    size: str  # "40 × 30 ft", once it has been measured.
    remarks: tuple[str, ...]  # What measuring showed.
    note: str
    ways: tuple[SketchWay, ...]


class SketchView(Struct, frozen=True):
    """`chart` is the flowchart of the party's level, drawn in text. `rooms` are those of every level."""

    level: int
    rooms: list[SketchRoom]
    chart: list[str]


class ChallengeView(Struct, frozen=True):
    key: str
    name: str
    text: str  # How it stands now.
    stage: int
    stages: int
    ended: bool


class PlaythingView(Struct, frozen=True):
    id: str
    name: str
    verbs: tuple[str, ...]  # Those that have not been spent.


class PlaceView(Struct, frozen=True):
    title: str
    story: str
    goal: str
    prize_held: bool
    challenges: list[ChallengeView]
    playthings: list[PlaythingView]


def sketch_view(play: Play) -> SketchView:
    return SketchView(0, [], [])


def place_view(play: Play) -> PlaceView:
    dungeon = play.dungeon
    return PlaceView(dungeon.title, dungeon.story, dungeon.goal_text, False, [], [])
