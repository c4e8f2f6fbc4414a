"""Whether a line is an act on things, or is better read as one of the other commands."""

from dataclasses import replace
from typing import get_args

from solo.language.act_grammar import sentences
from solo.language.addressing import stripped
from solo.language.best_reading import Meaning
from solo.language.kinship import likeliest
from solo.language.nouns import Noun, Scope
from solo.language.owners import pack_of
from solo.language.readings import LineReader, is_move
from solo.language.sentence import Sentence
from solo.language.tokens import Tokens, begins
from solo.rulebook.schema.playthings import Meddle
from solo.world.commands import Command

NEARLY_AS_PLAIN = 3
MOST_TRIED = 6
_RIVALS = ("cast", "avoid", "disarm", "appraise", "go")  # Commands that share their words with acts.

Option = tuple[Command, tuple[Noun, ...]]


def is_outranked(reader: LineReader, other: Meaning | None) -> bool:
    """Whether a sentence fits the line better than the `other` command, even if it then can't be done.

    A said verb beats an unsaid one, a whole name beats part of one, and the room comes before the pack.
    """
    scope, grammar = reader.scope, reader.grammar
    if any(begins(tokens, said) for _, tokens in reader.versions for said in grammar.always_acts):
        return True
    if other is None or other.command.verb not in _RIVALS:
        return False
    verb, said = other.command.verb, frozenset[str]().union(*(token.senses for token in reader.line))
    found = [one for one in sentences(reader) if one.parts]
    whole = [one for one in found if not one.absent]
    if verb == "cast":
        return verb not in said and scope.view.prompt == "explore" and bool(whole)
    if verb in ("avoid", "disarm"):
        methods = [
            one for one in scope.nouns("avoidance", "disarm_method") if one.thing.id == other.command.using
        ]
        names = {name for one in methods for name in (one.name, *one.aliases)} - {(one.act,) for one in found}
        named = any(map(said.issuperset, names))
        possible = verb == "avoid" or bool(scope.things("trap"))
        return (
            other.guessed
            and bool(found)
            and not (possible and (named or other.command.target or verb == "disarm"))
        )
    sort = "loose, not unreal" if verb == "appraise" else "loose, portable"
    taken = verb == "appraise" or "take" in stripped(grammar, reader.line)[0].senses
    things = [noun for one in whole[:1] for noun in one.nouns.get("target", ())]
    return (
        taken
        and not any(token.owned for token in reader.line)
        and any(scope.is_like(one, sort) for one in things)
    )


def as_act(reader: LineReader, found: list[Sentence], other: Meaning | None) -> Meaning | None:
    """None if the `other` meaning, or its explanation, should stand."""
    whole = [one for one in found if not one.absent]
    if not whole:
        return None
    sentence, meaning = _best(reader, whole)
    if other and not _says_more(reader, sentence, meaning, other):
        return None
    rules = reader.scope.view.rules.things.acts[sentence.act].rules
    needs_no_thing = not other and any("none" in rule.it for rule in rules)
    return meaning if sentence.parts or meaning.allowed or needs_no_thing else None


def _says_more(reader: LineReader, sentence: Sentence, act: Meaning, other: Meaning) -> bool:
    """Whether the act accounts for something that the other command would pass over, or can't do."""
    scope, command = reader.scope, other.command
    if not sentence.parts and act.allowed and other.guessed and scope.view.prompt == "explore":
        return True  # A bare "sniff" is too slight a reason to spend an action on a search.
    if not sentence.parts and act.allowed and not other.allowed and command.verb in get_args(Meddle):
        return True
    if not sentence.parts or (command.verb in ("cast", "study") and not other.guessed):
        return False
    if command.verb == "take" and command.target and not other.guessed and not other.allowed:
        return False  # What is too heavy to take is not "already yours" because some of it is.
    if command.verb == "step" and "way" in scope.view.thing_words[act.command.target or act.command.tool]:
        return bool(sentence.place)  # "Step west" is one square, even into a wall.
    if scope.view.rules.things.acts[sentence.act].quotes:
        if command.verb == "note":  # "Write my name in the book" is no note.
            return act.allowed and "write" in sentence.verb[0].roots and _is_written_on(reader, sentence)
        speech = scope.view.rules.things.acts[sentence.act].harmless
        return bool(other.spare) or not (other.allowed or command.who or (other.guessed and speech))
    ids = {id for id in (act.command.target, act.command.using, act.command.tool) if id}
    like = scope.view.thing_words
    scenery = any(
        "loose" in like[id] and not like[id] & {"clue", "chest", "unreal"} for id in ids - {command.target}
    )
    if command.verb == "avoid" and other.guessed and "look" in sentence.verb[0].senses:
        return all(token.word != "away" for token in reader.line)  # "Look down the pipe" is no ducking.
    if command.verb == "search" and other.guessed and act.allowed and _is_no_search(scope, act.command):
        return True
    if act.allowed and sentence.place == "through" and command.verb == "examine":
        return True  # To peer through a door is more than to look at it.
    if other.allowed:
        by_tool = act.allowed and other.guessed and bool(act.command.tool)  # "Mark the arch with chalk".
        return bool(other.spare) or by_tool or (scenery and (act.allowed or other.guessed))
    curious = command.verb in (*get_args(Meddle), "meddle")
    if command.steps and sentence.act == "take":
        return True  # "Pick up the chest" is about the chest, and not what is in it.
    unfinished = bool(command.steps) and "examine" not in sentence.verb[0].senses and not act.allowed
    return not unfinished and (
        act.allowed or scenery or bool(other.spare) or (curious and not command.target)
    )


def _is_no_search(scope: Scope, act: Command) -> bool:
    """ "Sniff the grease" and "poke the ceiling" share a word with a search, and are none."""
    words = scope.view.thing_words
    about = [words[id] for id in (act.target, act.using) if id in words and "carried" not in words[id]]
    if act.act in ("search", "examine", "use"):
        return False
    wets = act.act == "pour" and "powder" not in words.get(act.target, ())
    sounds = wets or act.act in ("prod", "knock")  # To tap a tile is to search the floor.
    return any("way" not in one and ("floor" not in one or ("clue" in one and not sounds)) for one in about)


def _is_written_on(reader: LineReader, sentence: Sentence) -> bool:
    before = (
        reader.line[: reader.line.index(sentence.parts["target"][0])]
        if sentence.parts["target"][0] in reader.line
        else ()
    )
    return (
        bool(before) and before[-1].word in ("on", "in", "across") and before[1].word not in ("down", "that")
    )


def absent_words(reader: LineReader, found: list[Sentence], other: Meaning | None) -> Tokens:
    """The words of an act that name nothing here, if no other command could explain the line better."""
    if (
        not found
        or not found[0].absent
        or any(t.word in reader.grammar.negations for t in found[0].absent[0])
    ):
        return ()
    sentence, words = found[0], found[0].absent[0]
    things = reader.scope.view.rules.things.nouns
    if other:
        fitting = bool(other.spare) or (other.guessed and not other.allowed and not other.command.steps)
    else:
        a_thing = not words[-1].roots.isdisjoint(things) and not _for_the_pack(reader, sentence)
        a_thing |= (
            len(sentence.verb) > 1 and words[0].led and sentence.act != "wear"
        )  # "Put a hand on the idol".
        fitting = bool(sentence.nouns) or a_thing or sentence.verb[0].senses.isdisjoint(reader.grammar.verbs)
    return words if fitting else ()


def _for_the_pack(reader: LineReader, sentence: Sentence) -> bool:
    """ "Nobody carries any" says more than "you see no"."""
    return sentence.act in ("drop", "give", "wear")


def _best(reader: LineReader, whole: list[Sentence]) -> tuple[Sentence, Meaning]:
    """Of readings that are nearly as plain, the first that can be done."""
    near = [one for one in whole[:MOST_TRIED] if one.cost <= whole[0].cost + NEARLY_AS_PLAIN]
    near = [one for one in near if len(one.parts) >= len(whole[0].parts)]
    near[1:] = [one for one in near[1:] if one.act != "take" or not one.place or "using" in one.parts]
    meanings = ((one, meaning_of_act(reader, one)) for one in near)
    first = next(meanings)
    return first if first[1].allowed else next((pair for pair in meanings if pair[1].allowed), first)


def meaning_of_act(reader: LineReader, sentence: Sentence) -> Meaning:
    scope = reader.scope
    options = sorted(sentence.commands(), key=lambda option: _unlikeliness(scope, sentence, option))
    allowed = [option for option in options if _passes(scope, option[0])]
    if not allowed and _only_says_where(scope, sentence, options[0][0]):
        nouns = {name: nouns for name, nouns in sentence.nouns.items() if name != "using"}
        nouns["target"] = likeliest(scope, nouns["target"], sentence.parts["using"])
        return meaning_of_act(reader, replace(sentence, place="", nouns=nouns))
    if not allowed:
        return Meaning(options[0][0], False)
    least = _unlikeliness(scope, sentence, allowed[0])
    allowed = [option for option in allowed if _unlikeliness(scope, sentence, option) == least]
    alike = len(allowed) < 2 or len({scope.view.stands_for(command) for command, _ in allowed}) < 2
    for index, name in enumerate(() if alike else sentence.nouns):
        distinct = {_likeness(scope, nouns[index]): nouns[index] for _, nouns in reversed(allowed)}
        mine = sentence.parts[name][0].owned and all(
            scope.is_like(noun, "carried") for noun in distinct.values()
        )
        if len(distinct) > 1 and name != "tool" and not mine:
            doubt = tuple(noun for noun in sentence.nouns[name] if noun in distinct.values())
            commands = {nouns[index].thing.id: command for command, nouns in reversed(allowed)}
            return Meaning(allowed[0][0], True, doubt, sentence.parts[name], commands=commands)
    return Meaning(_or_page(scope, allowed[0][0]), True)


def _only_says_where(scope: Scope, sentence: Sentence, command: Command) -> bool:
    """ "Sniff the grease on the rope" has no use for the rope."""
    placed = bool(command.target and command.using) and sentence.place in scope.grammar.words.idle_places
    return (
        placed and "carried" not in scope.view.thing_words[command.using] and not scope.view.has_rule(command)
    )


def _or_page(scope: Scope, command: Command) -> Command:
    """An act may stand for a page, such as an item's, which the engine doesn't know."""
    meant = scope.view.stands_for(command)
    return command if is_move(meant.verb) else meant


def _passes(scope: Scope, command: Command) -> bool:
    return scope.view.allows(command) or _or_page(scope, command) is not command


def _unlikeliness(scope: Scope, sentence: Sentence, option: Option) -> list[tuple[bool, ...]]:
    """Real before spoken of, plain before magic, and then by where it is. Its own name breaks a tie.

    One uses what is in the pack, and uses it on what is in the room.
    """
    act, ranks = scope.view.rules.things.acts[sentence.act], []
    for name, noun in zip(sentence.nouns, option[1], strict=True):
        words = sentence.parts[name]
        used = name == "tool" or (name == "target" and ("using" in sentence.nouns or act.from_pack))
        carried = scope.is_like(noun, "carried")
        misplaced = carried != (used or words[0].owned)
        borrowed = carried and bool(sentence.who) and noun.thing.id not in pack_of(scope, sentence.who)
        inexact = tuple(token.word for token in words) != noun.name
        aliased = not carried and words[-1].roots.isdisjoint(noun.own)
        ranks.append(
            (
                scope.is_like(noun, "unreal"),
                scope.is_like(noun, "dead") and scope.view.prompt == "fight",
                scope.is_like(noun, "magic, carried"),
                misplaced,
                borrowed,
                inexact,
                not scope.is_like(noun, "part"),
                aliased,
            )
        )
    return [tuple(column) for column in zip(*ranks, strict=True)]


def _likeness(scope: Scope, noun: Noun) -> object:
    """Between two things with the same likeness, it can't matter which is meant."""
    words = scope.view.thing_words[noun.thing.id]
    if words & {"way", "clue", "member", "chest", "trap", "part"}:
        return noun.thing.id
    return (noun.thing.words[:1], words - {"wielded"}) if words & {"magic", "vital", "usable"} else ""
