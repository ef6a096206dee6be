"""Why a press or a command changed nothing."""

from engine.errors import IllegalMove


class Refusal(Exception):
    """`reason` names a message in the locale files, and the details fill it in."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    @staticmethod
    def of(error: "Refusal | IllegalMove") -> "Refusal":
        return error if isinstance(error, Refusal) else Refusal(f"rule-{error.rule}", **error.details)


class Stale(Refusal):
    """The button was drawn for an earlier position, so its message is redrawn."""

    def __init__(self, reason: str = "stale", *, quiet: bool = False) -> None:
        super().__init__(reason)
        self.quiet = quiet
        """The presser has got what they wanted all the same."""
