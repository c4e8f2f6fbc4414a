"""Those who go along with the party: guides, recruits, the rescued, prisoners and beasts."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.english import first_word
from solo.events.meetings import GroupSeen
from solo.generate.stocking.monster_groups import free_id
from solo.generate.stocking.signature_trap import traps_in_view
from solo.play.combat import starting
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, verb
from solo.play.monsters import ken, presence, speech, standing
from solo.play.people import company, plans
from solo.play.people.company import PROMPTS
from solo.play.people.place_facts import foretell
from solo.rulebook.schema.party import LONGEST_NAME, Kit, MemberSheet, Scores
from solo.world import intrigue, routes
from solo.world.commands import Command
from solo.world.dungeon import Link
from solo.world.groups import Group
from solo.world.party import sheets

AVERAGE = 10  # A recruit's every score.

NOTICED_EVERY = 3  # Turns, lest the player forget who has come along.


def _one_of(play: Play, band: Group) -> Group:
    """The one who did the talking steps out of it, unless that is a leader or a module's person."""
    if band.count == 1:
        company.part(play, band)
        return band
    id = free_id(play.dungeon, band.home or play.delve.room)
    one = play.dungeon.groups[id] = replace(band, id=id, count=1, wounds=[], tried=band.tried[:], roams=False)
    one.tale, one.terms = 0, None
    band.count -= 1
    band.wounds = band.wounds[: band.count]
    person = intrigue.person_in(play.dungeon, band)
    if person and not (ken.leads(play, band) or person.about or person.want):
        person.group = id
    return one


def follow(play: Play, group: Group) -> None:
    company.part(play, group)
    group.plight, group.room = "following", ""


def stay(play: Play, group: Group) -> None:
    """It is left here, and will find its own way home."""
    group.plight, group.room, group.bound_for, group.lured = "", play.delve.room, "", True
    group.home = group.home or play.delve.room


def take_guide(play: Play, band: Group, room: str) -> None:
    prisoner = company.in_power(play, band)
    guide = _one_of(play, band)
    person = speech.speaker(play, guide)
    person.known, guide.bound_for = True, room
    person.fate = "captive" if prisoner else person.fate
    guide.mood = guide.mood if guide.mood in presence.AT_PEACE else "indifferent"
    follow(play, guide)
    company.tell(play, guide, "guide", what=intrigue.room_name(play.dungeon, room))
    standing.record(play, "guided_by", person.name, who_id=person.id)
    lead_on(play)


def next_way(play: Play, guide: Group) -> Link | None:
    reached = routes.nearby(play.dungeon, play.delve.room)
    way = routes.path(reached, guide.bound_for) if guide.bound_for in reached else []
    return way[0][1] if way else None


def lead_on(play: Play) -> None:
    """A guide points out each trap in view, and then the way."""
    for guide in presence.followers(play):
        if not guide.bound_for:
            if guide.count == 1 and play.delve.turn % NOTICED_EVERY == 0:
                play.tell(GroupSeen(speech.called(play, guide), "s", "following"))
            continue
        hidden = [
            trap
            for trap in traps_in_view(play.dungeon, play.room)
            if trap.state == "armed" and not trap.found
        ]
        if hidden:
            company.tell(play, guide, "warns")
        for trap in hidden:
            foretell(play, trap)
        if link := next_way(play, guide):
            company.tell(play, guide, "points", what=link.way(play.delve.room))
        else:
            company.tell(play, guide, "arrived" if guide.bound_for == play.delve.room else "lost")
            guide.bound_for = ""
            if not company.in_power(play, guide):
                stay(play, guide)
                guide.room = guide.home


@offers("explore", 3)
def _offer_to_follow(play: Play) -> Iterator[Command]:
    for guide in presence.followers(play):
        if guide.bound_for and (link := next_way(play, guide)):
            yield Command("go", link.id)


def recruit(play: Play, band: Group) -> None:
    """They become a member, with the weapon that they had."""
    rules, one = play.rules, _one_of(play, band)
    person, monster = speech.speaker(play, one), rules.monsters[one.monster]
    others = [member.name for member in play.party.members]
    name = first_word(person.name)[: LONGEST_NAME - 3]
    names = (name, *(f"{name} {number}" for number in range(2, len(others) + 3)))
    sheet = MemberSheet(
        name=next((each for each in names if not sheets.name_fault(each, others)), monster.name),
        calling=rules.people.talk.recruits,
        scores=Scores(**dict.fromkeys(Scores.__struct_fields__, AVERAGE)),
        about=intrigue.phrase(rules, "recruit.about", kind=monster.name, place=play.dungeon.title),
    )
    member = sheets.make_member(rules, sheet)
    armour = "leather" if monster.armour != "none" and "leather" in rules.armour else ""
    sheets.outfit(member, Kit(weapon=monster.attacks[0].weapon, armour=armour))
    play.party.members.append(member)
    person.known, person.fate = True, "recruited"
    company.tell(play, one, "hired", what=rules.classes[member.calling].name)
    standing.record(play, "recruited", person.name, monster.name, person.id)
    del play.dungeon.groups[one.id]


@verb("take_along", *PROMPTS)
def take_along(play: Play, command: Command) -> Deed:
    """A beast that has had what it wants, one prisoner, or somebody who owes the party their freedom."""
    freed = [one for one in company.at_hand(play) if "rescued" in one.tried and not one.plight]
    group = company.addressed(play, command, lambda one: one in freed if freed else one.plight != "following")
    monster = play.rules.monsters[group.monster]
    tame = (
        monster.mind == "beast"
        and "bound" not in monster.traits
        and ("pleased" in group.tried or group.mood == "friendly")
    )
    if group.plight == "following":
        raise Refused("already_following", them=company.them(play, group))
    if company.speaks(play, group) and not (company.in_power(play, group) or "rescued" in group.tried):
        raise Refused("will_not_follow.speaks", them=company.them(play, group))
    if not (tame or company.speaks(play, group)):
        raise Refused("will_not_follow.beast", them=company.them(play, group))

    def do() -> None:
        one = group
        if company.in_power(play, group):
            one = group if ken.leads(play, group) else _one_of(play, group)
            person = speech.speaker(play, one)
            person.known, person.fate = True, "captive"
            standing.record(play, "captured", person.name, who_id=person.id)
        elif tame:
            standing.record(play, "tamed", company.them(play, group))
        follow(play, one)
        company.tell(play, one, "follows")

    return Deed(do)


@verb("unleash", "encounter")
def unleash(play: Play, command: Command) -> Deed:
    """The beasts make off afterwards, and whoever is left knows whom to blame."""
    beasts = next((one for one in presence.followers(play) if not company.speaks(play, one)), None)
    group, _ = presence.met(play)
    if beasts is None:
        raise Refused("no_beast")

    def do() -> None:
        before, names = group.count, company.them(play, beasts)
        shown = replace(group)
        stay(play, beasts)
        beasts.room, beasts.mood = beasts.home, ""
        beasts.tried = [one for one in beasts.tried if one != "pleased"]
        plans.clash(play, beasts, group)
        company.tell(play, shown, "set_on", names, before - group.count)
        if group.count:
            starting.from_meeting(play)
        else:
            company.part(play, group)

    return Deed(do)


def lose_interest(play: Play) -> None:
    for beasts in presence.followers(play):
        chance = play.rules.people.talk.beast_strays
        if not company.speaks(play, beasts) and play.dice.chance(chance, 100, "beast strays"):
            company.tell(play, beasts, "strays")
            stay(play, beasts)
            beasts.home = play.delve.room


def leave_dungeon(play: Play) -> None:
    """Prisoners and the rescued come out with the party. The rest go home."""
    for group in presence.followers(play):
        person = intrigue.person_in(play.dungeon, group)
        if person and person.fate in ("captive", "freed") and play.delve.ended == "home":
            kind = "led_away" if person.fate == "captive" else "brought_out"
            standing.record(play, kind, person.name, who_id=person.id)
            person.fate = "gone" if person.fate == "captive" else person.fate
            del play.dungeon.groups[group.id]
        else:
            stay(play, group)
            group.room = group.home
