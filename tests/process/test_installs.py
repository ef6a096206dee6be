"""A user's install, over real HTTP and with Discord's own payloads."""

from standin.players import Party
from standin.server import until
from standin.world import Person, Place


def in_channel_of(discord, person):
    return [each for each in discord.messages.values() if each.channel_id == person.channel_id]


async def test_tables_live_on_tokens_and_a_private_one_is_known_for_what_it_is(bot, discord):
    for place in (Place.FOREIGN_SERVER, Place.GROUP_DM):
        party = await Party.sit(discord, Person(place=place), 2)
        step = party.step
        await discord.press(*party.next_press())
        await until(lambda party=party, step=step: party.step > step and party.is_current)

    loner = Person(place=Place.STRICT_SERVER)
    await discord.command(loner, "sevens start")
    await until(lambda: len(in_channel_of(discord, loner)) == 2)
    lobby, notice = in_channel_of(discord, loner)
    assert "only to you, and does not say why" in notice.body["content"]
    await discord.press(loner, lobby, lobby.enabled("start")[0])
    await until(lambda: lobby.enabled("card", "pass"))

    assert not discord.refusals
    assert " ERROR " not in bot.output
