"""A request's body: whole, in time, and no larger than its route allows."""

import asyncio
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

MOST_BYTES = 8192
BODY_SECONDS = 5.0

_Form = TypeVar("_Form", bound=BaseModel)


async def read_json(form: type[_Form], request: web.Request) -> _Form:
    name, body = form.__name__.lower(), await body_of(request)
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text=f"A {name} is application/json.")
    try:
        return form.model_validate_json(body)
    except ValidationError as error:
        problem = error.errors()[0]
        place = f"{problem['loc'][0]}: " if problem["loc"] else ""
        raise web.HTTPBadRequest(text=f"That is not a {name}. {place}{problem['msg']}.") from error


async def body_of(request: web.Request, most: int = MOST_BYTES) -> bytes:
    if (size := request.content_length or 0) > most:
        raise web.HTTPRequestEntityTooLarge(most, size)
    try:
        return await asyncio.wait_for(request.clone(client_max_size=most).read(), BODY_SECONDS)
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="The request's body did not arrive whole.") from None
