"""The obstacles that belong to one purpose."""

import pytest

from solo.events.puzzles import PuzzleAnswered
from solo.generate.stocking.puzzles import set_in
from solo.rulebook.loader import load_rules
from tests.scene import SUCCEED, Scene

RULES = load_rules()
WILD_PROPS = "A blanket, a flute, a candle and some chalk lie here."
WILD = [
    ("birth_squeeze", "oil the squeeze", "grease"),
    ("birth_squeeze", "climb drapery", "over"),
    ("birth_squeeze", "break knob", "knock_off"),
    ("birth_squeeze", "crawl through squeeze", "exhale"),
    ("river_veil", "go west; push boulder; go east", "divert"),
    ("river_veil", "put rations in hand", "offering"),
    ("river_veil", "put blanket under waterfall", "roof"),
    ("river_veil", "run through waterfall", "plunge"),
    ("clenched_valve", "go west; press nerve; go east", "nerve"),
    ("clenched_valve", "tickle whiskers", "tickle"),
    ("clenched_valve", "prop valve open with pole", "prop"),
    ("clenched_valve", "oil valve", "oiled"),
    ("clenched_valve", "push through valve", "swallowed"),
    ("sour_reach", "sing", "lullaby"),
    ("sour_reach", "sing to gland", "lullaby"),
    ("sour_reach", "throw chalk in juice", "sweeten"),
    ("sour_reach", "tie rope round gland", "ligature"),
    ("sour_reach", "lay blanket over juice", "stepping"),
    ("sour_reach", "wade", "wade"),
    ("loose_tun", "go west; pull lever; go east", "let_go"),
    ("loose_tun", "wedge tun with spike", "chock"),
    ("loose_tun", "tie tun with rope", "lash"),
    ("loose_tun", "smash tun", "broach"),
    ("loose_tun", "run past tun", "time_it"),
    ("last_watch", "go west; ring bell; go east", "eight_bells"),
    ("last_watch", "play flute", "pipe_down"),
    ("last_watch", "throw rope to sailors", "lifeline"),
    ("last_watch", "give rations to sailors", "grog"),
    ("last_watch", "push through sailors", "through"),
    ("thirsty_roots", "go west; pull bung; go east", "watering"),
    ("thirsty_roots", "pour water on roots", "libation"),
    ("thirsty_roots", "throw chalk at roots", "wither"),
    ("thirsty_roots", "cut roots", "mow"),
    ("thirsty_roots", "push through roots", "shut_eyes"),
    ("small_frontier", "kneel", "homage"),
    ("small_frontier", "give rations to little people", "tribute"),
    ("small_frontier", "put spike on rampart", "cold_iron"),
    ("small_frontier", "jump over rampart", "invade"),
    ("frozen_square", "go west; beat drum; go east", "open_ranks"),
    ("frozen_square", "play flute", "any_call"),
    ("frozen_square", "throw blanket over pikes", "smother"),
    ("frozen_square", "break pikes", "snap"),
    ("frozen_square", "crawl under pikemen", "crawl"),
    ("glass_hill", "go west; shut sluice; go east", "shut_off"),
    ("glass_hill", "scatter chalk on slope", "grit"),
    ("glass_hill", "spike the slope", "pegs"),
    ("glass_hill", "cut steps", "steps"),
    ("glass_hill", "cross slope", "slither"),
]
BUILT_PROPS = "A blanket, a hat, a bouquet, a ledger, a mirror and some chalk lie here."
BUILT = [
    ("lower_eye", "go west; turn crank; go east", "wind"),
    ("lower_eye", "throw chalk on pane", "smear"),
    ("lower_eye", "cover pane with blanket", "drape"),
    ("lower_eye", "put out torch; cross the pane", "unlit"),
    ("lower_eye", "cross the pane", "seen"),
    ("sideways_fall", "walk along the left wall", "wall_walk"),
    ("sideways_fall", "lean on left wall", "wall_walk"),
    ("sideways_fall", "tie rope to chain", "handline"),
    ("sideways_fall", "spike the joints", "rungs"),
    ("sideways_fall", "jump", "tumble"),
    ("missed_cue", "moon", "prompt"),
    ("missed_cue", "throw bouquet to tenor", "tribute"),
    ("missed_cue", "wear hat", "walk_on"),
    ("missed_cue", "push through the music", "barge"),
    ("painted_door", "take chalk; draw a handle on the painted door", "handle"),
    ("painted_door", "take chalk; draw handle", "handle"),
    ("painted_door", "knock on painted door", "expected"),
    ("painted_door", "go west; pull line; go east", "fly"),
    ("painted_door", "pry curtain", "lever"),
    ("painted_door", "lift curtain", "under"),
    ("closed_shelves", "go west; take green book; go east; put green book in gap", "returned"),
    ("closed_shelves", "put ledger in gap", "stopgap"),
    ("closed_shelves", "cut shelves", "prune"),
    ("closed_shelves", "burn shelves", "threaten"),
    ("closed_shelves", "squeeze through shelves", "squeeze"),
    ("ink_ford", "say bridge", "word"),
    ("ink_ford", "throw blanket in river", "blot"),
    ("ink_ford", "throw ledger in ink", "stepping"),
    ("ink_ford", "wade", "wade"),
    ("stopped_piston", "go west; turn wheel; go east", "inch"),
    ("stopped_piston", "oil piston", "oiled"),
    ("stopped_piston", "open valve", "bleed"),
    ("stopped_piston", "crawl under piston", "drain"),
    ("stopped_piston", "crawl through drain", "drain"),
    ("grit_brushes", "say 88", "number"),
    ("grit_brushes", "say eighty-eight", "number"),
    ("grit_brushes", "take chalk; write 7 on plate", "forge"),
    ("grit_brushes", "show mirror to lens", "reflect"),
    ("grit_brushes", "throw rope into brushes", "foul"),
    ("grit_brushes", "run through brushes", "scoured"),
    ("stray_sod", "turn coat inside out", "turncoat"),
    ("stray_sod", "turn our coats", "turncoat"),
    ("stray_sod", "spike the turf", "pinned"),
    ("stray_sod", "lay rope along path", "clew"),
    ("stray_sod", "follow path", "trudge"),
    ("last_stallholder", "say cock-a-doodle-doo", "crow"),
    ("last_stallholder", "give rations to stallholder", "victuals"),
    ("last_stallholder", "sing", "tune"),
    ("last_stallholder", "put spike on counter", "iron"),
    ("last_stallholder", "shake her hand", "handshake"),
]
PLAIN_PROPS = "A blanket, a hat, a flute, a mirror, a doll and some chalk lie here."
PLAIN = [
    ("long_funeral", "go west; take royal bones; go east; put bones on bier", "burial"),
    ("long_funeral", "wear hat", "veiled"),
    ("long_funeral", "play flute", "knell"),
    ("long_funeral", "lie on bier", "borne"),
    ("breathless_door", "say Pemu", "barber"),
    ("breathless_door", "oil silver mirror", "greased"),
    ("breathless_door", "warm silver mirror with torch", "warmed"),
    ("breathless_door", "creep past doorkeeper", "unbreathing"),
    ("breathless_door", "kiss doorkeeper", "kissed"),
    ("sanctuary_veil", "go west; wash in laver; go east; kneel", "kneel"),
    ("sanctuary_veil", "go west; wash hands; go east; kneel on step", "kneel"),
    ("sanctuary_veil", "hold mirror in veil", "turned"),
    ("sanctuary_veil", "walk through veil", "scorched"),
    ("pent_prayers", "say amen", "amen"),
    ("pent_prayers", "open louvre with pole", "poled"),
    ("pent_prayers", "throw stone at louvre", "stoned"),
    ("pent_prayers", "put out torch; crawl under moths", "unlit"),
    ("pent_prayers", "walk through moths", "heard"),
    ("stray_fever", "go west; take bark; go east; give bark to fever", "dosed"),
    ("stray_fever", "pour water on keystone", "sponged"),
    ("stray_fever", "cover fever with blanket", "sweated"),
    ("stray_fever", "sit with keystone", "vigil"),
    ("stray_fever", "run through fever", "caught"),
    ("long_operation", "give rag to gloves; give rope to gloves", "suture"),
    ("long_operation", "give rag to gloves; give rag to gloves", "suture"),
    ("long_operation", "go west; strike gong; go east", "luncheon"),
    ("long_operation", "push table", "wheeled"),
    ("long_operation", "crawl under table", "under"),
    ("leaking_seascape", "go west; take calm; go east; show calm to storm", "paired"),
    ("leaking_seascape", "pour oil on waves", "oiled"),
    ("leaking_seascape", "take chalk; draw a sun on the painting", "sun"),
    ("leaking_seascape", "cover painting with blanket", "draped"),
    ("leaking_seascape", "turn painting to the wall", "faced"),
    ("leaking_seascape", "wade", "wade"),
    ("stuffed_pack", "go west; take label; go east; put label on plinth", "labelled"),
    ("stuffed_pack", "put doll on plinth", "watcher"),
    ("stuffed_pack", "edge past wolves", "backward"),
    ("stuffed_pack", "attack wolves", "unpicked"),
    ("stuffed_pack", "burn wolves", "fired"),
    ("stuffed_pack", "run past wolves", "bolt"),
    ("lost_shift", "knock back", "reply"),
    ("lost_shift", "knock on wall", "reply"),
    ("lost_shift", "leave rations on ledge", "crust"),
    ("lost_shift", "prop roof with pole", "propped"),
    ("lost_shift", "dig through wall", "rescue"),
    ("lost_shift", "run past knockers", "pelted"),
    ("counting_pony", "pull pin", "uncouple"),
    ("counting_pony", "uncouple last tub", "uncouple"),
    ("counting_pony", "feed pony", "bribe"),
    ("counting_pony", "oil wheels", "greased"),
    ("counting_pony", "stroke pony", "coaxed"),
    ("counting_pony", "climb over tubs", "over"),
    ("short_count", "go west; take skull; go east; put skull in cot", "recaptured"),
    ("short_count", "put blanket in cot", "dummy"),
    ("short_count", "take chalk; write 39 on slate", "cooked"),
    ("short_count", "lie in cot", "counted"),
    ("ten_years", "say guilty", "plea"),
    ("ten_years", "plead guilty", "plea"),
    ("ten_years", "pour water on hourglass", "clogged"),
    ("ten_years", "pry cage", "sprung"),
    ("ten_years", "cross flags", "served"),
    ("slow_blast", "go west; start clock; go east", "restart"),
    ("slow_blast", "pull apprentice", "towed"),
    ("slow_blast", "poke explosion with pole", "snuffed"),
    ("slow_blast", "throw blanket over splinters", "netted"),
    ("slow_blast", "edge through splinters", "threaded"),
    ("quick_doubles", "take their hands", "swing"),
    ("quick_doubles", "dance with doubles", "swing"),
    ("quick_doubles", "throw dust on quicksilver", "dulled"),
    ("quick_doubles", "show mirror to doubles", "regress"),
    ("quick_doubles", "put out torch; cross the spill", "unlit"),
    ("quick_doubles", "push through doubles", "merged"),
    ("last_engine", "go west; pull pawl; go east", "unwind"),
    ("last_engine", "pour water on skein", "slackened"),
    ("last_engine", "wave rag at ballista", "truce"),
    ("last_engine", "throw stone at ballista", "decoy"),
    ("last_engine", "rush ballista", "charge"),
    ("sown_men", "throw stone at spearmen", "discord"),
    ("sown_men", "water furrows", "watered"),
    ("sown_men", "shout at spearmen", "inspected"),
    ("sown_men", "cut spearmen", "reaped"),
    ("sown_men", "run through furrows", "gauntlet"),
    ("pent_prayers", "amen", "amen"),
]


def at(key, props):
    """It bars the hall's east arch, and its far parts are in the porch."""
    scene = Scene(RULES, dice={"handle": SUCCEED, "save": SUCCEED})
    hall = scene.game.dungeon.rooms["1-2"]
    hall.text = props
    state = set_in(scene.game.dungeon, hall, key)
    state.ways, state.far = ["arch"], dict.fromkeys(RULES.puzzles[key].far_parts, "1-1")
    state.riddle = "aria_moon" if RULES.puzzles[key].riddles else ""
    return scene.reload().play("go east")


@pytest.mark.parametrize("purpose", RULES.purposes)
def test_each_place_has_two_obstacles_of_its_own(purpose):
    assert sum(puzzle.purposes == (purpose,) for puzzle in RULES.puzzles.values()) >= 2


@pytest.mark.parametrize(
    ("props", "key", "lines", "answer"),
    [
        (props, *one)
        for props, some in ((WILD_PROPS, WILD), (BUILT_PROPS, BUILT), (PLAIN_PROPS, PLAIN))
        for one in some
    ],
)
def test_a_typed_answer_opens_the_way(props, key, lines, answer):
    scene = at(key, props)
    assert scene.refusal("go east") == "way_barred"
    scene.play(*lines.split("; "))
    assert scene.saw(PuzzleAnswered)[-1].answer == answer
    assert not any(state.barred for state in scene.game.dungeon.puzzles.values())
