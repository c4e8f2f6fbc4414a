"""A clause as the patterns of `content/words/intents.yaml` see it: words, names and what is left over."""

import re
from functools import cached_property

from solo.language.naming import named
from solo.language.nouns import GUESSED, Noun, Scope
from solo.language.owners import pack_of
from solo.language.pronouns import last_named
from solo.language.readings import LineReader
from solo.language.rewording import addressed, stripped
from solo.language.tokens import Token, Tokens, begins
from solo.world.parser_memory import Memory

LONGEST_NAME = 4
_ROLE = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")
_JOINTS = ("and", "then", "while", "but")

Mention = tuple[range, list[Noun]]


class Clause:
    def __init__(self, scope: Scope, text: str, memory: Memory) -> None:
        self.scope, self.grammar, self.words = scope, scope.grammar, scope.grammar.words
        about = (scope.view.room.about,) if scope.view.room and scope.view.prompt == "declare" else ()
        self.reader = LineReader(scope, text, about + last_named(scope, memory))
        bare = stripped(self.grammar, self.reader.line) if self.reader.line else ()
        self.who, order = addressed(scope, bare) if bare else ("", ())
        self.tokens = order or bare
        self.verb = self.first = next((at for at in range(len(self.tokens)) if not self._is_lead_in(at)), 0)
        self.used: set[int] = set()
        self.cast: dict[str, tuple[list[Noun], Tokens]] = {}

    def _is_lead_in(self, at: int) -> bool:
        token = self.tokens[at]
        if [one.word for one in self.tokens[at + 1 : at + 2]] == ["to"] and token.roots & {
            "try",
            "attempt",
            "start",
            "begin",
        }:
            return True
        adverb = token.word.endswith("ly") and token.word not in self.grammar.acts
        return adverb or token.word in self.words.word_sets.get("lead_in", ())

    def fits(self, terms: list[str], means: str, loosely: bool) -> bool:
        """Taken `loosely`, the verb may come later, and what follows the first thing named is let go."""
        flags = {"...", "&", "$", "^", "+", "~"}.intersection(terms)
        if ("$" in flags or "+" in flags) if loosely else terms[0] == "~":
            return False
        starts = [at for at, one in enumerate(self.tokens) if not one.led and self._may_be_verb(at)]
        return any(
            self._fits_from(at, terms, flags, means, loosely) for at in (starts if loosely else [self.first])
        )

    def _may_be_verb(self, at: int) -> bool:
        return at == self.first or (at > self.first and self.tokens[at - 1].word == "to")

    def _fits_from(self, verb: int, terms: list[str], flags: set[str], means: str, loosely: bool) -> bool:
        self.verb, self.used, self.cast = verb, set(), {}
        self._find("@set_phrase", None)
        for place, term in enumerate(terms):
            found = term not in flags and self._find(term.strip("!?"), None if place else verb)
            if term not in flags and found == term.startswith("!") and not term.endswith("?"):
                return False
        for role in _ROLE.findall(" ".join(_OPTIONAL.findall(means))):
            self._find_role(role)
        return self._nothing_lost(flags, loosely)

    def _find(self, term: str, only_at: int | None) -> bool:
        """Mark the words that fit a term. With `only_at`, they must begin there."""
        tokens = self.tokens
        phrases, roles = self.grammar.alternatives(term)
        found = sum(self._find_role(role, only_at) for role in roles) > 0
        if term == "*" and tokens[self.verb].roots.isdisjoint(self.grammar.vocabulary):
            self.used.add(self.verb)
            return not tokens[self.verb].led
        for at in range(len(tokens)) if only_at is None else [only_at]:
            fitting = [said for root in tokens[at].roots for said in phrases.get(root, ())]
            longest = max((len(said) for said in fitting if begins(tokens[at:], said)), default=0)
            if longest and (at == self.verb or not self._describes_foe(at)):
                self.used.update(range(at, at + longest))
                found = True
        return found

    def _describes_foe(self, at: int) -> bool:
        """The "branded" of "the branded orc" is no torch."""
        return any(self.tokens[at].word in noun.name for noun in self.scope.nouns("foe"))

    @cached_property
    def mentions(self) -> list[Mention]:
        """Every run of words that names something, the longest first."""
        tokens, found = self.tokens, list[Mention]()
        for length in range(LONGEST_NAME, 0, -1):
            for at in range(len(tokens) - length + 1):
                words, span = tokens[at : at + length], range(at, at + length)
                if length == 1 and words[0].word in self.words.stand_ins:
                    continue
                if any(one.led or one.paused for one in words[1:]) or any(map(self._is_small, words)):
                    continue
                spells, fit = self.scope.named(words, self.scope.nouns("spell"))
                found += [(span, spells)] * (fit < 2)
                nouns, fit = named(self.reader, words, self.who)
                lone_part = length == 1 and words[0].word in (*self.words.parts, *self.words.body_parts)
                if fit < (3 if lone_part else GUESSED) and at != self.first and nouns:
                    found.append((span, nouns))
                elif (chests := self.scope.named(words, self.scope.nouns("chest")))[1] < GUESSED:
                    found.append(
                        (span, self._of_role("chest", self.scope.nouns("thing")) if chests[0] else [])
                    )
        return found

    def _is_small(self, token: Token) -> bool:
        return token.word in self.words.small_words and token.word != "one"

    def _of_role(self, role: str, nouns: list[Noun]) -> list[Noun]:
        if role == "spell":
            return [noun for noun in nouns if noun.kind == "spell"]
        things = [noun for noun in nouns if noun.kind == "thing"]
        things = [noun for noun in things if self.scope.is_like(noun, self.words.roles.get(role, role))]
        own = pack_of(self.scope, self.who) if self.who else ()
        things = (
            [noun for noun in things if noun.thing.id in own] or things
            if role in ("weapon", "arms", "potion")
            else things
        )
        mine = [noun for noun in things if noun.thing.id == self.who]
        return [] if mine and role == "friend" else things

    def _find_role(self, role: str, only_at: int | None = None) -> bool:
        if role == "self":
            self.cast |= {role: ([], ())} if self.who else {}
            return bool(self.who)
        found = [(span, self._of_role(role, nouns)) for span, nouns in self.mentions]
        for span, nouns in sorted(found, key=lambda one: len(one[1])):
            owner = role == "friend" and self._owns_gear(span)
            if nouns and self.used.isdisjoint(span) and only_at in (None, span.start) and not owner:
                self.cast.setdefault(role, (nouns, self.tokens[span.start : span.stop]))
                if not set(nouns).isdisjoint(self.cast[role][0]):
                    self.used.update(span)
        pronouns = [] if role in self.cast else self._pronouns()
        for at in pronouns[-1:] if role == "foe" else pronouns[:1]:
            last = self._last_named()
            everyone = self._of_role(role, self.scope.nouns("thing"))
            if self.tokens[at].word == "them" and role == "foe":
                nouns = everyone
            else:
                nouns = self._of_role(role, last) or everyone * (
                    not last and role in ("foe", "closed", "chest")
                )
            if nouns:
                self.cast[role] = nouns, self.tokens[at : at + 1]
                self.used.update(at for at in pronouns if self.tokens[at].word == self.cast[role][1][0].word)
        return role in self.cast

    def _owns_gear(self, name: range) -> bool:
        """As in "Maud's potion"."""
        last = self.tokens[name[-1]]
        owned = [nouns for span, nouns in self.mentions if span.start == name.stop]
        return last.end - last.start > len(last.word) and any(self._of_role("carried", one) for one in owned)

    def _pronouns(self) -> list[int]:
        words = ("it", "him", "them")
        last = len(self.tokens) - 1
        return [
            at
            for at, one in enumerate(self.tokens)
            if at not in self.used and (one.word in words or (one.word == "her" and at == last))
        ]

    def _last_named(self) -> list[Noun]:
        things = [noun for noun in self.scope.nouns("thing") if not self.scope.is_like(noun, "member")]
        return [noun for id in self.reader.named for noun in things if noun.thing.id == id][:1]

    def _nothing_lost(self, flags: set[str], loosely: bool) -> bool:
        """No "not", no second deed, no thing of the room and no direction may be passed over."""
        grammar, tokens = self.grammar, self.tokens
        spare = [at for at in range(self.first, len(tokens)) if at not in self.used]
        if any(tokens[at].word in grammar.negations for at in spare):
            return False
        own = {noun for nouns, _ in self.cast.values() for noun in nouns}
        sought = next((at for at, token in enumerate(tokens) if token.word == "for"), len(tokens))
        real = [
            span
            for span, nouns in self.mentions
            if len(self._of_role("scenery", nouns)) == len(nouns)
            and own.isdisjoint(nouns)
            and not self._is_idle(tokens[span[-1]])
        ]
        if "..." not in flags and any(self.used.issuperset(span) and span.start < sought for span in real):
            return False  # "The bar" is the room's, if it has one, and no part of a door.
        if "$" in flags:
            return all(self._is_small(tokens[at]) or tokens[at].word.endswith("ly") for at in spare)
        for at in range(self.verb + 1, len(tokens)):
            joined = tokens[at].paused or (tokens[at - 1].word in _JOINTS and at - 1 in spare)
            joined = joined and self._begins_deed(at)
            if joined and not ("&" in flags and (at in self.used or "..." in flags)):
                return False
        if "~" in flags:  # It may pass over anything but what is spoken of and isn't here.
            return not any(self._is_absent(at) for at in spare)
        if "..." in flags:
            return True
        ends = [at for at in spare if any(begins(tokens[at:], said) for said in grammar.purposes)]
        if loosely:
            ends += [
                at
                for at in spare
                if tokens[at].word in grammar.joints and at > max(self.verb + 1, *self._named())
            ]
        why = min((at for at in ends if at > self.verb), default=len(tokens))
        known = self.used.union(*(span for span, nouns in self.mentions if self._goes_unsaid(nouns)))
        return not any(self._matters(at, known) for at in spare if at < why and at not in known)

    def _is_absent(self, at: int) -> bool:
        token, rules = self.tokens[at], self.scope.view.rules
        known = token.roots & rules.things.nouns.keys() or token.roots & rules.monsters.keys()
        return (
            bool(known)
            and token.led
            and not (self._is_idle(token) or any(at in span for span, _ in self.mentions))
        )

    def _named(self) -> list[int]:
        return [self.tokens.index(words[-1]) for _, words in list(self.cast.values())[:1] if words] or [0]

    def _begins_deed(self, at: int) -> bool:
        token, grammar = self.tokens[at], self.grammar
        others = grammar.phrases(self.words.word_sets.get("others", ()))
        who, order = addressed(self.scope, self.tokens[at:])
        if who:
            return not (self._is_small(order[0]) or order[0].word.endswith("ing"))
        if any(begins(self.tokens[at:], said) for said in others):
            return True
        if token.word not in grammar.acts and any(span.start == at for span, _ in self.mentions):
            return False
        token = stripped(grammar, self.tokens[at:])[0]
        noun = (
            token.led or token.word in _JOINTS or (token.word.endswith("ing") and token.roots != {token.word})
        )
        if noun or any(begins(self.tokens[at:], said) for said in grammar.purposes):
            return False
        idle = self._is_idle(token) and token.word not in grammar.acts and token.word not in grammar.verbs
        return not (idle or self._is_small(token) or token.word.endswith("ly"))

    def _is_idle(self, token: Token) -> bool:
        words = self.words
        idle = (words.word_sets.get("idle", ()), words.parts, words.body_parts, words.figures, words.portions)
        return any(not token.roots.isdisjoint(some) for some in idle)

    def _goes_unsaid(self, nouns: list[Noun]) -> bool:
        return any(self._of_role("unsaid", nouns))

    def _matters(self, at: int, known: set[int]) -> bool:
        token, words = self.tokens[at], self.words
        if self._is_idle(token):
            return False
        if token.word in words.telling and token.word in words.directions:
            return True
        after = self.tokens[at + 1 : at + 2]
        if after and after[0].word == "of" and at + 2 in known:
            return False  # "The pommel of his sword" is the sword.
        if token.word == "it":
            return bool(self._last_named()) and not self._goes_unsaid(self._last_named())
        if self._is_small(token) or (after and not after[0].led and not self._is_small(after[0])):
            return False  # It is no noun, or else only describes the next.
        definite = token.led and self.reader.text[: token.start].lower().endswith("the ")
        return (
            definite
            or not token.roots.isdisjoint(self.scope.view.rules.things.nouns)
            or any(at in span and self._of_role("any", nouns) for span, nouns in self.mentions)
        )

    def worded(self, means: str) -> str | None:
        """None if there is nothing here for a role that it needs."""

        def if_named(part: re.Match[str]) -> str:
            cast = [self.cast.get(role) for role in _ROLE.findall(part[1])]
            return (
                part[1]
                if all(one and not (one[0][1:] and one[1][-1].word[-1] in "sm") for one in cast)
                else ""
            )

        means = _OPTIONAL.sub(if_named, means)
        names = {role: self._name(role) for role in _ROLE.findall(means)}
        return " ".join(means.format_map(names).split()) if all(names.values()) else None

    def _name(self, role: str) -> str:
        """What was said, or else what was last named, or else all that fit. Any foe will do for another."""
        if role == "self":
            return self.who or self.scope.view.party.members[0].name
        nouns, words = self.cast.get(role, ([], ()))
        nouns = (
            nouns or self._of_role(role, self._last_named()) or self._of_role(role, self.scope.nouns("thing"))
        )
        nouns = (role == "closed" and not words and self._of_role("chest", nouns)) or nouns
        if role == "way" and not words and self.scope.view.fight:
            nouns = [noun for noun in nouns if not self.scope.is_like(noun, "shut|outside")][:1]
        if (
            nouns[1:] and role in ("way", "door", "closed") and not self.scope.view.fight
        ):  # It will ask which.
            return (
                self.reader.text[words[0].start : words[-1].end]
                if words and words[0].word != "it"
                else "door"
            )
        return nouns[0].thing.name if nouns else ""
