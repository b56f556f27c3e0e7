import struct
from base64 import b64decode

import pytest

from webapp.web.records.packing import pack


@pytest.mark.parametrize(
    ("numbers", "kind"),
    [
        ([], "B"),
        (bytearray([0, 255]), "B"),
        ([0, 255], "B"),
        ([0, 256], "H"),
        ([0, 2**16], "I"),
        ([0, 2**32 - 1], "I"),
        ([0, 2**32], "d"),
        ([1, -1], "d"),
        ([1 - 2**53, 2**53 - 1], "d"),
    ],
)
def test_numbers_travel_in_the_narrowest_exact_type(numbers, kind):
    packed = pack(numbers)
    assert packed["type"] == kind
    assert struct.unpack(f"<{len(numbers)}{kind}", b64decode(packed["data"])) == tuple(numbers)


@pytest.mark.parametrize("number", [2**53, -(2**53), 10**400], ids=range(3))
def test_numbers_that_a_float_would_round_travel_as_text(number):
    assert pack([1, number]) == {"type": "text", "data": f"1 {number}"}
