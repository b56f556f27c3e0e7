from contextlib import suppress

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from webapp.maze import ConfigError, MazeConfig, MazeError, MazeGenerator
from webapp.maze.config_file import read_config, write_config
from webapp.text import decode

PLAIN = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\nSEED=42\n"


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"WIDTH": "abc"}, "WIDTH must be an integer, got 'abc'"),
        ({"WIDTH": "1_0"}, "WIDTH must be an integer, got '1_0'"),
        ({"HEIGHT": "१०"}, "HEIGHT must be an integer, got '१०'"),
        ({"ENTRY": "0;0"}, "ENTRY must be 'x,y' with integers, got '0;0'"),
        ({"EXIT": "4,4,"}, "EXIT must be 'x,y' with integers, got '4,4,'"),
        ({"PERFECT": "maybe"}, "PERFECT must be True or False, got 'maybe'"),
        ({"OUTPUT_FILE": ""}, "OUTPUT_FILE must not be empty"),
        ({"WIDTH": "0"}, "WIDTH must be between 1 and 1024, got 0"),
        ({"HEIGHT": "1025"}, "HEIGHT must be between 1 and 1024, got 1025"),
        ({"WIDTH": "9" * 5000}, f"WIDTH must be between 1 and 1024, got {'9' * 40}…"),
        ({"ENTRY": "20,0"}, "ENTRY=20,0 is outside the maze (x in 0..19, y in 0..14)"),
        ({"EXIT": "-1,0"}, "EXIT=-1,0 is outside the maze (x in 0..19, y in 0..14)"),
        ({"EXIT": "0,0"}, "ENTRY and EXIT must differ"),
        (
            {"WIDTH": "2", "HEIGHT": "2"},
            "PERFECT=False needs (WIDTH - 1) x (HEIGHT - 1) >= 2 for a Pac-Man board, got 2x2",
        ),
        ({"ENTRY": "6,5"}, 'ENTRY=6,5 lies on the "42" pattern'),
        ({"SEED": "x" * 101}, "SEED must be at most 100 characters, got 101"),
        ({"SEED": "a\nb"}, "SEED must not hold control characters or lone surrogates, got 'a\\nb'"),
        ({"ALGORITHM": "Kruksal"}, "ALGORITHM 'Kruksal' is unknown; did you mean 'kruskal'?"),
        (
            {"ALGORITHM": "aldous-broder", "WIDTH": "257", "HEIGHT": "256"},
            "ALGORITHM=aldous-broder is limited to 65,536 cells, got 65,792",
        ),
    ],
)
def test_each_rule_has_its_message(values, message):
    with pytest.raises(ConfigError) as refusal:
        MazeConfig.create(values)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("values", "first"),
    [
        ({"WIDTH": "0", "PERFECT": "maybe"}, "PERFECT must be"),
        ({"WIDTH": "0", "ENTRY": "99,99"}, "WIDTH must be between"),
        ({"ENTRY": "99,99", "EXIT": "99,99"}, "ENTRY=99,99 is outside"),
        ({"WIDTH": "1", "HEIGHT": "1"}, "must differ"),
        ({"ENTRY": "6,5", "EXIT": "6,5"}, "must differ"),
    ],
)
def test_the_first_rule_broken_is_reported(values, first):
    with pytest.raises(ConfigError, match=first):
        MazeConfig.create(values)


@pytest.mark.parametrize(
    "arguments", [(2.5, 9), (True, 9), (9, 9, (1, 2, 3)), (10**5000, 9)], ids=range(4)
)
def test_the_python_api_raises_only_its_own_error(arguments):
    with pytest.raises(MazeError):
        MazeGenerator(*arguments)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.lower().encode(),
        PLAIN.replace("=", " \t= ").encode(),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.rstrip().encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        ("\ufeff" + PLAIN).encode("utf-16-be"),
        ("# créé par moi\x85\n" + PLAIN).encode("latin-1"),
        PLAIN.replace("\n", "\t# why = because\n\n").encode(),
        PLAIN.replace("=", '="').replace("\n", '" # a "note"\n').encode(),
        PLAIN.replace("0,0", "(0,0)").replace("19,14", "19, 14").encode(),
        PLAIN.replace("False", "NO").encode(),
        PLAIN.replace("False", "0").encode(),
        f"[DEFAULT]\n; mine\n// too\n[maze]  # more\n{PLAIN}".encode(),
        PLAIN.replace("\n", "#note\n", 4).replace("False", "'False'#it's so").encode(),
        *((PLAIN + f"ALGORITHM={name}").encode() for name in ("", "None", "auto", "DFS", "rb")),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(saved):
    file = read_config(decode(saved))
    assert file.config == MazeConfig.create({"SEED": "42"})
    assert file.notices == []


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("Prim's", "prim"),
        ("huntkill", "hunt-and-kill"),
        ("Aldous_Broder", "aldous-broder"),
        ("recursive division", "division"),
    ],
)
def test_algorithm_aliases(spelling, name):
    assert MazeConfig.create({"ALGORITHM": spelling}).algorithm == name


@pytest.mark.parametrize("value", ["", "None", " # none yet"])
def test_a_blank_seed_is_no_seed(value):
    assert len({read_config(f"{PLAIN}SEED={value}").config.seed for _ in range(5)}) > 1
    assert not read_config(f"{PLAIN}SEED={value}").seeded


@pytest.mark.parametrize(
    ("line", "seed", "notice"),
    [
        ("SEED=Random", "Random", "'Random' is a fixed seed"),
        ("SEED=7#lucky", "7#lucky", "put a space before the #"),
        ("algo=prim", 42, "unknown key 'algo' is ignored; did you mean ALGORITHM?"),
        ('SEED="random"', "random", "SEED is repeated"),
    ],
)
def test_a_line_that_may_mean_something_else_keeps_its_reading_and_says_so(line, seed, notice):
    file = read_config(PLAIN + line)
    assert (file.config.seed, file.config.algorithm, file.seeded) == (seed, "backtracker", True)
    assert notice in file.notices[-1]


def test_notices_name_their_line():
    file = read_config(PLAIN + "COLOUR=red\nwidth=21\n")
    assert file.config.width == 21
    assert file.notices == [
        "line 8: unknown key 'COLOUR' is ignored",
        "line 9: WIDTH is repeated, and replaces line 1",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.split("\n", 2)[2], "missing mandatory key(s): WIDTH, HEIGHT"),
        (
            PLAIN.replace("WIDTH", "WIDHT"),
            "missing mandatory key(s): WIDTH; line 1 has 'WIDHT', not WIDTH",
        ),
        ("# mine\nWIDTH=20\nHEIGHT 15\n", "line 3: expected KEY=VALUE, got 'HEIGHT 15'"),
        (PLAIN.replace("=15", "="), "line 2: HEIGHT must be an integer, got ''"),
        (PLAIN.replace("=0,0", "=6,5"), 'line 3: ENTRY=6,5 lies on the "42" pattern'),
        (
            "\x89PNG\r\n\x1a\n\0",
            "line 3, column 1: a NUL byte, so this is binary data, not a config",
        ),
    ],
)
def test_errors_name_their_line(text, message):
    with pytest.raises(ConfigError) as refusal:
        read_config(text)
    assert str(refusal.value) == message


@given(st.text(" \"'#=aN\u2028", max_size=12) | st.text(st.characters(exclude_categories=["C"])))
@example("None")
@example("a\" # b' # c")
def test_a_config_that_we_write_reads_back(seed):
    assume(len(seed) <= 100)
    config = MazeConfig.create({"SEED": seed, "OUTPUT_FILE": "my #1.txt"})
    assert read_config(decode(write_config(config).encode())).config == config


@given(st.binary() | st.text().map(str.encode), st.integers(0, len(PLAIN)), st.integers(0, 9))
def test_no_bytes_raise_anything_but_our_error(noise, place, cut):
    for data in (noise, PLAIN.encode()[:place] + noise + PLAIN.encode()[place + cut :]):
        with suppress(ConfigError):
            assert 1 <= read_config(decode(data)).config.width <= 1024
