"""A question as an aspect of some matter: where it is, how many they are, how to get past it, why."""

from solo.english import last_word
from solo.play.kernel.context import Play
from solo.play.monsters import standing
from solo.play.people import likeness, matters, subjects
from solo.play.people.company import bare_words, cue_pattern, mentions, spaced, weighed
from solo.rulebook.schema import Rules
from solo.rulebook.schema.people import Aspect
from solo.world.groups import Group


def in_line(rules: Rules, text: str) -> list[tuple[str, Aspect]]:
    aspects = rules.people.aspects
    cued = [key for key, one in aspects.items() if cue_pattern(one.words).match(spaced(text))]
    keys = (
        likeness.guess(rules, text, "aspects", surely=True),
        *cued,
        likeness.guess(rules, text, "aspects"),
    )
    return [(key, aspects[key]) for key in dict.fromkeys(keys) if key in aspects]


def left_over(play: Play, aspect: Aspect, text: str) -> str:
    """The words that neither ask for the aspect, nor stand for something else, nor merely fill the line."""
    cues = play.rules.words.talk
    if play.rules.people.aspects.get(likeness.guess(play.rules, text, "aspects", surely=True)) is aspect:
        return ""
    idle = (*aspect.words, *(word for key in ("filler", "he", "others", "it") for word in cues.get(key, ())))
    known = set(" ".join(idle).replace("|", " ").split())
    return " ".join(word for word in bare_words(text) if word not in known)


def is_of_the_speaker(play: Play, aspect: str, text: str) -> bool:
    """Whether it asks about the speaker: "where do you live?", but not "what will you pay?"."""
    return (
        aspect not in ("reward", "deadline") and mentions(text, play.rules.words.talk.get("of_you", ())) > 0
    )


def asked(play: Play, group: Group, text: str) -> str:
    """As "aspect:kind:id". Empty if the line asks none, or is better taken as a topic."""
    unclear, plain = False, subjects.without_names(play, group, text)
    for key, aspect in in_line(play.rules, plain):
        if key == "opens":
            return "opens:key"
        if key == "manner" and matters.errand_in_hand(play, group):
            return "manner:errand"
        rest = left_over(play, aspect, plain)
        named = _named(play, group, text)
        if (
            not rest
            and named.startswith("room")
            and plain == text
            and not mentions(text, play.rules.words.talk.get("this_room", ()))
        ):
            named = "" if matters.recalled(play, group, ("room",)) else named  # "Which door?"
        if (
            key == "how_many"
            and not named
            and cue_pattern(play.rules.words.talk.get("of_their_number", ())).match(spaced(text))
        ):
            return "numbers"
        if not named and _has_topic(play, rest):
            continue
        about = named or matters.pointed_at(play, group, text, aspect.of)
        if not (about or rest or is_of_the_speaker(play, key, text)):
            about = matters.recalled(play, group, aspect.of)
        if (
            key == "why"
            and not named
            and mentions(text, ("want", "need"))
            and matters.errand_in_hand(play, group)
        ):
            return "why:errand"
        if key == "reward" and not (about or rest):
            return "want"
        if key == "why" and not (named or rest) and group.said and about != "errand":
            return f"why:said:{group.said[-1].key}"
        if about.partition(":")[0] in aspect.of and not (named and _has_topic(play, rest, named)):
            untold = about in ("prize", "key") and not matters.look_up(play, group, about).room
            if untold and key in ("where", "how_far"):
                return "prize:where" if about == "prize" else about
            return about if untold and key in ("like", "get_past") else f"{key}:{about}"
        pointing = any(mentions(text, play.rules.words.talk.get(one, ())) for one in ("he", "others", "it"))
        unclear = unclear or (pointing and not (about or rest or likeness.guess(play.rules, text, "topics")))
    return "unclear" * unclear


def _has_topic(play: Play, words: str, named: str = "") -> bool:
    """Other than one that is only a name for what is asked about."""
    names = {"person": ("leader",), "faction": ("rival", "leader"), "band": ("dangers", "leader")}
    spared = names.get(kind := named.partition(":")[0], (kind, "want", "rooms"))
    return any(
        mentions(words, weighed(play, words, (one.name, *one.words)))
        for key, one in play.rules.people.topics.items()
        if key not in spared
    )


def _named(play: Play, group: Group, text: str) -> str:
    """By its name, or as "your chief", "the prize" or "the job"."""
    own, cues = standing.faction_of(play, group), play.rules.words.talk
    kind, _, id = (named := subjects.named_in(play, group, text)).partition(":")
    errand = matters.errand_in_hand(play, group)
    if errand and errand.kind == "fetch" and mentions(text, [last_word(errand.target.partition(" of ")[0])]):
        return "errand"
    if own and mentions(text, cues.get("their_leader", ())) and kind in ("", "creature"):
        return f"person:{own.leader}"
    if kind == "creature":
        return matters.band_of(play, group, id) * (id != group.monster)
    if named:
        return named
    if own and own.rival and mentions(text, cues.get("their_rivals", ())):
        return f"faction:{own.rival}"
    if mentions(text, cues.get("the_errand", ())) and matters.errand_in_hand(play, group):
        return "errand"
    return next((key for key in ("prize", "key") if mentions(text, [key])), "")
