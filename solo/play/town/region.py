"""The dungeons round the town, and what becomes of one while the party is away."""

from solo.dice.keyed import Stream
from solo.events.town import SiteFound, TownNews
from solo.generate import recipe
from solo.generate.stocking import customs, fresh, threat
from solo.generate.stocking.monster_groups import muster
from solo.play.kernel.context import Play, Refused
from solo.play.kernel.registry import referents
from solo.play.town import prizes
from solo.play.town.ledger import campaign
from solo.rulebook.schema.town import Territory
from solo.world.commands import Referent
from solo.world.dungeon import Detail, Dungeon
from solo.world.party.members import Member
from solo.world.town import Site

TRIES_FOR_A_NEW_NAME = 20


def find(play: Play, id: str) -> Site:
    site = next((site for site in campaign(play).sites if site.id == id), None)
    if site is None:
        raise Refused("which_site")
    return site


def slot_of(play: Play, site: Site) -> Territory:
    return play.rules.town.region[site.slot]


def unwon_nearby(play: Play) -> list[Site]:
    """Those that can be walked to, and still hold their prize."""
    sites = campaign(play).sites
    return [site for site in sites if not (site.won or site.rescue) and slot_of(play, site).by == "foot"]


def update_sites(play: Play, tell: bool = True) -> None:
    """Each part of the region gets a new dungeon once its prize is won. The old one is forgotten in time."""
    books, town = campaign(play), play.rules.town
    for site in books.sites:
        if not (site.goal or site.dungeon or site.won):  # It comes from a save that named no prizes.
            prizes.name_prize(play, site, _theme(play, site.seed, site.danger).purpose)
    for index, slot in enumerate(town.region):
        earlier = [site for site in books.sites if site.slot == index]
        if all(site.won for site in earlier):
            harder = max((site.danger + 1 for site in earlier), default=slot.danger)
            books.sites.append(site := _new_site(play, index, min(harder, slot.danger + slot.hardens)))
            if tell:
                play.tell(SiteFound(site.title, slot.where))
    books.sites.sort(key=lambda site: (bool(site.won), site.slot))
    wanted = {errand.site for errand in books.errands}
    books.sites = [
        site
        for site in books.sites
        if not site.won or books.day - site.won <= town.remembered_days or site.id in wanted
    ]


def _theme(play: Play, seed: str, danger: int) -> Dungeon:
    theme = Dungeon(seed=seed, danger=danger)
    recipe.choose_theme(play.rules, theme)
    return theme


def _new_site(play: Play, slot: int, danger: int) -> Site:
    books = campaign(play)
    books.found += 1
    taken = {site.title for site in books.sites} | {exploit.title for exploit in books.exploits}
    # One that is still on the map counts twice, so that its purpose is the last to come again.
    met = [*books.themes, *((site.purpose, site.holder) for site in books.sites if not site.won)]
    for attempt in range(TRIES_FOR_A_NEW_NAME):
        theme = Dungeon(seed=f"{play.game.setup.seed}/{books.found}.{attempt}", danger=danger)
        recipe.unmet_theme(play.rules, theme, met)
        if theme.title not in taken and prizes.unclaimed(play, theme.purpose):
            break
    books.themes.append((theme.purpose, theme.holder))
    title = theme.title if theme.title not in taken else f"{theme.title} {books.found}"
    site = Site(
        id=f"site-{books.found}",
        slot=slot,
        seed=theme.seed,
        title=title,
        story=theme.story,
        purpose=theme.purpose,
        holder=theme.holder,
        danger=danger,
        threat=threat.of_place(play.rules, play.game.threat, theme.seed),
    )
    prizes.name_prize(play, site, theme.purpose)
    return site


def dungeon_of(play: Play, site: Site) -> Dungeon:
    if site.dungeon is None:
        size = slot_of(play, site).size
        site.dungeon = Dungeon(
            seed=site.seed, size=size, danger=site.danger, threat=site.threat, wanted=site.goal
        )
        if site.purpose:
            site.dungeon.purpose, site.dungeon.holder = site.purpose, site.holder
        recipe.choose_theme(play.rules, site.dungeon)
        recipe.plan_floor(play.rules, site.dungeon)
        recipe.stock_plan(play.rules, site.dungeon, hang_doors=True, read=campaign(play).read)
        customs.deal(play.rules, site.dungeon)
        site.dungeon.title = site.title
    return site.dungeon


def remember_lines(play: Play, site: Site) -> None:
    """Note what the player has read here, so that later dungeons are dealt something else."""
    seen = [room for room in play.dungeon.rooms.values() if room.visited]
    lines = *fresh.lines_of(play.dungeon, seen), *fresh.people_of(play.dungeon)
    new = [line for line in lines if line not in site.read]
    site.read += new
    campaign(play).read += new


def remember_dead(play: Play, member: Member) -> None:
    if room := play.dungeon.rooms.get(member.fell_in):
        town = play.rules.town
        epitaphs = (town.remains_closer, *town.epitaphs)
        epitaph = epitaphs[campaign(play).mourned % len(epitaphs)]
        campaign(play).mourned += 1
        text, closer = (line.replace("{who}", member.name) for line in (town.remains, epitaph))
        names = play.rules.label("bones_of", who=member.name), play.rules.label("bones")
        room.details.append(Detail(names, closer, text))


def change_in_absence(play: Play, site: Site, dungeon: Dungeon) -> None:
    day = campaign(play).day
    pass_days(play, dungeon, site.seed, day, day - site.left)
    play.tell(TownNews("changed"))


def pass_days(play: Play, dungeon: Dungeon, seed: str, day: int, days: int) -> None:
    """Doors swell, traps are reset, wounds and moods are forgotten, and newcomers move into empty rooms."""
    town = play.rules.town
    stream = Stream(seed, "absence", str(day))
    for door in filter(None, (link.closure for link in dungeon.links.values())):
        if door.open and not door.broken and stream.percent(town.newcomers_percent):
            door.open, door.known = False, "swollen"
    for room in dungeon.rooms.values():
        room.faded = room.visited
        if room.trap and room.trap.state == "sprung":
            room.trap.state = "armed"
    for group in dungeon.groups.values():
        group.wounds, group.room = [], group.home or group.room
        if "met" in group.tried:
            group.mood, group.tried = "", [deed for deed in group.tried if deed in ("met", "robbed")]
    homes = {group.room for group in dungeon.groups.values() if group.count} | {dungeon.entrance}
    empty = [
        room for room in dungeon.rooms.values() if room.visited and not room.guarded and room.id not in homes
    ]
    weeks = min(town.most_newcomers, 1 + days // town.week)
    for room in stream.shuffled(empty)[:weeks]:
        if dungeon.wanderers and stream.percent(town.newcomers_percent):
            id = f"newcomers {day} {room.id}"
            dungeon.groups[id] = threat.fit(
                play.rules,
                dungeon,
                muster(play.rules, stream, dungeon.wanderers, dungeon.depth(room), id, room.id),
            )


@referents("site")
def _sites(play: Play) -> list[Referent]:
    books = play.game.campaign
    return [Referent(site.id, site.title) for site in books.sites] if books and not books.away else []
