"""A sensible act leaves a change that is kept, told and of use."""

import pytest

from solo.play.core import light
from solo.play.things import describing
from tests.play.things.stage import Stage
from tests.properties.test_random_play import reloaded


def told(stage):
    return describing.room_now(reloaded(stage.engine).play)


def packed(stage, name):
    items = [item for member in stage.game.party.members for item in member.pack]
    return next((item for item in items if name in (item.name or item.key)), None)


@pytest.mark.parametrize(
    ("room", "line", "words"),
    [
        ("There is soot on a statue.", "smear the soot on the statue", "The statue is smeared with soot."),
        ("Shards lie here.", "sweep the shards aside", "swept to one side"),
        ("A barrow stands here.", "empty the barrow", "The barrow is emptied out."),
        ("A clockwork bird stands here.", "wind up the bird", "wound up and going"),
        ("An umbrella lies here.", "open the umbrella", "spread wide"),
        ("Moss grows by a hole.", "stuff the moss into the hole", "The tuft of moss is in the hole."),
        ("There is a hole.", "plug the hole", "The rag is in the hole."),
        ("A stream runs past some rubble.", "dam the stream with rubble", "dammed with rubble"),
        ("A fresco is here.", "deface the fresco", "hacked past knowing"),
        ("A grille is here.", "bend the grille", "bent out of true"),
        ("Earth lies by a lamp.", "dig the earth out of the lamp", "dug over"),
        ("A skeleton lies here.", "bury the skeleton", "under a cairn"),
        ("A pillar stands here.", "build a fire by the pillar", "on fire"),
    ],
)
def test_the_change_is_saved_and_told(room, line, words):
    assert words in told(Stage(porch=room).play(line))


def test_what_is_shaken_loose_comes_down_with_no_roll_and_can_be_carried():
    stage = Stage(porch="A bracket is here.", dice={"handle": 1}).play(
        "shake the bracket", "pull the bracket"
    )
    assert packed(stage.play("take the bracket"), "bracket")


def test_glowing_slime_on_a_pole_is_a_light_but_only_once():
    stage = Stage(porch="Glowing slime covers a statue.").play(
        "smear the slime on the pole", "put out the torch"
    )
    assert light.lit(stage.engine.play) and packed(stage, "pole").stuff == (("coated", "slime"),)
    assert "dimmed" in stage.state("slime")


def test_grease_makes_stone_burn():
    stage = Stage(porch="Lard lies by a statue.").play("smear the lard on the statue", "burn the statue")
    assert "burning" in stage.state("statue")


def test_a_knotted_sheet_will_do_for_a_rope():
    stage = Stage(porch="A sheet lies by a pillar.").play("knot the sheet", "tie the sheet to the pillar")
    assert "tied" in stage.state("pillar")


def test_a_copy_says_what_the_writing_did():
    stage = Stage(porch="An inscription is here.").play("copy the inscription")
    assert packed(stage, "copy").closer.startswith("It came from the inscription. ")
    assert packed(stage.play("copy the inscription"), "copy").count == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chalk a skull on the wall", "marked with a skull."),
        ("carve my name in the wall", "marked with your name."),
        ('write "Turn Back" on the wall', "marked with “Turn Back”."),
        ("mark the wall", "marked with your sign."),
    ],
)
def test_a_mark_is_what_the_player_drew(line, words):
    assert words in told(Stage(porch="A pillar stands here.").play(line))


def test_cobwebs_can_be_pulled_down_on_foes():
    stage = Stage("orc", 1, hall="Cobwebs hang here.").engage()
    stage.play("pull the cobwebs down on the orc", "attack")
    assert "loosed" in stage.state("cobwebs") and "slowed" in repr(stage.events)


def test_a_rope_made_of_a_banner_can_be_tied_but_no_gem_can_be_made():
    stage = Stage(porch="A banner hangs by a bench.")
    assert stage.refusal("make a gem out of the bench") == "act"
    made = packed(stage.play("make a cord out of the banner"), "cord")
    assert (made.sort, made.value) == ("string, cloth", None)
    assert "tied" in stage.play("tie the cord to the bench").state("bench")


def test_rubble_heaped_in_a_way_blocks_it():
    stage = Stage(porch="Rubble lies here.").play("pile the rubble against the east arch")
    assert stage.game.dungeon.links["door"].barricade


def test_sand_is_not_both_smooth_and_dug():
    assert Stage(porch="Sand lies here.").play("smooth the sand", "dig the sand").state("sand") == ["dug"]
