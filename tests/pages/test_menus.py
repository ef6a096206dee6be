"""Leaderboard pages, help, settings, admin and privacy."""

import json
import re

import pytest

from bot.core import store as core_store
from bot.core.art.faces import name_of
from bot.core.model import Player
from bot.db.columns import metadata
from bot.ledger.kinds import SEAHAVEN, SeahavenRecord
from bot.ledger.store import standings
from bot.pages.screens.help import HELP_TOPICS
from engine.cards import label
from tests.support.club import button_id, buttons, enabled, labels, shown, told, written
from tests.support.seahaven_play import win


@pytest.mark.database
async def test_500_long_names_fit_their_pages_and_ties_share_a_rank(club):
    wins = {number: 1 + number // 7 for number in range(1, 500)} | {club.ann.id: 3}
    numbers = {user_id: number for number, user_id in enumerate(wins, 1)}
    async with club.app.database.writing() as connection:
        for user_id, count in wins.items():
            record, board = (
                SeahavenRecord(won_unassisted=count),
                SEAHAVEN.all_time("standard"),
            )
            await standings.save(connection, club.guild.id, board, Player(user_id), record)
            await core_store.add_name(connection, club.guild.id, user_id, f"{numbers[user_id]:_<32}")
    club.env.backend.edit_member(club.guild.id, club.ann.id, {"nick": f"{numbers[club.ann.id]:_<32}"})
    page, listed = await club.open(club.ann, "leaderboard", game="seahaven"), []
    while True:
        listed += re.findall(r"\*\*#(\d+)\*\* (\d+)[\\_]+…", shown(page))
        if "Next" not in enabled(page):
            break
        await club.ann.click(page, label="Next")
    ranks = {user_id: 1 + sum(other > count for other in wins.values()) for user_id, count in wins.items()}
    assert [(int(rank), int(number)) for rank, number in listed] == sorted(
        (r, numbers[u]) for u, r in ranks.items()
    )
    assert f"Your rank: #{ranks[club.ann.id]}" in shown(page)


@pytest.mark.parametrize("topic", HELP_TOPICS)
async def test_help_is_private_and_has_a_picture(club, topic):
    page = await club.open(club.ann, "help", game=topic)
    assert page.ephemeral
    assert page.embeds[0].image.url


async def test_the_first_help_page_names_nights_and_admin(club):
    page = await club.open(club.ann, "help")
    assert all(each in shown(page) for each in ("/sevens night", "/seahaven puzzle", "coach"))
    assert {"Admins", "Stars", "Puzzles"} < {each["label"] for each in buttons(page)}


async def test_every_help_page_names_a_command_and_leads_back(club):
    page, titles = await club.open(club.ann, "help"), []
    commands = {"Admins": "/admin home", "Stars": "/leaderboard", "Puzzles": "/seahaven puzzle"}

    async def visit():
        here = shown(page)
        titles.append(page.embeds[0].title)
        assert re.search(commands.get(titles[-1], "/(seahaven play|sevens start)"), here)
        assert len(page.attachments) == bool(page.embeds[0].image.url)
        for name in [each["label"] for each in buttons(page) if ":help:" in each["custom_id"]]:
            if name != "Back":
                await club.ann.click(page, label=name)
                await visit()
                await club.ann.click(page, label="Back")
                assert shown(page) == here

    await visit()
    assert {"Admins", "FreeCell", "Eight Off", "Sevens · Ratings", "Seahaven · Tips"} < set(titles)
    guide = (await club.ann.click(page, label="Learn Seahaven")).response
    assert guide.ephemeral
    assert enabled(guide)


async def test_posted_menu_buttons_still_work(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    for posted, expected in {
        "menu:0:0:help:freecell": "alternating colours",
        "menu:0:0:set:pings.off": "Pings: off",
        "menu:0:0:page-next:seahaven.standard.all.0": "Ann · 1 deal won",
        "menu:3:0:page-previous:sevens.month": "Leaderboard · Sevens",
        "menu:0:0:cancel:": "Nothing was changed",
        "menu:0:0:reset:seahaven.standard": "is empty now",
        "menu:0:0:delete:": "is deleted",
    }.items():
        message = await club.open(club.manager, "settings")
        await club.press_id(club.manager, message, posted)
        assert expected in shown(message)


@pytest.mark.parametrize("command", ["privacy", "help"])
async def test_the_hosts_policy_is_linked_when_there_is_one(club, command):
    assert "](" not in shown(await club.open(club.ann, command))
    club.app.privacy_url = "https://example.org/privacy"
    assert "](https://example.org/privacy)" in shown(await club.open(club.ann, command))


async def test_auto_has_three_settings_and_says_what_it_gives_away(club):
    settings = await club.open(club.ann, "settings")
    assert "Others may tell from its speed" in shown(settings)
    for name, stored in (("on", "all"), ("passes only", "passes"), ("off", "off")):
        await club.ann.click(settings, label=name)
        assert await club.sql("SELECT auto FROM players") == [(stored,)]


async def test_the_style_follows_the_setting_and_falls_back_to_text(club):
    async def board():
        return await club.open(club.ann, "seahaven play", deal=1)

    assert "```" in shown(await board())
    await club.env.bot.emojis_of_cards.upload_now()
    assert f"<:{name_of('6D')}:" in written(await board())
    settings = await club.open(club.ann, "settings")
    await club.ann.click(settings, label="Text")
    assert "```" in shown(await board())
    await club.ann.click(settings, label="Plain words")
    words = await board()
    assert "Column 1, free card first: 6 of diamonds, 4 of diamonds, jack of spades" in shown(words)
    assert labels(words)[0] == "6 of diamonds to a cell"
    table, panels = await club.sit(1)
    assert "Your hand: " in shown(panels[club.ann])
    assert not re.search("[♣♦♥♠]|<:|```", "".join(map(written, (table, panels[club.ann], words))))


@pytest.mark.database
async def test_a_hidden_player_is_on_no_leaderboard(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    settings = await club.open(club.ann, "settings")
    await club.ann.click(settings, label="Hide me: off")
    await club.finished_match(1, target=25)
    for game in ("seahaven", "sevens"):
        assert "Ann" not in shown(await club.open(club.bo, "leaderboard", game=game))
    assert "to themselves" in told(await club.slash(club.bo, "stats", player=club.ann))
    await club.ann.click(settings, label="Hide me: on")
    for game in ("seahaven", "sevens"):
        assert "Ann" in shown(await club.open(club.bo, "leaderboard", game=game))


@pytest.mark.database
async def test_a_manager_lists_and_ends_only_this_servers_tables(club):
    table, _ = await club.sit(2)
    ann, channel = club.elsewhere(club.ann)
    await ann.slash(channel, "sevens start")
    listing = await club.open(club.manager, "admin tables")
    assert labels(listing) == ["Table 1"]
    assert "Ann, Bo" in shown(listing)
    assert "not open on this server" in told(await club.slash(club.manager, "admin end", table=2))
    await club.agree(club.manager, await club.manager.click(listing, label="Table 1"))
    assert "ended the match" in shown(table)


@pytest.mark.database
async def test_defaults_apply_to_new_tables(club):
    await club.slash(club.manager, "admin defaults", clock=30)
    assert "to 50, with 30 seconds" in told(await club.slash(club.manager, "admin defaults", target=50))
    tables = [
        await club.open(club.ann, "sevens start", **options) for options in ({}, {"clock": 0, "target": 60})
    ]
    stored = [await club.match(table) for table in tables]
    assert [(table.turn_seconds, table.rules.target) for table in stored] == [(30, 50), (0, 60)]


async def test_defaults_say_when_tables_are_unrated_and_when_nothing_was_saved(club):
    assert "not rated" in told(await club.slash(club.manager, "admin defaults", target=50))
    assert "Nothing was changed" in told(await club.slash(club.manager, "admin defaults", clock=5, target=60))
    assert "to 50, with 90 s" in told(await club.slash(club.manager, "admin defaults"))


@pytest.mark.database
async def test_a_reset_needs_confirming_and_lets_deals_count_again(club):
    async def leaders():
        return shown(await club.open(club.ann, "leaderboard", game="seahaven"))

    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    await club.manager.click(await club.open(club.manager, "admin reset", game="seahaven"), label="Cancel")
    await club.manager.click(await club.open(club.manager, "admin reset", game="sevens"), label="Yes, reset")
    assert "Ann" in await leaders()
    await club.manager.click(
        await club.open(club.manager, "admin reset", game="seahaven"), label="Yes, reset"
    )
    assert "Ann" not in await leaders()
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    assert "1 deal won" in await leaders()


async def test_the_bot_checks_manage_server_itself(club):
    question = await club.open(club.manager, "admin reset", game="sevens")
    admin = next(each for each in await club.env.bot.tree.fetch_commands() if each.name == "admin")
    club.guild.set_command_permissions(admin, {club.ann: True})
    for command, options in (
        ("tables", {}),
        ("end", {"table": 1}),
        ("defaults", {}),
        ("reset", {"game": "sevens"}),
    ):
        assert "Manage Server" in told(await club.slash(club.ann, f"admin {command}", **options))
    own = await club.open(club.ann, "settings")
    assert "Manage Server" in told(await club.press_id(club.ann, own, button_id(question, "Yes, reset")))


@pytest.mark.database
async def test_an_export_holds_only_what_the_seat_has_seen(club):
    await club.ann.click(await club.open(club.ann, "seahaven play", deal=1), label="6♦")
    table, panels = await club.sit(2)
    await club.take_turn(panels)
    answer = (await club.ann.click(await club.open(club.ann, "privacy"), label="Export my data")).response
    assert answer.ephemeral
    content = (await answer.attachments[0].read()).decode()
    data, stored = json.loads(content), await club.match(table)
    assert data["seahaven_games"][0]["moves"] == "6♦ to cell"
    assert data["sevens_matches"][0]["rounds"][0]["your_hand"].split() == [*map(label, stored.round.dealt[0])]
    hidden = [label(card) for hand in stored.round.hands[1:] for card in hand]
    assert not any(card in json.dumps(data["sevens_matches"], ensure_ascii=False) for card in hidden)
    assert not any(secret in content for secret in (stored.seed, str(club.bo.id), '"Bo"'))


@pytest.mark.database
async def test_deleting_leaves_no_trace_and_the_others_whole(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    await club.open(club.ann, "seahaven daily")
    await club.finished_match(2, target=25)
    await club.sit(1)
    await club.ann.user.click((await club.ann.user.slash("sevens start")).response, label="Leave")
    table, panels = await club.sit(2, target=25)
    await club.play_until_a_card(panels, club.ann)
    await club.env.advance_time(50)
    others = await club.record(club.bo)
    menu = await club.open(club.ann, "privacy")
    question = (await club.ann.click(menu, label="Delete my data")).response
    assert question.ephemeral
    assert labels(menu) == ["Yes, delete", "Cancel"]
    assert labels(question) == ["Yes, delete", "Cancel"]
    assert await club.record(club.ann)
    await club.ann.click(question, label="Yes, delete")
    everything = str([await club.sql(f"SELECT * FROM {name}") for name in metadata.tables])
    assert str(club.ann.id) not in everything
    assert await club.sql("SELECT id FROM sevens_tables ORDER BY id") == [
        (await club.id_of(each),) for each in (1, 4)
    ]
    assert "Ann" not in everything + shown(table)
    assert await club.record(club.bo) == others
    del panels[club.ann]
    await club.play_match(table, panels)
    assert (await club.record(club.bo))["matches"] == 2
