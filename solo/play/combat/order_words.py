"""An order in words, as the fight's panel and the narrator give it."""

from solo.play.combat import (
    grappling,
    handling,
    planning,
)
from solo.play.kernel.context import Play
from solo.world.combat import Fight, Fighter
from solo.world.party import inventory


def describe(play: Play, fight: Fight, fighter: Fighter) -> str:
    """What a member will do in the next round, in words."""
    rules, label, order = play.rules, play.rules.label, planning.intent(play, fight, fighter)
    if command := order.command:
        if command.verb == "bind":
            return label("order.tend", who=command.target)
        if command.act:
            return handling.describe(play, command)
        whom = next((one.name for one in fight.fighters if one.id == command.target != fighter.id), "")
        found = inventory.find(play.party, command.using)
        item = inventory.bare_name(rules, found[1]) if found else ""
        if command.verb == "cast":
            said = label("order.cast", spell=rules.spells[command.using].name)
            return label("order.on", order=said, whom=whom) if whom else said
        if item and command.verb == "use":
            said = label("order.use", item=item)
            return label("order.on", order=said, whom=whom) if whom else said
    if order.kind == "hold" and (pinned := grappling.hugged_by(fight, fighter)):
        return label("order.pin", foe=pinned.name)
    if command or order.kind == "hold":
        return label("order.hold")
    target = None if fighter.target is None else fight.fighters[fighter.target]
    foe = target.name if target and not target.out else ""
    weapon = rules.weapons[order.weapon].name if order.weapon else ""
    if order.kind == "throw":
        return label("order.throw_at" if foe else "order.throw", weapon=weapon, foe=foe)
    said = label(f"order.{order.kind}")
    said = label("order.aimed", order=said, foe=foe) if foe else said
    return label("order.armed", order=said, weapon=weapon) if weapon else said
