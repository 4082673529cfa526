"""Turns every refusal into a status and a sentence for a person."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from gamenight.core.errors import GameError
from gamenight.core.messages import say, stored
from gamenight.server.errors import Refusal
from gamenight.server.web.context import service_of, wants_messages

EXPLAINED = (GameError, RequestValidationError, HTTPException)
_TYPED = ("name", "text", "clock")
"""The fields that people type. Only programs get the others wrong, and they get the path."""
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not something that this route takes",
    "too_long": "can have at most {max_length} items",
    "too_short": "needs at least {min_length} item",
    "greater_than": "must be above {gt}",
    "less_than": "must be below {lt}",
    "string_type": "must be text",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "bool_type": "must be true or false",
    "list_type": "must be a list",
    "dict_type": "must be a JSON object",
    "model_type": "must be a JSON object",
    "model_attributes_type": "must be a JSON object",
}
_HTTP = {404: "There is nothing at this address.", 405: "This address does not take that method."}


def problem(connection: HTTPConnection, status: int, sentence: str) -> Response:
    service_of(connection).refusals.note(connection, status, sentence)
    extra = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}.get(status)
    detail = stored(sentence) if wants_messages(connection) else sentence
    body = json.dumps({"detail": detail}, ensure_ascii=False).encode(errors="replace")
    return Response(body, status, extra, "application/json")


def refusal(connection: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return problem(connection, 422, _invalid(error.errors()[0]))
    if isinstance(error, HTTPException):
        status = 422 if error.status_code == 400 else error.status_code
        response = problem(connection, status, _HTTP.get(status, "The request cannot be read."))
        response.headers.update(error.headers or {})
        return response
    assert isinstance(error, GameError)
    return problem(connection, error.status if isinstance(error, Refusal) else 422, error.message)


async def explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 404 and _mistyped(request):
        return RedirectResponse(f"{service_of(request).base_path}/")
    return refusal(request, error)


def _mistyped(request: Request) -> bool:
    """Whether a person has gone to this address, who is better served by the home page."""
    return "text/html" in request.headers.get("accept", "") and "/api/" not in request.url.path


def _invalid(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return "The request's body is not valid JSON."
    path = [str(part)[:40] for part in fault["loc"][1:]]
    subject = f'"{".".join(path)}"' if path else "The request's body"
    if path and path[-1] in _TYPED:
        subject = say(f"subject-{path[-1]}")
    kind, limits = fault["type"], fault.get("ctx", {})
    if kind == "value_error":
        what = limits["error"].args[0]
    elif (ours := f"fault-{kind.replace('_', '-')}") in say:
        what = say(ours, **limits)
    else:
        what = _FAULTS.get(kind, "is not in the form that this route takes").format(**limits)
    return say("invalid", subject=subject, fault=what)
