"""A puzzle as a referee's key has it: how it works, its clock, and each answer's roll and price."""

from solo.english import capital
from solo.exchange import phrases
from solo.exchange.document import Block, Heading, Paragraph
from solo.exchange.phrases import listed, say
from solo.rulebook.obstacles_check import sure_answer
from solo.rulebook.schema import Rules
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.puzzles import Puzzle, Solution
from solo.world import routes
from solo.world.dungeon import Dungeon
from solo.world.puzzle_words import worded
from solo.world.puzzles import PuzzleState


def _price(rules: Rules, effects: fx.Effects) -> str:
    """Bookkeeping means nothing at a table."""
    return phrases.effects(rules, [one for one in effects if not isinstance(one, fx.Solve | fx.OnThing)])


def _clock(rules: Rules, puzzle: Puzzle) -> str:
    stages, actions = [], 0
    for number, stage in enumerate(puzzle.stages):
        actions += stage.after if number else 0
        if price := _price(rules, stage.do):
            stages.append(
                say(rules, "puzzle.stage" if actions else "puzzle.at_once", actions=actions, does=price)
            )
    return listed(stages, " ")


def _answer(rules: Rules, state: PuzzleState, answer: Solution, brief: bool = False) -> str:
    target = rules.checks.target + answer.harder
    check = answer.check and say(rules, "puzzle.check", ability=answer.check.upper(), target=target)
    missed = (price := _price(rules, answer.fails)) and say(rules, "puzzle.missed", does=price)
    gains = answer.gains != "end" and say(rules, f"puzzle.{answer.gains}")
    rooms = ", ".join(dict.fromkeys(map(state.room_of, answer.clues)))
    clues = rooms and say(rules, "puzzle.clues", rooms=rooms)
    place = next((room for part, room in state.far.items() if part == answer.it), "")
    prices = [price for one in answer.do if (price := _price(rules, (one,)))]
    facts = listed([place, check, *(prices[:1] if brief else [missed, *prices, gains, clues])], "; ")
    return f"{answer.key.removesuffix('.')} ({facts})." if facts else answer.key


def answers(rules: Rules, dungeon: Dungeon, state: PuzzleState) -> list[str]:
    every = rules.puzzles[state.key].answers.values()
    return [worded(rules, dungeon, state, _answer(rules, state, answer)) for answer in every]


def _chief_answers(rules: Rules, state: PuzzleState) -> list[str]:
    """The one that the dungeon has clues or parts for, one that takes gear, and the last resort."""
    puzzle = rules.puzzles[state.key]
    every = list(puzzle.answers.values())
    meant = [one for one in every if one.rumour or one.it in state.far][:1] or every[:1]
    meant += [one for one in every[1:2] if meant[0].gains == "step" and meant[0] is every[0]]
    geared = [one for one in every if one.sort == "thing" and one not in meant][: 2 - len(meant)]
    chief = [*meant, *geared, puzzle.answers[sure_answer(rules, puzzle)]]
    return [_answer(rules, state, one, brief=True) for one in chief]


def has_way_round(dungeon: Dungeon, state: PuzzleState) -> bool:
    reached = routes.ways_in(dungeon, state.room, lambda link: link.id not in state.ways)
    return all(dungeon.links[id].beyond(state.room) in reached for id in state.ways)


def _where(rules: Rules, dungeon: Dungeon, state: PuzzleState) -> str:
    ways = [dungeon.links[id].way(state.room) for id in state.ways]
    return say(rules, "puzzle.bars", ways=listed(ways, " and ")) if ways else ""


def _lets_by(rules: Rules, puzzle: Puzzle) -> str:
    who = [say(rules, f"puzzle.by.{word}") for word in puzzle.lets_by]
    return say(rules, "puzzle.lets_by", who=listed(who, " and ")) if who else ""


def told(rules: Rules, dungeon: Dungeon, state: PuzzleState, *, brief: bool) -> str:
    puzzle, lead = rules.puzzles[state.key], say(rules, "puzzle.answers")
    if brief and state.cast:
        return _where(rules, dungeon, state) or say(rules, "finale.see")
    short = brief and puzzle.is_obstacle
    price = puzzle.wrong and _price(rules, puzzle.wrong.do)
    rumours = [say(rules, "puzzle.says", words=one.rumour) for one in puzzle.answers.values() if one.rumour]
    lines = [
        not brief and puzzle.text_at(0, state.look),
        _where(rules, dungeon, state),
        (not short or bool(state.riddle)) and puzzle.about,
        not brief and _lets_by(rules, puzzle),
        price and say(rules, "puzzle.wrong", does=price),
        _clock(rules, puzzle),
        *(_chief_answers(rules, state) if short else [lead, *answers(rules, dungeon, state)]),
        *(() if brief else rumours),
    ]
    return worded(rules, dungeon, state, listed(lines, " "))


def part_in_brief(rules: Rules, dungeon: Dungeon, state: PuzzleState, part: str) -> str:
    """For a part that lies elsewhere: only the answer that it serves."""
    every = rules.puzzles[state.key].answers.values()
    if hinted := next((one for one in every if part in (*one.clues, one.hint) and part != one.it), None):
        return worded(rules, dungeon, state, say(rules, "puzzle.hints", answer=hinted.key))
    return worded(rules, dungeon, state, next((one.key for one in every if one.it == part), ""))


def mark(rules: Rules, state: PuzzleState) -> str:
    if state.key in rules.finales:
        return listed([say(rules, "finale.mark"), state.dormant and say(rules, "finale.dormant")])
    return say(rules, "puzzle.obstacle" if rules.puzzles[state.key].is_obstacle else "puzzle.mark")


def obstacles(rules: Rules, dungeon: Dungeon) -> list[PuzzleState]:
    return [state for state in dungeon.puzzles.values() if rules.puzzles[state.key].is_obstacle]


def as_facts(rules: Rules, dungeon: Dungeon, state: PuzzleState) -> dict[str, object]:
    return {
        "room": state.room,
        "kind": state.key,
        "answers": answers(rules, dungeon, state),
        "beyond": [dungeon.links[id].beyond(state.room) for id in state.ways],
        "parts": state.far,
    }


def box(rules: Rules, dungeon: Dungeon) -> list[Block]:
    """For the control panel: what ties each obstacle to other rooms."""
    lines: list[Block] = []
    for state in obstacles(rules, dungeon):
        puzzle = rules.puzzles[state.key]
        far = listed(f"{puzzle.parts[part].names[0]} in {room}" for part, room in state.far.items())
        facts = [
            _where(rules, dungeon, state),
            bool(state.ways) and has_way_round(dungeon, state) and say(rules, "puzzle.round"),
            far and say(rules, "puzzle.elsewhere", parts=far),
            state.riddle and say(rules, "puzzle.word", answer=rules.riddles[state.riddle].answers[0]),
        ]
        lines.append(Paragraph(listed(facts, " "), f"{state.room} {capital(puzzle.name)}"))
    return [Heading(3, "Obstacles"), *lines] if lines else []
