"""Answering a question: what the speaker knows, what they will tell, and what goes in the notes."""

from typing import Final

from solo.dice.keyed import Stream
from solo.english import capital
from solo.events.people import Answered
from solo.play.kernel.context import Play
from solo.play.monsters import ken, speech, standing
from solo.play.people import company, lies, terms, topics
from solo.play.people.topics import Fact
from solo.world import intrigue
from solo.world.groups import Group
from solo.world.people import Heard, Terms

CIVILITIES = (
    "self",
    "people",
    "leader",
    "want",
    "needs",
    "health",
    "written",
    "why",
    "reward",
)  # Even the hostile will say this much.
INTRODUCED = ("person", "faction")  # The answer always begins with who they are.
GESTURE_EVERY = 3


def answer(play: Play, group: Group, subject: str, pressed: bool = False, echo: str = "") -> None:
    """One who is `pressed` must tell it all. The `echo` goes before a reply that tells nothing."""
    topic = subject.partition(":")[0]
    duress = pressed or "cowed" in group.tried or company.in_power(play, group)
    frank = duress or bool(group.bound_for) or company.well_disposed(play, group)
    if group.mood == "hostile" and not duress and topic not in CIVILITIES:
        _reply(play, group, topic, "rebuff", echo)
        return
    known = list({fact.id: fact for fact in topics.known_by(play, group, subject)}.values())
    facts = [fact for fact in known if frank or not fact.secret]
    me = speech.speaker(play, group).id
    told = {
        heard.fact: heard
        for heard in play.dungeon.heard
        if not heard.motive or (heard.who == me and not heard.confessed)
    }
    fresh = [fact for fact in facts if fact.id not in told]
    price = 0 if frank or "paid" in group.tried else terms.price(play, group, "answer")
    free = [fact for fact in fresh if not (fact.dear and price)]
    if price and fresh and (fresh[0].dear if topic not in ("news", "room", "like", "dead") else not free):
        _reply(play, group, topic, "price", echo)
        terms.name(play, group, Terms(boon="answer", about=subject, gold=price))
    elif free or (facts and topic in INTRODUCED):
        if topic in INTRODUCED and facts[0] not in free:
            free.insert(0, facts[0])
        _tell(play, group, subject, free[: play.rules.people.talk.facts_at_once], pressed)
    elif facts and not told[facts[0].id].gist:
        _tell(play, group, subject, facts[:1], pressed)
    elif facts:
        heard = told[facts[0].id]
        speech.note_said(play, group, facts[0].kind, heard.gist)
        how: Final = "again" if heard.who == me else "confirms"
        play.tell(Answered(topic, speech.called(play, group), heard.gist, how=how))
    elif known:
        _reply(play, group, topic, "secret_kept", echo)
    else:
        _plead_ignorance(play, group, subject, echo)
    if topic not in group.asked and not (group.terms and group.terms.about == subject):
        group.asked += (topic,)


def _plead_ignorance(play: Play, group: Group, subject: str, echo: str) -> None:
    """They send the party to their leader only if the leader does know."""
    topic, faction = subject.partition(":")[0], standing.faction_of(play, group)
    leader = intrigue.leader_of(play.dungeon, faction) if faction else None
    court = play.dungeon.groups[leader.group] if leader else group
    if leader and court is not group and topic != "thing" and topics.known_by(play, court, subject):
        leader.known = True
        room, route = intrigue.room_name(play.dungeon, court.home), ken.directions(play, court.home)
        _reply(play, group, topic, "ask_leader", echo, name=leader.name, room=room, route=route)
    else:
        own = f"none.{topic}"
        _reply(
            play,
            group,
            topic,
            own if f"speech.{own}" in play.rules.prose else "none",
            echo * (f"speech.{own}" not in play.rules.prose),
        )


def _reply(play: Play, group: Group, topic: str, key: str, echo: str, /, **slots: object) -> None:
    words = f"{echo} {speech.sentence(play, group, key, **slots)}".strip()
    _speak(play, group, topic, speech.framed(play, group, words, bare=True))


def _speak(play: Play, group: Group, topic: str, words: str) -> None:
    who, gestures = speech.called(play, group), company.manner(play, group).gestures
    if not words:
        play.tell(Answered(topic, who, "", how="shrugs"))
        return
    stream = Stream(play.dungeon.seed, "gesture", group.id)
    due = len(group.asked) % GESTURE_EVERY == 0 and group.plight != "tied"
    fresh = (one for one in stream.shuffled(gestures) if due and speech.is_new(play, f"{group.id}~{one}"))
    gesture = next(fresh, "")
    play.tell(Answered(topic, who, words, gesture, "gesture" if gesture else ""))


def _tell(play: Play, group: Group, subject: str, facts: list[Fact], truly: bool) -> None:
    me, dungeon, topic = speech.speaker(play, group).id, play.dungeon, subject.partition(":")[0]
    said, notes, learnt = [], [], []
    for true in facts:
        fact, motive = (None if truly else lies.twisted(play, group, true)) or (true, "")
        written = fact.kind == "written"
        said.append(
            speech.note_said(play, group, fact.kind, str(fact.slots["words"]))
            if written
            else speech.sentence(play, group, fact.kind, **fact.slots)
        )
        gist = capital(intrigue.phrase(play.rules, f"gist.{fact.kind}", **fact.slots))
        room, trap = (fact.room, fact.trap) if motive else ("", "")
        notes.append(
            Heard(fact=fact.id, gist=gist, who=me, topic=subject, motive=motive, room=room, trap=trap)
        )
        learnt.append(fact.learn)
    words = " ".join(said)
    own_words = facts[0].kind == "written" and speech.is_new(play, words)
    _speak(play, group, topic, words if own_words else speech.framed(play, group, words))
    truths = {note.fact for note in notes if not note.motive}
    for earlier in dungeon.heard:
        if earlier.motive and not earlier.exposed and earlier.fact in truths:
            lies.expose(play, earlier, "contradicted")
    noted = {(one.fact, one.gist) for one in dungeon.heard if one.gist and not one.motive}
    dungeon.heard += [note for note in notes if (note.fact, note.gist) not in noted]
    for learn in filter(None, learnt):
        learn()
    if len(truths) < len(notes):
        lies.let_slip(play, group)
