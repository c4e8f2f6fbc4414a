"""Who lies, about what, and how it comes out. Each lie names a place where the party can see the truth."""

from dataclasses import replace
from typing import Literal

from solo.dice.keyed import Stream
from solo.events.people import LieFound
from solo.generate.stocking.signature_trap import traps_in_view
from solo.play.core import checks
from solo.play.kernel.context import Play
from solo.play.monsters import ken, speech, standing
from solo.play.people import company
from solo.play.people.place_facts import where
from solo.play.people.topics import Fact
from solo.world import intrigue, routes
from solo.world.groups import Group
from solo.world.party import stats
from solo.world.people import Heard


def motive_of(play: Play, group: Group) -> str:
    """Friends don't lie, nor does anyone who has been caught at it."""
    person, faction = speech.speaker(play, group), standing.faction_of(play, group)
    caught = any(heard.confessed for heard in play.dungeon.heard if heard.who == person.id)
    if (
        caught
        or "rescued" in group.tried
        or group.bound_for
        or (faction and faction.standing >= play.rules.people.friends_at)
    ):
        return ""
    nature = Stream(play.dungeon.seed, "liar", person.id).fraction() * 100
    wronged = "cowed" in group.tried or company.in_power(play, group) or standing.bonus(play, group) < 0
    if wronged and nature < play.rules.people.talk.spite_lies:
        return "spite"
    return "greed" if nature < company.manner(play, group).lies else ""


def twisted(play: Play, group: Group, fact: Fact) -> tuple[Fact, str] | None:
    """What a liar says in its place, and why. Nobody lies about what the party has been told truly."""
    motive = motive_of(play, group)
    reached = routes.nearby(play.dungeon, play.delve.room)
    if not motive or fact.room not in reached or play.dungeon.rooms[fact.room].visited:
        return None
    if fact.trap:
        return replace(fact, kind="safe", learn=None), "spite" if motive == "spite" else "pickings"
    if fact.kind != "prize":
        return None
    faction, dungeon = standing.faction_of(play, group), play.dungeon
    rival = dungeon.factions.get(faction.rival) if faction else None
    known = [dungeon.rooms[id] for id in ken.rooms_known(play, group)]
    nasty = [room.id for room in known if room.guarded and not room.corridor]
    for id in (*(rival.rooms[:1] if rival else ()), *nasty):
        if id in reached and id != fact.room and not dungeon.rooms[id].visited:
            why = "feud" if rival and id in rival.rooms else motive
            return replace(fact, slots=fact.slots | where(play, id), room=id), why
    return None


def let_slip(play: Play, group: Group) -> None:
    """The shrewdest member may see that something is wrong. The roll is hidden."""
    member = checks.best(play, "wis")
    odds = play.rules.people.talk.lie_shows_in_six + stats.modifier(play.rules, member, "wis")
    if play.dice.chance(max(0, min(6, odds)), 6, "lie shows", group.id):
        company.tell(play, group, "shifty", member.name, speech.called(play, group))


def expose(play: Play, heard: Heard, how: Literal["seen", "contradicted", "confessed"]) -> None:
    liar = play.dungeon.people[heard.who]
    kind = play.rules.monsters[liar.monster].name
    who = liar.name if liar.known else play.rules.label("unnamed_liar", name=liar.name, kind=kind)
    heard.exposed = liar.known = True
    faction = play.dungeon.factions.get(liar.faction)
    rival = intrigue.rival_name(play.rules, play.dungeon, faction) if faction else ""
    motive = intrigue.phrase(play.rules, f"motive.{heard.motive}", rival=rival)
    play.tell(LieFound(who, heard.gist, motive, how))
    standing.record(play, "saw_through", liar.name, who_id=liar.id)


def see_for_themselves(play: Play, *_: object) -> None:
    for heard in play.dungeon.heard:
        if heard.motive and not heard.exposed and _disproved(play, heard):
            expose(play, heard, "seen")


def _disproved(play: Play, heard: Heard) -> bool:
    dungeon, room = play.dungeon, play.dungeon.rooms[heard.room]
    if not heard.trap:
        return room.visited or dungeon.rooms[dungeon.goal].visited
    traps = [trap for trap in traps_in_view(dungeon, room) if trap.id == heard.trap]
    return any(trap.found or trap.state != "armed" for trap in traps)
