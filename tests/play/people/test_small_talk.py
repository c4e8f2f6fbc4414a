"""Lines that ask for no fact and strike no bargain."""

import pytest

from solo.language.parser import NotUnderstood, parse, split
from solo.rulebook.labels import worded
from solo.rulebook.loader import load_rules
from solo.world.combat import Meeting
from solo.world.party.items import Item
from tests.play.people.hall import hall
from tests.play.people.test_talk import gold
from tests.play.town.town import Town

RULES = load_rules("standard")


def said(scene, line):
    scene.forget()
    for part in split(line, scene.view):
        scene.play(part)
    return " ".join(scene.text.split())


def is_from(text, key):
    return any(one in text for one in RULES.prose[key])


@pytest.mark.parametrize(
    ("mood", "line", "key"),
    [
        ("unsure", "Nobody sent us, we came on our own", "remark.unsent"),
        ("unsure", "the king sent us", "sent.stranger"),
        ("unsure", "That was a fine speech, Nib", "remark.compliment"),
        ("hostile", "That was a fine speech, Nib", "remark.compliment.hostile"),
        ("hostile", "dragons are overrated", "remark.other"),
        ("hostile", "there is a smell of eggs", "remark.senses"),
        ("hostile", "we will never surrender", "remark.refusal.hostile"),
        ("friendly", "I killed a dragon", "remark.boast"),
        ("friendly", "that moulding is only painted wood", "remark.other"),
        ("friendly", "what's that noise?", "remark.senses"),
        ("friendly", "I'm not going to kill you", "remark.reassure"),
        ("friendly", "I'm not calling you a liar", "remark.disclaimer"),
        ("friendly", "there's no dragon coming", "remark.other"),
        ("friendly", "give us 20 gold", "remark.demand"),
        ("friendly", "if we pay you 10 gold will you help?", "remark.tip"),
    ],
)
def test_a_remark_is_answered_in_kind_and_changes_nothing(mood, line, key):
    scene = hall("bandit", mood=mood)
    assert is_from(said(scene, line), f"speech.{key}")
    assert (scene.band.mood, gold(scene), scene.exploits) == (mood, 100, [])


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("keep the change", "remark.donation"),
        ("pull the other one", "remark.doubt"),
        ("call off your dogs", "remark.call_off"),
        ("thanks for your time, we'll be off", "remark.parting.indifferent"),
        ("what would you take for the tin crown?", "remark.buy_prize"),
        ("what happens if the roof falls?", "remark.omen"),
        ("there used to be an army here", "remark.other"),
    ],
)
def test_a_saying_is_heard_and_is_no_order_or_bluff(line, key):
    scene = hall("bandit")
    scene.game.dungeon.rooms["1-2"].loot.append(Item("gold", 5))
    assert is_from(said(scene, line), f"speech.{key}")
    assert (scene.band.mood, gold(scene), scene.exploits) == ("indifferent", 100, [])


@pytest.mark.parametrize(
    ("line", "deals"),
    [
        ("OK, we'll go and get them", 1),
        ("very well, you shall have your torches", 1),
        ("we'll get them if you pay us first", 0),
        ("we'll find the stairs", 0),
        ("well, get them yourself", 0),
    ],
)
def test_to_say_that_an_errand_will_be_done_takes_it_on(line, deals):
    scene = hall().play("ask about work")
    said(scene, line)
    assert (len(scene.game.dungeon.deals), scene.view.prompt) == (deals, "encounter")


def test_a_wish_to_know_is_a_question():
    assert "Mog the Tall" in said(hall(), "we were told that you know who is in charge")


def test_a_prisoner_answers_as_one():
    scene = hall("bandit", plight="beaten").play("tie them up")
    assert is_from(said(scene, "are those ropes too tight?"), "speech.remark.comfort.captive")
    assert is_from(said(scene, "what ransom would they pay?"), "speech.remark.ransom.captive")
    assert scene.band.plight == "tied"


def test_to_send_a_prisoner_home_does_not_end_the_delve():
    scene = hall("bandit", plight="beaten").play("tie them up")
    said(scene, "go home and tell them what happened here")
    assert scene.game.log[-1].verb == "release" and not scene.game.delve.closed


def test_to_have_killed_their_own_is_no_boast():
    assert is_from(said(hall("bandit"), "we killed your boss"), "speech.deed.ours")


def test_a_call_to_wait_spends_no_turn():
    scene = hall(mood="hostile", dice={"peace": 1})
    said(scene, "wait! we can explain")
    assert scene.view.prompt == "encounter" and "peace" in scene.band.tried


@pytest.mark.parametrize(
    ("line", "paid"),
    [
        ("fine, we will pay", 40),
        ("make it 35", 35),
        ("twenty five gold", 25),
        ("too much", 0),
        ("40 gold is too much", 0),
        ("of course not", 0),
        ("fine speech", 0),
        ("deal with it", 0),
        ("there are 40 of us", 0),
        ("we have 100 gold", 0),
        ("last time it was 30 gold", 0),
        ("I will not pay 40 gold", 0),
        ("yes but who is your leader?", 0),
    ],
)
def test_gold_is_paid_only_by_a_line_that_says_so(line, paid):
    scene = hall(dice={"haggle": 20}).play("ask for the key")
    said(scene, line)
    assert gold(scene) == 100 - paid


@pytest.mark.parametrize(("roll", "left"), [(20, 79), (1, 60)])
def test_a_price_that_is_beaten_down_waits_to_be_agreed(roll, left):
    assert gold(hall(dice={"haggle": roll}).play("ask for the key", "too much", "agree")) == left


def test_a_number_in_a_members_name_is_no_offer():
    scene = hall().play("ask for the key")
    name = scene.game.party.members[-1].name = "Ægir O'Dea-2"
    assert parse(f"sheet {name}", scene.view, scene.memory).verb == "sheet"


def test_a_slip_of_typing_is_not_taken_for_speech():
    with pytest.raises(NotUnderstood):
        hall().play("I opne the door")


def test_the_folk_make_small_talk_in_their_own_voices():
    town = Town().play("talk to Hobday")
    assert "Thirty years" in said(town, "how long have you been guarding this gate?")
    assert is_from(said(town, "thanks, you have been a great help"), "town_talk.remark.thanks")
    assert "Turnips?" in said(town, "what do you know about turnips?")
    least = min(site.depth for site in town.view.town.sites)
    answer = said(town, "which dungeon is the safest for beginners?").casefold()
    assert [site.depth for site in town.view.town.sites if site.title.casefold() in answer] == [least]
    assert "drink going out" in said(town, "Good evening, Nan. How is business?")


def test_every_reply_belongs_to_a_remark_and_every_remark_has_one():
    replied = {
        key.split(".")[2] for key in RULES.prose if key.startswith(("speech.remark.", "town_talk.remark."))
    }
    assert replied == set(RULES.people.remarks) - {"hint"}


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("want to play dice?", "pastime"),
        ("do you need a doctor?", "concern"),
        ("wow", "exclamation"),
        ("repent, sinners", "sermon"),
        ("can we buy some torches?", "wares"),
        ("no deal", "dissent"),
        ("listen to reason", "calm"),
        ("farewell, and good luck", "parting"),
        ("goodbye", "parting"),
    ],
)
def test_a_line_that_is_no_command_is_heard_and_strikes_no_bargain(line, key):
    scene = hall("bandit", mood="unsure")
    assert is_from(said(scene, line), f"speech.remark.{key}")
    assert (scene.view.prompt, scene.band.mood, scene.band.terms) == ("encounter", "unsure", None)


@pytest.mark.parametrize("line", ["attakc", "opn door", "atack bandits", "take the zorp"])
def test_a_mistyped_order_is_still_put_right(line):
    with pytest.raises(NotUnderstood):
        hall("bandit").play(line)


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("alright, we're standing. what do you want?", ["what do you want?"]),
        ("my feet hurt. where is the exit?", ["where is the exit?"]),
        ("join us and you get a share", ["join us and you get a share"]),
        ("who are you? where is the prize?", ["who are you", "where is the prize?"]),
        ("we are in a hurry. go west", ["we are in a hurry", "go west"]),
    ],
)
def test_one_speech_gets_one_reply(line, parts):
    assert split(line, hall().view) == parts


def test_to_tell_prisoners_to_get_out_frees_them_and_moves_nobody():
    scene = hall("bandit", plight="beaten").play("go on, get out of here")
    assert scene.game.delve.room == "1-2" and "spared" in scene.exploits


def test_a_promise_does_not_hide_the_question_that_it_sweetens():
    scene = hall("bandit", plight="beaten").play("tell us where the traps are and we will let you live")
    assert "traps" in scene.band.asked


def test_speech_in_a_fight_is_told_what_can_still_be_said():
    with pytest.raises(NotUnderstood, match="past talking"):
        hall(count=12).play("attack", "sorry, that was rude")


def test_the_folk_weigh_the_whole_line():
    town = Town().play("talk to Hobday")
    assert "I'd start with" in said(town, "which dungeon is easiest?")
    assert is_from(said(town, "wow"), "town_talk.remark.exclamation")
    assert not town.play("thanks, goodnight").view.town.talking


def test_a_fact_that_opens_a_later_sentence_has_a_capital():
    assert worded("{who} drum. {who} hear {who}.", who="the orcs") == "the orcs drum. The orcs hear the orcs."


def test_a_meeting_with_captives_runs_out_of_talk():
    scene = hall("bandit", plight="tied", mood="unsure")
    scene.game.stack.append(Meeting(group=scene.band.id, gap=1))
    scene.band.tried += ["talk"] * scene.engine.rules.meetings.talks
    assert scene.reload().refusal("talk") == "talked_out"
