import pytest
from hypothesis import settings

from webapp import create_app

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
