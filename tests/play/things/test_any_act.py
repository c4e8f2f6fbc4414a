"""What holds for every act on every thing at every prompt. `SOLO_HOSTILE_ROUNDS=20` searches more widely."""

import os
import random

import msgspec
import pytest

from solo.game.engine import start
from solo.language.narrator import narrate, refusal
from solo.play.core import exits
from solo.play.kernel.context import Refused
from solo.play.things.hand import at_hand
from solo.rulebook.loader import load_rules
from solo.world.commands import Command
from solo.world.game import Setup
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.sorts import fits
from tests.play.things.stage import Stage
from tests.properties.test_random_play import a_choice, change_hidden_facts, reloaded
from tests.scene import FAIL, Closure, trap

ROUNDS = int(os.environ.get("SOLO_HOSTILE_ROUNDS", "1"))
RULES = load_rules("standard")
ACTS, PLACES = list(RULES.things.acts), list(RULES.things.places)
FORCES = ["burn", "pour", "push", "topple", "throw", "block", "wedge", "break", "put", "drop", "oil", "tie"]
HALL = (
    "A stone statue stands over a table, a stool, a barrel and a chasm. "
    "A silver goblet, a clay pot and a blanket lie in the sand by a pool."
)


def hall(**stage):
    return Stage("orc", 3, porch=HALL, hall=HALL, **stage)


PROMPTS = {
    "explore": lambda: hall(chest=Closure(), door=Closure()),
    "encounter": lambda: hall(traps=[trap(found=True)]).meet("unsure"),
    "fight": lambda: hall(traps=[trap(found=True)], terrain="ledge").engage(),
    "chase": lambda: hall().chased(),
    "critical": lambda: hall(dice={"attack": 20}).engage().play("criticals ask", "attack"),
    "shield": lambda: hall(dice={"monster attack": 16}).engage().play("shields ask", "attack"),
    "declare": lambda: hall(door=Closure()).play("open east door"),
    "leave": lambda: hall().play("west"),
    "trap": lambda: Stage(hall=HALL, traps=[trap(found=True)]).play("east", "east"),
    "click": lambda: Stage(hall=HALL, traps=[trap()], dice={"notice": FAIL}).play("east", "press the tile"),
}


def an_act(engine, chance, act, target=None):
    """Foes and ways are named more often than their number would have it."""
    hand = at_hand(engine.play) if engine.game.delve.room else {}
    ids = [*hand, "nonsense", *[id for id, one in hand.items() if one.where & {"foe", "way", "vital"}] * 3]
    using, tool = (chance.choice(ids) * (chance.random() < odds) for odds in (0.45, 0.15))
    who = chance.choice(engine.game.party.members).name * (chance.random() < 0.1)
    place = chance.choice(PLACES) * bool(using)
    return Command("handle", target or chance.choice(ids), using, who, act=act, place=place, tool=tool)


def a_likely_act(engine, chance, act):
    """One made to fit some rule, since few acts at random do anything."""
    rule = chance.choice(RULES.things.acts[act].rules + RULES.things.fighting.get(act, ()) * 2)
    hand = at_hand(engine.play).values()
    target, using = (
        chance.choice([one.id for one in hand if words and fits(words, one.words)] or [""])
        for words in (rule.it, rule.other)
    )
    place = chance.choice([one for one in PLACES if using and fits(rule.place, {one})] or [""])
    return Command("handle", target, using, act=act, place=place)


def attempt(engine, command):
    """Its events, or None. A refusal has words, changes nothing, and is the same whatever is hidden."""
    before = msgspec.json.encode(engine.game)
    try:
        events = engine.apply(command)
    except Refused as refused:
        assert msgspec.json.encode(engine.game) == before and not engine.play.events
        assert "{" not in refusal(refused, engine.rules)
        return None
    assert not [line for event in events if "{" in (line := narrate(event, engine.rules, "") or "")]
    return events


def answer(engine, command):
    try:
        engine.apply(command)
    except Refused as refused:
        return refusal(refused, engine.rules)
    return ""


@pytest.mark.parametrize("prompt", PROMPTS)
def test_every_act_and_every_thing_is_done_or_refused_at_every_prompt(prompt):
    stage, chance = PROMPTS[prompt](), random.Random(prompt)
    assert stage.view.prompt == prompt
    things, engine, done = list(at_hand(stage.engine.play)), reloaded(stage.engine), 0
    for index in range(max(len(ACTS), len(things)) * ROUNDS):
        target = things[(index + index // len(ACTS)) % len(things)]
        if attempt(engine, an_act(engine, chance, ACTS[index % len(ACTS)], target)) is not None:
            engine, done = reloaded(stage.engine), done + 1
    assert done or prompt in ("critical", "shield", "click")


def mayhem(engine, chance, commands, acts=ACTS):
    """Acts at random, with enough listed choices to get about and into trouble."""
    for _ in range(commands):
        if engine.view.prompt == "over":
            return
        wandering = chance.random() < 0.25
        tries = (a_likely_act(engine, chance, chance.choice(acts)) for _ in range(0 if wandering else 6))
        yield next(filter(engine.view.allows, tries), None) or a_choice(engine.view, chance)


def a_dungeon(seed):
    return start(RULES, Setup(seed=seed, size="small"), referee=True)[0], random.Random(seed)


@pytest.mark.parametrize("number", range(2 * ROUNDS))
def test_a_save_resumes_the_same_and_no_refusal_tells_what_is_hidden(number):
    engine, chance = a_dungeon(f"things {number}")
    if number % 2:
        engine = reloaded(PROMPTS[chance.choice(["fight", "encounter", "chase"])]().engine)
    for command in mayhem(engine, chance, 20, ACTS + 3 * list(RULES.things.fighting)):
        twin, probe = reloaded(engine), an_act(engine, chance, chance.choice(ACTS))
        if not engine.view.allows(probe):
            blind = reloaded(engine)
            change_hidden_facts(blind.game)
            assert answer(blind, probe) == answer(engine, probe)
        assert attempt(engine, command) == twin.apply(command) and twin.game == engine.game


def prizes(game):
    """Wherever it may be had from."""
    rooms = game.dungeon.rooms.values()
    items = [item for room in rooms for item in (*room.loot, *(room.chest.contents if room.chest else ()))]
    items += [item for member in game.party.members for item in member.pack]
    items += [thing.item for thing in game.dungeon.things.values() if thing.item and not thing.gone]
    return sum(item.key == "prize" for item in items)


@pytest.mark.parametrize("number", range(3 * ROUNDS))
def test_nothing_seals_the_party_in_or_destroys_the_prize(number):
    chance, prize = random.Random(number), Item("prize", name="paper crown", value=100)
    stage = Stage(porch=HALL, hall=HALL, door=Closure(opened=True, rolled=True), chest=Closure(), contents=[])
    porch = stage.engine.play.room
    (porch.loot, porch.chest.contents, stage.hero.pack)[number % 3].append(prize)
    stage.game.dungeon.wanderers = []
    for member in stage.game.party.members:
        member.hp = member.max_hp = 500
    engine = stage.engine
    for command in mayhem(engine, chance, 20, FORCES):
        attempt(engine, command)
        assert prizes(engine.game) == 1
        lying = [
            thing for thing in engine.game.dungeon.things.values() if thing.item == prize and not thing.gone
        ]
        assert all(thing.room in engine.game.dungeon.rooms and "burnt" not in thing.state for thing in lying)
    assert not [
        link for link in engine.game.dungeon.links.values() if exits.obstacle(engine.play, link, link.a)
    ]
    for _ in range(12):
        leaving = [Command("walk_out"), Command("go_home"), *engine.view.choices]
        if engine.view.prompt != "over":
            engine.apply(next(filter(engine.view.allows, leaving)))
    assert engine.game.delve.ended == "home"


def wealth(engine):
    """All that could be sold, wherever it lies, counting gear at its price."""
    game, rules = engine.game, engine.rules
    items = [item for room in game.dungeon.rooms.values() for item in room.loot]
    items += [item for member in game.party.members for item in (*member.pack, *member.equipped)]
    items += [thing.item for thing in game.dungeon.things.values() if thing.item and not thing.gone]
    return sum(
        max(inventory.worth(rules, item), getattr(rules.gear[item.key], "price", 0) * item.count)
        for item in items
    )


@pytest.mark.parametrize("number", range(ROUNDS))
def test_no_round_of_acts_makes_gold_without_end(number):
    """Whatever a room has to give, it gives in the first passes."""
    chance = random.Random(number)
    nouns = [
        kind.nouns[0] for kind in RULES.things.kinds.values() if kind.nouns and "portable" in kind.traits
    ]
    stage = Stage(
        porch=f"Here are a silver goblet, a table and a {chance.choice(nouns)}.", seed=f"gold {number}"
    )
    engine, totals = stage.engine, []
    stage.game.dungeon.wanderers = []
    gainful = ["search", "pry", "break", "cut", "dig", "untie", "burn", "pull"]
    acts = ["take", "put", *chance.sample(gainful, 3), "take"]
    for _ in range(5):
        for act in acts:
            for id, one in at_hand(engine.play).items():
                if "loose" in one.where or (one.item and one.item.sort):
                    answer(engine, Command("handle", id, act=act))
        totals.append(wealth(engine))
    assert totals[-1] <= totals[-3], (acts, totals)
