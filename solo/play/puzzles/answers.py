"""Answering a puzzle: by an act, by the state of things, or by the effect `solve`."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from solo.events.puzzles import PuzzleAnswered
from solo.play.effects.causes import Cause, Hit
from solo.play.effects.facts import Scope
from solo.play.effects.interpreter import effect, guarded
from solo.play.kernel import moments
from solo.play.kernel.context import Play
from solo.play.monsters import standing
from solo.play.puzzles import folk, scenes
from solo.play.things import acts, handles, rooms, rulings
from solo.play.things.handles import Handle
from solo.play.things.rulings import Handling
from solo.rulebook.conditions import clauses
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.puzzles import Fact, Solution
from solo.rulebook.schema.things import Instead, Rule
from solo.world.party.members import Member
from solo.world.puzzles import PuzzleState, part_id
from solo.world.sorts import fits

Roles = dict[str, Handle]


def _in_turn(state: PuzzleState, answer: Solution) -> bool:
    if state.dormant:
        return False
    return set(answer.needs) <= set(state.given) and set(answer.unless).isdisjoint(state.given)


def still_open(play: Play, state: PuzzleState) -> Iterator[tuple[str, Solution]]:
    """The answers that have yet to be given, and whose steps have been."""
    for key, answer in scenes.kind(play, state).answers.items():
        spare = state.passable and answer.gains == "visit"
        if key not in state.given and not spare and _in_turn(state, answer):
            yield key, answer


@acts.rules_too
def _own_rules(play: Play, act: str) -> Iterator[Rule]:
    for state in scenes.in_reach(play):
        fitting = [
            answer
            for _, answer in still_open(play, state)
            if act in (*answer.acts, *answer.also, *answer.bare)
            and (not answer.when or _arranged(play, state, answer) is not None)
        ]
        yield from (rule for answer in fitting for rule in _other_wordings(play, state, answer, act))
        yield from (answer for answer in fitting if act in answer.acts)
        yield from () if state.dormant else scenes.kind(play, state).acts.get(act, ())


def _other_wordings(play: Play, state: PuzzleState, answer: Solution, act: str) -> Iterator[Rule]:
    """ "Jam the cogs with the pole" is "put the pole in the cogs", and a bare "dig" is "dig the rubble"."""
    if answer.other and (act in answer.acts or act in answer.also):
        instead = Instead(act=answer.acts[0], target="tool", using="it")
        yield Rule(it=f"{answer.other}, part", tool=f"{answer.it}, named", instead=instead)
        if act in answer.also and answer.tries:  # Unasked, only what its try would spend is spent.
            yield Rule(it=f"{answer.other}, part", tool=answer.tries[0].it, instead=instead)
    finale = play.rules.finales.get(state.key)
    if act == "give" and finale and finale.kept and answer.tries and (where := answer.tries[0].other):
        # To hand a thing to the prize's keepers is to put it where they would trade for it.
        instead = Instead(act=answer.acts[0], using=part_id(state, where), place=answer.tries[0].place)
        yield Rule(it=answer.it, other="foe", instead=instead)
    if act in answer.bare and state.room_of(part := answer.tries[0].it) == play.delve.room:
        yield Rule(it="none", instead=Instead(act=answer.acts[0], target=part_id(state, part)))


def note_act(play: Play, rule: Rule, worked: bool) -> None:
    for state in scenes.in_reach(play):
        for key, answer in list(still_open(play, state)):
            if worked and answer is rule:
                give(play, state, key)
    review_soon(play)


def give(play: Play, state: PuzzleState, key: str) -> None:
    puzzle = scenes.kind(play, state)
    answer = puzzle.answers[key]
    state.given.append(key)
    if answer.gains == "visit" and puzzle.then == "resets":
        state.stage = state.since = 0
    state.solved = state.solved or answer.gains == "end"
    settle(play, state)
    play.tell(PuzzleAnswered(state.key, key, answer.sort, answer.gains))
    moments.PUZZLE_ANSWERED.announce(play, state, key)
    if puzzle.is_obstacle and state.quiet and not state.passed:
        state.passed = True
        standing.record(
            play, "got_past", what=answer.deed or play.rules.label("puzzle.passed", name=puzzle.name)
        )


def settle(play: Play, state: PuzzleState) -> None:
    answers = scenes.kind(play, state).answers
    state.passable = any(answers[key].gains in ("visit", "while") for key in state.given)
    scenes.set_bars(play, state)


def review_soon(play: Play) -> None:
    if play.dungeon.puzzles and scenes.in_reach(play):
        play.due.append(partial(review, play))


def review(play: Play) -> None:
    """Give each answer that the state of things now amounts to, and take back each that it no longer does."""
    for state in scenes.in_reach(play):
        for key, answer in scenes.kind(play, state).answers.items():
            if state.solved or play.delve.ended or answer.acts or not (answer.when or answer.test):
                continue
            roles = _arranged(play, state, answer) if _in_turn(state, answer) else None
            needless = state.passable and answer.gains == "visit"
            if roles is not None and key not in state.given and not needless:
                give(play, state, key)
                rulings.work(play, answer.say, answer.do, Handling(name=key, roles=roles, user=_leader(play)))
            elif roles is None and key in state.given and answer.gains == "while":
                state.given.remove(key)
                settle(play, state)
                rulings.work(play, answer.undone, (), Handling(name=key))


def _leader(play: Play) -> Member | None:
    return next(iter(play.acting), None)


def _arranged(play: Play, state: PuzzleState, answer: Solution) -> Roles | None:
    """If all its facts are true, the things of the first that names any, as `it` and `other`."""
    if any(_awaits_change(play, fact) for fact in answer.when):
        return None
    places = [play.dungeon.rooms[id] for id in dict.fromkeys([state.room, *state.far.values()])]
    places = [room for room in places if room.rolled and any(fact.it for fact in answer.when)]
    own = scenes.kind(play, state).parts.keys()
    named = all(
        not negated and words <= own for fact in answer.when for negated, words in clauses(fact.it)[:1]
    )
    reach: Final = "set_out" if named else "in_sight"
    things = [
        handles.of_thing(play, thing) for room in places for thing in rooms.things_in(play, room, reach)
    ]
    roles: Roles = {}
    for fact in answer.when:
        found = list(_fitting(play, fact, things)) if fact.it else []
        enough = not fact.it or (len(found) >= fact.count if fact.count else not found)
        if not enough or (fact.here and not _stands_so(play, state, fact.here)):
            return None
        roles = roles or next(iter(found), {})
    return roles if not answer.test or _is_true(play, state, answer.test) else None


def _awaits_change(play: Play, fact: Fact) -> bool:
    """Whether it asks for a load or a state that nothing has been given. No room need then be read."""
    if not (fact.it and fact.count):
        return False
    changed, rules = play.dungeon.things.values(), play.rules.things
    if fact.bears and not any(thing.by for thing in changed):
        return True
    lacking = rules.states.keys() - rules.traits.keys() - {key for thing in changed for key in thing.state}
    return any(words <= lacking for negated, words in clauses(fact.it) if not negated)


def _stands_so(play: Play, state: PuzzleState, condition: str) -> bool:
    """The party's situation counts only at the puzzle itself, and not beside a part that lies elsewhere."""
    return play.delve.room == state.room and fits(condition, rulings.situation(play) | folk.situation(play))


def _fitting(play: Play, fact: Fact, things: list[Handle]) -> Iterator[Roles]:
    for it in things:
        if not fits(fact.it, it.words):
            continue
        if not fact.bears:
            yield {"it": it}
        for thing in rooms.resting_on(play, it.id) if fact.bears else ():
            other = handles.of_thing(play, thing)
            if fits(fact.bears, other.words) and fits(fact.place, {thing.place}):
                yield {"it": it, "other": other}


def _is_true(play: Play, state: PuzzleState, test: str) -> bool:
    cause, found = Cause(name=scenes.kind(play, state).name), list[int]()
    scope = Scope(Hit(play, cause, "member", play.party.able[:1]))
    guarded(play, cause, lambda: found.append(scope.work_out(test)))
    return any(found)


@effect(fx.Solve)
def _solve(play: Play, one: fx.Solve, hit: Hit[Member]) -> None:
    for state in (*scenes.in_reach(play), *play.dungeon.puzzles.values()):
        if not state.solved and (answer := dict(still_open(play, state)).get(one.key)):
            give(play, state, one.key)
            rulings.work(play, answer.say, answer.do, Handling(name=one.key, user=hit.user))
            return
