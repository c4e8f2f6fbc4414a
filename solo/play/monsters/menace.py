"""How dangerous some monsters are to a party, and the warning that the worst of them give."""

from collections.abc import Sequence
from functools import cache

from solo.dice.keyed import Stream
from solo.dice.notation import midpoint
from solo.events.threat import Forewarned
from solo.play.kernel.context import Play
from solo.play.monsters import monster_rolls, presence
from solo.rulebook.schema import Rules
from solo.rulebook.schema.fights import Monster
from solo.rulebook.schema.threat import Allowances
from solo.world.groups import Group

TYPICAL_AC = 7
TYPICAL_BLOW = 4.5
TYPICAL_FRAY = 2.5


@cache
def _landing(total: int) -> float:
    """The share of its damage that an attack does on average, given all that is added to the d20."""
    return min(1.3, max(0.1, (total + 6) / 20))


def _damage(rules: Rules, monster: Monster) -> float:
    blows = [rules.weapons[blow.weapon].damage if blow.weapon else blow.damage for blow in monster.attacks]
    specials = sum(blow.special is not None for blow in monster.attacks) + (monster.power is not None)
    damage = sum([max(1, midpoint(dice) + monster.damage) for dice in blows]) + 2 * specials
    return damage * _landing(monster.to_hit + TYPICAL_AC)


def danger(
    rules: Rules,
    monster: Monster,
    foes: Sequence[int | None],
    party: Sequence[tuple[int, int]],
    alone: Allowances,
) -> float:
    """Roughly, the share of the party's strength that a fight to the end would take.

    `foes` are their hit points, where those are known, and `party` is each member's hit points and level.
    """
    unhurt = max(1, (4.5 * monster.hit_dice or 3.5) + monster.extra_hp)
    their_hp = sum([unhurt if hp is None else hp for hp in foes])
    our_hp = sum([hp for hp, _ in party])
    ours = sum([TYPICAL_BLOW * _landing(level + monster.ac + 2) for _, level in party])
    ours += TYPICAL_FRAY * bool(alone.fray)
    # On average, as they fall.
    striking = min((len(foes) + 1) / 2, alone.crowd or rules.fights.foes_each * rules.fights.abreast)
    return their_hp * striking * _damage(rules, monster) / max(1, our_hp * ours)


def dreadful(play: Play, group: Group) -> bool:
    """Whether a group would be too much for the party even at its full strength."""
    dread = play.rules.threat.dread
    if not dread or not group.count or group.mood in presence.AT_PEACE:
        return False
    monster = monster_rolls.figures(play, group.monster)
    party = [(member.max_hp, member.level) for member in play.party.living]
    return 100 * danger(play.rules, monster, [None] * group.count, party, play.alone) >= dread


def forewarn(play: Play) -> None:
    """On entering a room, of any such group in the next one that the party has yet to meet."""
    here = play.delve.room
    ways = {link.beyond(here): link for link in play.dungeon.links_of(play.room) if not link.hidden}
    told = set[str]()
    for group in play.dungeon.groups.values():
        link = ways.get(group.room) if group.room else None
        if link and not ("met" in group.tried or "dreaded" in group.tried) and dreadful(play, group):
            group.tried.append("dreaded")
            if link.id in told:  # One warning serves for all who wait that way.
                continue
            told.add(link.id)
            sign = Stream(play.dungeon.seed, "dread", group.id).pick(play.rules.monsters[group.monster].signs)
            play.tell(
                Forewarned("near", link.id, play.dungeon.seeming_way(link, here), play.room.glimpse(sign))
            )
            play.interrupt()
