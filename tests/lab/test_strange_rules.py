"""The bots cope with rules that they weren't written for."""

import pytest

import solo


def under(procedures, n=3, bot="reader"):
    rules = solo.overlay("standard", {f"procedures.{key}": one for key, one in procedures.items()})
    [result] = solo.simulate(rules, bot, n=n, size="micro").results
    assert not result.stalls and not result.stopped
    return {name: estimate.mean for name, estimate in result.metrics.items()}


def asking(**options):
    return {"query": {"when": "turn_ends", "do": [{"ask": "Well?", "options": options}]}}


def test_the_milder_option_is_chosen_wherever_it_is_listed():
    options = {
        "bleed {turn}": [{"count": "bled"}, {"damage": 1}],
        "pay": [{"count": "paid"}, {"lose": "spike"}],
    }
    found = under(asking(**options))
    assert found["paid"] > 0 == found["bled"]


def test_options_that_weigh_the_same_are_all_tried():
    found = under(asking(left=[{"count": "left"}], right=[{"count": "right"}]))
    assert found["left"] and found["right"]


def test_a_tempting_option_that_asks_again_is_not_chosen_for_ever():
    found = under(asking(more=["refuel", {"run": "query"}], enough=[{"count": "enough"}, {"lose": "spike"}]))
    assert found["enough"]


def test_a_designers_commands_are_used_unless_they_only_harm():
    does = {"boon": ["refuel"], "hum": [{"say": "Hm."}], "bane": [{"damage": 1}]}
    found = under({key: {"command": {"words": [key], "actions": 0}, "do": do} for key, do in does.items()})
    assert found["boon"] > found["hum"] > found["bane"] == 0


@pytest.mark.parametrize(
    "procedure",
    [
        {"when": ["turn_ends", "rest"], "do": ["exhaust"]},
        {"when": "light_lit", "do": ["douse"]},
        {"when": ["door_gives", "lock_opens"], "do": [{"answer": "no"}]},
    ],
)
def test_what_can_never_succeed_is_given_up(procedure):
    assert under({"spite": procedure})["commands"] < 200


def test_under_slots_room_is_made_for_the_prize():
    usual, slots = solo.simulate(["standard", "slots"], n=12, seed="packs").results
    assert slots.metrics["prize_home"].mean >= usual.metrics["prize_home"].mean - 0.2 > 0
