"""`solo resume`"""

import click

from solo.cli import launch
from solo.storage.saves import find_save
from solo.ui.session import Session


@click.command("resume")
@click.argument("save", required=False)
@launch.ui_option
@launch.referee_option
def command(save: str | None, ui: str | None, referee: bool) -> None:
    """Go on with a game, by default the latest.

    SAVE is a name from `solo saves`, or the path of a file.
    """
    launch.sit(ui, Session.resume(find_save(save), referee=referee), referee=referee)
