"""What every response gets on its way out: safety headers, an ETag and compression."""

from deflate import gzip_compress
from flask import Response, g, request

from webapp.fields import Fields

_SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_WORTH_COMPRESSING = 500


def no_store_unless_seeded(fields: Fields) -> None:
    """Without a seed this response draws a fresh one, so the next will differ."""
    if not fields.given("seed"):
        g.unrepeatable = True


def finish(response: Response) -> Response:
    response.headers.extend(_SAFETY_HEADERS, Vary="Accept-Encoding")
    if response.status_code == 200 and request.method in ("GET", "HEAD"):
        _allow_revalidation(response)
    if response.status_code not in (206, 304) and request.accept_encodings["gzip"]:
        _compress(response)
    return response


def _allow_revalidation(response: Response) -> None:
    if g.get("unrepeatable"):
        response.headers["Cache-Control"] = "no-store"
        return
    response.cache_control.no_cache = True
    if "ETag" not in response.headers:
        response.add_etag()
    # Weak, because the compressed and the plain body share it.
    response.set_etag(response.get_etag()[0] or "", weak=True)
    response.make_conditional(request)


def _compress(response: Response) -> None:
    response.direct_passthrough = False
    body = response.get_data()
    if len(body) >= _WORTH_COMPRESSING:
        # libdeflate takes a third of zlib's time, and its level 1 is nearly as small as its 6.
        response.set_data(bytes(gzip_compress(body, compresslevel=1)))
        response.content_encoding = "gzip"
