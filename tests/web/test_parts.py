"""A page's kept parts must never show what another request asked for."""

import pytest

from webapp import create_app

PAGES = [
    "/maze?seed=1",
    "/maze?seed=2&width=21",
    "/maze?seed=1&height=9&entry=1,0&exit=2,0&perfect=true&algorithm=prim",
    "/maze?seed=1&view=race&solver=dfs&rival=greedy",
    "/maze?seed=1&path=false&distances=true&wall_color=f00&pattern_color=00f",
    "/maze?seed=1&width=abc",
    "/maze?seed=1&config=abc",
    "/jump",
    "/print?seed=1",
    "/nothing",
]


@pytest.mark.parametrize("site", ["http://localhost", "http://localhost/school"])
def test_a_page_is_the_same_after_others_as_on_a_fresh_server(client, site):
    for address in PAGES:
        client.get(address, base_url="http://localhost/other")
    for address in PAGES:
        fresh = create_app().test_client()
        assert client.get(address, base_url=site).text == fresh.get(address, base_url=site).text


@pytest.mark.parametrize(
    ("query", "markup"),
    [
        ("height=9", 'name=height value="9"'),
        ("entry=1,0", 'name=entry value="1,0"'),
        ("exit=1,0", 'name=exit value="1,0"'),
        ("perfect=yes", 'value="true" checked>Perfect'),
        ("algorithm=prim", '<option value="prim" selected>'),
        ("solver=dfs", '<option value="dfs" selected>'),
        ("rival=greedy", '<option value="greedy" selected>'),
        ("view=race", 'value="race" aria-pressed="true"'),
        ("distances=1", 'name="distances" value="true" data-default="false" checked>'),
        ("path=0", 'name="path" value="true" data-default="true" >'),
        ("wall_color=f00", 'value="#ff0000"'),
        ("pattern_color=00f", 'value="#0000ff"'),
        ("seed=mine", 'name=seed value="mine"'),
        ("seed=%00", 'aria-describedby="seed-error" aria-invalid="true"'),
        ("seed=%00", 'id="seed-error" role="alert">SEED must not hold'),
        ("config=abc", "abc</textarea>"),
    ],
)
def test_each_parameter_reaches_its_control(client, query, markup):
    assert markup not in " ".join(client.get("/maze").text.split())
    assert markup in " ".join(client.get(f"/maze?{query}").text.split())
