import pytest

from bot.playground.problems import what_it_takes, with_action, with_unknown_command

PLAIN = {"name": "x", "choices": [], "minValue": None, "maxValue": None, "minLength": None, "maxLength": None}
START = {
    "path": ["sevens", "start"],
    "invocation": "sevens start",
    "options": [{"name": "x", "takes": "Takes."}],
}
HAND = {"path": ["sevens", "hand"], "invocation": "sevens hand", "options": []}
TABLES = {"path": ["admin", "tables"], "invocation": "admin tables", "options": []}


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ({"type": "integer", "minValue": 0, "maxValue": 3600}, "a whole number from 0 to 3,600"),
        ({"type": "integer", "minValue": 1}, "a whole number of at least 1"),
        ({"type": "number"}, "a number"),
        ({"type": "string", "maxLength": 20}, "text of at most 20 characters"),
        ({"type": "string", "choices": [{"name": name} for name in "ABC"]}, "A, B or C"),
        ({"type": "boolean"}, "True or False"),
        ({"type": "user"}, "Alice or Bob"),
    ],
)
def test_an_option_says_what_it_takes(option, words):
    assert what_it_takes(PLAIN | option, ["Alice", "Bob"]) == f"“x” takes {words}."


@pytest.mark.parametrize(
    ("command", "name", "given", "words"),
    [
        (START, "x", {"x": "abc"}, "“abc” will not do. Takes."),
        (START, "x", {}, "A value is missing. Takes."),
        (START, "y", {"y": "1"}, "/sevens start has no option “y”. Use x."),
        (HAND, "y", {"y": ""}, "/sevens hand has no option “y”. It takes none."),
    ],
)
def test_a_refused_option_is_named(command, name, given, words):
    assert with_action({"diagnostics": [{"subject": {"commandOption": name}}]}, command, given) == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/Sevens begin", "Choose /sevens start or /sevens hand."),
        ("/admin tables", "/admin is for those who manage the server. Change “Viewing as” to Alice."),
        ("/poker", "There is no command /poker. Type / to see them all."),
    ],
)
def test_a_command_that_is_not_on_offer_is_explained(line, words):
    assert with_unknown_command(line, [START, HAND], [START, HAND, TABLES], "Alice") == words
