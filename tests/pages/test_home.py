"""Home, Quick Sevens and private boards: playing without a word in the channel."""

import pytest

from tests.support.club import enabled, game_id, labels, opened, playable, shown, told
from tests.support.seahaven_play import win


async def from_home(club, person, label):
    return opened(await person.click(await club.open(person, "play"), label=label))


async def play_out(person, panel):
    presses = 0
    while "Again" not in labels(panel):
        others = (each for each in enabled(panel) if each in ("Pass", "Next round"))
        await person.click(panel, label=next(iter(playable(panel)), None) or next(others))
        presses += 1
    return presses


async def arrive(club, guild, channel):
    bot = club.env.bot
    club.env.backend.guilds[guild.id].system_channel_id = channel.id
    bot.get_guild(guild.id)._system_channel_id = channel.id
    await club.as_bot(bot.on_guild_join(bot.get_guild(guild.id)))


async def test_a_server_is_greeted_once_and_every_button_answers_in_private(club):
    await arrive(club, club.guild, club.channel)
    await club.restart()
    await arrive(club, club.guild, club.channel)
    [home] = club.posted_by_the_bot()
    assert labels(home) == ["Quick Sevens", "Seahaven", "Daily", "Puzzles", "This week", "More"]
    assert "admin home" in shown(home) and "@" not in shown(home)
    for label in labels(home):
        assert opened(await club.ann.click(home, label=label)).embeds
    assert len(club.public_messages()) == 1 and labels(home)[0] == "Quick Sevens"


async def test_only_a_manager_posts_home_and_it_has_no_personal_part(club):
    await from_home(club, club.manager, "Seahaven")
    posted = await club.open(club.manager, "admin home")
    assert not posted.ephemeral and "Continue" not in labels(posted)


async def test_continue_takes_ones_turn_first_and_a_board_last(club):
    assert "Continue" not in labels(await club.open(club.ann, "play"))
    board = await club.open(club.ann, "seahaven play", deal=1)
    back = await from_home(club, club.ann, "Continue")
    assert "deal 1" in shown(back) and not labels(board)
    table, panels = await club.sit(2)
    await club.play_until_a_card(panels, club.ann)
    quick = await from_home(club, club.ann, "Quick Sevens")
    assert game_id(await from_home(club, club.ann, "Continue")) == game_id(table) != game_id(quick)


@pytest.mark.database
async def test_quick_sevens_is_one_private_match_that_is_in_stats_and_on_no_leaderboard(club):
    first = await from_home(club, club.ann, "Quick Sevens")
    assert "round 1 of 3" in shown(first)
    await club.restart()
    panel = await from_home(club, club.ann, "Quick Sevens")
    assert game_id(panel) == game_id(first)
    assert "no table" in told(await club.slash(club.ann, "sevens table"))
    assert "no open tables" in told(await club.slash(club.manager, "admin tables"))
    assert await play_out(club.ann, panel) < 45
    assert not club.public_messages()
    assert "Short matches: won" in shown(await club.open(club.ann, "stats"))
    assert " of 4" in shown(await club.open(club.ann, "history"))
    assert "Nobody is here yet" in shown(await club.open(club.ann, "leaderboard", game="sevens"))

    await club.double_tap(club.ann, panel, "Share")
    [shared] = club.posted_by_the_bot()
    assert "Ann" in shown(shared) and labels(shared) == ["Try these cards"] and "Share" not in labels(panel)
    await club.ann.click(panel, label="Again")
    assert "round 1 of 3" in shown(panel) and game_id(panel) > game_id(first)
    assert len(await club.sql("SELECT id FROM sevens_tables")) == 2


async def test_a_set_number_of_rounds_changes_no_rating_and_excludes_a_target(club):
    assert "only one of them" in told(await club.slash(club.ann, "sevens start", rounds=2, target=50))
    await club.finished_match(2)
    before = await club.record(club.ann)
    table, _ = await club.finished_match(2, rounds=2)
    after = await club.record(club.ann)
    assert len((await club.match(table)).penalties) == 2 and "rated" not in shown(table).lower()
    assert after["short_matches"] == 1
    assert after | {"short_matches": 0, "short_wins": 0} == before


async def test_a_private_board_stays_private_and_its_result_is_shared_once(club):
    await club.slash(club.manager, "admin defaults", private=True)
    assert not (await club.open(club.bo, "seahaven play", private=False)).ephemeral
    assert (await club.open(club.ann, "seahaven play", deal=2)).ephemeral
    board = await club.open(club.ann, "seahaven resume")
    assert board.ephemeral
    await win(club, club.ann, board)
    await club.double_tap(club.ann, board, "Share")
    [shared] = club.posted_by_the_bot()
    assert labels(shared) == ["Try this deal"] and "Share" not in labels(board)
    assert opened(await club.ann.click(board, label="New deal")).embeds
    assert opened(await club.cy.click(shared, label="Try this deal")).embeds
    assert len(club.public_messages()) == 2
