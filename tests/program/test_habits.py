"""The habits of real programs, each of which once gave false findings or hid true ones."""

import sys
from contextlib import nullcontext
from io import BytesIO

import pytest
from PIL import Image

from webapp.program import window
from webapp.program.console import Terminal
from webapp.program.examination import examine
from webapp.program.folder import Folder
from webapp.program.options import Options
from webapp.program.run import Program
from webapp.program.untestable import UntestableError

# It opens a window only for the size at which its menu is tried, which keeps the test quick.
WINDOW = """
import student

def show(lines, make_another):
    if student.sys.argv[1] != "config.txt" or "SEED=3\\n" not in open("config.txt").read():
        return
    import site
    site.main()
    from Xlib import X, display
    server = display.Display()
    screen = server.screen()
    window = screen.root.create_window(
        0, 0, 60, 40, 0, screen.root_depth, background_pixel=0xFF0000, event_mask=X.KeyPressMask
    )
    window.map()
    window.fill_rectangle(window.create_gc(foreground=0x0000FF), 0, 0, 9, 9)
    screen.root.create_window(0, 0, 20, 20, 0, screen.root_depth, background_pixel=0).map()
    while True:
        event = server.next_event()
        key = chr(server.keycode_to_keysym(event.detail, 0)) if event.type == X.KeyPress else ""
        if key == "c":
            window.change_attributes(background_pixel=0x00FF00)
            window.clear_area()
        1 / (key != "p")

student.show = show
student.main()
"""


def examined(folder, runs=0, **options):
    program = Program(Folder(folder), [sys.executable, "-S", "a_maze_ing.py"], Terminal)
    options = Options("", runs, None, 600, "2.2", **options)
    return examine(program, options, lambda *_: nullcontext(lambda: None))


def kinds(verdict):
    return [finding.kind for finding in verdict.findings]


def statuses(verdict):
    return {check.topic: check.status for check in verdict.checks}


def replace_in(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_each_entry_of_a_sound_menu_behind_a_title_screen_is_seen_to_work(project):
    verdict = examined(project("title-screen menu"))
    assert (verdict.findings, verdict.warnings) == ([], [])
    assert [topic for topic, status in statuses(verdict).items() if status != "pass"] == [
        *("drawn-path", "pattern")
    ]
    assert verdict.notes == ["The menu's entry 4 (Edit config) was not pressed."]
    pieces = [piece for line in verdict.showing.screen for piece in line]
    assert any("_." in piece.text and piece.colour == "#cd0000" for piece in pieces)


def test_a_crash_comes_with_the_keys_or_the_output_file_that_cause_it(project):
    verdict = examined(project("menu int-choice no-eof-check no-write-check path-key-dead"))
    found = {finding.message.split()[0]: finding for finding in verdict.findings}
    assert {error: finding.keys for error, finding in found.items()} == {
        "EOFError": ("Ctrl-D",),
        "ValueError": ("z", "Enter"),
        "FileNotFoundError": (),
    }
    assert "OUTPUT_FILE=no_such_folder/maze.txt" in found["FileNotFoundError"].config
    checks = statuses(verdict)
    assert (checks["bad-keys"], checks["toggle-path"]) == ("fail", "by-hand")


def test_the_keys_of_a_menu_that_is_not_shown_can_be_given(project):
    checks = statuses(examined(project("curses"), menu=("r", "p", "c")))
    worked = [checks[topic] for topic in ("new-maze", "toggle-path", "wall-colour")]
    assert worked == ["by-hand", "pass", "pass"]


def test_it_gets_past_a_prompt_and_a_menu_and_blames_y_x_once(project):
    verdict = examined(project("press-enter start-menu reads-y-x"), runs=4)
    (finding,) = verdict.findings
    assert finding.message.startswith("it reads the ends as y,x")
    assert finding.output == ["Error: bad ends"]
    assert "in each run: Enter, g, Enter." in verdict.notes[0]


def test_counting_from_one_and_an_end_on_the_42_are_one_finding_each(project):
    verdict = examined(project("from-one any-end start-menu"), runs=2)
    assert [finding.message.split(":")[0] for finding in verdict.findings] == [
        "it counts the ends from 1",
        "the entry 3,4 is on a closed cell",
    ]
    assert "counted from 1" in verdict.notes[1]


def test_refusing_an_end_on_a_42_that_inverted_bits_hide_is_no_finding(project):
    folder = project("bits-inverted")
    replace_in(folder / "a_maze_ing.py", "on the pattern", "on the 42")
    replace_in(folder / "config.txt", "ENTRY=0,0", "ENTRY=3,2")
    [finding] = examined(folder).findings
    assert [cause.kind for cause in finding.causes] == ["inverted-bits"]


def test_refusing_an_end_on_the_42_is_no_finding_at_a_size_that_otherwise_crashes(project):
    folder = project()
    replace_in(folder / "a_maze_ing.py", "on the pattern", "on the 42")
    replace_in(folder / "a_maze_ing.py", "    closed = p", "    1 / (size[0] - 14)\n    closed = p")
    replace_in(folder / "config.txt", "ENTRY=0,0", "ENTRY=3,2")
    assert kinds(examined(folder)) == ["crash"]


def test_an_animation_is_turned_off_and_two_refusals_are_told_apart(project):
    folder = project("needs-room gives-up logo-error")
    replace_in(folder / "config.txt", "SEED=3\n", "SEED=3\nANIMATE=True\n")
    verdict = examined(folder, runs=9)
    assert sorted(finding.output[-1] for finding in verdict.findings) == [
        "Error: could not draw the logo",
        "Error: maximum recursion depth exceeded",
        "Error: too small",
    ]
    assert "turn ANIMATE off" in verdict.notes[0]


def test_a_config_in_a_subfolder_is_one_finding_and_hides_no_other(project):
    folder = project("no-key-check needs-start")
    replace_in(folder / "config.txt", "SEED=3\n", "SEED=3\nSTART=9,1\n")
    (folder / "settings").mkdir()
    (folder / "config.txt").rename(folder / "settings/config.txt")
    replace_in(folder / "a_maze_ing.py", "sys.argv[1]", "'settings/config.txt'")
    verdict = examined(folder)
    assert kinds(verdict) == ["crash", "config-ignored"]
    assert verdict.findings[1].message.endswith("because it reads settings/config.txt")
    assert verdict.notes[1].startswith("Our configs set START to 0,0")


def test_a_program_with_fixed_values_passes_no_check_of_its_mazes(project):
    folder = project()
    fixed = "(14, 10), (0, 0), (1, 1), True, 'maze.txt', 1"
    replace_in(folder / "a_maze_ing.py", "read_config(sys.argv[1])", fixed)
    verdict = examined(folder)
    assert kinds(verdict) == ["config-ignored"]
    assert "pass" not in statuses(verdict).values()


def test_what_evaluators_read_both_ways_is_a_warning_that_quotes_the_program(project):
    folder = project("defaults upper-case-only size-limit")
    replace_in(folder / "config.txt", "SEED=3\n", "START=9,1\n")
    replace_in(folder / "a_maze_ing.py", '"SEED"', '"SE" + "ED"')
    verdict = examined(folder, runs=9)
    assert verdict.findings == []
    assert sorted(warning.output[0] for warning in verdict.warnings) == [
        "Error: 'WIDTH'",
        "Error: a side is at most 40",
        "Invalid PERFECT, so the default is used",
    ]
    assert "leave out START" in verdict.notes[0]
    assert verdict.notes[1].startswith("No seed key was found, so SEED was tried. The same SEED")
    assert statuses(verdict)["config-errors"] == "by-hand"


def test_a_file_is_judged_while_the_program_keeps_drawing(project):
    folder = project("redraws no-final-lf brackets path-from-corner silent-without-42")
    replace_in(folder / "a_maze_ing.py", "sys.argv[1]", "'config.txt'")
    verdict = examined(folder, runs=2)
    assert kinds(verdict)[0] == "config-ignored"
    assert [cause.kind for cause in verdict.findings[1].causes] == ["path-start"]
    assert [finding.message for finding in verdict.findings[2:]] == [
        'the 6x5 maze has no "42", and no message says so',
        "line 5: '(0, 0)' should be written '0,0'",
        "the last line has no final LF",
    ]


def test_a_finding_says_whether_it_shows_at_an_ordinary_size(project):
    verdict = examined(project("no-small-loop no-42 brackets"), runs=3)
    mode, pattern, brackets = verdict.findings
    assert mode.remarks[0].startswith("It did not show at an ordinary size")
    assert "--subject 2.1" in mode.remarks[1]
    assert pattern.message == 'the 20x15 maze has no "42", although there is room for one'
    assert brackets.remarks == ("It also shows at an ordinary size, such as 20x15.",)


@pytest.mark.needs("Xvfb")
def test_keys_are_pressed_in_a_window_on_a_virtual_display(project):
    folder = project()
    (folder / "a_maze_ing.py").rename(folder / "student.py")
    (folder / "a_maze_ing.py").write_text(WINDOW)
    verdict = examined(folder, menu=("r", "p", "c"))
    (crash,) = verdict.findings
    assert (crash.message.split()[0], crash.keys) == ("ZeroDivisionError", ("p",))
    checks = statuses(verdict)
    assert (checks["new-maze"], checks["wall-colour"]) == ("by-hand", "pass")
    picture = Image.open(BytesIO(verdict.showing.window))
    assert (picture.size, picture.getpixel((5, 5))) == ((60, 40), (0, 0, 255))


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_a_missing_display_is_named_and_is_not_the_programs_crash(project, monkeypatch):
    monkeypatch.setattr("webapp.program.examination.virtual_display", nullcontext)
    monkeypatch.setattr(window, "find_library", lambda stem: stem != "vulkan")
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    folder = project()
    (folder / "mlx.py").write_text("import os\nos.abort()")
    replace_in(folder / "a_maze_ing.py", '    if "curses" in traits:', "    import mlx\n    if 0:")
    verdict = examined(folder)
    assert verdict.findings == []
    assert "no window can open here without xvfb, libvulkan1" in verdict.warnings[0].message

    replace_in(folder / "a_maze_ing.py", "import os", "import mlx, os")
    with pytest.raises(UntestableError, match="no window can open") as raised:
        examined(folder)
    assert "apt install xvfb libvulkan1" in raised.value.advice
