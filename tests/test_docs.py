"""The manual's examples run, and its tables agree with the code."""

import doctest
import json
import re
import shlex
from pathlib import Path

import networkx as nx
import pytest
from click.testing import CliRunner

import judge
from webapp import limits
from webapp.check.report import RULES
from webapp.cli import wayout
from webapp.maze import MazeGenerator, config
from webapp.maze.generators import GENERATORS
from webapp.search.solvers import SOLVERS

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    assert found
    return found


def table(name, first_heading):
    text = re.search(
        rf"^\| {first_heading} \|.*?\n\|---.*?\n(.*?)(\n\n|\Z)", page(name), re.M | re.S
    )[1]
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in text.splitlines()]


def test_the_limits_are_those_of_the_code():
    documented = {name: int(value.replace(",", "")) for name, value, _ in table("formats", "name")}
    coded = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert documented | {"FILE_BYTES": documented["FILE_MEGABYTES"] * 2**20} == coded


def test_the_readme_repeats_true_limits():
    readme = PAGES[0].read_text(encoding="utf-8")
    stated = [int(number.replace(",", "")) for number in re.findall(r"up to ([\d,]+)", readme)]
    names = ["MAZE_SIDE", "BUILD_AND_RACE_CELLS", "JUMP_VALUES", "DP_SIDE", "LCS_CHARACTERS"]
    assert stated == [getattr(limits, name) for name in names]


@pytest.mark.parametrize(
    ("name", "heading", "registry"),
    [
        ("maze", "`algorithm`", GENERATORS),
        ("maze", "`solver`", SOLVERS),
        ("check", "`kind`", RULES),
    ],
)
def test_every_name_is_documented(name, heading, registry):
    assert [row[0] for row in table(name, heading)] == list(registry)


def test_the_links_open(client):
    for address in blocks("interfaces", "url")[0].split():
        assert client.get(address).status_code == 200


def test_the_json_examples(client):
    for example in blocks("interfaces", "http")[0].strip().split("\n\n"):
        route, body, answer = re.fullmatch(r"POST (\S+) (.*)\n(.*)", example).groups()
        result = client.post(route, json=json.loads(body)).json
        assert {name: result[name] for name in json.loads(answer)} == json.loads(answer)


def test_the_command_line_example_writes_the_example_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.txt").write_text(blocks("formats", "ini")[0])
    for command, output in re.findall(
        r"\$ wayout (.*)\n([^$]*)", blocks("interfaces", "console")[0]
    ):
        run = CliRunner().invoke(wayout, shlex.split(command))
        assert (run.exit_code, run.stdout) == (0, output)
    assert Path("maze.txt").read_text() == blocks("formats", "text")[0]


def test_the_python_example():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/interfaces.md"), module_relative=False, encoding="utf-8"
    )
    assert failed == 0 < tried


def test_the_example_generator_works_once_it_is_registered(monkeypatch):
    exec(blocks("architecture", "python")[0], names := {})
    monkeypatch.setitem(GENERATORS, "comb", names["GENERATOR"])
    monkeypatch.setitem(config._ALGORITHM_NAMES, "comb", "comb")
    graph = judge.graph_of(MazeGenerator(20, 15, perfect=True, algorithm="comb").generate().grid)
    assert nx.is_tree(graph)
    assert len(graph) == 20 * 15 - 18


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_cross_references_lead_somewhere(path):
    for target, anchor in re.findall(
        r"\]\(([^)#:]*)#?([^):]*)\)", path.read_text(encoding="utf-8")
    ):
        file = path.parent / target if target else path
        assert file.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings
            ]
