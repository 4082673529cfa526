"""Turns every refusal into a status and a sentence for a person."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from gamenight.core.errors import GameError
from gamenight.core.messages import stored
from gamenight.server.errors import Refusal
from gamenight.server.web.context import wants_messages

EXPLAINED = (GameError, RequestValidationError, HTTPException)
_SUBJECTS = {"name": "A name", "text": "The text", "clock": "The clock, in seconds,"}
"""The fields that people type. Only programs get the others wrong, and they get the path."""
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not something that this route takes",
    "string_too_long": "can have at most {max_length} characters",
    "too_long": "can have at most {max_length} items",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "can be at most {le}",
    "less_than": "must be below {lt}",
    "string_type": "must be text",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "bool_type": "must be true or false",
    "list_type": "must be a list",
    "dict_type": "must be a JSON object",
    "model_type": "must be a JSON object",
    "model_attributes_type": "must be a JSON object",
    "value_error": "{error}",
}
_HTTP = {404: "There is nothing at this address.", 405: "This address does not take that method."}


def problem(connection: HTTPConnection, status: int, sentence: str) -> Response:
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
    return refusal(request, error)


def _invalid(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return "The request's body is not valid JSON."
    path = [str(part)[:40] for part in fault["loc"][1:]]
    subject = _SUBJECTS.get(path[-1], f'"{".".join(path)}"') if path else "The request's body"
    what = _FAULTS.get(fault["type"], "is not in the form that this route takes")
    return f"{subject} {what.format(**fault.get('ctx', {}))}."
