"""The README's first line and sections, in the many ways that students write them."""

import pytest

from hand_in.samples import FIRST_LINE, SECTIONS, readme
from webapp.program.folder import Folder
from webapp.program.hand_in.readme import check_readme

WORDS = FIRST_LINE.strip("*")


@pytest.fixture
def problems(hand_in):
    def problems(text):
        observations = check_readme(Folder(hand_in({"README.md": text})))
        return [f"{each.result}: {each.message}" for each in observations if each.result != "pass"]

    return problems


def without(heading, **others):
    return {name: text for name, text in SECTIONS.items() if name != heading} | others


@pytest.mark.parametrize(
    "text",
    [
        readme(),
        readme(f"_{WORDS}_"),
        readme(f"***{WORDS}***"),
        readme(f'<!-- draft -->\n<p align="center"><i>{WORDS} </i></p>'),
        readme(FIRST_LINE.replace("one", "**one**").replace(" of ", "\nof ")),
        readme(form="{}\n---\n{}\n"),
        readme(form="<h2>📖 {}</h2>\n<p>{}</p>\n"),
        readme(form="**{}:**\n\n{}\n"),
        readme().replace("\n", "\r\n").encode("utf-8-sig"),
        readme().encode("utf-16"),
    ],
    ids=range(10),
)
def test_a_whole_readme_passes_in_any_markup(problems, text):
    assert problems(text) == []


@pytest.mark.parametrize(
    ("first_line", "problem"),
    [
        (WORDS, "fail: the README's first line is not in italics"),
        (f"**{WORDS}**", "fail: the README's first line is not in italics"),
        (f"# Maze\n{FIRST_LINE}", "fail: the README has 'Maze' above"),
        ("# Maze", "fail: the README does not begin with"),
        ("*Ce projet a été créé dans le cadre du cursus 42 par un.*", "by-hand: Its words differ"),
        (FIRST_LINE.replace("one, two", "<one>"), "by-hand: Its words differ, or it names no"),
    ],
)
def test_a_wrong_first_line(problems, first_line, problem):
    assert [each[: len(problem)] for each in problems(readme(first_line))] == [problem]


@pytest.mark.parametrize(
    ("heading", "lacking"),
    [
        ("Description", "a Description section"),
        ("Instructions", "an Instructions section"),
        ("Resources", "a Resources section and how AI was used"),
        ("Config file", "the config's format"),
        ("Algorithm", "the algorithm"),
        ("Why", "why it was chosen"),
        ("Reusable code", "the reusable module"),
        ("Roles", "the team's roles"),
        ("Planning", "the planning"),
    ],
)
def test_a_missing_part_is_named(problems, heading, lacking):
    assert problems(readme(sections=without(heading))) == [f"fail: the README lacks {lacking}"]


@pytest.mark.parametrize(
    "sections",
    [
        without("Instructions", Usage="Start it."),
        without("Resources", Ressources="A book, and AI."),
        without("Roles", Contribution="One drew."),
        without("Planning", Planning=""),
        without("Instructions", Code="```\n# Instructions\n```"),
        {"Présentation": "Ce programme génère un labyrinthe et le dessine à l'écran."},
        {"Beschrijving": "Dit programma maakt een doolhof en tekent het op het scherm. " * 9},
    ],
    ids=range(7),
)
def test_a_part_that_may_have_another_name_is_left_to_check_by_hand(problems, sections):
    assert [each.split(":")[0] for each in problems(readme(sections=sections))] == ["by-hand"]


def test_an_empty_readme_is_one_finding(problems):
    assert problems("\n") == ["fail: there is no text in README.md"]
