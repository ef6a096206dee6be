"""Periods, sharing, and a record against another player."""

import pytest

from tests.support.club import button_id, enabled, labels, shown, told
from tests.support.seahaven_play import ask_for, win

pytestmark = pytest.mark.database

DAY = 24 * 60 * 60


async def win_deal(club, person, number=1):
    await win(club, person, await club.open(person, "seahaven play", deal=number))


async def hide(club, person):
    await person.click(await club.open(person, "settings"), label="Hide me: off")


async def leaders(club, game, **options):
    return shown(await club.open(club.ed, "leaderboard", game=game, **options))


def shared(club):
    """What Share has posted, which is all that has no buttons."""
    return [shown(each) for each in club.public_messages() if not each.components]


async def test_a_deal_counts_in_the_week_and_month_of_its_first_win(club):
    async def counts():
        pages = [await leaders(club, "seahaven", period=each) for each in ("week", "month", "all")]
        return [int(page.partition("Ann · ")[2][:1] or 0) for page in pages]

    await win_deal(club, club.ann)
    assert await counts() == [1, 1, 1]
    # The simulated calendar begins on Thursday 1 January.
    await club.env.advance_time(3 * DAY)
    assert await counts() == [1, 1, 1]
    await club.env.advance_time(DAY)
    await win_deal(club, club.ann)
    assert await counts() == [0, 1, 1]
    await club.env.advance_time(31 * DAY)
    await win_deal(club, club.ann, 2)
    assert await counts() == [1, 1, 2]


async def test_daily_wins_add_up_once_on_each_server_where_they_were_entered(club):
    ann, channel = club.elsewhere(club.ann)
    helped = await club.open(club.bo, "seahaven daily")
    await ask_for(club.bo, helped, "Hint")
    await club.bo.click(helped, label=next(each for each in labels(helped) if each.startswith("Yes")))
    await win(club, club.bo, helped)
    await win(club, ann, (await ann.slash(channel, "seahaven daily")).response)
    assert "Ann" not in await leaders(club, "daily", period="week")
    for _ in range(2):
        await club.open(club.ann, "seahaven daily")
    await club.env.advance_time(DAY)
    assert "Nobody has finished today's" in await leaders(club, "daily")
    for period in ("week", "month", "all"):
        page = await leaders(club, "daily", period=period)
        assert "**#1** Ann · 1 day · +0\n**#2** Bo · 1 with help" in page
    await club.manager.click(await club.open(club.manager, "admin reset", game="daily"), label="Yes, reset")
    assert "Nobody is here" in await leaders(club, "daily", period="all")
    assert "Ann" in shown((await ann.slash(channel, "leaderboard", game="daily", period="all")).response)


@pytest.mark.parametrize(("command", "options"), [("leaderboard", {"game": "seahaven"}), ("stats", {})])
async def test_share_posts_the_page_once(club, command, options):
    assert "Share" not in labels(await club.open(club.ann, command, **options))
    await win_deal(club, club.ann)
    page = await club.open(club.ann, command, **options)
    share = button_id(page, "Share")
    await club.double_tap(club.ann, page, "Share")
    await club.restart()
    await club.press_id(club.ann, page, share)
    [posted] = shared(club)
    assert "Shared by Ann" in posted
    assert "Your rank" not in posted
    assert labels(page)[0] == "Shared" and enabled(page) == labels(page)[1:]


async def test_a_share_that_discord_refused_can_be_tried_again(club):
    await win_deal(club, club.ann)
    page = await club.open(club.ann, "stats")
    club.expects_faults = True
    for route in ("/channels/*", "/webhooks/*"):
        club.env.inject_error("POST", route, status=403)
    await club.ann.click(page, label="Share")
    assert (shared(club), enabled(page)) == ([], ["Share", "Home"])
    await club.ann.click(page, label="Share")
    assert len(shared(club)) == 1


async def test_whoever_hides_after_a_page_was_drawn_is_not_shared(club):
    for person in (club.ann, club.bo):
        await win_deal(club, person)
    own, theirs = await club.open(club.ann, "stats"), await club.open(club.bo, "stats", player=club.ann)
    page = await club.open(club.ann, "leaderboard", game="seahaven")
    await hide(club, club.ann)
    assert "You are hidden" in told(await club.ann.click(own, label="Share"))
    assert "to themselves" in told(await club.bo.click(theirs, label="Share"))
    assert "Share" not in labels(await club.open(club.ann, "stats"))
    await club.ann.click(page, label="Share")
    [posted] = shared(club)
    assert "Bo" in posted
    assert "Ann" not in posted


async def test_stats_of_another_player_has_your_record_against_them(club):
    table, _ = await club.finished_match(2, target=25)
    ann, bo = (await club.match(table)).totals[:2]
    assert ann != bo
    page = await club.open(club.ann, "stats", player=club.bo)
    own, theirs = ("once", "0 times") if ann < bo else ("0 times", "once")
    assert f"You finished ahead {own}\nBo finished ahead {theirs}" in shown(page)
    assert "No match together" in shown(await club.open(club.cy, "stats", player=club.bo))
    assert "Head to head" not in shown(await club.open(club.bo, "stats", player=club.bo))
    await club.ann.click(page, label="Share")
    assert f"Ann finished ahead {own}\nBo finished ahead {theirs}" in shared(club)[-1]
    await hide(club, club.ann)
    await club.ann.click(await club.open(club.ann, "stats", player=club.bo), label="Share")
    assert "Ann" not in shared(club)[-1]
