"""Moments of play in which to type things."""

from solo.language.narrator import narrate
from solo.language.pages.registry import show
from solo.language.parser import NotUnderstood, parse, parts_of
from solo.play.core import health
from solo.play.party import recovery
from solo.world.commands import Command
from solo.world.dungeon import Detail
from solo.world.party.items import Item
from tests.play.town.town import Town
from tests.scene import FAIL, SUCCEED, Closure, Scene, trap

STAINS = Detail(("stains",), "Old blood, at the height of a neck.", "Brown stains run along the wall.")


def room(**options):
    """The Hall, with the archway west that the party came by, a locked door east, a chest and some stains."""
    scene = Scene(door=Closure(state="locked"), chest=Closure(state="locked"), **options)
    dungeon = scene.game.dungeon
    west, east = dungeon.links["door"], dungeon.links["arch"]
    east.kind, east.look, east.closure = west.kind, west.look, west.closure
    west.kind, west.look, west.closure = "open", "", None
    porch, hall = dungeon.rooms["1-1"], dungeon.rooms["1-2"]
    hall.chest, porch.chest = porch.chest, None
    hall.chest.cell = (9, 1)
    hall.details = [STAINS]
    return scene.play("go east")


def hurt():
    scene = room()
    scene.game.party.named("Wren").hp -= 6
    scene.engine.play.room.loot.extend([Item("gold", 30), Item("silver", 20)])
    return scene


def dark():
    return room().play("put out light")


def declaring():
    return room().play("open east door")


def found_trap():
    return Scene(traps=[trap(found=True)], dice={"disarm": SUCCEED}).play("go east", "deal with trap")


def click():
    return Scene(traps=[trap()], dice={"save": FAIL}).play("go east", "go east")


def meeting():
    scene = Scene(monsters=("goblin", 3), dice={"reaction": 4, "surprise": 6})
    scene.game.party.members[0].pack.append(Item("gold", 60))
    return scene.play("go east")


def fight():
    scene = Scene(monsters=("goblin", 3), dice={"reaction": 4, "surprise": 6, "attack": 1})
    return scene.play("go east", "attack")


def cluttered():
    """A loose tile and a hat, a silvered door beside the oak one, and a lamp to be had."""
    scene = room()
    west, here = scene.game.dungeon.links["door"], scene.engine.play.room
    west.kind, west.look, west.closure = "door", "silvered door with a spyhatch", Closure(state="stuck")
    clue = next(key for key, clue in scene.rules.clues.items() if clue.avoid == "over")
    here.details = [
        Detail(("tile",), "It rocks.", kind=clue),
        Detail(("hat",), "Moths."),
        Detail(("purse",), "Empty."),
    ]
    here.loot.append(Item("prize", name="the lamp of the abbots", value=200))
    return scene


def furnished():
    """A room full of things, with a tile that may be a trap, and a potion in Maud's pack."""
    scene = cluttered()
    here = scene.engine.play.room
    here.text = (
        "A bench stands by a stone basin. There is an urn, a bucket, a book and a loaf on a table. "
        "A statue looks into a pool. A curtain hangs by a wax candle, a brass lamp and a coil of rope."
    )
    here.loot[:] = [Item("gold", 30)]
    scene.game.party.named("Maud").pack.append(Item("healing_potion"))
    return scene


def crammed():
    """Every thing that the lines in played.yaml name."""
    scene = furnished()
    here = scene.engine.play.room
    here.text = (
        "There is a pouch, a spoon, a wicket, a stretcher, an umbrella, a mat and a bell jar. "
        "A bundle of torches lies in a corner. "
        "Bandages and gauntlets lie on a slab. A dummy stands by a bath, a pool, a basin and two stoups. "
        "A table holds a book, a box, a jawbone, an everlasting lamp, a silver hand and a brazen head. "
        "A stone mourner faces an altar. Hammocks and a web hang over a chasm. "
        "Wires run past a bar and some holes. "
        "Mushrooms grow in the sand, by a stuffed whale, an empty vial and a wax candle."
    )
    return scene


def bleeding():
    scene = room()
    scene.run(lambda play: health.hurt(play, play.party.named("Wren"), 3, "a goblin"))
    scene.run(recovery.allow_binding)
    return scene


def unseen():
    dice = {"reaction": 4, "surprise": [6, 1]}
    return Scene(monsters=("goblin", 3), door=Closure(), dice=dice).play("open east door: open")


def chase():
    dice = {"reaction": 1, "surprise": 6, "attack": 1}
    scene = Scene(monsters=("goblin", 3), door=Closure(), dice=dice)
    return scene.play("open east door: open", "attack", "flee")


def beaten():
    return room(dice={"force": FAIL}).play("open east door", "kick")


def open_chest():
    return Scene(chest=Closure()).play("open chest: open")


def undead():
    scene = Scene(monsters=("skeleton", 2), dice={"reaction": 4, "surprise": 6, "attack": 1})
    scene.game.party.named("Brannock").conditions["numbed"] = 3
    return scene.play("go east")


def town():
    """Whatever the seed has dealt, one dungeon has a name that the lines can use."""
    scene = Town(5000).trip(gold=200)
    scene.game.campaign.sites[1].title = "Fort Obstinate"
    return scene


def bargain():
    return town().play("hire henchman")


def road():
    scene = Town(5000, hazard=SUCCEED)
    return scene.do(Command("depart", max(scene.view.town.sites, key=lambda s: (s.by == "foot", s.days)).id))


def retiring():
    return town().play("retire")


SITUATIONS = {
    "cluttered": cluttered,
    "furnished": furnished,
    "crammed": crammed,
    "bleeding": bleeding,
    "unseen": unseen,
    "chase": chase,
    "beaten": beaten,
    "open chest": open_chest,
    "undead": undead,
    "town": town,
    "bargain": bargain,
    "road": road,
    "retiring": retiring,
    "room": room,
    "hurt": hurt,
    "dark": dark,
    "declaring": declaring,
    "trap": found_trap,
    "click": click,
    "meeting": meeting,
    "fight": fight,
}
SESSION_VERBS = ("quit", "save", "undo", "choices", "more_choices", "recap")


def commands(scene, line):
    for _, part in parts_of(line, lambda: scene.view, scene.memory):
        if isinstance(part, NotUnderstood):
            raise part
        yield parse(part, scene.view, scene.memory)


def outcome(scene, line):
    """All that the player would be told."""
    told = []
    for command in commands(scene, line):
        page = [command.verb] if command.verb in SESSION_VERBS else show(scene.view, command)
        if page is None:
            page = [
                event.type + ": " + narrate(event, scene.rules, "") for event in scene.engine.apply(command)
            ]
        told += page
    return told
