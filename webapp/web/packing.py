"""Packs step records for our own pages. `static/js/plain/packed.js` unpacks them."""

import sys
from array import array
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from webapp.listing import Listing

Json = dict[str, object]

_EXACT_IN_A_FLOAT = 2**53


def pack(numbers: Sequence[int]) -> Json:
    """Base64 of the narrowest typed array that is exact; past that, decimal strings."""
    for typecode in "BHI":
        with suppress(OverflowError):
            return _encode(array(typecode, numbers))
    if max(map(abs, numbers)) < _EXACT_IN_A_FLOAT:
        return _encode(array("d", numbers))
    return {"type": "text", "data": " ".join(map(str, numbers))}


def _encode(packed: "array[int] | array[float]") -> Json:
    if sys.byteorder == "big":
        packed.byteswap()
    return {"type": packed.typecode, "data": b64encode(packed).decode()}


@cache
def pack_listing(listing: Listing) -> Json:
    lines = [line._asdict() for line in listing.lines]
    return {"title": listing.title, "code": listing.code, "lines": lines}
