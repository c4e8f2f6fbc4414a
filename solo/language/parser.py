"""From what the player types to a Command."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from msgspec.structs import replace

from solo.game.view import View
from solo.language import guard, intents
from solo.language.act_grammar import sentences
from solo.language.addressing import stripped
from solo.language.answering import as_answer, as_option
from solo.language.deciding import read
from solo.language.fight_orders import orders_in
from solo.language.intents import Part
from solo.language.nouns import GUESSED, Scope, scope_of
from solo.language.overhearing import ASKS_BACK, in_quotes, overheard, rather_than_a_look
from solo.language.phrasing import listed_choices, phrase
from solo.language.pronouns import note_piece, note_things
from solo.language.questions import NotUnderstood, says
from solo.language.readings import LineReader, number_in, timely
from solo.language.sentence import TAKE_SOME
from solo.language.set_phrases import meant_at_prompt
from solo.language.splitting import split
from solo.language.talking import as_talk
from solo.language.tokens import LONGEST_LINE, MOST_WORDS, Tokens, begins, words_of
from solo.language.turns_of_phrase import order_in
from solo.world.commands import Command
from solo.world.parser_memory import Gap, Memory

__all__ = ["LONGEST_LINE", "NotUnderstood", "parse", "parts_of", "remember", "split"]

_CORRECTION = re.compile(r"^\s*no[,.!]\s+(?=\w+\W+\w)", re.IGNORECASE)  # "No, Wren should shoot."
_TROUBLE = ("encounter", "fight", "chase")


def parts_of(line: str, view: Callable[[], View], memory: Memory) -> Iterator[tuple[str, Part]]:
    """A line's commands, each with the player's words for it. Each is read after the last has been done."""
    now = view()  # Held here, since a scope has only a weak reference to it.
    scope = scope_of(now)
    line = _CORRECTION.sub("", line) if now.prompt == "fight" else line
    if len(line) > LONGEST_LINE or len(words_of(line)) > MOST_WORDS:
        yield from ((clause, clause) for clause in split(line, now))
    elif memory.then and _agreed(scope, line, memory):
        yield from _while_undisturbed(line, [line, *memory.then], view)
    elif now.answer_in(line, memory.named):
        yield line, line
    elif now.awaits_lifting(line):
        yield from _while_undisturbed(line, ["take prize", line], view)
    elif orders := orders_in(scope, line, memory):
        for said, same in groupby(orders, key=lambda order: order[0]):
            yield from ((said, part) for part in guard.reworded(said, [part for _, part in same]))
    elif (whole := intents.meant(scope, line, memory, whole=True)) is not None:
        yield from _while_undisturbed(line, whole or [says(scope, "flourish")], view)
    else:
        clauses, idle = split(line, now, memory), 0
        began = now.prompt
        for clause in clauses:
            now = view()
            if _is_overtaken(scope_of(now), began, clause):
                yield clause, says(scope_of(now), "overtaken")
                return
            began = now.prompt
            parts = intents.meant(scope_of(now), clause, memory, bool(clauses[1:]) and ";" not in line)
            wanted = [one for one in parts or () if isinstance(one, str) or one.reason != intents.NEEDLESS]
            idle += parts is not None and not wanted
            # What is done already is passed over, unless that is all that the line asks.
            told = wanted if parts is not None and idle < len(clauses) else parts or [clause]
            yield from _while_undisturbed(clause, told, view)


def _is_overtaken(scope: Scope, before: str, clause: str) -> bool:
    """Whether trouble has come since the last clause. A bare "attack" may have foreseen it."""
    now, words = scope.view.prompt, words_of(clause)
    foreseen = len(words) == 1 and words[0] in scope.grammar.words.guard.foreseeing
    return now in _TROUBLE and before not in _TROUBLE[_TROUBLE.index(now) :] and not foreseen


def _while_undisturbed(said: str, parts: list[Part], view: Callable[[], View]) -> Iterator[tuple[str, Part]]:
    """The "go west" of "sneak west" would be a flight, if something had come meanwhile."""

    def whereabouts() -> tuple[str, str]:
        now = view()
        return now.prompt, now.room.id if now.room else ""

    before = whereabouts()
    for part in guard.reworded(said, parts):
        if whereabouts() == before:
            yield said, part


def parse(text: str, view: View, memory: Memory) -> Command:
    """The one command that `text` means, which the engine may yet refuse. Only `memory` is changed."""
    scope, before = scope_of(view), replace(memory)
    if offered := _agreed(scope, text, memory):
        remember(offered, view, memory)
        return offered
    memory.offered, memory.then = None, ()
    command = _command(view, text, memory)
    doubt = guard.doubt_of(scope, text, command)
    typed = text.typed if isinstance(text, guard.Reworded) else text
    if doubt and not (before.asked or _listed(scope, typed) or view.answer_in(typed, before.named)):
        memory.last = before.last  # Or "again" would do it unasked.
        raise guard.offer(scope, text, command, memory, doubt)
    return command


def _agreed(scope: Scope, text: str, memory: Memory) -> Command | None:
    """The command that the guard has just offered, if this is a "yes"."""
    if not (memory.offered and memory.guess):
        return None
    words = tuple(token.word for token in stripped(scope.grammar, scope.grammar.tokens(text)))
    return memory.offered if words in scope.grammar.agree else None


def _command(view: View, text: str, memory: Memory) -> Command:
    scope = scope_of(view)
    if len(text) > LONGEST_LINE or len(words_of(text)) > MOST_WORDS:
        raise says(scope, "too_long", letters=LONGEST_LINE, words=MOST_WORDS)
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    tokens = scope.grammar.tokens(text)
    if not tokens:
        if "?" in text:
            return Command("help")
        raise says(scope, "empty")
    command = _listed(scope, text) or view.answer_in(text, memory.named) or as_option(scope, text)
    meant = "" if command else _follows_on(scope, text, tokens, memory)
    set_phrase = "" if command or meant else meant_at_prompt(scope, tokens)
    if not (command or set_phrase or (tokens[0].word.isdecimal() and len(tokens) == 1)) and (
        said := as_answer(scope, text) or as_talk(scope, meant or text) or in_quotes(scope, text)
    ):
        _drop_questions(memory)
        memory.last = meant or text
        return _listed(scope, text[tokens[0].start :]) or said  # A courtesy may come before a choice.
    meant = meant or set_phrase
    if not (command or meant) and (number := _numbered(scope, tokens)) is not None:
        command = _choice(scope, -number if text.lstrip().startswith("-") else number)
    if command := command or _listed(scope, meant):
        _refuse_to_back_out(scope, tokens, command)
        remember(command, view, memory)
        return command
    _drop_questions(memory)
    try:
        command = rather_than_a_look(scope, meant or text, read(scope, meant or text, memory))
    except NotUnderstood as puzzle:
        if view.prompt == "choose" and not puzzle.reason.startswith(ASKS_BACK):
            raise says(scope, "no_option", options=[f'"{one.target}"' for one in view.choices]) from None
        command = overheard(scope, meant or text, puzzle)
        _drop_questions(memory)
    _refuse_to_back_out(scope, tokens, command)
    memory.last = meant or text
    note_things(scope, command, memory)
    if command.act == TAKE_SOME:
        note_piece(scope, command, memory)
    return command


def _refuse_to_back_out(scope: Scope, tokens: Tokens, command: Command) -> None:
    """A step back from a meeting at the entrance must not end the delve."""
    if command.verb not in ("flee", "go_back") or command.target or scope.view.prompt != "encounter":
        return
    ways = [scope.view.thing_words.get(one.target, ()) for one in scope.view.choices if one.verb == "flee"]
    if any("back" in one.roots for one in tokens) and any("outside" in way for way in ways):
        raise says(scope, "backs_out")


def remember(command: Command, view: View, memory: Memory) -> None:
    """Take note of a command given by a key or a click, before it is applied, as if it had been typed."""
    _drop_questions(memory)
    memory.last = phrase(command, view)
    note_things(scope_of(view), command, memory)


def _drop_questions(memory: Memory) -> None:
    """The next line can no longer answer, correct, confirm or finish an earlier one."""
    memory.asked, memory.slip, memory.guess, memory.unfinished = None, None, "", ""


def _listed(scope: Scope, text: str) -> Command | None:
    words = words_of(text)
    said = listed_choices(scope).items() if words and not words[0].isdecimal() else ()
    return next((command for command, wording in said if words_of(wording) == words), None)


def _numbered(scope: Scope, tokens: Tokens) -> int | None:
    """The number in "2", "the second one" or "option two"."""
    if tokens[0].word.isdecimal():
        return number_in(tokens)
    if len(tokens) == 2 and scope.view.prompt != "roll":
        if tokens[1].word in ("one", "choice", "option"):
            return number_in(tokens[:1])
        if tokens[0].word in ("number", "choice", "option"):
            return number_in(tokens[1:])
    return None


def _choice(scope: Scope, number: int) -> Command:
    view = scope.view
    if view.prompt == "roll":
        return Command("roll", number=number)
    if not 1 <= number <= len(view.choices):
        raise says(
            scope, "no_choice" if view.choices else "no_choices", number=number, last=len(view.choices)
        )
    return view.choices[number - 1]


def _follows_on(scope: Scope, text: str, line: Tokens, memory: Memory) -> str:
    """The line meant by "again", "oops", "yes" or the answer to a question; otherwise nothing."""
    grammar = scope.grammar
    tokens = stripped(grammar, line)
    words = tuple(token.word for token in tokens)
    whole = tuple(token.word for token in line if token.end > tokens[0].start)
    if words in grammar.again or whole in grammar.again:
        return _again(scope, memory)
    if memory.guess and words in grammar.agree:
        return memory.guess
    if memory.guess and words in grammar.phrases(grammar.words.decline):
        memory.guess = ""
        raise says(scope, "declined")
    for oops in grammar.oops:
        if begins(tokens, oops):
            if memory.slip is None or len(tokens) == len(oops):
                raise says(scope, "nothing_oops")
            return memory.slip.filled(text[tokens[len(oops)].start :])[:LONGEST_LINE]
    if memory.unfinished and tokens[1:] and tokens[0].word in grammar.joints and not _is_command(scope, text):
        return f"{memory.unfinished} {text}"[:LONGEST_LINE]
    return _answer(scope, text, tokens, memory.asked, memory.named)[:LONGEST_LINE] if memory.asked else ""


def _again(scope: Scope, memory: Memory) -> str:
    """The last line. If that was the answer to "How will you open it?", the question is wanted again."""
    if not memory.last:
        raise says(scope, "nothing_again")
    verbs = {r.form.verb for r in LineReader(scope, memory.last, memory.named).readings() if r.fault is None}
    declared = not verbs.isdisjoint(("declare", "usual", "done"))
    if scope.view.prompt == "explore" and declared and not any(timely(verb, "explore") for verb in verbs):
        shut = [noun.thing for noun in scope.nouns("exit", "chest") if noun.thing.id in memory.named]
        return f"open {shut[0].name}" if shut else "open"
    return memory.last


def _answer(scope: Scope, text: str, tokens: Tokens, asked: Gap, named: tuple[str, ...]) -> str:
    number = number_in(tokens[:-1] if len(tokens) == 2 and tokens[1].word == "one" else tokens)
    if number is not None and asked.options:
        if not 1 <= number <= len(asked.options):
            raise says(scope, "no_choice", number=number, last=len(asked.options))
        return asked.filled(asked.options[number - 1])
    offered = [
        noun for noun in scope.nouns(*scope.grammar.kinds, "thing") if noun.thing.name in asked.options
    ]
    found, _ = scope.named(tokens, offered)
    if len({noun.thing.name for noun in found}) == 1:
        return asked.filled(found[0].thing.name)
    filled = asked.filled(text[tokens[0].start : tokens[-1].end])
    if found:
        return filled
    walks = not (asked.options or tokens[1:] or tokens[0].senses.isdisjoint(scope.grammar.words.directions))
    if walks or _is_command(scope, text) or _is_an_order(scope, text):
        return ""
    if any(not one.absent and one.cost < GUESSED for one in sentences(LineReader(scope, filled, named))):
        return filled
    fits = [r for r in LineReader(scope, filled, ()).readings() if r.fault is None and "text" not in r.values]
    return filled if any(reading.cost <= 2 * GUESSED for reading in fits) else ""


def _is_an_order(scope: Scope, text: str) -> bool:
    """A verb and what follows it are a new line, even if that can't be done."""
    order = order_in(scope, scope.grammar.tokens(text))
    return (
        len(order) > 2
        and not order[0].led
        and (order[1].led or order[1].word in scope.grammar.joints)
        and (
            order[0].word not in scope.grammar.joints and not scope.named(order[:1], scope.nouns("thing"))[0]
        )
    )


def _is_command(scope: Scope, text: str) -> bool:
    """Words that are a command by themselves are no answer."""
    reader = LineReader(scope, text, ())
    if any(r.fault is None and not r.guessed and r.form.literals for r in reader.readings()):
        return True
    return any(one.parts and not one.absent for one in sentences(reader))
