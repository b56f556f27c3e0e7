"""Packs step records for our own pages. `static/js/packed.js` unpacks them."""

import sys
from array import array
from base64 import b64encode
from collections.abc import Sequence

from webapp.listing import Listing

Json = dict[str, object]

_EXACT_IN_A_FLOAT = 2**53


def pack(numbers: Sequence[int]) -> Json:
    """Base64 of the narrowest typed array that is exact; past that, decimal strings."""
    if isinstance(numbers, bytes | bytearray):
        return {"type": "B", "data": b64encode(numbers).decode()}
    low, high = min(numbers, default=0), max(numbers, default=0)
    if max(-low, high) >= _EXACT_IN_A_FLOAT:
        return {"type": "text", "data": " ".join(map(str, numbers))}
    fitting = (code for code, bits in (("B", 8), ("H", 16), ("I", 32)) if high < 2**bits)
    packed = array(next(fitting, "d") if low >= 0 else "d", numbers)
    if sys.byteorder == "big":
        packed.byteswap()
    return {"type": packed.typecode, "data": b64encode(packed).decode()}


def pack_listing(listing: Listing) -> Json:
    lines = [line._asdict() for line in listing.lines]
    return {"title": listing.title, "code": listing.code, "lines": lines}
