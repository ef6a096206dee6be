"""What lies around `/admin check`. Its faults are in tests/process."""

import pytest
from discord import MessageType

from bot.core.look import LANGUAGES, Look
from bot.core.model import Place
from bot.db.columns import metadata
from bot.pages.screens.check import Result, Step, results_screen, samples
from tests.support.club import enabled, shown, told
from tests.whole.test_worst_screens import EMOJIS, assert_fits

FINISH = "Finish the check"


async def rows(club):
    return {name: await club.sql(f"SELECT count(*) FROM {name}") for name in metadata.tables}


async def test_it_passes_and_stores_nothing(club):
    before = await rows(club)
    own = await club.open(club.manager, "admin check")
    [ping] = club.posted_by_the_bot()
    assert "made up" in told(await club.manager.click(own, label=enabled(own)[0]))
    await club.manager.click(ping, label=FINISH)

    assert shown(own).startswith("**The check passed.**")
    # simcord gives the line an id of its own.
    assert [each.type for each in club.public_messages()] == [MessageType.thread_created]
    assert "I could not find Discord's line" in shown(own)
    assert await rows(club) == before


async def test_it_leaves_its_admin_the_cards_at_each_size(club):
    await club.env.bot.emojis_of_cards.upload_now()
    await club.slash(club.manager, "admin check")
    await club.manager.click(club.posted_by_the_bot()[0], label=FINISH)

    [sizes] = [each for each in club.channel.history(viewer=club.manager) if "each size" in shown(each)]
    assert [line.split()[0] for line in shown(sizes).splitlines() if line[0] == "#"] == ["###", "##", "#"]


async def test_without_a_tap_nothing_is_left_and_it_can_run_again(club, monkeypatch):
    monkeypatch.setattr("bot.pages.commands.check.TAP_SECONDS", 5)
    own = await club.open(club.manager, "admin check")
    await club.env.advance_time(7)

    assert shown(own).startswith("**The check was not finished.**")
    assert "No tap reached me" in shown(own)
    assert not club.public_messages()
    assert not [path for _, path in club.requests_since(0) if path.endswith("/threads")]
    await club.slash(club.manager, "admin check")
    assert len(club.public_messages()) == 1


async def test_it_is_one_admins_and_one_at_a_time_in_a_channel(club):
    admin = next(each for each in await club.env.bot.tree.fetch_commands() if each.name == "admin")
    club.guild.set_command_permissions(admin, {club.ann: True})
    assert "Manage Server" in told(await club.slash(club.ann, "admin check"))
    own = await club.open(club.manager, "admin check")
    [ping] = club.posted_by_the_bot()

    assert "already running" in told(await club.slash(club.manager, "admin check"))
    assert "for the admin who started" in told(await club.ann.click(ping, label=FINISH))
    elsewhere = await club.manager.slash(club.guild.create_text_channel("other"), "admin check")
    assert "made-up game" in shown(elsewhere.response)
    await club.manager.click(ping, label=FINISH)
    assert "The check passed" in shown(own)
    assert "made-up game" in shown(elsewhere.response)


@pytest.mark.parametrize("kind", ["voice", "thread"])
async def test_where_nights_open_no_threads_it_passes_without_one(club, kind):
    if kind == "voice":
        club.channel = club.guild.create_voice_channel("talk")
    else:
        thread = club.env.backend.create_thread(club.channel.id, "talk", club.ann.id)
        await club.env.settle()
        club.channel = type(club.channel)(club.env, club.guild, thread)
    own = await club.open(club.manager, "admin check")
    await club.manager.click(club.posted_by_the_bot()[0], label=FINISH)

    assert "The check passed" in shown(own)
    assert "Thread · not tried" in shown(own)
    assert not club.public_messages()


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_its_screens_fit_and_their_buttons_belong_to_no_game(language):
    look = Look(language, "cards", EMOJIS)
    screens = samples(look, Place(1, 1, language), 1_800_000_000)

    for screen in screens:
        assert_fits(screen)
        assert {button.press[:4] for row in screen.rows for button in row} == {("menu", 0, 0, "check-sample")}
    assert len(screens.board.text) > 4096
    assert screens.result.picture


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_a_list_in_which_everything_failed_fits_one_message(language):
    look = Look(language)
    cures = ["invite", "threads", "passing", "late", "two-bots", "access", "deleted", "automod", "left"]
    results = {
        step: Result("failed", look.say(f"check-cure-{cure}"), "x" * 999)
        for step, cure in zip(Step, cures, strict=True)
    }

    assert len(results_screen(look, results, "Sevenhaven 10.10.10", "discord.py 2.10.1").text) <= 2000
