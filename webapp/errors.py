"""The error that every reader raises."""


class InputError(ValueError):
    """Input that we cannot use. The message names the cause; `field` names the parameter."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
