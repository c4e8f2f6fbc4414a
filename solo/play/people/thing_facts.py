"""What those who live here can say of the things in the room where they stand."""

from collections.abc import Iterator

from solo.english import listed
from solo.generate.stocking.signature_trap import traps_in_view
from solo.play.core import seeing
from solo.play.kernel.context import Play
from solo.play.monsters import ken
from solo.play.people.company import mentions
from solo.play.people.place_facts import trap_fact
from solo.play.people.topics import Fact, all_facts, source
from solo.play.things.hand import at_hand
from solo.world.dungeon import CORPSE
from solo.world.groups import Group


@source("thing")
def _thing(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Those who live here know a trap's tell from its harmless twin."""
    detail, room = seeing.details(play).get(about), play.room
    if detail is None:
        return
    slots: dict[str, object] = {"thing": detail.names[0]}
    traps = [trap for trap in traps_in_view(play.dungeon, room) if trap.id == detail.trap]
    if traps and traps[0].state == "armed":
        yield trap_fact(play, traps[0], room)
    elif room.fixture and detail.names == play.rules.playthings[room.fixture.key].names:
        uses = listed(play.rules.playthings[room.fixture.key].uses, "or")
        yield Fact(f"plaything {room.id}", "plaything", slots | {"uses": uses}, room.id)
    elif detail.kind:
        yield Fact(f"thing {room.id} {about}", "harmless", slots, room.id)
    else:
        yield Fact(
            f"thing {room.id} {about}", _origin(play, group, detail.names), slots | {"look": detail.closer}
        )


def _origin(play: Play, group: Group, names: tuple[str, ...]) -> str:
    """The last sentence of a room's opening is the mark of those who hold the place, if it has one."""
    room, holder = play.room, play.rules.holders.get(play.dungeon.holder)
    if not mentions(room.text, names):
        return "thing"
    if room.lines[1] < 0 or not mentions(room.text.rpartition(". ")[2], names):
        return "prop.old"
    return "prop.ours" if holder and group.monster in (*holder.monsters, *holder.leaders) else "prop.theirs"


@source("dead")
def _dead(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """A corpse in this room is the work of a trap."""
    for id, detail in seeing.details(play).items():
        if detail.kind == CORPSE:
            yield Fact(f"dead {id}", "dead" if detail.trap else "dead.harmless")
            yield from (fact for fact in _thing(play, group, id) if fact.trap)


@source("prop")
def _prop(play: Play, group: Group, about: str) -> Iterator[Fact]:
    if (one := at_hand(play).get(about)) is None:
        return
    scene, ours = (
        play.dungeon.puzzles.get(play.room.id),
        play.room.id in ken.haunts(play, group) and not group.plight,
    )
    kind = _origin(play, group, (one.name, *one.names))
    if one.item or "part" in one.where:
        kind = "prop.part" if not one.item else "prop.loot.ours" if ours else "prop.loot.theirs"
    yield Fact(f"prop {about}", kind, {"thing": one.name, "look": one.thing.closer if one.thing else ""})
    if "part" in one.where and scene:
        yield from all_facts(play, group, "finale" if scene.cast else f"obstacles:{scene.room}")
