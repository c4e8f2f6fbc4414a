"""Making a declaration: whole, as usual, or a step at a time."""

from collections.abc import Iterator, Sequence
from typing import cast

from solo.events.doors import Abandoned, DeclarationAsked, Declared, StepAdded, UsualSet
from solo.play.core import conditions, exits, openables
from solo.play.core.openables import Openable
from solo.play.doors import declared_steps, making
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import asks, offers, question, verb
from solo.play.traps import avoiding, searching
from solo.terms import OpenableKind
from solo.world.commands import Command, DeclaredStep
from solo.world.exploring_steps import Declaration, Declaring

asks(Declaring, "declare")


def _at(closed: Openable, deed: Deed) -> Deed:
    deed.at, deed.reach = closed.cell, 0 if closed.link else 1
    return deed


def ask(play: Play, target: str, enter: bool = False) -> Deed:
    """Walk up to a closed thing, and ask how the party will open it."""
    conditions.require_free(play)
    closed = openables.find(play, target)
    exits.require_unbarred(play, closed.id)

    def put_question() -> None:
        play.tell(DeclarationAsked(closed.kind, closed.name))
        making.show(play, closed)
        play.push(Declaring(target, enter=enter))

    return _at(closed, Deed(put_question))


def _declare(play: Play, closed: Openable, declared: Sequence[DeclaredStep], enter: bool = False) -> Deed:
    exits.require_unbarred(play, closed.id)
    declared_steps.check_whole(play, closed, declared)

    def bind() -> None:
        play.tell(Declared(closed.id, closed.name, declared_steps.say(play, declared)))
        play.push(Declaration(closed.id, list(declared), play.delve.tally.get("encounters", 0), enter))

    return Deed(bind)


def _usual(play: Play, closed: Openable) -> tuple[DeclaredStep, ...]:
    declared = declared_steps.usual(play, closed)
    if not any(step.kind in declared_steps.OPENING for step in declared):
        barred = closed.closure.known == "barred"
        raise Refused("barred_beyond" if barred else "tried_that_way", name=closed.name)
    return declared


@verb("open")
def _open(play: Play, command: Command) -> Deed:
    link = play.dungeon.links.get(command.target)
    if link and link.id in play.room.links and link.shut and link.closure and link.closure.opened:
        return exits.go_through(play, link)
    if not command.steps:
        return ask(play, command.target)
    conditions.require_free(play)
    closed = openables.find(play, command.target)
    return _at(closed, _declare(play, closed, command.steps))


@verb("open_as_usual")
def _open_as_usual(play: Play, command: Command) -> Deed:
    conditions.require_free(play)
    closed = openables.find(play, command.target)
    return _at(closed, _declare(play, closed, _usual(play, closed)))


@verb("peek", "explore", "declare")
def _peek(play: Play, command: Command) -> Deed:
    """It is opened by hand, with all that this risks, and eased shut again."""
    closed = _in_question(play, command)
    steps = [DeclaredStep("open", who=command.who)]
    exits.require_unbarred(play, closed.id)
    declared_steps.check_whole(play, closed, steps)
    declaring = play.topmost(Declaring)

    def bind() -> None:
        whole = [*declaring.steps, *steps] if declaring else steps
        if declaring:
            play.finish(declaring)
        play.tell(Declared(closed.id, closed.name, declared_steps.say(play, whole)))
        play.push(
            Declaration(closed.id, whole, play.delve.tally.get("encounters", 0), ajar=bool(closed.link))
        )

    return Deed(bind) if declaring else _at(closed, Deed(bind))


@verb("check_for_traps", "explore", "declare")
def _check_for_traps(play: Play, command: Command) -> Deed:
    """It begins a declaration. With no method named, every search that belongs to such a thing is made."""
    closed, methods = _in_question(play, command), play.rules.ways.search
    own = [key for key, way in methods.items() if way.always_finds and closed.kind in way.where]
    keys = [command.using] if command.using else own if play.rules.traps.method_must_fit else [""]
    steps = [DeclaredStep("search", key, command.who) for key in keys]
    exits.require_unbarred(play, closed.id)
    if command.using in declared_steps.SPELLS and command.using not in declared_steps.OPENING:
        steps = [DeclaredStep(command.using, who=command.who)]
    for step in steps:
        declared_steps.check(play, closed.kind, step)
        if reason := declared_steps.lack(play, closed, step):
            raise Refused(reason, step=declared_steps.say(play, [step]))
    steps = [step for step in steps if declared_steps.needed(play, closed, step)]
    if not steps:
        raise Refused("checked_already", name=closed.name)
    declaring = play.topmost(Declaring)

    def begin() -> None:
        begun = declaring or Declaring(closed.id)
        begun.steps += [step for step in steps if step not in begun.steps]
        play.tell(StepAdded(declared_steps.say(play, begun.steps), "searches"))
        if not declaring:
            making.show(play, closed)
            play.push(begun)

    return Deed(begin) if declaring else _at(closed, Deed(begin))


def _in_question(play: Play, command: Command) -> Openable:
    conditions.require_free(play)
    declaring = play.topmost(Declaring)
    if declaring and command.target not in ("", declaring.target):
        raise Refused("declare_first", name=openables.find(play, declaring.target).name)
    return openables.find(play, declaring.target if declaring else command.target)


def _asked(play: Play) -> tuple[Declaring, Openable]:
    declaring = question(play, Declaring)
    return declaring, openables.find(play, declaring.target)


def _answer(play: Play, declared: Sequence[DeclaredStep]) -> Deed:
    declaring, closed = _asked(play)
    deed = _declare(play, closed, declared, declaring.enter)

    def answer() -> None:
        play.finish(declaring)
        deed.do()

    return Deed(answer)


@verb("declare", "declare")
def _declare_steps(play: Play, command: Command) -> Deed:
    return _answer(play, [*question(play, Declaring).steps, *command.steps])


@verb("open", "declare")
def _open_when_asked(play: Play, command: Command) -> Deed:
    declaring, closed = _asked(play)
    if command.target != declaring.target or not command.steps:
        raise Refused("declare_first", name=closed.name)
    return _answer(play, [*(step for step in declaring.steps if step not in command.steps), *command.steps])


@verb("usual", "declare")
@verb("open_as_usual", "declare")
def _as_usual(play: Play, command: Command) -> Deed:
    declaring, closed = _asked(play)
    if command.target not in ("", declaring.target):
        raise Refused("declare_first", name=closed.name)
    return _answer(play, [*declaring.steps, *_usual(play, closed)])


@verb("add_step", "declare")
def _add(play: Play, command: Command) -> Deed:
    declaring, closed = _asked(play)
    if not command.steps or len(declaring.steps) + len(command.steps) > declared_steps.MOST_STEPS:
        raise Refused("too_many_steps", most=declared_steps.MOST_STEPS)
    for step in command.steps:
        declared_steps.check(play, closed.kind, step)
        if reason := declared_steps.lack(play, closed, step):
            raise Refused(reason, step=declared_steps.say(play, [step]))

    def add() -> None:
        declaring.steps.extend(command.steps)
        play.tell(StepAdded(declared_steps.say(play, declaring.steps)))

    return Deed(add)


@verb("done", "declare")
def _done(play: Play, command: Command) -> Deed:
    return _answer(play, question(play, Declaring).steps)


@verb("step_away", "declare")
def _step_away(play: Play, command: Command) -> Deed:
    def step_away() -> None:
        if closed := openables.look_up(play, question(play, Declaring).target):
            play.tell(Abandoned(closed.name))
        play.drop_intents()

    return Deed(step_away)


@verb("usual_door", "explore", "declare")
@verb("usual_chest", "explore", "declare")
@verb("usual_contents", "explore", "declare")
def _keep_usual(play: Play, command: Command) -> Deed:
    kind, declared = cast(OpenableKind, command.verb.removeprefix("usual_")), command.steps
    if len(declared) > declared_steps.MOST_STEPS:
        raise Refused("too_many_steps", most=declared_steps.MOST_STEPS)
    for step in declared:
        declared_steps.check(play, kind, step)
    if not any(step.kind in declared_steps.OPENING for step in declared):
        raise Refused(f"no_way_to_open.{kind}", steps=declared_steps.say(play, declared))

    def keep() -> None:
        play.game.notes.usual[kind] = declared
        play.tell(UsualSet(kind, declared_steps.say(play, declared)))

    return Deed(keep)


@offers("explore", 15)
def _offer_chest(play: Play) -> Iterator[Command]:
    if chest := openables.chest_in_sight(play):
        yield Command("open", chest.id)


@offers("declare")
def _offer_declarations(play: Play) -> Iterator[Command]:
    """The usual one first, then a few other complete ones, then single steps to add."""
    declaring, closed = _asked(play)
    searches = [
        DeclaredStep("search", method) for method in searching.suggested(play, closed.kind, closed.id)
    ]
    singles = [
        *searches,
        *(DeclaredStep(kind) for kind in declared_steps.FITTING[closed.kind] if kind != "search"),
    ]
    singles = [
        step for step in singles if declared_steps.needed(play, closed, step) and step not in declaring.steps
    ]
    if declaring.steps:
        yield Command("done")
    else:
        yield from (Command("declare", steps=whole) for whole in _whole_ones(play, closed, singles))
    link = play.dungeon.links.get(closed.id)
    if exits.guarded(play, link) if link else play.room.guarded:
        yield from avoiding.shunnings(play, {closed.id})
    yield Command("step_away")
    # Until a step is added, the complete declarations above cover the usual ways to open.
    usual = () if declaring.steps else declared_steps.usual(play, closed)
    covered = [step for step in usual if step.kind in declared_steps.OPENING]
    yield from (Command("add_step", steps=(step,)) for step in singles if step not in covered)


def _whole_ones(
    play: Play, closed: Openable, singles: list[DeclaredStep]
) -> Iterator[tuple[DeclaredStep, ...]]:
    usual = declared_steps.usual(play, closed)
    openers = tuple(step for step in usual if step.kind in declared_steps.OPENING)
    if not openers:
        yield from ((step,) for step in singles if step.kind in declared_steps.OPENING)
        return
    yield usual
    best = DeclaredStep(making.seen(play, closed).best or "")
    if best in singles:
        gentle = [step for step in usual if step.kind not in ("pick", *declared_steps.FORCING, "hack")]
        yield (*gentle, best, *[step for step in usual if step not in (*gentle, best)])
    if closed.kind == "door" and DeclaredStep("listen") in singles:
        yield (DeclaredStep("listen"), *openers)
    if searches := [step for step in singles if step.kind == "search"]:
        yield (*searches[:2], *openers)
