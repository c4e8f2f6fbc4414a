"""The ways out of a room, as the party knows and names them."""

from typing import Literal

from solo.english import with_article
from solo.events.doors import DoorWorked
from solo.play.core import conditions
from solo.play.kernel import moments
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import referents
from solo.world.commands import Referent
from solo.world.dungeon import OUTSIDE, Link
from solo.world.exploring_steps import Leaving, Walk
from solo.world.party import inventory


def known(play: Play) -> list[Link]:
    """This room's links, less the secret doors that have not been found."""
    links = play.dungeon.links
    return [link for id in play.room.links if not (link := links[id]).hidden]


def find(play: Play, id: str) -> Link:
    link = play.dungeon.links.get(id)
    if link is None or link.hidden or play.delve.room not in (link.a, link.b):
        raise Refused(
            "no_such_exit", ways=[play.dungeon.seeming_way(link, play.delve.room) for link in known(play)]
        )
    return link


def sealed(link: Link) -> bool:
    """Whether it has never been opened, and so needs a declaration."""
    return link.closure is not None and not link.closure.open and not link.closure.opened


def guarded(play: Play, link: Link) -> bool:
    """Whether it is a door of a guarded place, as its look shows."""
    rooms = play.dungeon.rooms
    return link.kind == "door" and (rooms[link.a].guarded or (link.b != OUTSIDE and rooms[link.b].guarded))


def obstacle(play: Play, link: Link, room: str) -> str:
    """Why the party can't even try this way from that room, as a reason for a refusal."""
    if link.one_way and room != link.a:
        return "one_way"
    if (puzzle := play.dungeon.puzzles.get(room)) and link.id in puzzle.barred:
        return "way_barred"
    return "way_choked" if play.dungeon.blocked(link) else ""


def barred_by(play: Play, id: str) -> str:
    """The words of the puzzle here that bars this way, if one does."""
    puzzle = play.dungeon.puzzles.get(play.delve.room)
    return play.rules.puzzles[puzzle.key].barred if puzzle and id in puzzle.barred else ""


def require_unbarred(play: Play, id: str) -> None:
    if why := barred_by(play, id):
        raise Refused("way_barred", why=why)


def name(play: Play, link: Link) -> str:
    way, noun = (
        play.dungeon.seeming_way(link, play.delve.room),
        play.rules.ways.places.nouns.get(link.kind, link.kind),
    )
    return f"{noun} {way}" if way in ("up", "down") else f"{way} {noun}"


def beyond_name(play: Play, link: Link) -> str:
    """What the party calls the room on the other side, if it has been through."""
    beyond = play.dungeon.rooms.get(link.beyond(play.delve.room))
    return beyond.name if beyond and link.walked and beyond.visited else ""


def phrase(play: Play, link: Link) -> str:
    """A way out as a description lists it: "north, an iron-bound door"."""
    room, places = play.delve.room, play.rules.ways.places
    kind = link.kind
    if link.one_way and room != link.a and kind == "drop":
        return places.exits.get("shaft", "")
    template = places.exits.get("opened" if kind == "door" and not link.shut else kind, "{way}")
    look = with_article(link.look or places.nouns.get(kind, kind))
    if touch := play.dungeon.touches.get(link.id):
        look = f"{look}, {touch.text}"
    text = template.replace("{look}", look).replace("{way}", play.dungeon.seeming_way(link, room))
    known = link.closure.known if link.closure and link.shut else ""
    remark = play.rules.label(f"door.{known}") if known else beyond_name(play, link)
    return f"{text} ({remark})" if remark else text


@referents("exit")
def _exits(play: Play) -> list[Referent]:
    found = []
    for link in known(play):
        way = play.dungeon.seeming_way(link, play.delve.room)
        full, also = name(play, link), play.rules.ways.places.also.get(link.kind, ())
        words = (way, full, f"{way} {link.look}", link.look, *also, beyond_name(play, link))
        found.append(Referent(link.id, full if link.shut else way, tuple(w.strip() for w in words if w)))
    return found


def shut(play: Play, link: Link, how: Literal["spiked", "closed"]) -> None:
    if closure := link.closure:
        closure.opened = closure.opened or closure.open
        closure.open, closure.spiked = False, how == "spiked"
        closure.known = "spiked" if closure.spiked and closure.opened else closure.known
    play.tell(DoorWorked(how, name(play, link)))
    moments.SIGHT_CHANGED.announce(play)


def spike(play: Play, link: Link) -> None:
    """Shut a door and wedge it, so that nothing comes through."""
    inventory.use_up(play.party, "spike")
    shut(play, link, "spiked")


def through(play: Play, link: Link, passing: bool = False) -> Walk:
    return Walk(link.threshold(play.delve.room), through=link.id, passing=passing)


def open_ways(play: Play) -> list[Link]:
    """The ways that the party could run through now."""
    room = play.delve.room
    return [link for link in known(play) if not link.shut and not obstacle(play, link, room)]


def go_through(play: Play, link: Link) -> Deed:
    """The deed of taking a way that needs no declaration. Leaving the dungeon is asked about first."""
    conditions.require_free(play)
    require_unbarred(play, link.id)
    if reason := obstacle(play, link, play.delve.room):
        raise Refused(reason)
    return Deed(lambda: play.push(Leaving(link.id) if link.kind == "exit" else through(play, link)))
