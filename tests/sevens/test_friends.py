"""Invitations, rematches and lobbies: nobody is left out, and nobody is pinged in vain twice."""

import json

import pytest

from bot.pages.service import deletion, exports
from tests.support.club import labels, opened, shown, table_number, told

HOUR = 3600


def pinged(club):
    """Everyone whom a new message was allowed to notify, in order."""
    bodies = [each.json or {} for each in club.env.http_requests if each.method == "POST"]
    allowed = [body.get("data", body).get("allowed_mentions") or {} for body in bodies]
    return [int(each) for one in allowed for each in (*one.get("users", ()), *one.get("roles", ()))]


async def invite(club, whom):
    asked = await club.slash(club.ann, "sevens start", invite=whom)
    return asked.response, told(asked)


@pytest.mark.database
async def test_an_invitation_pings_once_an_hour_unless_it_is_taken_up(club):
    lobby, _ = await invite(club, club.bo)
    assert f"<@{club.bo.id}>" in lobby.content and pinged(club) == [club.bo.id]
    assert "invited already" in (await invite(club, club.bo))[1] and pinged(club) == [club.bo.id]
    await club.bo.click(lobby, label="Join")
    await club.cy.click(lobby, label="Join")
    assert pinged(club) == [club.bo.id, club.ann.id] and f"<@{club.bo.id}>" in lobby.content
    await invite(club, club.bo)
    await club.env.advance_time(HOUR + 1)
    await invite(club, club.bo)
    assert pinged(club).count(club.bo.id) == 3


async def test_only_a_role_that_anyone_may_mention_and_a_willing_person_are_pinged(club):
    friends, staff = club.guild.create_role("Friends", mentionable=True), club.guild.create_role("Staff")
    await club.bo.click(await club.open(club.bo, "settings"), label="Pings: on")
    await club.env.settle()
    for refused in (staff, club.guild.default_role):
        assert "anyone may mention" in (await invite(club, refused))[1]
    assert "another person" in (await invite(club, club.ann))[1]
    assert not club.public_messages()
    assert "not pinged" in (await invite(club, club.bo))[1]
    await invite(club, friends)
    assert pinged(club) == [friends.id]


async def test_a_lobby_that_nobody_started_goes_unless_it_pinged_someone(club):
    await club.open(club.cy, "sevens start")
    await club.di.click(await club.open(club.di, "sevens start"), label="Leave")
    kept, _ = await invite(club, club.bo)
    await club.env.advance_time(601)
    assert [each.id for each in club.public_messages()] == [kept.id] and "nobody started" in shown(kept)


async def test_a_second_lobby_is_shown_the_first_and_can_move_there(club):
    first = await club.open(club.ann, "sevens start")
    offer = opened(await club.slash(club.bo, "sevens start"))
    assert "**Ann** is already" in shown(offer)
    await club.bo.click(offer, label="Join that table")
    assert [each.id for each in club.public_messages()] == [first.id]
    await club.ann.click(first, label="Start")
    assert "round 1" in shown(offer)


async def test_the_host_removes_someone_for_good(club):
    lobby = await club.open(club.ann, "sevens start")
    panel = opened(await club.bo.click(lobby, label="Join"))
    assert "host decides" in told(await club.bo.click(lobby, label="Remove someone"))
    await club.ann.click(opened(await club.ann.click(lobby, label="Remove someone")), label="Bo")
    assert "Bo" not in shown(lobby) and "removed you" in shown(panel)
    await club.restart()
    await club.ann.click(lobby, label="Start")
    assert "removed you" in told(await club.bo.click(lobby, label="Join"))
    assert "removed" in json.dumps(await club.as_bot(exports.export(club.app, club.bo.id)))


async def test_deleting_either_end_of_a_call_or_a_removal_leaves_no_trace(club):
    lobby, _ = await invite(club, club.bo)
    await club.cy.click(lobby, label="Join")
    await club.ann.click(opened(await club.ann.click(lobby, label="Remove someone")), label="Cy")
    assert (await club.as_bot(exports.export(club.app, club.bo.id)))["recent_calls"]
    for person in (club.bo, club.cy):
        await club.as_bot(deletion.delete(club.app, person.id))
    assert not await club.sql("SELECT * FROM calls")
    assert str(club.cy.id) not in str(await club.sql("SELECT state FROM sevens_tables"))


async def test_a_rematch_calls_those_who_stayed_and_an_admitted_latecomer(club):
    table, panels = await club.sit(3, rounds=1)
    await club.confirm(club.cy, "sevens leave")
    waiting = opened(await club.di.click(table, label="Join"))
    await club.ann.click(table, label="Yes, let them in")
    await club.finish(table_number(table))
    assert labels(waiting) == ["Rematch"]
    before = len(pinged(club))
    await club.ann.click(table, label="Rematch")
    assert pinged(club)[before:] == [club.bo.id, club.di.id]
    assert "rematch was called" in shown(panels[club.bo]) and "rematch was called" in shown(waiting)
    assert "You have a seat" in shown(opened(await club.di.click(waiting, label="Rematch")))


async def test_an_admitted_latecomer_is_shown_their_seat_and_can_withdraw(club):
    table, _ = await club.sit(2)
    await club.cy.click(table, label="Join")
    await club.ann.click(table, label="Yes, let them in")
    assert "**Cy** takes the seat of 🦢Swan\u00a0`AI`" in shown(table)
    assert "seat of **🦢Swan\u00a0`AI`**" in shown(await club.open(club.cy, "sevens hand"))
    await club.confirm(club.cy, "sevens leave")
    assert "Cy" not in shown(table) and not (await club.match(table)).knocks


async def test_a_start_tells_both_the_host_and_whoever_waited_for_a_fifth_seat(club):
    lobby = await club.open(club.ann, "sevens start")
    for person in club.people[1:]:
        panel = opened(await person.click(lobby, label="Join"))
    own = opened(await club.ann.click(lobby, label="Start"))
    assert "no seat to spare" in shown(panel)
    assert "without **Ed**" in shown(own) and "without **Ed**" in shown(lobby)


async def test_ones_result_is_offered_beside_the_channels_other_tables(club):
    await club.finished_match(1, target=25)
    await club.open(club.bo, "sevens start")
    which = await club.open(club.ann, "sevens table")
    assert "your result" in shown(which) and len(labels(which)) == 2


@pytest.mark.database
@pytest.mark.parametrize("options", [{}, {"game": "sevens"}])
async def test_an_admin_removes_one_players_results_after_a_question(club, options):
    await club.finished_match(2, target=25)
    question = await club.open(club.manager, "admin reset", player=club.bo, **options)
    assert "Bo" in shown(question) and await club.record(club.bo)
    await club.manager.click(question, label="Yes, reset")
    assert await club.record(club.ann) and not await club.record(club.bo)
    assert await club.sql("SELECT user_id FROM sevens_results") == [(club.ann.id,)]
