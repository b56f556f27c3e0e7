import gzip
import io
import re
import tracemalloc
from functools import cache
from random import Random

import pytest
from flask import Flask, render_template_string
from hypothesis import given, settings
from hypothesis import strategies as st

from surface import KNOWN_FLOODS, ask, find_targets, light_jobs, random_flood, routes
from webapp import limits
from webapp.web import assets
from webapp.web.app import build_app

ROUTES = routes(build_app())
JSON_ROUTES = [route for method, route in ROUTES if method == "POST" and route != "/api/text"]
every_route = pytest.mark.parametrize(("method", "route"), ROUTES)

FLOOD_BYTES = 30_000
# At this rate, a body of 4 MB takes 300 MB. The allowance is for a small answer or a page.
BYTES_FOR_A_BYTE, ALLOWANCE = 75, 1_500_000
MARKUP = "<img src=x onerror=alert(1)>"
SCALARS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-3, 30),
    st.floats(),
    st.text(max_size=8),
    st.sampled_from([10**400, "9" * 5000, "\ud800", "\0", MARKUP, "lcs"]),
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4
)


@pytest.fixture(scope="module")
def client():
    """Turn running code on, since otherwise the routes that run it would not read their fields."""
    app = build_app(run_code=True)
    app.testing = True
    # To match cookies, the client would decode each long address, which is slow.
    return app.test_client(use_cookies=False)


@cache
def targets_by_field(client, method, route):
    found = {}
    for target in find_targets(client, method, route):
        found.setdefault(target.field, []).append(target)
    return found


def assert_is_answered_or_refused(response):
    if response.status_code != 200 and response.is_json:
        assert_is_the_error_shape(response)
    assert response.status_code in (200, 400)


def assert_is_the_error_shape(response, status=400):
    assert response.status_code == status
    assert list(response.json) == ["error"]
    assert set(response.json["error"]) - {"line"} == {"message", "field"}
    assert 0 < len(response.json["error"]["message"]) < 700


@pytest.mark.parametrize("route", JSON_ROUTES)
@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b'"x"', b"\xff\xfe\xfd", b"[" * 100_000, b'{"a":' + b"9" * 5000 + b"}"],
    ids=range(7),
)
def test_a_body_that_is_no_json_object(client, route, body):
    assert_is_the_error_shape(client.post(route, data=body, content_type="application/json"))


@pytest.mark.parametrize("route", [*JSON_ROUTES, "/api/text"])
def test_a_body_that_is_too_large(client, route):
    response = client.post(
        route, data=b" " * (limits.FILE_BYTES + 1), content_type="application/json"
    )
    assert_is_the_error_shape(response, 413)
    assert "4 MB" in response.json["error"]["message"]


@pytest.mark.parametrize(
    ("method", "route", "names"),
    [
        ("POST", "/api/map", {"map", "walls", "weight"}),
        ("POST", "/api/dp", {"grid", "coins", "memo", "input", "seed"}),
        ("POST", "/api/run", {"code", "grid"}),
        ("GET", "/print", {"title", "pattern"}),
    ],
)
def test_fields_are_found_even_where_they_depend_on_others(client, method, route, names):
    assert names <= targets_by_field(client, method, route).keys()


@pytest.mark.parametrize("route", JSON_ROUTES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_value_in_any_field_is_answered_or_refused(client, route, data):
    targets = targets_by_field(client, "POST", route)
    names = st.sampled_from(list(targets))
    target = data.draw(st.sampled_from(targets[data.draw(names)]))
    changes = {target.field: data.draw(VALUES)} | data.draw(
        st.dictionaries(names, VALUES, max_size=2)
    )
    assert_is_answered_or_refused(client.post(route, json=target.others | changes))


def peak_memory(client, target, text):
    tracemalloc.start()
    try:
        with light_jobs():
            response = ask(client, target.method, target.route, target.holding(text))
        return response, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@every_route
def test_a_long_text_in_any_field_takes_memory_in_proportion(client, method, route):
    """The benchmark `floods` sends the same texts, to see how their time grows."""
    for field, targets in targets_by_field(client, method, route).items():
        dice = Random(f"{route} {field}")
        trials = [(targets[0], flood) for flood in KNOWN_FLOODS]
        # A page reads its fields as its JSON route does. That answers sooner, so it gets more
        # floods.
        count = 4 if method == "POST" else 0
        trials += [(dice.choice(targets), random_flood(dice)) for _ in range(count)]
        for target, flood in trials:
            response, peak = peak_memory(client, target, flood.text(FLOOD_BYTES))
            assert_is_answered_or_refused(response)
            assert peak < ALLOWANCE + BYTES_FOR_A_BYTE * FLOOD_BYTES, f"{target}: {flood}"


@pytest.mark.parametrize("name", ["width", "entry", "perfect", "seed", "algorithm", "config"])
@pytest.mark.parametrize("value", [{"x": 1}, [[1]], 2.5, float("nan")], ids=str)
def test_wrong_types_are_refused_at_their_field(client, name, value):
    assert client.post("/api/maze", json={name: value}).json["error"]["field"] == name


@every_route
def test_markup_in_any_parameter_stays_text(client, method, route):
    for target, *_ in targets_by_field(client, method, route).values():
        response = ask(client, method, route, target.holding(f'"></textarea></script>{MARKUP}'))
        assert_is_answered_or_refused(response)
        assert (
            response.mimetype in ("application/json", "text/plain")
            or "<img src=x" not in response.text
        )


def test_unknown_routes_and_methods(client):
    assert_is_the_error_shape(client.get("/api/nothing"), 404)
    assert_is_the_error_shape(client.put("/api/maze"), 405)
    assert "A dead end" in client.get("/nothing").text


REPEATABLE = ["/maze?seed=1", "/api/maze?seed=1", "/maze.svg?seed=1", "/dp", "/static/css/dp.css"]


def test_a_browser_may_keep_an_asset_only_at_the_address_of_its_version(client):
    address = re.search(r'"(/assets/\w+/)css/tokens.css"', client.get("/jump").text)[1]
    kept, outdated = (client.get(f"{at}js/page/dom.js") for at in (address, "/assets/older/"))
    assert kept.data == outdated.data == client.get("/static/js/page/dom.js").data
    assert (kept.cache_control.max_age, kept.cache_control.no_cache) == (365 * 24 * 3600, None)
    assert outdated.cache_control.no_cache
    assert client.get(f"{address}../pyproject.toml").status_code == 404


def test_the_address_of_every_asset_changes_with_any_script(tmp_path):
    def address_with(script):
        (tmp_path / "other.js").write_text(script)
        assets.install(app := Flask("wayout"), tmp_path)
        with app.test_request_context():
            return render_template_string("{{ asset('main.js') }}")

    assert address_with("one") == address_with("one") != address_with("two")


def test_a_misspelt_problem_is_answered_with_the_names_that_are_like_it(client):
    message = client.get("/api/dp?problem=coin-chnage").json["error"]["message"]
    assert re.fullmatch(
        r"problem must be one of the known names, such as coin-change, .{,80}", message
    )


@pytest.mark.parametrize("address", REPEATABLE)
def test_any_version_matches_a_star(client, address):
    assert client.get(address, headers={"If-Match": "*"}).status_code == 200
    assert client.get(address, headers={"If-Match": '"other"'}).status_code == 412


def test_a_range_is_of_the_plain_file(client):
    address, headers = "/static/css/dp.css", {"Accept-Encoding": "gzip", "Range": "bytes=0-999"}
    assert client.get(address, headers=headers).data == client.get(address).data[:1000]


@pytest.mark.parametrize("address", ["/check", "/jump", "/dp", "/api/maze/hint"])
def test_a_slash_at_the_end_is_the_same_address(client, address):
    response = client.get(f"{address}/?seed=1", base_url="http://localhost/school")
    assert (response.status_code, response.location) == (308, f"/school{address}?seed=1")


@pytest.mark.parametrize("address", ["/jump/", "/jump//", "/api/jump/"])
@pytest.mark.parametrize("query", ["a=" + "1," * 1990 + "1", "a=1&unknown=" + "|" * 1500])
def test_a_long_link_with_a_slash_needs_no_long_header(client, address, query):
    response = client.get(f"{address}?{query}")
    assert response.status_code == 200
    assert response.data == client.get(f"{address.rstrip('/')}?{query}").data
    assert len(str(response.headers)) < 4096


@pytest.mark.parametrize(
    ("route", "status"), [("/api/check", 413), ("/api/none", 404), ("/maze", 405), ("/dp/", 308)]
)
def test_a_refused_body_is_read_to_its_end_so_that_a_proxy_gets_the_answer(client, route, status):
    body = io.BytesIO(bytes(5 * 2**20))
    as_gunicorn = {"wsgi.input_terminated": True}
    response = client.post(route, input_stream=body, environ_overrides=as_gunicorn)
    assert (response.status_code, len(body.read())) == (status, 0)


@pytest.mark.parametrize("address", REPEATABLE)
def test_responses_are_compressed_and_can_be_revalidated(client, address):
    plain, packed = client.get(address), client.get(address, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == plain.data
    assert packed.content_length == len(packed.data) < len(plain.data)
    assert "Accept-Encoding" in packed.headers["Vary"]
    again = client.get(address, headers={"If-None-Match": packed.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    assert client.get(address, headers={"If-None-Match": '"other"'}).status_code == 200


@pytest.mark.parametrize(
    "address", ["/", "/maze.txt", "/print", "/api/jump?length=9", "/api/dp?size=3"]
)
def test_a_fresh_seed_is_never_cached(client, address):
    response = client.get(address)
    assert response.cache_control.no_store
    assert "ETag" not in response.headers


@pytest.mark.parametrize(("seed", "is_kept"), [("", False), ("SEED=None", False), ("SEED=0", True)])
def test_a_config_is_cached_only_if_it_has_a_seed(client, seed, is_kept):
    config = f"WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=m\nPERFECT=1\n{seed}"
    response = client.get("/maze.txt", query_string={"config": config, "seed": 1})
    assert ("ETag" in response.headers, response.cache_control.no_store) == (is_kept, not is_kept)


def test_the_policy_allows_no_inline_or_outside_script(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_path_prefix_reaches_every_link(client):
    at_prefix = {"base_url": "http://localhost/school"}
    assert client.get("/api/maze", **at_prefix).json["url"].startswith("/school/maze?")
    for page in ("/maze", "/jump", "/dp", "/check", "/print"):
        text = client.get(page, **at_prefix).text
        assert text.count('="/') == text.count('="/school/') > 5
