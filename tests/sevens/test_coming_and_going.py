"""Larger tables, latecomers and slow games."""

import re

import pytest

from bot.pages.service import deletion, exports
from engine.cards import label
from engine.sevens.match.clock import DAY, HOUR, LAPSE_DAYS, WATCHING_SECONDS
from engine.sevens.ratings import NEW_RATING, Rating, ai_rating, rate
from engine.sevens.ratings import shown as points
from engine.sevens.rules import places
from tests.support.club import button_id, enabled, hand, labels, opened, shown, told

YES = "Yes, let them in"


def pings(club):
    return [each for each in club.public_messages() if each.mentions]


def pinged(club):
    return [user.id for ping in pings(club) for user in ping.mentions]


def pinged_for_a_turn(club):
    return [user.id for ping in pings(club) if "your turn" in ping.content for user in ping.mentions]


async def let_in(club, table, person):
    waiting = opened(await person.click(table, label="Join"))
    await club.ann.click(table, label=YES)
    return waiting


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "level"), [(5, "easy"), (6, "medium"), (7, "hard")])
async def test_a_larger_table_plays_to_a_rating_with_hint_and_review(club, seats, level):
    table, panels = await club.sit(2, seats=seats, difficulty=level)
    await club.play_until_a_card(panels, club.ann)
    await club.take_help(club.ann, panels[club.ann], "Hint")
    assert "**Hint:**" in shown(panels[club.ann])
    await club.play_match(table, panels)
    assert len(re.findall(r"\*\*#\d\*\*", shown(table))) == seats
    assert table.attachments
    assert "review of round" in shown(opened(await club.bo.click(table, label="Review")))
    assert (await club.record(club.bo))["rating"] != [*NEW_RATING]


async def test_the_host_is_offered_a_seat_for_the_fifth_up_to_seven(club):
    table = await club.open(club.ann, "sevens start")
    for person in club.people[1:4]:
        await person.click(table, label="Join")
    waiting = opened(await club.ed.click(table, label="Join"))
    assert "**Ed** would like to play too. **Ann**, add one more seat?" in shown(table)
    assert "host is asked" in shown(waiting)
    assert "host decides" in told(await club.bo.click(table, label=YES))
    await club.ann.click(table, label=YES)
    assert "You have a seat" in shown(waiting)
    join = button_id(table, "Join")
    for name in ("Flo", "Gus"):
        await let_in(club, table, club.member(name))
    assert "Join" not in enabled(table)
    assert "All 7 seats" in told(await club.press_id(club.manager, table, join))
    await club.ann.click(table, label="Start")
    assert len(hand(waiting)) in (7, 8)


async def test_a_no_holds_until_the_next_deal(club):
    table, panels = await club.sit(1, target=500)
    waiting = opened(await club.bo.click(table, label="Join"))
    assert "**Bo** asks for an AI" in shown(panels[club.ann])
    await club.ann.click(panels[club.ann], label="No")
    assert "no seat for you" in shown(waiting)
    await club.env.advance_time(20)
    assert "no seat for you" in told(await club.bo.click(table, label="Join"))
    await club.play_round(panels)
    await club.ann.click(table, label="Next round")
    assert "host is asked" in told(await club.bo.click(table, label="Join"))


async def test_a_latecomer_takes_an_ais_seat_and_total_from_the_next_deal_unrated(club):
    table, panels = await club.sit(1, difficulty="easy")
    panel = await let_in(club, table, club.bo)
    assert labels(panel) == ["Leave", "Refresh"]
    await club.restart()
    await club.refresh(club.ann, panels[club.ann])
    await club.play_round(panels)
    total = (await club.match(table)).totals[1]
    await club.ann.click(table, label="Next round")
    assert re.search(f"Bo.* cards · {total} pt", shown(table))
    panels[club.bo] = opened(await club.bo.click(pings(club)[0], label="My hand"))
    await club.play_round(panels)
    await club.finish(1)
    assert "Bo: took over a seat, so it does not count" in shown(table)
    assert await club.record(club.bo) is None
    expected = rate([NEW_RATING, *[ai_rating("easy", 4)] * 3], list(places((await club.match(table)).totals)))
    assert (await club.record(club.ann))["rating"][0] == expected[0].mu


@pytest.mark.parametrize("who_takes_it", ["bo", "ed"])
async def test_a_leaver_stays_last_whoever_takes_the_seat(club, who_takes_it):
    table, panels = await club.sit(4)
    assert "Join" not in labels(table)
    await club.confirm(club.bo, "sevens leave")
    del panels[club.bo]
    person = getattr(club, who_takes_it)
    await club.env.advance_time(20)
    panel = await let_in(club, table, person)
    await club.play_round(panels)
    await club.ann.click(table, label="Next round")
    assert (await club.match(table)).seat_of(person.id) == 1
    assert hand(panel) == [*map(label, (await club.match(table)).round.hands[1])]
    await club.finish(1)
    assert "Bo: rated as last" in shown(table)
    assert points(Rating(*(await club.record(club.bo))["rating"])) < points(NEW_RATING)
    assert await club.record(club.ed) is None
    assert "Sevens" in shown(await club.open(club.bo, "history"))


async def test_someone_who_only_asked_for_a_seat_can_be_deleted(club):
    table, panels = await club.sit(1)
    await club.play_round(panels)
    await club.bo.click(table, label="Join")
    assert labels(await club.open(club.bo, "history")) == ["Home"]
    assert (await exports.export(club.app, club.bo.id))["sevens_matches"][0]["your_name"] == "Bo"
    await deletion.delete(club.app, club.bo.id)
    stored = str(await club.sql("SELECT * FROM sevens_tables, sevens_members"))
    assert str(club.bo.id) not in stored
    assert '"Bo"' not in stored


@pytest.mark.parametrize(("clock", "turn"), [(HOUR, HOUR), (3 * DAY, 3 * DAY), (0, LAPSE_DAYS * DAY)])
async def test_a_slow_table_pings_each_turn_and_once_before_it_ends(club, clock, turn):
    _, panels = await club.sit(2, clock=clock)
    for _ in range(3):
        await club.env.advance_time(WATCHING_SECONDS + 1)
        await club.take_turn(panels)
        assert pinged(club) == [club.on_turn(panels).id]
    person, (first,) = club.on_turn(panels), pings(club)
    await club.env.advance_time(turn / 2 - 5)
    assert pings(club) == [first]
    await club.env.advance_time(turn / 2 - 5)
    (second,) = pings(club)
    assert (second.id > first.id, pinged(club)) == (True, [person.id])
    await club.take_turn({person: opened(await person.click(second, label="My hand"))})
    assert second not in pings(club)


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("clock", [0, DAY])
async def test_someone_who_has_just_pressed_is_pinged_only_after_three_minutes(club, clock, restarts):
    _, panels = await club.sit(2, clock=clock)
    await club.refresh(club.bo, panels[club.bo])
    for _ in range(6):
        await club.take_turn(panels)
        await club.env.advance_time(20)
        assert not pinged_for_a_turn(club)
    person = club.on_turn(panels)
    if restarts:
        await club.restart(downtime=600)
    await club.env.advance_time(155)
    assert not pinged_for_a_turn(club)
    await club.env.advance_time(30 if restarts else 10)
    assert pinged_for_a_turn(club) == [person.id]
    (ping,) = pings(club)
    assert "\n" not in ping.content
    await club.restart()
    await club.env.advance_time(HOUR)
    assert pings(club) == [ping]


async def test_join_counts_as_such_a_press(club):
    _, panels = await club.sit(2, clock=DAY)
    await club.play_until_a_card(panels, club.bo)
    assert not pinged_for_a_turn(club)


async def test_a_slow_table_honours_the_ping_setting_and_auto_and_deals_by_itself(club):
    table, panels = await club.sit(2, clock=DAY, target=500)
    settings = await club.open(club.bo, "settings")
    await club.bo.click(settings, label=next(name for name in labels(settings) if "ings" in name))
    await club.set_auto(club.ann, "on")
    while person := club.on_turn(panels):
        await club.refresh(club.ann, panels[club.ann])
        await club.env.advance_time(WATCHING_SECONDS + 1)
        assert pinged_for_a_turn(club) == [club.ann.id] * (person == club.ann)
        await club.take_turn(panels)
    assert not pings(club)
    await club.env.advance_time(61)
    assert "round 2" in shown(table)


async def test_a_slow_lobby_and_vote_last_a_turn_and_an_idle_lobby_that_pinged_shrinks_to_a_line(club):
    lobby = await club.open(club.cy, "sevens start", clock=DAY, invite=club.di)
    assert "1 day a turn" in shown(lobby)
    table, panels = await club.sit(2, clock=DAY, target=50)
    person = await club.play_until_a_card(panels)
    await club.take_turn(panels)
    await club.take_help(person, panels[person], "Undo")
    await club.env.advance_time(DAY - 5)
    assert ("Join" in labels(lobby), "Agree" in labels(table)) == (True, True)
    await club.env.advance_time(10)
    assert "Agree" not in labels(table)
    assert not lobby.embeds
    assert "nobody started it" in lobby.content


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("1", {"1 minute": 60, "1 hour": HOUR, "1 day": DAY}), ("90", {"90 seconds": 90, "90 minutes": 5400})],
)
async def test_the_clock_is_suggested_in_words(club, typed, offered):
    found = await club.ann.autocomplete(club.channel, "sevens start", "clock", typed)
    assert {each["name"]: int(each["value"]) for each in found} == offered
