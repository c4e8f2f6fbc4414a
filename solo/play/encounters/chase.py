"""Running away: the chase, and what can be dropped or shut to end it."""

from collections.abc import Iterator

from solo.events.meetings import Chased
from solo.play.combat import ground, orders, retreat, starting
from solo.play.core import exits
from solo.play.encounters import evasion
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import always_offers, asks, offers, question, runs, verb
from solo.play.monsters import group_names, presence, roster, snares
from solo.play.party import looting
from solo.play.things import lasting
from solo.world.combat import Chase, Meeting, Pursuit
from solo.world.commands import Command
from solo.world.dungeon import Link
from solo.world.groups import Group
from solo.world.party import inventory

asks(Chase, "chase")
always_offers("chase", "flee", "drop_food", "drop_gold", "spike_behind", "attack")


@verb("flee", "encounter", "fight")
@verb("go", "encounter", "fight")
@verb("go_back", "encounter", "fight")
def flee(play: Play, command: Command) -> Deed:
    """From a meeting, only the hostile give chase. From a fight, they have their free attacks first."""
    meeting = presence.meeting(play)
    if play.fight and command.who and play.acting[1:]:
        return orders.hold(play, command)  # One member's flight is only as far as the back.
    if command.verb == "go" and meeting and play.dungeon.groups[meeting.group].mood in presence.AT_PEACE:
        return evasion.carry_on(play, command)
    named = [link for link in exits.open_ways(play) if link.id == command.target]
    link = next(iter(named), None) if command.target else retreat.best_way(play)
    if link is None:
        raise Refused("not_open_to_flight" if command.target else "nowhere_to_run")

    def do() -> None:
        if fight := play.fight:
            fight.leaving = link.id
            orders.break_off(play, fight, "away")
        else:
            _leave_meeting(play, link)

    return Deed(do)


def _leave_meeting(play: Play, link: Link) -> None:
    meeting = question(play, Meeting)
    play.finish(meeting)
    group = play.dungeon.groups[meeting.group]
    monster = play.rules.monsters[group.monster]
    if group.mood == "hostile" and "bound" not in monster.traits:
        retreat.give_chase(play, group, link, monster.move)
        return
    play.tell(Chased(*group_names.group(play, group), "unseen" if group.mood == "unaware" else "let_go"))
    if meeting.came:
        roster.move_on(play, group, quietly=True)
    retreat.get_away(play, link)


def _finish_question(play: Play) -> tuple[Chase, Group, Link]:
    chase = question(play, Chase)
    play.finish(chase)
    return chase, play.dungeon.groups[chase.group], play.dungeon.links[chase.link]


def hinder(play: Play, deed: Deed) -> None:
    """Stop to do something, and run on. They must then cross whatever has been left behind."""
    chase = question(play, Chase)
    link = play.dungeon.links[chase.link]
    open_before = not link.barricade
    deed.do()
    group = play.dungeon.groups.get(chase.group)
    baulks = (
        group and lasting.floor_is_ablaze(play) and ground.dreads_fire(play.rules.monsters[group.monster])
    )
    if play.topmost(Chase) and not baulks:
        lasting.greet(play, play.delve.room)
    if not (group and play.topmost(Chase)):
        return
    play.finish(chase)
    if not play.party.able:
        starting.begin(play, group, 0, "caught", came=True)
    elif baulks:
        play.tell(Chased(*group_names.group(play, group), "baulked"))
        retreat.get_away(play, link)
    elif link.barricade and open_before:
        play.tell(Chased(*group_names.group(play, group), "blocked"))
        barricade, link.barricade = link.barricade, ""  # The party is through before it is in place.
        retreat.get_away(play, link)
        link.barricade = barricade
    else:
        chase.limp += play.rules.fights.dawdle
        _race(play, chase, group, link)


def _race(play: Play, chase: Chase, group: Group, link: Link) -> None:
    """Each side adds a die to its movement rate, and a tie goes to the party."""
    sides = play.rules.meetings.chase_die
    if group.hampered:
        play.tell(Chased(*group_names.group(play, group), "stumbles"))
    theirs = max(1, chase.rate - play.rules.fights.stumble * bool(group.hampered)) + play.dice.die(
        sides, "pursuit"
    )
    ours = retreat.our_rate(play, chase.limp)
    ours += play.dice.against(sides, theirs - ours, "chase", seen=True)
    play.tell(
        Chased(*group_names.group(play, group), "outrun" if ours >= theirs else "gaining", ours, theirs)
    )
    _follow(play, group, caught=ours < theirs)
    retreat.get_away(play, link)


def _follow(play: Play, group: Group, caught: bool) -> None:
    """Only the latest race counts. Whoever was still coming from an earlier one has been left behind."""
    play.game.stack[:] = [step for step in play.game.stack if not isinstance(step, Pursuit)]
    play.push(Pursuit(group.id, caught))


@runs(Pursuit)
def _pursue(play: Play, step: Pursuit) -> None:
    """They follow as far as the next room even when outrun, and so meet any trap that waits there."""
    group = play.dungeon.groups.get(step.group)
    if group is None or group.count <= 0:
        return
    lair, group.room = group.room, play.delve.room
    snares.catch(play, group)
    if group.count <= 0 or play.delve.ended:
        return
    if step.caught and group.hampered != "slowed" and not presence.busy(play):
        play.interrupt()
        starting.begin(play, group, 0, "caught", came=True)
    else:
        group.room = lair
        play.tell(Chased(*group_names.group(play, group), "gives_up"))


@verb("flee", "chase")
def run(play: Play, command: Command) -> Deed:
    return Deed(lambda: _race(play, *_finish_question(play)))


def _lured(play: Play, group: Group, deed_or_item: str, mind: str, odds: int) -> bool:
    """They stop for what they want, and otherwise by chance: beasts for food, speakers for gold."""
    monster = play.rules.monsters[group.monster]
    want = play.rules.meetings.wants[monster.wants]
    if deed_or_item in (want.deed, *want.items):
        return True
    return monster.mind == mind and play.dice.chance(odds, 6, "lure")


@verb("drop_food", "chase")
def drop_food(play: Play, command: Command) -> Deed:
    if not inventory.has(play.party, "rations"):
        raise Refused("gift_not_carried", gift=play.rules.label("lacking.food"))

    def do() -> None:
        chase, group, link = _finish_question(play)
        inventory.use_up(play.party, "rations")
        lured = _lured(play, group, "rations", "beast", play.rules.meetings.food_lure_in_six)
        play.tell(Chased(*group_names.group(play, group), "food.taken" if lured else "food.ignored"))
        if lured:
            retreat.get_away(play, link)
        else:
            _race(play, chase, group, link)

    return Deed(do)


@verb("drop_gold", "chase")
def drop_gold(play: Play, command: Command) -> Deed:
    """All the coins go. If the pursuers ignore them, the lighter party may still be faster."""
    coins = [(m, item) for m in play.party.present for item in m.pack if inventory.is_coin(play.rules, item)]
    if not coins:
        raise Refused("gift_not_carried", gift=play.rules.label("lacking.gold"))

    def do() -> None:
        chase, group, link = _finish_question(play)
        gold = sum([inventory.worth(play.rules, item) for _, item in coins])
        if gold >= group.count and _lured(play, group, "pay", "speaks", play.rules.meetings.gold_lure_in_six):
            for member, item in coins:
                inventory.remove(member, item)
            play.count("gold_given", gold)
            play.tell(Chased(*group_names.group(play, group), "gold.taken"))
            retreat.get_away(play, link)
        else:
            looting.put_down(play, coins)
            play.tell(Chased(*group_names.group(play, group), "gold.ignored"))
            _race(play, chase, group, link)

    return Deed(do)


@verb("spike_behind", "chase")
def spike_behind(play: Play, command: Command) -> Deed:
    link = play.dungeon.links[question(play, Chase).link]
    if link.kind != "door" or link.closure is None or link.closure.broken:
        raise Refused("no_door_to_spike")
    if not inventory.has(play.party, "spike"):
        raise Refused("gift_not_carried", gift=play.rules.label("lacking.spike"))

    def do() -> None:
        _, group, _ = _finish_question(play)
        in_time = play.dice.chance(play.rules.meetings.spike_in_six, 6, "spike in time", seen=True)
        if in_time:
            exits.spike(play, link)
        else:
            _follow(play, group, caught=True)
        play.tell(Chased(*group_names.group(play, group), "spiked" if in_time else "too_slow"))
        retreat.get_away(play, link)

    return Deed(do)


@verb("attack", "chase")
def turn_and_fight(play: Play, command: Command) -> Deed:
    return Deed(lambda: starting.begin(play, _finish_question(play)[1], 1, "turned", came=True))


@offers("encounter", 90)
@offers("fight", 90)
def offer_flight(play: Play) -> Iterator[Command]:
    """If the best way leads out of the dungeon, the choice names it."""
    calm = not play.fight and presence.met(play)[0].mood in presence.AT_PEACE
    if not calm and (link := retreat.best_way(play)):
        yield Command("flee", link.id if link.kind == "exit" else "")
