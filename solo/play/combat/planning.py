"""Laying out a round: who stands where, what each will do, and in what order."""

from functools import partial

from solo.events.fights import Manoeuvred, RoundBegan
from solo.play.combat import fighters, grappling, ground, marks, specials, tricks, weapons
from solo.play.core import light
from solo.play.kernel.context import Play
from solo.play.kernel.rulings import rule
from solo.terms import FightSide, OrderKind
from solo.world.combat import Act, Fight, Fighter, Order

ATTACK, CHARGE, SHOOT, HOLD = Order("attack"), Order("charge"), Order("shoot"), Order("hold")
POWER, CLOSE, UPKEEP, CREEP = Order("power"), Order("close"), Order("upkeep"), Order("creep")
# With `stand`, the fighter waits for the foes to close.
MELEE: tuple[OrderKind, ...] = ("attack", "charge", "stand")
AT_GRIPS: tuple[OrderKind, ...] = (*MELEE, "wrestle")  # Those that wait until the sides have closed.

# The parts of a round, as ticks. Initiative, or a weapon's length in a charge, is counted from one of them.
CREEPING, VOLLEY, CLOSING, SLOW, ENDING = -400_000, -300_000, -200_000, 1_000, 100_000

Plan = list[tuple[Fighter, Order]]


def open_round(play: Play, fight: Fight) -> None:
    fight.round += 1
    play.tell(RoundBegan(fight.round))
    fight.dark = not light.lit(play) and not any(fighters.has(play, foe, "glows") for foe in fight.foes)
    for fighter, member in zip(fight.fighters, play.party.members, strict=False):
        fighter.shielded = 0
        if fighter.gear != fighters.gear_of(member):
            fighters.refresh(play, fighter)
    form_ranks(play, fight)


def form_ranks(play: Play, fight: Fight) -> None:
    """The first in the marching order make the front rank. Others step up for any who won't or can't."""
    widest = play.rules.fights.abreast
    abreast = min(widest, fighters.terrain(play, fight).abreast or widest)
    standing = sorted(fighters.party(fight), key=lambda one: (one.helpless, keeps_back(one)))
    for place, fighter in enumerate(standing):
        fighter.front = place == 0 or (place < abreast and not fighter.helpless and not keeps_back(fighter))


def keeps_back(fighter: Fighter) -> bool:
    return fighter.order.kind == "hold" or fighter.order.back


def plan_round(play: Play, fight: Fight) -> None:
    open_round(play, fight)
    ours = [] if fight.surprised == "party" else _party_plan(play, fight)
    theirs = [] if fight.surprised == "foes" else _foes_plan(play, fight)
    if fight.gap:
        turns = _approach(play, fight, ours, theirs)
    else:
        turns = [Act(_initiative(play, fight, one, order), order, one.at) for one, order in ours + theirs]
        _contest_high_ground(play, fight, turns)
    turns += [Act(CREEPING, CREEP, one.at) for one, _ in ours if one.id == fight.creeper]
    fight.creeper = ""
    schedule(fight, turns)


def schedule(fight: Fight, turns: list[Act]) -> None:
    turns.sort(key=lambda turn: turn.tick)
    fight.queue = [Act(ENDING, UPKEEP), *reversed(turns)]


def parting_blows(play: Play, fight: Fight, side: list[Fighter]) -> list[Act]:
    """The free attacks that one side has when the other breaks off."""
    if fight.gap:
        return []
    engaged = (
        side[: reach_of_foes(play, fight)] if side and side[0].monster else [one for one in side if one.front]
    )
    able = [one for one in engaged if not (one.helpless or "pushed" in one.marks or one.strikes[0].flies)]
    return [Act(0, ATTACK, one.at) for one in able]


def reach_of_foes(play: Play, fight: Fight) -> int:
    """How many of them can come at the party at once."""
    rules = play.rules.fights
    reach = fighters.terrain(play, fight).abreast or rules.foes_each * rules.abreast
    crowd = play.alone.crowd
    if fighters.footing(play) == "at":
        return 1 if crowd else min(reach, rules.doorway)
    return min(reach, crowd or reach)


def intent(play: Play, fight: Fight, fighter: Fighter) -> Order:
    """A member's order, with its weapon settled; or with no order, the sensible thing."""
    order, member = fighter.order, fighters.member_of(play, fighter)
    if order.kind not in ("", "shoot", *MELEE):
        return order
    if not order.kind and grappling.hugged_by(fight, fighter) and fighters.allies(fight, fighter):
        return HOLD
    carried = order.weapon and order.weapon in dict(weapons.usable(play, member))
    keeps_off = not fighter.front or (fight.gap and fighter.strikes[0].flies)
    if order.kind == "shoot" or (order.kind in ("", "stand") and keeps_off):
        loaded = carried and weapons.loaded(member, play.rules.weapons[order.weapon])
        if bow := order.weapon if loaded else weapons.launcher(play, member):
            return Order("shoot", bow)
    kind: OrderKind = (
        order.kind if order.kind in MELEE else "stand" if ground.worth_holding(play, fight) else "attack"
    )
    weapon = order.weapon if carried and order.kind in MELEE else weapons.sidearm(play, member)
    if fighter.front or _has_reach(play, weapon):
        return Order(kind, weapon)
    willing = order.kind in ("attack", "charge") or (fighter.armour != "none" and not member.wound)
    return Order(kind, weapon) if willing and _room_to_step_up(play, fight) else HOLD


def _has_reach(play: Play, weapon: str) -> bool:
    return bool(weapon) and play.rules.weapons[weapon].length >= play.rules.fights.reach


def _room_to_step_up(play: Play, fight: Fight) -> bool:
    abreast = fighters.terrain(play, fight).abreast
    return not abreast or sum([one.front for one in fighters.party(fight)]) < abreast


def _party_plan(play: Play, fight: Fight) -> Plan:
    plan = []
    for fighter in fighters.party(fight):
        if fighter.helpless:
            continue
        order = intent(play, fight, fighter)
        if order.kind in (*MELEE, "shoot") and not ("stuck" in fighter.marks or "disarmed" in fighter.marks):
            weapons.ready(play, fighter, order.weapon)
        pinned = order.kind != "hold" and grappling.hugged_by(fight, fighter)
        if pinned and not (order.command and order.command.target == pinned.id):
            grappling.let_go(play, fight, fighter)
        if order.kind in AT_GRIPS and not _has_reach(play, order.weapon):
            fighter.front = True
        if order.kind != "hold" or fighter.marks:
            plan.append((fighter, order))
    return plan


def _foes_plan(play: Play, fight: Fight) -> Plan:
    rules = play.rules.fights
    room = reach_of_foes(play, fight)
    power_rolled = False
    plan = []
    trickster = tricks.trickster(play, fight)
    in_the_open = fighters.footing(play) != "at"
    for foe in fight.foes:
        if foe.helpless:
            continue
        if foe is trickster:
            plan.append((foe, Order("trick")))
            continue
        monster = play.rules.monsters[foe.monster]
        if foe.powers and not power_rolled and specials.power_is_useful(play, foe):
            power_rolled = True
            if play.dice.chance(rules.power_in_six, 6, "power"):
                plan.append((foe, POWER))
                continue
        if monster.missile and (fight.round <= rules.volleys if fight.gap else room <= 0):
            plan.append((foe, SHOOT))
        elif room > 0 or (in_the_open and "flying" in monster.traits):
            room -= 1
            plan.append((foe, ATTACK))
    return plan


def _approach(play: Play, fight: Fight, ours: Plan, theirs: Plan) -> list[Act]:
    """While the sides are apart, missiles and spells fly first. Then they close, perhaps in a charge."""
    everyone = ours + theirs
    turns = [
        Act(VOLLEY + _initiative(play, fight, one, order), order, one.at)
        for one, order in everyone
        if order.kind not in AT_GRIPS
    ]
    coming = [foe for foe, order in theirs if order.kind in MELEE]
    stride = max([fighters.pace(play, foe) // play.rules.fights.stride or 1 for foe in coming], default=0)
    if stride < fight.gap and not any(order.kind in ("attack", "charge", "wrestle") for _, order in ours):
        return [*turns, Act(CLOSING, Order("advance"))] if coming else turns
    chargers = [one for one, order in ours if order.kind == "charge"]
    foes_charge = stride >= fight.gap and _will_charge(play, fight, coming[0])
    chargers += coming if foes_charge else []
    for charger in chargers:
        charger.marks["run_up"] = 1
    clash = [(one, order) for one, order in everyone if order.kind in AT_GRIPS]
    if foes_charge:
        # One who throws has time to draw something else, and meet the charge.
        turns += [
            Act(-_length_after_throw(play, one), ATTACK, one.at)
            for one, order in ours
            if order.kind == "throw" and one.front
        ]
    for one, order in clash:
        tick = -_length(play, one) if chargers else _initiative(play, fight, one, order)
        turns.append(Act(tick, order, one.at))
    if stride < fight.gap or any(order.kind == "charge" for _, order in ours):
        ground.sally(play)
    if coming and (play.dungeon.things or any(order.command for _, order in ours)):
        turns.append(Act(CLOSING - 1, Order("cross")))
    return [*turns, Act(CLOSING, CLOSE)]


def _will_charge(play: Play, fight: Fight, leader: Fighter) -> bool:
    traits = play.rules.monsters[leader.monster].traits
    clear_run = fighters.terrain(play, fight).charges or "flying" in traits
    if "slow" in traits or "prone" in leader.marks or not clear_run:
        return False
    return "charger" in traits or play.dice.chance(play.rules.fights.charge_in_six, 6, "foes charge")


def _length(play: Play, fighter: Fighter) -> int:
    return play.rules.weapons[fighter.strikes[0].weapon].length


def _length_after_throw(play: Play, fighter: Fighter) -> int:
    member = fighters.member_of(play, fighter)
    key = weapons.sidearm(play, member, without=fighter.order.weapon)
    return play.rules.weapons[key].length if key else 0


def _initiative(play: Play, fight: Fight, fighter: Fighter, order: Order) -> int:
    if "initiative" not in play.rules.procedures_at:
        return _roll_initiative(play, fight, fighter, order)
    member = None if fighter.monster else fighters.member_of(play, fighter)
    usual = partial(_roll_initiative, play, fight, fighter, order)
    tick = rule(play, "initiative", usual, member, bool(member), by_party=bool(member))
    return max(-SLOW, min(2 * SLOW, tick))


def _roll_initiative(play: Play, fight: Fight, fighter: Fighter, order: Order) -> int:
    """A die, the weapon's speed, and what armour, shield and footing add. Low goes first."""
    rules = play.rules.fights
    wading = fighters.terrain(play, fight).wading
    weapon = order.weapon or fighter.strikes[0].weapon
    if fighter.monster:
        monster = play.rules.monsters[fighter.monster]
        weapon = monster.missile if order.kind == "shoot" else weapon
        tick = play.dice.die(rules.initiative_die, "monster initiative") + SLOW * ("slow" in monster.traits)
        wading = 0 if "swims" in monster.traits or "flying" in monster.traits else wading
    else:
        tick = play.dice.die(rules.initiative_die, "initiative", fighter.id, True) + fighter.delay
        if order.kind == "throw" and weapon != fighter.gear[0]:
            fighter.marks["changed"] = 1
    if order.kind in (*MELEE, "shoot", "throw"):
        tick += play.rules.weapons[weapon].speed
    if fighter.marks:
        tick += rules.change_weapon * marks.spend(fighter, "changed")
        tick += rules.criticals.tangled * marks.spend(fighter, "tangled")
    return tick + wading


def _contest_high_ground(play: Play, fight: Fight, turns: list[Act]) -> None:
    """After the first round, the side below draws level by winning the initiative outright."""
    if not fight.high_ground or fight.round == 1:
        return
    firsts: dict[FightSide, int] = {"party": ENDING, "foes": ENDING}
    for turn in turns:
        assert turn.who is not None
        side = fighters.side(fight.fighters[turn.who])
        firsts[side] = min(firsts[side], turn.tick)
    if min(firsts.values()) < firsts[fight.high_ground]:
        fight.high_ground = ""
        if fighters.footing(play) == "on":
            play.delve.perch = None
        play.tell(Manoeuvred("", "level_ground"))
