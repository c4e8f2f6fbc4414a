"""What each answer to a found trap would cost. The party can see all of it before it chooses."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.dice.notation import is_notation, midpoint
from solo.generate.stocking import threat
from solo.play.core import checks, seeing
from solo.play.kernel.context import Play
from solo.play.party import magic
from solo.play.things import acts, wording
from solo.play.things.hand import Hand, at_hand
from solo.play.things.handles import Handle
from solo.play.traps import aftermath, avoiding, handling, parts, rolls, setting_off, sites
from solo.rulebook.conditions import parts as split
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.traps import Foil
from solo.world.commands import Command
from solo.world.descriptions import is_clue_to
from solo.world.party import inventory
from solo.world.party.members import Member
from solo.world.sorts import fits
from solo.world.traps import Trap

Answer = Literal["cross", "care", "around", "balance", "foil", "set_off", "disarm", "harvest", "dispel"]
Lasts = Literal["good", "visit", "moment"]


class Cost(Struct, frozen=True, kw_only=True):
    """One answer. It has no `command` where the party has yet to think of the method or the care."""

    answer: Answer
    command: Command | None = None
    actions: int = 1
    works: float = 1
    fires: float = 0  # The chance that it goes off with the party in its reach.
    damage: float = 0  # On average, to each victim who fails to save.
    loud: bool = False
    uses: str = ""  # The thing that it takes.
    where: str = ""  # Where it goes: "over the holes".
    loses: bool = False  # That thing is lost, or left behind.
    own: bool = False  # It is the party's, and not the room's.
    worth: float = 0  # Its price in gp.
    trips: float = 0  # The chance that it goes off at all.
    spoils: int = 0  # The percentage of a chest's contents that is lost if it does.
    blocks: bool = False
    lasts: Lasts = "good"
    gains: float = 0  # The parts' price in gp.


def is_narrow(play: Play) -> bool:
    return play.rules.traps.narrow_halls and play.room.corridor


def slowed_by_care(play: Play, trap: Trap) -> bool:
    """Whether it is only by going gingerly that the party can work a door or a chest safely."""
    if not play.rules.traps.care_is_slow or trap.site == "room" or sites.standing(play, trap) != "armed":
        return False
    return avoiding.misses_trigger(play, trap) or avoiding.misses_harm(play, trap)


def can_balance(play: Play) -> bool:
    return len(play.acting) > 1


def clumsiest(play: Play) -> Member:
    return min(play.acting or play.party.members, key=lambda member: checks.bonus(play, member, "dex"))


def _damage(play: Play, trap: Trap, knowing: bool = False) -> float:
    rules, effects = play.rules.traps, fx.unpacked(play.rules.harms[trap.harm].effects)
    dice = [one.amount for one in effects if isinstance(one, fx.Damage) and is_notation(one.amount)]
    dice += [rules.deeper_damage] * threat.trap_dice(play.rules, play.dungeon, play.room) * bool(dice)
    return sum(map(midpoint, dice)) / (2 if knowing and rules.crossed_knowingly == "half" else 1)


def costs(play: Play, trap: Trap) -> list[Cost]:
    hand = at_hand(play)
    return [
        replace(cost, spoils=aftermath.at_stake(play, trap, cost.answer == "set_off")) if cost.trips else cost
        for cost in (*_passing(play, trap), *_with_things(play, trap, hand), *_undoing(play, trap))
    ]


def _passing(play: Play, trap: Trap) -> Iterator[Cost]:
    trigger, harm = play.rules.triggers[trap.trigger], play.rules.harms[trap.harm]
    floor, damage = trap.site == "room", _damage(play, trap, True)
    quiet = avoiding.misses_trigger(play, trap)
    safe = quiet or avoiding.misses_harm(play, trap)
    lasts: Lasts = "visit" if floor and (quiet or harm.afar.resets == 0) else "good"
    slow, loud = int(slowed_by_care(play, trap)), harm.loud and not quiet
    yield Cost(
        answer="cross", actions=slow, fires=not safe, trips=not quiet, damage=damage, loud=loud, lasts=lasts
    )
    clues = [id for id, detail in seeing.details(play).items() if is_clue_to(detail, trap)]
    shun = Command("avoid", clues[0]) if clues and not (floor and trigger.spans) else None
    stills = shun or (trigger.avoided_by and (floor or (trigger.underfoot and trap.site != "contents")))
    if not safe and (stills or harm.avoided_by):
        yield Cost(
            answer="care", command=shun, actions=1 + (play.rules.traps.care_is_slow and not floor),
            trips=not stills, loud=harm.loud and not stills, lasts="visit" if floor and stills else "good",
        )  # fmt: skip
    need = play.rules.checks.target - checks.bonus(play, clumsiest(play), "dex")
    footing = rolls.d20_chance(need, checks.helped(play))
    if floor and not (trigger.spans or trap.skirted):
        sure = footing if is_narrow(play) else 1
        yield Cost(
            answer="around", command=Command("go_around", trap.id), works=sure, fires=1 - sure, damage=damage
        )
    if floor and parts.trigger_of(play, trap).balances and can_balance(play):
        command = Command("balance", trap.id)
        yield Cost(
            answer="balance", command=command, works=footing, fires=1 - footing, damage=damage, lasts="visit"
        )


def foilings(play: Play, trap: Trap, hand: Hand) -> Iterator[tuple[Command, Foil]]:
    """For each part, the cheapest thing here that would foil it without setting it off."""
    if parts.stilled(play, trap) or parts.covered(play, trap):
        return
    for id, part, is_trigger, sign in parts.pieces(play, trap):
        for foil in [foil for foil in part.foils if foil.by and id in hand and not sign]:
            place = next(iter(split(foil.place.replace("|", ","))), "over")
            fit = handling.spare(hand, foil.by)
            if is_trigger and place != "over":
                fit = [one for one in fit if not fits(part.sprung_by, one.words)]
            if fit := [one for one in fit if "weapon" not in one.where]:
                act = "put" if "portable" in fit[0].words else "push"
                yield Command(acts.HANDLE, fit[0].id, id, act=act, place=place), foil
                break


def _price(play: Play, tool: Handle) -> float:
    return inventory.worth_each(play.rules, tool.item) if tool.item else 0


def _with_things(play: Play, trap: Trap, hand: Hand) -> Iterator[Cost]:
    harm = play.rules.harms[trap.harm]
    for command, foil in foilings(play, trap, hand):
        tool = hand[command.target]
        yield Cost(
            answer="foil", command=command, loud=harm.loud and not foil.stills, uses=wording.the(tool),
            where=f"{command.place} {wording.the(hand[command.using])}",
            trips=not foil.stills, loses=True, own=bool(tool.item), worth=_price(play, tool),
        )  # fmt: skip
    if (
        sites.magical(play, trap)
        or harm.afar.resets == 0
        or not (rod := setting_off.tool_for(play, trap, hand))
    ):
        return
    reaches = harm.reaches and not parts.covered(play, trap)
    yield Cost(
        answer="set_off", command=Command("set_off", trap.id), fires=reaches,
        damage=_damage(play, trap), loud=harm.loud, uses=wording.the(rod), loses=bool(harm.afar.takes),
        own=bool(rod.item), worth=_price(play, rod), blocks=aftermath.blocks_way(play, trap),
        trips=1, lasts="moment" if harm.afar.resets else "good",
    )  # fmt: skip


def _undoing(play: Play, trap: Trap) -> Iterator[Cost]:
    rules = play.rules.traps
    if sites.magical(play, trap):
        if magic.caster_of(play, "dispel_magic", ""):
            yield Cost(answer="dispel", command=Command("dispel_trap", trap.id))
        return
    if sites.ANY in trap.tried or (rules.disarm == "thief_only" and not checks.best_thief(play, "traps")):
        return
    gains = sum(inventory.worth(play.rules, item) for item in parts.haul(play, trap))
    exposed, damage = not parts.covered(play, trap), _damage(play, trap)
    works, fires = rolls.disarm_chances(play, trap, 0)
    yield Cost(answer="disarm", works=works, fires=fires * exposed, trips=fires, damage=damage)
    works, fires = rolls.disarm_chances(play, trap, rules.harvest_harder)
    yield Cost(answer="harvest", works=works, fires=fires * exposed, trips=fires, damage=damage, gains=gains)
