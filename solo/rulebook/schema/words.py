"""What the player can type, and the help for it."""

from solo.rulebook.schema.base import Entry


class Verb(Entry, kw_only=True):
    """The ways to say one command.

    A form is words and slots: `give {target:item} to {who:member}`. A slot names the field of the
    command that it fills, and the kinds of thing that fit, as in `{target:exit|chest}`. `{text}`,
    `{number}` and `{steps}` take free text, a number and a declaration. The first form whose slots
    are exactly a command's filled fields is how the game says that command.
    """

    forms: tuple[str, ...]
    help: str


class HelpTopic(Entry, kw_only=True):
    """`text` may quote a figure of the rules in force by its path: `{turn.move_feet}`."""

    title: str
    text: str
    also: tuple[str, ...] = ()


class Words(Entry, kw_only=True):
    pass
