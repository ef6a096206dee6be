"""Trying the cards of a shared Quick Sevens."""

import pytest

from bot.sevens.service import gate
from tests.support.club import button_id, game_id, labels, opened, shown, told

pytestmark = pytest.mark.database


async def played(club, person, panel):
    await club.finish(table_id := game_id(panel))
    return (await club.as_bot(gate.load(club.app, table_id))).table


@pytest.fixture
async def origin(club):
    panel = opened(await club.ann.click(await club.open(club.ann, "play"), label="Quick Sevens"))
    table = await played(club, club.ann, panel)
    await club.ann.click(panel, label="Share")
    return table


def post(club):
    return club.posted_by_the_bot()[0]


async def tried(club, person):
    return opened(await person.click(post(club), label="Try these cards"))


async def test_a_friend_gets_the_same_seat_rounds_and_opponents_and_is_listed(club, origin):
    assert not set("♣♦♥♠") & set(shown(post(club))) and origin.match.seed not in str(post(club).components)
    await club.restart()
    panel = await tried(club, club.bo)

    table = await played(club, club.bo, panel)

    assert (table.match.round.dealt, table.match.penalties) == (
        origin.match.round.dealt,
        origin.match.penalties,
    )
    assert "**#1** Ann" in shown(post(club)) and "**#1** Bo" in shown(post(club))
    assert "★" in shown(panel) and "Share" not in labels(panel)
    assert "First tries**\n**#1** Ann" in shown(panel)


async def test_a_second_try_earns_one_star_and_leaves_the_first_listed(club, origin):
    await club.take_turn({club.bo: await tried(club, club.bo)})
    asked = await club.slash(club.bo, "sevens leave")
    assert "gives up your first try" in told(asked)
    await club.agree(club.bo, asked)
    assert "Bo · gave up" in shown(post(club))
    await club.env.advance_time(60)

    panel = await tried(club, club.bo)
    assert "played these cards before" in shown(panel)
    table = await played(club, club.bo, panel)

    assert table.stars[club.bo.id].stars == 1 and "Bo · gave up" in shown(post(club))


async def test_leaving_before_a_move_spends_no_try(club, origin):
    await tried(club, club.bo)
    await club.confirm(club.bo, "sevens leave")
    assert "Bo" not in shown(post(club))
    await club.env.advance_time(60)

    table = await played(club, club.bo, await tried(club, club.bo))

    assert table.stars[club.bo.id] == origin.stars[club.ann.id] and "**#1** Bo" in shown(post(club))


async def test_it_outlives_the_data_of_whoever_shared_it_but_not_everyones(club, origin):
    await played(club, club.bo, await tried(club, club.bo))
    pressed = button_id(post(club), "Try these cards")

    await club.delete_data(club.ann)
    assert "Ann" not in shown(post(club)) and "round 1" in shown(await tried(club, club.cy))

    await club.delete_data(club.bo)
    assert "challenge is over" in shown(post(club)) and not labels(post(club))
    assert "challenge is over" in told(await club.press_id(club.di, post(club), pressed))


async def test_a_reset_gives_no_second_first_try(club, origin):
    await played(club, club.bo, await tried(club, club.bo))
    await club.confirm(club.manager, "admin reset", player=club.bo)
    await club.env.advance_time(60)

    table = await played(club, club.bo, await tried(club, club.bo))

    assert table.stars[club.bo.id].stars == 1


async def test_help_asks_before_it_costs_stars_and_a_hidden_player_shares_nothing(club):
    await club.ann.click(await club.open(club.ann, "settings"), label="Hide me: off")
    panel = opened(await club.ann.click(await club.open(club.ann, "play"), label="Quick Sevens"))
    await club.play_until_a_card({club.ann: panel})

    await club.ann.click(panel, label="Hint")
    assert "one star at most" in shown(panel)

    await club.finish(game_id(panel))
    assert "You are hidden" in told(await club.ann.click(panel, label="Share"))
    assert not club.posted_by_the_bot()
