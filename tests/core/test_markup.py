"""What every message is given on its way out."""

import json
import re

from bot.core.names import plain
from bot.delivery.messages import with_mentions
from tests.support.club import told


async def test_no_suit_sign_is_bare(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    _, panels = await club.sit(1)
    for message in (board, panels[club.ann]):
        sent = json.dumps([message.embeds[0].to_dict(), message.components], ensure_ascii=False)
        assert set(re.findall("[♣♦♥♠](.)", sent)) == {"\ufe0e"}


async def test_commands_can_be_tapped_also_after_a_restart(club):
    (sevens,) = (each for each in await club.env.bot.tree.fetch_commands() if each.name == "sevens")
    for _ in range(2):
        assert f"</sevens start:{sevens.id}>" in told(await club.slash(club.ann, "sevens hand"))
        await club.restart()


def test_a_name_cannot_become_a_command():
    for name in ("`/help`", "/help", "\\`/help`"):
        text = f"`7♦` {plain(name)} `8♦`"
        assert with_mentions(text, {"help": 1}) == text
