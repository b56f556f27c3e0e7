"""The form as the server writes it, for a browser without JavaScript."""

import pytest


@pytest.mark.parametrize(
    ("query", "markup"),
    [
        ("height=9", 'name="height" value="9"'),
        ("entry=1,0", 'name="entry" value="1,0"'),
        ("exit=1,0", 'name="exit" value="1,0"'),
        ("perfect=yes", 'value="true" data-default="false" checked>Perfect'),
        ("algorithm=prim", '<option value="prim" selected>'),
        ("solver=dfs", '<option value="dfs" selected>'),
        ("rival=greedy", '<option value="greedy" selected>'),
        ("view=race", 'value="race" aria-pressed="true"'),
        ("distances=1", 'name="distances" value="true" data-default="false" checked>'),
        ("path=0", 'name="path" value="true" data-default="true" >'),
        ("wall_color=f00", 'value="#ff0000"'),
        ("pattern_color=00f", 'value="#0000ff"'),
        ("seed=mine", 'name="seed" value="mine"'),
        ("seed=%00", 'aria-describedby="seed-error" aria-invalid="true"'),
        ("seed=%00", 'id="seed-error" role="alert">Seed must not hold'),
        ("config=abc", "abc</textarea>"),
    ],
)
def test_each_parameter_reaches_its_control(client, query, markup):
    assert markup not in " ".join(client.get("/maze").text.split())
    assert markup in " ".join(client.get(f"/maze?{query}").text.split())


@pytest.mark.parametrize(
    ("query", "in_json", "on_the_page"),
    [
        ("width=0", "WIDTH must be between 1 and", "Width must be between 1 and"),
        ("entry=6,5", "ENTRY=6,5 lies on the", "Entry 6,5 lies on the"),
        ("exit=30,2", "EXIT=30,2 is outside", "Exit 30,2 is outside"),
        ("exit=0,0", "ENTRY and EXIT must differ", "Exit must differ from the entry"),
        ("width=2&height=2", "PERFECT=False needs", "Mode Pac-Man needs room for two loops"),
        ("pattern=Alice", "PATTERN=Alice needs a maze", "Pattern Alice needs a maze"),
        (
            "width=300&height=300&algorithm=aldous-broder",
            "ALGORITHM=aldous-broder is limited",
            "Generator aldous-broder is limited",
        ),
    ],
)
def test_a_refusal_is_in_the_words_of_its_reader(client, query, in_json, on_the_page):
    assert client.get(f"/api/maze?{query}").json["error"]["message"].startswith(in_json)
    assert f'role="alert">{on_the_page}' in client.get(f"/maze?{query}").text
