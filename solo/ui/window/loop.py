"""Draw, sleep until something happens, and draw again."""

from tcod.event import WindowEvent

from solo.storage.folders import saves_folder
from solo.ui.menu import Menu
from solo.ui.session import Session
from solo.ui.window import settings
from solo.ui.window.app import App
from solo.ui.window.display import Display, signals_close_the_window


def open_window(menu: Menu, session: Session | None) -> None:
    path = saves_folder() / "window.settings"
    chosen = settings.load(path)
    display = Display(chosen)
    with signals_close_the_window():
        try:
            app = App(menu, session, chosen, display.cell, display.clipboard)
            exposed = True
            while not app.done:
                frame(app, display, exposed=exposed)
                exposed = False
                for event in display.events():
                    app.handle(event)
                    exposed |= isinstance(event, WindowEvent)
        finally:
            display.close()
            settings.save(chosen, path)


def frame(app: App, display: Display, *, exposed: bool = False) -> None:
    pen = app.draw(*display.grid())
    display.show(pen.console, pen.palette.panel, exposed=exposed)
