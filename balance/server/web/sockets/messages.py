"""What a client may send on the socket."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter, ValidationError

from balance.engine import Malformed
from balance.engine.messages import gettext
from balance.server.web.http.limits import LONGEST_ACT_ID, LONGEST_MESSAGE

Id = Annotated[str, Field(min_length=1, max_length=LONGEST_ACT_ID)]
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{0,8}$")]


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None
    html: StrictBool = False
    language: str = ""
    """The page's own, since the visitor's choice may have changed after it was loaded."""
    reactions: StrictBool = False
    away: StrictBool = False
    """From a player's page that is not the room's own, such as the rules."""
    in_view: StrictBool = True


class Looking(BaseModel):
    """A page has been hidden, or is in view again."""

    type: Literal["looking"]
    in_view: StrictBool


class Act(BaseModel):
    type: Literal["act"]
    id: Id
    # The room checks these two, after it has looked for the id among those accepted.
    step: Any = None
    action: Any = None


class HintWanted(BaseModel):
    type: Literal["hint"]
    id: Id | None = None


class React(BaseModel):
    type: Literal["react"]
    phrase: Literal["good_luck", "nice", "ouch", "good_game"]


class EditNotes(BaseModel):
    type: Literal["notes"]
    id: Id
    game: StrictInt
    seat: StrictInt
    marks: dict[Word, Word]


class Ping(BaseModel):
    type: Literal["ping"]


Message = Hello | Looking | Act | HintWanted | React | EditNotes | Ping

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])

_CAUSES = {
    "id": gettext(
        'An act needs an "id": a string of 1 to %(most)s characters.', most=LONGEST_ACT_ID
    ),
    "token": gettext('The "token" must be a string.'),
    "phrase": gettext('A "phrase" is good_luck, nice, ouch or good_game.'),
    "marks": gettext('The keys and values of "marks" have at most 8 letters and digits.'),
    **{
        flag: gettext('"%(field)s" must be true or false.', field=flag)
        for flag in ("html", "reactions", "away", "in_view")
    },
    **{
        number: gettext('"%(field)s" must be a whole number.', field=number)
        for number in ("game", "seat")
    },
}


def parse_message(text: str | None) -> Message:
    """Parses a socket's message, or raises `Malformed`.

    The refusal never quotes the message, which may hold a token.
    """
    if text is None:
        raise Malformed("Send JSON in text frames, not binary ones.")
    if len(text) > LONGEST_MESSAGE:
        raise Malformed("A message may have at most %(most)d characters.", most=LONGEST_MESSAGE)
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise Malformed("That is not valid JSON, or it is nested too deeply.") from None
        unknown = gettext('A message is an object whose "type" is hello, act, hint, react or ping.')
        field = str(first["loc"][1]) if first["loc"][1:] else ""
        raise Malformed(_CAUSES.get(field, unknown)) from None
