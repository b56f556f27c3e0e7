"""The error that every reader raises."""


class InputError(ValueError):
    """Input that we cannot use. The message names the cause; `field` names the parameter.

    Where the message names the parameter, `complaint` says the same after a form's own label.
    """

    def __init__(self, message: str, field: str | None = None, complaint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.complaint = complaint
