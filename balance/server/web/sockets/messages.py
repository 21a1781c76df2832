"""What a client may send on the socket."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, TypeAdapter, ValidationError

from balance.engine import Malformed
from balance.server.web.http.limits import LONGEST_ACT_ID, LONGEST_MESSAGE

Id = Annotated[str, Field(min_length=1, max_length=LONGEST_ACT_ID)]


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None
    html: StrictBool = False


class Act(BaseModel):
    type: Literal["act"]
    id: Id
    # The room checks these two, after it has looked for the id among those accepted.
    step: Any = None
    action: Any = None


class HintWanted(BaseModel):
    type: Literal["hint"]
    id: Id | None = None


class Ping(BaseModel):
    type: Literal["ping"]


Message = Hello | Act | HintWanted | Ping

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])

_CAUSES = {
    "id": f'An act needs an "id": a string of 1 to {LONGEST_ACT_ID} characters.',
    "token": 'The "token" must be a string.',
    "html": '"html" must be true or false.',
}


def parse_message(text: str | None) -> Message:
    """Raises `Malformed`, which never quotes the message: it may hold a token."""
    if text is None:
        raise Malformed("Send JSON in text frames, not binary ones.")
    if len(text) > LONGEST_MESSAGE:
        raise Malformed(f"A message may have at most {LONGEST_MESSAGE:,} characters.")
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise Malformed("That is not valid JSON, or it is nested too deeply.") from None
        unknown = 'A message is an object whose "type" is hello, act, hint or ping.'
        field = str(first["loc"][-1]) if first["loc"] else ""
        raise Malformed(_CAUSES.get(field, unknown)) from None
