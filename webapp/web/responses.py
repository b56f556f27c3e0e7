"""What every response gets on its way out: safety headers, an ETag and compression."""

from contextlib import suppress
from functools import partial

from flask import Flask, Response, g, request
from flask_compress import Compress

from webapp import limits
from webapp.fields import Fields

_SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_PIECE_BYTES = 2**16
_MOST_BYTES_DISCARDED = 2 * limits.FILE_BYTES


def install(app: Flask) -> None:
    app.config.update(
        COMPRESS_ALGORITHM=["zstd", "gzip"],
        # On the largest maze, gzip's default level takes seven times as long, to save a fifth.
        COMPRESS_LEVEL=1,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_REGISTER=False,
    )
    app.before_request(_let_any_version_match)
    app.after_request(partial(_finish, Compress(app)))
    app.after_request(_discard_unread_body)


def no_store_unless_seeded(fields: Fields) -> None:
    """Forbid caching if there is no seed, because each response then draws a fresh one."""
    if not fields.given("seed"):
        no_store()


def no_store() -> None:
    g.unrepeatable = True


def _let_any_version_match() -> None:
    """Drop `If-Match: *`. It matches any version, but Werkzeug treats it as a different ETag."""
    if request.if_match.star_tag:
        del request.environ["HTTP_IF_MATCH"]


def _discard_unread_body(response: Response) -> Response:
    """Read what is left of the request's body.

    A connection that closes with its body unread is reset, and nginx then drops our response.
    """
    # Without this promise from the server, a read past the body's end would wait for ever.
    if request.environ.get("wsgi.input_terminated"):
        with suppress(OSError):
            for _ in range(_MOST_BYTES_DISCARDED // _PIECE_BYTES):
                if not request.input_stream.read(_PIECE_BYTES):
                    break
    return response


def _finish(compress: Compress, response: Response) -> Response:
    response.headers.extend(_SAFETY_HEADERS, Vary="Accept-Encoding")
    if response.status_code == 200 and request.method in ("GET", "HEAD"):
        _allow_revalidation(response)
    if response.status_code == 200:
        # A file compressed as a stream has no length, and waitress then ends the connection.
        response.direct_passthrough = False
        response.make_sequence()
        compress.after_request(response)
    return response


def _allow_revalidation(response: Response) -> None:
    if g.get("unrepeatable"):
        response.headers["Cache-Control"] = "no-store"
        return
    if not response.cache_control.max_age:
        response.cache_control.no_cache = True
    if "ETag" not in response.headers:
        response.add_etag()
    # The ETag is weak, because the compressed and the plain body share it.
    response.set_etag(response.get_etag()[0] or "", weak=True)
    response.make_conditional(request)
