"""The macro challenges."""

from solo.dungeon.model import Link
from solo.procedures.play import Play


def on_stir(play: Play) -> bool:
    return False


def on_turn_end(play: Play) -> None:
    pass


def on_entering(play: Play) -> None:
    pass


def on_noise(play: Play) -> None:
    pass


def bars(play: Play, link: Link) -> str:
    return ""
