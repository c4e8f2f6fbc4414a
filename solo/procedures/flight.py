"""Running away: the chase, and what can be dropped or shut to end it."""

from collections.abc import Iterator

from solo.dungeon.groups import Group
from solo.dungeon.model import Link
from solo.events.meetings import Chased
from solo.party import carrying, figures
from solo.procedures import looting, meetings, moving, passing, roster, titles
from solo.procedures.doors import handling
from solo.procedures.fights import fighters, joining, orders
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import asks, offers, question, runs, verb
from solo.procedures.traps import snares
from solo.state.commands import Command
from solo.state.fights import Chase, Meeting, Pursuit

asks(Chase, "chase")


def best_way(play: Play) -> Link | None:
    """Back the way the party came, but out of the dungeon only if there is no other."""
    ways = moving.open_ways(play)
    return min(
        ways,
        key=lambda link: (link.kind == "exit", link.id != play.delve.came_by, not link.walked),
        default=None,
    )


@verb("flee", "encounter", "fight")
@verb("go", "encounter", "fight")
@verb("go_back", "encounter", "fight")
def flee(play: Play, command: Command) -> Deed:
    """From a meeting, only the hostile give chase. From a fight, they have their free attacks first."""
    meeting = meetings.current(play)
    if command.verb == "go" and meeting and play.dungeon.groups[meeting.group].mood in meetings.AT_PEACE:
        return passing.carry_on(play, command)
    named = [link for link in moving.open_ways(play) if link.id == command.target]
    link = next(iter(named), None) if command.target else best_way(play)
    if link is None:
        raise Refused("not_open_to_flight" if command.target else "nowhere_to_run")

    def do() -> None:
        if fight := fighters.current(play):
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
        give_chase(play, group, link, monster.move)
        return
    play.tell(Chased(*titles.group(play, group), "unseen" if group.mood == "unaware" else "let_go"))
    if meeting.came:
        roster.move_on(play, group, quietly=True)
    get_away(play, link)


def get_away(play: Play, link: Link) -> None:
    play.count("flights")
    moving.flee(play, link)


def give_chase(play: Play, group: Group, link: Link, rate: int, limp: int = 0) -> None:
    """Nothing follows the party into the daylight."""
    if link.kind == "exit":
        get_away(play, link)
        return
    play.tell(Chased(*titles.group(play, group), "begins", _our_rate(play, limp), rate))
    play.push(Chase(group.id, link.id, rate, limp))


def _our_rate(play: Play, limp: int) -> int:
    return max(1, figures.party_rate(play.rules, play.party) - limp)


def _answered(play: Play) -> tuple[Chase, Group, Link]:
    chase = question(play, Chase)
    play.finish(chase)
    return chase, play.dungeon.groups[chase.group], play.dungeon.links[chase.link]


def _race(play: Play, chase: Chase, group: Group, link: Link) -> None:
    """Each side adds a die to its movement rate, and a tie goes to the party."""
    sides = play.rules.meetings.chase_die
    theirs = chase.rate + play.dice.die(sides, "pursuit")
    ours = _our_rate(play, chase.limp)
    ours += play.dice.against(sides, theirs - ours, "chase", seen=True)
    play.tell(Chased(*titles.group(play, group), "outrun" if ours >= theirs else "gaining", ours, theirs))
    play.push(Pursuit(group.id, caught=ours < theirs))
    get_away(play, link)


@runs(Pursuit)
def _pursue(play: Play, step: Pursuit) -> None:
    """They follow as far as the next room even when outrun, and so meet any trap that waits there."""
    group = play.dungeon.groups.get(step.group)
    if group is None or group.count <= 0:
        return
    lair, group.room = group.room, play.delve.room
    snares.catch(play, group, play.delve.room)
    if group.count <= 0 or play.delve.ended:
        return
    if step.caught and group.hampered != "slowed" and not meetings.busy(play):
        play.interrupt()
        joining.begin(play, group, 0, "caught", came=True)
    else:
        group.room = lair
        play.tell(Chased(*titles.group(play, group), "gives_up"))


@verb("flee", "chase")
def run(play: Play, command: Command) -> Deed:
    return Deed(lambda: _race(play, *_answered(play)))


def _lured(play: Play, group: Group, deed_or_item: str, mind: str, odds: int) -> bool:
    """They always stop for what they want, and may for what their kind cares about."""
    monster = play.rules.monsters[group.monster]
    want = play.rules.meetings.wants[monster.wants]
    if deed_or_item in (want.deed, *want.items):
        return True
    return monster.mind == mind and play.dice.chance(odds, 6, "lure")


@verb("drop_food", "chase")
def drop_food(play: Play, command: Command) -> Deed:
    if not carrying.has(play.party, "rations"):
        raise Refused("gift_not_carried", gift="food")

    def do() -> None:
        chase, group, link = _answered(play)
        carrying.use_up(play.party, "rations")
        lured = _lured(play, group, "rations", "beast", play.rules.meetings.food_lure_in_six)
        play.tell(Chased(*titles.group(play, group), "food.taken" if lured else "food.ignored"))
        if lured:
            get_away(play, link)
        else:
            _race(play, chase, group, link)

    return Deed(do)


@verb("drop_gold", "chase")
def drop_gold(play: Play, command: Command) -> Deed:
    """All the coins go. If the pursuers run on past them, the party is at least the lighter."""
    coins = [(m, item) for m in play.party.present for item in m.pack if carrying.is_coin(play.rules, item)]
    if not coins:
        raise Refused("gift_not_carried", gift="gold")

    def do() -> None:
        chase, group, link = _answered(play)
        enough = sum([carrying.worth(play.rules, item) for _, item in coins]) >= group.count
        if enough and _lured(play, group, "pay", "speaks", play.rules.meetings.gold_lure_in_six):
            play.count(
                "gold_given", sum([carrying.worth(play.rules, carrying.remove(*pair)) for pair in coins])
            )
            play.tell(Chased(*titles.group(play, group), "gold.taken"))
            get_away(play, link)
        else:
            looting.put_down(play, coins)
            play.tell(Chased(*titles.group(play, group), "gold.ignored"))
            _race(play, chase, group, link)

    return Deed(do)


@verb("spike_behind", "chase")
def spike_behind(play: Play, command: Command) -> Deed:
    link = play.dungeon.links[question(play, Chase).link]
    if link.kind != "door" or link.closure is None or link.closure.broken:
        raise Refused("no_door_to_spike")
    if not carrying.has(play.party, "spike"):
        raise Refused("gift_not_carried", gift="a spike")

    def do() -> None:
        _, group, _ = _answered(play)
        in_time = play.dice.chance(play.rules.meetings.spike_in_six, 6, "spike in time", seen=True)
        if in_time:
            handling.spike(play, link)
        else:
            play.push(Pursuit(group.id, caught=True))
        play.tell(Chased(*titles.group(play, group), "spiked" if in_time else "too_slow"))
        get_away(play, link)

    return Deed(do)


@verb("attack", "chase")
def turn_and_fight(play: Play, command: Command) -> Deed:
    def do() -> None:
        joining.begin(play, _answered(play)[1], 1, "turned", came=True)

    return Deed(do)


@offers("chase")
def offer_chase(play: Play) -> Iterator[Command]:
    for name in ("flee", "drop_food", "drop_gold", "spike_behind", "attack"):
        yield Command(name)


@offers("encounter", 90)
@offers("fight", 90)
def offer_flight(play: Play) -> Iterator[Command]:
    """Leaving the dungeon is never hidden behind a bare `flee`."""
    if link := best_way(play):
        yield Command("flee", link.id if link.kind == "exit" else "")
