"""Whose a thing is, and what it is part of: "his pockets", "the lid of the urn", "the wax in the grooves"."""

from solo.language import kinship
from solo.language.nouns import HEADED, UNNAMED, Named, Noun, Scope
from solo.language.readings import LineReader
from solo.language.tokens import Token, Tokens, singulars, words_of
from solo.play.things.implied import whole_of

LOCATED = 8  # The cost of "the lamp in the niche", which is less likely than two things and a place.
NOTHING: Named = ([], UNNAMED)


def had_by(scope: Scope, owners: list[Noun], last: Token, fit: int) -> Named:
    """A thing of its own, if there is one by that name, and otherwise its owner."""
    things, ids = scope.view.rules.things, {noun.thing.id for noun in owners}
    found = sorted(kinship.candidates(scope, last), key=lambda pair: pair[0])
    found = [(cost, noun) for cost, noun in found if not noun.part and noun not in owners]
    common = {name for names in (*things.oddments.values(), *things.personal.values()) for name in names}
    for _, noun in found:  # A corpse's boots, or a skeleton's skull.
        if whole_of(noun.thing.id) in ids or (
            scope.is_like(noun, "oddment") and noun.thing.name not in common
        ):
            return [noun], fit + 1
    apart = [noun for cost, noun in found if cost <= kinship.AKIN and scope.is_like(noun, "loose|loot")]
    apart = [noun for noun in apart if noun not in scope.implied]
    near = [one for one in apart if any(o.heads & words for words in scope.telling(one) for o in owners)]
    if near or (apart and not kinship.is_part(scope, last)):
        return near or apart, fit + HEADED
    having = [one for one in owners if kinship.bearing(scope, one, (last,))]
    having = having or [one for one in owners if kinship.has_part(scope, one, last)]
    anything = singulars(last.word).isdisjoint(things.nouns) or scope.is_like(owners[0], "foe")
    having = having or owners * (anything or kinship.is_part(scope, last))
    return ([noun.by_its(last.word) for noun in having], fit + HEADED) if having else NOTHING


def _is_real(scope: Scope, head: Named) -> bool:
    return bool(head[0]) and head[1] <= kinship.CLASSED and scope.is_like(head[0][0], "not unreal|oddment")


def _is_on_the_fabric(scope: Scope, name: Tokens, head: Named, whole: Named) -> bool:
    """ "The burnt part of the wall" is whatever was told of as burnt."""
    return (
        bool(name[1:] and head[0])
        and scope.is_like(whole[0][0], "floor|wall|ceiling")
        and scope.is_like(head[0][0], "loose")
    )


def part_of(scope: Scope, name: Tokens, head: Named, whole: Named, led: bool) -> Named:
    """ "The lid of the urn". If the whole has an article (`led`), even an unknown word may be a part."""
    known, part, real = scope.grammar.words, name[-1], _is_real(scope, head)
    if real and part.article == "the" and head[1] <= HEADED and scope.is_like(head[0][0], "loose, hollow"):
        return head[0], head[1] + HEADED  # "The bowl of soup".
    if _is_on_the_fabric(scope, name, head, whole):
        return head[0], min(head[1], LOCATED)
    measures = (
        *known.portions,
        *known.measures,
        *known.vague,
        *(() if real else (*known.aspects, *known.remnants)),
    )
    if not part.roots.isdisjoint(measures):
        return kinship.likeliest(scope, whole[0], name), whole[1] + HEADED
    unknown = not head[0] and led and part.roots.isdisjoint(scope.view.rules.things.nouns)
    return had_by(scope, whole[0], part, whole[1]) if unknown or kinship.is_part(scope, part) else NOTHING


def part_in(scope: Scope, name: Tokens, joint: str, head: Named, whole: Named) -> Named:
    """Unless the name is plainly that of something else in the room."""
    known, part, real = scope.grammar.words, name[-1], _is_real(scope, head)
    (nouns, fit), wholes, cost = head, kinship.likeliest(scope, whole[0], name), whole[1]
    if (
        joint in ("off", "from")
        and nouns
        and all(scope.is_like(one[0], "oddment") for one in (nouns, wholes))
    ):
        return head  # "A strip off my shirt".
    if (
        real
        and fit != kinship.CLASSED
        and scope.is_like(nouns[0], "not carried")
        and nouns[0] not in scope.implied
    ):
        return NOTHING
    if _is_on_the_fabric(scope, name, head, whole):
        return NOTHING
    if not real and not name[1:] and kinship.is_vague(scope, part) and joint in ("in", "out", "from"):
        return [noun.by_its(known.insides[0]) for noun in wholes], cost + HEADED
    if not real and not part.roots.isdisjoint((*known.portions, *known.vague)):
        return wholes, cost + HEADED
    told = any(kinship.bearing(scope, noun, (part,)) for noun in wholes if scope.is_like(noun, "not carried"))
    usual = (part.article == "the" or not nouns) and any(kinship.has_part(scope, one, part) for one in wholes)
    if (told or usual) and not part.owned:
        return had_by(scope, wholes, part, cost + LOCATED * (real and fit <= kinship.AKIN))
    return NOTHING


def by_bearing(scope: Scope, nouns: list[Noun], words: Tokens) -> list[Noun]:
    """ "The door behind us", and "the passage in front of us"."""
    grammar, said = scope.grammar, tuple(token.word for token in words)
    back, on = (said in grammar.phrases(ways) for ways in (grammar.words.way_back, grammar.words.way_on))
    ways = [noun for noun in nouns if scope.is_like(noun, "way")] if back or on else []
    return [noun for noun in ways if (noun.thing.id == scope.view.came_by) == back]


def of_the_speaker(reader: LineReader, words: Tokens, who: str) -> Named:
    """ "My neck" is me, and "his pockets" are those of whoever was last named."""
    scope, known, last = reader.scope, reader.grammar.words, words[-1]
    if len(words) > 1:
        return NOTHING
    theirs = _says(reader, last, "his|her|its|their")
    at_odds = scope.view.prompt in ("fight", "encounter")
    if at_odds and theirs and last.word in known.body_parts and _is_aimed(reader, last):
        return [one for one in last_named(reader, "it") if scope.is_like(one, "foe")] or last_named(
            reader, "them"
        ), HEADED
    if last.owned and last.word in (*known.body_parts, *known.packs) and (who or not theirs):
        spare = [
            noun for noun in scope.implied if noun.name == (last.word,) and scope.is_like(noun, "oddment")
        ]
        return spare + by_id(scope, who or scope.view.party.members[0].name), HEADED
    if theirs and not who:
        owners = last_named(
            reader, "them" if at_odds else "it" if last.article == "its" and reader.named else "him"
        )
        if owners and not scope.is_like(owners[0], "member, not dead"):
            return had_by(scope, owners, last, 0)
    if theirs and last.word in known.parts and (owners := last_named(reader, "them" if at_odds else "him")):
        return owners, HEADED
    return NOTHING


def _is_aimed(reader: LineReader, part: Token) -> bool:
    """In "Maud smashes the stool over his head" it is not her own, as it is in "hits him with her head"."""
    before = [token for token in reader.line if token.end <= part.start]
    blows = reader.grammar.words.word_sets.get("aimed", ())
    own = part.article == "her" or any("with" in token.senses for token in before[-1:])
    return not own and (part.article == "its" or any(not token.roots.isdisjoint(blows) for token in before))


def _says(reader: LineReader, token: Token, articles: str) -> bool:
    """Whether one of the articles stands before a word."""
    return "".join(words_of(reader.text[: token.start])[-1:]) in articles.split("|")


def of_a_sort(scope: Scope, word: str) -> list[Noun]:
    """ "Something sharp" is the first that is, and can be spared."""
    things = scope.view.rules.things
    condition = f"carried|loose, {word}, not vital|magic|clue|chest|plaything|unreal|wielded"
    known = word in things.traits or word in things.materials
    return [noun for noun in scope.nouns("thing") if known and scope.is_like(noun, condition)][:1]


def by_id(scope: Scope, id: str) -> list[Noun]:
    return [noun for noun in scope.nouns("thing") if noun.thing.id == id]


def last_named(reader: LineReader, pronoun: str) -> list[Noun]:
    """ "Him" and "her" are somebody, and "them" is the company, if there is any."""
    scope = reader.scope
    recent = [noun for id in reader.named for noun in by_id(scope, id)]
    foes = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "foe")]
    puzzle = scope.view.room.puzzle if scope.view.room else None
    if puzzle and (figure := by_id(scope, puzzle.focus) if puzzle.focus and not foes else []):
        others = [noun for noun in recent if not scope.is_like(noun, "member|way")]
        return (others if pronoun in ("it", "that", "this") and others else figure)[:1]
    if pronoun in scope.grammar.words.persons:
        people = [noun for noun in recent if scope.is_like(noun, "member|foe|dead|alive|plaything|statue")]
        dead = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "dead")]
        return (people or foes or dead or recent)[:1]
    things = [noun for noun in recent if not scope.is_like(noun, "member")]
    traps = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "trap")]
    return (foes if pronoun in ("them", "they") and foes else things or foes or traps)[:1]


def pack_of(scope: Scope, who: str) -> set[str]:
    return {item.id for member in scope.view.party.members if member.name == who for item in member.items}
