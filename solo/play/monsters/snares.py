"""Monsters walk into the traps that the party has set."""

from solo.dice.notation import Notation
from solo.events.traps import SnareFate, SnareHeard, SnareSprung, SnareStruck
from solo.play.core import checks, health
from solo.play.effects import interpreter
from solo.play.effects.causes import Cause, Hit
from solo.play.effects.interpreter import effect
from solo.play.kernel.context import Play
from solo.play.monsters import monster_rolls, presence
from solo.play.things import lasting
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.building import SnareFeature
from solo.world.delve import Snare
from solo.world.groups import Group
from solo.world.party import inventory

PLAIN = SnareFeature(name="", text="")


class OwnTrap(Cause):
    """A trap that the party set, as against fire or the dungeon's own traps."""


def catch(play: Play, group: Group) -> None:
    """They get a chance to spot it. Speakers then try to disarm it, and beasts step around it."""
    room_id = group.room
    if play.dungeon.things:
        lasting.greet(play, room_id)
    snare = play.delve.snares.get(room_id)
    if snare is None or not group.count:
        return
    feature = play.rules.building.effects.get(snare.effect, PLAIN)
    monster = play.rules.monsters[group.monster]
    how: SnareFate = "fired"
    if spots(play, group, feature.harder_to_spot):
        if feature.lures and not health.monster_saves(play, monster):
            how = "lured"
        elif monster.mind != "speaks":
            how = "spotted"
        elif _disarms(play, snare, feature, room_id):
            how = "disarmed"
    if how != "spotted":
        del play.delve.snares[room_id]
    witnessed = room_id == play.delve.room
    if witnessed:
        play.tell(SnareSprung(how, snare.name, monster.plural if group.count > 1 else monster.name))
    if how in ("fired", "lured"):
        amount = Notation(f"{snare.dice + feature.extra_dice}d{play.rules.building.die}")
        wound = fx.Damage(
            amount=amount, victims=feature.victims, half=True, save=None if feature.no_save else "breath"
        )
        interpreter.apply([wound, *feature.effects], Hit(play, OwnTrap(name=snare.name), "group", [group]))


def _disarms(play: Play, snare: Snare, feature: SnareFeature, room_id: str) -> bool:
    difficulty = play.rules.building.sizes[snare.size].difficulty
    need = checks.d20_target(play, difficulty) + feature.harder_to_disarm
    return play.dice.against(20, need, "monster disarms", room_id) >= need


@effect(fx.Damage, "group")
def _damage(play: Play, one: fx.Damage, hit: Hit[Group]) -> None:
    for group in hit.targets:
        damage = play.dice.total(one.amount, "snare damage", group.id)
        if hit.saved(group):
            damage = damage // 2 * one.half
        slain = wound_group(play, group, damage, one.victims or group.count)
        if group.room != play.delve.room:
            own = isinstance(hit.cause, OwnTrap)
            play.tell(SnareHeard(play.dungeon.rooms[group.room].name, "" if own else "other"))
        else:
            play.tell(SnareStruck(damage, slain, "slain" if slain else ""))


@effect(fx.Hamper, "group")
def _hamper(play: Play, one: fx.Hamper, hit: Hit[Group]) -> None:
    for group in hit:
        group.hampered = one.key


def wound_group(play: Play, group: Group, damage: int, victims: int) -> int:
    """A trap's damage to each of so many of them, the wounded first. It returns how many it slew."""
    monster = play.rules.monsters[group.monster]
    room = play.dungeon.rooms.get(group.room) or play.room
    struck = min(victims, group.count) if damage > 0 else 0
    hurt, rest = group.wounds[:struck], group.wounds[struck:]
    hurt += [
        (hp, hp)
        for hp in [monster_rolls.roll_hit_points(play, group.monster) for _ in range(struck - len(hurt))]
    ]
    alive = [(hp - damage, full) for hp, full in hurt if hp > damage]
    slain = struck - len(alive)
    group.wounds, group.count = alive + rest, group.count - slain
    for _ in range(slain):
        play.count("slain")
        room.dead[group.monster] = room.dead.get(group.monster, 0) + 1
        for coins in () if "robbed" in group.tried else monster_rolls.purse(play, monster):
            inventory.add(room.loot, coins)
    if not group.count:
        presence.forget_if_homeless(play, group)
    return slain


def spots(play: Play, group: Group, harder: int) -> bool:
    monster, rules = play.rules.monsters[group.monster], play.rules.meetings
    if monster.mind == "mindless":
        return False
    need = rules.spot_target + harder - monster.hit_dice - rules.cunning_bonus * ("cunning" in monster.traits)
    return play.dice.against(20, need, "spot trap") >= need
