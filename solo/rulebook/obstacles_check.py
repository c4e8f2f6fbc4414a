"""What every obstacle must be, so that no dungeon that is dealt one can stop a party for good."""

import re

from solo.rulebook.conditions import clauses, parts
from solo.rulebook.schema import Rules
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.puzzles import Puzzle, Solution

LEAST_SORTS = LEAST_PLACES = 3
PERISHABLE = {"portable", "heavy", "flammable", "fragile", "meltable", "soft", "food", "drink", "hot"}


def fault(rules: Rules, puzzle: Puzzle) -> str:
    if puzzle.bars != "onward" or any(stage.bars for stage in puzzle.stages):
        return "an obstacle has 'bars: onward', and no stage changes that."
    if len({one.sort for one in puzzle.answers.values() if one.gains != "step"}) < LEAST_SORTS:
        return f"an obstacle needs answers of {LEAST_SORTS} sorts, of thing, person, force and way_round."
    for key, answer in puzzle.answers.items():
        if (answer.says or answer.clues) and _places(puzzle, answer) < LEAST_PLACES:
            return f"the answer {key} must be worked out, so it needs clues in {LEAST_PLACES} rooms."
    if not sure_answer(rules, puzzle):
        return (
            "an obstacle needs one answer that any party can always give: an act on a fixed part of it that "
            "can't burn or break, with a try, and with no tool, check, hint or condition."
        )
    return ""


def _places(puzzle: Puzzle, answer: Solution) -> int:
    """Each part with a text has a room to itself. A rumour doesn't count, since its tellers may be dead."""
    return len({key * bool(puzzle.parts[key].text) for key in (*answer.clues, answer.hint) if key})


def sure_answer(rules: Rules, puzzle: Puzzle) -> str:
    """The key of an answer that needs no gear, friend, light or luck, and that nothing can spoil."""
    return next((key for key, one in puzzle.answers.items() if _is_sure(rules, puzzle, one)), "")


def _is_sure(rules: Rules, puzzle: Puzzle, answer: Solution) -> bool:
    asks = (answer.tool, answer.other, answer.place, answer.here, answer.when, answer.check, answer.needs)
    if any((*asks, answer.unless, answer.hint, answer.clues, answer.rumour)) or answer.gains == "step":
        return False
    wanted = clauses(answer.it)
    if len(wanted) != 1 or wanted[0][0]:
        return False
    return any(
        one.act in answer.acts
        and not (one.other or one.tool or one.place)
        and one.it in wanted[0][1]
        and _lasts(rules, puzzle, one.it)
        for one in answer.tries
    )


def _lasts(rules: Rules, puzzle: Puzzle, key: str) -> bool:
    part, things = puzzle.parts.get(key), rules.things
    if part is None or part.text:
        return False
    said = parts(part.sort)
    kind = things.kinds[said[0] if said and said[0] in things.kinds else things.unknown]
    stuff = next((word for word in reversed(said) if word in things.materials), kind.material)
    traits = {*kind.traits, *things.materials[stuff].traits, *said}
    spent = any(
        isinstance(effect, fx.UseUp | fx.Carry)
        and key in re.findall(r"\w+", {"it": rule.it, "other": rule.other}.get(effect.thing, ""))
        for rule in (*puzzle.answers.values(), *sum(puzzle.acts.values(), ()))
        for effect in fx.unpacked(rule.do + rule.fails)
    )
    return not spent and all(f"not {trait}" in said for trait in traits & PERISHABLE)
