"""Tricks that no rule names. Each is two or more general rules at work together."""

from solo.events.fights import BlowStruck, FighterHarmed, FoesMoved, Manoeuvred
from solo.events.things import BarricadeTried
from solo.play.encounters import wandering
from solo.world.party import inventory
from tests.play.things.stage import Stage
from tests.scene import FAIL, SUCCEED, Closure, trap

SHUT = {"opened": True, "rolled": True}


def wait(stage, turns):
    for _ in range(turns):
        stage.play("wait")
    return stage


def term(blow, name):
    return name in blow.arithmetic


def test_oil_poured_under_a_door_and_lit_burns_those_beyond():
    stage = Stage("orc", 3, door=Closure(**SHUT), dice={"snare damage": 8})
    stage.play("pour oil under the door", "light the door")
    assert "burning" in stage.state("floor", "1-2") and stage.group.count == 0
    assert stage.game.dungeon.rooms["1-2"].dead == {"orc": 3}


def test_a_bench_pushed_onto_a_plate_springs_the_trap_on_nobody():
    stage = Stage(hall="A bench stands by the wall.", traps=[trap()]).play(
        "east", "push the bench onto the tile"
    )
    assert stage.game.dungeon.rooms["1-2"].trap.found and stage.play("east").game.delve.room == "1-3"
    assert all(member.hp == member.max_hp for member in stage.game.party.members)


def test_a_pot_thrown_through_an_archway_draws_the_guards_off():
    stage = Stage(
        "orc",
        2,
        hall="A clay pot stands in a corner.",
        dice={"foes surprised": SUCCEED},
        door=Closure(**SHUT),
    )
    stage.play("east", "throw the pot through the east archway")
    assert stage.group.room == "1-3" and stage.view.prompt == "explore"


def test_guards_drawn_by_a_noise_walk_over_scattered_spikes():
    stage = Stage("orc", 2, porch="A clay pot stands in a corner.")
    stage.group.room = stage.group.home = "1-3"
    stage.play("take the pot", "east", "scatter spikes", "west", "throw the pot through the east archway")
    assert stage.group.room == "1-2" and len(stage.group.wounds) == 2


def test_a_torch_thrown_onto_oil_in_the_next_room_lights_it():
    stage = Stage("orc", 2, dice={"snare damage": 2})
    stage.play("pour oil through the east archway", "throw a torch through the east archway")
    assert "burning" in stage.state("floor", "1-2") and stage.group.wounds


def test_a_flask_thrown_through_an_archway_oils_the_floor_beyond():
    stage = Stage().play("throw oil through the east archway")
    assert "oiled" in stage.state("floor", "1-2") and not stage.state("floor", "1-1")


def test_a_burning_door_smokes_out_the_room_behind_it():
    stage = Stage("orc", 2, door=Closure(**SHUT)).play("burn the door")
    assert wait(stage, 3).group.room == "1-3"


def test_a_door_that_is_locked_can_be_burnt_down():
    stage = wait(Stage(door=Closure(state="locked", rolled=True)).play("burn the door"), 4)
    assert stage.play("east").game.delve.room == "1-2"


def test_a_wet_blanket_outlasts_a_fire_that_takes_the_table():
    stage = Stage(porch="A blanket lies near a table.")
    stage.play("pour water on the blanket", "pour oil on the floor", "light the floor")
    while not stage.state("table"):
        stage.play("wait")
    assert "burning" in stage.state("table") and "burning" not in stage.state("blanket")


def test_a_bucket_filled_at_a_pool_puts_out_a_fire():
    stage = Stage(porch="A bucket stands between a pool and a table.")
    stage.play("fill the bucket", "burn the table", "pour the bucket on the table")
    assert stage.state("table") == ["wet"] and "smoky" in stage.state("air")


def test_a_broken_table_gives_a_torch():
    stage = Stage(porch="A table stands here.")
    torches = inventory.count(stage.game.party, "torch")
    stage.play("break the table", "light the stave")
    assert inventory.count(stage.game.party, "torch") == torches + 1


def test_a_rope_across_the_floor_fells_those_who_come():
    stage = Stage("orc", 2).play("tie the rope to the wall")
    stage.group.roams = True
    stage.run(wandering.wander)
    stage.play("attack")
    assert [move.how for move in stage.saw(Manoeuvred)].count("rises") == 2 and not stage.theirs


def test_hiding_in_a_barrel_and_shouting_makes_an_ambush():
    stage = Stage("orc", 2, porch="A barrel stands here.").play("hide in the barrel")
    stage.group.roams = True
    stage.roll(company=SUCCEED).play("shout").roll(company=FAIL).play("ambush")
    assert stage.ours and all(term(blow, "surprise") for blow in stage.ours) and not stage.theirs


def test_a_table_climbed_beforehand_is_high_ground_when_they_come():
    stage = Stage("orc", 2, porch="A table stands here.").play("climb on the table")
    stage.group.roams = True
    stage.run(wandering.wander)
    stage.forget().play("attack")
    assert stage.ours and all(term(blow, "high ground") for blow in stage.ours)


def test_a_table_thrown_over_is_cover_from_bows():
    stage = Stage("bandit", 2, hall="A table stands here.").engage(gap=4).play("overturn the table")
    assert stage.theirs and all(term(blow, "-4 cover") for blow in stage.theirs)


def test_a_fire_put_out_in_a_fight_leaves_smoke_that_spoils_shots():
    stage = (
        Stage("orc", 2, hall="A table stands here.")
        .engage()
        .play("burn the table", "pour water on the table")
    )
    shots = [blow for blow in stage.forget().play("shoot").saw(BlowStruck) if term(blow, "melee")]
    assert shots and all(term(blow, "-4 smoke") for blow in shots)


def test_a_foe_shoved_into_a_burning_table_is_burnt():
    stage = Stage("orc", 2, hall="A table stands here.").engage().play("burn the table")
    stage.forget().play("shove the tattooed orc into the fire")
    assert [(harm.who, harm.how) for harm in stage.saw(FighterHarmed)] == [("the tattooed orc", "fire")]


def test_a_torch_that_misses_still_lights_the_oil_under_them():
    stage = (
        Stage("orc", 2, dice={"handle": FAIL})
        .engage()
        .play("pour oil on the floor", "throw a torch at the broken-tusked orc")
    )
    assert "burning" in stage.state("floor") and all(foe.hp < foe.max_hp for foe in stage.fight.foes)


def test_a_wall_of_fire_keeps_wolves_off_while_the_party_shoots():
    stage = Stage("wolf", 2, dice={"spell damage": 1}).engage(gap=2).play("light the oil")
    stage.forget().play("attack")
    assert [moved.how for moved in stage.saw(FoesMoved)] == ["baulk"] and stage.ours and not stage.theirs


def test_a_fallen_foe_can_be_dragged_across_a_doorway():
    stage = Stage("orc", 1, dice={"attack": 20, "damage": 8}).engage().play("auto")
    stage.play("drag the dead orc against the east archway")
    assert stage.game.dungeon.links["arch"].barricade.endswith("dead orc")


def test_a_barricade_that_burns_away_blocks_nothing():
    stage = Stage(porch="A table stands here.").play(
        "push the table against the east archway", "burn the table"
    )
    assert stage.game.dungeon.links["door"].barricade
    assert not wait(stage, 4).game.dungeon.links["door"].barricade


def test_two_barricades_buy_a_rest_but_not_for_ever():
    stage = Stage("orc", 2, hall="A table and a bench stand here.")
    stage.group.room, stage.group.home, stage.group.roams = "1-3", "1-3", True
    stage.play("east", "push the table against the east archway", "push the bench against the west archway")
    for _ in range(3):
        assert stage.view.prompt == "explore"
        stage.run(wandering.wander)
    assert [tried.how for tried in stage.saw(BarricadeTried)] == ["holds", "failing", "bursts"]
    assert stage.view.prompt == "encounter"


def test_a_chest_that_will_not_open_can_be_burnt_for_its_gold():
    stage = wait(Stage(chest=Closure(state="locked", rolled=True)).play("burn the chest"), 4)
    assert [(item.key, item.count) for item in stage.game.dungeon.rooms["1-1"].loot] == [("gold", 50)]


def test_stone_burns_once_it_is_oiled():
    stage = Stage(porch="A stone statue stands here.")
    assert stage.play("burn the statue").state("statue") == ["scorched"]
    assert "burning" in stage.play("oil the statue", "burn the statue").state("statue")
