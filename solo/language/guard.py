"""Comparing what was typed with what would be done, however it was read, before anything is spent on it."""

from collections.abc import Iterator
from itertools import pairwise

from solo.generate.things.lexicon import kind_of
from solo.language import kinship
from solo.language.accounting import GOAL, OBJECT, SETTING, SOURCE, TOOL, Account, Name
from solo.language.act_grammar import verbs_at
from solo.language.grammar import VERB
from solo.language.intents import Part
from solo.language.nouns import Scope
from solo.language.phrasing import in_full
from solo.language.questions import NotUnderstood, says
from solo.language.readings import is_move, number_in
from solo.language.sentence import TAKE_SOME
from solo.language.tokens import Token, words_of
from solo.world.commands import Command
from solo.world.parser_memory import Memory
from solo.world.sorts import is_plural


class Reworded(str):
    """Plain words for a step of a `typed` clause. It is weighed whole, at the first of its `steps`."""

    typed = ""
    steps: tuple[str, ...] = ()


def reworded(typed: str, parts: list[Part]) -> Iterator[Part]:
    steps = tuple(part for part in parts if isinstance(part, str))
    for at, part in enumerate(parts):
        if isinstance(part, str) and steps != (typed,):
            part = Reworded(part)
            part.typed, part.steps = typed, () if at else steps
        yield part


def offer(scope: Scope, text: str, command: Command, memory: Memory, doubt: tuple[str, str]) -> NotUnderstood:
    """Say what the clause was taken for, and keep that for a "yes"."""
    memory.guess, memory.offered = in_full(scope, command), command
    memory.then = text.steps[1:] if isinstance(text, Reworded) else ()
    act = ", then ".join((memory.guess, *(step.removeprefix("we ") for step in memory.then)))
    return says(scope, f"nearest.{doubt[0]}", act=act, words=doubt[1])


def doubt_of(scope: Scope, text: str, command: Command) -> tuple[str, str] | None:
    """Why the command may not be what was meant, with the player's words that show it."""
    view, rules = scope.view, scope.grammar.words.guard
    if (
        not view.room
        or not is_move(command.verb)
        or command.verb in rules.unguarded
        or view.prompt not in rules.prompts
    ):
        return None
    if isinstance(text, Reworded) and not text.steps:
        return None
    looks = command.act in rules.unguarded and not command.place  # But a look under a thing lifts it.
    if looks or (command.act and view.rules.things.acts[command.act].asks):
        return None
    typed, steps = (text.typed, text.steps) if isinstance(text, Reworded) else (text, ())
    found = next(_Weighing(scope, typed, steps, command).doubts(), None)
    costly = found and view.allows(command) and not (command.act and view.only_looks(command))
    return found if costly and _bare(typed) != _bare(in_full(scope, command)) else None


def _bare(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in ("the", "a", "an")]


class _Weighing(Account):
    def doubts(self) -> Iterator[tuple[str, str]]:
        if self._is_only_a_proposal():
            yield "proposal", ""
        if not self.main[1:] or self.main[0].led:
            return
        if self.command.verb in self.rules.speech:
            yield from [("speech", "")] * self._is_a_deed()
            return
        lost = [name for name in self.names if not self.has(name.words)]
        for name in lost:
            if self._matters(name, lost):
                yield "thing", self.typed[name.words[0].start : name.words[-1].end]
        if self.command.act and (self._has_a_victim_unsaid() or self._is_another()):
            yield "unsaid", ""
        if nowhere := self._lost_place():
            yield "thing", self.typed[nowhere.start : nowhere.end]
        if count := self._lost_count():
            yield "thing", self.typed[count.start : count.end]
        if not self._has_verb():
            yield "verb", self.typed[self.main[0].start : self.main[0].end]

    def _is_only_a_proposal(self) -> bool:
        """In a meeting, "we could get him back" and "ask if we may sleep" must start no fight."""
        deed = self.command.act or self.command.verb in (*self.rules.violent, "cast", "use")
        said = words_of(self.typed)
        hedged = any(word in self.rules.hedges and after != "like" for word, after in pairwise(said))
        return bool(deed) and hedged and self.scope.view.prompt == "encounter"

    def _is_explained(self, name: Name, lost: list[Name]) -> bool:
        """An object may be in the command through another name: "the lock of the box"."""
        head, after = name.words[-1], self.names[self.names.index(name) + 1 :]
        later = [one for one in after if one not in lost and one.role != TOOL]
        if name.role != OBJECT or (self.is_a("exit", head) and head.word in self.words.ways_out):
            return False
        if any(one.role == SOURCE for one in later) and not self._stands_in():
            return True
        targets = [noun for noun in self.things if noun.thing.id == self.command.target]
        whole = any(self.means(one.words, noun) for one in later for noun in targets)
        return whole and head.word in self.grammar.parts and not self.is_a("item", head)

    def _matters(self, name: Name, lost: list[Name]) -> bool:
        """Whether the deed is another for leaving this name out."""
        first, head, command, scope = name.words[0], name.words[-1], self.command, self.scope
        role, deed = name.role, command.act or command.verb
        here, known = bool(self.called(head)), self.is_known(head)
        if deed in self.rules.violent and scope.view.prompt != "fight" and role == GOAL and known:
            return not self.is_a("foe", head) and head.word not in self.words.body_parts
        if head.word == "one" and name.words[1:] and not command.target and role == OBJECT:
            return len(scope.named(name.words, scope.nouns("foe"))[0]) == 1
        if self.is_idle(name) or self._is_explained(name, lost) or role == SOURCE:
            return False
        if here and name == self.names[0] and not (command.target or command.using):
            return True
        if command.act and (here or known or first.led) and self._stands_in():
            return True
        if role == SETTING:
            return False
        owned = self.before(name.words) in (*self.words.possessives, "its")
        if owned and role == OBJECT and command.act and command.target in self._members():
            return True  # "My pack" is not its owner.
        if self.is_a("item", head) and not here and role != GOAL:
            return deed not in self.rules.armed and not self._is_arms(head, role)
        if role == TOOL:
            return here or known or head.led
        if role == GOAL:
            return here and not {command.act, *self.main[0].roots}.isdisjoint(self.words.placing)
        if owned or (self.is_a("foe", head) and not command.target):
            return False
        return (
            here or known or self.is_a("member", head) or (first.led and bool(command.act and command.target))
        )

    def _is_arms(self, head: Token, role: str) -> bool:
        """Weapons and shields are in hand anyway, and one may be a foe's."""
        arms = [noun for noun in self.scope.real if head.senses & noun.heads]
        met = self.scope.view.prompt != "explore" or role == TOOL
        return met and any(self.scope.is_like(noun, self.rules.arms) for noun in arms)

    def _stands_in(self) -> bool:
        """Whether the command names a thing that neither a name nor a pronoun does."""
        pronouns = (*self.grammar.pronouns, *self.words.persons, *self.words.selves, *self.words.stand_ins)
        if any(token.word in pronouns and token.word != "one" for token in self.main):
            return False
        things = [noun for noun in self.things if noun.thing.id != self.command.who]
        return any(self.is_unsaid(one) and self.is_like(one, "not foe|member") for one in things)

    def _is_a_deed(self) -> bool:
        """With nobody being spoken to, "lie down on the rushes" is no lie."""
        if self.scope.view.prompt != "explore" or '"' in self.typed or "?" in self.typed:
            return False
        acts = {act for act, _, _ in verbs_at(self.grammar, self.main)}
        here = any(self.called(name.words[-1]) for name in self.names)
        return here and bool(acts) and acts.isdisjoint(self.rules.social)

    def _has_verb(self) -> bool:
        """Whether the verb is the command's own, or is listed as coming to it."""
        verb, grammar = self.main[0], self.grammar
        if self.command.act in ("", TAKE_SOME) or self.plain or not any(verbs_at(grammar, self.main)):
            return True
        deeds = {word for word in self.verbs if word in grammar.acts} - grammar.joints
        light = not verb.roots.isdisjoint((*self.words.light_verbs, *self.words.portions, "use", "make"))
        if light or any(token.senses & deeds for token in self.main):
            return True
        cues = grammar.cues.get(self.scope.view.prompt, ())
        if any(act == self.command.act and said[0] in verb.roots for said, act in cues):
            return True
        turns = (meant for root in verb.roots for _, _, meant in grammar.turns.get(root, ()))
        return any(meant[0] == VERB or not self.said.isdisjoint(words_of(meant)[:1]) for meant in turns)

    def _lost_place(self) -> Token | None:
        """Where a thing was to go, if it would only be put down, or where it would be sent from."""
        command = self.command
        if command.act not in self.rules.sending or command.using or command.tool:
            return None
        places = self.rules.roles.get(SOURCE if command.place == "from" else GOAL, ())
        pairs = pairwise(self.order) if command.place in ("", "from") else ()
        after = (one for joint, one in pairs if joint.word in places and one.article == "the")
        return next((one for one in after if command.place or not self.is_idle(Name(GOAL, (one,)))), None)

    def _lost_count(self) -> Token | None:
        """An act takes one of a stack, so "two spikes" must not quietly become one."""
        stacks = [one for one in self.things if self.command.act and self.is_like(one, "carried|loot")]
        names = [name.words for name in self.names if any(self.means(name.words, one) for one in stacks)]
        counted = [one for one in names if len(one) == 2 or is_plural(one[-1].word)]  # Not "ten-foot pole".
        return next((one[0] for one in counted if (number_in(one[:1]) or 0) > 1), None)

    def _is_another(self) -> bool:
        """Whether the rest of the clause shows that a name meant some other thing than the command's."""
        targets = [noun for noun in self.things if noun.thing.id == self.command.target]
        if self.command.act == TAKE_SOME and targets and self.is_like(targets[0], "way"):
            return self._stands_in()
        for name, after in zip(self.names, (*self.names[1:], None), strict=False):
            nouns = [one for one in self.things if self.means(name.words, one)]
            if not nouns or self.is_idle(name) or self.is_like(nouns[0], "foe|member"):
                continue
            head, way = name.words[-1], self.is_like(nouns[0], "way") and nouns[0] in targets
            called = any(head.senses & one.heads for one in nouns) or kinship.is_part(self.scope, head)
            door = kind_of(self.scope.view.rules, head.word) in ("", *self.words.ways_out)
            if way and self.command.act in self.words.spoiling and not (called or door):
                return True  # To melt the amber on a door is not to burn the door.
            # "The oil off the chest" is in nobody's pack.
            packed = any(one in targets and self.is_like(one, "carried, not oddment") for one in nouns)
            source = after.words[-1] if after and after.role == SOURCE else None
            if packed and source and (self.called(source) or self.is_a("foe", source)):
                return True
            # "The scholar's spectacles" are no broken glass.
            owners = [one for token in name.words[:-1] for one in self.called(token)]
            loosely = all(name.words[-1].senses.isdisjoint(one.own) for one in nouns)
            if loosely and owners and not any(one in self.things for one in owners):
                return True
        return False

    def _members(self) -> list[str]:
        return [noun.thing.id for noun in self.scope.nouns("member")]

    def _has_a_victim_unsaid(self) -> bool:
        """A second foe, or a member or a thing where the blow was meant for a foe."""
        foes = [noun for noun in self.things if self.is_like(noun, "foe")]
        if foes[1:] and any(map(self.is_unsaid, foes)):
            return True
        if self.scope.view.prompt == "explore":
            return False
        theirs = [name.words[-1] for name in self.names if self.is_theirs(name.words)]
        struck = {self.command.target, self.command.using}.intersection(self._members())
        friends = [noun for noun in self.things if noun.thing.id in struck]
        aimed = not self.main[0].roots.isdisjoint(self.words.word_sets.get("aimed", ()))
        ours = {"my", "our", *self.words.selves}.intersection(words_of(self.typed))
        if aimed and not ours and any(map(self.is_unsaid, friends)):
            return True
        return any(head.roots & noun.heads for head in theirs for noun in self.things)
