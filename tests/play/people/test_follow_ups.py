"""Questions that lean on what was said, goods in place of gold, and listeners who are no faction's people."""

from contextlib import suppress

import pytest

from solo.language.parser import NotUnderstood
from solo.play.kernel.context import Refused
from solo.play.people import echoes, likeness, small_talk
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.puzzles import PuzzleState
from tests.play.people.hall import hall
from tests.play.people.test_small_talk import RULES, is_from, said
from tests.play.people.test_talk import gold
from tests.play.town.town import Town


def test_he_is_whoever_was_last_named():
    scene = hall("bandit", mood="friendly").play("who is your leader?")
    assert "Vault" in said(scene, "where is he?")
    assert "spoons" in said(scene, "what does he look like?")
    assert "keeps no guards" in said(scene, "how many guards does he have?")
    assert "Vault" in said(scene, "take us to him")


def test_a_pronoun_with_nothing_to_stand_for_is_asked_about():
    assert is_from(said(hall("bandit").play("how are you?"), "is he asleep?"), "speech.none.unclear")


def test_a_follow_up_does_not_give_away_a_prize_that_was_not_paid_for():
    scene = hall("bandit").play("where is the prize?")
    assert not any(
        "Vault" in said(scene, line) for line in ("how far is it?", "is it guarded?", "where is it?")
    )


def with_a_gem(value):
    scene = hall("bandit")
    scene.game.party.members[0].pack.append(Item("gem", value=value))
    return scene.reload().play("I'll trade you my gem for the key")


@pytest.mark.parametrize(("value", "left"), [(50, 100), (30, 90)])
def test_goods_count_for_their_worth_and_go_only_on_agreeing(value, left):
    scene = with_a_gem(value)
    assert inventory.has(scene.game.party, "gem") and gold(scene) == 100
    party = scene.play("agree").game.party
    assert (inventory.has(party, "gem"), inventory.has(party, "key"), gold(scene)) == (False, True, left)


def test_a_trifle_buys_nothing():
    scene = with_a_gem(1)
    assert (scene.band.terms.item, scene.band.terms.gold) == ("", 40)


@pytest.mark.parametrize("mood", ["friendly", "unsure"])
def test_to_pay_the_toll_takes_no_goods_unasked(mood):
    scene = hall("bandit", mood=mood)
    scene.game.dungeon.puzzles["1-2"] = PuzzleState(key="toll", room="1-2", passable=mood == "friendly")
    packs = [list(member.pack) for member in scene.game.party.members]
    said(scene.reload(), "pay toll")
    assert [member.pack for member in scene.game.party.members] == packs
    assert bool(scene.band.terms) == (mood == "unsure")


def test_to_ask_for_payment_first_strikes_no_bargain():
    scene = hall("bandit").play("ask about work")
    said(scene, "give us the key first and then we'll do it")
    assert not scene.game.dungeon.deals


@pytest.mark.parametrize(
    "line",
    [
        "I'm sorry we hurt you",
        "could we just scare him off?",
        "nobody is going to hurt you",
        "the orcs will kill you",
        "that's the truth",
        "are you going to attack?",
        "seen a key lying about?",
        "it's not a lie",
        "you'd be a fool to trust them",
    ],
)
def test_what_is_no_threat_or_insult_costs_nothing(line):
    scene = hall("bandit")
    said(scene, line)
    assert ("threatened" in scene.band.tried, scene.band.tale, scene.band.mood) == (False, 0, "indifferent")
    assert scene.view.prompt == "encounter"


def test_reported_speech_is_heard_as_if_it_were_said():
    assert "Mog" in said(hall("bandit"), "I ask them who they work for")
    assert hall("bandit").play("ask if we can pass").band.terms.boon == "passage"


def test_a_compliment_wins_over_one_who_wants_praise():
    scene = hall("goblin_boss", mood="unsure")
    said(scene, "what a splendid crown")
    assert scene.band.mood == "friendly"


def test_a_promise_to_get_a_captive_home_takes_nobody_there():
    scene = hall("bandit", plight="tied")
    assert "knots" in (text := said(scene, "we'll get you home")) or "untie" in text
    assert scene.game.log[-1].verb == "tell"


@pytest.mark.parametrize(
    "line",
    [
        "two gold, final offer",
        "2 gold and not a coin more",
        "here is 2 gold",
        "give them 2 gold",
        "offer 2 gold",
    ],
)
def test_a_sum_that_is_named_is_never_exceeded(line):
    scene = hall("bandit", mood="unsure")
    with suppress(Refused, NotUnderstood):
        said(scene, line)
    assert gold(scene) >= 98


@pytest.mark.parametrize("topic", [key for key, one in RULES.people.topics.items() if key != "health"])
def test_no_example_outweighs_a_topic_that_is_asked_by_name(topic):
    name = RULES.people.topics[topic].name.replace("their", "your").replace("themselves", "yourselves")
    assert not small_talk.kinds(RULES, f"about {name}", first=True)


def test_a_second_captive_is_told_of_in_other_words():
    scene = hall("bandit", plight="tied")
    scene.game.dungeon.groups["o"] = Group(
        id="o", monster="orc", count=1, home="1-2", room="1-2", plight="tied"
    )
    text = said(scene.reload(), "look")
    assert text.count("Somebody lies here") == 1 and "the orc" in text


@pytest.mark.parametrize(
    ("line", "back"),
    [
        ("are you fond of your work?", "Am I fond of my work?"),
        ("we saw you yesterday", "You saw me yesterday?"),
        ("how many of you are left", "How many of us are left?"),
    ],
)
def test_a_line_is_said_back_from_the_other_side(line, back):
    assert echoes.echo(hall().engine.play, line) == back


def test_a_wording_with_no_cue_goes_by_its_nearest_example():
    assert likeness.guess(RULES, "whose commands do you follow?", "topics") == "leader"
    assert not any(
        likeness.guess(RULES, "turnips outlast parsnips", one) for one in RULES.people.examples.lines
    )


def test_every_example_is_of_a_kind_that_exists():
    people = RULES.people
    kinds = {"town": {*RULES.town.topics, "self"}} | {
        one: set(getattr(people, one)) for one in ("remarks", "claims", "topics", "aspects")
    }
    assert all(set(lines) <= kinds[section] for section, lines in people.examples.lines.items())


def test_a_beast_and_the_party_hear_and_nothing_comes_of_it():
    scene = hall("giant_rat", mood="unsure")
    assert "tone" in said(scene, "back, you ugly brute!")
    name = scene.game.party.members[1].name
    assert said(scene, f"{name}, are you hurt?").startswith(f"{name} says")
    assert (scene.view.prompt, scene.band.mood) == ("encounter", "unsure")


def test_in_town_it_is_the_dungeon_last_spoken_of():
    town = Town().play("talk to Hobday")
    answer = said(town, "which dungeon is the most dangerous?").casefold()
    (site,) = [one for one in town.view.town.sites if one.title.casefold() in answer]
    assert f"{site.days} day" in said(town, "how far is it?")
