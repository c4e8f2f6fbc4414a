"""An answer that is typed in the puzzle's own words for it: those of its key, or any that are `typed`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from solo.play.kernel.context import Play
from solo.play.puzzles import answers, hints, scenes
from solo.play.things.hand import at_hand
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.puzzles import Solution, Try
from solo.world.commands import Command
from solo.world.finale_words import cast_of
from solo.world.puzzle_words import cast_in
from solo.world.puzzles import PART, PuzzleState


@lru_cache(maxsize=2048)
def _stems(text: str, idle: tuple[str, ...]) -> tuple[str, ...]:
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold()))
    return tuple(word.removesuffix("s") for word in words if word not in idle)


def _telling(rules: Rules, text: str) -> tuple[str, ...]:
    return _stems(text, tuple(rules.words.talk.get("unhinted", ())))


@per_rules
def _gear(rules: Rules) -> frozenset[str]:
    return frozenset(word for one in rules.items.values() for word in _telling(rules, one.name)[-1:])


def _wordings(play: Play, state: PuzzleState, answer: Solution, verb: str) -> Iterator[set[str]]:
    """Those that begin with this verb, or offer it second, as "Burn or cut the threads" does."""
    for text in (answer.key.partition(". ")[0], *answer.typed):
        words = _telling(play.rules, cast_in(state, text))
        if verb in words[: 1 + (text.split()[1:2] == ["or"])]:
            yield set(words)


def tries_of(answer: Solution) -> tuple[Try, ...]:
    """One that is never listed may still be typed."""
    if answer.tries or not answer.acts:
        return answer.tries
    return (Try(act=answer.acts[0], it=answer.it, other=answer.other, tool=answer.tool),)


def _points_at_it(play: Play, line: str, named: Sequence[str]) -> bool:
    """Whether it ends in a pronoun, and nothing has been named lately but the puzzle or the way in."""
    last = re.findall(r"\w+", line.casefold())[-1]
    free = all(PART in id or id in play.dungeon.links for id in named)
    return free and last in ("it", "them", "him", "her", "in")


def _subjects(play: Play, state: PuzzleState, answer: Solution) -> set[str]:
    """The words for the parts, or the prize, that an answer is about."""
    parts = scenes.kind(play, state).parts
    own = [key for one in tries_of(answer) for role in (one.it, one.other) for key in role.split("|")]
    called = [cast_in(state, name) for key in own if key in parts for name in parts[key].names]
    return set(_telling(play.rules, " ".join(called))) | (_prize(play) if "prize" in own else set())


def _prize(play: Play) -> set[str]:
    return set(_telling(play.rules, f"prize {cast_of(play.dungeon).get('prize', '')}"))


def _readings(
    play: Play, state: PuzzleState, answer: Solution, line: str, wording: set[str]
) -> Iterator[tuple[int, Command]]:
    """Each command that the line could mean, with how well it fits. No gear stands in for what was named."""
    verb, *others = _telling(play.rules, line)
    rest, subjects = set(others), _subjects(play, state, answer)
    if rest.isdisjoint(wording | subjects) and (rest or wording != {verb}):
        return
    gear = set() if " or " in line else (rest & _gear(play.rules)) - subjects
    hand = at_hand(play)
    for command in hints.leads(play, state, tries_of(answer)):
        used = [hand[id] for id in (command.target, command.using, command.tool) if id in hand]
        names = {word for one in used for word in _telling(play.rules, " ".join([one.name, *one.names]))}
        spent = [one for one in used if "carried" in one.where]
        stands_in = gear and spent and gear.isdisjoint(names.union(*(one.words for one in spent)))
        if rest <= wording | subjects | names and not stands_in:
            yield len(rest & names) + len(rest & wording), command


def meant(play: Play, line: str, named: Sequence[str]) -> Command | None:
    """The line has the wording's verb, says what of, and has no word that is not the wording's or a name."""
    said = _telling(play.rules, line) if play.dungeon.puzzles and "?" not in line else ()
    if not (said[1:] or (said and _points_at_it(play, line, named))):
        return None
    found = [
        reading
        for state in scenes.in_reach(play)
        for _, answer in answers.still_open(play, state)
        for wording in _wordings(play, state, answer, said[0])
        for reading in _readings(play, state, answer, line, wording)
    ]
    return max(found, key=lambda one: one[0])[1] if found else None


def awaits_lifting(play: Play, line: str) -> bool:
    """Whether it answers the trouble of carrying a prize that still lies here."""
    finale, said = play.dungeon.finale, _telling(play.rules, line)
    if not (finale and said[1:] and any(item.key == "prize" for item in play.room.loot)):
        return False
    state = play.dungeon.puzzles[finale.room]
    return (state.dormant and play.rules.finales[finale.key].at == "carried") and any(
        set(said) <= wording | _prize(play) and not wording.isdisjoint(said[1:])
        for answer in scenes.kind(play, state).answers.values()
        for wording in _wordings(play, state, answer, said[0])
    )
