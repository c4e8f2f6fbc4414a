"""Moments of play in which to type things."""

from solo.dungeon.model import Detail
from solo.language.narrator import narrate
from solo.language.pages.registry import show
from solo.language.parser import parse, split
from solo.party.items import Item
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


SITUATIONS = {
    "room": room,
    "hurt": hurt,
    "dark": dark,
    "declaring": declaring,
    "trap": found_trap,
    "click": click,
    "meeting": meeting,
    "fight": fight,
}
SESSION_VERBS = ("quit", "save", "undo", "choices", "recap")


def outcome(scene, line):
    """All that the player would be told."""
    told = []
    for part in split(line, scene.view):
        command = parse(part, scene.view, scene.memory)
        page = [command.verb] if command.verb in SESSION_VERBS else show(scene.view, command)
        if page is None:
            page = [
                event.type + ": " + narrate(event, scene.rules, "") for event in scene.engine.apply(command)
            ]
        told += page
    return told
