"""How much a speaker could know of a matter: where it is, and who is there."""

from solo.play.kernel.context import Play
from solo.play.monsters import ken
from solo.play.people.matters import Matter
from solo.world import intrigue
from solo.world.groups import Group


def has_heard_of(play: Play, group: Group, matter: Matter) -> bool:
    """Whether the speaker could say where it is, which is less than knowing what is in it."""
    if matter.room not in play.dungeon.rooms:
        return False
    name = intrigue.room_name(play.dungeon, matter.room)
    spoken = bool(name) and any(name in one.words for one in group.said)
    seat = (
        matter.faction
        and group.faction
        and (matter.room == matter.faction.rooms[0] or matter.faction.id == group.faction)
    )
    return bool(spoken or seat or matter.kind == "errand" or matter.room in ken.rooms_known(play, group))


def dwellers_of(play: Play, group: Group, matter: Matter) -> list[Group] | None:
    """Those who live in its room, or None if the speaker couldn't know."""
    seats = [one.rooms[0] for one in play.dungeon.factions.values() if group.faction]
    there = [one for one in play.dungeon.groups.values() if one.count and one.home == matter.room != ""]
    if matter.room in (*ken.rooms_known(play, group), *seats):
        return [one for one in there if one.plight in ("", "asleep")]
    return [
        one for one in matter.groups if one.plight != "tied" and has_heard_of(play, group, matter)
    ] or None


def concerned(play: Play, group: Group, matter: Matter) -> list[Group]:
    """Whom it is about, or else whoever lives there."""
    own = [one for one in matter.groups if one.plight != "tied"]
    return own if own and has_heard_of(play, group, matter) else dwellers_of(play, group, matter) or []
