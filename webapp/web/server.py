"""Serves the app with waitress."""

import logging
import os
import signal
import socket
import sys
from ipaddress import ip_address
from threading import Thread

from waitress.server import create_server

from webapp import limits
from webapp.solution.sandbox.preparation import PREPARATION
from webapp.web.app import build_app, warm_up
from webapp.web.jobs import HINT_SLOTS, SLOTS
from webapp.web.worker import SAFE_IMPORTS

_THREADS = 16
# A body that is too large gets our own message up to this size. Beyond it, waitress refuses it.
_NEVER_BUFFERED = 16 * limits.FILE_BYTES
_MOST_CONNECTIONS = 1_000
# Windows has no poll, and its select takes at most 512 sockets.
_MOST_CONNECTIONS_ON_WINDOWS = 500
_SECONDS_OF_SILENCE = 30
# These are kept free for the pipes to the worker processes, and for files being read.
_SPARE_FILES = 96
_POLL_SECONDS = 0.1


class Server:
    """Starts listening when it is created, or raises OSError."""

    def __init__(self, host: str, port: int, run_code: bool = False) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
        name = f"[{host}]" if ":" in host else host
        self.address = f"http://{name}:{listener.getsockname()[1]}/"
        app = build_app(run_code, loopback=ip_address(listener.getsockname()[0]).is_loopback)
        self._runs_code = app.config["RUN_CODE"]
        self._waitress = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_allow_many_connections(),
            # The default, select, fails on a file whose number is above 1023.
            asyncore_use_poll=True,
            channel_timeout=_SECONDS_OF_SILENCE,
            cleanup_interval=1,
            max_request_body_size=_NEVER_BUFFERED,
            # Waitress notices that a client has gone only if it keeps reading during a request.
            channel_request_lookahead=1,
        )

    def run(self) -> None:
        """Serve until Ctrl+C or SIGTERM."""
        # A page asks for its modules all at once, and a short queue is nothing to warn about.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _stop)
        # The helper processes that loky starts beside the workers need this setting too.
        os.environ.update(SAFE_IMPORTS)
        # Waitress's loop can only be ended by an exception, which may leave one of its locks held.
        # So it has a thread of its own, which ends with the process.
        serving = Thread(target=self._waitress.run, daemon=True)
        serving.start()
        SLOTS.start(warm_up)
        if self._runs_code and not SLOTS.closing:
            PREPARATION.start()
        while serving.is_alive() and not SLOTS.closing:
            serving.join(_POLL_SECONDS)
        SLOTS.close()
        HINT_SLOTS.close()


def _stop(*_: object) -> None:
    SLOTS.closing = True


def _allow_many_connections() -> int:
    """Raise the limit on open files if need be, and return how many connections fit under it."""
    if sys.platform == "win32":
        return _MOST_CONNECTIONS_ON_WINDOWS
    import resource

    # A connection may need a file beside its socket, for a long request or answer.
    wanted = 2 * _MOST_CONNECTIONS + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    return max((files - _SPARE_FILES) // 2, _THREADS)
