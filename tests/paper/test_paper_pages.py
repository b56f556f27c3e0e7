import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


def printed(user):
    return PdfReader(io.BytesIO(user.page.pdf(prefer_css_page_size=True)))


@pytest.mark.parametrize(
    ("paper", "points", "per_page", "pages"),
    [
        ("a4", (595, 842), 1, 7),
        ("a4", (595, 842), 6, 2),
        ("letter", (612, 792), 2, 4),
        ("letter", (612, 792), 4, 2),
    ],
)
def test_the_pdf_has_the_mazes_and_then_their_keys(visit, paper, points, per_page, pages):
    user = visit(
        f"/print?seed=7&count=7&height=30&paper={paper}&per_page={per_page}", color_scheme="dark"
    )
    pdf = printed(user)
    assert len(pdf.pages) == 2 * pages
    assert tuple(pdf.pages[0].mediabox[2:]) == pytest.approx(points, abs=1.5)
    texts = [page.extract_text() for page in pdf.pages]
    for title, part in (("Maze", texts[:pages]), ("Answer", texts[pages:])):
        captions = re.findall(r"(\w+) (\d)\s*seed (\d+)", "\n".join(part))
        assert captions == [(title, str(n), str(6 + n)) for n in range(1, 8)]


def test_a_pack_is_set_up_from_the_maze_page(visit, device):
    user = visit("/maze?seed=42&width=50", **device)
    user.page.get_by_text("Export", exact=True).click()
    user.page.get_by_role("link", name="Print a pack").click()
    expect(user.page.get_by_text("seed 45 · 50×15")).to_have_count(2)
    user.page.wait_for_load_state()
    user.field("Per page").select_option("6")
    expect(user.page.get_by_role("alert")).to_contain_text("at least 2 mm on paper")
    expect(user.field("Width")).to_have_value("50")


def test_what_is_printed_is_what_the_form_says(visit):
    user = visit("/print?seed=42")
    user.page.evaluate(
        "() => { print = () => { document.title = document.querySelectorAll('figure').length } }"
    )
    user.field("Mazes").fill("10")
    user.button("Print").click()
    expect(user.page).to_have_title("20")


def test_a_name_goes_from_the_maze_page_to_paper(visit):
    user = visit("/maze?seed=42")
    user.enter("Pattern", "Alice")
    expect(user.page.locator("#pattern-error")).to_contain_text("at least 21x7")
    user.enter("Pattern", "Ada")
    user.address_has("pattern=Ada")
    drawing = user.page.request.get("/maze.svg?seed=42&pattern=Ada").text()
    cells = re.search(r'class="pattern"[^>]* d="(.*?)"', drawing)[1]
    expect(user.page.locator("#board .pattern")).to_have_attribute("d", cells)
    assert user.export("config.txt")[1].endswith(b"WAYOUT_PATTERN=Ada\n")
    user.drag(user.maze_point(0, 0), user.maze_point(4, 5))
    expect(user.page.get_by_text("The entry cannot go on the “Ada”.")).to_be_visible()
    user.page.get_by_role("link", name="Print", exact=True).click()
    expect(user.page.locator(".paper-sheet .pattern").first).to_have_attribute("d", cells)
    user.page.get_by_role("link", name="Use perfect mazes").click()
    expect(user.page.get_by_text("seed 42 · 20×15 · backtracker · perfect")).to_have_count(2)
    expect(user.page.get_by_role("link", name="Use perfect mazes")).to_have_count(0)
    expect(user.field("Pattern")).to_have_value("Ada")


@pytest.mark.parametrize(("ends", "kept_exit"), [("", "20,14"), ("&exit=19,0", "19,0")])
@pytest.mark.parametrize("page", ["print", "maze"])
def test_a_name_that_does_not_fit_is_offered_the_size_that_does(visit, page, ends, kept_exit):
    user = visit(f"/{page}?seed=42{ends}")
    user.field("Pattern").fill("Émma")
    user.page.get_by_text("Make it 21x15").click()
    expect(user.page.get_by_role("img", name="21 by 15").first).to_be_visible()
    expect(user.field("Pattern")).to_have_value("Émma")
    assert (user.field("Exit x,y").input_value() or "20,14") == kept_exit


def test_a_link_with_a_name_that_does_not_fit_is_offered_the_size_too(visit):
    user = visit("/maze?pattern=Emma")
    user.button("Make it 21x15").click()
    user.sees_maze(21, 15)


def test_the_sheets_follow_what_is_typed(visit):
    user = visit("/print")
    seed, count = user.field("First seed").input_value(), user.field("Mazes")
    count.fill("x")
    expect(user.page.get_by_role("alert")).to_contain_text("must be an integer")
    expect(count).to_have_attribute("aria-invalid", "true")
    expect(user.page.locator("figure")).to_have_count(0)
    count.fill("3")
    expect(user.page.locator("figure")).to_have_count(6)
    expect(user.page.get_by_role("alert")).to_have_count(0)
    expect(count).to_be_focused()
    assert (user.parameters["count"], user.parameters["seed"]) == ("3", seed)


def test_no_old_sheets_stand_for_a_change_that_was_not_answered(visit):
    user = visit("/print?seed=1")
    user.page.route("**/print?*", lambda route: route.abort("connectionrefused"))
    user.field("Mazes").fill("1")
    expect(user.page.locator("#papers")).to_contain_text("the server cannot be reached")
    user.page.unroute("**/print?*")
    user.field("Mazes").press("Enter")
    expect(user.page.locator("figure")).to_have_count(2)


def test_one_wide_maze_turns_the_sheet_and_fills_it(visit):
    user = visit("/print?seed=1&count=1&per_page=1")
    sizes = [tuple(page.mediabox[2:]) for page in printed(user).pages]
    assert sizes == [pytest.approx((842, 595), abs=1.5)] * 2
    sheet, maze = (
        user.page.locator(part).first.bounding_box() for part in (".paper-sheet", ".walls")
    )
    assert maze["width"] * maze["height"] > 0.6 * sheet["width"] * sheet["height"]


def test_a_long_seed_and_title_stay_clear_of_the_mazes(visit):
    user = visit(f"/print?seed={'W' * 100}&title={'W' * 80}&count=6&per_page=6&height=22")
    assert len(printed(user).pages) == 2
    user.page.emulate_media(media="print")
    title, seed, maze = (
        user.page.locator(f".paper-sheet {part}").first.bounding_box()
        for part in ("h2", "span", ".paper")
    )
    assert title["y"] + title["height"] <= seed["y"]
    assert seed["y"] + seed["height"] <= maze["y"]


@pytest.mark.parametrize(
    "query", ["problem=dungeon", "problem=coin-change&size=12&paper=letter", "problem=jump&size=31"]
)
def test_a_worksheet_prints_its_exercises_and_then_their_keys(visit, query):
    user = visit(f"/worksheet?{query}&seed=1&count=3")
    texts = [page.extract_text() for page in printed(user).pages]
    assert len(texts) == user.page.locator(".paper-sheet").count()
    exercises, keys = texts[: len(texts) // 2], texts[len(texts) // 2 :]
    assert all("Name" in text and "Key" not in text for text in exercises)
    assert re.findall(r"Exercise (\d)", "".join(exercises)) == ["1", "2", "3"]
    assert re.findall(r"Key (\d)", "".join(keys)) == ["1", "2", "3"]


@pytest.mark.parametrize("problem", ["house-robber-circle", "knapsack", "target-sum"])
def test_the_longest_instructions_stay_clear_of_the_exercises(visit, problem):
    headings = visit(f"/worksheet?problem={problem}&count=1").page.locator(".instructions")
    overflows = "all => all.map((one) => one.scrollHeight - one.clientHeight)"
    assert headings.evaluate_all(overflows) == [0, 0]


def test_another_problem_brings_its_own_goals(visit, device):
    user = visit("/worksheet?problem=jump&goal=zero", **device)
    heading = user.page.locator(".paper-sheet h2").first
    expect(heading).to_have_text("Reach a 0")
    user.field("Problem").select_option("min-path-sum")
    expect(heading).to_have_text("Minimum path sum")
    user.field("Goal").select_option("max")
    expect(heading).to_have_text("Maximum path sum")
    assert user.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("address", "title"),
    [("/dp?problem=lcs", "Longest common subsequence"), ("/jump?goal=zero", "Reach a 0")],
)
def test_a_lesson_leads_to_its_worksheet(visit, address, title):
    user = visit(address)
    user.page.get_by_text("Export", exact=True).click()
    user.page.get_by_role("link", name="Worksheet").click()
    expect(user.page.locator(".paper-sheet h2").first).to_have_text(title)


@pytest.mark.parametrize("address", ["/dp?problem=dungeon&step=5", "/maze?seed=42&step=60"])
def test_a_lesson_prints_its_stage_and_sentence_alone(visit, address):
    user = visit(address)
    [page] = printed(user).pages
    text = "".join(page.extract_text().split())
    assert "".join(user.sentence.inner_text().split()) in text
    assert not re.search("Export|Predict|Seed|Random", text)
