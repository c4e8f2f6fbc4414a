"""The adversary roster and the wandering table: which groups come, and how they move."""

from solo.dice.keyed import Stream
from solo.events.meetings import GroupSeen, KeptOut, SignFound
from solo.generate.stocking import threat
from solo.generate.stocking.monster_groups import muster
from solo.play.kernel.context import Play
from solo.play.monsters import barriers, group_names, presence, snares, standing
from solo.play.things import changes
from solo.world import intrigue, routes
from solo.world.dungeon import Link
from solo.world.groups import Group


def passable(play: Play, group: Group, link: Link) -> bool:
    """Doors open for those who live here, unless they are spiked or barricaded, or need a key."""
    closure = link.closure
    fast = link.barricade or (closure and not closure.open and (closure.spiked or closure.key))
    return not (fast or play.dungeon.blocked(link) or barriers.stop(play, group, link))


def ways_out(play: Play, group: Group) -> list[Link]:
    links = play.dungeon.links_of(play.dungeon.rooms[group.room])
    return [link for link in links if link.plain and passable(play, group, link)]


def ways_to(play: Play, group: Group, room: str, avoiding: str | None = None) -> routes.Reached:
    """The rooms from which a group could reach this one."""
    return routes.ways_in(
        play.dungeon,
        room,
        lambda link: avoiding not in (link.a, link.b) and passable(play, group, link),
        routes.NEARBY,
    )


def would_take(play: Play, group: Group, link: Link, into: str) -> bool:
    """Whether a group can and will go by this way into that room."""
    dungeon = play.dungeon
    return (
        link.plain and passable(play, group, link) and not intrigue.shuns(dungeon, group, dungeon.rooms[into])
    )


def _way_in(play: Play, group: Group) -> routes.Reached:
    """The rooms from which this group would come to the party's."""
    here = play.delve.room
    if intrigue.shuns(play.dungeon, group, play.room):
        return {}
    ways = routes.outward(
        play.dungeon,
        [here],
        lambda link, at: would_take(play, group, link, at),
        routes.NEARBY,
    )
    return dict(ways)


def _roster(play: Play) -> list[Group]:
    """Those of this level and the next who roam, or did while they lived."""
    if not play.rules.meetings.roster:
        return []
    rooms, level = play.dungeon.rooms, play.room.level
    roaming = [group for group in play.dungeon.groups.values() if group.roams and group.home in rooms]
    return [group for group in roaming if abs(rooms[group.home].level - level) <= 1]


def _afoot(play: Play) -> list[tuple[Group, routes.Reached]]:
    """Those of the roster who could come now, the nearest first, each with its way."""
    ways: dict[tuple[str, str, str], routes.Reached] = {}
    found = []
    for group in _roster(play):
        if group.count > 0 and not group.plight and group.room != play.delve.room:
            alike = (group.faction, group.monster, group.home if group.home in play.dungeon.puzzles else "")
            if alike not in ways:
                ways[alike] = _way_in(play, group)
            if group.room in ways[alike]:
                found.append((group, ways[alike]))
    return sorted(found, key=lambda pair: len(routes.path(pair[1], pair[0].room)))


def _stream(play: Play) -> Stream:
    return Stream(play.dungeon.seed, "wanderers", str(play.dice.die(1_000_000, "wanderer")))


def newcomers(play: Play, monster: str = "", count: int = 0) -> Group | None:
    """A group with no home, from the wandering table unless the `monster` is given."""
    rules, dungeon = play.rules, play.dungeon
    kinds = [monster] if monster else dungeon.wanderers
    if not kinds:
        return None
    id = f"w{play.delve.turn}"
    while id in dungeon.groups:
        id += "+"
    group = dungeon.groups[id] = muster(rules, _stream(play), kinds, dungeon.depth(play.room), id, "")
    group.count = count or threat.fit(rules, dungeon, group).count
    return group


def _stray_comes(play: Play) -> bool:
    """Where there is a roster, only now and then."""
    return not _roster(play) or play.dice.chance(play.rules.people.strays, 100, "stray")


def next_to_come(play: Play) -> str:
    """A group's id or a monster's key, or "" if nobody comes. A thin roster makes that likelier."""
    if not _stray_comes(play):
        afoot = [group.id for group, _ in _afoot(play)[: play.rules.people.nearest]]
        listed = _roster(play)
        gone = sum([group.count <= 0 or group.plight == "tied" for group in listed])
        quiet = gone and play.dice.chance(gone, 2 * len(listed), "roster thinned")
        return play.dice.pick(afoot, "roster") if afoot and not quiet else ""
    if not play.dungeon.wanderers:
        return ""
    return muster(
        play.rules, _stream(play), play.dungeon.wanderers, play.dungeon.depth(play.room), "", ""
    ).monster


def foretold(play: Play) -> str:
    """What the last sign promised, if it can still come."""
    sign = play.delve.sign
    group = play.dungeon.groups.get(sign)
    if group:
        return sign if any(group is other for other, _ in _afoot(play)) else ""
    return sign if sign in play.rules.monsters else ""


def foretell(play: Play) -> None:
    sign = play.delve.sign = foretold(play) or next_to_come(play)
    if sign:
        group = play.dungeon.groups.get(sign)
        monster = play.rules.monsters[group.monster if group else sign]
        play.tell(SignFound(play.room.glimpse(play.worded(play.dice.pick(monster.signs, "sign")))))


def shut_in(play: Play) -> bool:
    """Whether every way is spiked or barricaded, so that nothing can come in. If so, that is told."""
    links = play.dungeon.links_of(play.room)
    spiked = [
        link for link in links if link.barricade or (link.shut and link.closure and link.closure.spiked)
    ]
    if spiked and len(spiked) == sum([not link.hidden for link in links]):
        if barricaded := [link for link in spiked if link.barricade]:
            peopled = {group.room for group in play.dungeon.groups.values() if group.count}
            tried = max(barricaded, key=lambda link: (link.battered, link.beyond(play.delve.room) in peopled))
            return changes.batter(play, tried)
        play.tell(KeptOut())
        return True
    return False


def nobody_comes(play: Play) -> None:
    """Say why, if the party could tell."""
    listed = _roster(play)
    living = [
        group for group in listed if group.count > 0 and not group.plight and group.room != play.delve.room
    ]
    if living and all(intrigue.shuns(play.dungeon, group, play.room) for group in living):
        play.tell(KeptOut("shunned"))
    elif 2 * sum([group.count <= 0 for group in listed]) >= len(listed) > 0:
        play.tell(KeptOut("quiet"))


def _source(play: Play, reached: routes.Reached) -> bool:
    """Whether a stranger could have got into any of these rooms: from outside, or from parts unknown."""
    rooms = (play.dungeon.rooms[id] for id in reached)
    return any(not room.visited or any(not link.b for link in play.dungeon.links_of(room)) for room in rooms)


def walk_in(play: Play, group: Group) -> bool:
    """They come to the party's room through any traps on their way. False if none of them gets there."""
    here, reached = play.delve.room, _way_in(play, group)
    if not group.room and _source(play, reached):
        neighbours = [room for room, link in reached.items() if link and here in (link.a, link.b)]
        group.room = play.dice.pick(neighbours, "comes from") if neighbours else here
        snares.catch(play, group)
    elif group.room not in reached:
        if not group.home:
            del play.dungeon.groups[group.id]
        if any(link.closure and link.closure.spiked for link in play.dungeon.links.values()):
            play.tell(KeptOut("far"))
        return False
    while group.count > 0 and (link := reached[group.room]):
        group.room = link.beyond(group.room)
        snares.catch(play, group)
    if group.count > 0:
        play.count("arrivals")
        play.count("strays", not group.home)
    return group.count > 0


def company(play: Play) -> Group | None:
    """Whoever answers a noise, now in the party's room. The rest of the roster moves a room nearer."""
    if shut_in(play):
        return None
    afoot = [pair for pair in _afoot(play) if pair[0].mood not in presence.AT_PEACE]
    # Those who have promised peace don't join a fight against the party.
    afoot = [pair for pair in afoot if not standing.sworn(play, pair[0])]
    for other, reached in afoot[1:]:
        link = reached[other.room]
        if link and link.beyond(other.room) != play.delve.room:
            other.room = link.beyond(other.room)
            snares.catch(play, other)
    group = afoot[0][0] if afoot else newcomers(play) if _stray_comes(play) else None
    return group if group and walk_in(play, group) else None


def go_round(play: Play, group: Group) -> None:
    """One room along its route. It turns at the end, and at a way that is shut or leads to the party."""
    place = group.route.index(group.room)
    group.homing = place == len(group.route) - 1 or (group.homing and place > 0)
    onward = group.route[place - 1 if group.homing else place + 1]
    links = play.dungeon.links_of(play.dungeon.rooms[group.room])
    usable = any(
        link.beyond(group.room) == onward and would_take(play, group, link, onward) for link in links
    )
    if usable and onward != play.delve.room:
        group.room = onward
        snares.catch(play, group)
    else:
        group.homing = not group.homing


def step_homeward(play: Play, group: Group) -> None:
    """Move a group one room towards home, unless the only way is through the party's room."""
    if link := ways_to(play, group, group.home, avoiding=play.delve.room).get(group.room):
        group.room = link.beyond(group.room)
        snares.catch(play, group)


def move_on(play: Play, group: Group, quietly: bool = False) -> None:
    """Passers-by go on their way after a meeting. Those at home stay."""
    if group.home == play.delve.room:
        return
    if not quietly:
        play.tell(GroupSeen(*group_names.group(play, group), "homeward" if group.home else "leaves"))
    if group.home:
        group.room = group.home
    else:
        del play.dungeon.groups[group.id]


def run_off(play: Play, group: Group) -> None:
    """The routed run to the next room, by a way other than the party's if they can."""
    ways = [link for link in ways_out(play, group) if link.kind != "exit"]
    onward = [link for link in ways if link.id != play.delve.came_by] or ways
    if not onward:
        group.mood = "indifferent"
        return
    group.room = play.dice.pick(onward, "bolt hole").beyond(group.room)
    snares.catch(play, group)
    if not group.home:
        play.dungeon.groups.pop(group.id, None)


def heard_in(play: Play, room_id: str) -> str:
    for group in play.dungeon.groups.values():
        sounds = play.rules.monsters[group.monster].sounds
        if group.room == room_id and group.count > 0 and sounds and not group.plight:
            return play.worded(Stream(play.dungeon.seed, "sound", group.id).pick(sounds))
    return ""
