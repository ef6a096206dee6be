"""Reads a command that was typed or pasted whole, such as "/sevens start target:50".

Discord understands such a line. simcord's picker would post it as chat.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

Entry = Mapping[str, Any]
"""A command or an option as simcord's catalog describes it."""


def words_of(line: str) -> list[str]:
    """The words after the slash, in lower case. Chat has none."""
    return line.strip()[1:].lower().split() if re.match(r"\s*/\w", line) else []


def command_in(line: str, catalog: Iterable[Entry], ids: Mapping[str, int]) -> dict[str, Any] | None:
    """The action that runs the line, if it is a command. Unnamed values fill the options in order.

    `ids` gives the id for the lower-case name of a player, a role or a channel.
    """
    for entry in catalog:
        words = r"\s+".join(map(re.escape, entry["path"]))
        if match := re.fullmatch(rf"/{words}(\s.*)?", line.strip(), re.IGNORECASE | re.DOTALL):
            return {
                "kind": "run_command",
                "command_id": entry["commandId"],
                "path": entry["path"],
                "schema_fingerprint": entry["schemaFingerprint"],
                "options": _options(
                    match[1] or "", {option["name"]: option for option in entry["options"]}, ids
                ),
            }
    return None


def _options(text: str, declared: Mapping[str, Entry], ids: Mapping[str, int]) -> dict[str, object]:
    unnamed, *parts = re.split(r"\s([a-z]\w*):", text, flags=re.IGNORECASE)
    named = dict(zip(map(str.lower, parts[::2]), parts[1::2], strict=True))
    free = [name for name in declared if name not in named]
    if unnamed.strip() and not free:
        # Passed on as an option's name, to be refused and not dropped.
        return {unnamed.strip(): ""}
    values = dict(zip(free, unnamed.split(maxsplit=len(free) - 1), strict=False)) | named
    return {name: _value(value.strip(), declared.get(name, {}), ids) for name, value in values.items()}


def _value(text: str, option: Entry, ids: Mapping[str, int]) -> object:
    if option.get("type") in ("user", "channel", "mentionable"):
        return str(ids.get(text.lstrip("@#").lower(), text))
    if option.get("type") == "boolean":
        return {"true": True, "false": False}.get(text.lower(), text)
    for choice in option.get("choices") or ():
        if text.lower() in (choice["name"].lower(), str(choice["value"]).lower()):
            return str(choice["value"])
    return text
