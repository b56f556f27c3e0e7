import re
from html import unescape

import pytest

from webapp.maze import MazeGenerator
from webapp.maze.hexfile import write_maze_file

PATH_42 = "SSEEESSSSSENNNESSSSEESSSSEESSEEEENNESSEEEEE"
CONFIG = (
    "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=../out/my.txt\nPERFECT=no\nSEED=42\n"
)


def field(page, name):
    return unescape(re.search(rf'<input id="{name}"[^>]*value="([^"]*)"', page)[1])


def test_json_text_query_and_config_give_one_maze(client):
    typed = {
        "width": 20,
        "height": 15,
        "entry": [0, 0],
        "exit": [19, 14],
        "perfect": False,
        "seed": 42,
    }
    results = [
        client.post("/api/maze", json=typed).json,
        client.post("/api/maze", json={"entry": "0, 0", "seed": "42", "exit": ""}).json,
        client.post(
            "/api/maze", data='{"seed": 42}', content_type="application/x-www-form-urlencoded"
        ).json,
        client.post("/api/maze", data={"seed": "42"}).json,
        client.post("/api/maze", json={"config": CONFIG}).json,
        client.get("/api/maze?seed=42").json,
    ]
    for result in results:
        assert result["rows"][0] == "95395539555515513913"
        assert (result["entry"], result["exit"], result["perfect"]) == ([0, 0], [19, 14], False)
        assert (result["seed"], result["path"], result["warnings"]) == ("42", PATH_42, [])


@pytest.mark.parametrize("seed", [None, 10**60 + 1, "a&b=c #é"])
def test_the_url_gives_the_same_maze(client, seed):
    result = client.post("/api/maze", json={"seed": seed, "algorithm": "prim"}).json
    assert client.get("/api" + result["url"]).json == result
    assert seed is None or result["seed"] == str(seed)


def test_a_large_maze_is_the_one_made_directly(client):
    text = client.get("/maze.txt?width=210&height=200&seed=2&entry=7,7").text
    assert text == write_maze_file(MazeGenerator(210, 200, (7, 7), seed=2).generate())


@pytest.mark.parametrize("route", ["/", "/maze"])
def test_the_html_holds_the_maze(client, route):
    page = client.get(f"{route}?seed=42").text
    for part in (
        'class="pattern" fill="#9aa0a8" d="M6 5',
        'class="entry"',
        'class="exit"',
        'class="solution"',
    ):
        assert part in page


def test_a_walk_does_not_give_the_path_away(client):
    page = client.get("/maze?seed=42&view=walk").text
    assert PATH_42 not in page
    assert 'class="solution"' not in page
    assert '"searches":[]' in page
    assert client.get("/api/maze/hint?seed=42").json == {"move": "S"}


def test_a_bad_link_keeps_what_was_typed(client):
    response = client.get("/maze", query_string={"width": '"><b>', "seed": "mine"})
    assert response.status_code == 400
    assert (field(response.text, "width"), field(response.text, "seed")) == ('"><b>', "mine")
    assert re.search(r'id="width-error"[^>]*>Width must be an integer', response.text)
    assert "<b>'" not in response.text


def test_downloads(client):
    query = {"seed": "42", "output_file": '../x/my "maze".txt'}
    response = client.get("/maze.txt", query_string=query)
    assert response.text.endswith(f"\n\n0,0\n19,14\n{PATH_42}\n")
    assert response.headers["Content-Disposition"] == 'inline; filename="my \\"maze\\".txt"'
    config = client.get("/config.txt", query_string=query).text
    assert client.post("/api/maze", json={"config": config}).json["path"] == PATH_42
    assert 'class="solution"' not in client.get("/maze.svg?seed=42").text
    assert 'class="solution"' in client.get("/maze.svg?seed=42&path=true").text
    assert 'stroke="#ff0000"' in client.get("/maze.svg?wall_color=f00").text


def test_the_server_never_writes_the_output_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (
        client.post("/api/maze", json={"config": CONFIG.replace("../out/", "")}).status_code == 200
    )
    assert list(tmp_path.iterdir()) == []


def test_maze_txt_is_shortest_whatever_the_solver(client):
    assert client.get("/maze.txt?seed=42&solver=dfs").text.endswith(f"{PATH_42}\n")


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/api/maze?view=build&width=257&height=256", "Build is limited to 65,536 cells"),
        ("/api/maze?view=race&width=257&height=256", "Race is limited to 65,536 cells"),
        ("/maze.svg?wall_color=red%22/>", "wall_color must be a colour"),
        ("/maze?step=-1", "Step must be 0 or more"),
        ("/print?count=51", "The number to print must be between 1 and 50"),
        ("/print?count=50&width=80&height=80&per_page=1", "at most 250,000 cells in all"),
        ("/print?width=60&per_page=6", "a cell must be at least 2 mm on paper"),
        ("/print?per_page=3", "The number per page must be one of 1, 2, 4, 6"),
    ],
)
def test_refusals_name_the_limit(client, address, message):
    response = client.get(address)
    assert response.status_code == 400
    assert message in response.text
