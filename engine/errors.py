"""Errors that tell input that cannot be read from a move that is not allowed."""


class Unreadable(ValueError):
    """The input is no card, board or deal. The message names the cause."""


class IllegalMove(ValueError):
    """A move breaks `rule`. The details let a front end say why in its own language."""

    def __init__(self, rule: str, **details: str | int) -> None:
        super().__init__(rule)
        self.rule = rule
        self.details = details

    def __str__(self) -> str:
        return ", ".join([self.rule, *(f"{name}={value}" for name, value in self.details.items())])
