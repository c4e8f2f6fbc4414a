"""What is at hand is the same however little of the room has been read to find it."""

import pytest

from solo.game.engine import start
from solo.lab.bots import Reader, take_turn
from solo.play.things.hand import Hand
from solo.rulebook.loader import load_rules
from solo.world.game import Setup
from solo.world.sorts import fits


def test_a_lookup_gives_what_a_whole_reading_does():
    engine, _ = start(load_rules(), Setup(seed="fitting"))
    bot, rooms = Reader(engine.rules, "1"), set()
    while not engine.game.delve.closed and len(rooms) < 8:
        if engine.game.delve.room not in rooms:
            rooms.add(engine.game.delve.room)
            sparing = Hand(engine.play)
            assert all(sparing[one.id] == one for one in Hand(engine.play).values())
        take_turn(bot, engine)
    assert len(rooms) > 3


@pytest.mark.parametrize(
    "condition", ["any", "none|any, carried", "wood|way, not loose", "portable, not wielded|food"]
)
def test_a_search_finds_all_that_fit_and_are_in_plain_sight(condition):
    play = start(load_rules(), Setup(seed="fitting"))[0].play
    fit = [one for one in Hand(play).values() if fits(condition, one.words) and "oddment" not in one.where]
    plain = {one.id for one in fit if not one.thing or one.thing.origin not in ("minor", "spoken_of")}
    assert plain <= {one.id for one in Hand(play).fitting(condition)}
    assert all(fits(condition, one.words) for one in Hand(play).fitting(condition))
