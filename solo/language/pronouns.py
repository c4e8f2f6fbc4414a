"""Keeping track of "it", even when a thing is picked up or put down and so becomes another."""

from solo.language.nouns import GUESSED, Scope
from solo.play.things.handles import LOOT
from solo.world.commands import Command
from solo.world.parser_memory import Memory
from solo.world.sorts import fits


def note_things(scope: Scope, command: Command, memory: Memory) -> None:
    """Call this before the command is applied."""
    if not (command.target or command.using or command.who):
        return
    ordered = (
        scope.view.prompt == "fight" and command.verb != "give"
    )  # "Him" is not whoever had the last order.
    who = "" if ordered else command.who
    memory.named = tuple(filter(None, (command.target, command.using, command.tool, who))) or memory.named
    memory.called, memory.namesakes = "", ()
    words = scope.view.thing_words if command.act == "put" and command.place == "in" else {}
    if command.using in words and fits("hollow, loose, portable|moving", words[command.using]):
        memory.named = (command.using, command.target)  # "Put it in the bucket and lower it."
    elif scope.view.room and (command.act or command.verb in ("take", "drop")):
        ids = (command.target, LOOT + command.target)
        memory.called = next((one.name for one in scope.things("thing") if one.id in ids), "")
        memory.namesakes = _namesakes(scope, memory.called)


def note_piece(scope: Scope, command: Command, memory: Memory) -> None:
    """ "It" will be the piece that is taken, and never the whole."""
    memory.named, memory.called = (), command.text or memory.called
    memory.namesakes = _namesakes(scope, memory.called)


def last_named(scope: Scope, memory: Memory) -> tuple[str, ...]:
    """The ids that a pronoun may stand for. A namesake that has just appeared is the thing itself."""
    if scope.view.prompt == "trap" and scope.view.room and not memory.called:
        return (scope.view.room.about, *memory.named)
    if scope.view.prompt == "fight" and not memory.called:  # Nor is "it" the way that the party came in by.
        return tuple(id for id in memory.named if id != scope.view.came_by)
    if not memory.called or scope.view.room is None:
        return memory.named
    here = _namesakes(scope, memory.called)
    new = [id for id in here if id not in memory.namesakes]
    if not new and set(memory.namesakes) - set(here):  # It has joined others like it in a pack.
        new = [id for id in here if "carried" in scope.view.thing_words[id]]
    return (*new[:1], *(id.removeprefix(LOOT) for id in new[:1]), *memory.named)


def _namesakes(scope: Scope, name: str) -> tuple[str, ...]:
    last = [token for token in scope.grammar.tokens(name) if not token.word.isdecimal()][-1:]
    alike = scope.fits(tuple(last), scope.nouns("thing")) if last else []
    return tuple(noun.thing.id for noun, fit in alike if fit < GUESSED)
