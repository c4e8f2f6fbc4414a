"""Parting a line into its commands."""

import re
from itertools import pairwise
from typing import get_args

from msgspec.structs import replace

from solo.game.view import View
from solo.language.act_grammar import sentences
from solo.language.addressing import addressed, stripped
from solo.language.afterthoughts import is_preliminary, pruned
from solo.language.best_reading import best_meaning
from solo.language.declarations import step_at
from solo.language.grammar import Grammar, grammar_of
from solo.language.listing import each_alike, each_of_all, each_of_list, each_pile
from solo.language.nouns import GUESSED, Scope, scope_of
from solo.language.overhearing import as_one_speech
from solo.language.phrasing import listed_choices
from solo.language.readings import LineReader, timely
from solo.language.set_phrases import meant_at_prompt
from solo.language.talking import is_one_speech
from solo.language.tokens import LONGEST_LINE, MOST_WORDS, Tokens, words_of
from solo.language.turns_of_phrase import fits_any, order_in
from solo.language.why_and_how import begins_aside
from solo.rulebook.loader import load_rules
from solo.rulebook.schema.playthings import Meddle
from solo.world.parser_memory import Memory

_THEN = re.compile(r"(?:[,;.]\s*)?\b(?:and\s+)?then\b,?|;", re.IGNORECASE)
_AND = re.compile(r",?\s+and\s+", re.IGNORECASE)
_CLAUSE = re.compile(r"(?P<stop>(?:[.!?]+\s+|(?<=[a-z]{2})\.)(?=\w))|,?\s+and\s+|,\s*", re.IGNORECASE)
_QUOTED = re.compile(
    r"(?<=\w)[,:]? [\"“][^\"“”]*[\"”]"
)  # What is said aloud is one thing, whatever its stops.
_EXCEPT = re.compile(r"\b(?:all|everything)\s+(?:except|but)\b", re.IGNORECASE)
_SEVERAL = re.compile(r",|\b(?:and|all|everything|each|every|both)\b", re.IGNORECASE)


def split(line: str, view: View | None = None, memory: Memory | None = None) -> list[str]:
    """The commands of a line, one for each clause and thing. Within a declaration, "then" parts its steps."""
    if view is None or len(line) > LONGEST_LINE or len(words_of(line)) > MOST_WORDS:
        return _at_then(line, view)
    scope = scope_of(view)
    commands: list[str] = []
    pieces, trial = _at_then(line, view), replace(memory or Memory())
    for piece in [piece for piece in pieces if not (pieces[1:] and is_preliminary(scope, piece))] or pieces:
        parts = _at_and(scope, piece) if view.prompt == "explore" else [piece]
        clauses = [clause for part in parts for clause in _clauses(scope, part)]
        start = 0 if commands else 1
        clauses[start:] = [_with_its_object(scope, clause) for clause in clauses[start:]]
        commands += pruned(scope, clauses, trial) if pieces[1:] or clauses[1:] else clauses
    commands = as_one_speech(scope, commands)
    return [part for command in commands for part in _each(scope, command)]


def _with_its_object(scope: Scope, clause: str) -> str:
    """The "pull" of "lasso the statue and pull" is "pull it"."""
    reader = LineReader(scope, clause, ())
    if reader.line[2:] and reader.line[-2].owned and reader.line[-1].word in scope.grammar.places:
        return f"{clause} it"  # "Stick my head through".
    found = sentences(reader)[:1] if not any(token.led for token in reader.line) else []
    if not found or any(words[0].word != "something" for words in found[0].parts.values()):
        return clause
    verbs = {r.form.verb for r in reader.readings() if r.fault is None and not r.guessed}
    if any(timely(verb, scope.view.prompt) for verb in verbs.difference(get_args(Meddle))):
        return clause
    if any("none" in rule.it for rule in scope.view.rules.things.acts[found[0].act].rules):
        return clause
    end = found[0].verb[0 if found[0].verb[-1].word in scope.grammar.words.particles else -1].end
    return f"{clause[:end]} it{clause[end:]}"


def _at_then(line: str, view: View | None) -> list[str]:
    pieces = [piece.strip() for piece in _THEN.split(line)] if len(line) <= LONGEST_LINE else []
    pieces = [piece for piece in pieces if any(letter.isalnum() for letter in piece)]
    if len(pieces) < 2:
        return [line.strip()]
    if view is not None and line.strip() in listed_choices(scope_of(view)).values():
        return [line.strip()]
    grammar = grammar_of(view.rules if view else load_rules("standard"))
    if stripped(grammar, grammar.tokens(pieces[0]))[0].word in grammar.words.verbatim:
        return [line.strip()]
    commands = pieces[:1]
    for piece in pieces[1:]:
        declaring = len(commands) == 1 and view is not None and view.prompt == "declare"
        if _goes_on(grammar, commands[-1], piece, declaring):
            commands[-1] += f" then {piece}"
        else:
            commands.append(piece)
    return commands if len(commands) > 1 else [line.strip()]


def _is_verbatim(scope: Scope, command: str) -> bool:
    """A listed choice, a speech and a note are never parted."""
    if command in listed_choices(scope).values() or is_one_speech(scope, command):
        return True
    line = scope.grammar.tokens(command)
    return not line or stripped(scope.grammar, line)[0].word in scope.grammar.words.verbatim


def _is_one(scope: Scope, command: str) -> bool:
    """Whether a command is whole as it stands, for all its commas and stops."""
    reader = LineReader(scope, command, ())
    if _is_verbatim(scope, command) or meant_at_prompt(scope, reader.line):
        return True
    meaning = best_meaning(scope, reader.readings())
    if meaning is None or meaning.spare or (meaning.doubt and each_alike(scope, command)):
        return False
    if meaning.guessed and "?" in command:
        return False  # "Sounds like trouble. Who leads you?" is no sounding of the walls.
    thrown = any(
        one.act == "throw" and "using" in one.parts for one in sentences(reader)
    )  # A boot is no kick.
    command_is_sure = meaning.allowed or (bool(meaning.command.steps) and not thrown)
    return command_is_sure and timely(meaning.command.verb, scope.view.prompt)


def _clauses(scope: Scope, command: str) -> list[str]:
    """Part it at a full stop, and at a comma or "and" that a verb follows. Who does one does the next."""
    quotes = [range(*quote.span()) for quote in _QUOTED.finditer(command)]
    joints = [one for one in _CLAUSE.finditer(command) if not any(one.start() in span for span in quotes)]
    if not joints or _is_one(scope, command):
        return [command]
    grammar = scope.grammar
    for joint in joints:
        before, after = command[: joint.start()], command[joint.end() :]
        first, second = (stripped(grammar, grammar.tokens(text)) for text in (before, after))
        if not first or not second or ("and" in joint[0] and grammar.joins(first, second)):
            continue
        whole = grammar.tokens(command)
        at = sum(token.start < joint.end() for token in whole)
        aside = whole[at:] and not whole[at].word.endswith("ing") and begins_aside(grammar, whole, at)
        if aside and joint[0].strip() == "," and scope.view.prompt == "explore":
            continue
        who = addressed(scope, first)[0]
        forbids = (
            first[0].word in grammar.negations and "and" not in joint[0] and scope.view.prompt == "explore"
        )
        if not (_has_verb(scope, order_in(scope, first)) or joint["stop"] or forbids):
            continue
        if "with" in first[0].senses and not joint["stop"]:
            continue  # "Using the pole, lift the mat."
        if _only_calls(scope, first) or (
            ":" in before and (step_at(grammar, second)[0] or not second[2:] or second[1].paused)
        ):
            continue
        if joint["stop"]:
            return [before, *_clauses(scope, after)]
        other, thing = addressed(scope, second)
        if who and other and thing and thing[0].led:  # "Maud takes the spade and Osric the shroud."
            verb, name = order_in(scope, first)[0], second[second.index(thing[0]) - 1]
            return [before, *_clauses(scope, f"{after[: name.end]} {verb.word}{after[name.end :]}")]
        deed = second if addressed(scope, second)[0] else order_in(scope, second)
        idle = scope.view.prompt == "explore" and fits_any(grammar.idle_clauses, whole[at:])
        if idle or (not deed[0].led and _has_verb(scope, deed, alone=False)):
            return [before, *_clauses(scope, f"{who}, {after}" if who and second[1:] else after)]
        if _has_verb(scope, addressed(scope, second)[1]):
            return [before, *_clauses(scope, after)]
    return [command]


def _only_calls(scope: Scope, tokens: Tokens) -> bool:
    """Whether the words only get attention before an order, like "Wren." or "OK." """
    courtesy = all(
        token.word in scope.grammar.courteous or token.word in scope.grammar.noise for token in tokens
    )
    return courtesy or scope.named(tokens, scope.nouns("member"))[1] < GUESSED


def _has_verb(scope: Scope, tokens: Tokens, alone: bool = True) -> bool:
    """Unless it stands `alone`, a word that names a thing is more likely the next of a list."""
    grammar = scope.grammar
    things, fit = scope.named(tokens, scope.nouns("thing")) if tokens and not alone else ([], GUESSED)
    if not tokens or (fit < GUESSED and not scope.is_like(things[0], "unreal")):
        return False
    if any(sense in grammar.verbs or sense in grammar.acts for sense in tokens[0].senses):
        return True
    if _has_a_verbs_place(scope, tokens):
        return True
    return not tokens[0].roots.isdisjoint(grammar.turns) or fits_any(grammar.idle_clauses, tokens)


def _has_a_verbs_place(scope: Scope, tokens: Tokens) -> bool:
    """Whatever takes an object is a verb, known or not: "flex my fingers"."""
    words, first = scope.grammar.words, tokens[0]
    takes = bool(tokens[1:]) and not tokens[1].paused and (tokens[1].led or tokens[1].word in words.pronouns)
    small = first.led or first.word in (*words.small_words, *scope.grammar.joints, *scope.grammar.negations)
    named = scope.named(tokens[:1], scope.nouns("thing"))[1] < GUESSED
    return takes and scope.view.prompt == "explore" and not (small or named)


def _each(scope: Scope, command: str) -> list[str]:
    if not _SEVERAL.search(command) or _is_one(scope, command):
        piles = each_pile(scope, command)
        return piles if piles and not is_one_speech(scope, command) else [command]
    every = each_of_all(scope, command)
    return (
        (every if isinstance(every, list) else [command])
        or each_of_list(scope, command)
        or each_alike(scope, command)
        or [command]
    )


def _at_and(scope: Scope, command: str) -> list[str]:
    """Two commands in "go east and rest", and two things in "drop the rope and the pole"."""
    grammar = scope.grammar
    for joint in _AND.finditer(command) if _AND.search(command) and not _is_verbatim(scope, command) else ():
        before, after = command[: joint.start()], command[joint.end() :]
        first, second = (stripped(grammar, grammar.tokens(text)) for text in (before, after))
        if not first or not second or first[0].senses.isdisjoint(grammar.headwords) or ":" in before:
            continue
        if _EXCEPT.search(before) or "," in before or second[0].word == "see":
            continue
        if grammar.joins(first, second) or _names_with_and(scope, first[-1].word):
            continue
        steps = _steps_in(grammar, first)
        if (
            not second[0].led
            and not second[0].senses.isdisjoint(grammar.headwords)
            and _has_verb(scope, second, alone=False)
        ):
            looting = steps == ["open"] and "take" in second[0].senses
            if looting or not (steps and step_at(grammar, second)[0]):
                return [before, *_at_and(scope, after)]
        elif (
            len(first) > 1
            and (second[0].led or not _has_verb(scope, second, alone=False))
            and (verbs := [word for word in grammar.words.listing if word in first[0].senses])
        ):
            return [before, *_at_and(scope, f"{verbs[0]} {after}")]
    return [command]


def _names_with_and(scope: Scope, word: str) -> bool:
    return any((word, "and") in pairwise(noun.name) for noun in scope.nouns(*scope.grammar.kinds))


def _steps_in(grammar: Grammar, tokens: Tokens) -> list[str]:
    return [kind for at in range(len(tokens)) if (kind := step_at(grammar, tokens[at:])[0])]


def _goes_on(grammar: Grammar, so_far: str, piece: str, declaring: bool) -> bool:
    """Whether a piece is the next step of a declaration."""
    before = _steps_in(grammar, grammar.tokens(so_far))
    if ":" in piece or not (declaring or ":" in so_far or len(before) > 1 or before == ["open"]):
        return False
    words = stripped(grammar, grammar.tokens(piece))
    # "Have Wren" may come first, and nobody's name is a verb.
    while len(words) > 1 and not step_at(grammar, words)[0]:
        if words[0].word not in grammar.words.step_padding and not words[0].senses.isdisjoint(grammar.forms):
            break
        words = words[1:]
    kind, length = step_at(grammar, words)
    rest = words[length:]
    if any(not token.senses.isdisjoint(grammar.words.telling) for token in rest):
        return False
    if kind == "open":
        return before != ["open"] and all(token.word in grammar.pronouns for token in rest)
    if kind == "take":
        return before[-1:] in (["search"], ["detect_traps"], ["detect_magic"], ["dispel_magic"])
    return bool(kind)
