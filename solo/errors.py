"""The one error that users see."""


class InputError(Exception):
    """Input that can't be used. The command line prints it and exits with status 2."""

    def __init__(self, cause: str, *, file: str = "", line: int = 0, fix: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line
        self.fix = fix

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.file and self.line else self.file
        message = f"{place}: {self.cause}" if place else self.cause
        return f"{message} {self.fix}".strip()
