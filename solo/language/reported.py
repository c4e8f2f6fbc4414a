"""From "ask him who he works for" to "who do you work for?"."""

from solo.language.spoken_line import SpokenLine

LONGEST_NAME = 3
_YOU = {
    "he": "you",
    "she": "you",
    "they": "you",
    "him": "you",
    "them": "you",
    "his": "your",
    "her": "your",
    "their": "your",
}
_WITH_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}


def direct(line: SpokenLine, words: str, asking: bool) -> str:
    """What follows "ask them" or "tell them", as it would be said to their faces."""
    if asking and line.view.room and line.view.people.in_talk and line.match("of_another", words):
        return words
    said = [_YOU.get(word, word) for word in words.split()]
    said = [
        _WITH_YOU.get(word, word) if before == "you" else word
        for before, word in zip(["", *said], said, strict=False)
    ]
    if not (asking and (opening := line.match("reports", " ".join([*said, ""])))):
        return " ".join([*said, ""])
    *lead, subject = opening[0].split()
    verb, *rest = said[len(lead) + 1 :] or [""]
    lead = lead * (lead[0] not in ("if", "whether"))
    if verb in line.cues.get("helpers", ()):
        return " ".join([*lead, verb, subject, *rest, ""])
    tense = "did" if verb.endswith("ed") else "do"
    return " ".join(
        [*lead, tense, subject, verb if verb.endswith("ss") else verb.removesuffix("s"), *rest, ""]
    )


def to_somebody(line: SpokenLine) -> tuple[str, str]:
    """Of "ask the ghost who she is": whom it names, and what is said to them."""
    asked = line.rest("ask", line.words)
    words = (asked if asked is not None else line.rest("tell", line.words) or "").split()
    for at, word in enumerate(words[: LONGEST_NAME + 1]):
        if word in line.cues.get("begins_report", ()):
            said = " ".join([*words[at + (word in ("that", "to")) :], ""])
            return " ".join(words[:at]), direct(line, said, asked is not None).strip() + "?" * (
                asked is not None
            )
    return "", ""
