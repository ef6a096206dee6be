"""Pages open in the private message that was pressed, lead back, and can be read by anyone."""

import pytest

from bot.core.look import Look
from tests.pages.screens import menu_screens
from tests.support.club import labels, opened, shown


@pytest.mark.parametrize("label", ["More", "Daily"])
async def test_a_private_home_turns_into_its_pages_and_back(club, label):
    home = await club.open(club.ann, "play")
    before = shown(home)
    await club.ann.click(home, label=label)
    assert shown(home) != before
    await club.ann.click(home, label="Home")
    assert shown(home) == before


async def test_the_question_before_deleting_leads_back_to_privacy(club):
    page = await club.open(club.ann, "privacy")
    await club.ann.click(page, label="Delete my data")
    await club.ann.click(page, label="Cancel")
    assert "Export my data" in labels(page)


async def test_history_names_house_rules_and_its_pages_lead_back(club):
    await club.finished_match(2, rounds=2, rules="ristiseiska")
    page = await club.open(club.ann, "history")
    before = shown(page)
    assert "Ristiseiska" in before
    await club.ann.click(page, label="1")
    await club.ann.click(page, label="Previous")
    assert shown(page) != before
    await club.ann.click(page, label="Your games")
    assert shown(page) == before and "Your games" not in labels(page)


async def test_a_pick_of_a_table_or_night_says_what_it_is_and_leads_back(club):
    await club.sit(2)
    await club.slash(club.cy, "sevens night", rules="hearts")
    lists = await club.slash(club.manager, "admin tables")
    for page, named in (lists.response, "Hearts open"), (lists.followups[0], "Ann, Bo"):
        before = shown(page)
        await club.manager.click(page, label=labels(page)[0])
        assert named in shown(page) and labels(page)[0].startswith("Yes")
        await club.manager.click(page, label="Back")
        assert shown(page) == before


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_with_a_night_and_a_game_of_ones_own_it_asks_which(club, command):
    await club.ann.click(await club.open(club.ann, "sevens night"), label="Join")
    await club.slash(club.ann, "sevens daily")
    asked = opened(await club.slash(club.ann, f"sevens {command}"))
    assert "Daily Sevens" in shown(asked) and len(labels(asked)) == 2
    await club.ann.click(asked, label="Night 1")
    assert {"leave": "You have left the night", "end": "End this night"}[command] in shown(asked)


async def test_help_mentions_no_command_that_a_member_cannot_use(club):
    page = await club.open(club.ann, "help")
    assert "</play:" in shown(page)
    await club.ann.click(page, label="Admins")
    assert "`/admin check`" in shown(page) and "</admin" not in shown(page)


async def test_a_posted_home_follows_the_language(club):
    pinned, loose = [await club.open(club.manager, "admin home") for _ in range(2)]
    await club.as_bot(club.env.bot.get_channel(club.channel.id).get_partial_message(pinned.id).pin())
    for language, word in ("da", "Mere"), ("no", "Mer"), ("discord", "More"):
        await club.slash(club.manager, "admin defaults", language=language)
        await club.ann.click(loose, label=labels(loose)[-1])
        await club.env.advance_time(5)
        assert labels(pinned)[-1] == labels(loose)[-1] == word


async def test_every_friday_is_a_weekly_night_and_needs_a_manager(club):
    assert "Manage Server" in shown(await club.open(club.ann, "sevens night", at="Fridays 20:00 in Oslo"))
    night = await club.open(club.manager, "sevens night", at="every friday 20:00", timezone="Bergen")
    assert "Every Friday at 20:00, Oslo" in shown(night)


def test_in_plain_words_no_button_is_idle_and_a_chart_is_told():
    screens = menu_screens(Look("en", "words"))
    assert [
        name for name, each in screens.items() for row in each.rows for button in row if not button.enabled
    ] == []
    assert any("The lowest was" in each.text for each in screens.values())
    assert any("The lowest was" in each.picture_text for each in menu_screens(Look("en")).values())
