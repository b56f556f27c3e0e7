"""A body is understood or refused. It never gives a maze that was not asked for."""

import tracemalloc
from io import BytesIO
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.web.body import read_body

FORM, JSON = "application/x-www-form-urlencoded", "application/json"
CONFIG = "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=m.txt\nPERFECT=True\n"


@pytest.mark.parametrize("content_type", [FORM, JSON, "text/plain"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_whatever_it_is_called(client, content_type, encoding):
    body = ' {"seed": "é"}'.encode(encoding)
    assert client.post("/api/maze", data=body, content_type=content_type).json["seed"] == "é"


@pytest.mark.parametrize(
    ("body", "content_type", "cause"),
    [
        (CONFIG, FORM, "no field that is known here, got 'WIDTH=9"),
        (CONFIG.replace("\n", ""), FORM, "no field that is known"),
        ("# mine\n" + CONFIG.lower(), FORM, "no field that is known"),
        (CONFIG, "text/plain", "not JSON"),
        ("'{width:9}'", FORM, "no field that is known"),
        ('[{"width": 9}]', FORM, "must be a JSON object"),
        (b"\x89PNG\xff", FORM, "no field that is known"),
        ("width=9", "multipart/form-data", "no field that is known"),
        ("a&" * 1000, FORM, "at most 1,000 fields"),
    ],
    ids=range(9),
)
def test_a_body_that_is_not_understood_is_refused(client, body, content_type, cause):
    response = client.post("/api/maze", data=body, content_type=content_type)
    assert response.status_code == 400
    assert cause in response.json["error"]["message"]


def test_a_multipart_form_is_read_but_an_upload_is_refused(client):
    sent = client.post("/api/maze", data={"config": CONFIG}, content_type="multipart/form-data")
    assert sent.json["exit"] == [8, 6]
    upload = client.post("/api/maze", data={"config": (BytesIO(CONFIG.encode()), "config.txt")})
    assert "'config' is a file upload" in upload.json["error"]["message"]


def test_unknown_fields_get_a_warning(client):
    assert client.post("/api/maze?seed=1", json={"WIDHT": 9, "zzz": 1, "step": 3}).json[
        "warnings"
    ] == [
        "The query of a POST is ignored: its fields belong in the body.",
        "The unknown field 'WIDHT' is ignored. Did you mean 'width'?",
        "The unknown field 'zzz' is ignored.",
    ]


@given(st.dictionaries(st.text(), st.text() | st.just("é %" * 2000), max_size=2))
def test_a_form_reads_back_as_it_was_encoded(app, form):
    form |= {"seed": ""}
    with app.test_request_context(method="POST", data=urlencode(form), content_type=FORM):
        assert read_body(["seed"]).values == form


def test_a_form_of_escapes_needs_little_memory(app):
    body = b"seed=" + b"%" * 39_000
    with app.test_request_context(method="POST", data=body, content_type=FORM):
        tracemalloc.start()
        read_body(["seed"])
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < 50 * len(body)
