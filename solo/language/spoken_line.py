"""A line as a listener hears it: whom it is for, and which cues it holds."""

import re
from itertools import pairwise

from solo.language.addressing import stripped
from solo.language.nouns import Scope
from solo.language.tokens import cut, words_of
from solo.play.people.company import cue_pattern
from solo.play.people.likeness import guess
from solo.play.people.small_talk import SAME, kinds
from solo.world.commands import Command

LONGEST_NAME = 4
_NO_QUESTION = re.compile(r"\W*(?:we['’]re|what an?)\b", re.IGNORECASE)
_PAUSE = re.compile(r"[,.!]+")


class SpokenLine:
    """The words of a line, without whoever it is addressed to."""

    def __init__(self, scope: Scope, text: str) -> None:
        self.scope, self.view, self.cues = scope, scope.view, scope.grammar.words.talk
        self.target = self.who = ""
        self.asking, self.quoted = "?" in text, text.lstrip()[:1] in "\"“'"
        self.addressed = False
        words, members = cut(text), {words_of(member.name): member.name for member in self.view.party.members}
        if len(words) > 1 and (who := members.get((words[0][0],))):
            self.who, text = who, text[words[1][1] :]
        self.member = self.who  # Named first or last.
        if (
            len(words) > 1
            and not self.who
            and (who := members.get((words[-1][0],)))
            and (words[-1][3] or self.match("hails", f"{words[0][0]} "))
        ):
            self.member = who
        for (name, start, end, paused), after in pairwise(words):
            if paused and after[3] and not self.member and (name,) in members:  # "Thanks, Wren, I owe you."
                self.member, text = members[name,], f"{text[:start]}{text[after[1] :]} {text[start:end]}"
        self.text = text = self._without_trimmings(text)
        bare = stripped(scope.grammar, scope.grammar.tokens(text))
        known = (scope.grammar.verbs, scope.grammar.acts)
        verb_first = any(sense in verbs for one in bare[:1] for sense in one.senses for verbs in known)
        self.order = bool(self.who) or verb_first
        self.bare = words_of(text[bare[0].start : bare[-1].end]) if bare and not self.who else ()
        self.whole = self._without_listener(text)
        self.words = self._without_listener(text[bare[0].start :]) if bare else self.whole
        self.bids = verb_first and not self.match("not_bidding", self.whole)
        if not self.target and self.says("to_captive"):
            self.target = self.view.people.captive if self.view.room else ""

    def _names(self) -> dict[tuple[str, ...], str]:
        names = {words_of(word): "" for word in self.cues.get("listeners", ())}
        for one in reversed([*self.scope.things("speaker"), *self.scope.things("townsperson")]):
            names |= {words_of(name): one.id for name in (*one.words, one.name)}
        return names

    def _without_trimmings(self, text: str) -> str:
        """Without the "hello," that leads up to it, or the ", friend" that ends it."""
        before, _, last = text.rpartition(",")
        if words_of(before) and (name := words_of(last)) in (names := self._names()):
            text, self.target, self.addressed = before, names[name], True
        elif self.member and not self.who:
            text = text[: cut(text)[-1][1]].rstrip(", ")
        while pause := _PAUSE.search(text):
            first, after = words_of(text[: pause.start()]), text[pause.end() :]
            opening = " ".join([*first, ""])
            if (hello := self.match("hello", opening)) and words_of(after)[1:]:
                name = words_of(opening[hello.end() :])
                if name in (names := self._names()):  # "Hello Nan, how are you?"
                    text, self.target, self.addressed = after, names[name], True
                    continue
            brief = self.match("hails", opening) and not words_of(after)[2:]
            greeted = "?" not in after and (brief or self.match("heartfelt", opening))
            if greeted or not (words_of(after)[1:] and self.match("preamble", opening)):
                break
            text = after
        return text

    def _without_listener(self, text: str) -> str:
        pieces = cut(text)
        words = [word for word, *_ in pieces]
        if words and self.match("leads", f"{words[0].removesuffix('s')} "):
            words[0] = words[0] if self.match("leads", f"{words[0]} ") else words[0][:-1]
        names = self._names()
        lead = self.match("leads", " ".join([*words, ""]))
        start = len(lead[0].split()) if lead else 0
        at = start
        while at < len(words) and words[at] in self.cues.get("before_listener", ()):
            at += 1
        for end in range(min(len(words), at + LONGEST_NAME), at, -1):
            vocative = end < len(pieces) and pieces[end][3]
            if (name := tuple(words[at:end])) in names and (lead or vocative):
                self.target, self.addressed = names[name], True
                return " ".join([*words[:start], *words[end:], ""])
        return " ".join([*words, ""])

    def match(self, cue: str, words: str) -> re.Match[str] | None:
        return cue_pattern(self.cues.get(cue, ())).match(words)

    def rest(self, cue: str, words: str) -> str | None:
        """What follows the cue, if the words begin with it."""
        found = self.match(cue, words)
        return words[found.end() :] if found else None

    def says(self, cue: str) -> bool:
        return bool(self.match(cue, self.words) or self.match(cue, self.whole))

    @property
    def to_prisoner(self) -> bool:
        """One who is held here. One who is led about doesn't answer every stray line."""
        speakers = self.scope.things("speaker")
        return any("prisoner" in one.words and "follower" not in one.words for one in speakers)

    @property
    def is_for_them(self) -> bool:
        """It says "you" to those who are met or held, bids them do something for "us", or is a saying."""
        met = self.view.prompt == "encounter"
        if self.who or not (self.view.people.can_speak and (met or self.to_prisoner)):
            return False
        saying = (
            met and self.whole.split()[2:] and guess(self.view.rules, self.whole, "remarks", percent=SAME)
        )
        return bool(saying or self.says("for_them")) and not self.says("our_move")

    @property
    def is_question(self) -> bool:
        return self.asking or bool(self.match("question", self.whole) and not _NO_QUESTION.match(self.text))

    @property
    def wished_to_know(self) -> str:
        """The "where it is" of "we were told that you know where it is"."""
        rest = "" if self.asking or self.says("no_wish") else self.rest("wishes_to_know", self.whole) or ""
        return rest.removeprefix("if ").removeprefix("whether ") * bool(self.match("asked_next", rest))

    @property
    def is_remark(self) -> bool:
        """It has the words of some small talk, whatever else it might be."""
        return bool(kinds(self.view.rules, self.as_typed(self.whole), first=True))

    @property
    def is_like_talk(self) -> bool:
        """It is much like one of the examples, and too long for a bare order."""
        text, sections = (
            self.as_typed(self.whole),
            ("remarks", "claims", *("topics", "aspects") * self.is_question),
        )
        return bool(text.split()[2:]) and any(
            guess(self.view.rules, text, one, surely=True) for one in sections
        )

    @property
    def is_small_talk(self) -> bool:
        """An order is one only if it speaks of the listener or the party: "pray for us"."""
        return self.is_remark and (not self.order or self.says("personal") or self.says("courtesy"))

    @property
    def is_statement(self) -> bool:
        """It has the makings of a sentence, and so is no order with a slip in it."""
        if self.is_question or self.says("musing"):
            return False
        return self.says("no_order") or (not self.order and self.says("sentence"))

    def command(self, verb: str, text: str = "", using: str = "", number: int | None = None) -> Command:
        return Command(verb, self.target, using, self.who, self.as_typed(text), number)

    def as_typed(self, words: str) -> str:
        """With its capitals and apostrophes, where the words are the end of the line."""
        said = words.split()
        tail = cut(self.text)[-len(said) :] if said else []
        same = tail and [word for word, *_ in tail] == said
        return self.text[tail[0][1] :].strip(' "”') if same else words.strip()
