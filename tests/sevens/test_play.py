"""Sevens through Discord: the lobby, turns, secrecy and the end of a match."""

import json
import logging
import re

import discord
import pytest

from bot.core import presses
from bot.core.look import Look
from bot.sevens import model as sevens_model
from bot.sevens.screens.frame import reason
from engine.cards import label
from engine.sevens import ai, coach
from engine.sevens.rules import points
from standin.progress import hand_in
from tests.engine.sevens.rounds import rewound
from tests.support.club import (
    CARD_LABELS,
    button_id,
    enabled,
    hand,
    labels,
    opened,
    playable,
    shown,
    table_number,
    told,
)


@pytest.mark.parametrize(
    ("count", "level"), [(1, "hard"), (2, "medium"), pytest.param(4, "easy", marks=pytest.mark.slow)]
)
async def test_a_match_to_100_with_a_restart_in_the_middle(club, count, level):
    table, panels = await club.sit(count, difficulty=level)
    for _ in range(5):
        await club.take_turn(panels)
    await club.restart()
    for person, panel in panels.items():
        await club.refresh(person, panel)
    await club.play_match(table, panels)
    await club.restart()

    stored = await club.match(table)
    rows = await club.sql(
        "SELECT seat, SUM(points), COUNT(*) FROM sevens_penalties GROUP BY seat ORDER BY seat"
    )
    assert rows == [(seat, total, len(stored.penalties)) for seat, total in enumerate(stored.totals)]
    assert max(stored.totals) >= 100 > max(map(sum, zip(*stored.penalties[:-1], strict=True)))
    assert re.search(rf"\*\*#1\*\* .* · {min(stored.totals)} pts", shown(table))
    assert table.attachments[0].filename.endswith(".png")
    leaders = shown(await club.open(club.ann, "leaderboard", game="sevens"))
    for seat, person in enumerate(panels):
        wins = int(stored.totals[seat] == min(stored.totals))
        mean = stored.totals[seat] / len(stored.penalties)
        assert re.search(rf"{person.name} · \d+ · {wins} win", leaders)
        assert f"{mean:.1f} pts a round\nWon {wins} of 1" in shown(await club.open(person, "stats"))


@pytest.mark.parametrize("emojis", [False, True])
async def test_no_hand_or_seed_reaches_anyone_else(club, caplog, emojis):
    caplog.set_level(logging.DEBUG)
    if emojis:
        await club.env.bot.emojis_of_cards.upload_now()
    table, panels = await club.sit(2)
    while person := club.on_turn(panels):
        if playable(panels[person]):
            await club.take_help(person, panels[person], "Hint")
        stored = await club.match(table)
        hands = stored.round.hands
        for viewer, seat in ((club.ann, 0), (club.bo, 1), (club.ed, None)):
            messages = club.channel.history(viewer=viewer)
            seen = json.dumps(
                [(shown(each), [row.to_dict() for row in each.components]) for each in messages],
                ensure_ascii=False,
            )
            ids = " ".join(re.findall(r'"custom_id": "([^"]*)"', seen))
            assert stored.seed not in seen + caplog.text
            for owner, cards in enumerate(hands):
                for card in cards:
                    assert card not in ids
                    assert f'"{card}"' not in caplog.text
                    assert (label(card) in seen) == (owner == seat)
                    assert owner == seat or f"<:{card}" not in seen
        await club.take_turn(panels)
    assert all(label(card) in shown(table) for card in sum((await club.match(table)).round.hands, ()))


async def test_the_panel_is_enough_to_play_from(club):
    table, panels = await club.sit(2)
    person = await club.play_until_a_card(panels)
    panel, round = panels[person], (await club.match(table)).round
    assert panel.ephemeral
    assert hand(panel) == [*map(label, round.hands[round.turn])]
    assert sorted(playable(panel)) == sorted(map(label, round.playable))
    assert "Pass" not in enabled(panel)
    marks = ["".join(re.findall("(?m)^`.*`$", shown(message))).count("+") for message in (panel, table)]
    assert marks == [len(round.playable), 0]
    assert f"Turn: **{person.name}**" in shown(table)


async def test_a_move_costs_one_request_for_each_visible_message(club):
    table, panels = await club.sit(2)
    await club.play_until_a_card(panels, club.bo)
    card, turns = playable(panels[club.bo])[0], len((await club.match(table)).round.history)
    requests = len(club.env.http_requests)
    await club.bo.click(panels[club.bo], label=card)
    assert len(club.requests_since(requests)) == 3
    assert not any(path.startswith("/channels") for _, path in club.requests_since(requests))
    assert len((await club.match(table)).round.history) == turns + 3
    for message in (table, panels[club.ann]):
        assert re.search(f"Bo .* cards · `{card}`\n.*Swan.* cards · .*\n.*Otter.* cards · ", shown(message))


async def test_the_ai_seats_play_at_the_chosen_level(club):
    table, panels = await club.sit(1, difficulty="hard")
    await club.play_round(panels)
    record = (await club.match(table)).round
    for index, (seat, card) in enumerate(record.history):
        if seat and card:
            before = rewound(record, index)
            assert card == ai.choose("hard", before.hands[seat], before.history, seat, [0] * 4)


async def test_wrong_presses_change_nothing_and_say_why(club):
    table, panels = await club.sit(2)
    person = await club.play_until_a_card(panels)
    (other,) = set(panels) - {person}
    panel, before = panels[person], (await club.match(table)).round
    card = label(before.playable[0])
    unfit = next(each for each in before.hands[before.turn] if each not in before.playable)
    blocked = f"{button_id(panel, card).rpartition(':')[0]}:{before.dealt[before.turn].index(unfit)}"
    passing = told(await club.press_id(person, panel, button_id(panel, "Pass")))
    assert passing.replace("`", "") == f"You cannot pass: {card} can be played."
    assert "must be down first" in told(await club.press_id(person, panel, blocked))
    assert "not your turn" in told(await club.press_id(other, panels[other], button_id(panel, card)))
    assert "no seat" in told(await club.ed.click(table, label="My hand"))
    assert "not over" in told(
        await club.press_id(person, panel, button_id(panel, "Pass").replace("pass", "next"))
    )
    assert (await club.match(table)).round == before


async def test_a_double_tap_is_absorbed_and_an_old_press_is_explained(club):
    table, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    panel = panels[club.ann]
    pressed = button_id(panel, playable(panel)[0])
    await club.ann.click(panel, custom_id=pressed)
    after = (await club.match(table)).round
    assert not told(await club.press_id(club.ann, panel, pressed))
    await club.env.advance_time(60)
    assert "out of date" in told(await club.press_id(club.ann, panel, pressed))
    assert (await club.match(table)).round == after


async def test_a_round_ends_with_the_cards_left_and_anyone_deals_the_next(club):
    table, panels = await club.sit(2, target=500)
    await club.play_round(panels)
    round, names = (await club.match(table)).round, ("Ann", "Bo", "🦢Swan\u00a0AI", "🦦Otter\u00a0AI")
    *before, (out, last) = [(names[seat], label(card)) for seat, card in round.history if card][-4:]
    for text in (shown(message).replace("`", "") for message in (table, *panels.values())):
        earlier = ", ".join(f"{name}\xa0{card}" for name, card in before)
        assert f"**{out} went out** with {last}\nBefore that: {earlier}\n" in text
        for name, cards in zip(names, round.hands, strict=True):
            paid = sum(map(points, cards))
            assert f"**{name}** · penalty {paid} · total {paid}\n{' '.join(map(label, cards))}" in text
    late = button_id(panels[club.ann], "Next round")
    await club.bo.click(panels[club.bo], label="Next round")
    assert not told(await club.press_id(club.ann, panels[club.ann], late))
    assert "round 2" in shown(table)
    assert len(hand(panels[club.ann])) == 13


async def test_after_a_quick_deal_each_panel_says_who_went_out_and_what_its_player_paid(club):
    table, panels = await club.sit(4, target=500)
    await club.play_round(panels)
    paid = dict(zip(panels, (await club.match(table)).round.penalties, strict=True))
    out = min(paid, key=paid.get)
    await club.ann.click(table, label="Next round")
    for _ in panels:
        person = club.on_turn(panels)
        ending = (
            "you went out. Your penalty: 0"
            if person == out
            else f"**{out.name}** went out. Your penalty: {paid[person]}"
        )
        assert f"Round 1: {ending}." in shown(panels[person])
        await club.take_turn(panels)
        assert "went out" not in shown(panels[person])


async def test_the_lobby_seats_four_and_nobody_twice(club):
    table = await club.open(club.ann, "sevens start")
    await club.bo.click(table, label="Join")
    assert not told(await club.bo.click(table, label="Join"))
    await club.env.advance_time(30)
    assert "already have a seat" in told(await club.bo.click(table, label="Join"))
    await club.cy.click(table, label="Join")
    last_seat = button_id(table, "Join")
    await club.di.click(table, label="Join")
    assert "host is asked" in told(await club.press_id(club.ed, table, last_seat))
    assert "Join the table" in told(await club.ed.click(table, label="Start"))
    assert "The host starts" in told(await club.bo.click(table, label="Start"))
    await club.ann.click(table, label="Leave")
    assert "Bo · host" in shown(table)
    late_leave = button_id(table, "Leave")
    await club.bo.click(table, label="Start")
    assert "already started" in told(await club.press_id(club.cy, table, late_leave))
    assert [seat.name for seat in (await club.match(table)).seats if seat.present] == ["Bo", "Cy", "Di"]


async def test_the_last_to_leave_takes_the_lobby_along(club):
    table = await club.open(club.ann, "sevens start")
    assert not any(map(told, await club.double_tap(club.ann, table, "Leave")))
    assert not club.public_messages()
    assert await club.sql("SELECT is_open FROM sevens_tables") == [(False,)]


async def test_the_last_to_leave_closes_a_lobby_that_pinged_someone(club):
    table = await club.open(club.ann, "sevens start", invite=club.bo)
    pressed = button_id(table, "Leave")
    await club.ann.click(table, label="Leave")
    assert "closed" in shown(table)
    assert not labels(table)
    assert not told(await club.press_id(club.ann, table, pressed))


@pytest.mark.database
async def test_tables_share_a_channel_and_commands_ask_which(club):
    first, panels = await club.sit(1)
    second, _ = await club.sit(1)
    untouched = shown(second)
    await club.take_turn(panels)
    assert shown(second) == untouched
    question = await club.open(club.ann, "sevens hand")
    assert labels(question) == ["Table 2", "Table 1"]
    panel = (await club.ann.click(question, label="Table 1")).response
    assert panel.ephemeral
    assert labels(panel) == labels(panels[club.ann])
    await club.agree(club.ann, await club.ann.click(await club.open(club.ann, "sevens end"), label="Table 2"))
    assert [(await club.match(each)).is_open for each in (first, second)] == [True, False]


async def test_leaving_hands_the_seat_and_the_host_role_on(club):
    table, panels = await club.sit(2)
    await club.play_until_a_card(panels, club.ann)
    assert "You have left" in told(await club.confirm(club.ann, "sevens leave"))
    assert not labels(panels.pop(club.ann))
    assert "Ann (AI)" in shown(table)
    assert club.on_turn(panels) == club.bo
    assert "You have left" in told(await club.ann.click(table, label="My hand"))
    await club.confirm(club.bo, "sevens end")
    assert "Bo ended the match" in shown(table)


async def test_someone_who_leaves_alone_is_told_that_it_ends_and_what_it_cost(club):
    table, _ = await club.sit(1)
    question = await club.open(club.ann, "sevens leave")
    assert "It ends, as nobody else plays" in shown(question)
    assert "An AI takes your seat" not in shown(question)
    await club.ann.click(question, label="Yes, leave")
    assert re.search(r"Ann.*: rated as last.* rating \d+ \(-\d+\)", shown(table))
    assert "Not counted" not in shown(table)


async def test_only_the_host_or_a_manager_ends_a_table(club):
    table, panels = await club.sit(2, target=500)
    await club.play_round(panels)
    await club.ann.click(table, label="Next round")
    for person in (club.bo, club.ed):
        assert "Only the host" in told(await club.confirm(person, "sevens end"))
    await club.confirm(club.manager, "sevens end")
    assert "An admin ended the match" in shown(table)
    assert all(f"{total} pts" in shown(table) for total in (await club.match(table)).totals)
    assert not any(card in shown(table) for card in CARD_LABELS)


@pytest.mark.database
async def test_a_rematch_gathers_in_one_new_lobby(club):
    table, _ = await club.finished_match(2, target=25, difficulty="easy")
    assert "no seat" in told(await club.ed.click(table, label="Rematch"))
    pressed = button_id(table, "Rematch")
    lobby = (await club.bo.click(table, label="Rematch")).response
    assert not told(await club.press_id(club.bo, table, pressed))
    panel = (await club.ann.click(table, label="Rematch")).response
    assert table_number(lobby) == table_number(panel) == 2
    await club.bo.click(lobby, label="Start")
    assert "to 25 · Easy AI" in shown(lobby)
    assert "Pass" in labels(panel)
    assert sum(bool(each.embeds) for each in club.public_messages()) == 2


async def test_solo_in_direct_messages_with_an_instant_rematch(club):
    user = club.ann.user
    table = (await user.slash("sevens start", target=25)).response
    await user.click(table, label="Start")
    await club.play_match(table, {user: (await user.slash("sevens hand")).response})
    assert labels((await user.click(table, label="Rematch")).response) == ["My hand"]


async def test_a_thread_holds_both_games(club):
    await club.env.bot.get_channel(club.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    thread = club.channel.threads[0]
    board = (await club.ann.slash(thread, "seahaven play", deal=1)).response
    await club.ann.click(board, label="6♦")
    assert "1 move" in shown(board)
    table = (await club.ann.slash(thread, "sevens start")).response
    await club.ann.click(table, label="Start")
    await club.env.advance_time(20 * 60)
    await club.play_round({club.ann: opened(await club.ann.click(table, label="My hand"))})
    assert "went out" in shown(table)


async def test_the_limits_are_named(club):
    assert "from 15 to 259,200" in told(await club.slash(club.ann, "sevens start", clock=5))
    for _ in range(sevens_model.OPEN_TABLES):
        await club.open(club.ann, "sevens start")
    assert "10 tables" in told(await club.slash(club.ann, "sevens start"))
    assert "10 tables" in told(await club.ann.click(await club.open(club.bo, "sevens start"), label="Join"))


async def test_a_hint_marks_only_its_seat_and_a_review_marks_none(club):
    table, panels = await club.sit(2)
    await club.play_until_a_card(panels, club.ann)
    round = (await club.match(table)).round
    await club.take_help(club.ann, panels[club.ann], "Hint")
    card = label(ai.choose("hard", round.hands[0], round.history, 0, [0] * 4))
    assert f"**Hint:** `{card}`. It " in shown(panels[club.ann])
    await club.ann.click(panels[club.ann], label=card)
    assert "**Hint:**" not in shown(panels[club.ann])
    await club.play_round(panels)
    review = (await club.bo.click(table, label="Review")).response
    assert review.ephemeral
    assert "review of round 1" in shown(review)
    assert [seat.assisted for seat in (await club.match(table)).seats] == [True, False, False, False]


async def test_a_review_has_a_page_for_each_costly_choice_with_its_grid_hand_and_reason(club):
    table, panels = await club.sit(1, target=500)
    while True:
        totals = (await club.match(table)).totals
        await club.play_round(panels)
        round, rules = (match := await club.match(table)).round, match.rules
        if len(findings := coach.review(round.dealt[0], round.history, 0, totals, rules).findings) > 1:
            break
        await club.ann.click(table, label="Next round")
    review = opened(await club.ann.click(table, label="Review"))
    for finding in (*findings, findings[0]):
        then, text = rewound(round, len(finding.history)), shown(review)
        outcome, rest = text.split("\n\n")
        *above, cards, verdict, _footer = rest.splitlines()
        heading = "\n".join(above)
        assert f"This round cost you {round.penalties[0] or 'no'} point" in outcome
        assert f"**Turn {1 + [seat for seat, _ in then.history].count(0)}**" in heading
        assert heading.count("+") == len(then.playable)
        assert len(re.findall(r"\w+", "".join(heading.splitlines()[-4:]))) == len(then.down)
        assert hand_in(cards) == [*map(label, then.hands[0])]
        assert verdict.startswith(
            f"You played `{label(finding.played)}`. On average, `{label(finding.better.card)}` would have "
            f"saved {finding.cost:.1f} points: it {reason(Look('en'), finding.better)}."
        )
        assert not re.search("±|noise", text)
        await club.ann.click(review, label="Next choice")


async def test_hints_count_towards_the_press_limit(club, monkeypatch):
    monkeypatch.setattr(presses, "PRESS_BURST", 5)
    _, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    answers = [told(await club.take_help(club.ann, panels[club.ann], "Hint")) for _ in range(6)]
    assert "too fast" in answers[-1]


async def test_a_manager_is_asked_before_a_table_elsewhere_is_ended(club):
    table, _ = await club.sit(1)
    question = (await club.manager.slash(club.guild.create_text_channel("general"), "sevens end")).response
    assert (await club.match(table)).is_open
    assert "Table 1" in shown(question)
    assert "is ended" in told(await club.manager.click(question, label="Yes, end it"))
