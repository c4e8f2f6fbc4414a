"""The town's named people: where they are, how they speak, and what they think of the party."""

from collections.abc import Sequence
from typing import Literal

from solo.events.town import RegardChanged, TownspersonSaid, TownspersonSeen
from solo.play.kernel.context import Play
from solo.play.kernel.registry import referents
from solo.play.town.deeds import sentence_of
from solo.play.town.ledger import campaign
from solo.world.commands import Referent
from solo.world.town import Acquaintance

GESTURE_EVERY = 3  # Answers.
REMEMBERED = 4  # Speeches.


def known(play: Play, key: str) -> Acquaintance:
    """For reading only. `acquaintance` is the one that is kept."""
    return campaign(play).folk.get(key) or Acquaintance()


def acquaintance(play: Play, key: str) -> Acquaintance:
    return campaign(play).folk.setdefault(key, Acquaintance())


def warmth(play: Play, key: str) -> Literal["cold", "civil", "warm"]:
    regard = known(play, key).regard
    return "cold" if regard < 0 else "warm" if regard >= play.rules.town.life.warm_regard else "civil"


def shift_regard(play: Play, key: str, by: int) -> None:
    if person := play.rules.town.folk.get(key):
        with_them, most = acquaintance(play, key), play.rules.town.life.most_regard
        before, with_them.regard = with_them.regard, max(-most, min(most, with_them.regard + by))
        if with_them.regard != before:
            play.tell(RegardChanged("better" if by > 0 else "worse", person.name))


def introduce(play: Play, key: str) -> None:
    person, with_them = play.rules.town.folk[key], acquaintance(play, key)
    if not with_them.met:
        with_them.met = True
        play.tell(TownspersonSeen("met", person.name, person.role, person.about))


def next_line(play: Play, key: str, subject: str, lines: Sequence[str], **facts: object) -> str:
    """Their lines on a subject come in turn, so none is heard again until all have been."""
    said = acquaintance(play, key).said
    said[subject] = said.get(subject, 0) + 1
    return sentence_of(lines[(said[subject] - 1) % len(lines)], **facts) if lines else ""


def say(play: Play, key: str, words: str, more: bool = False) -> None:
    """Now and then with a gesture of their own or of their manner. `more` runs on from their last words."""
    person = play.rules.town.folk[key]
    gestures = person.gestures + play.rules.people.manners[person.manner].gestures
    acquaintance(play, key).lately = [*known(play, key).lately, words][-REMEMBERED:]
    if more:
        play.tell(TownspersonSaid("more", person.name, words))
        return
    said = acquaintance(play, key).said
    said["answers"] = said.get("answers", 0) + 1
    moved = gestures and said["answers"] % GESTURE_EVERY == 2
    doing = next_line(play, key, "gestures", gestures) if moved else ""
    play.tell(TownspersonSaid("gesture" if doing else "", person.name, words, doing[:1].lower() + doing[1:]))


def whereabouts(play: Play, key: str) -> str:
    """One with no place of their own stands in the square."""
    town = play.rules.town
    place = town.places.get(town.folk[key].place)
    return place.name if place else play.rules.label("square")


def show_who_is_at(play: Play, place: str) -> None:
    for person in play.rules.town.folk.values():
        if person.place == place:
            play.tell(TownspersonSeen("here", person.name, person.role))


@referents("townsperson")
def _folk(play: Play) -> list[Referent]:
    books = play.game.campaign
    folk = play.rules.town.folk.items() if books and not books.away else ()
    return [Referent(key, person.name, (person.role, *person.words)) for key, person in folk]
