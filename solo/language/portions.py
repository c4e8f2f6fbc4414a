"""An act on one of several things, or on a piece of one, leaves the rest where it is."""

from itertools import takewhile

from solo.language.kinship import bearing, has_part
from solo.language.nouns import Noun
from solo.language.readings import LineReader
from solo.language.sentence import BREAK_ONE, TAKE_SOME, Sentence
from solo.language.tokens import Tokens, singulars
from solo.play.things.handles import ODDMENT
from solo.world.sorts import is_plural

INDIVISIBLE = "member|foe|alive|carried|loot|part|plaything|trap|unreal"


def apportioned(reader: LineReader, one: Sentence) -> Sentence:
    words, whole = reader.grammar.words, one.nouns.get("using", [])
    if one.act in ("open", "close") and "target" in one.nouns and one.parts["target"][-1].word in words.lids:
        lid, hollow = (
            one.parts["target"][-1:],
            [n for n in reader.scope.nouns("thing") if reader.scope.is_like(n, "hollow, loose")],
        )
        if not reader.scope.is_like(
            one.nouns["target"][0], "hollow|way|part"
        ):  # A lid that is a thing of its own.
            one.nouns["target"] = [n for n in hollow if bearing(reader.scope, n, lid)][:1] or one.nouns[
                "target"
            ]
    if one.act == "take" and reader.scope.view.prompt != "fight" and (robbed := _robbed(reader, one)):
        parts = {"target": one.parts["target"]}
        return Sentence("pickpocket", one.verb, one.who, "", parts, {"target": robbed}, one.cost)
    if "target" in one.parts and one.act in (*words.getting, *words.detaching):
        if (
            one.place in ("from", "through")
            and whole
            and reader.scope.is_like(whole[0], "not member|foe|oddment")
        ):
            one = _from_whole(reader, one, whole)
        elif not one.absent and reader.scope.is_like(one.nouns["target"][0], f"not {INDIVISIBLE}"):
            one.act = _act_on_part(reader, one) or one.act
    return _for_one(reader, one)


def _robbed(reader: LineReader, one: Sentence) -> list[Noun]:
    """To take "the miner's pick", or "a spear from the guard", is not to lay hold of its owner."""
    scope, target = reader.scope, one.nouns.get("target", [])
    sought = one.place == "from" and all(scope.is_like(noun, "carried|oddment") for noun in target)
    owners = one.nouns.get("using", []) if sought else [noun for noun in target if noun.part]
    tied = any(
        noun.part in (*reader.grammar.words.body_parts, *reader.grammar.words.bonds) for noun in target
    )
    return [noun for noun in owners if scope.is_like(noun, "foe") and not tied and "target" in one.parts]


def _how_much(reader: LineReader, one: Sentence) -> tuple[bool, bool]:
    """Whether it asks for a measure, as in "the end of", and whether for any at all, as in "some wax"."""
    words, first = reader.grammar.words, one.parts["target"][0]
    measure = not first.roots.isdisjoint(words.portions) and first.word not in words.wholly
    measure = measure or (
        first.word in words.measures and "of" in [token.word for token in one.parts["target"][1:2]]
    )
    return measure, (measure or one.act in words.detaching) and first.article in ("a", "an", "some")


def _from_whole(reader: LineReader, one: Sentence, whole: list[Noun]) -> Sentence:
    """ "Chip some ore off the pillar", "take the pole off a banner"."""
    scope, words, target = reader.scope, reader.grammar.words, one.parts["target"]
    nouns, last = one.nouns.get("target", []), target[-1]
    measure, some = _how_much(reader, one)
    ours = not target[0].owned and all(scope.is_like(noun, "carried|oddment") for noun in nouns)
    nameless = ours or bool(nouns and nouns[0].part)
    vague = nameless or nouns == whole or (bool(nouns) and scope.is_like(nouns[0], "unreal|clue"))
    told = ours and scope.is_like(whole[0], "not carried") and bearing(scope, whole[0], (last,)) > 0
    if not (told or (nameless and has_part(scope, whole[0], last)) or (vague and (measure or some))):
        several = [noun for noun in nouns[:1] if scope.is_like(noun, f"several, loose, not {INDIVISIBLE}")]
        if not (several and one.place == "from" and _is_one(reader, target, several[0])):
            return one
        return Sentence(TAKE_SOME, one.verb, one.who, "", {"target": target}, {"target": several}, one.cost)
    act = TAKE_SOME
    if last.word in words.lids:
        act = "open"
    elif one.act == "cut" and (
        scope.is_like(whole[0], "cord") or (measure and scope.is_like(whole[0], "several"))
    ):
        act = "cut"
    whole = [noun.by_its(last.word * (last.word not in words.portions)) for noun in whole]
    absent = [said for said in one.absent if said != target]
    parts = {"target": one.parts["using"]}
    return Sentence(act, one.verb, one.who, "", parts, {"target": whole}, one.cost, absent)


def _act_on_part(reader: LineReader, one: Sentence) -> str:
    """To take a lid off is to open a thing, and to cut its tail off is not to cut it up."""
    scope, words, target = reader.scope, reader.grammar.words, one.parts["target"]
    noun = one.nouns["target"][0]
    measure, some = _how_much(reader, one)
    off = any(token.word in words.away for token in reader.line)
    takes = one.act in ("take", "pry") or (off and one.act in ("pull", *words.detaching))
    takes = takes or scope.view.stands_for(next(one.commands())[0]).act in ("take", "break_off")
    if noun.part and "using" in one.parts:
        return ""
    if noun.part and scope.is_like(noun, "chest|door"):  # Its lock and its hinges are ways to open it.
        works = not singulars(noun.part).isdisjoint((*words.works, *words.lids, *words.insides))
        return TAKE_SOME * ((takes or one.act == "cut") and not works)
    if noun.part in ("lock", "padlock") and "pick" in one.verb[0].roots:
        return "open"
    if noun.part in (*words.insides, *words.lids) and one.act not in ("break", "cut"):
        return "search" if noun.part in words.insides else "open"
    if noun.part:
        cord = one.act == "cut" and scope.is_like(noun, "cord")
        return TAKE_SOME * ((takes or off) and not cord and scope.is_like(noun, "not clue|way"))
    if is_plural(noun.thing.name) and takes and _is_one(reader, target, noun):
        return TAKE_SOME * scope.is_like(noun, "loose")
    fixed = takes and scope.is_like(noun, "loose, not portable")
    partly = some and one.act != "lift" and scope.is_like(noun, "not cord|clue|oddment|food|several")
    return TAKE_SOME * (measure and bool(target[1:]) and (fixed or partly))


def _for_one(reader: LineReader, one: Sentence) -> Sentence:
    """ "Smash a jar" and "throw one of the stools" leave the others where they are."""
    scope = reader.scope
    for name, nouns in one.nouns.items():
        words = one.parts[name]
        several = [noun for noun in nouns if scope.is_like(noun, "several, loose")]
        lump = words[0].article in ("a", "an", "some") and words[0].word in reader.grammar.words.portions
        if lump and one.act == "throw" and name == "target":  # "A chunk of ice".
            one.nouns[name] = [scope.singles.get(noun.thing.id, noun) for noun in nouns]
        if not several or not _is_one(reader, words, several[0]):
            continue
        if name == "target" and one.act == "break" and scope.is_like(several[0], "fragile"):
            one.act = BREAK_ONE
        elif name == "tool" or (
            one.act in reader.grammar.words.singly and (name == "target" or one.act == "give")
        ):
            fresh = [scope.singles[noun.thing.id] for noun in several if noun.thing.id in scope.singles]
            rest = [noun for noun in nouns if noun.thing.id not in scope.singles]
            one.nouns[name] = rest + fresh if words[0].article == "the" else fresh + rest
    return one


def _is_one(reader: LineReader, words: Tokens, noun: Noun) -> bool:
    """For a thing that is several. "A stool" is one of them, and "a few stools" are not."""
    name = [*takewhile(lambda token: token.word not in reader.grammar.joints, words)] or [*words]
    last = name[-1]
    if words[0].word in ("one", "another"):
        return True
    if noun.part or is_plural(last.word) or (words[1:] and words[1].word == "of"):
        return False
    return words[0].article in ("a", "an") or last.word in singulars(noun.name[-1]) - {noun.name[-1]}


def as_one_thing(reader: LineReader, one: Sentence) -> Sentence:
    """ "The resin in the censer" is one thing, if both words are names for it."""
    first, second = (one.nouns.get(name, []) for name in ("target", "using"))
    if first and second and one.place in ("on", "from") and _is_any_part(reader, one):
        first = [noun.by_its(one.parts["target"][-1].word) for noun in second]  # "The lock on the cage".
    both = [noun for noun in first if noun in second]
    own = bool(first and second) and all(one[0].thing.id.startswith(ODDMENT) for one in (first, second))
    if (both or own) and one.place in ("in", "from", "on", "through"):
        said = [one.parts[name][-1] for name in ("target", "using")]
        if said[0].roots.isdisjoint(said[1].roots) and (
            len(first) == 1 or both[0:1] == first[:1] == second[:1] or first[0].part
        ):
            del one.nouns["using"], one.parts["using"]
            one.nouns["target"], one.place = both or first, ""
    return one


def _is_any_part(reader: LineReader, one: Sentence) -> bool:
    """Whether the first thing was found only by a part that the second has too."""
    scope, last, noun = reader.scope, one.parts["target"][-1], one.nouns["target"][0]
    borrowed = bool(noun.part) or (scope.is_like(noun, "way|chest") and last.roots.isdisjoint(noun.own))
    return borrowed and has_part(scope, one.nouns["using"][0], last)
