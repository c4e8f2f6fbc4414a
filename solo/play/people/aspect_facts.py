"""The answer to each aspect of a matter. Its topic is the aspect's key, and it is about "kind:id"."""

from collections.abc import Callable, Iterator

from solo.english import listed
from solo.play.kernel.context import Play
from solo.play.monsters import group_names, ken, menace, monster_rolls, standing
from solo.play.people import matters, terms
from solo.play.people.acquaintance import concerned, dwellers_of, has_heard_of
from solo.play.people.matters import Matter
from solo.play.people.place_facts import where
from solo.play.people.topics import Fact, all_facts, source
from solo.world import intrigue, routes
from solo.world.groups import Group

EASY, DEADLY = 0.25, 0.8  # Shares of the party's strength that a fight would take.

Teller = Callable[[Play, Group, Matter], Iterator[Fact]]


def aspect(*keys: str) -> Callable[[Teller], Teller]:
    def register(teller: Teller) -> Teller:
        source(*keys)(lambda play, group, about: teller(play, group, matters.look_up(play, group, about)))
        return teller

    return register


def _fact(kind: str, about: str, /, **slots: object) -> Fact:
    return Fact(f"{kind} {about}", kind, slots)


def _told_of(group: Group, name: str) -> bool:
    return any(name in one.words for one in group.said if one.key.startswith("leader"))


def _titles(play: Play, groups: list[Group]) -> str:
    def title(group: Group) -> str:
        person = intrigue.person_in(play.dungeon, group)
        if not (person and person.known):
            return group_names.title(play, group)
        rest = group_names.so_many(play, group.monster, group.count - 1) if group.count > 1 else ""
        return (
            intrigue.phrase(play.rules, "faction.with", name=person.name, rest=rest) if rest else person.name
        )

    return listed([title(one) for one in groups])


@aspect("where")
def _where(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    if matter.room == play.delve.room:
        yield _fact("where.here", matter.room)
    elif has_heard_of(play, group, matter):
        yield _fact("where", f"{matter.room} {play.delve.room}", **where(play, matter.room))


@aspect("how_far")
def _how_far(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    reached = routes.nearby(play.dungeon, play.delve.room)
    if has_heard_of(play, group, matter) and reached.get(matter.room):
        steps = len(routes.path(reached, matter.room))
        kind = "how_far.near" if steps == 1 else "how_far"
        yield _fact(kind, f"{matter.room} {steps}", steps=steps, **where(play, matter.room))
    else:
        yield from _where(play, group, matter)


@aspect("how_many")
def _how_many(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    if matter.kind == "faction" and matter.faction:
        yield from all_facts(play, group, f"numbers:{matter.faction.id}")
    elif matter.kind == "band":
        yield _fact("how_many", matter.groups[0].id, who=_titles(play, matter.groups))
    else:
        yield from _guarded(play, group, matter)


@aspect("guarded")
def _guarded(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    dwellers, finale = dwellers_of(play, group, matter), play.dungeon.finale
    tales = [*all_facts(play, group, "finale")][:1] if finale and finale.room == matter.room else []
    if dwellers == matter.groups and matter.kind == "person" and sum(one.count for one in matter.groups) == 1:
        yield _fact(
            "guarded.alone", matter.room, who=_titles(play, matter.groups), **where(play, matter.room)
        )
    elif dwellers:
        yield _fact("guarded", matter.room, who=_titles(play, dwellers), **where(play, matter.room))
    elif dwellers is not None and not tales:
        yield _fact("guarded.not", matter.room, **where(play, matter.room))
    yield from tales


@aspect("trapped")
def _trapped(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    """In its room, and then on the way there."""
    reached, known = routes.nearby(play.dungeon, play.delve.room), ken.rooms_known(play, group)
    way = [id for id, _ in routes.path(reached, matter.room)] if matter.room in reached else []
    rooms = [id for id in dict.fromkeys((matter.room, *way)) if id in known]
    traps = [
        fact for id in rooms for fact in all_facts(play, group, f"traps:{id}") if fact.kind != "signature"
    ]
    if worst := [fact for fact in traps if fact.kind != "safe"]:
        yield from worst
    elif matter.room in known:
        yield from [one for one in traps if one.room == matter.room] or [
            _fact("trapped.not", matter.room, **where(play, matter.room))
        ]


@aspect("danger")
def _danger(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    party = [(member.max_hp, member.level) for member in play.party.living]

    def share(one: Group) -> float:
        figures = monster_rolls.figures(play, one.monster)
        return menace.danger(play.rules, figures, [None] * one.count, party, play.alone)

    if matter.kind == "trap":
        yield _fact("danger.trap", matter.room)
        return
    if foes := concerned(play, group, matter):
        worst = max(foes, key=share)
        how = "easy" if share(worst) < EASY else "fair" if share(worst) < DEADLY else "deadly"
        yield _fact(f"danger.{how}", worst.id, who=_titles(play, [worst]), **where(play, worst.home))
    elif matter.room == play.dungeon.goal:
        yield from _guarded(play, group, matter)
    if matter.kind not in ("person", "faction", "band"):
        traps = list(_trapped(play, group, matter))
        yield from (fact for fact in traps if not foes or fact.kind not in ("safe", "trapped.not"))


@aspect("get_past")
def _get_past(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    if matter.kind == "trap":
        yield _fact("get_past.trap", matter.room)
    if matter.kind in ("prize", "room") and matter.room == play.dungeon.goal:
        yield from (fact for fact in all_facts(play, group, "finale") if fact.dear)
    if matter.kind in ("room", "trap") and matter.room:
        yield from all_facts(play, group, f"obstacles:{matter.room}")
    for one in concerned(play, group, matter)[:1]:
        kind = play.rules.monsters[one.monster]
        if one.faction and one.faction != group.faction:
            yield from all_facts(play, group, f"fear:{one.faction}")
        want = play.rules.meetings.wants[kind.wants].name
        yield Fact(f"craves {one.monster}", "craves", {"who": kind.plural, "want": want})


@aspect("temper")
def _temper(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    for one in concerned(play, group, matter)[:1]:
        kind = play.rules.monsters[one.monster]
        lean = kind.reaction + standing.bonus(play, one)
        how = kind.mind if kind.mind != "speaks" else "ill" if lean < 0 else "fair"
        want = play.rules.meetings.wants[kind.wants].name
        yield _fact(f"temper.{how}", one.id, who=kind.plural, want=want)


@aspect("asleep")
def _asleep(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    for one in concerned(play, group, matter)[:1]:
        yield _fact(
            "asleep" if one.plight == "asleep" else "asleep.roams" if one.roams else "asleep.not", one.id
        )


@aspect("locked")
def _locked(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    """Of the last door on the way there. Only a key's lock is settled before somebody tries it."""
    reached = routes.nearby(play.dungeon, play.delve.room)
    if reached.get(matter.room) and has_heard_of(play, group, matter):
        door = routes.path(reached, matter.room)[-1][1].closure
        how = "no_door" if door is None else "keyed" if door.key and not door.opened else "unsure"
        if door and door.rolled and how == "unsure":
            how = "yes" if door.state == "locked" and not door.opened else "not"
        yield _fact(f"locked.{how}", matter.room, **where(play, matter.room))


@aspect("like")
def _like(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    person = matter.person if matter.kind == "person" else None
    if person and matter.faction and matter.faction.leader == person.id and not _told_of(group, person.name):
        yield from all_facts(play, group, f"leader:{matter.faction.id}")
    if person and person.group != group.id and f"speech.like.{person.manner}" in play.rules.prose:
        yield _fact(f"like.{person.manner}", person.id, name=person.name)
    if matter.kind in ("person", "band") or (matter.kind == "errand" and matter.groups):
        for one in matter.groups[: has_heard_of(play, group, matter)]:
            kind = play.rules.monsters[one.monster]
            yield _fact("like.look", one.monster, who=kind.called(), look=kind.look)
    elif matter.faction:
        yield from all_facts(play, group, f"faction:{matter.faction.id}")
    elif matter.kind == "errand" and (errand := matters.errand_in_hand(play, group)):
        what, words = (
            told(play.rules, play.dungeon, errand) for told in (intrigue.errand_object, intrigue.errand_words)
        )
        kind_of = "like.errand" if errand.kind == "fetch" else "like.job"
        yield _fact(kind_of, words, what=what, errand=words, why=errand.why, **where(play, matter.room))
    elif matter.kind in ("prize", "key"):
        yield _fact(f"like.{matter.kind}", group.id)
    elif matter.kind == "trap":
        yield _fact("danger.trap", matter.room)
    elif matter.room:
        yield from all_facts(play, group, f"room:{matter.room}")


@aspect("reward")
def _reward(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    bargain = group.terms or standing.deal_with(play, group)
    if matter.kind in ("errand", "price") and bargain:
        yield _fact("reward", bargain.boon, boon=terms.boon_words(play, bargain.boon, bargain.about))
    elif matter.kind == "prize":
        yield _fact("reward.prize", group.id)


@aspect("deadline")
def _deadline(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    yield _fact("deadline", group.id)


@source("why")
def _why(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Of an errand or a feud, or else of whatever was last said, by the prose `speech.because.KEY`."""
    kind, _, key = about.partition(":")
    errand = matters.errand_in_hand(play, group)
    if kind == "errand" and errand and errand.why:
        yield _fact("because.errand", errand.why, why=errand.why)
    elif kind == "faction" or key in ("leader.theirs", "theirs"):
        yield from all_facts(play, group, "grudge")
    elif key == "fear.ours" and (faction := standing.faction_of(play, group)):
        yield _fact("because.fear", faction.id, why=play.rules.people.fears[faction.fear].why)
    else:
        parts = key.split(".")
        stems = (".".join(parts[:end]) for end in range(len(parts), 0, -1))
        stem = next((one for one in stems if f"speech.because.{one}" in play.rules.prose), "other")
        yield _fact(f"because.{stem}", group.id)


@aspect("manner")
def _manner(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    if errand := matters.errand_in_hand(play, group):
        yield _fact(f"manner.{errand.kind}", group.id)


@aspect("opens")
def _opens(play: Play, group: Group, matter: Matter) -> Iterator[Fact]:
    """They know what a key is for if it is in their rooms, or they walk past its lock."""
    known, rooms = ken.rooms_known(play, group), play.dungeon.rooms
    tags = {item.tag for id in ken.haunts(play, group) for item in rooms[id].treasure}
    for link in play.dungeon.links.values():
        if link.closure and link.closure.key and (link.closure.key in tags or link.a in known):
            yield _fact("opens", link.id, **where(play, link.b or link.a))
