"""Which squares the party knows."""

from solo.dungeon import geometry
from solo.dungeon.model import Cell
from solo.game.views.map import Square
from solo.procedures.play import Play


def known_squares(play: Play) -> dict[Cell, Square]:
    ground = geometry.floor(play.dungeon, play.room)
    walls = dict.fromkeys(geometry.around(ground), Square("wall", "sight", "wall", "#"))
    return walls | dict.fromkeys(ground, Square("floor", "sight", play.room.name, ".", play.room.id))
