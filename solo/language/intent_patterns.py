"""Fitting one pattern of `content/words/intents.yaml` to a clause, and wording what it means."""

import re
from collections.abc import Iterator
from functools import lru_cache

from solo.language.intent_roles import JOINTS, Clause
from solo.language.nouns import Noun
from solo.language.tokens import Tokens
from solo.language.why_and_how import begins_aside

FLAGS = frozenset(("...", "&", "$", "^", "+", "~"))
_ROLE = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")
_ABOUT = ("on", "of", "off", "from", "in", "into", "onto", "at", "with")  # What follows these is acted on.


@lru_cache(maxsize=1024)
def parts(pattern: str) -> tuple[frozenset[str], list[str], list[str]]:
    """Its flags, its terms, and those of its terms that only a word can fit."""
    terms = [term for term in pattern.split() if term not in FLAGS]
    return (
        FLAGS.intersection(pattern.split()),
        terms,
        [term for term in terms if set(term).isdisjoint("!?>{*")],
    )


def fit(clause: Clause, pattern: str, means: str, loosely: bool) -> str | None:
    """The meaning, in plain words. If `loosely`, the verb may follow a "to", and more words may be spare."""
    flags, terms, needed = parts(pattern)
    if ("$" in flags or "+" in flags) if loosely else "~" in flags:
        return None
    if any(clause.roots.isdisjoint(clause.grammar.alternatives(term)[0]) for term in needed):
        return None
    for verb in _starts(clause, loosely and "~" not in flags):
        match = _Match(clause, verb, flags)
        if match.takes(terms, means) and match.loses_nothing(loosely):
            return match.worded(means)
    return None


def _starts(clause: Clause, later_too: bool) -> Iterator[int]:
    tokens = clause.tokens
    later = range(clause.first + 1, len(tokens)) if later_too else ()
    return (
        at
        for at in (clause.first, *later)
        if at == clause.first or (tokens[at - 1].word == "to" and not tokens[at].led)
    )


class _Match:
    def __init__(self, clause: Clause, verb: int, flags: frozenset[str]) -> None:
        self.clause, self.tokens, self.verb, self.flags = clause, clause.tokens, verb, flags
        self.used: set[int] = set()
        self.cast: dict[str, tuple[list[Noun], Tokens]] = {}

    def takes(self, terms: list[str], means: str) -> bool:
        for place, term in enumerate(terms):
            at = self.verb + 1 if term[0] == ">" else None if place or "~" in self.flags else self.verb
            found = (at or 0) < len(self.tokens) and self._find(term.strip("!?>"), at)
            if found == term.startswith("!") and not term.endswith("?"):
                return False
        for role in _ROLE.findall(" ".join(_OPTIONAL.findall(means))):
            self._find_role(role)
        self._find("@set_phrase", None)
        return True

    def _find(self, term: str, only_at: int | None) -> bool:
        """Mark the words that fit a term. With `only_at`, they must begin there."""
        clause, verb = self.clause, self.tokens[self.verb]
        if term == "*":
            self.used.add(self.verb)
            return not verb.led and verb.roots.isdisjoint(clause.grammar.vocabulary)
        if term == "{spell}" and only_at is not None and not clause.spells_in(range(only_at, only_at + 1)):
            return False
        found = sum(self._find_role(role, only_at) for role in clause.grammar.alternatives(term)[1]) > 0
        for at in range(len(self.tokens)) if only_at is None else [only_at]:
            if (length := clause.length_of(term, at)) and (at == self.verb or not clause.describes_foe(at)):
                self.used.update(range(at, at + length))
                found = True
        return found

    def _find_role(self, role: str, only_at: int | None = None) -> bool:
        clause, tokens = self.clause, self.tokens
        if role == "self":
            self.cast |= {role: ([], ())} if clause.who else {}
            return bool(clause.who)
        found = [(span, clause.in_role(role, nouns)) for span, nouns in clause.mentions]
        for span, nouns in sorted(found, key=lambda one: -one[0].stop if role == "arms" else len(one[1])):
            free = nouns and self.used.isdisjoint(span) and only_at in (None, span.start)
            if free and not (role == "friend" and clause.owns_gear(span)):
                first = self.cast.setdefault(role, (nouns, tokens[span.start : span.stop]))[0]
                self.used.update(() if set(nouns).isdisjoint(first) else span)
        for at, token in enumerate(tokens):
            pronoun = token.word in ("it", "him", "them") or (token.word == "her" and token is tokens[-1])
            if pronoun and at not in self.used and (nouns := clause.stood_for(role, token.word)):
                self.cast.setdefault(role, (nouns, (token,)))
                self.used.add(at)
        return role in self.cast

    def loses_nothing(self, loosely: bool) -> bool:
        """No "not", no second deed, no thing of the room and no direction may be passed over."""
        clause, tokens, flags = self.clause, self.tokens, self.flags
        spare = [at for at in range(clause.first, len(tokens)) if at not in self.used]
        asides = (at for at in spare if at > clause.first and begins_aside(clause.grammar, tokens, at))
        end = next(asides, len(tokens))
        if any(tokens[at].word in clause.grammar.negations for at in spare if at < end):
            return False
        if self._drops_its_object(end) if "..." in flags else self._takes_scenery():
            return False
        if "$" in flags:
            return all(clause.is_small(tokens[at]) or tokens[at].word.endswith("ly") for at in spare)
        for at in range(self.verb + 1, len(tokens)):
            joined = tokens[at].paused or (tokens[at - 1].word in JOINTS and at - 1 in spare)
            joined = joined or (
                tokens[at - 1].word == "to"
                and at in spare
                and clause.says("aims", at)
                and clause.says("back", at - 2)
            )
            if (
                joined
                and not ("&" in flags and (at in self.used or "..." in flags))
                and clause.begins_deed(at)
            ):
                return False
        why = next((at for at in spare if at > self.verb and clause.gives_reason(at)), len(tokens))
        unsaid = (span for span, nouns in clause.mentions if clause.in_role("unsaid", nouns))
        known = self.used.union(*unsaid)
        lost = (at for at in spare if at < why and at not in known and self._matters(at, known, loosely))
        return "..." in flags or next(lost, None) is None

    def _drops_its_object(self, end: int) -> bool:
        """ "Spread out the mat" is about the mat, and "throw the oil to Wren" about Wren."""
        clause, tokens = self.clause, self.tokens
        if "~" in self.flags:
            return False
        start = next((at for at in range(self.verb, end) if at not in self.used or at in clause.joints), end)
        stop = next((at for at in range(start + 1, end) if at in clause.joints or tokens[at].led), end)
        named = [(span, nouns) for span, nouns in clause.mentions if self.used.isdisjoint(span)]
        return any(
            (span.stop == stop and span.start >= start and start not in clause.joints)
            and not (clause.is_idle(span[-1]) or clause.in_role("passed_over", nouns))
            for span, nouns in named
        ) or any(
            tokens[span.start].word in one.name and span.start < end and "friend" not in self.cast
            for span, nouns in named
            for one in clause.in_role("friend", nouns)
        )

    def _takes_scenery(self) -> bool:
        """ "The bar" is the room's, if it has one, and no part of a door. What is looked "for" isn't."""
        clause, own = self.clause, {noun for nouns, _ in self.cast.values() for noun in nouns}
        sought = next((at for at, token in enumerate(self.tokens) if token.word == "for"), len(self.tokens))
        return any(
            clause.in_role("scenery", nouns) == nouns
            and own.isdisjoint(nouns)
            and not clause.is_idle(span[-1])
            for span, nouns in clause.mentions
            if span.start < sought and self.used.issuperset(span)
        )

    def _matters(self, at: int, known: set[int], loosely: bool) -> bool:
        clause, token, after = self.clause, self.tokens[at], self.tokens[at + 1 : at + 2]
        if token.word in clause.words.telling and token.word in clause.words.directions:
            return True
        if token.word == "it":
            return bool(clause.last_named) and not clause.in_role("unsaid", clause.last_named)
        if (
            clause.is_idle(at)
            or clause.is_small(token)
            or (after and after[0].word == "of" and at + 2 in known)
        ):
            return False  # "The pommel of his sword" is the sword.
        if after and not (after[0].led or after[0].paused or clause.is_small(after[0])):
            return False  # It only describes the next.
        rules = clause.scope.view.rules
        here = any(at in span and clause.in_role("any", nouns) for span, nouns in clause.mentions)
        thing = here or bool(token.roots & rules.things.nouns.keys() or token.roots & rules.monsters.keys())
        joint = next((one.word for one in self.tokens[at::-1] if one.word in clause.grammar.joints), "")
        if loosely and joint:
            return thing and joint in _ABOUT and bool(clause.article_of(at, known))
        return thing or clause.article_of(at, known) == "the"

    def worded(self, means: str) -> str | None:
        """None if there is nothing here for a role that it needs."""
        means = _OPTIONAL.sub(lambda part: part[1] * all(map(self._is_one, _ROLE.findall(part[1]))), means)
        names = {role: self._name(role) for role in _ROLE.findall(means)}
        return " ".join(means.format_map(names).split()) if all(names.values()) else None

    def _is_one(self, role: str) -> bool:
        """ "The goblins" and "them" leave the choice of a target to the party."""
        nouns, words = self.cast.get(role, ([], ()))
        return role in self.cast and not (nouns[1:] and words[-1].word.endswith(("s", "them")))

    def _name(self, role: str) -> str:
        """What was said, or else what was last named, or else all that fit. Any foe will do for another."""
        clause, scope = self.clause, self.clause.scope
        if role == "self":
            return clause.who or scope.view.party.members[0].name
        nouns, words = self.cast.get(role, ([], ()))
        nouns = nouns or clause.in_role(role, clause.last_named) or clause.in_role(role, scope.nouns("thing"))
        if role == "closed" and not (words and words[0].word != "it"):
            nouns = clause.in_role("chest", nouns) or nouns
        if role == "way" and scope.view.fight:
            nouns = (
                [noun for noun in nouns if not scope.is_like(noun, "shut|outside")] or nouns * bool(words)
            )[:1]
        if nouns[1:] and role in ("way", "door", "closed"):  # The parser will ask which.
            return clause.reader.text[words[0].start : words[-1].end] if role == "way" and words else "door"
        return nouns[0].thing.name if nouns else ""
