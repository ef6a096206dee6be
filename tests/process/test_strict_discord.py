"""The real process against the stand-in's refusals: buttons that are gone, and a ban."""

import asyncio

from standin.guests import text_of
from standin.players import Party
from standin.server import outcome, until
from standin.world import Person


async def test_seven_who_press_join_in_the_same_instant_all_get_an_answer(bot, discord):
    host = Person()
    table = await discord.command(host, "sevens start", seats=7)
    discord.push_back()
    discord.network.people_are_far = True
    join = table.enabled("join")[0]

    presses = await asyncio.gather(*(discord.press(host.neighbour(), table, join) for _ in range(7)))

    assert not any(each.has_failed for each in presses)
    assert all([(await outcome(each)).is_private for each in presses])
    assert not (await discord.press(host.neighbour(), table, join)).came_for_a_gone_button


async def test_my_hand_outlasts_other_peoples_moves_and_a_played_card_does_not(bot, discord):
    party = await Party.sit(discord, Person(), 4)
    discord.network.round_trip, discord.network.people_are_far = 0.1, True
    my_hand, step = party.table.enabled("hand")[0], party.step
    person, panel, _ = turn = party.next_press()

    await discord.press(*turn)
    await until(lambda: party.step > step and party.is_current)

    assert (await discord.press(*turn)).came_for_a_gone_button
    assert (await outcome(await discord.press(person, party.table, my_hand))).labels == panel.labels


async def test_a_ban_stops_every_request_and_costs_no_turn(bot, discord):
    party = await Party.sit(discord, Person(), 2, clock=15)
    discord.push_back()
    discord.ban(20)
    step = party.step

    assert (await discord.press(*party.next_press())).has_failed
    await until(lambda: "Cloudflare has banned" in bot.output)
    refused = len(discord.banned_requests)
    assert (await discord.press(*party.next_press())).has_failed
    await until(lambda: "ban is over" in bot.output)

    assert len(discord.banned_requests) == refused
    if not any(request.route == "callback" for request in discord.banned_requests):
        # An edit met the ban before the first press came, so that press did not count.
        await discord.press(*party.next_press())
    await until(lambda: party.step > step and party.is_current)
    assert "ran out" not in text_of(party.table)
    assert bot.output.count(" ERROR ") == 1
