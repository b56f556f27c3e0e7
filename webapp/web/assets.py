"""Serves scripts and style sheets at addresses that change whenever one of those files does.

A browser may then keep them, and need not ask about some eighty files at every visit. The version
is a folder in the address, so that the modules which a script imports are versioned too.
"""

from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, send_from_directory, url_for

_SECONDS_KEPT = 365 * 24 * 3600


def install(app: Flask, folder: Path) -> None:
    """Add the route, and the function `asset`, which gives a template the address of a file."""
    current = _fingerprint(folder)

    @app.get("/assets/<version>/<path:filename>")
    def send_asset(version: str, filename: str) -> Response:
        # A page that was opened before an upgrade gets the new file, but must not keep it.
        is_current = version == current
        return send_from_directory(folder, filename, max_age=_SECONDS_KEPT if is_current else None)

    @app.template_global()
    def asset(filename: str) -> str:
        return url_for("send_asset", version=current, filename=filename)


def _fingerprint(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".css", ".js"))
    return sha256(b"\0".join(path.read_bytes() for path in files)).hexdigest()[:12]
