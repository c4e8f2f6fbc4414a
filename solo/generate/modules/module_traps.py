"""A module's traps. Whoever writes one names a trigger and a harm, and the clues follow from those."""

from msgspec import convert
from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.english import with_article
from solo.generate.modules.faults import ModuleFault, Place
from solo.generate.stocking import trap_placement
from solo.generate.stocking.room_details import dress
from solo.generate.stocking.signature_trap import deal_twists, traps_in_view
from solo.rulebook.schema import Rules
from solo.rulebook.schema.modules import Module, WrittenDetail, WrittenTrap
from solo.world.dungeon import CORPSE, OUTSIDE, SPOILED, TRACKS, Detail, Dungeon, Link, Room
from solo.world.traps import Signature, Site, Touch, Trap


def signature(rules: Rules, seed: str, module: Module) -> Signature | None:
    if not (written := module.signature):
        return None
    return _design(rules, seed, ("signature",), written.trigger, written.harm, written.hiding, anywhere=True)


def _design(
    rules: Rules, seed: str, place: Place, trigger: str, harm: str, hiding: str, anywhere: bool
) -> Signature:
    """The parts must make sense together. One that goes `anywhere` must suit doors and chests too."""
    own_harm, family = rules.triggers[trigger].harm, rules.harms[harm].family
    if own_harm and anywhere:
        raise ModuleFault(
            place, f"{with_article(trigger)} trap can only be in a room's floor.", "Choose another trigger."
        )
    if harm != own_harm and family not in rules.triggers[trigger].works:
        able = [key for key, each in rules.triggers.items() if family in each.works or each.harm == harm]
        raise ModuleFault(
            place, f"the trigger {trigger} can't work {harm}.", f"These can: {', '.join(able) or 'none'}."
        )
    hidings = [key for key, each in rules.hidings.items() if family in each.hides and harm != own_harm]
    hidings = [key for key in hidings if not rules.clues[rules.hidings[key].clue].habit]
    if not hiding and hidings:
        hiding = Stream(seed, "hiding", f"{trigger} {harm}").pick(hidings)
    return trap_placement.signature_of(rules, trigger, harm, hiding)


def trap(
    rules: Rules, dungeon: Dungeon, place: Place, written: WrittenTrap, room: str, by: str, site: Site
) -> Trap:
    """`site` is where it is unless it says that it is in the lock."""
    if written.site and written.site not in (site, "lock" if site in ("door", "lid") else site):
        raise ModuleFault((*place, "site"), f"this trap can't be in a {written.site}.", "Leave 'site' out.")
    trigger, harm, hiding = written.trigger, written.harm, written.hiding
    if written.signature:
        # Even where the rules give dungeons no signature, a module may have one.
        with_one = replace(rules, traps=replace(rules.traps, signature=True))
        usual = dungeon.signature = dungeon.signature or trap_placement.choose_signature(
            with_one, dungeon.seed
        )
        assert usual
        trigger, harm, hiding = trigger or usual.trigger, harm or usual.harm, hiding or usual.hiding
    design = _design(rules, dungeon.seed, place, trigger, harm, hiding, anywhere=site != "room")
    made = trap_placement.make_trap(
        rules, design, room, written.site or site, by, written.signature, by in dungeon.links
    )
    made.corpse, made.custom = written.corpse, written.custom
    sorts = rules.traps.door_customs if by in dungeon.links else {} if by else rules.traps.room_customs
    if written.custom and written.custom not in sorts:
        fix = f"Use {', '.join(sorts)}." if sorts else "Leave 'custom' out."
        raise ModuleFault((*place, "custom"), f"this trap can break no custom called {written.custom}.", fix)
    if spoiled := [clue for clue in written.spoiled if clue in made.clues]:
        first = made.clues.index(spoiled[0])
        left = tuple(clue for clue in made.clues[first:] + made.clues[:first] if clue not in spoiled)
        if not left:
            raise ModuleFault((*place, "spoiled"), "a trap must keep at least one clue.", "Spoil fewer.")
        made.clues, made.spoiled = left, tuple(spoiled)
    return made


def all_traps(dungeon: Dungeon) -> dict[str, Trap]:
    return {trap.id: trap for room in dungeon.rooms.values() for trap in traps_in_view(dungeon, room)}


def retwist(rules: Rules, dungeon: Dungeon, written: set[str]) -> None:
    """Deal corpses and twists over the whole dungeon: the generator saw only the rooms that it stocked."""
    if not dungeon.signature:
        return
    for id, each in all_traps(dungeon).items():
        if each.signature and id not in written:
            each.clues = trap_placement.tells_at(rules, dungeon.signature, each.by in dungeon.links)
            each.spoiled, each.corpse = (), False
    entrances = [link.a for link in dungeon.links.values() if link.b == OUTSIDE]
    deal_twists(dungeon, list(dungeon.rooms.values()), entrances)


def show_clues(
    rules: Rules, dungeon: Dungeon, module: Module, rooms: dict[str, Room], links: dict[str, Link]
) -> None:
    """A finished room keeps the details that it was given, so long as they are still true to its traps."""
    touches = {room.id: module.rooms[key].touch for key, room in rooms.items()}
    touches |= {links[key].id: door.touch for key, door in module.doors.items() if key in links}
    dungeon.touches = {
        id: Touch(one.sort, one.text, one.rival, one.parts) for id, one in touches.items() if one
    }
    given = {room.id: module.rooms[key].details for key, room in rooms.items()}
    for room in dungeon.rooms.values():
        if not room.rolled:
            continue
        written = given.get(room.id)
        details = [_detail(each, links) for each in written or ()]
        if written is not None and _true_to(dungeon, room, details):
            room.details += details
        else:
            dress(rules, dungeon, room)


def _detail(written: WrittenDetail, links: dict[str, Link]) -> Detail:
    by = links[written.by].id if written.by in links else written.by
    return replace(convert(written, Detail, from_attributes=True), by=by)


def _kinds_shown(trap: Trap) -> tuple[str, ...]:
    return (CORPSE, TRACKS, *trap.clues, *(SPOILED + key for key in trap.spoiled))


def _true_to(dungeon: Dungeon, room: Room, details: list[Detail]) -> bool:
    traps = {each.id: each for each in traps_in_view(dungeon, room)}
    places = {"", *room.links, room.chest.id if room.chest else ""}
    clues = [detail for detail in details if detail.trap]
    shown = {detail.by for detail in clues if detail.text}
    return (
        all(detail.by in places for detail in details)
        and all(each.trap in traps and each.kind in _kinds_shown(traps[each.trap]) for each in clues)
        and all(each.by in shown for each in traps.values() if each.clues and not each.custom)
    )
