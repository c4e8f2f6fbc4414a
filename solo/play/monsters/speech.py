"""Putting plain words into somebody's voice and manner. No speech is made twice in a dungeon."""

import re
from collections import Counter
from zlib import crc32

from solo.dice.keyed import Stream
from solo.english import capital
from solo.events.people import Spoke
from solo.generate.stocking.monster_groups import name_one
from solo.play.kernel.context import Play
from solo.world import intrigue
from solo.world.groups import Group
from solo.world.people import Person, Said

MOST_TRIES = 30
REMEMBERED = 8  # Speeches.
_WORD = re.compile(r"\{[^{}]*\}|[A-Za-z']+")
_GAP = re.compile(r" (?=[,.?!])")  # Where a word has been dropped.
_SENTENCE = re.compile(r"(^|[.!?] )([a-z])")


def speaker(play: Play, group: Group) -> Person:
    """Whoever of a group does the talking. They get a name and a manner when they first need one."""
    dungeon = play.dungeon
    if person := intrigue.person_in(dungeon, group):
        return person
    read = Counter(play.game.campaign.read if play.game.campaign else ())
    return name_one(play.rules, Stream(dungeon.seed, "speaker", group.id), dungeon, group, read=read)


def called(play: Play, group: Group) -> str:
    person = intrigue.person_in(play.dungeon, group)
    return person.name if person and person.known else f"the {play.rules.monsters[group.monster].name}"


def is_new(play: Play, words: str) -> bool:
    """If so, it is now taken as said."""
    digest = _digest(words)
    if new := digest not in play.dungeon.spoken:
        play.dungeon.spoken.append(digest)
    return new


def _digest(words: str) -> int:
    return crc32(words.encode("utf-8", "surrogatepass"))


def _swapped(template: str, swaps: dict[str, str]) -> str:
    """Names are left alone, since they are filled in afterwards."""

    def swap(word: re.Match[str]) -> str:
        return swaps.get(word[0], swaps.get(word[0].lower(), word[0]))

    return _WORD.sub(swap, template)


def sentence(play: Play, group: Group, key: str, /, **facts: object) -> str:
    """A wording of the prose `speech.KEY`, and one that nobody here has used while there is any."""
    variants = play.rules.prose.get(f"speech.{key}", ())
    if not variants:
        return ""
    stream = Stream(play.dungeon.seed, key, str(len(play.dungeon.spoken)))
    shuffled = stream.shuffled(variants)
    template = next((one for one in shuffled if is_new(play, one + key)), shuffled[0])
    voiced = intrigue.worded(_swapped(template, intrigue.voice_of(play.rules, group.monster).swaps), **facts)
    words = _SENTENCE.sub(lambda start: start[1] + start[2].upper(), _GAP.sub("", " ".join(voiced.split())))
    return note_said(play, group, key, words)


def note_said(play: Play, group: Group, key: str, words: str) -> str:
    group.said = (*group.said, Said(key, words, len(play.game.log)))[-REMEMBERED:]
    return words


def framed(play: Play, group: Group, words: str, bare: bool = False) -> str:
    """With the speaker's own flourishes, or if `bare`, only as many as make it new. Empty if none does."""
    voice = intrigue.voice_of(play.rules, group.monster)
    closers = voice.closers + intrigue.manner_of(play.rules, speaker(play, group)).closers * 2
    stream = Stream(play.dungeon.seed, "flourish", str(len(play.dungeon.spoken)))
    for attempt in range(MOST_TRIES if words else 0):
        style = 0 if bare and not attempt else stream.below(3 if attempt < MOST_TRIES // 2 else 4)
        opener = stream.pick(voice.openers or ("",)) if style in (1, 3) else ""
        closer = stream.pick(closers or ("",)) if style in (2, 3) else ""
        flourish = opener + closer
        stale = flourish and attempt < MOST_TRIES // 3 and not is_new(play, f"~{flourish}")
        if not stale and is_new(play, whole := capital(" ".join(filter(None, (opener, words, closer))))):
            return whole
    return ""


def say(play: Play, group: Group, key: str, /, echo: str = "", **facts: object) -> None:
    words = framed(play, group, f"{echo} {sentence(play, group, key, **facts)}".strip(), bare=True)
    named = group.plight == "following" or (not group.asked and is_new(play, f"{group.id}~"))
    play.tell(Spoke(called(play, group), words, "again" if not words else "named" if named else ""))
