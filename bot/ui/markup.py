"""The last touches to any text on its way to Discord."""

import re
from collections.abc import Mapping

_BARE_SIGN = re.compile("[♣♦♥♠](?![\ufe0e\ufe0f])")
# A player's name cannot hold one, because its backticks are escaped.
_COMMAND = re.compile(r"(?<!\\)`/(([a-z]+)(?: [a-z]+)?)`")


def with_text_signs(text: str) -> str:
    """A phone draws a bare suit sign as an emoji, and ♠ and ♣ then vanish on the dark theme."""
    # Looking for each sign is many times quicker than the pattern, on the long texts of emojis.
    has_sign = "♣" in text or "♦" in text or "♥" in text or "♠" in text
    return _BARE_SIGN.sub(lambda sign: sign[0] + "\ufe0e", text) if has_sign else text


def with_mentions(text: str, command_ids: Mapping[str, int]) -> str:
    """Commands that are written as code become mentions, which can be tapped.

    >>> with_mentions("Try `/sevens hand` or `/help`.", {"sevens": 7})
    'Try </sevens hand:7> or `/help`.'
    """

    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]}:{command_ids[found[2]]}>" if found[2] in command_ids else found[0]

    return _COMMAND.sub(mention, text) if "`/" in text else text
