"""Reasons to answer a line instead of doing it, although its words are known."""

from solo.english import listed
from solo.language.addressing import stripped
from solo.language.best_reading import Meaning
from solo.language.gist import gist
from solo.language.nouns import Scope
from solo.language.phrasing import say
from solo.language.questions import NotUnderstood, says
from solo.language.readings import LineReader, is_move, timely
from solo.language.tokens import begins, quoted
from solo.world.parser_memory import Memory


def reply(reader: LineReader, meaning: Meaning | None) -> NotUnderstood | None:
    """The answer to a line that is not a move, such as "sing", unless a real command fits it."""
    bare = stripped(reader.grammar, reader.line)
    if not bare:
        return None
    # A bare "jump" is too slight a reason to spend an action.
    slight = meaning is not None and meaning.guessed and reader.scope.view.prompt == "explore"
    fitting = [
        (len(said), entry.say)
        for tokens in (reader.line, bare)
        for root in sorted(tokens[0].roots)
        for said, entry in reader.grammar.replies.get(root, ())
        if not (entry.idle and timely("handle", reader.scope.view.prompt))
        if begins(tokens, said) and (meaning is None or entry.firm or (slight and len(said) == len(tokens)))
    ]
    return NotUnderstood(max(fitting, key=lambda found: found[0])[1]) if fitting else None


def glance(reader: LineReader, meaning: Meaning, memory: Memory) -> NotUnderstood | None:
    """Looking is free, so "look at the floor" is never taken for a search without a word of warning."""
    first, *rest = stripped(reader.grammar, reader.line)
    looking = "examine" in first.senses or ("look" in first.senses and rest and rest[0].word == "at")
    if not looking or not meaning.allowed or meaning.command.verb != "search" or not meaning.command.using:
        return None
    memory.guess = say(reader.scope, meaning.command)
    return says(reader.scope, "glance", search=memory.guess)


def unsure(reader: LineReader, meaning: Meaning, memory: Memory) -> NotUnderstood | None:
    """A method guessed from some of the words is offered back before an action is spent on it."""
    if not meaning.spare or not is_move(meaning.command.verb):
        return None
    words = quoted(reader.text, meaning.spare)
    if not meaning.allowed:
        return says(reader.scope, "unused", words=words)
    memory.guess = say(reader.scope, meaning.command)
    return says(reader.scope, "unsure", words=words, guess=memory.guess)


def wary(reader: LineReader, meaning: Meaning) -> NotUnderstood | None:
    """Checking a door for traps begins a declaration. Where none is needed, it must not walk through."""
    room, command = reader.scope.view.room, meaning.command
    if not room or command.verb != "open" or command.steps or "trap" not in reader.line[-1].senses:
        return None
    ways = [way for way in room.exits if way.id == command.target and not way.sealed]
    return says(reader.scope, "wary", name=ways[0].name) if ways else None


def negated(reader: LineReader) -> NotUnderstood | None:
    bare = gist(reader.scope, stripped(reader.grammar, reader.line))
    if len(bare) > 1 and any(token.word in reader.grammar.negations for token in bare):
        return says(reader.scope, "negated")
    return None


def no_way(reader: LineReader) -> NotUnderstood | None:
    """A direction, alone or after "go", in which the party knows of no way."""
    scope, grammar = reader.scope, reader.grammar
    bare = stripped(grammar, reader.line)
    bare = tuple(token for token in bare if token.senses.isdisjoint(("go", "to")))
    way = "".join(min(token.senses.intersection(grammar.words.directions), default="?") for token in bare)
    if way not in grammar.words.directions or any(way in noun.bag for noun in scope.nouns("exit")):
        return None
    if scope.view.room is None:
        return says(scope, "no_way_outside")
    return says(scope, "no_way", way=way, ways=ways_out(scope))


def ways_out(scope: Scope) -> str:
    room = scope.view.room
    return listed([way.name for way in room.exits] if room else []) or "none"
