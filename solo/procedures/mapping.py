"""What the party remembers of the map."""

from solo.procedures.play import Play


def on_entering(play: Play) -> None:
    pass


def on_moved(play: Play) -> None:
    pass


def sketch(play: Play) -> None:
    play.room.sketched = True


def charted(play: Play, room_id: str) -> bool:
    return play.dungeon.rooms[room_id].visited
