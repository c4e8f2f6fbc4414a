"""The three front ends, and the session and title screen that they share."""


class NoDisplay(Exception):
    """No window can be opened here, so the game goes on in the terminal."""
