"""What a clause names, wherever it stands, and which role of `content/words/intents.yaml` each could take."""

from functools import cached_property

from solo.language.addressing import addressed, stripped
from solo.language.naming import named
from solo.language.nouns import DESCRIBED, GUESSED, HEADED, Noun, Scope
from solo.language.owners import pack_of
from solo.language.pronouns import last_named
from solo.language.readings import LineReader
from solo.language.tokens import Token, Tokens, begins
from solo.world.parser_memory import Memory

LONGEST_NAME = 4
JOINTS = ("and", "then", "while", "whilst", "but")
_OWN_FIRST = ("weapon", "arms", "potion")  # "His shield" is not another member's.

Mention = tuple[range, list[Noun]]


class Clause:
    """`tokens` are the order, less whoever is addressed, and `first` is where its verb should be."""

    def __init__(self, scope: Scope, text: str, memory: Memory) -> None:
        self.scope, self.grammar, self.words = scope, scope.grammar, scope.grammar.words
        about = (scope.view.room.about,) if scope.view.room and scope.view.prompt == "declare" else ()
        self.reader = LineReader(scope, text, about + last_named(scope, memory))
        bare = stripped(self.grammar, self.reader.line) if self.reader.line else ()
        self.who, order = addressed(scope, bare) if bare else ("", ())
        self.tokens = order or bare
        self.roots = frozenset[str]().union(*(token.roots for token in self.tokens))
        self.first = next((at for at in range(len(self.tokens)) if not self._is_lead_in(at)), 0)

    def _is_lead_in(self, at: int) -> bool:
        word = self.tokens[at].word
        return (word.endswith("ly") and word not in self.grammar.acts) or self.says("lead_in", at)

    def says(self, word_set: str, at: int) -> bool:
        """Whether one of a set's phrases begins here."""
        return bool(self.length_of(f"@{word_set}", at))

    def length_of(self, term: str, at: int) -> int:
        """How many words from here fit one of a term's phrases."""
        phrases = self.grammar.alternatives(term)[0]
        fitting = [said for root in self.tokens[at].roots for said in phrases.get(root, ())]
        return max((len(said) for said in fitting if begins(self.tokens[at:], said)), default=0)

    @cached_property
    def mentions(self) -> list[Mention]:
        """Every run of words that names something, the longest first."""
        count = len(self.tokens)
        spans = [range(at, at + n) for n in range(LONGEST_NAME, 0, -1) for at in range(count - n + 1)]
        return [(span, nouns) for span in spans for nouns in self._named_by(span) if nouns]

    @cached_property
    def joints(self) -> set[int]:
        """Where one name can go no further."""
        ends = {*self.grammar.joints, *JOINTS} - {"up"}
        return {
            at for at, one in enumerate(self.tokens) if at > self.first and (one.paused or one.word in ends)
        }

    def _named_by(self, span: range) -> list[list[Noun]]:
        scope, words = self.scope, self.tokens[span.start : span.stop]
        alone = "" if words[1:] else words[0].word
        if any(one.led or one.paused for one in words[1:]) or any(map(self.is_small, words)):
            return []
        spells = self.spells_in(span)
        if span.start == self.first or alone in self.words.stand_ins:
            return [spells]
        pack = pack_of(scope, self.who) if alone and self.who else ()
        if own := [
            one for one in scope.nouns("thing") if one.thing.id in pack and one.name[-1].endswith(alone)
        ]:
            return [spells, own] if len(alone) > 2 else [spells]  # His "sword" is his longsword.
        nouns, fit = named(self.reader, words, self.who)
        if fit >= (DESCRIBED if alone in (*self.words.parts, *self.words.body_parts) else GUESSED):
            is_chest = scope.named(words, scope.nouns("chest"))[1] < GUESSED
            nouns = self.in_role("chest", scope.nouns("thing")) if is_chest else []
        return [spells, nouns]

    def spells_in(self, span: range) -> list[Noun]:
        spells, fit = self.scope.named(self.tokens[span.start : span.stop], self.scope.nouns("spell"))
        return spells if fit < HEADED else []

    def in_role(self, role: str, nouns: list[Noun]) -> list[Noun]:
        if role == "spell":
            return [noun for noun in nouns if noun.kind == "spell"]
        sort = self.words.roles.get(role, role)
        things = [noun for noun in nouns if noun.kind == "thing" and self.scope.is_like(noun, sort)]
        if role in _OWN_FIRST and self.who:
            return [noun for noun in things if noun.thing.id in pack_of(self.scope, self.who)] or things
        return [noun for noun in things if role != "friend" or noun.thing.id != self.who]

    @cached_property
    def last_named(self) -> list[Noun]:
        things = [noun for noun in self.scope.nouns("thing") if not self.scope.is_like(noun, "member")]
        return [noun for id in self.reader.named for noun in things if noun.thing.id == id][:1]

    def stood_for(self, role: str, pronoun: str) -> list[Noun]:
        """With nothing named yet, "it" may still be a foe, or whatever is shut."""
        everyone = self.in_role(role, self.scope.nouns("thing"))
        if pronoun != "it":
            return (
                (pronoun != "them" and self.in_role(role, self.last_named)) or everyone
                if role == "foe"
                else []
            )
        unnamed = not self.last_named and role in ("foe", "closed", "chest")
        return everyone if unnamed else self.in_role(role, self.last_named)

    def owns_gear(self, name: range) -> bool:
        """Whether a member is named here only as an owner, as in "Maud's potion"."""
        last = self.tokens[name[-1]]
        owned = [nouns for span, nouns in self.mentions if span.start == name.stop]
        return last.end - last.start > len(last.word) and any(self.in_role("carried", one) for one in owned)

    def describes_foe(self, at: int) -> bool:
        """The "branded" of "the branded orc" is no torch."""
        return any(self.tokens[at].word in noun.name for noun in self.scope.nouns("foe"))

    def is_small(self, token: Token) -> bool:
        return token.word in self.words.small_words and token.word != "one"

    def is_idle(self, at: int) -> bool:
        """Whether it is a noun that needs no such thing to be here."""
        words = self.words
        known = (words.parts, words.body_parts, words.figures, words.portions)
        return self.says("idle", at) or any(not self.tokens[at].roots.isdisjoint(some) for some in known)

    def gives_reason(self, at: int) -> bool:
        return any(begins(self.tokens[at:], said) for said in self.grammar.purposes)

    def begins_deed(self, at: int) -> bool:
        """Whether what follows a comma or an "and" is more than the manner of what came before."""
        grammar, rest = self.grammar, self.tokens[at:]
        who, order = addressed(self.scope, rest)
        if who or self.says("others", at):
            return not who or not (self.is_small(order[0]) or order[0].word.endswith("ing"))
        token: Token = stripped(grammar, rest)[0]
        at, verbal = self.tokens.index(token), not token.roots.isdisjoint(grammar.acts)
        if token.led or self.is_small(token) or token.word.endswith("ly") or self.gives_reason(at):
            return False
        noun = any(span.start == at for span, _ in self.mentions) or (
            self.is_idle(at) and token.word not in grammar.verbs
        )
        return not (token.word.endswith("ing") and token.roots != {token.word}) and (verbal or not noun)

    def article_of(self, at: int, known: set[int]) -> str:
        """The article of the name that ends here, if it has one."""
        tokens: Tokens = self.tokens
        while at > self.first + 1 and not (
            tokens[at].led or at - 1 in known or self.is_small(tokens[at - 1])
        ):
            at -= 1
        return self.reader.text[: tokens[at].start].lower().split()[-1] if tokens[at].led else ""
