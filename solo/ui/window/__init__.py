"""The game in a window. tcod is imported only when one opens."""

import os
import sys

from solo.ui import NoDisplay
from solo.ui.menu import Menu
from solo.ui.session import Session

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_VIDEO_DRIVER")


def run(menu: Menu, session: Session | None = None) -> None:
    """Play until the window closes, starting at the title screen if there is no session.

    Raises `NoDisplay`, with both untouched, if no window can be seen. The caller closes the sessions.
    """
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise NoDisplay("there is no display")
    from solo.ui.window.loop import open_window

    open_window(menu, session)
