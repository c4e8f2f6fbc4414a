"""Questions, lies, deals, prisoners and followers."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from solo.cli.launch import prepare
from solo.events.people import Answered, LieFound
from solo.language.parser import parse, split
from solo.rulebook.loader import load_rules
from solo.ui.menu import NewGame
from solo.world.groups import Group
from solo.world.parser_memory import Memory
from solo.world.party import inventory
from tests.play.people.hall import hall
from tests.play.people.inquiry import Visit, bargain, inquire
from tests.scene import FAIL, SUCCEED, Scene, trap

GUIDE = (Path(__file__).parents[3] / "docs/rules/people.md").read_text("utf-8")
LINES = yaml.safe_load((Path(__file__).parent / "lines.yaml").read_text("utf-8"))


def gold(scene):
    return inventory.count(scene.game.party, "gold")


def example(name, folder):
    (folder / name).write_text(re.search(rf"# {name}\n(.*?)```", GUIDE, re.S)[1], "utf-8")
    return str(folder / name)


@pytest.mark.parametrize("verb", LINES)
def test_a_typed_line_does_what_it_says(verb):
    view = hall().play("ask for the key").view
    read = {line: [parse(part, view, Memory()).verb for part in split(line, view)] for line in LINES[verb]}
    assert {line: verbs for line, verbs in read.items() if verbs != [verb]} == {}


@pytest.mark.parametrize(
    ("line", "topic", "word"),
    [
        ("ask the goblin where the prize is", "prize", "Vault"),
        ("where is the crown?", "prize", "Vault"),
        ("who do you work for?", "leader", "Mog"),
        ("what are you afraid of?", "fear", "fire"),
        ("what lies to the east?", "room", "Vault"),
        ("tell me about the next room", "room", "Vault"),
        ("ask the goblin who leads them", "leader", "Mog"),
        ("how many of you are there", "numbers", "5"),
        ("tell me about Mog", "person", "Vault"),
        ("how do we get out of here", "way", "Porch"),
    ],
)
def test_a_friend_answers_from_the_facts_and_it_goes_in_the_notes(line, topic, word):
    scene = hall(mood="friendly").play(line)
    (answer,) = scene.saw(Answered)
    assert answer.topic == topic and word in answer.words
    assert any(word in told.gist for told in scene.view.people.told)


def test_nobody_tells_what_they_could_not_know_or_says_anything_twice():
    total = Counter()
    for seed in "abc":
        total.update(inquire(seed))
    assert total["rooms"] > 30 and total["speeches"] > 150 and total["lies"] == total["exposed"]
    assert total["unknowable"] == total["misled"] == total["repeated"] == 0


def test_a_price_waits_through_a_save_and_the_talk_goes_on_the_same():
    straight, resumed = (hall().play("where is the prize?") for _ in range(2))
    assert not straight.view.people.told and straight.view.people.price.gold == 5
    assert resumed.reload().view.choices == straight.view.choices and len(straight.view.choices) <= 9
    for scene in (straight, resumed):
        scene.play("yes", "who are you?", "where is the key")
    assert resumed.text == straight.text and resumed.game == straight.game
    assert gold(resumed) == 95 and "iron key" in resumed.text and len(resumed.view.choices) <= 9


def lied_to():
    scene = hall(manner="sly", mood="friendly", traps=[trap(room="1-3")], seed="liar")
    assert "safe" in scene.play("are there any traps?").view.people.told[0].gist
    return scene


def test_a_lie_is_confessed_when_pressed():
    scene = lied_to()
    scene.dice.script["accuse"] = 20
    told = scene.play("you are lying").view.people.told
    assert told[0].false and "has a trap" in told[2].gist and scene.saw(LieFound)[0].how == "confessed"


def test_a_lie_comes_out_when_another_tells_the_truth():
    scene = lied_to()
    scene.game.dungeon.groups["c"].mood = "friendly"
    scene.game.dungeon.groups["c"].room, scene.band.room = "1-1", "1-2"
    scene.play("west", "ask about traps")
    assert [event.how for event in scene.saw(LieFound)] == ["contradicted"]


def test_every_errand_can_be_done_and_ends_as_the_leaders_nature_foretells():
    endings = Counter(bargain(f"deal {number}", number) for number in range(24))
    assert {ending for _, ending in endings} - {"not offered"} == {"honoured", "betrayed"}
    assert len({kind for kind, _ in endings}) >= 5


@pytest.mark.parametrize(("offer", "roll", "left"), [(40, 1, 60), (20, 20, 80), (20, 1, 100), (19, 20, 100)])
def test_an_offer_for_the_key_must_be_near_its_price(offer, roll, left):
    scene = hall(dice={"haggle": roll}).play(f"offer {offer} gold for the key")
    assert gold(scene) == left and inventory.has(scene.game.party, "key") == (left < 100)


def test_safe_passage_binds_the_whole_faction_and_to_break_it_is_remembered():
    scene = hall(mood="hostile", dice={"reaction": 2}).play("let us pass", "yes", "east")
    assert scene.view.fight.mood == "indifferent"
    assert scene.play("attack").exploits[:2] == ["made_pact", "betrayed"]


def test_a_guide_shows_the_trap_and_goes_home():
    scene = hall(traps=[trap(room="1-3")]).play("lead us to the prize", "yes")
    assert scene.band.count == 3 and scene.view.people.guided_by == "arch"
    scene.play("east")
    assert scene.game.dungeon.rooms["1-3"].trap.found and not scene.view.people.guided_by


@pytest.mark.parametrize(("line", "cowed"), [("threaten them", False), ("threaten them with fire", True)])
def test_a_threat_is_the_better_for_naming_their_fear(line, cowed):
    assert (hall(mood="unsure", dice={"threat": 7}).play(line).band.mood == "indifferent") == cowed


def test_to_surrender_costs_gold_that_can_be_won_back():
    scene = hall(mood="attacks").play("we surrender")
    assert (scene.view.prompt, scene.view.room.id, gold(scene)) == ("explore", "1-1", 50)
    assert scene.game.dungeon.rooms["1-3"].loot[-1].count == 50


def test_a_prisoner_is_worth_more_to_their_own_people():
    assert gold(hall(plight="beaten", count=1).play("ransom them")) == 103
    scene = hall(plight="asleep", count=1, dice={"tie sleepers": 20, "reaction": 7})
    assert gold(scene.play("tie them up", "take them along", "east", "ransom them")) == 125


def test_a_freed_captive_joins_the_party_for_nothing():
    scene = hall(plight="tied", count=1).play("untie the prisoner", "join us")
    assert (scene.game.party.members[-1].name, gold(scene), scene.exploits) == (
        "Nib",
        100,
        ["freed", "recruited"],
    )


def test_a_fed_beast_follows_and_can_be_set_on_others():
    dice = {"reaction": 6, "party surprised": FAIL, "foes surprised": FAIL, "beast strays": FAIL}
    scene = Scene(monsters=("wolf", 3), dice=dice)
    foes = scene.game.dungeon.groups["o"] = Group(id="o", monster="orc", count=6, home="1-3", room="1-3")
    assert scene.play("east").refusal("lead the wolves") == "will_not_follow.beast"
    scene.play("offer food", "lead the wolves", "east", "set the wolves on them")
    assert foes.count < 6 and scene.view.prompt == "fight"


def test_a_beast_can_be_scared_off():
    scene = Scene(monsters=("wolf", 2), dice={"reaction": 7, "threat": SUCCEED, "party surprised": FAIL})
    assert scene.play("east", "scare them off").game.dungeon.groups["g"].room == "1-3"


def test_a_modules_person_has_topics_a_want_and_a_reward(tmp_path):
    rules, setup = prepare(NewGame(seed="1", module=example("ferry.yaml", tmp_path)))
    visit = Visit("1", rules, module=setup.module)
    nan = visit.beside(visit.dungeon.groups[visit.dungeon.people["nan"].group])
    assert visit.do("ask", nan, text="what about the water")[-1].words == "It runs backwards on Thursdays."
    visit.do("ask", nan, "want")
    visit.do("agree", nan)
    visit.play.party.members[0].pack += visit.dungeon.rooms[visit.dungeon.deals[0].errand.room].loot[:1]
    potions = inventory.count(visit.play.party, "healing_potion")
    visit.do("claim", nan)
    assert inventory.count(visit.play.party, "healing_potion") == potions + 1
    assert [faction.name for faction in visit.dungeon.factions.values()] == ["the Bilge Rats"]


def test_a_house_rule_adds_a_topic_that_only_leaders_know(tmp_path):
    scene = hall(rules=load_rules(example("moon.yaml", tmp_path)), standing=3, dice={"reaction": 7})
    assert "Mog" in scene.play("what of the moonlight?").text and "the well" not in scene.text
    assert "It is kept in the well." in scene.play("east", "ask about the moon").text
