"""Uses every page at random, from a seed, on a server that is sometimes late or gone.

After each move, the test reads the controls as a user would, and asks the server for their result.
The page must show that result, or say that it is out of date. Set WAYOUT_SEEDS=20 to try more
sequences.
"""

import json
import os
import zlib
from base64 import urlsafe_b64decode
from collections.abc import Callable
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import Error, expect

import own_problem

FEWEST_MOVES, MOST_MOVES = 40, 200
SEEDS = range(int(os.environ.get("WAYOUT_SEEDS", 1)))
VALID = "d5393\n93c6a\nec556\n\n0,0\n4,2\nEESENESS\n"
CONFIG = "WIDTH=5\nHEIGHT=3\nENTRY=0,0\nEXIT=4,2\nOUTPUT_FILE=m\nPERFECT=True\nSEED=3\n"
IN_A_FORMS_WORDS = {"Wayout-Words": "form"}
DP_PROBLEMS = ("unique-paths", "min-path-sum")
# By problem: code that is right, wrong, crashing or refused.
SOLUTIONS = {
    "unique-paths": [
        "def f(m, n):\n    return math.comb(m + n - 2, m - 1)",
        "def f(m, n):\n    routes = m * n\n    return routes",
        "def f(m, n):\n    return (",
    ],
    "min-path-sum": [
        "def f(grid):\n    return sum(grid[0])",
        "def f(grid):\n    row = grid[1]\n    return row[0]",
    ],
    "map": [
        "def f(grid, start, goal):\n    return len(grid)",
        "def f(grid, start, goal):\n    return (",
    ],
}

LOOK = """() => {
    const seen = (part) => part.checkVisibility({visibilityProperty: true});
    const controls = [...document.querySelector('#inputs').elements].filter((control) =>
        control.matches('[name]:not(button, :disabled, [type=radio]:not(:checked))'));
    const read = (control) => control.type === 'checkbox' ? `${control.checked}` : control.value;
    const form = Object.fromEntries(controls.map((control) => [control.name, read(control)]));
    const tab = document.querySelector('#views [aria-pressed=true]');
    const texts = (which) => [...document.querySelectorAll(which)].map((at) => at.textContent);
    const notice = document.querySelector('#stale-notice');
    const marks = [...document.querySelectorAll('.stale-mark')];
    const {top, bottom} = notice.getBoundingClientRect();
    return {
        form: tab ? {...form, view: tab.value} : form,
        view: document.body.dataset.view,
        standing: document.querySelector('#lesson').dataset.standing,
        hasResult: !document.querySelector('.lesson.empty'),
        notice: seen(notice) && top >= 0 && bottom <= innerHeight ? notice.innerText : '',
        placeholder: document.querySelector('#refusal').innerText,
        marks: marks.filter((mark) => seen(mark.parentElement)).map(seen),
        errors: texts('.error').filter(Boolean),
        walls: document.querySelector('#board .maze .walls path')?.getAttribute('d'),
        ends: ['entry', 'exit'].map((end) =>
            document.querySelector(`#board .overlay .${end}`)?.getAttribute('transform')),
        verdict: texts('#answer, #summary, #escape:not([hidden]) #jumps')[0] ?? null,
        exports: [...document.querySelectorAll('a[data-file]')].map((link) => link.href),
    };
}"""
LOOK_AT_CODE = """() => {
    const find = (part) => document.querySelector(part);
    const lines = [...find('.code-editor:not([hidden])').shadowRoot.querySelectorAll('.cm-line')];
    return {
        code: lines.map((line) => line.textContent).join('\\n'),
        played: lines.findIndex((line) => line.matches('.played')) + 1 || null,
        listed: [...find('#samples').options].map((option) => option.value),
        kind: find('#verdict').dataset.verdict,
        headline: find('#verdict-headline').textContent,
        isStale: find('#run').matches('.stale'),
        staleNotice: find('#verdict-stale').innerText,
        play: find('#plays:not([hidden]) [aria-pressed=true]')?.value ?? null,
        step: find('#scrubber').valueAsNumber,
    };
}"""
# Lets the page act on the replies that have come, and ends the delay before a mark is shown.
CATCH_UP = """async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
        if (animation instanceof CSSTransition) animation.finish();
    }
}"""
COPY_LINK = """() => new Promise((copied) => {
    navigator.clipboard.writeText = async (link) => {
        delete navigator.clipboard.writeText;
        copied(link);
    };
    document.querySelector('#copy-link').click();
})"""


def are_marked(look, ends):
    places = [f"translate({x + 0.5} {y + 0.5})" for x, y in ends]
    return all(map(str.startswith, look["ends"], places))


def shows_maze(look, result):
    ends = (result["entry"], result["exit"])
    return f'd="{look["walls"]}"' in result["svg"] and are_marked(look, ends)


def shows_report(look, result):
    return f'd="{look["walls"]}"' in result["svg"] and ("✓" in look["verdict"]) == result["valid"]


def shows_route(look, result):
    ends = (result["entry"], result["exit"])
    path = result["path"]
    moves = path.split() if path and "diagonals" in result["params"] else path
    moves = "no way" if path is None else f"{len(moves)} move"
    return are_marked(look, ends) and moves in look["verdict"].lower()


def shows_escape(look, result):
    listed = [json.dumps(way["jumps"]).replace(" ", "") for way in result["escapes"]]
    return look["verdict"] in (listed or [None])


class Page(NamedTuple):
    address: str
    typed: dict[str, list[str]]
    """The texts to type into each field. They are good, bad, or good only together with others."""
    shows: Callable[[dict, dict], bool]
    files: tuple[str, ...] = ()


PAGES = {
    "maze": Page(
        "/maze?seed=42",
        {
            "width": ["20", "12", " 9", "abc", ""],
            "height": ["15", "8", "0"],
            "entry": ["0,0", "6,5", "(1, 1)"],
            "exit": ["3,1", "99,99", ""],
            "seed": ["42", "7", ""],
        },
        shows_maze,
        files=(CONFIG, VALID),
    ),
    "map": Page(
        "/map",
        {
            "map": ["S..\n.#.\n..E", "S9E\n...", "S#E", "S?E", ""],
            "entry": ["0,0", "1,1", "x", ""],
            "weight": ["1", "3", "99"],
        },
        shows_route,
        files=("S.5\n..E", VALID, "no map!"),
    ),
    "jump": Page(
        "/jump",
        {"a": ["1 2 1", "[3,1,2,1,1,3,1,1]", "0 1 0", "1,x", ""], "start": ["5", "1", "99", ""]},
        shows_escape,
    ),
    "dp": Page(
        "/dp",
        {
            "grid": ["0 1\n0 0", "[[1],[2,3]]", "5 6 7", "[[1,", ""],
            "m": ["3", "5", "400"],
            "n": ["7", "2", ""],
            "a": ["abc", "", "xbx"],
        },
        lambda look, result: look["verdict"] == result["answer"],
    ),
    "check": Page(
        "/check",
        {"maze": [VALID, "c" + VALID[1:], "zz", ""], "config": [CONFIG, "abc", ""]},
        shows_report,
        files=(VALID, "c" + VALID[1:], "no maze"),
    ),
}


class RandomUser:
    """A user who does things at random, and the network between them and the server."""

    def __init__(self, user, client, name, seed):
        self.user, self.page, self.client = user, user.page, client
        self.name, self.about, self.dice = name, PAGES.get(name), Random(seed)
        self.weather, self.held, self.done = "fine", [], []
        self.page.route(f"**/api/{name}", self.carry)

    def carry(self, route):
        if self.weather == "late":
            self.held.append(route)
        elif self.weather == "gone":
            route.abort("connectionrefused")
        else:
            route.continue_()

    def moves(self):
        moves = [self.type] * 5 + [self.choose, self.switch_view, self.click, self.undo] * 2
        return moves + [self.go_back, self.reload] + [self.drop] * bool(self.about.files)

    def keep_on(self, states):
        """Make moves and check them, until the page has been seen in all these states."""
        seen = set()
        while len(self.done) < FEWEST_MOVES or not states <= seen:
            assert len(self.done) < MOST_MOVES, f"the page was only ever {seen}"
            self.move()
            try:
                self.settle()
                seen.add(self.check())
            except AssertionError as lie:
                lie.add_note(f"after {self.done}")
                raise

    def move(self):
        self.weather = self.dice.choice(["fine"] * 4 + ["late"] * 2 + ["gone"])
        move = self.dice.choice(self.moves())
        self.done.append((self.weather, move.__name__, move()))
        if self.weather != "late":
            self.release()

    def release(self):
        """Release the held replies in any order, and drop some of them."""
        self.page.evaluate(CATCH_UP)
        self.dice.shuffle(self.held)
        while self.held:
            route = self.held.pop()
            try:
                route.abort("connectionreset") if self.dice.random() < 0.2 else route.continue_()
            except Error:
                assert route.request.failure

    def any_of(self, selector):
        found = self.page.locator(selector).filter(visible=True).all()
        return self.dice.choice(found) if found else None

    def type(self):
        self.page.locator("#config-zone, #map-zone").evaluate_all(
            "zones => zones.map((z) => z.open = true)"
        )
        field = self.any_of(", ".join(f"[name={name}]" for name in self.about.typed))
        if not field:
            return None
        name = field.get_attribute("name")
        field.fill(text := self.dice.choice(self.about.typed[name]))
        field.press("Tab")
        return name, text

    def choose(self):
        if choice := self.any_of("#inputs select"):
            options = choice.locator("option:enabled").all_text_contents()
            choice.select_option(label=(label := self.dice.choice(options)))
            return label
        return None

    def switch_view(self):
        return self.press("#views button:not([value=code])")

    def click(self):
        return self.press("#random, #new-maze, [name=perfect], #try-again")

    def undo(self):
        return self.press("#revert, #remark-action")

    def press(self, selector):
        # The button is found and pressed in one script, since a reply may remove a notice at any
        # time.
        script = """(all, share) => {
            const seen = all.filter((control) => control.checkVisibility());
            const control = seen[Math.floor(share * seen.length)];
            control?.click();
            return control?.id || control?.value;
        }"""
        return self.page.locator(selector).evaluate_all(script, self.dice.random())

    def drop(self):
        with self.page.expect_request(f"**/api/{self.name}"):
            self.user.drop_file(text := self.dice.choice(self.about.files))
        return text

    def go_back(self):
        self.page.evaluate(
            "navigation.canGoBack && navigation.back().finished.then(() => {}, () => {})"
        )

    def reload(self):
        self.held.clear()
        self.page.reload()
        self.page.locator("#lesson[data-standing]").wait_for()

    def settle(self):
        if self.weather != "late":
            self.wait_for_replies()
        self.page.evaluate(CATCH_UP)

    def check(self):
        look = self.page.evaluate(LOOK)
        if look["standing"] == "agrees":
            self.check_agreement(look)
        elif look["standing"] == "refused":
            self.check_refusal(look)
        self.check_link(look)
        return look["standing"]

    def wait_for_replies(self):
        waiting = self.page.locator("[data-standing=asking], [data-standing=typing]")
        expect(waiting).to_have_count(0)

    def ask(self, values):
        return self.client.post(f"/api/{self.name}", json=values, headers=IN_A_FORMS_WORDS).json

    def meant(self, form):
        """Drop the config's text, which the maze page keeps but no longer uses."""
        return without_config(form) if self.name == "maze" else form

    def check_agreement(self, look):
        result = self.ask(self.meant(look["form"]))
        assert "error" not in result
        assert self.about.shows(look, result)
        assert look["view"] == look["form"].get("view", look["view"])
        assert (look["notice"], look["errors"], any(look["marks"])) == ("", [], False)

    def check_refusal(self, look):
        said = look["notice"] if look["hasResult"] else look["placeholder"]
        assert not look["hasResult"] or ("Out of date" in said and all(look["marks"]))
        if "does not answer" not in said:
            forms = (look["form"], self.meant(look["form"]))
            errors = (self.ask(form).get("error") for form in forms)
            assert any(error and error["message"] in said for error in errors)

    def check_link(self, look):
        """The link and the exports must give the same result as the form, or the same error."""
        links = [self.page.evaluate(COPY_LINK), *look["exports"]]
        if self.page.evaluate(LOOK)["form"] != look["form"] or look["form"].get("seed") == "":
            return
        for link in links:
            values = parameters_in(link)
            form = look["form"] if "config" in values else self.meant(look["form"])
            values["view"] = values.get("view", "") if link == links[0] else form["view"]
            assert gist(self.ask(values)) == gist(self.ask(form))


class RandomCodeUser(RandomUser):
    """The same user in Your code. Verdicts must be true, and what was typed must still be there."""

    def __init__(self, user, client, seed, name="dp"):
        super().__init__(user, client, name, seed)
        self.page.route("**/api/run", self.carry)
        self.typed, self.verdicts = set(), {}

    def moves(self):
        moves = [self.run, self.choose_play] * 4 + [self.rewrite, self.go_back] * 2
        moves += [self.add_a_letter, self.paste_beside, self.choose_code, self.choose_problem]
        return [*moves, self.type, self.undo, self.reload]

    def look(self):
        self.user.field("Your code").wait_for()
        return self.page.evaluate(LOOK) | self.page.evaluate(LOOK_AT_CODE)

    def new_code(self):
        problem = self.look()["form"]["problem"]
        code = f"{self.dice.choice(SOLUTIONS[problem])}  # move {len(self.done)}"
        self.typed.add((problem, code))
        return code

    def rewrite(self):
        self.user.write_code(code := self.new_code())
        return code

    def paste_beside(self):
        self.page.locator("h1").click()
        self.user.paste(code := self.new_code())
        self.user.has_code(code)
        return code

    def add_a_letter(self):
        look = self.look()
        problem, code = look["form"]["problem"], f"{look['code']}#"
        self.user.field("Your code").press("ControlOrMeta+End")
        self.user.press("#")
        self.user.has_code(code)
        self.typed = self.typed - {(problem, look["code"])} | {(problem, code)}

    def choose_code(self):
        options = self.page.locator("#samples option").count()
        self.page.locator("#samples").select_option(index=self.dice.randrange(1, options))

    def choose_problem(self):
        self.user.field("Problem").select_option(problem := self.dice.choice(DP_PROBLEMS))
        return problem

    def choose_play(self):
        return self.press("#plays button[aria-pressed=false]")

    def run(self):
        return self.press("#run-code")

    def type(self):
        self.press("#show-input[aria-expanded=false]")
        return super().type()

    def wait_for_replies(self):
        super().wait_for_replies()
        expect(self.page.locator("#run[aria-busy=true]")).to_have_count(0)

    def check(self):
        link, look = parameters_in(self.page.evaluate(COPY_LINK)), self.look()
        problem = look["form"]["problem"]
        assert link.get("code", look["code"]) == look["code"]
        assert {code for typed_in, code in self.typed if typed_in == problem} <= {*look["listed"]}
        if look["isStale"]:
            assert look["played"] is None or "code has changed" not in look["staleNotice"]
            assert "Out of date" in look["staleNotice"]
            return "out of date"
        if look["kind"] == "none" and not look["play"]:
            assert look["played"] is None
            return "not run"
        if look["standing"] != "agrees" or "does not answer" in look["headline"]:
            return "unanswered"
        return self.check_verdict(look, link)

    def check_verdict(self, look, link):
        result = self.judge({**look["form"], "code": look["code"]})
        if "error" in result:
            assert result["error"]["message"] in look["headline"]
            return "refused"
        words = result["plays"]["own"]["words"] if look["play"] == "own" else result["words"]
        assert words["headline"].format(**words["slots"]) in look["headline"]
        self.check_played_line(look, result)
        assert not look["play"] or link.get("play", "failing") == look["play"]
        return look["play"] or "right"

    def check_played_line(self, look, result):
        steps = result["plays"][look["play"] or "own"]["record"]["steps"]
        assert look["played"] == steps[look["step"]]["line"]

    def judge(self, values):
        key = json.dumps(values)
        if key not in self.verdicts:
            reply = self.page.request.post("/api/run", data=values, headers=IN_A_FORMS_WORDS)
            self.verdicts[key] = reply.json()
        return self.verdicts[key]


class RandomMapCodeUser(RandomCodeUser):
    """The same user on the map, where the input is drawn on the stage that plays the run."""

    def __init__(self, user, client, seed):
        super().__init__(user, client, seed, "map")

    def moves(self):
        moves = [self.run] * 5 + [self.choose_play, self.draw, self.turn_the_stage] * 2
        return [*moves, self.rewrite, self.type, self.undo, self.go_back, self.reload]

    def look(self):
        look = super().look()
        return look | {"form": look["form"] | {"problem": "map"}}

    def turn_the_stage(self):
        return self.press("#edit-input, #back-to-run")

    def draw(self):
        self.press("#edit-input")
        self.page.locator("#picture").scroll_into_view_if_needed()
        self.page.mouse.click(*self.user.maze_point(1, self.dice.randrange(2)))

    def check_played_line(self, look, result):
        """No line is marked while the map itself is on the stage."""
        if self.page.locator("#board").is_visible():
            assert look["played"] is None


class RandomAnyProblemUser(RandomCodeUser):
    """The same user on /code, who pastes the parts of two problems in any order."""

    PASTES = (
        *(own_problem.STATEMENT, own_problem.STATEMENT + own_problem.UNREAD_LINE),
        own_problem.STATEMENT.replace("Tallest", "Highest"),
        own_problem.STATEMENT.replace("[2,2]", "[null]"),
        *(own_problem.REFERENCE, own_problem.WRONG) * 2,
        *("def rise(nums):\n    return (", "nums = [3,1,2]", "[1,"),
    )

    def __init__(self, user, client, seed):
        super().__init__(user, client, seed, "code")

    def moves(self):
        moves = [self.run] * 6 + [self.paste_a_part, self.choose_play, self.choose_tab] * 3
        return [*moves, self.undo, self.go_back, self.go_back, self.reload]

    def look(self):
        self.page.locator(".cm-content:visible").wait_for()
        return self.page.evaluate(LOOK) | self.page.evaluate(LOOK_AT_CODE)

    def paste_a_part(self):
        self.page.evaluate("document.querySelector('#dismiss').click()")
        self.user.paste(text := self.dice.choice(self.PASTES))
        expect(self.page.locator("#remark")).to_contain_text("The paste is now")
        return text

    def choose_tab(self):
        return self.press("#tabs button[aria-pressed=false], #sides button[aria-pressed=false]")

    def check(self):
        link, look = parameters_in(self.page.evaluate(COPY_LINK)), self.look()
        tab = link.get("tab", "code")
        assert look["code"] == link.get(tab, "")
        assert look["form"] == {name: link.get(name, "") for name in look["form"]}
        if look["standing"] == "refused":
            self.check_refusal(look)
        if look["standing"] != "agrees" or "does not answer" in look["headline"]:
            return "unanswered"
        lines = {line["text"] for line in self.ask(look["form"])["constraints"]}
        assert set(self.page.locator("#constraints code").all_text_contents()) == lines
        if look["isStale"]:
            assert "Out of date" in look["staleNotice"]
            return "out of date"
        if look["kind"] == "none" and not look["play"]:
            assert look["played"] is None
            return "not run"
        return self.check_run(look, link, tab)

    def check_run(self, look, link, tab):
        texts = ("statement", "reference", "code", "input")
        result = self.judge({name: link.get(name, "") for name in texts})
        if "error" in result:
            assert result["error"]["message"] in look["headline"]
            return "refused"
        plays = result["plays"]
        first = next(name for name in ("failing", "own", "example") if name in plays)
        shown = link["play"] if link.get("play") in plays else first
        assert look["play"] in (None, shown)
        words = (result if shown == first else plays[shown])["words"]
        assert words["headline"].format(**words["slots"]) in look["headline"]
        record = plays[shown].get("record" if tab == "code" else tab)
        assert look["played"] == (record and record["steps"][look["step"]]["line"])
        return f"playing {tab}"


def parameters_in(link):
    parts = urlsplit(link)
    packed = parts.fragment.removeprefix("v1=")
    query = zlib.decompress(urlsafe_b64decode(packed + "=="), -15).decode() if packed else ""
    return dict(parse_qsl(f"{query}&{parts.query}", keep_blank_values=True))


def without_config(form):
    return {name: text for name, text in form.items() if name != "config"}


def gist(result):
    public = ("error", "rows", "entry", "exit", "escapes", "answer", "faults", "path")
    return {name: result.get(name) for name in public}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", PAGES)
def test_the_page_never_lies(visit, client, name, seed):
    user = visit(PAGES[name].address)
    RandomUser(user, client, name, seed).keep_on({"agrees", "refused"})


@pytest.mark.parametrize("seed", SEEDS)
def test_your_code_never_lies_and_is_never_lost(visit, client, seed):
    user = visit("/dp?problem=unique-paths&view=code", hints=True)
    RandomCodeUser(user, client, seed).keep_on({"not run", "failing", "own", "out of date"})


@pytest.mark.parametrize("seed", SEEDS)
def test_your_code_on_the_map_never_lies(visit, client, seed):
    user = visit("/map?map=S..%0A...%0A..E&view=code")
    RandomMapCodeUser(user, client, seed).keep_on({"not run", "failing", "own", "out of date"})


@pytest.mark.parametrize("seed", SEEDS)
def test_any_problem_never_lies(visit, client, seed):
    states = {"not run", "out of date", "playing code", "playing reference"}
    RandomAnyProblemUser(visit("/code"), client, seed).keep_on(states)
