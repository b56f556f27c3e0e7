import textwrap

import pytest

from webapp.web.app import build_app


@pytest.fixture(scope="session")
def runner():
    app = build_app(run_code=True)
    app.testing = True
    return app.test_client()


@pytest.fixture(scope="session")
def run(runner):
    def run(problem, code, status=200, **fields):
        body = {"problem": problem, "code": textwrap.dedent(code).lstrip("\n"), **fields}
        response = runner.post("/api/run", json=body)
        assert response.status_code == status, response.text
        return response.json

    return run
