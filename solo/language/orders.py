"""Parting a line in a fight into one order for each member that it names."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.language.deciding import read
from solo.language.intents import Part, meant, possible
from solo.language.mentioning import JOINTS
from solo.language.nouns import GUESSED, Scope
from solo.language.phrasing import listed_choices
from solo.language.questions import NotUnderstood, says
from solo.language.readings import timely
from solo.language.rewording import addressed, stripped
from solo.language.tokens import Tokens
from solo.world.parser_memory import Memory

Deeds = list[Tokens]


def orders_in(scope: Scope, text: str, memory: Memory) -> list[tuple[str, Part]] | None:
    """Each order with the words for it. The whole party's comes last, since it plays the round."""
    view, tokens = scope.view, scope.grammar.tokens(text)
    if view.prompt not in ("fight", "encounter") or '"' in text or text in listed_choices(scope).values():
        return None
    if any(token.word in scope.grammar.negations for token in tokens):
        return None
    told = _by_member(scope, tokens) if tokens and tokens[0].word not in scope.grammar.words.verbatim else []
    members = [who for names, _ in told for who in names]
    if not members[1:] and not told[1:] and (view.prompt != "fight" or not told or not told[0][1][1:]):
        return None
    if not members and (";" in text or any(token.word == "then" for token in tokens)):
        return None  # Each is a round of its own.
    found = list[tuple[int, str, Part]]()
    for names, deeds in told:
        for who in names or [""]:
            for said, part in _one_order(scope, text, who, deeds, memory):
                if who in names[1:] and _is(scope, part, memory, "shared"):
                    part = f"{who}, {view.rules.label('order.stand')}"
                refused = not (isinstance(part, str) and possible(scope, part, memory))
                found.append((refused if who else 2, said, part))  # A refusal stops the line.
    found.sort(key=lambda one: one[0])
    fighting = view.prompt == "fight" or any(_is(scope, one[2], memory, "violent") for one in found[:1])
    return [(said, part) for _, said, part in found] if fighting else None


def _is(scope: Scope, part: Part, memory: Memory, *sets: str) -> bool:
    """Whether it can be done, and is one of a set of commands and acts."""
    command = possible(scope, part, memory) if isinstance(part, str) else None
    known = scope.grammar.words.word_sets
    return bool(command and any((command.act or command.verb) in known.get(one, ()) for one in sets))


def _pieces(scope: Scope, tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for at, token in enumerate(tokens):
        set_phrase = token.word == "and" and 0 < at < len(tokens) - 1
        set_phrase = set_phrase and scope.grammar.joins(tokens[:at], tokens[at + 1 :])
        joint = token.word in JOINTS and not set_phrase
        if (
            token.word == "to" and 0 < at < len(tokens) - 1 and not tokens[at + 1].led
        ):  # "Falls back to heal him."
            sets = scope.grammar.words.word_sets
            joint = tokens[at - 1].word in sets.get("back", ()) and tokens[at + 1].word in sets.get(
                "aims", ()
            )
        if joint or token.paused:
            yield from filter(None, [tokens[start:at]])
            start = at + joint
    yield from filter(None, [tokens[start:]])


def _by_member(scope: Scope, tokens: Tokens) -> list[tuple[list[str], Deeds]]:
    """Those who are told, and what they are told. With no names, it is the whole party."""
    told, waiting = list[tuple[list[str], Deeds]](), list[str]()
    others = scope.grammar.phrases(scope.grammar.words.word_sets.get("others", ()))
    for piece in _pieces(scope, tokens):
        words = tuple(token.word for token in piece)
        rest = next((len(said) for said in others if words[: len(said)] == said and words[len(said) :]), 0)
        bare = stripped(scope.grammar, piece)
        members, fit = scope.named(bare, scope.nouns("member"))
        who, order = addressed(scope, bare)
        if words[0] in ("he", "she") and told and piece[1:]:  # "Maud shields Osric while he casts."
            last = [scope.named((one,), scope.nouns("member")) for one in told[-1][1][-1]]
            who, order = next((one[0].thing.id for one, fit in last if fit < GUESSED), ""), piece[1:]
        if len(members) == 1 and fit < GUESSED:
            waiting.append(members[0].thing.id)
        elif rest and told and not waiting:
            told.append(([], [piece[rest:]]))
        elif who or waiting or not told:
            told.append(([*waiting, *filter(None, [who])], [order or piece]))
            waiting = []
        else:
            told[-1][1].append(piece)
    return [] if waiting else told


def _one_order(scope: Scope, text: str, who: str, deeds: Deeds, memory: Memory) -> Iterator[tuple[str, Part]]:
    """A step back or a change of weapon goes with the deed that it leads to. A second deed must wait."""

    def words(first: Tokens, last: Tokens) -> str:
        said = text[first[0].start : last[-1].end]
        return f"{who}, {said}" if who else said

    whole = words(deeds[0], deeds[-1])
    if (parts := meant(scope, whole, memory, whole=bool(deeds[1:]))) is not None:
        yield from ((whole, part) for part in parts)
        return
    said = [words(deed, deed) for deed in deeds]
    plain = [(one, part) for one in said for part in _or_itself(meant(scope, one, memory), one)]
    commands = [possible(scope, part, memory) if isinstance(part, str) else None for _, part in plain]
    leading = [at for at, (_, part) in enumerate(plain) if who and _is(scope, part, memory, "leading")]
    able = [at for at, command in enumerate(commands) if command and at not in leading]
    main = [at for at in able if not _is(scope, plain[at][1], memory, "slight", "free")]
    refused = [at for at, (_, part) in enumerate(plain) if not commands[at] and _is_read(scope, part, memory)]
    deed = (
        main
        or refused
        or [at for at in able if not leading or not _is(scope, plain[at][1], memory, "free")][-1:]
    )[:1]
    deed = deed or ([] if leading else [len(plain) - 1])
    yield from (plain[at] for at in (*leading, *deed) if plain)
    main[1:] = [at for at in main[1:] if who or not _is(scope, plain[at][1], memory, "usual")]
    for at in [at for at in (*main[1:], *refused) if main and commands[at] != commands[main[0]]][:1]:
        yield (plain[at][0], says(scope, "one_deed", who=who)) if who and commands[at] else plain[at]


def _is_read(scope: Scope, part: Part, memory: Memory) -> bool:
    """Whether there is a reason to give for not doing it. Words that mean nothing are only a flourish."""
    if not isinstance(part, str):
        return True
    try:
        command = read(scope, part, replace(memory))
    except NotUnderstood as puzzle:
        return puzzle.reason.startswith("no_such") and scope.grammar.tokens(part)[-1].led
    return timely(command.verb, scope.view.prompt)


def _or_itself(parts: list[Part] | None, text: str) -> list[Part]:
    return [text] if parts is None else parts
