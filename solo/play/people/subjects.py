"""What a question in the player's own words is about. The speaker may know names that the party doesn't."""

import re
from itertools import chain

from solo.english import first_word, last_word
from solo.play.core import exits, seeing
from solo.play.kernel.context import Play
from solo.play.monsters import speech, standing
from solo.play.people import likeness, matters
from solo.play.people.company import cue_pattern, longest_in, mentions, spaced, weighed
from solo.play.people.matters import Named
from solo.play.things.hand import at_hand
from solo.world import finale_words, routes
from solo.world.groups import Group
from solo.world.party import inventory

ASPECTS = ("fear", "plan", "numbers", "leader", "want", "trust")  # Each can be asked of any faction.
ROOM_TOPICS = {"traps", "dangers", "news", "place", "treasure", "obstacles", "key"}
MATTERS = ("room", "person", "faction", "prize")


def written_in(play: Play, group: Group, text: str) -> str:
    """A topic that a module has given this speaker."""
    return _best(
        text, ((f"written:{key}", tuple(key.split(","))) for key in speech.speaker(play, group).topics)
    )


def named_in(play: Play, group: Group, text: str) -> str:
    return _best(text, _people(play, group)) or _best(text, chain(_places(play), _ways(play)))


def room_beside(play: Play, group: Group, text: str) -> str:
    """As in "what is south of the entrance?", where the way doesn't start from here."""
    compass = "|".join(play.rules.words.talk.get("compass", ()))
    if not (found := re.search(rf"(?i)\b({compass}) (?:of|from) (.+)", text)):
        return ""
    dungeon, (kind, _, id) = play.dungeon, _best(found[2], _places(play)).partition(":")
    start = id if kind == "room" else dungeon.entrance * (subject_of(play, group, found[2]) == "way")
    links = dungeon.links_of(dungeon.rooms[start]) if start else ()
    beyond = (one.beyond(start) for one in links if one.plain and one.way(start) == found[1].lower())
    return next((f"room:{there}" for there in beyond if there), "")


def without_names(play: Play, group: Group, text: str, prize: str = "it") -> str:
    """With "he", "they" or "it" for each name, so that the rest can be known for what it asks."""
    errand = matters.errand_in_hand(play, group)
    fetched = (
        [errand.target, *errand.target.split()[::-1][:1], " ".join(errand.target.split()[-2:])]
        if errand and errand.kind == "fetch"
        else []
    )
    own, titles = play.rules.monsters[group.monster], play.rules.words.talk.get("their_leader", ())
    named = [*_people(play, group), *_places(play), ("errand", tuple(fetched))]
    pronouns = {"person": "he", "faction": "they", "creature": "they", "prize": prize}
    pairs = [
        (name, pronouns.get(id.partition(":")[0], "it"))
        for id, names in named
        for name in names
        if name and name not in (own.name, own.plural) and f"the {name}" not in titles
    ]
    for name, pronoun in sorted(pairs, key=lambda pair: -len(pair[0])):
        bare = re.escape(re.sub(r"(?i)^the ", "", name)) + "s?" * (pronoun == "they")
        if name.casefold().removeprefix("the ") in text.casefold():
            text = re.sub(
                rf"(?i)\b(?:(?:the|an?|this|that|these|those) )?(?:\w+['’]s )?{bare}\b", pronoun, text
            )
    return text


def subject_of(play: Play, group: Group, text: str) -> str:
    """A topic, with what it is about after a colon. Empty if the words mean nothing here."""
    if not text:
        return ""
    topics = play.rules.people.topics
    if own := written_in(play, group, text):
        return own
    plain = without_names(play, group, text)
    found = {
        key: longest_in(text, weighed(play, text, (topic.name, *topic.words)))
        for key, topic in topics.items()
    }
    # "You work for" is not "work".
    matched = [
        key
        for key, words in found.items()
        if words and not any(words in more != words for more in found.values())
    ]
    vague = play.rules.words.talk.get("vague", ())
    if (sure := likeness.guess(play.rules, plain, "topics", surely=True)) in topics:
        matched = [sure]
    elif matched in ([], ["news"]) and (fair := likeness.guess(play.rules, plain, "topics")) in topics:
        matched = [fair]
    elif likeness.guess(play.rules, plain, "remarks") and not any(
        (topics[key].first and key not in vague) or not likeness.unexplained(play.rules, plain, key)
        for key in matched
    ):
        matched = []
    matched = [
        key
        for key in matched
        if key == sure
        or key not in vague
        or likeness.unexplained(play.rules, plain, key) < 2
        or " " in found[key].strip()
    ]
    first = next((key for key in matched if topics[key].first), "")
    cues = play.rules.words.talk
    named = named_in(play, group, text) or _best(text, _things(play))
    if named.startswith("creature") and (thing := _best(text, _things(play))).startswith("thing"):
        named = thing
    if named.startswith("room") and plain == text and not ROOM_TOPICS.issuperset(matched):
        named = ""  # "How deep do these tunnels go?" is about no one tunnel.
    if named.startswith("thing") and matched == [sure]:
        named = ""
    if named.startswith("item") and not cue_pattern(cues.get("our_goods", ())).match(spaced(text)):
        named *= len(text.split()) < 3
    if not named and (not matched or first in ASPECTS):
        named = matters.pointed_at(play, group, text, MATTERS)
        named *= bool(matched) or bool(
            cue_pattern(play.rules.words.talk.get("points", ())).match(spaced(text))
        )
    if not (named or matched or likeness.guess(play.rules, plain, "remarks")) and (
        len(text.split()) < 3 or cue_pattern(cues.get("asks_of_thing", ())).match(spaced(text))
    ):
        named = _best(text, _props(play))
    if named.startswith("creature") and first == "leader" and mentions(text, ("your",)):
        named = ""  # "Your boss" is their leader, and no kind of monster.
    if named == f"faction:{group.faction}" and not matched:
        return "people"
    if named == f"creature:{group.monster}":
        named = "self" * (not matched and bool(mentions(text, ("about",))))
    kind = named.partition(":")[0]
    if matched == [sure] and sure == "grudge":
        return sure
    if first in ASPECTS:
        theirs = matters.look_up(play, group, named).faction
        faction = theirs.id if theirs else ""
        if kind == "band" and not faction:
            return f"get_past:{named}" if first in ("fear", "want") else f"like:{named}"
        own_faction = standing.faction_of(play, group)
        if (
            not faction
            and own_faction
            and ("rival" in matched or mentions(text, play.rules.words.talk.get("others", ())))
        ):
            faction = own_faction.rival
        if first == "trust" and kind == "person" and faction:
            return f"trust:{faction}"
        if kind == "creature" or (kind == "person" and first == "leader"):
            return named
        return f"{first}:{faction}" if faction not in ("", group.faction) else first
    if not first and "treasure" in matched and kind in ("person", "faction", "creature"):
        return "treasure"  # Where somebody keeps their gold.
    if first == "traps" and kind in ("room", "thing"):
        return named
    return (named if kind == "item" else first) or named or next(iter(matched), "")


def _best(text: str, options: Named) -> str:
    scored = [(mentions(text, names), subject) for subject, names in options]
    length, subject = max(scored, key=lambda pair: pair[0], default=(0, ""))
    return subject if length else ""


def _people(play: Play, group: Group) -> Named:
    dungeon, monsters = play.dungeon, play.rules.monsters
    for person in dungeon.people.values():
        yield f"person:{person.id}", (person.name, first_word(person.name))
    for faction in dungeon.factions.values():
        folk = play.rules.people.folk.get(faction.folk)
        kinds = [monsters[key] for key in (folk.monsters if folk else ()) if key in monsters]
        names = [name for kind in kinds[:1] for name in (kind.name, kind.plural, first_word(kind.name))]
        yield f"faction:{faction.id}", (faction.name, *names)
    for key in dict.fromkeys(other.monster for other in dungeon.groups.values() if other.count):
        kind = monsters[key]
        yield f"creature:{key}", (kind.name, kind.plural, last_word(kind.name))


def _short_name(name: str) -> str:
    """The "order" of "the order to retreat", and the "sword" of "the sword of state"."""
    return last_word(re.split(r" (?:of|to|in|on|from|with|that) ", name)[0])


def _places(play: Play) -> Named:
    dungeon, here = play.dungeon, play.delve.room
    goal, cast = dungeon.rooms.get(dungeon.goal), finale_words.cast_of(dungeon)
    for item in [*(goal.treasure if goal else ()), *(dungeon.finale.withheld if dungeon.finale else ())]:
        if item.key == "prize" and item.name:
            yield "prize", (item.name, _short_name(item.name))
    if figure := cast.get("figure"):
        yield "finale", (figure, last_word(figure))
    for id in routes.nearby(dungeon, here):
        room = dungeon.rooms[id]
        for item in room.treasure:
            if item.name and (id != here or item.tag):
                subject = "prize" if item.key == "prize" else "key" if item.tag else f"lost:{item.name}"
                yield subject, (item.name, _short_name(item.name))
        if not room.corridor:
            yield f"room:{id}", (room.name,)


def _ways(play: Play) -> Named:
    here = play.delve.room
    for link in exits.known(play):
        if beyond := link.beyond(here):
            yield f"room:{beyond}", (link.way(here), link.look, link.kind)
    onward = [link for link in exits.known(play) if link.beyond(here)]
    for link in sorted(onward, key=lambda link: (link.walked, link.kind != "door"))[:1]:
        yield f"room:{link.beyond(here)}", play.rules.words.talk.get("onward", ())
    yield f"room:{here}", play.rules.words.talk.get("this_room", ())


def _things(play: Play) -> Named:
    for id, detail in seeing.details(play).items():
        yield f"thing:{id}", detail.names
    for member in play.party.present:
        for item in member.belongings:
            if not inventory.is_coin(play.rules, item):
                name = inventory.item_name(play.rules, item)
                yield f"item:{item.id}", (name, last_word(name.partition(" of ")[0] if item.name else name))


def _props(play: Play) -> Named:
    """Whatever else the room's words name, or is lying in it."""
    for one in at_hand(play).values():
        if (
            one.where.isdisjoint(("carried", "member", "foe"))
            and (one.thing or one.item)
            and one.words.isdisjoint(("unreal", "way"))
        ):
            yield f"prop:{one.id}", (one.name, *filter(None, one.names))
