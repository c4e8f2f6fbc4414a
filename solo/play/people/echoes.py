"""Saying the party's words back, so that one who can't or won't answer has plainly heard the question."""

import re

from solo.english import capital
from solo.play.kernel.context import Play
from solo.play.people.company import cue_pattern, spaced

LONGEST = 11  # Words.
_TURNED = {
    "i": "you", "we": "you", "me": "you", "us": "you", "my": "your", "our": "your", "mine": "yours",
    "ours": "yours", "myself": "yourself", "ourselves": "yourselves", "your": "my", "yours": "mine",
    "yourself": "myself", "yourselves": "ourselves", "i'm": "you're", "im": "you're", "we're": "you're",
    "i've": "you've", "ive": "you've", "we've": "you've", "i'll": "you'll", "we'll": "you'll", "i'd": "you'd",
    "we'd": "you'd", "you're": "I'm", "youre": "I'm", "you've": "I've", "you'll": "I'll", "you'd": "I'd",
    "am": "are",
}  # fmt: skip
_AGREEING = {"are": "am", "were": "was", "aren't": "am not", "weren't": "wasn't"}


def echo(play: Play, text: str) -> str:
    """ "Do you sleep here?" comes back as "Do I sleep here?". Of several clauses, only the last does."""
    clauses = [one for one in re.split(r"[.,;:!?]+\s", text) if one.split()[2:]] or [text]
    words = re.findall(r"[^\W_]+(?:['-][^\W_]+)*", clauses[-1].replace("’", "'"))
    cues = play.rules.words.talk
    if lead := cue_pattern(cues.get("unechoed", ())).match(spaced(" ".join(words))):
        words = words[len(lead[0].split()) :]
    if not 0 < len(words) <= LONGEST:
        return ""
    many = bool(cue_pattern(cues.get("you_all", ())).match(spaced(text)))
    low = ["", *(word.lower() for word in words), ""]
    turned = []
    for word, before, this, after in zip(words, low, low[1:], low[2:], strict=False):
        if this == "you":
            subject = (
                not before
                or before.replace("'", "") in cues.get("before_subject", ())
                or (after in (*_AGREEING, *cues.get("after_subject", ())) and before != "of")
            )
            turned.append(("we" if subject else "us") if many else "I" if subject else "me")
        elif this in _AGREEING and "you" in (before, after) and not many:
            turned.append("aren't" if this == "aren't" and after == "you" else _AGREEING[this])
        elif this == "was" and "i" in (before, after):
            turned.append("were")
        elif not (before == "you" and many and this in ("lot", "guys", "people", "folk")):
            turned.append(_TURNED.get(this, word))
    return f"{capital(' '.join(turned))}?"
