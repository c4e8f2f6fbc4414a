"""Knowing a clause by its telling words, in any order. `content/words/intents.yaml` explains the patterns."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from solo.language import intent_patterns
from solo.language.asking import asks_leave
from solo.language.best_reading import best_meaning
from solo.language.deciding import read
from solo.language.intent_roles import Clause
from solo.language.nouns import Scope
from solo.language.overhearing import is_speech
from solo.language.phrasing import listed_choices
from solo.language.questions import NotUnderstood
from solo.language.readings import is_move, timely
from solo.language.set_phrases import meant_at_prompt
from solo.language.talking import as_talk
from solo.world.commands import Command
from solo.world.parser_memory import Memory

PAGES = ("we party", "we sheet", "we inventory", "we spells")  # The only meanings that a question may have.
NEEDLESS = "needless"  # The reason for a refusal that need not stop a line.

Part = str | NotUnderstood  # A command in plain words, or why there can be none.


def meant(
    scope: Scope, text: str, memory: Memory, among_others: bool = False, whole: bool = False
) -> list[Part] | None:
    """The plain commands that a clause stands for. None if it is plain already, or fits no pattern.

    A clause that can't be read at all is tried again loosely, unless it is a `whole` line of several.
    """
    if not scope.view.room or '"' in text or text in listed_choices(scope).values():
        return None
    clause = Clause(scope, text, memory)
    if not clause.tokens or asks_leave(clause.reader):
        return None
    groups = [some for at, some in scope.grammar.words.intents.items() if scope.view.prompt in at.split()]
    for loosely in (False,) if whole else (False, True):
        for pattern, means in chain.from_iterable(group.items() for group in groups):
            flags = intent_patterns.parts(pattern)[0]
            if ("+" in flags and not among_others) or ("?" in text and not means.startswith(PAGES)):
                continue
            if (said := intent_patterns.fit(clause, pattern, means, loosely)) is not None:
                stands = (
                    not _is_lost(scope, text, memory)
                    if loosely
                    else flags.isdisjoint("^+") and _is_plain(clause)
                )
                return (
                    None
                    if stands or ("^" not in flags and _is_spoken(clause))
                    else list(_chosen(scope, said, clause.who, memory))
                )
    return None


def _is_spoken(clause: Clause) -> bool:
    """ "Maud prays for a blessing" tells what she does, and is said to nobody."""
    verb = clause.tokens[clause.first]
    told = clause.who and verb.word.endswith("s") and verb.roots != {verb.word} and not verb.paused
    return not told and is_speech(clause.scope, clause.reader.text)


def _is_plain(clause: Clause) -> bool:
    """Whether a form accounts for every word, and gives a command that can be done."""
    scope = clause.scope
    whole = [r for r in clause.reader.readings() if len(r.tokens) >= len(clause.tokens) and not r.guessed]
    meaning = best_meaning(scope, whole)
    plain = meaning and meaning.allowed and timely(meaning.command.verb, scope.view.prompt)
    return bool(plain or meant_at_prompt(scope, clause.reader.line))


def _is_lost(scope: Scope, text: str, memory: Memory) -> bool:
    if memory.asked or as_talk(scope, text) or meant_at_prompt(scope, scope.grammar.tokens(text)):
        return False
    try:
        command = read(scope, text, replace(memory))
    except NotUnderstood as puzzle:
        return bool(puzzle.reason) and puzzle.reason.partition(".")[0] not in (
            "which",
            "negated",
            "wary",
            "could",
        )
    return not timely(command.verb, scope.view.prompt)


def possible(scope: Scope, text: str, memory: Memory) -> Command | None:
    """The command for these words, if it would be accepted now."""
    try:
        command = read(scope, text, replace(memory))
    except NotUnderstood:
        return None
    return command if not is_move(command.verb) or scope.view.allows(command) else None


def _chosen(scope: Scope, said: str, who: str, memory: Memory) -> Iterator[Part]:
    steps = list(filter(None, map(str.strip, said.split(";"))))
    # The last step can't be judged yet if it is optional, or needs what the first one takes.
    waits = steps[1:] and (steps[-1][0] == "?" or steps[0].startswith("take "))
    if steps[1:] and not waits and not possible(scope, steps[-1], memory):
        del steps[:-1]  # Nothing is spent on leading up to what can't be done.
    for step in steps:
        options = [option.strip() for option in step.lstrip("?").split(" / ")]
        options = [f"{who}, {one}" if who and not one.startswith(("we ", "!")) else one for one in options]
        sure = not options[1:] and not step.startswith("?")
        best = next((one for one in options if sure or one[0] == "!" or possible(scope, one, memory)), "")
        if best.startswith("!"):
            yield NotUnderstood(best[1:], NEEDLESS * step.startswith("?"))
        elif best or not step.startswith("?"):
            yield best or options[0]
