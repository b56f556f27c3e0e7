"""`wayout serve`."""

import threading
import webbrowser

import click

from webapp.cli.terminal import say, trying_to

HOST, PORT = "127.0.0.1", 8042
ADDRESS = f"http://{HOST}:{PORT}"


@click.command("serve")
@click.option("--host", default=HOST, show_default=True, help="The address to listen on.")
@click.option("--port", default=PORT, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option(
    "--run-code",
    is_flag=True,
    help="Let visitors run Python in the sandbox. On a loopback address they always can.",
)
def command(host: str, port: int, no_browser: bool, run_code: bool) -> None:
    """Serve the pages."""
    # Imported here because loading Flask takes longer than `generate` and `check` do.
    from webapp.web.server import Server

    with trying_to(f"listen on {host}:{port}"):
        server = Server(host, port, run_code)
    say(f"Wayout is at {server.address} (Ctrl+C stops it)")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
