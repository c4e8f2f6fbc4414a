"""What the words of one part of a sentence name: a thing, perhaps with whose it is and where."""

from itertools import pairwise

from solo.generate.things.lexicon import kind_of
from solo.language import kinship, owners
from solo.language.nouns import DESCRIBED, GUESSED, HEADED, UNNAMED, Named, Noun, Scope
from solo.language.owners import LOCATED, NOTHING
from solo.language.readings import LineReader
from solo.language.tokens import Token, Tokens, singulars, words_of

ONLY_SPOKEN_OF = 4  # Added to the cost of naming what is no real thing.


def named(reader: LineReader, words: Tokens, who: str = "") -> Named:
    """The things that the words fit, best first, and the cost of reading them so."""
    key = (words, who)
    if key not in reader.names:
        reader.names[key] = _named(reader, words, who)
    return reader.names[key]


def _named(reader: LineReader, words: Tokens, who: str) -> Named:
    scope, grammar = reader.scope, reader.grammar
    first, rest = words[0], words[1:]
    said = " ".join(token.word for token in words)
    if said in (*grammar.pronouns, *grammar.words.persons, *grammar.words.stand_ins):
        return owners.last_named(reader, said), HEADED
    if not rest and first.word in grammar.words.selves:
        return owners.by_id(scope, who or scope.view.party.members[0].name), HEADED
    if rest and first.word in ("of", "all"):  # "Some of the hair" has lost its "some".
        return named(reader, rest, who)
    if (
        rest
        and first.word in ("this", "that", "these", "those")
        and not rest[0].led
        and rest[0].word != "one"
    ):
        return named(reader, rest, who)
    if len(rest) == 1 and first.word in ("something", "anything"):
        return owners.of_a_sort(scope, rest[0].word), DESCRIBED
    whole = _called(scope, words)
    if said == "light" and first.led and not whole[0]:
        return owners.of_a_sort(scope, "flame"), HEADED
    if whole[1] < GUESSED and not scope.is_like(whole[0][0], "unreal"):
        return whole
    if (own := owners.of_the_speaker(reader, words, who))[0]:
        return own
    if rest and _owns(reader, first) and _members(scope, first):
        return _after_determiner(reader, first, rest, who)
    if rest and (counted := _after_determiner(reader, first, rest, who))[0]:
        return counted
    if any(token.word == "and" for token in words):
        return whole if whole[1] < GUESSED else NOTHING
    at = next((at for at in range(1, len(words)) if _ends_the_name(reader, words, at)), 0)
    found = _qualified(reader, words, at, who) if at else _plain(reader, words, who)
    if whole[1] < GUESSED:  # It is only spoken of, but may be a part of something real.
        if found[1] >= GUESSED or scope.is_like(found[0][0], "unreal|mural|picture|marks|inscription"):
            return whole
        return found
    stray = any(token.word in grammar.joints or token.word in grammar.pronouns for token in words)
    return found if found[0] or stray else whole


def _plain(reader: LineReader, words: Tokens, who: str) -> Named:
    """A name with nothing after it: "the cat's placard", "the rubbish heaps", "the black stuff"."""
    scope, known, last = reader.scope, reader.grammar.words, words[-1]
    for at in reversed(range(len(words) - 1)):
        if _owns(reader, words[at]) and not words[at + 1].led:
            return _belonging(reader, words[: at + 1], words[at + 1 :], who)
    if any(token.led or token.paused for token in words[1:]):
        return NOTHING  # "The rats some food" is two things.
    if words[1:] and last.word in ("one", "ones"):
        return kinship.loosely(scope, words, reader.named)
    stuff = len(words) == 2 and words[0].word in scope.view.rules.things.adjectives  # "A copper leaf".
    if words[1:] and (front := named(reader, words[:-1], who))[1] < (HEADED if stuff else GUESSED):
        nouns = [
            noun for noun in front[0] if scope.is_like(noun, "not member|unreal|oddment" + "|carried" * stuff)
        ]
        nouns = [noun for noun in nouns if not noun.part or kind_of(scope.view.rules, noun.part)]
        measure = not last.roots.isdisjoint((*known.portions, *known.remnants, *known.vague))
        made = [
            noun
            for noun in nouns
            if scope.is_like(noun, last.word) and last.word in scope.view.rules.things.materials
        ]
        if made or (nouns and measure):
            return made or nouns, front[1] + HEADED
        if nouns and kinship.is_part(scope, last):
            return _belonging(reader, words[:-1], words[-1:], who)
    found = kinship.loosely(scope, words, reader.named)
    if len(words) == 1 and last.word in known.parts and reader.named and not last.owned:
        whose = [
            one for one in owners.last_named(reader, "it") if found[1] == kinship.PART and one in found[0]
        ]
        if whose or not found[0]:  # "The handle" is that of what was last named.
            return [noun.by_its(last.word) for noun in whose or owners.last_named(reader, "it")], LOCATED
    return found


def _owns(reader: LineReader, token: Token) -> bool:
    return token.end - token.start > len(token.word) or (
        token.word.endswith("s") and reader.text[token.end : token.end + 1] in ("'", "’")
    )


def _members(scope: Scope, token: Token) -> list[str]:
    return [member.name for member in scope.view.party.members if token.word in words_of(member.name)]


def _belonging(reader: LineReader, owner: Tokens, words: Tokens, who: str) -> Named:
    """ "The corpse's boots" are a thing of their own, and "the statue's mouth" is the statue."""
    scope = reader.scope
    nouns, fit = named(reader, owner, who)
    nouns = [noun for noun in nouns if scope.is_like(noun, "not unreal")] or nouns
    dead = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "dead")]
    if nouns and scope.view.prompt == "explore" and scope.is_like(nouns[0], "foe"):
        nouns = scope.named(owner, dead)[0] or nouns
    if not nouns and len(dead) == 1 and _owns(reader, owner[-1]):  # Nobody else here could own anything.
        nouns, fit = dead * owner[-1].roots.isdisjoint(scope.view.rules.things.nouns), GUESSED
    return owners.had_by(scope, nouns, words[-1], fit) if nouns else NOTHING


def _called(scope: Scope, words: Tokens) -> Named:
    """A real thing is preferred to one that a description only speaks of. Looser fits follow the best."""
    fits = [
        (_cost(scope, words, noun, fit), noun)
        for noun, fit in scope.fits(words, scope.nouns("thing"))
        if fit <= HEADED or not scope.is_like(noun, "carried") or _is_that_gear(scope, words, noun)
        if fit <= HEADED or not scope.is_like(noun, "way") or words[1:] or kinship.bearing(scope, noun, words)
    ]
    if len(words) == 1 and words[0].word in scope.grammar.words.stuffs:
        full = [noun for noun in scope.nouns("thing") if scope.is_like(noun, f"loose, {words[0].word}")]
        fits += [(HEADED, noun) for noun in full if all(noun != other for _, other in fits)]
    if not fits:
        return _called(scope, words[:-1]) if words[1:] and words[-1].word == "one" else NOTHING
    best = min(fit for fit, _ in fits)
    near = [(fit, noun) for fit, noun in fits if fit <= max(best, HEADED)]
    cheap = [*reversed(scope.grammar.words.cheapest)]
    near.sort(
        key=lambda pair: (pair[0], -sum(at + 1 for at, word in enumerate(cheap) if word in pair[1].own))
    )
    nouns = [noun for _, noun in near]
    if (
        best == DESCRIBED and not words[1:] and kind_of(scope.view.rules, words[0].word)
    ):  # An orange of the orange tree.
        nouns = [noun if noun.heads & words[0].roots else noun.by_its(words[0].word) for noun in nouns]
    alike = best >= GUESSED or all(scope.is_like(noun, "way") for noun in nouns)
    return kinship.likeliest(scope, nouns, words) if alike else nouns, best


def _cost(scope: Scope, words: Tokens, noun: Noun, fit: int) -> int:
    """ "A stool" names stools as well as "the stools" does."""
    if scope.is_like(noun, "unreal"):
        return fit + ONLY_SPOKEN_OF
    if (
        scope.is_like(noun, "member")
        and fit == HEADED
        and scope.named(words, scope.nouns("foe"))[1] <= HEADED
    ):
        return DESCRIBED  # "The priest" is theirs, and not the party's own.
    one_of = fit == DESCRIBED and words[-1].word in noun.heads and scope.is_like(noun, "several, loose")
    return HEADED if one_of and words[0].article in ("a", "an") else fit


def _is_that_gear(scope: Scope, words: Tokens, noun: Noun) -> bool:
    """ "The silver hand" is no hand axe, and the room's "scorched stone" is in nobody's pack."""
    heads = {*noun.lasts, *(word for word, after in pairwise(noun.name) if after == "of")}
    others = [token for token in words if token.senses.isdisjoint(noun.bag)]
    if any(token.word in scope.told for token in others):
        return False
    return words[-1] in others or any(not words[-1].senses.isdisjoint(singulars(head)) for head in heads)


def _after_determiner(reader: LineReader, first: Token, rest: Tokens, who: str) -> Named:
    """As in "Maud's throat", "her potion", "two spikes", "one of the urns" and "a lump of cheese"."""
    scope, grammar = reader.scope, reader.grammar
    known, members = grammar.words, _members(scope, first)
    if members and (rest[-1].word in known.body_parts or (not rest[1:] and rest[0].word in known.packs)):
        return owners.by_id(scope, members[0]), HEADED
    counted = any(sense.isdecimal() for sense in first.senses)
    measured = not first.roots.isdisjoint((*known.portions, *known.measures))
    if rest[1:] and rest[0].word == "of" and (counted or measured):
        return named(
            reader,
            (rest[1]._replace(led=True), *rest[2:]) if first.led and not rest[1].led else rest[1:],
            who,
        )
    if first.word in ("half", "both", "few", "couple", "several") and rest[0].word not in grammar.joints:
        return named(reader, rest, who)
    possessive = first.word in grammar.words.possessives and not rest[0].led
    if (members and not rest[0].led) or possessive or counted:
        nouns, fit = named(reader, rest, who)
        carried = [noun for noun in nouns if scope.is_like(noun, "carried")]
        if members and carried:
            nouns = [noun for noun in carried if noun.thing.id in owners.pack_of(scope, members[0])]
        return nouns, fit + 1 if nouns else UNNAMED
    return [], UNNAMED


def _ends_the_name(reader: LineReader, words: Tokens, at: int) -> bool:
    """Whether what follows only says which is meant: "in the niche", "that's ticking", "hanging there"."""
    grammar, token = reader.grammar, words[at]
    if token.led or reader.text[token.start - 1 : token.start] == "-":
        return False
    if token.word in grammar.joints:
        return at < len(words) - 1
    after = words[at + 1] if at + 1 < len(words) else None
    if token.word in grammar.words.relatives:  # But "that cheese" is a thing.
        thing = (
            after
            and not after.roots.isdisjoint(grammar.rules.things.nouns)
            and after.word not in grammar.rules.things.grammar.verbs
        )
        return bool(after) and (
            token.word != "that" or _owns(reader, token) or not (thing and at + 2 == len(words))
        )
    doing = token.word.endswith(("ing", "ed")) and len(token.roots) > 1
    return (
        doing
        and after is not None
        and (after.word in grammar.joints or after.led or after.word in ("there", "here"))
    )


def _qualified(reader: LineReader, words: Tokens, at: int, who: str) -> Named:
    """Whatever says where a thing is must be here too, or have been told of it."""
    scope, grammar, known = reader.scope, reader.grammar, reader.grammar.words
    name, joint = words[:at], words[at].word
    tail = tuple(token for token in words[at:] if token.word not in known.small_words)
    head, fit = named(reader, name, who)
    if ways := owners.by_bearing(scope, head, words[at:]):
        return ways, fit + 1
    end = next((i for i in range(at + 1, len(words)) if words[i].word not in grammar.joints), len(words))
    where = named(reader, words[end:], who) if words[end:] and joint in grammar.joints else NOTHING
    if not head and kinship.is_vague(scope, name[-1]) and where[1] >= kinship.TOLD:  # "The thing that ticks".
        return kinship.loosely(scope, (*tail, *name))[0], LOCATED + kinship.CLASSED
    if joint not in grammar.joints:
        return kinship.likeliest(scope, head, tail), fit + LOCATED + len(tail) if head else UNNAMED
    dropped = reader.text[name[-1].end : words[at].start].strip()  # "A ring out of the jar", less its "out".
    if (joint == "of" and dropped) or any(token.word in grammar.negations for token in words):
        return NOTHING
    if where[0] and not any(token.led for token in name[1:]):
        if joint == "of" and (found := owners.part_of(scope, name, (head, fit), where, words[end].led))[0]:
            return found
        if joint in known.holders and (found := owners.part_in(scope, name, joint, (head, fit), where))[0]:
            return found
    head = kinship.likeliest(scope, head, tail)
    told = all(token.word in scope.told or token.word in grammar.joints for token in words[at:])
    own = bool(head and tail) and all(kinship.bearing(scope, head[0], (token,)) for token in tail)
    return (
        (head, fit + LOCATED)
        if head and (own or (joint in known.locators and (where[0] or told)))
        else NOTHING
    )
