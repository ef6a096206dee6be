"""The daily Sevens deal, and house rules, through Discord."""

import re
from datetime import date

import pytest

from bot.ledger.days import GRACE_SECONDS, ranking_closes
from bot.pages.service import deletion, exports
from bot.sevens.service import daily
from engine.sevens.match.clock import DAY
from tests.support.club import enabled, game_id, hand, labels, opened, playable, shown, told

pytestmark = [pytest.mark.usefixtures("patient"), pytest.mark.slow]


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(daily, "LONGEST_WAIT", 60)


async def finished(club, person):
    panel = await club.open(person, "sevens daily")
    await club.finish(game_id(panel))
    return panel


def total_on(panel):
    return int(re.search(r"Total: (\d+)", shown(panel))[1])


@pytest.mark.database
async def test_everyone_gets_the_same_cards_and_one_attempt_that_counts_where_it_is_opened(club):
    panel = await club.open(club.ann, "sevens daily")
    dailies = opened(await club.bo.click(await club.open(club.bo, "play"), label="Daily"))
    other = opened(await club.bo.click(dailies, label="Play today's Sevens"))
    assert hand(panel) == hand(other) and not {"Hint", "Undo"} & set(labels(panel))
    await club.restart()
    ann_there, channel = club.elsewhere(club.ann)
    assert game_id((await ann_there.slash(channel, "sevens daily")).response) == game_id(panel)
    await club.confirm(club.bo, "sevens leave")
    assert "Not finished" in shown(await club.open(club.bo, "sevens daily"))

    await club.finish(game_id(panel))
    result = await club.open(club.ann, "sevens daily")
    hard, best = map(int, re.findall(r"(?:seat|hindsight): (\d+)", shown(result)))
    assert (
        best <= min(hard, total_on(result)) and "1st of 2" in shown(result) and "Again" not in labels(result)
    )
    today = shown(await club.open(club.cy, "leaderboard", game="daily-sevens"))
    assert f"Ann · {total_on(result)} pts" in today and "Bo · gave up" in today
    week = (await ann_there.slash(channel, "leaderboard", game="daily-sevens", period="week")).response
    assert f"Ann · 1 day · +{total_on(result) - best}" in shown(week)
    stats = shown(await club.open(club.ann, "stats"))
    assert "Days in a row: 1" in stats and f"{total_on(result) - best} over the best" in stats
    assert "Daily Sevens · 2026-01-01" in shown(await club.open(club.ann, "history"))
    assert not await club.record(club.ann) and not club.public_messages()
    await club.ann.click(result, label="Share")
    [shared] = club.posted_by_the_bot()
    assert "Total" in shown(shared) and not re.search("[♣♦♥♠]", shown(shared))

    [exported] = (await club.as_bot(exports.export(club.app, club.ann.id)))["daily_attempts"]
    assert exported["status"] == "finished"
    await club.as_bot(deletion.delete(club.app, club.ann.id))
    assert await club.sql("SELECT user_id FROM attempts") == [(club.bo.id,)]


async def test_the_review_opens_at_once_and_only_the_best_line_waits_for_the_ranking_to_close(club):
    panel = await finished(club, club.ann)
    best = int(re.search(r"hindsight: (\d+)", shown(panel))[1])
    await club.ann.click(panel, label="Review")
    assert "Your review of round" in shown(panel)
    other_rounds = [name for name in labels(panel) if name.startswith("Round")]
    await club.env.advance_time(DAY + GRACE_SECONDS - 600)
    assert "opens when" in told(await club.ann.click(panel, label="Best possible"))
    await club.env.advance_time(600)
    paid = []
    for way_in in ("Best possible", *other_rounds):
        await club.ann.click(panel, label=way_in)
        while "Next" in enabled(panel):
            await club.ann.click(panel, label="Next")
        paid += re.findall(r"Your penalty: (\d+)", shown(panel))
    assert len(paid) == 3 and sum(map(int, paid)) == best
    await club.ann.click(panel, label="Back")
    assert f"hindsight: {best}" in shown(panel)


async def test_an_attempt_counts_until_an_hour_after_midnight_and_the_next_deal_is_ready(club):
    await club.slash(club.manager, "admin daily", channel=club.channel, hour=6)
    panels = {each: await club.open(each, "sevens daily") for each in (club.ann, club.bo, club.cy)}
    assert len(await club.sql("SELECT day FROM sevens_dailies")) == 3
    await club.env.advance_time(DAY + 60)
    closes = int(ranking_closes(date(2026, 1, 1)))
    assert f"deadline <t:{closes}:R>" in shown(await club.open(club.ann, "sevens daily"))
    yesterdays = await finished(club, club.ann)
    assert game_id(yesterdays) == game_id(panels[club.ann]) and "2026-01-01" in shown(yesterdays)
    assert "2 days in a row" in shown(await finished(club, club.ann))
    await club.env.advance_time(GRACE_SECONDS)
    await club.finish(game_id(panels[club.bo]))
    await club.press_id(club.bo, panels[club.bo], f"sv:{game_id(panels[club.bo])}:0:refresh:")
    assert "Not ranked" in shown(panels[club.bo])
    assert game_id(await club.open(club.cy, "sevens daily")) > game_id(panels[club.cy])
    await club.cy.click(panels[club.cy], label=enabled(panels[club.cy])[0])
    assert "Not ranked" in shown(panels[club.cy])
    await club.env.advance_time(6 * GRACE_SECONDS)
    post = shown(club.posted_by_the_bot()[-1])
    assert "Yesterday's best: Ann · 1 ★" in post and "Bo · 2 ★" in post and "Cy" not in post


async def test_a_first_press_does_not_wait_for_a_slow_search(club, monkeypatch):
    monkeypatch.setattr(daily, "LONGEST_WAIT", 0)
    assert "still being shuffled" in told(await club.slash(club.ann, "sevens daily"))
    assert "round 1 of 3" in shown(await club.open(club.ann, "sevens daily"))


async def test_three_play_ristiseiska_with_done_and_the_token(club):
    await club.slash(club.manager, "admin defaults", rules="ristiseiska")
    assert "an 8 needs its 6" in shown(await club.open(club.di, "sevens night"))
    lobby = shown(await club.open(club.ed, "sevens start", rules="hearts"))
    assert "seven of hearts opens" in lobby and "rated" not in lobby.lower()
    table, panels = await club.sit(3, seats=3, rounds=1)
    pressed, saw_token = [], False
    while "Rematch" not in labels(table):
        for person, panel in panels.items():
            saw_token |= "🪙" in shown(panel)
            if moves := [each for each in enabled(panel) if each in ("Done", "Pass")] or playable(panel):
                pressed.append(moves[0])
                await person.click(panel, label=moves[0])
    assert (
        pressed[0] == "7♣" and "Done" in pressed and saw_token and "passed last: 25 included" in shown(table)
    )
