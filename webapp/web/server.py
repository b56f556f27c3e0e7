"""Serves the app with waitress."""

import logging
import socket
import sys

from waitress.server import create_server

from webapp import limits
from webapp.web.app import build_app

_THREADS = 8
# Below this, a body that is too large still gets our own message.
_NEVER_BUFFERED = 16 * limits.FILE_BYTES


class Server:
    """Listens from the moment it is made, or raises OSError."""

    def __init__(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
        name = f"[{host}]" if ":" in host else host
        self.address = f"http://{name}:{listener.getsockname()[1]}/"
        self._waitress = create_server(
            build_app(),
            sockets=[listener],
            threads=_THREADS,
            connection_limit=400,
            max_request_body_size=_NEVER_BUFFERED,
        )

    def run(self) -> None:
        # A page asks for its modules all at once, and a short queue is nothing to warn about.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # Small requests get their turn sooner while another thread makes a large maze.
        sys.setswitchinterval(0.001)
        self._waitress.run()
