"""The town does what a newcomer would expect of it."""

import pytest

from solo.events.town import ShieldsLacking, TownspersonSaid
from solo.language.parser import NotUnderstood
from solo.play.kernel.context import Refused
from solo.play.town import deeds, scenes
from tests.play.town.town import Town

PLEAS = Town().rules.town.pleas


@pytest.mark.parametrize("key", PLEAS)
def test_whoever_makes_a_plea_can_be_talked_to(key):
    town, plea = Town(), PLEAS[key]
    town.books.needs[0].plea = key
    town.forget().play(f"talk to {plea.speaker}", f"ask {plea.speaker} about the prize")
    said = town.saw(TownspersonSaid)
    assert [one.name for one in said] == [plea.speaker] * 2 and said[0].words != said[1].words


def test_the_rivals_can_be_talked_to():
    town = Town().forget()
    name = town.run(deeds.rival).name
    assert name.lower() in town.play(f"talk to {name}").text.lower()


def test_a_lost_shield_is_mentioned_and_a_new_one_is_strapped_on():
    town = Town()
    assert not town.play("resupply").saw(ShieldsLacking)
    maud = town.game.party.named("Maud")
    maud.shield = None
    assert town.play("resupply").saw(ShieldsLacking)[0].who == ["Maud"]
    assert town.play("buy medium shield", "pay") and maud.shield


def test_the_gate_says_that_the_purse_stays_behind():
    assert "purse stays" in Town().depart().text and "purse stays" not in Town(gold=0).depart().text


@pytest.mark.parametrize("line", ["free the hart", "kill the hart", "leave the white hart"])
def test_a_scene_is_answered_in_its_own_words_and_nothing_else_is_taken_for_an_answer(line):
    town = Town()
    town.run(lambda play: scenes.act_out(play, "white_hart", play.rules.town.scenes["white_hart"].do, {}))
    for other in ("kill the poacher's dog", "ask about the jar", "examine all"):
        with pytest.raises((NotUnderstood, Refused), match=r"answered first|not_now.choose"):
            town.play(other)
    assert town.play(line).game.log[-1].target.split()[0] == line.split()[0]
