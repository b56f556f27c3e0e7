"""A DP problem's input, as the page draws and edits it."""

from itertools import chain
from typing import Literal, TypedDict

from webapp.dp.inputs import Grid, Kind
from webapp.dp.picture import Face, GridPicture, Picture, StripsPicture
from webapp.dp.problem import Problem
from webapp.web.records.packing import Packed, pack


class GridRecord(TypedDict):
    shape: Literal["grid"]
    name: str | None
    cells: Packed
    faces: dict[str, Face]
    centred: bool
    toggles: bool
    """It holds only 0 and 1, so a click need not ask for the new value."""


class Strip(TypedDict):
    name: str
    kind: Kind
    slot: str
    items: list[str]
    axis: Literal[0, 1]
    """Which of a cell's row and column counts its items."""


class StripsRecord(TypedDict):
    shape: Literal["strips"]
    strips: list[Strip]
    row_labels: list[str]
    column_labels: list[str] | None


def input_record(problem: Problem, picture: Picture) -> GridRecord | StripsRecord:
    if isinstance(picture, GridPicture):
        return _grid(problem, picture)
    return _strips(problem, picture)


def _grid(problem: Problem, picture: GridPicture) -> GridRecord:
    field = next((field for field in problem.fields if field.name == picture.name), None)
    return {
        "shape": "grid",
        "name": picture.name,
        "cells": pack(list(chain.from_iterable(picture.cells))),
        "faces": {str(value): face for value, face in picture.faces.items()},
        "centred": picture.centred,
        "toggles": isinstance(field, Grid) and (field.low, field.high) == (0, 1),
    }


def _strips(problem: Problem, picture: StripsPicture) -> StripsRecord:
    kinds = {field.name: field.kind for field in problem.fields}
    return {
        "shape": "strips",
        "strips": [
            {
                "name": strip.name,
                "kind": kinds[strip.name],
                "slot": strip.slot,
                "items": [str(item) for item in strip.items],
                "axis": 0 if strip.along == "rows" else 1,
            }
            for strip in picture.strips
        ],
        "row_labels": picture.row_labels,
        "column_labels": picture.column_labels,
    }
