"""A rule or a fact is the same wherever it shows."""

import gc
import re
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from bot.core import look
from bot.core import store as core_store
from bot.core.names import plain
from bot.core.store import lock_player
from bot.ledger import kinds
from bot.ledger.kinds import Kind, NightsRecord
from bot.ledger.store import standings
from bot.pages.screens.pictures import seahaven_picture
from bot.pages.service import exports
from bot.sevens.live.tables import LiveTables
from bot.sevens.service import gate
from engine.seahaven.deals import deal
from engine.seahaven.rules import settle
from engine.seahaven.variants import VARIANTS
from engine.sevens.match.commands import Deal, Play
from engine.sevens.rules import deal_round
from tests.support.club import enabled, game_id, labels, opened, playable, shown, told
from tests.support.installs import rewrite_interactions
from tests.support.seahaven_play import give_up, take_help, under_more, win


async def test_help_marks_the_same_cards_under_every_rule_set(club):
    running = await club.open(club.ann, "seahaven play", deal=1, rules="classic")
    board = await club.open(club.ann, "seahaven play", deal=1)
    await give_up(club.ann, board)
    await club.ann.click(board, label="Solution")
    await take_help(club.bo, await club.open(club.bo, "seahaven play", deal=1, rules="bakers"), "Hint")

    assert (await club.game(running)).assisted
    for person, helped_with in ((club.ann, "standard"), (club.bo, "bakers")):
        seen = deal(1, VARIANTS[helped_with])
        for name in VARIANTS:
            game = await club.game(await club.open(person, "seahaven play", deal=1, rules=name))
            assert game.assisted == (game.dealt.columns == seen.columns), name


async def test_the_same_cards_under_other_rules_are_a_repeat(club):
    tried = await club.open(club.ann, "seahaven play", deal=2, rules="relaxed")
    await club.ann.click(tried, label=playable(tried)[0])
    board = await club.open(club.ann, "seahaven play", deal=2)
    await win(club, club.ann, board)
    assert "**Ann** · repeat" in shown(board)


async def test_a_daily_result_that_could_not_be_posted_can_be_shared_again(club):
    board = await club.open(club.ann, "seahaven daily")
    await give_up(club.ann, board)
    club.expects_faults = True
    for route in ("/channels/*", "/webhooks/*"):
        club.env.inject_error("POST", route, status=403, code=50013, times=1)

    assert "does not let me post" in told(await club.ann.click(board, label="Share"))
    assert not club.public_messages()
    assert "Share" in enabled(await club.open(club.ann, "seahaven daily"))
    await club.ann.click(board, label="Share")

    assert len(club.public_messages()) == 1
    assert "Share" not in labels(board)


def elsewhere_as(club, person, nickname):
    guild = club.env.create_guild("Elsewhere")
    return guild.add_member(person.user, nick=nickname), guild.create_text_channel("cards")


async def test_a_table_keeps_the_name_that_a_player_has_on_its_server(club):
    table, panels = await club.sit(1)
    await club.play_round(panels)
    ann, channel = elsewhere_as(club, club.ann, "Secret")

    sheet = opened(await ann.click((await ann.slash(channel, "history")).response, label="1"))
    await ann.click(sheet, label="Review")

    assert "Ann" in shown(table)
    assert "Secret" not in shown(table) + str(await club.stored(table))


async def test_so_does_a_leaderboard_when_a_game_is_finished_elsewhere(club):
    await club.open(club.ann, "seahaven play", deal=2)
    ann, channel = elsewhere_as(club, club.ann, "Secret")
    await win(club, ann, (await ann.slash(channel, "seahaven resume")).response)
    assert "**#1** Ann" in shown(await club.open(club.bo, "leaderboard", game="seahaven"))


async def finish_with_the_lowest_total_in_seat(club, table, seat, **seat_changes):
    """One more round is played, and then the others are past the target."""

    def decide(draft):
        lead = tuple(0 if index == seat else 200 for index in range(len(draft.match.seats)))
        draft = draft.apply(Deal()) if draft.match.round.over else draft
        draft = draft.noting(match=replace(draft.match.with_seat(seat, **seat_changes), penalties=(lead,)))
        while not (round := (draft := draft.with_machine_turns({})).match.round).over:
            draft = draft.apply(Play(round.turn, next(iter(round.playable), None)))
        return draft

    async def finish():
        club.env.bot.runtime.part(LiveTables).publish(await gate.change(club.app, game_id(table), decide))

    await club.as_bot(finish())


@pytest.mark.parametrize(
    ("seat", "in_history"),
    [
        ({}, "#1 of 4"),
        ({"ai_cards": 50}, "An AI played most of it"),
        ({"once_left": True}, "Counted as a walk-out"),
        ({"taken_from": "medium"}, "You took over a seat"),
        ({"level": "medium"}, "You left"),
    ],
)
@pytest.mark.parametrize("target", [25, 100])
async def test_the_headline_and_the_history_agree_with_what_counted(club, seat, in_history, target):
    table, panels = await club.sit(2, target=target)
    await finish_with_the_lowest_total_in_seat(club, table, 0, **seat)

    wins = (await club.record(club.ann) or {}).get("wins", 0)
    assert wins == (not seat)
    for message in (table, panels[club.bo]):
        assert ("🏆 **Ann** wins" in shown(message), "No winner" in shown(message)) == (bool(wins), not wins)
    assert in_history in shown(await club.open(club.ann, "history"))


async def test_a_match_that_was_cut_short_has_no_place_in_the_history(club):
    _, panels = await club.sit(1)
    await club.play_round(panels)
    await club.confirm(club.ann, "sevens end")
    assert "Ended early" in shown(await club.open(club.ann, "history"))


@pytest.mark.parametrize("takes_a_leavers_seat", [False, True])
async def test_the_rounds_before_a_latecomer_came_are_not_theirs(club, takes_a_leavers_seat):
    table, panels = await club.sit(4 if takes_a_leavers_seat else 1, target=500)
    await club.play_round(panels)
    if takes_a_leavers_seat:
        await club.confirm(club.bo, "sevens leave")
        del panels[club.bo]
    panels[club.ed] = opened(await club.ed.click(table, label="Join"))
    await club.ann.click(table, label="Yes, let them in")
    await club.ann.click(table, label="Next round")
    await club.ed.click(panels[club.ed], label="More")
    assert "before you took this seat" in told(await club.ed.click(panels[club.ed], label="Review"))
    await club.ed.click(panels[club.ed], label="Back")
    await club.play_round(panels)

    before = "Bo" if takes_a_leavers_seat else "🦀Crab\u00a0`AI`"
    sheet = opened(await club.ed.click(table, label="Scores"))
    assert "**Ed**" in shown(sheet) and f"{before}, then Ed · " in shown(sheet) and "Review" in labels(sheet)
    await club.ed.click(sheet, label="Previous")
    assert f"**{before}**" in shown(sheet) and "**Ed**" not in shown(sheet) and "Review" not in labels(sheet)
    for person, rounds in {club.ed: [2], **({club.bo: [1]} if takes_a_leavers_seat else {})}.items():
        (match,) = (await exports.export(club.app, person.id))["sevens_matches"]
        assert [each["round"] for each in match["rounds"]] == rounds


async def test_hint_and_review_follow_the_tables_opening_card(club):
    table, panels = await club.sit(4, target=25)

    def open_with_hearts(draft):
        rules = replace(draft.match.rules, house_rules="hearts")
        rounds = (deal_round(str(seed), 1, rules) for seed in range(99))
        round = next(each for each in rounds if {"7H", "7D"} <= set(each.dealt[0]))
        return draft.noting(
            match=draft.match.moved_on(rules=rules, phase=replace(draft.match.phase, round=round))
        )

    async def deal_anew():
        club.env.bot.runtime.part(LiveTables).publish(
            await gate.change(club.app, game_id(table), open_with_hearts)
        )

    await club.as_bot(deal_anew())
    await club.take_help(club.ann, panels[club.ann], "Hint")
    assert "**Hint:** `7♥`. It is the only card" in shown(panels[club.ann])
    await club.finish(game_id(table))
    first = f"sv:{game_id(table)}:0:review:1"
    assert "review of round 1" in shown(opened(await club.press_id(club.ann, table, first)))


@pytest.mark.parametrize(("topic", "rules"), [("seahaven", "standard"), ("freecell", "freecell")])
async def test_the_help_picture_is_in_the_readers_language(club, monkeypatch, topic, rules):
    rewrite_interactions(monkeypatch, lambda data: data | {"locale": "da"})
    picture = await (await club.open(club.ann, "help", game=topic)).attachments[0].read()
    position = settle(deal(7, VARIANTS[rules]))
    assert picture == seahaven_picture(position, "da") != seahaven_picture(position, "en")


async def test_an_undo_writes_as_much_late_in_a_game_as_early(club):
    board, written = await club.open(club.ann, "seahaven play", deal=1), []
    for _ in range(15):
        await club.ann.click(board, label="6♦")
        await under_more(club.ann, board, "Restart")

    def measure(connection, cursor, sql, values, *rest):
        written[-1] += len(re.sub(r"\d+", "0", sql + str(values)))

    event.listen(Engine, "before_cursor_execute", measure)
    try:
        while "Undo" in enabled(board):
            written.append(0)
            await club.ann.click(board, label="Undo")
    finally:
        event.remove(Engine, "before_cursor_execute", measure)

    # The presses take back a restart and a move by turns.
    assert len(written) == 30
    assert len(set(written[::2])) == len(set(written[1::2])) == 1


ODD_NUMBERS = ("9" * 19, "9" * 40, "-1", "1.5", "x")


@pytest.mark.parametrize(
    "button",
    [
        *(f"sv:1:0:{action}:{{}}" for action in ("scores", "scores-next", "admit")),
        "sv:1:0:review:{:.20}.0",
        "sv:1:0:review:1.{:.20}",
        *(f"sh:1:0:{action}:{{}}" for action in ("review", "review-step", "step")),
        *(f"menu:0:0:{action}:{{}}" for action in ("stats-overview", "share-stats")),
        *(
            f"menu:0:0:{action}:sevens.standard.all.{{:.20}}"
            for action in ("page-next", "period", "share-page")
        ),
        "menu:0:0:period:{:.20}.standard.all.0",
        "menu:0:0:page-next:seahaven.{:.20}.all.0",
        "menu:0:0:page-next:sevens.{:.20}.0",
        "menu:0:0:reset:{:.20}.standard",
        "menu:0:0:set:pings.{:.20}",
    ],
)
async def test_a_button_with_an_odd_argument_no_longer_does_anything(club, button):
    await give_up(club.ann, board := await club.open(club.ann, "seahaven play", deal=2))
    table, _ = await club.sit(1)
    button = button.replace("sv:1:", f"sv:{game_id(table)}:").replace("sh:1:", f"sh:{game_id(board)}:")
    if ":review:" in button:
        await club.finish(game_id(table))
    for argument in ODD_NUMBERS:
        assert "no longer does anything" in told(
            await club.press_id(club.ann, table, button.format(argument))
        )


@pytest.mark.database
async def test_no_argument_makes_any_button_fail(club):
    board = await club.open(club.manager, "seahaven play", deal=2)
    await club.open(club.manager, "sevens start")
    await club.open(club.manager, "sevens night")
    for kind, buttons in club.env.bot.runtime.buttons.items():
        for action in {*buttons._actions, *buttons._by_yes} - {"delete", "check"}:
            for argument in ("9" * 40, "-.-.-"):
                club.app.press_limit.refill(club.manager.id)
                pressed = await club.press_id(club.manager, board, f"{kind}:1:0:{action}:{argument}")
                assert pressed.acknowledged
                assert "went wrong" not in told(pressed), action


async def test_deletion_leaves_the_name_in_no_file_and_no_cache(club):
    name = "Zebedee"
    person = club.people[0] = club.member(name)
    await win(club, person, await club.open(person, "seahaven play", deal=2))
    table, _ = await club.sit(2, target=25)
    await club.finish(game_id(table))
    question = (await person.click(await club.open(person, "privacy"), label="Delete my data")).response
    await person.click(question, label="Yes, delete")

    if club.app.database.is_sqlite:
        database = Path(club.app.database.url.database)
        assert [file.name for file in database.parent.iterdir() if name.encode() in file.read_bytes()] == []
    gc.collect()
    assert name not in str([gc.get_referents(cache) for cache in (look.say, plain)])
    views = (each for each in gc.get_objects() if type(each).__name__ == "SeatView")
    assert name not in {view.name for view in views}


async def test_a_new_kind_of_leaderboard_needs_only_its_entry_and_its_messages(club, monkeypatch):
    kind, say = Kind("cups", "Cups", NightsRecord), look.say
    monkeypatch.setitem(kinds.KINDS, kind.name, kind)
    monkeypatch.setattr(
        "bot.core.look.say",
        lambda language, message, **details: say(language, message.replace("cups", "nights"), **details),
    )
    today = club.env.now().date()
    async with club.app.database.writing() as connection:
        player, won = await lock_player(connection, club.ann.id), NightsRecord(played=2, won=1)
        await standings.add(connection, club.guild.id, kind.all_time(), today, player, won)
        await core_store.add_name(connection, club.guild.id, club.ann.id, "Ann")
    page = await club.open(club.ann, "stats")
    assert "won 1 of 2" in shown(page)
    assert "Cups, all time" in str(await exports.export(club.app, club.ann.id))

    await club.press_id(club.ann, page, "menu:0:0:period:cups.standard.week.0")
    assert "**#1** Ann · 1 win" in shown(page)
    await club.press_id(
        club.manager, await club.open(club.manager, "settings"), "menu:0:0:reset:cups.standard"
    )
    assert await club.sql("SELECT * FROM standings") == []
