"""What can raise a rating, and that nothing dodges a loss."""

import pytest

from bot.services import privacy
from bot.services.sevens import results
from bot.services.sevens.clock import LAPSE_DAYS
from bot.storage import standings
from bot.storage.preferences import Player
from bot.storage.table import Seat
from engine.sevens.ratings import AI_RATINGS, NEW_RATING, Rating, rate, shown
from tests.club import shown as text_of

START = shown(NEW_RATING)
DAY = 24 * 60 * 60
ANN_WINS, ANN_LOSES = (0, 40, 60, 100), (100, 0, 40, 60)


async def ratings_after(club, totals, ann=(), **changes):
    """Ann's and Bo's ratings after a match that went as told."""
    table = await club.stored(await club.open(club.ann, "sevens start"))
    people = [Seat(user_id=person.id, name=person.name, own_cards=30) for person in (club.ann, club.bo)]
    people[0] = people[0].model_copy(update=dict(ann))
    seats = [*people, Seat(level="medium"), Seat(level="medium")]
    table = table.model_copy(update={"seats": seats, "penalties": [totals], "phase": "finished"} | changes)
    async with club.app.database.writing() as connection:
        await standings.reset(connection, club.guild.id, "sevens", "")
        await results.record(connection, table, club.app.now())
    return [await rating(club, person) for person in (club.ann, club.bo)]


async def rating(club, person):
    return shown(Rating(*(await club.record(person))["rating"]))


@pytest.mark.parametrize("ann", [{"assisted": True}, {"stand_in_cards": 30}, {"walked_out": True}])
async def test_help_forfeits_a_gain_keeps_a_loss_and_leaves_the_others_alone(club, ann):
    for totals in (ANN_WINS, ANN_LOSES):
        fair, helped = await ratings_after(club, totals), await ratings_after(club, totals, ann)
        assert (fair[0] > START) == (totals == ANN_WINS)
        assert helped[0] <= min(START, fair[0])
        assert helped[1] == fair[1] != START


async def test_a_short_match_is_not_rated_but_its_win_counts(club):
    assert await ratings_after(club, ANN_WINS, target=99) == [START, START]
    assert (await club.record(club.ann))["wins"] == 1


async def test_an_unfinished_match_can_only_lower_a_rating(club):
    ann, bo = await ratings_after(club, ANN_LOSES, phase="ended")
    assert ann < START == bo
    assert (await club.record(club.bo))["wins"] == 0


async def test_a_shared_first_place_is_a_win_for_both(club):
    ann, bo = await ratings_after(club, (10, 10, 50, 100))
    assert ann == bo > START
    assert [(await club.record(person))["wins"] for person in (club.ann, club.bo)] == [1, 1]


@pytest.mark.parametrize("command", ["sevens leave", "sevens end"])
async def test_walking_away_from_a_hand_is_a_loss(club, command):
    await club.sit(1)
    await club.slash(club.ann, command)
    assert await rating(club, club.ann) < START


async def test_ending_a_match_at_once_costs_the_others_nothing(club):
    await club.sit(2)
    await club.slash(club.ann, "sevens end")
    assert await rating(club, club.ann) < START == await rating(club, club.bo)


async def test_letting_a_match_lapse_is_a_loss(club):
    await club.sit(1)
    await club.env.advance_time(LAPSE_DAYS * DAY + 1)
    assert await rating(club, club.ann) < START


async def test_the_month_starts_afresh_and_the_rating_carries_on(club):
    await club.play_match(*await club.sit(1))
    await club.env.advance_time(32 * DAY)
    assert "Nobody" in text_of(await club.open(club.ann, "leaderboard", game="sevens", period="month"))
    await club.play_match(*await club.sit(1, target=25))
    now = await rating(club, club.ann)
    assert now != START
    for period, matches in (("month", "1 match "), ("all", "2 matches")):
        leaders = text_of(await club.open(club.ann, "leaderboard", game="sevens", period=period))
        assert f"rating {now}" in leaders
        assert matches in leaders
    stats = await club.open(club.bo, "stats", player=club.ann)
    assert f"rating {now}" in text_of(stats)
    assert (await stats.attachments[0].read()).startswith(b"\x89PNG")


async def test_an_early_end_weighs_in_full_only_on_the_one_who_ended_it(club):
    early, late = (10, 0, 5, 5), (90, 0, 5, 5)
    cases = [(early, {}), (late, {}), (early, {"ended_it": True})]
    ratings = [(await ratings_after(club, totals, ann, phase="ended"))[0] for totals, ann in cases]
    assert START > ratings[0] > ratings[1] > ratings[2]


async def test_stalling_is_the_stallers_loss_and_anyone_may_end_it(club):
    table, panels = await club.sit(2, clock=0)
    await club.play_until_a_card(panels, club.ann)
    await club.env.advance_time(DAY + 1)
    await club.slash(club.bo, "sevens end")
    assert await rating(club, club.ann) < START == await rating(club, club.bo)
    assert "rated as last" in text_of(table)


async def test_deleting_ones_data_changes_nothing_in_the_others_ratings(club):
    strong = Rating(35, 2)
    async with club.app.database.writing() as connection:
        record = standings.SevensRecord(rating=strong, matches=9)
        await standings.save(
            connection, club.guild.id, standings.sevens_leaderboard(), Player(club.bo.id), "Bo", record
        )
    table, _ = await club.sit(2)
    await privacy.delete(club.app, club.bo.id)
    await club.slash(club.ann, "sevens leave")
    medium = AI_RATINGS["medium"]
    expected = rate([NEW_RATING, strong, medium, medium], [5, 1, 1, 1])[0]
    assert (await club.record(club.ann))["rating"][0] == expected.mu
    assert not any(seat.strength for seat in (await club.stored(table)).seats)
