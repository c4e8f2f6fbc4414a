"""What the words of one part of a sentence name: a thing, perhaps with whose it is and where."""

from itertools import pairwise

from solo.language import kinship
from solo.language.nouns import DESCRIBED, GUESSED, HEADED, UNNAMED, Named, Noun, Scope
from solo.language.readings import LineReader
from solo.language.tokens import Token, Tokens, singulars, words_of
from solo.play.things.implied import whole_of

ONLY_SPOKEN_OF = 4  # Added to the cost of naming what is no real thing,
LOCATED = 8  # and of "the lamp in the niche", which is less likely than two things and a place.
NOTHING: Named = ([], UNNAMED)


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
        return _last_named(reader, said), HEADED
    if not rest and first.word in grammar.words.selves:
        return _by_id(scope, who or scope.view.party.members[0].name), HEADED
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
        return _of_a_sort(scope, rest[0].word), DESCRIBED
    whole = _called(scope, words)
    if said == "light" and first.led and not whole[0]:
        return _of_a_sort(scope, "flame"), HEADED
    if whole[1] < GUESSED and not scope.is_like(whole[0][0], "unreal"):
        return whole
    if (own := _of_the_speaker(reader, words, who))[0]:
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
        owners = [one for one in _last_named(reader, "it") if found[1] == kinship.PART and one in found[0]]
        if owners or not found[0]:  # "The handle" is that of what was last named.
            return [noun.by_its(last.word) for noun in owners or _last_named(reader, "it")], LOCATED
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
    owners, fit = named(reader, owner, who)
    owners = [noun for noun in owners if scope.is_like(noun, "not unreal")] or owners
    if owners and scope.view.prompt == "explore" and scope.is_like(owners[0], "foe"):
        dead = scope.named(owner, [noun for noun in scope.nouns("thing") if scope.is_like(noun, "dead")])[0]
        owners = dead or owners
    return _had_by(reader, owners, words, who, fit) if owners else NOTHING


def _had_by(reader: LineReader, owners: list[Noun], words: Tokens, who: str, fit: int) -> Named:
    scope, last = reader.scope, words[-1]
    ids = {noun.thing.id for noun in owners}
    others = sorted(kinship.candidates(scope, last), key=lambda pair: pair[0])
    others = [(cost, noun) for cost, noun in others if not noun.part and noun not in owners]
    if theirs := [noun for _, noun in others if whole_of(noun.thing.id) in ids]:
        return theirs[:1], fit + 1
    things = scope.view.rules.things
    had = [noun for _, noun in others if scope.is_like(noun, "oddment")]
    if had := [
        noun
        for noun in had
        if not any(
            noun.thing.name in names for names in (*things.oddments.values(), *things.personal.values())
        )
    ]:
        return had[:1], fit + 1  # A skeleton's skull.
    apart = [noun for cost, noun in others if cost <= kinship.AKIN and scope.is_like(noun, "loose|loot")]
    apart = [noun for noun in apart if noun in scope.nouns("thing")]
    near = [noun for noun in apart if any(_together(scope, noun, owner) for owner in owners)]
    if near or (apart and not kinship.is_part(scope, last)):
        return near or apart, fit + HEADED
    unknown = not any(root in scope.view.rules.things.nouns for root in singulars(last.word))
    told = any(kinship.bearing(scope, owner, (last,)) for owner in owners)
    if kinship.is_part(scope, last) or told or unknown or scope.is_like(owners[0], "foe"):
        return [noun.by_its(last.word) for noun in owners], fit + HEADED
    return NOTHING


def _together(scope: Scope, one: Noun, other: Noun) -> bool:
    return not other.heads.isdisjoint(frozenset[str]().union(*scope.telling(one)))


def _of_the_speaker(reader: LineReader, words: Tokens, who: str) -> Named:
    """ "My neck" is me, and "his pockets" are those of whoever was last named."""
    scope, known, last = reader.scope, reader.grammar.words, words[-1]
    if len(words) > 1:
        return NOTHING
    theirs = _says(reader, last, "his|her|its|their")
    if last.owned and last.word in (*known.body_parts, *known.packs) and (who or not theirs):
        return _by_id(scope, who or scope.view.party.members[0].name), HEADED
    at_odds = scope.view.prompt in ("fight", "encounter")
    if theirs and not who and (at_odds or reader.named or last.article != "its"):
        owners = _last_named(reader, "them" if at_odds else "it" if last.article == "its" else "him")
        if owners and not scope.is_like(owners[0], "member, not dead"):
            return _had_by(reader, owners, words, who, 0)
    if theirs and last.word in known.parts and (owners := _last_named(reader, "them" if at_odds else "him")):
        return owners, HEADED
    return NOTHING


def _says(reader: LineReader, token: Token, articles: str) -> bool:
    """Whether one of the articles stands before a word."""
    return "".join(words_of(reader.text[: token.start])[-1:]) in articles.split("|")


def _of_a_sort(scope: Scope, word: str) -> list[Noun]:
    """ "Something sharp" is the first that is, and can be spared."""
    things = scope.view.rules.things
    condition = f"carried|loose, {word}, not vital|magic|clue|chest|plaything|unreal|wielded"
    known = word in things.traits or word in things.materials
    return [noun for noun in scope.nouns("thing") if known and scope.is_like(noun, condition)][:1]


def _by_id(scope: Scope, id: str) -> list[Noun]:
    return [noun for noun in scope.nouns("thing") if noun.thing.id == id]


def _last_named(reader: LineReader, pronoun: str) -> list[Noun]:
    """ "Him" and "her" are somebody, and "them" is the company, if there is any."""
    scope = reader.scope
    recent = [noun for id in reader.named for noun in _by_id(scope, id)]
    foes = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "foe")]
    puzzle = scope.view.room.puzzle if scope.view.room else None
    if puzzle and (figure := _by_id(scope, puzzle.focus) if puzzle.focus and not foes else []):
        others = [noun for noun in recent if not scope.is_like(noun, "member|way")]
        return (others if pronoun in ("it", "that", "this") and others else figure)[:1]
    if pronoun in scope.grammar.words.persons:
        people = [noun for noun in recent if scope.is_like(noun, "member|foe|dead|alive|plaything|statue")]
        dead = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "dead")]
        return (people or foes or dead or recent)[:1]
    things = [noun for noun in recent if not scope.is_like(noun, "member")]
    traps = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "trap")]
    return (foes if pronoun in ("them", "they") and foes else things or foes or traps)[:1]


def _called(scope: Scope, words: Tokens) -> Named:
    """A real thing is preferred to one that a description only speaks of. Looser fits follow the best."""
    fits = [
        (fit + ONLY_SPOKEN_OF * scope.is_like(noun, "unreal"), noun)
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
    return [noun for _, noun in near], best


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
    known, owners = grammar.words, _members(scope, first)
    if owners and (rest[-1].word in known.body_parts or (not rest[1:] and rest[0].word in known.packs)):
        return _by_id(scope, owners[0]), HEADED
    counted = any(sense.isdecimal() for sense in first.senses)
    measured = not first.roots.isdisjoint(known.portions)
    if rest[1:] and rest[0].word == "of" and (counted or measured):
        return named(
            reader,
            (rest[1]._replace(led=True), *rest[2:]) if first.led and not rest[1].led else rest[1:],
            who,
        )
    if first.word in ("half", "both", "few", "couple", "several") and rest[0].word not in grammar.joints:
        return named(reader, rest, who)
    possessive = first.word in grammar.words.possessives and not rest[0].led
    if (owners and not rest[0].led) or possessive or counted:
        nouns, fit = named(reader, rest, who)
        carried = [noun for noun in nouns if scope.is_like(noun, "carried")]
        if owners and carried:
            nouns = [noun for noun in carried if noun.thing.id in pack_of(scope, owners[0])]
        return nouns, fit + 1 if nouns else UNNAMED
    return [], UNNAMED


def pack_of(scope: Scope, who: str) -> set[str]:
    return {item.id for member in scope.view.party.members if member.name == who for item in member.items}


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
    """ "The lid of the urn" is the urn. Whatever says where a thing is must be here too, or be told of it."""
    scope, grammar, known = reader.scope, reader.grammar, reader.grammar.words
    name, joint = words[:at], words[at].word
    tail = tuple(token for token in words[at:] if token.word not in known.small_words)
    head, fit = named(reader, name, who)
    if (
        not head
        and kinship.is_vague(scope, name[-1])
        and not (joint in grammar.joints and tail and named(reader, tail, who)[1] < LOCATED)
    ):
        return kinship.loosely(scope, (*tail, *name))[0], LOCATED + kinship.CLASSED
    if any(token.word in grammar.negations for token in words) and joint in grammar.joints:
        return NOTHING
    if ways := _by_bearing(scope, head, words[at:]):
        return ways, fit + 1
    if joint not in grammar.joints:
        return kinship.likeliest(scope, head, tail), fit + LOCATED + len(tail) if head else UNNAMED
    end = next((i for i in range(at + 1, len(words)) if words[i].word not in grammar.joints), len(words))
    where, where_fit = named(reader, words[end:], who) if words[end:] else NOTHING
    part, whole_name = name[-1], not any(token.led for token in name[1:])
    real = bool(head) and fit <= kinship.CLASSED and scope.is_like(head[0], "not unreal|oddment")
    if (
        head
        and where
        and all(scope.is_like(one[0], "oddment") for one in (head, where))
        and joint in ("off", "from")
    ):
        return head, fit  # "A strip off my shirt".
    if where and whole_name and (joint == "of" or joint in known.holders):
        measure = not part.roots.isdisjoint((*known.portions, *known.vague))
        if joint == "of":  # Nor need the game know the word for the part, if it is no thing's name.
            unknown = not head and words[end].led and part.roots.isdisjoint(grammar.rules.things.nouns)
            if reader.text[part.end : words[at].start].strip():
                return NOTHING  # "A ring out of the jar", less its "out".
            itself = (
                real and part.article == "the" and fit <= HEADED and scope.is_like(head[0], "loose, hollow")
            )
            if itself:
                return kinship.likeliest(scope, head, tail), fit + HEADED
            if measure or not (real or part.roots.isdisjoint((*known.aspects, *known.remnants))):
                return kinship.likeliest(scope, where, name), where_fit + HEADED
            if unknown or kinship.is_part(scope, part):
                return _had_by(reader, where, name, who, where_fit)
        elif (
            not real
            or fit == kinship.CLASSED
            or scope.is_like(head[0], "carried")
            or whole_of(head[0].thing.id)
        ):
            told = any(
                kinship.bearing(scope, noun, (part,)) for noun in where if scope.is_like(noun, "not carried")
            )
            if kinship.is_vague(scope, part) and not real and not name[1:] and joint in ("in", "out", "from"):
                return [noun.by_its(known.insides[0]) for noun in where], where_fit + HEADED
            if measure and not real:
                return where, where_fit + HEADED
            if (
                told or (kinship.is_part(scope, part) and (part.article == "the" or not head))
            ) and not part.owned:
                return _had_by(reader, where, name, who, where_fit + LOCATED * (real and fit <= kinship.AKIN))
    if not head:
        return NOTHING
    head = kinship.likeliest(scope, head, tail)
    told = all(token.word in scope.told or token.word in grammar.joints for token in words[at:])
    own = bool(tail) and all(kinship.bearing(scope, head[0], (token,)) for token in tail)
    return (head, fit + LOCATED) if own or (joint in known.locators and (where or told)) else NOTHING


def _by_bearing(scope: Scope, nouns: list[Noun], words: Tokens) -> list[Noun]:
    """ "The door behind us", and "the passage in front of us"."""
    grammar, said = scope.grammar, tuple(token.word for token in words)
    back, on = (said in grammar.phrases(ways) for ways in (grammar.words.way_back, grammar.words.way_on))
    ways = [noun for noun in nouns if scope.is_like(noun, "way")] if back or on else []
    return [noun for noun in ways if (noun.thing.id == scope.view.came_by) == back]
