"""Puts into words why a command or a press came to nothing."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.playground.typed import Entry, words_of

_KINDS = {"integer": "a whole number", "number": "a number", "boolean": "True or False", "string": "text"}


def what_it_takes(option: Entry, players: Iterable[str]) -> str:
    return f"“{option['name']}” takes {_accepted(option, players)}."


def with_action(receipt: Mapping[str, Any], command: Entry | None, given: Mapping[str, object]) -> str | None:
    """What went wrong with an action, by simcord's receipt, or None if all went well."""
    for diagnostic in receipt["diagnostics"]:
        if command and (name := (diagnostic.get("subject") or {}).get("commandOption")):
            return _with_option(name, command, given)
    if receipt["settlement"] == "timeout":
        return "The bot is taking very long. Its answer will show when it comes."
    if receipt["rejected"]:
        return "That did not reach the bot, perhaps because the message has changed. Try again."
    if receipt["settlement"] != "settled" or receipt["acknowledgement"] == "unacknowledged":
        return "The bot did not answer. The terminal may say why."
    return None


def with_unknown_command(
    line: str, offered: Iterable[Entry], for_managers: Iterable[Entry], manager: str
) -> str:
    name = words_of(line)[0]
    if relatives := [f"/{entry['invocation']}" for entry in offered if entry["path"][0] == name]:
        return f"Choose {_one_of(relatives)}."
    if any(entry["path"][0] == name for entry in for_managers):
        return f"/{name} is for those who manage the server. Change “Viewing as” to {manager}."
    return f"There is no command /{name}. Type / to see them all."


def _with_option(name: str, command: Entry, given: Mapping[str, object]) -> str:
    options = {option["name"]: option for option in command["options"]}
    if name not in options:
        choice = f"Use {_one_of(options)}." if options else "It takes none."
        return f"/{command['invocation']} has no option “{name}”. {choice}"
    fault = f"“{given[name]}” will not do." if given.get(name, "") != "" else "A value is missing."
    return f"{fault} {options[name]['takes']}"


def _accepted(option: Entry, players: Iterable[str]) -> str:
    if option["choices"]:
        return _one_of(choice["name"] for choice in option["choices"])
    if option["type"] == "user":
        return _one_of(players)
    kind = _KINDS.get(option["type"], f"a {option['type']}")
    if option["type"] == "string":
        length = _between(option["minLength"], option["maxLength"])
        return f"{kind}{length} characters" if length else kind
    return kind + _between(option["minValue"], option["maxValue"])


def _between(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f" of at most {most:,}"
    return f" of at least {least:,}" if most is None else f" from {least:,} to {most:,}"


def _one_of(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
