import pytest

from test_docs import blocks, table
from tracing import run_listing
from webapp.dp.listings import LAYOUTS
from webapp.dp.problems import PROBLEMS


@pytest.mark.parametrize(("heading", "registry"), [("`problem`", PROBLEMS), ("`layout`", LAYOUTS)])
def test_every_name_is_documented(heading, registry):
    assert [row[0] for row in table("dp", heading)] == list(registry)


def test_the_example_problem_works_once_it_is_registered(client, monkeypatch):
    exec(blocks("dp", "python")[0], names := {})
    monkeypatch.setitem(PROBLEMS, "column", names["PROBLEM"])
    inputs = {"grid": [[1, 3, 1], [1, 5, 2], [4, 2, 7]]}
    result = client.post("/api/dp", json={"problem": "column", **inputs}).json
    answers = [run_listing(way["listing"]["code"], inputs)[0] for way in result["layouts"].values()]
    assert (result["answer"], answers) == ("10", [10, 10, 10])
