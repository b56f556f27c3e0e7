"""The link that opens a file's report on the checker's page."""

import zlib
from base64 import urlsafe_b64encode
from urllib.parse import urlencode

from webapp.check.inspection import TOLERATED_DEAD_ENDS

_RAW_DEFLATE = -zlib.MAX_WBITS


def report_link(
    address: str, maze: str, config: str | None, max_dead_ends: int = TOLERATED_DEAD_ENDS
) -> str:
    """In link format 1, which keeps the file in the fragment."""
    parameters = {"maze": maze}
    if config:
        parameters["config"] = config
    if max_dead_ends != TOLERATED_DEAD_ENDS:
        parameters["max_dead_ends"] = str(max_dead_ends)
    packed = zlib.compress(urlencode(parameters).encode(), wbits=_RAW_DEFLATE)
    return f"{address}/check#v1={urlsafe_b64encode(packed).decode().rstrip('=')}"
