"""Now and then a member has a word to say about what has just happened."""

from zlib import crc32

from solo.dice.keyed import Stream
from solo.events.base import Event
from solo.events.party import Remarked
from solo.play.kernel.context import Play
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.world.intrigue import worded
from solo.world.town import InTown

REMEMBERED = 60  # Remarks. An older one may be made again in a later delve.


@per_rules
def _occasions(rules: Rules) -> frozenset[str]:
    """The types of event that have any lines."""
    return frozenset(key.partition(".")[0] for key in rules.remarks.lines)


def consider(play: Play) -> None:
    """Once a command is over, and only at leisure. It rolls no die of the game."""
    stack, rules, delve = play.game.stack, play.rules.remarks, play.delve
    if stack and type(stack[-1]) is not InTown:
        return
    occasions = _occasions(play.rules)
    noticed = [event for event in play.events if event.type in occasions and not event.secret]
    if not noticed:
        return
    keyed = {key: event for event in noticed for key in (event.type, _finer(event)) if key in rules.lines}
    grave = any(member.dying for member in play.party.members)  # No time for small talk.
    books = play.game.campaign
    now = books.day if books and stack else delve.turn
    for key in (key for key in rules.lines if key in keyed):  # The weightiest are written first.
        if (grave or now < delve.quiet_until) and key not in rules.always:
            continue
        stream = Stream(play.dungeon.seed, "remark", f"{key} {now}")
        if (key in rules.always or stream.percent(rules.percent)) and _speak(play, key, keyed[key], stream):
            delve.quiet_until = now + (1 if stack else rules.gap)
            return


def _finer(event: Event) -> str:
    return f"{event.type}.{getattr(event, 'how', '')}"


def _speak(play: Play, key: str, event: Event, stream: Stream) -> bool:
    """A line that names `{who}` is said by somebody else. Only a death or the like calls for a stale one."""
    by_class, about = play.rules.remarks.lines[key], getattr(event, "who", "")
    options = [
        (member.name, line, digest)
        for member in play.acting
        for line in (*by_class.get(member.calling, ()), *by_class.get("any", ()))
        if (digest := crc32(line.encode("utf-8", "surrogatepass"))) not in play.delve.remarks
        if member.name != about and ("{who}" not in line or (about and isinstance(about, str)))
    ]
    fresh = [option for option in options if option[2] not in play.game.remarks]
    options = fresh or options * (key in play.rules.remarks.always)
    if not options or len(play.party.members) < 2:
        return False
    name, line, digest = stream.pick(options)
    play.delve.remarks.append(digest)
    play.game.remarks = [*play.game.remarks, digest][-REMEMBERED:]
    play.tell(Remarked(name, worded(line, who=about)))
    return True
