"""Prints TypeScript declarations of what the board sends and takes, for scripts/check-page."""

import json
from types import NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from voicecompanion.board import messages
from voicecompanion.board.phones import Claim
from voicecompanion.board.set_up.routes import Change
from voicecompanion.board.taps import Tap, Taps
from voicecompanion.games import GAMES
from voicecompanion.referee import view_types

SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
# A game's own types are written out in place, so two games may use one name.
NAMED = {
    form: name
    for module in (view_types, messages)
    for name, form in vars(module).items()
    if is_typeddict(form)
}


def written(form):
    """A Python type in TypeScript. One that has no exact form in JSON is an error."""
    origin, parts = get_origin(form), get_args(form)
    if origin in (Annotated, NotRequired):
        return written(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(written, parts))
    if origin is list or (origin is tuple and parts[-1] is ...):
        return f"Array<{written(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(written, parts))}]"
    if origin is dict:
        return f"Record<string, {written(parts[1])}>"
    if is_typeddict(form):
        return NAMED.get(form) or keys_of(form)
    if form not in SCALARS:
        raise TypeError(f"{form} can't be written as a type for the page.")
    return SCALARS[form]


def keys_of(form):
    return record(get_type_hints(form), form.__optional_keys__)


def record(forms, optional=()):
    keys = (
        f"{json.dumps(key)}{'?' if key in optional else ''}: {written(form)}"
        for key, form in forms.items()
    )
    return f"{{ {'; '.join(keys)} }}"


def state_of(name, game):
    which = record({"game": Literal[name], "phase": Literal[tuple(game.flow.phases)]})
    return f"StateInPlay & {which} & {written(get_type_hints(game.public_state)['return'])}"


def declarations():
    fields = Tap.model_fields
    optional = [key for key, field in fields.items() if not field.is_required()]
    states = "".join(f'  "{name}": {state_of(name, game)};\n' for name, game in GAMES.items())
    types = {name: keys_of(form) for form, name in NAMED.items()} | {
        "Tap": record({key: field.annotation for key, field in fields.items()}, optional),
        "Claim": record({key: field.annotation for key, field in Claim.model_fields.items()}),
        "Change": record(dict.fromkeys(Change.model_fields, str), Change.model_fields),
        "Clock": written(get_type_hints(Taps.clock)["return"]),
        "States": f"{{\n{states}}}",
    }
    return "\n".join(f"type {name} = {form};" for name, form in types.items())


if __name__ == "__main__":
    print(declarations())
