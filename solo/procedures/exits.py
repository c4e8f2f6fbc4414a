"""The ways out of a room, as the party knows and names them."""

from solo.dungeon.describe import with_article
from solo.dungeon.model import OUTSIDE, Link
from solo.procedures import challenges
from solo.procedures.play import Play, Refused
from solo.procedures.registry import things
from solo.state.commands import Thing


def known(play: Play) -> list[Link]:
    """This room's links, less the secret doors that have not been found."""
    links = play.dungeon.links
    return [link for id in play.room.links if not (link := links[id]).hidden]


def find(play: Play, id: str) -> Link:
    link = play.dungeon.links.get(id)
    if link is None or link.hidden or play.delve.room not in (link.a, link.b):
        raise Refused("no_such_exit", ways=[link.way(play.delve.room) for link in known(play)])
    return link


def sealed(link: Link) -> bool:
    """Whether it would take a declaration."""
    return link.closure is not None and not link.closure.open and not link.closure.opened


def guarded(play: Play, link: Link) -> bool:
    """Whether it is a door of a guarded place, as its look shows."""
    rooms = play.dungeon.rooms
    return link.kind == "door" and (rooms[link.a].guarded or (link.b != OUTSIDE and rooms[link.b].guarded))


def obstacle(play: Play, link: Link, room: str) -> str:
    """Why the party can't even try this way from that room, as a reason for a refusal."""
    if link.one_way and room != link.a:
        return "one_way"
    return challenges.bars(play, link)


def name(play: Play, link: Link) -> str:
    way, noun = link.way(play.delve.room), play.rules.ways.places.nouns.get(link.kind, link.kind)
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
    text = template.replace("{look}", look).replace("{way}", link.way(room))
    remark = link.closure.known if link.closure and link.shut else ""
    remark = remark or beyond_name(play, link)
    return f"{text} ({remark})" if remark else text


@things("exit")
def _exits(play: Play) -> list[Thing]:
    found = []
    for link in known(play):
        way = link.way(play.delve.room)
        words = [
            way,
            name(play, link),
            f"{way} {link.look}",
            link.look,
            *play.rules.ways.places.also.get(link.kind, ()),
        ]
        if link.beyond(play.delve.room) != OUTSIDE:
            words.append(beyond_name(play, link))
        found.append(
            Thing(
                link.id, name(play, link) if link.shut else way, tuple(word.strip() for word in words if word)
            )
        )
    return found
