"""Telling routine rolls in one line. An event whose words have gone into another's line is left with none."""

from solo.english import capital, listed
from solo.events.base import Event
from solo.events.doors import Opened, Resisted
from solo.events.exploring import Checked
from solo.events.fights import BlowStruck
from solo.rulebook.schema import Rules

Told = list[tuple[str, Event]]
_FOLDED = frozenset((Opened, Resisted, BlowStruck))


def fold(rules: Rules, told: Told) -> Told:
    if _FOLDED.isdisjoint([type(event) for _, event in told]):
        return told
    heard = [at for at, (text, event) in enumerate(told) if text and not event.secret]
    rolls: list[int] = []
    misses: list[int] = []
    for at in heard:
        event = told[at][1]
        if isinstance(event, (Opened, Resisted)):
            _give_rolls(rules, told, at, rolls)
        rolls = [*rolls, at] if isinstance(event, Checked) and event.sides in (20, 100) else []
        if isinstance(event, BlowStruck) and event.result == "miss":
            misses.append(at)
        elif misses:
            _count_misses(rules, told, misses)
            misses = []
    _count_misses(rules, told, misses)
    return told


def _give_rolls(rules: Rules, told: Told, at: int, rolls: list[int]) -> None:
    """The rolls at a door or a chest follow what came of them."""
    line, event = told[at]
    said = []
    for earlier in rolls:
        if isinstance(roll := told[earlier][1], Checked):
            key = "roll.d20" if roll.sides == 20 else "roll.percent"
            said.append(
                rules.label(key, test=roll.test, roll=roll.roll, bonus=roll.bonus, target=roll.target)
            )
            told[earlier] = "", roll
    line = getattr(event, "telling", "") or line
    told[at] = rules.label("rolled", line=line, rolls="; ".join(said)) if said else line, event


def _count_misses(rules: Rules, told: Told, misses: list[int]) -> None:
    """Two in a row are still worth their words."""
    blows = [blow for at in misses if isinstance(blow := told[at][1], BlowStruck)]
    if len(blows) < 3:
        return
    for at in misses:
        told[at] = "", told[at][1]
    names = list(dict.fromkeys([blow.attacker for blow in blows]))
    line = rules.label("all_miss" if names[1:] else "misses_again", who=listed(names), times=len(blows))
    told[misses[-1]] = capital(line), blows[-1]
