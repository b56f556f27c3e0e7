import html
import re

import networkx as nx
import pytest

import judge
from webapp.maze import MazeGenerator


@pytest.mark.parametrize(("first", "seeds"), [("7", ["7", "8", "9"]), ("q", ["q", "q-2", "q-3"])])
def test_a_pack_names_the_seed_of_each_maze(client, first, seeds):
    page = client.get(f"/print?seed={first}&count=3").text
    assert re.findall(r"seed (\S+) ·", page) == seeds * 2
    for seed in seeds:
        assert page.count(client.get(f"/maze.svg?seed={seed}").text) == 1
        assert page.count(client.get(f"/maze.svg?seed={seed}&path=true").text) == 1


def test_walls_stay_thick_enough_for_paper(client):
    page = client.get("/print?width=90&height=90&count=1&per_page=1").text
    cell_mm = (210 - 24) / 90.5
    assert float(re.search(r'class="walls"[^>]*stroke-width="([\d.]+)"', page)[1]) * cell_mm > 0.39


def junctions_and_moves(seed):
    graph = judge.graph_of(MazeGenerator(12, 9, perfect=True, seed=seed).generate().grid)
    route = nx.shortest_path(graph, (0, 0), (11, 8))
    return sum(graph.degree(cell) > 2 for cell in route[1:-1]), len(route)


@pytest.mark.parametrize(("difficulty", "first"), [("easy", 0), ("medium", 6), ("hard", 12)])
def test_a_difficulty_is_a_fifth_of_the_seeds_in_order(client, difficulty, first):
    maze = "width=12&height=9&perfect=true"
    page = client.get(f"/print?{maze}&seed=7&count=3&difficulty={difficulty}").text
    seeds = sorted(range(7, 22), key=junctions_and_moves)[first : first + 3]
    assert re.findall(r"seed (\d+) ·", page) == list(map(str, seeds)) * 2
    assert re.findall(r"junctions: (\d+)", page) == [str(junctions_and_moves(s)[0]) for s in seeds]
    assert client.get(f"/maze.svg?{maze}&seed={seeds[0]}").text in page


def test_a_title_heads_every_sheet_and_stays_text(client):
    page = client.get("/print", query_string={"title": " <b>Zoé</b>\n& co "}).text
    assert [html.unescape(text) for text in re.findall("<h2>([^<]*)</h2>", page)] == [
        "<b>Zoé</b> & co"
    ] * 4


@pytest.mark.parametrize(
    ("query", "field", "ending"),
    [
        ("width=60&per_page=6", "per_page", "put fewer on a page or make them smaller"),
        ("width=140&per_page=1", "width", "a whole sheet has room for 136x89"),
        ("height=140&per_page=2", "height", "a whole sheet has room for 92x132"),
        ("width=600&height=600&count=1", "count", "make the maze smaller"),
        (f"title={'a' * 81}", "title", "at most 80 characters, got 81"),
        ("difficulty=evil", "difficulty", "one of easy, medium, hard, got 'evil'"),
    ],
)
def test_a_refusal_advises_what_would_help(client, query, field, ending):
    response = client.get(f"/print?{query}")
    message = re.search(f'id="{field}-error" role="alert">(.*?)</p>', response.text)[1]
    assert response.status_code == 400
    assert html.unescape(message).endswith(ending)


@pytest.mark.parametrize(("width", "height"), [(136, 89), (92, 132)])
def test_the_room_that_is_named_is_there(client, width, height):
    assert client.get(f"/print?width={width}&height={height}&count=1&per_page=1").status_code == 200
