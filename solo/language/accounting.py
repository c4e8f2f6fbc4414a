"""The names in the main part of a clause, and which of them a command accounts for."""

from functools import cached_property
from typing import NamedTuple

from solo.language import kinship
from solo.language.gist import gist
from solo.language.nouns import Noun, Scope
from solo.language.tokens import Token, Tokens, begins, roots, singulars, words_of
from solo.language.turns_of_phrase import order_in
from solo.world.commands import Command

OBJECT, TOOL, GOAL, SOURCE, SETTING = "object", "tool", "goal", "source", "setting"


class Name(NamedTuple):
    role: str
    words: Tokens


class Account:
    """`plain` are the steps that a pattern has made of the `typed` clause, if one has."""

    def __init__(self, scope: Scope, typed: str, plain: tuple[str, ...], command: Command) -> None:
        self.scope, self.grammar, self.command = scope, scope.grammar, command
        self.words, self.rules = scope.grammar.words, scope.grammar.words.guard
        self.typed, self.plain = typed, plain
        order = order_in(scope, self.grammar.tokens(self.typed))
        during = next((at for at, token in enumerate(order) if token.word == "while"), 0)
        if during and any(begins(order[at:], one) for at in range(during) for one in self.grammar.bystanding):
            order = order_in(scope, order[during + 1 :])  # "Stand back while Wren opens it."
        self.order = order
        self.main = gist(scope, order) if order else ()

    @cached_property
    def things(self) -> list[Noun]:
        """What the command names, under each name that the game has for it."""
        command, scope = self.command, self.scope
        ids = {command.target, command.using, command.tool, command.who}
        ids.update(id for step in command.steps for id in (step.method, step.who))
        kinds = ("thing",) if command.act else ("thing", *self.rules.kinds)
        found = [noun for noun in scope.nouns(*kinds) if noun.thing.id in ids]
        if command.act and len(found) < len(ids - {""}):
            found += [one for one in (*scope.implied, *scope.singles.values()) if one.thing.id in ids]
        return found

    @cached_property
    def verbs(self) -> set[str]:
        """The game's own words for what is done."""
        command, rules = self.command, self.scope.view.rules
        if command.act:
            return self.grammar.act_words[command.act]
        steps = [rules.ways.steps[step.kind] for step in command.steps if step.kind in rules.ways.steps]
        texts = [*rules.all_verbs[command.verb].forms, *(word for step in steps for word in step.words)]
        return {word for text in texts for word in words_of(text)}

    @cached_property
    def said(self) -> frozenset[str]:
        """The other words that the command, or a step after it, answers to."""
        told = (word for text in (self.command.text, *self.plain[1:]) for word in words_of(text))
        return frozenset(self.verbs).union(*map(roots, told))

    @cached_property
    def room(self) -> tuple[str, ...]:
        """ "The kitchen" is no kitchen table."""
        return words_of(self.scope.view.room.name if self.scope.view.room else "")[-1:]

    @cached_property
    def names(self) -> list[Name]:
        """Each run of words after the verb, with the part that its preposition gives it."""
        found, role, joined = list[Name](), OBJECT, False
        for token in self.main[1:]:
            last = found[-1].words[-1] if found else None
            if token.led or not (token.word in self.grammar.joints or token.word in self.rules.breaks):
                if joined and not (token.led or token.paused):
                    found[-1] = Name(role, (*found[-1].words, token))
                else:
                    found.append(Name(role, (token,)))
                joined = True
                continue
            joined, after_a_joint = False, not joined
            if token.word in self.words.digressions and token.word != "for":
                break
            if "with" in token.senses:
                role = TOOL
            elif token.word == "of" and last and (after_a_joint or last.roots & {*self.words.portions}):
                continue  # "Out of the sack", "one of the grains".
            elif last or token.word not in self.words.particles:
                role = next((key for key, said in self.rules.roles.items() if token.word in said), SETTING)
        return found

    def has(self, name: Tokens) -> bool:
        ways = "".join(token.word for token in name if token.word in self.words.directions)
        if not name[-1].senses.isdisjoint(self.said) or (ways and self.plain[1:] and ways in self.said):
            return True
        return any(ways in one.own or self.means(name, one) for one in self.things)

    def means(self, name: Tokens, noun: Noun) -> bool:
        """Whether the words are its own name, or a true synonym, class or part of it."""
        head, scope = name[-1], self.scope
        if self.is_theirs(name) and not self.is_like(noun, "foe|member"):
            return False
        worn = self.is_like(noun, "foe") and any(f"{one}ed" in noun.own for one in head.roots)  # A veil.
        if worn or not head.senses.isdisjoint(noun.own):
            return head.word not in self.room or not head.senses.isdisjoint(noun.heads)
        if any(token.senses & noun.heads for token in name[:-1]):
            return True  # "The oven door".
        if self.is_like(noun, "not foe") and kinship.bearing(scope, noun, name[:-1]) >= kinship.EXPLAINED:
            return True  # "The round stone" of a round boulder.
        if any(singulars(other.name[-1]) & singulars(head.word) for other in self.called(head)):
            return any(other.thing.id == noun.thing.id for other in self.called(head))
        if not head.senses.isdisjoint(noun.bag):
            return head.word not in self.room or not head.senses.isdisjoint(noun.heads)
        actor = noun.thing.id in {self.command.who} - {self.command.target, self.command.using}
        if actor or noun.thing.id not in scope.view.thing_words or head.word in self.room:
            return False
        if kinship.is_part(scope, head) and kinship.has_part(scope, noun, head):
            other = self.called(head) or self.is_a("item", head) or noun.thing.id == self.command.tool
            whose = any(map(self.is_known, name[:-1])) and not any(one.senses & noun.bag for one in name)
            return not whose and (not other or head.word in self.words.parts)
        loose = scope.is_like(noun, self.rules.whole) and not self.is_a("item", head)
        strict = self.is_known(head) and not loose
        close = kinship.CLASSED if strict else kinship.PART
        fits = kinship.candidates(scope, head._replace(led=name[0].led, article=name[0].article))
        return any(one.thing.id == noun.thing.id and cost <= close for cost, one in fits)

    def is_unsaid(self, noun: Noun) -> bool:
        return not any(self.means(name.words, noun) and not self.is_idle(name) for name in self.names)

    def called(self, head: Token) -> list[Noun]:
        """The things of the room that are called just that."""
        said = singulars(head.word)
        called = [
            noun
            for noun in self.scope.real
            if said & noun.heads or (head.word in noun.name and self.scope.is_like(noun, head.word))
        ]
        return [noun for noun in called if self.scope.is_like(noun, self.rules.telling)]

    def is_known(self, head: Token) -> bool:
        return not singulars(head.word).isdisjoint(self.scope.view.rules.things.nouns)

    def is_a(self, kind: str, head: Token) -> bool:
        return any(head.senses & noun.heads for noun in self.scope.nouns(kind))

    def is_like(self, noun: Noun, condition: str) -> bool:
        return noun.thing.id in self.scope.view.thing_words and self.scope.is_like(noun, condition)

    def before(self, name: Tokens) -> str:
        return "".join(words_of(self.typed[: name[0].start])[-1:])

    def is_theirs(self, name: Tokens) -> bool:
        """In company, "their eyes" are no tiger's eye."""
        body = name[-1].word in self.words.body_parts and self.before(name) in ("his", "her", "its", "their")
        return body and self.scope.view.prompt != "explore"

    def is_idle(self, name: Name) -> bool:
        """A hand or a corner is no thing, but a skeleton hand is."""
        head, words = name.words[-1], self.words
        idle = (*words.body_parts, *words.limbs, *words.portions, *words.whereabouts, *self.rules.idle)
        limb = head.word in words.body_parts and self.before(name.words) == "the"
        if limb and (self.called(head) or any(map(self.is_known, name.words[:-1]))):
            return False
        return not head.roots.isdisjoint(idle) or head.word in words.small_words
