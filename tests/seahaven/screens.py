"""Seahaven's screens at their worst, made without a database."""

from dataclasses import fields, replace
from datetime import date
from functools import cache
from itertools import accumulate, count, islice

from bot.ledger.days import Attempt, DayResult
from bot.ledger.kinds import Standing, StarsRecord, TryRecord
from bot.ledger.stars import Outlook, Week
from bot.seahaven.model import Board, Checkup, Choice, Judged, Lost, Menu, Question, StoredGame
from bot.seahaven.screens.board import board_screen, deal_challenge, which_game
from bot.seahaven.screens.puzzles import puzzle_screen
from bot.seahaven.screens.reviews import review_question, review_screen, solution_screen
from bot.seahaven.screens.teaching import guide_screen
from bot.seahaven.service.assistance import Reviewed
from engine.cards import DECK
from engine.seahaven import hints, presses, puzzles, rules
from engine.seahaven.advice import Advice, Diagnosis, Mark, Review
from engine.seahaven.deals import LAST_DEAL, deal
from engine.seahaven.game import course
from engine.seahaven.game.commands import Play
from engine.seahaven.game.events import Jumped, Moved
from engine.seahaven.game.history import History
from engine.seahaven.game.modes import Daily, Ladder, Numbered, Practice
from engine.seahaven.game.state import Game, Line
from engine.seahaven.guide import STEPS
from engine.seahaven.lessons import BASICS, NOTHING
from engine.seahaven.rules import CELL, Move, Position
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import board

NAME = "Alexandria Montgomery-Fitzgerald"
DAY, NOW = "2026-12-28", 1_800_000_000
TENS = ("TC", "TD", "TH", "TS")


def game_at(position, **changes):
    game = Game(mode=Numbered(LAST_DEAL), dealt=position, position=position, started_at=NOW)
    return changed(StoredGame(game, guild_id=1, user_id=1, id=1), **changes)


def changed(stored, **changes):
    """Each change goes to the game or to what is stored with it, whichever has that field."""
    own = {each.name: changes.pop(each.name) for each in fields(Game) if each.name in changes}
    if own.get("moves"):
        own["history"] = History(own["moves"], own["moves"])
    return replace(stored, game=replace(stored.game, **own), **changes)


def first_boards(look):
    """By name. No ace of deal 1 goes home by itself, so its columns have their full length."""
    boards = {"practice": Board(game_at(rules.settle(deal(1)), mode=Practice(DAY)), "replay-rules")}
    for name, variant in VARIANTS.items():
        position = rules.settle(deal(1, variant))
        boards[f"{name}, first"] = Board(game_at(position, first_game=True))
        boards[f"{name}, second"] = Board(game_at(position, assisted=True), "earlier-game-kept")
    boards["coached"] = Board(
        game_at(rules.settle(deal(1)), mode=Numbered(LAST_DEAL, coach="on"), first_game=True)
    )
    boards["daily"] = Board(game_at(rules.settle(deal(1)), mode=Daily(DAY), first_game=True))
    return {name: board_screen(look, each, NAME) for name, each in boards.items()}


def deep_boards(look):
    """Seven deep under each of the rules, with each of the longest notices."""
    boards = {}
    for name, variant in VARIANTS.items():
        start = rules.settle(deal(1, variant))
        first, second, *others = start.columns
        deep = replace(start, columns=((*first, *second)[:7], (*first, *second)[7:], *others))
        run, stuck = (
            Move(deep.columns[0][-2], 2),
            replace(deep, cells=tuple(column[0] for column in deep.columns[: variant.cells])),
        )
        emptied = replace(deep, columns=(deep.columns[0], (), *others))
        game = game_at(deep, moves=123, assisted=True, last_move=run, learned=BASICS)
        home = replace(deep, foundations=tuple(each + 1 for each in deep.foundations))
        with_cell = changed(game, cell_move=Move(deep.columns[0][-1], CELL))
        cases = {
            "run": Board(with_cell, Moved(emptied, run._replace(to=1))),
            "home": Board(changed(game, position=home), Moved(emptied, run._replace(to=1))),
            "lesson": Board(changed(game, position=stuck, learned=NOTHING), Moved(deep, run)),
            "resumed": Board(changed(game, position=stuck, learned=NOTHING)),
            "undone": Board(
                changed(game, history=History(1, 2), learned=NOTHING), Moved(deep, run, "undone")
            ),
            "rewound": Board(changed(game, learned=NOTHING), Jumped("rewind")),
            "hint": Board(game, Advice(True, (run,), "builds", "TC")),
            "lost": Board(game, Checkup(Diagnosis(False, 122, True), emptied, run._replace(to=1))),
            "unknown": Board(game, Checkup(Diagnosis(None, 122, False), deep, run)),
            "no way": Board(game, Checkup(Diagnosis(False, None, False))),
            "menu": Board(game, Menu()),
            "question": Board(game, Question("new-deal")),
        }
        if variant.name == "standard":
            cases["daily"] = Board(
                changed(game, mode=Daily(DAY), learned=NOTHING), Moved(deep, run, "forgiven")
            )
        boards |= {f"{name}, {case}": board_screen(look, each, NAME) for case, each in cases.items()}
    return boards


@cache
def deepest_moves(name):
    """From each of 200 deals that the solver wins, the move that makes its longest column."""
    starts = (rules.settle(deal(number, VARIANTS[name])) for number in count(1))
    plans = ((start, plan) for start in starts if (plan := hints.advise(start).plan))
    return [
        max(zip(accumulate(plan, rules.play, initial=start), plan, strict=False), key=_depth_after)
        for start, plan in islice(plans, 200)
    ]


def _depth_after(step):
    """The most rows that are left when runs are folded, and then the longest column."""
    after = rules.play(*step)
    return max(
        (
            min(len(c), len(c) - len(rules.top_run(after.variant, c)) + 3) if after.variant.in_suit else 0,
            len(c),
        )
        for c in after.columns
    )


def deepest_boards(look, name):
    """For a newcomer, who has most to read. Each comes with the length of its longest column."""
    for before, move in deepest_moves(name):
        game, (moved, *_) = course.apply(game_at(before).game, Play(move), NOW)
        stored = changed(StoredGame(game, guild_id=1, user_id=1, id=1), learned=NOTHING)
        yield max(map(len, game.position.columns)), board_screen(look, Board(stored, moved), NAME)


def widest_keypads(look):
    """The widest cards, the four 10s, stand in each row by turns, and beside the widest words."""
    others = [card for card in DECK if card not in TENS]
    for variant in VARIANTS.values():
        spread = [(card,) for card in (*TENS, *others)][: variant.columns]
        without_tens = tuple((card,) for card in others[: variant.columns])
        empty = (None,) * variant.cells
        for columns, cells in (
            (tuple(spread), empty),
            (tuple(spread[::-1]), empty),
            (without_tens, (None, *TENS[1:], *empty[4:])),
            (without_tens, (*TENS, *empty[4:])),
        ):
            offer = Move("TC", CELL) if None in cells else None
            for extra in ({"cell_move": offer}, {"history": History(0, 1)}):
                yield board_screen(look, Board(game_at(Position(variant, columns, cells), **extra)), "Ann")


def choices(look):
    for position in (
        board("KH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", rules="relaxed"),
        board("KH 9H", "TS", "TC", "2S 2C 2D", rules="freecell"),
        board("KH KS QH JS TH 9S 8H 7S 6H 5S 4H 3S", "TD", "4D", "8D", "2D 2C QD", rules="freecell"),
    ):
        moves = presses.choices(position, position.columns[0][-1])
        yield board_screen(look, Board(game_at(position), Choice(moves)), "Ann")


@cache
def deepest_puzzle(moves):
    return max(
        (puzzles.make(moves, str(seed)) for seed in range(15)), key=lambda each: max(map(len, each.columns))
    )


def puzzle_screens(look):
    screens = {}
    for moves in (2, 3, 10):
        position, mode = deepest_puzzle(moves), Ladder(moves, level=moves - 1)
        stored = game_at(position, mode=mode)
        miss = Judged(next(iter(presses.movable(position).values()))[0], Mark("costly", 12))
        screens[f"puzzle {moves}"] = puzzle_screen(look, Board(stored), mode)
        screens[f"puzzle {moves} missed"] = puzzle_screen(look, Board(stored, miss), mode)
    screens["puzzle solved"] = puzzle_screen(look, Board(game_at(board(), mode=mode, finished_at=NOW)), mode)
    return screens


def other_screens(look):
    start = rules.settle(deal(1))
    build = Move("8C", 9)
    game = game_at(start, moves=9, moves_made=9)
    daily = changed(game, mode=Daily(DAY))
    stuck = board("2S 5S", cells="7S 8S 9S JS")
    boards = {
        "moved": Board(
            game_at(
                rules.play(start, build), moves=1, moves_made=1, last_move=build, cell_move=Move("8C", CELL)
            ),
            Moved(start, build),
        ),
        "hint": Board(game, Advice(True, (Move("8C", CELL),), "digs-out", "AS")),
        "lost": Board(game, Checkup(Diagnosis(False, 3, True), start, build)),
        "stuck": Board(game_at(stuck, moves=9)),
        "menu": Board(game, Menu()),
        "daily menu": Board(daily, Menu()),
        "give up?": Board(game, Question("give-up")),
        "new deal?": Board(game, Question("new-deal")),
        "daily give up?": Board(daily, Question("give-up")),
        "practice give up?": Board(changed(game, mode=Practice(DAY)), Question("give-up")),
        "daily hint?": Board(daily, Question("hint")),
        "daily check?": Board(daily, Question("check")),
        "given up": Board(changed(game, finished_at=NOW, par=23)),
        "daily given up": Board(changed(daily, finished_at=NOW, is_shared=True)),
        "won": Board(game_at(board(), finished_at=NOW, moves=30, par=23, assisted=True)),
    }
    warned = changed(game, mode=Numbered(1, coach="on"), assisted=True)
    boards |= {"coach": Board(warned, Lost(Moved(start, build))), "still lost": Board(warned, Lost(None))}
    result = DayResult(Attempt(1, "daily", date(2026, 12, 31), 1, 1, None), 3, 12, 25)
    outlook = Outlook(
        Week(27, 12, 25), Standing(11, 2, NAME, StarsRecord(stars=31)), "daily-sevens", is_for_yesterday=True
    )
    for name, each in boards.items():
        if each.game.is_over:
            ended = replace(
                each,
                stored=replace(each.stored, stars=1),
                outlook=outlook if each.stored.day else Outlook(outlook.week, best_other=3),
            )
            boards[name] = replace(ended, daily=each.stored.day and result, may_be_shared=True)
    screens = {name: board_screen(look, each, "Ann") for name, each in boards.items()} | puzzle_screens(look)
    tries = [Standing(n, n, NAME, TryRecord(score=20 + n, is_helped=n > 9)) for n in range(1, 12)]
    screens["challenge post"] = deal_challenge(look, start.variant, LAST_DEAL, tries)
    screens["challenge"] = board_screen(look, replace(boards["won"], tries=[*tries[:5], tries[-1]]), "Ann")
    screens["challenge given up"] = board_screen(
        look, replace(boards["given up"], tries=[*tries[:5], tries[-1]]), "Ann"
    )
    games = [changed(game, id=number, position=deal(1, VARIANTS["classic"])) for number in range(25)]
    screens["resume"] = which_game(look, games, 4)
    screens["solution"] = solution_screen(look, changed(game, plan=(build,)), 0)
    screens["review question"] = review_question(look, game)
    review = Review((Mark("costly", 2, Move("8C", CELL)),), Diagnosis(True, 1, False), (build,) * 23)
    reviewed = Reviewed(
        changed(game, finished_at=NOW), Line((start, rules.play(start, build)), (build,)), review
    )
    screens["review"] = review_screen(look, reviewed, 0, "board")
    return screens


def guided_game(look):
    return [guide_screen(look, made) for made in range(len(STEPS) + 1)]
