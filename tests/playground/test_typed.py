import pytest

from bot.playground.typed import command_in, words_of

START = {
    "commandId": "1",
    "path": ["sevens", "start"],
    "schemaFingerprint": "f",
    "options": [
        {"name": "difficulty", "type": "string", "choices": [{"name": "Very hard", "value": "hard"}]},
        {"name": "target", "type": "integer"},
        {"name": "quick", "type": "boolean"},
        {"name": "rival", "type": "user"},
        {"name": "at", "type": "string"},
        {"name": "channel", "type": "channel"},
    ],
}


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("/sevens start", {}),
        (" /Sevens  start ", {}),
        ("/sevens start target: 50 difficulty:very hard", {"target": "50", "difficulty": "hard"}),
        ("/sevens start HARD 50", {"difficulty": "hard", "target": "50"}),
        (
            "/sevens start 50 difficulty:hard quick:True",
            {"target": "50", "difficulty": "hard", "quick": True},
        ),
        ("/sevens start rival:@Bob", {"rival": "42"}),
        ("/sevens start at:fri 20:00 target:50", {"at": "fri 20:00", "target": "50"}),
        ("/sevens start channel:#card-room", {"channel": "7"}),
        # Left for simcord to refuse.
        ("/sevens start colour:red", {"colour": "red"}),
        ("/sevens start now difficulty:a target:1 quick:true rival:b at:c channel:d", {"now": ""}),
    ],
)
def test_a_typed_line_gives_the_options(line, options):
    assert command_in(line, [START], {"bob": 42, "card-room": 7})["options"] == options


@pytest.mark.parametrize("line", ["hello", "sevens start", "/sevens", "/sevens started", "try /sevens start"])
def test_other_lines_run_nothing(line):
    assert command_in(line, [START], {"bob": 42}) is None


@pytest.mark.parametrize(
    ("line", "words"), [(" /Admin x", ["admin", "x"]), ("/", []), ("/ hi", []), ("a /b", [])]
)
def test_only_a_slash_before_a_word_is_meant_as_a_command(line, words):
    assert words_of(line) == words
