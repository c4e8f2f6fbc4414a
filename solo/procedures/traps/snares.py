"""Monsters walk into the traps that the party has set."""

from solo.dungeon.groups import Group
from solo.events.traps import SnareHeard, SnareSprung, SnareStruck
from solo.procedures import roster
from solo.procedures.play import Play
from solo.procedures.traps import building
from solo.rulebook.schema.building import SnareEffect
from solo.state.delve import Snare

PLAIN = SnareEffect(name="", text="")


def catch(play: Play, group: Group, room_id: str) -> None:
    """They get a chance to spot it. Those with wits then try to disarm it, and beasts step around it."""
    snare = play.delve.snares.get(room_id)
    if snare is None or not group.count:
        return
    effect = play.rules.building.effects.get(snare.effect, PLAIN)
    monster = play.rules.monsters[group.monster]
    how = "fired"
    if roster.spots_trap(play, group, effect.harder_to_spot):
        if effect.lures and not roster.group_saves(play, group):
            how = "lured"
        elif monster.mind != "speaks":
            how = "spotted"
        elif _disarms(play, snare, effect, room_id):
            how = "disarmed"
    if how != "spotted":
        del play.delve.snares[room_id]
    witnessed = room_id == play.delve.room
    if witnessed:
        play.tell(SnareSprung(how, snare.name, monster.plural if group.count > 1 else monster.name))
    if how in ("fired", "lured"):
        _wound(play, group, snare, effect, "" if witnessed else play.dungeon.rooms[room_id].name)


def _disarms(play: Play, snare: Snare, effect: SnareEffect, room_id: str) -> bool:
    difficulty = play.rules.building.sizes[snare.size].difficulty
    need = building.d20_target(play, difficulty) + effect.harder_to_disarm
    return play.dice.against(20, need, "monster disarms", room_id) >= need


def _wound(play: Play, group: Group, snare: Snare, effect: SnareEffect, distant: str) -> None:
    dice = f"{snare.dice + effect.extra_dice}d{play.rules.building.die}"
    damage = play.dice.total(dice, "snare damage", group.id)
    if not effect.no_save and roster.group_saves(play, group):
        damage //= 2
    slain = roster.wound_group(play, group, damage, min(effect.victims, group.count), effect.hampers)
    if distant:
        play.tell(SnareHeard(distant))
    else:
        play.tell(SnareStruck(damage, slain, "slain" if slain else ""))
