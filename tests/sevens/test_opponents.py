"""The AI seats have names, Quick Sevens has levels, and its result tells skill from luck."""

import re
from dataclasses import replace

import pytest

from bot.core.look import LANGUAGES, Look
from bot.sevens.screens import seats
from bot.sevens.screens.panel import panel_screen
from bot.sevens.service import reviews
from bot.sevens.service.opening import QUICK_RULES
from bot.sevens.store import tables
from engine.sevens import coach
from engine.sevens.ai import LEVELS
from engine.sevens.match import views
from engine.sevens.match.course import start_match
from engine.sevens.match.state import Seat
from engine.sevens.rules import Rules
from tests.sevens.screens import Scene
from tests.support.club import game_id, opened, shown, told


def names(look, level, nickname="Ann"):
    match = start_match([Seat(level=level)] * 6 + [Seat(1, nickname)], Rules(7), "names", 0, level=level)
    view = views.public(match)
    return [seats.full_name(look, view, index) for index in range(7)]


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_a_name_belongs_to_one_level_and_no_nickname_can_copy_it(language):
    look = Look(language)
    animals = [each for level in LEVELS for each in look.say(f"ai-names-{level}").split(", ")]
    assert len({part for each in animals for part in each.split()}) == 2 * len(animals) == 2 * 7 * len(LEVELS)
    for level in LEVELS:
        for name in names(look, level)[:6]:
            assert re.search(r"\s`\w+`$", name)
            assert not re.search(r"(?<!\\)`", names(look, level, name)[-1])


@pytest.mark.parametrize(
    ("level", "has_won", "offered", "others"),
    [
        ("easy", True, "Play Medium", ["Again", "Play Hard"]),
        ("medium", False, "Again", ["Play Easy", "Play Hard"]),
        ("hard", True, "Again", ["Play Easy", "Play Medium"]),
    ],
)
def test_a_win_offers_the_next_level(level, has_won, offered, others):
    panel = Scene(Look("en"), "Ann").quick_end().panels[1]
    own, *rivals = panel.table.match.seats
    match = replace(panel.table.match, level=level, seats=(own._replace(has_won=has_won), *rivals))
    *_, above, last = panel_screen(Look("en"), replace(panel, table=replace(panel.table, match=match))).rows
    assert (last[0].label, [each.label for each in above]) == (offered, others)


async def quick(club):
    return opened(await club.ann.click(await club.open(club.ann, "play"), label="Quick Sevens"))


@pytest.mark.database
async def test_quick_sevens_starts_at_easy_and_remembers_the_level_that_was_picked(club):
    panel = await quick(club)
    assert "Duck" in shown(panel)
    await club.finish(game_id(panel))
    assert "no longer" in told(await club.press_id(club.ann, panel, f"sv:{game_id(panel)}:0:again:silly"))
    await club.ann.click(panel, label="Play Medium")
    await club.finish(game_id(panel))
    await club.finished_match(1, rounds=1, difficulty="easy")
    await club.restart()
    assert "Crab" in shown(await quick(club))


async def test_the_result_counts_the_good_choices_and_its_review_opens_on_the_others(club):
    panel = await quick(club)
    await club.finish(game_id(panel))
    totals, judged = [0] * 4, []
    for round in await club.app.database.read(tables.scored_rounds, game_id(panel)):
        judged.append(coach.review(round.dealt[0], round.history, 0, totals, QUICK_RULES))
        totals = [total + penalty for total, penalty in zip(totals, round.penalties, strict=True)]
    choices, costly = sum(each.choices for each in judged), sum(len(each.findings) for each in judged)
    line = f"{choices - costly} of your {choices} choices were as good as Hard’s."
    assert costly and line in shown(panel)
    await club.ann.click(panel, label="Review")
    costs = [sum(finding.cost for finding in each.findings) for each in judged]
    assert f"review of round {costs.index(max(costs)) + 1}" in shown(panel) and "You played" in shown(panel)
    for name in ("Back", "Share"):
        await club.ann.click(panel, label=name)
        assert line in shown(panel)


async def test_the_result_does_not_wait_for_the_count(club, monkeypatch):
    async def refuse(app, update):
        raise reviews.Refusal("game-gone")

    monkeypatch.setattr(reviews, "judge_match", refuse)
    panel = await quick(club)
    await club.finish(game_id(panel))
    assert "**#1**" in shown(panel) and "choices" not in shown(panel)
