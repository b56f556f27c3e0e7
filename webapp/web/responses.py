"""What every response gets on its way out: safety headers, an ETag and compression."""

import gzip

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
    response.headers.update(_SAFETY_HEADERS)
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.method in ("GET", "HEAD"):
        _allow_revalidation(response)
    if response.status_code not in (206, 304) and request.accept_encodings["gzip"]:
        _compress(response)
    return response


def _allow_revalidation(response: Response) -> None:
    if g.get("unrepeatable"):
        response.cache_control.no_store = True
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
        # Level 1 is several times quicker than 6 and nearly as small.
        response.set_data(gzip.compress(body, compresslevel=1, mtime=0))
        response.content_encoding = "gzip"
