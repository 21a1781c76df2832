"""Why a request was turned down. Each message is fit to show to the player who made it."""

from typing import ClassVar

from balance.engine.messages import Translatable, gettext


class Refused(ValueError):
    """A request that changed nothing. `code` is its name on the wire."""

    code: ClassVar[str]

    def __init__(self, *args: object, **values: object) -> None:
        """It takes a message and its values, as `gettext` does."""
        super().__init__(*([gettext(str(args[0]), **values)] if values else args))

    @property
    def message(self) -> Translatable:
        if self.args and isinstance(self.args[0], Translatable):
            return self.args[0]
        return gettext(str(self).replace("%", "%%"))


class Malformed(Refused):
    """It cannot be read as a request at all."""

    code = "malformed"


class Illegal(Refused):
    """It can be read, but the rules forbid it."""

    code = "illegal"


class NotYourTurn(Illegal):
    """It is another seat's move."""

    code = "not_your_turn"
