"""The little language in which a rule says what things it is for: `wood|cloth, not wet`."""

import re
from functools import lru_cache

# What a rule may ask besides kinds, materials, traits and states.
WHEREABOUTS = {
    "any": "anything at all", "none": "nothing was named",
    "carried": "in a pack or in hand", "loot": "in the pile on the floor", "loose": "somewhere in the room",
    "gear": "an item that has its own use", "wielded": "in hand or worn", "vital": "the prize, or a key",
    "usable": "an item with magic or effects", "weapon": "a weapon", "armour": "armour, or something worn",
    "clue": "a detail that may give a trap away", "plaything": "something curious",
    "way": "a way out", "door": "a door", "shut": "a shut door or chest", "sealed": "never yet opened",
    "stairs": "stairs, or a shaft", "outside": "the way home", "blocked": "a way with a barricade",
    "chest": "a chest", "placed": "put on, in or by another thing", "laden": "it has things on or in it",
    "hinted": "its closer look has hinted at a find", "uncovered": "it has been gone through",
    "member": "one of the party", "dead": "dead", "held": "caught in a cage or a pit", "hurt": "wounded",
    "foe": "a creature", "beast": "a beast", "speaks": "one who talks", "mindless": "mindless",
    "large": "a large creature", "flying": "a creature that flies", "wielding": "a creature with a weapon",
    "helpless": "a creature that is pinned, held or subdued",
    "trap": "a trap that has been found", "armed": "a trap that is armed",
    "part": "a part of a puzzle", "prize": "the prize",
    "down": "one of the party who has fallen", "oddment": "a rag or the like, which can be had anywhere",
    "here": "in the party's room", "named": "a tool that the player named",
    "perch": "what the party is on or in", "several": "more than one of a thing",
}  # fmt: skip
SITUATIONS = {
    "dark": "no light", "company": "creatures are here", "captive": "a member is held",
    "perched": "the party is on, in or behind something", "guarded": "a guarded place",
    "explore": "nothing else is in hand", "encounter": "a meeting", "fight": "a fight", "chase": "a chase",
    "apart": "the sides have not closed", "brink": "ground from which one can be knocked",
    "level": "a fight in which nobody has the high ground", "crowd": "more foes than a doorway lets by",
}  # fmt: skip
FOLK = {  # Only a puzzle's facts can ask these.
    "at_it": "the party is at the puzzle itself, and not at a part that lies elsewhere",
    "guided": "somebody who lives here is following the party",
    "unkept": "nobody who lairs in the room is there, awake and free",
    "welcome": "those who lair in the room have been won over",
}
SLOT = re.compile(r"\{(\w+)\}")
RIDDLE_SLOTS = ("riddle", "answer", "picture", "hint", "initial", "letters")
CAST = ("prize", "figure", "word", "token", "sign", "tale")  # A finale's slots.
FACTS = (
    "who", "it", "other", "tool", "place", "is", "has", "s", "es", "they", "them", "other_is", "other_s",
    "other_has", "their", "drawn",
    "material", "feel", "smell", "sound", "taste", "closer", *CAST,
)  # fmt: skip


@lru_cache(maxsize=4096)
def parts(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(part.lower().split()) for part in text.split(","))))


@lru_cache(maxsize=4096)
def clauses(condition: str) -> tuple[tuple[bool, frozenset[str]], ...]:
    """For each part, whether it is negated, and the words of which any one will do."""
    return tuple(
        (part.startswith("not "), frozenset(word.strip() for word in part.removeprefix("not ").split("|")))
        for part in parts(condition)
    )
