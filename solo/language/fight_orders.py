"""Parting a line in a fight into one order for each member that it names."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.language.addressing import addressed, stripped
from solo.language.deciding import read
from solo.language.intent_roles import JOINTS
from solo.language.intents import Part, meant, possible
from solo.language.nouns import GUESSED, Scope
from solo.language.phrasing import listed_choices
from solo.language.questions import NotUnderstood, says
from solo.language.readings import timely
from solo.language.tokens import Token, Tokens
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
    found = list[tuple[int, _Order]]()
    for names, deeds in told:
        for who in names or [""]:
            for order in _one_order(scope, text, who, deeds, memory):
                if who in names[1:] and order.is_one_of("shared"):
                    order.part = f"{who}, {view.rules.label('order.stand')}"
                found.append((not order.command if who else 2, order))  # A refusal stops the line.
    orders = [order for _, order in sorted(found, key=lambda one: one[0])]
    fighting = view.prompt == "fight" or any(order.is_one_of("violent") for order in orders[:1])
    return [(order.said, order.part) for order in orders] if fighting else None


class _Order:
    """The player's words, what they come to, and its command if that can be done."""

    def __init__(self, scope: Scope, memory: Memory, said: str, part: Part) -> None:
        self.scope, self.memory, self.said, self.part = scope, memory, said, part
        self.command = possible(scope, part, memory) if isinstance(part, str) else None

    def is_one_of(self, *sets: str) -> bool:
        known, command = self.scope.grammar.words.word_sets, self.command
        return bool(command and any((command.act or command.verb) in known.get(one, ()) for one in sets))

    def is_refused(self) -> bool:
        """Whether there is a reason to give for not doing it. Words that mean nothing are a flourish."""
        if self.command or not isinstance(self.part, str):
            return not self.command
        try:
            command = read(self.scope, self.part, replace(self.memory))
        except NotUnderstood as puzzle:
            return puzzle.reason.startswith("no_such") and self.scope.grammar.tokens(self.part)[-1].led
        return timely(command.verb, self.scope.view.prompt)


def _pieces(scope: Scope, tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for at, token in enumerate(tokens):
        joint = _joins(scope, tokens[:at], token, tokens[at + 1 :])
        if joint or token.paused:
            yield from filter(None, [tokens[start:at]])
            start = at + joint
    yield from filter(None, [tokens[start:]])


def _joins(scope: Scope, before: Tokens, token: Token, after: Tokens) -> bool:
    """Whether it joins two deeds, as in "falls back to heal him". "Stand and fight" is one."""
    sets = scope.grammar.words.word_sets
    if token.word == "to" and before and after and not after[0].led:
        return before[-1].word in sets.get("back", ()) and after[0].word in sets.get("aims", ())
    set_phrase = token.word == "and" and before and after and scope.grammar.joins(before, after)
    return token.word in JOINTS and not set_phrase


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


def _one_order(scope: Scope, text: str, who: str, deeds: Deeds, memory: Memory) -> list[_Order]:
    """A step back or a change of weapon goes with the deed that it leads to. A second deed must wait."""

    def words(first: Tokens, last: Tokens) -> str:
        said = text[first[0].start : last[-1].end]
        return f"{who}, {said}" if who else said

    whole, orders = words(deeds[0], deeds[-1]), list[_Order]()
    if deeds[1:] and (parts := meant(scope, whole, memory, whole=True)) is not None:
        return [_Order(scope, memory, whole, part) for part in parts]
    for said in (words(deed, deed) for deed in deeds):
        parts = meant(scope, said, memory)
        orders += [_Order(scope, memory, said, part) for part in ([said] if parts is None else parts)]
    if not deeds[1:]:
        return orders
    leading = [one for one in orders if who and one.is_one_of("leading")]
    able = [one for one in orders if one.command and one not in leading]
    main = [one for one in able if not one.is_one_of("slight", "free")]
    refused = [one for one in orders if one.is_refused()]
    if not main:
        slight = [one for one in able if not (leading and one.is_one_of("free"))]
        return leading + (refused[:1] or slight[-1:] or orders[-1:] * (not leading))
    more = [one for one in main[1:] if one.command != main[0].command and (who or not one.is_one_of("usual"))]
    if who and more:
        more = [_Order(scope, memory, more[0].said, says(scope, "one_deed", who=who))]
    return [*leading, main[0], *(more or refused)[:1]]
