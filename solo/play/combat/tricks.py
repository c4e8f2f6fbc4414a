"""Foes who can think use the room too. Its things are looked at only once one of them means to."""

from solo.events.things import Handled
from solo.play.combat import aiming, ground, injuries
from solo.play.effects import interpreter
from solo.play.kernel.context import Play
from solo.play.things import handles, rooms, rulings, wording
from solo.play.things.handles import Handle
from solo.play.things.rulings import Handling
from solo.rulebook.schema.things import Rule
from solo.world.combat import Fight, Fighter
from solo.world.sorts import fits

LEFT_ALONE = frozenset(
    {"vital", "clue", "part", "plaything", "chest", "dead", "unreal", "way", "perch", "hot"}
)


def trickster(play: Play, fight: Fight) -> Fighter | None:
    """The hindmost of those who speak, now and then."""
    rules = play.rules.fights
    if rules.trick_in_six and fight.tricks < rules.most_tricks:
        for foe in reversed(fight.foes):
            if play.rules.monsters[foe.monster].mind == "speaks" and not foe.helpless:
                return foe if play.dice.chance(rules.trick_in_six, 6, "trick") else None
    return None


def use_room(play: Play, fight: Fight, foe: Fighter) -> bool:
    """False if the room offers nothing, and then they don't look again."""
    now = rulings.situation(play)
    things = [handles.of_thing(play, thing) for thing in rooms.things_in(play, play.room, "in_sight")]
    things = [one for one in things if LEFT_ALONE.isdisjoint(one.words) and one.thing and not one.thing.item]
    claimed = {one.order.command.target for one in fight.fighters if one.order.command}
    things = [one for one in things if one.id not in claimed]
    options = [
        (rule, it)
        for rule in play.rules.things.tricks
        if fits(rule.here, now)
        for it in [one for one in things if fits(rule.it, one.words)][:1]
    ]
    victim = aiming.choose_target(play, fight, foe, foe.strikes[0]) if options else None
    fight.tricks = fight.tricks + 1 if victim else play.rules.fights.most_tricks
    if victim:
        ground.work(play, fight, _work, foe, victim, *play.dice.pick(options, "which trick"))
    return bool(victim)


def _work(play: Play, foe: Fighter, victim: Fighter, rule: Rule, it: Handle) -> None:
    member = play.party.members[victim.at]
    other = Handle(victim.id, victim.name, handles.of_sort(play, "member"), {"member"}, member=member)
    roles = {"it": it, "other": other}
    play.tell(Handled("trick", it.id, wording.worded(play, rule.say, roles, who=foe.name)))
    cause = Handling(name=injuries.cause_of(play, foe), monster=foe, roles=roles)
    interpreter.on_members(play, rule.do, cause, [member])
