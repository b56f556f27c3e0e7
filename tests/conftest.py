from contextlib import ExitStack

import pytest
from hypothesis import settings

from browsers import launch
from serving import served
from tabs import Tabs
from visitor import DESKTOP, PHONE
from webapp import create_app
from webapp.solution.sandbox.preparation import PREPARATION

pytest_plugins = ["needs"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app():
    app = create_app()
    app.testing = True
    return app


@pytest.fixture(scope="session")
def client(app):
    return app.test_client()


@pytest.fixture(scope="session", autouse=True)
def sandbox():
    """Build the sandbox if this machine has none, so that no test times out waiting for it."""
    PREPARATION.start()
    PREPARATION.finished.wait()
    assert PREPARATION.progress.state == "ready", PREPARATION.progress.message


@pytest.fixture(scope="session")
def site():
    with served() as server:
        yield server.url


@pytest.fixture(scope="session")
def browser(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def visit(tabs, site):
    """Opens an address as a new visitor. A script error or an outside request fails the test.

    The page waits for its hints in vain, unless `hints` is true.
    """
    visitors = []

    def visit(address, hints=False, **options):
        options = DESKTOP | {"base_url": site, "reduced_motion": "reduce"} | options
        visitors.append(leaving.enter_context(tabs.visitor(options, hints)))
        visitors[-1].open(address, ready=options.get("java_script_enabled", True))
        return visitors[-1]

    with ExitStack() as leaving:
        yield visit
    assert [trouble for visitor in visitors for trouble in visitor.troubles] == []


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def device(request):
    return request.param
