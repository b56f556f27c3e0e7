"""`wayout test` on student.py: sound in several ways, and with each bug planted in it."""

import json
import re
import sys

from click.testing import CliRunner

from webapp.cli import wayout
from webapp.program.trials import Trial, corner_to_corner

# No run here lasts until its timeout, so the machine's speed cannot affect a test.
PATIENT = ["--timeout", "600", "--command", f"{sys.executable} -S a_maze_ing.py"]


def run(folder, *options, runs=8):
    arguments = ["test", str(folder), *PATIENT, "--skip-hand-in", "--runs", str(runs), *options]
    return CliRunner().invoke(wayout, arguments, standalone_mode=False, catch_exceptions=False)


def findings(folder, *options, runs=8):
    result = run(folder, "--json", *options, runs=runs)
    found = json.loads(result.stdout)["findings"]
    assert result.return_value == (1 if found else 0)
    return found


def settings(finding):
    return dict(line.split("=") for line in finding["config"].splitlines())


def size(finding):
    return int(settings(finding)["WIDTH"]), int(settings(finding)["HEIGHT"])


def contents(folder):
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.iterdir()}


def test_a_sound_program_gets_no_finding_and_its_folder_is_untouched(project):
    folder = project("menu 42-elsewhere animation")
    (folder / "maze.txt").write_text("the student's own")
    before = contents(folder)
    result = run(folder)
    assert re.search(r"^Nothing found in \d+ runs.$", result.stdout, re.MULTILINE)
    assert result.return_value == 0
    assert contents(folder) == before


def test_each_bug_is_one_finding_shrunk_and_the_costliest_comes_first(project):
    traits = "thin-crash path-from-corner no-small-loop any-boolean one-seed"
    found = findings(project(traits))
    crash, path, mode, acceptance, seed = found
    assert [each["kind"] for each in found if each is not path] == [
        *("crash", "mode", "accepts-bad-config", "seed-constant")
    ]
    assert (size(crash), crash["count"]) == ((2, 2), 2)
    assert re.fullmatch(r"ValueError in a_maze_ing.py, line \d+", crash["message"])
    assert crash["output"][-1].startswith("ValueError: empty range")
    assert [cause["kind"] for cause in path["causes"]] == ["path-start"]
    assert max(size(path)) <= 4
    assert (sorted(size(mode)), settings(mode)["PERFECT"]) == ([2, 3], "False")
    assert settings(acceptance)["PERFECT"] == "maybe"
    assert settings(seed)["TRAITS"] == traits


def test_a_config_that_no_maze_can_satisfy_is_not_the_simplest():
    def trial(width, height):
        return Trial("", "maze.txt", corner_to_corner(width, height, perfect=False), 1)

    assert trial(3, 2).size < trial(9, 9).size < trial(2, 2).size < trial(1, 6).size


def test_bugs_that_show_in_few_runs(project):
    found = findings(project("recursive rare-detour fixed-name"), runs=9)
    crash, name, detour = found
    assert [each["kind"] for each in found] == ["crash", "no-output", "path-long"]
    assert crash["message"].startswith("RecursionError")
    assert 300 <= size(crash)[0] * size(crash)[1] < 45 * 45 / 2
    assert name["message"] == "it writes maze.txt, but OUTPUT_FILE is another_name.txt"
    assert (size(detour), detour["count"]) == ((2, 10), 1)


def test_all_the_faults_of_one_cause_are_one_finding(project):
    walls, refusal, seed = findings(project("bits-reversed needs-room ignores-seed"), runs=13)
    assert [cause["kind"] for cause in walls["causes"]] == ["bit-order"]
    assert (refusal["kind"], size(refusal)) == ("refuses-good-config", (5, 5))
    assert refusal["output"] == ["Error: too small"]
    assert seed["kind"] == "seed-ignored"


def test_a_bug_with_several_symptoms_is_still_one_finding(project):
    crash, ends = findings(project("no-key-check ends-as-y-x"), runs=24)
    assert (crash["count"], crash["message"].split(", for ")[1]) == (6, "a config without WIDTH")
    assert [cause["kind"] for cause in ends["causes"]] == ["swapped-xy"]


def test_a_crash_on_a_good_config_says_what_is_unusual_about_it(project):
    crashes = findings(project("no-key-check upper-case-only"), runs=0)
    oddities = {crash["message"].partition(", for ")[2] for crash in crashes}
    assert oddities == {"a config without WIDTH", "a config with lower-case keys"}


def test_subject_2_1_has_no_pac_man_rules(project):
    folder = project("no-small-loop")
    assert findings(folder, "--subject", "2.1", runs=3) == []


def test_output_stays_text_in_the_terminal_and_in_the_report(project, tmp_path, browser):
    report = tmp_path / "report.html"
    shown = run(project("noisy-abort path-from-corner"), "--report", str(report), runs=2).stdout
    assert "1. crash: it is ended by SIGABRT" in shown
    assert "<script>alert(1)</script>\\x08\\x9b\n" in shown
    assert "E entry  X exit" in shown

    with browser.new_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        assert "<script>alert(1)</script>" in page.locator("section").first.inner_text()
        assert page.locator(".evidence svg.maze").is_visible()
        assert "/check#v1=" in page.get_by_role("link", name="checker").get_attribute("href")
        assert (page.locator("script").count(), requests) == (0, [report.as_uri()])


def test_without_a_pseudo_terminal_it_uses_pipes_and_says_so(project, monkeypatch):
    monkeypatch.delattr("os.openpty")
    verdict = json.loads(run(project("menu any-boolean"), "--json", runs=0).stdout)
    assert [finding["kind"] for finding in verdict["findings"]] == ["accepts-bad-config"]
    assert "ran on pipes" in verdict["notes"][0]
