"""Over random play of both games, each card that a line names is where it says, and did what it says.

A reader has a pattern for each kind of line, with a check. A card that none of them reads is a failure.
"""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.core.art.faces import KEYS
from bot.core.look import Look
from bot.core.model import Player
from bot.seahaven.model import Board, Choice, Menu
from bot.seahaven.screens.board import board_screen
from bot.sevens.screens.panel import panel_screen
from bot.sevens.screens.table import table_screen
from bot.sevens.service.draft import Draft, autos_of, update_of
from bot.sevens.store.tables import Table
from engine.cards import DECK, SUITS, rank, suit
from engine.errors import IllegalMove
from engine.seahaven import presses, rules
from engine.seahaven.advice import Advice
from engine.seahaven.deals import deal
from engine.seahaven.game import commands as game_commands
from engine.seahaven.game.course import apply
from engine.seahaven.lessons import NOTHING
from engine.seahaven.purposes import purpose_of
from engine.seahaven.rules import CELL, FOUNDATION, Move
from engine.seahaven.variants import VARIANTS
from engine.sevens import ai, coach
from engine.sevens.match import clock
from engine.sevens.match import commands as match_commands
from engine.sevens.match.course import start_match
from engine.sevens.match.state import Seat
from engine.sevens.rules import Rules, points
from tests.engine.seahaven.positions import board, endgame, legal_moves
from tests.seahaven.screens import game_at
from tests.sevens.screens import PLACE

LOOK = Look("en", "cards", {key: f"<{key}>" for key in KEYS})
NAMES, FACES = ("Ann", "Bo", "Cy"), "🐝🦆🐸🐌🐟🦐🐭"
CARD = r"<[2-9ATJQK][CDHS][dg]?>"
PARTS = {
    "CARDS": f"((?:{CARD})*)",
    "CARD": r"<([2-9ATJQK][CDHS])>",
    "MOVE": f"({CARD}(?:…{CARD})? (?:onto {CARD}|to an empty column|to a cell|home))",
    "NAME": r"([^\w\s*]\w+\s`AI`|\w+(?: \(AI\))?)",
    "BOLD": r"\*\*",
}


def cards_in(text):
    return [face[1:3] for face in re.findall(CARD, text)]


def reads(pattern):
    def mark(check):
        check.pattern = re.compile(
            re.sub("|".join(PARTS), lambda part: PARTS[part[0]], pattern), re.MULTILINE
        )
        return check

    return mark


class Reader:
    @classmethod
    def checks(cls):
        return {name: each for name, each in vars(cls).items() if hasattr(each, "pattern")}

    def read(self, text):
        """Gives the kinds of line that it met."""
        met, rest = set(), text
        for name, check in self.checks().items():
            for found in check.pattern.finditer(rest):
                assert check(self, *found.groups("")), f"Untrue: {found[0]}\n\n{text}"
                met.add(name)
            rest = check.pattern.sub("", rest)
        assert not cards_in(rest), f"Not read: {rest}"
        return met


class SevensReader(Reader):
    def __init__(self, match, own=None):
        self.match, self.round, self.own = match, match.round, own
        self.played = [(seat, card) for seat, card in self.round.history if card]

    def seat(self, name):
        return FACES.index(name[0]) if name.endswith("`AI`") else NAMES.index(name.removesuffix(" (AI)"))

    def turns_of(self, seat):
        """The latest first: its card, and who chose it."""
        round = self.round
        return [
            (card, "ai" if turn in round.by_ai else "auto" if turn in round.by_auto else "player")
            for turn, (who, card) in reversed([*enumerate(round.history)])
            if who == seat
        ]

    def since_the_last_press(self, seat, chooser):
        turns = [*self.turns_of(seat), (None, "player")]
        latest = turns[: [by for _, by in turns].index("player")]
        return [card for card, by in reversed(latest) if by == chooser]

    @reads(r"^(?:BOLD)?NAME(?:BOLD)? · (\d+) cards?(?: · \d+ pts?)?(?: · (?:CARD|(pass)|away))?$")
    def seat_line(self, name, count, card, passed):
        seat = self.seat(name)
        did = not (card or passed) or self.turns_of(seat)[0][0] == (card or None)
        return did and int(count) == len(self.round.hands[seat])

    @reads(r"^((?:(?:<\w+>){13}\n){4})")
    def grid(self, rows):
        order = [each + row for row in "CHDS" for each in "A23456789TJQK"]
        drawn = dict(zip(order, re.findall(r"<(\w+)>", rows), strict=True))
        fitting = self.round.playable if self.round.turn == self.own else ()
        return {card for card, face in drawn.items() if face == card} == self.round.down and all(
            face == card or face.startswith("slot") or (face == "open" and card in fitting)
            for card, face in drawn.items()
        )

    @reads(r"^Auto played for you: CARDS(?: · )?(pass|\d+ passes)?$")
    def auto(self, cards, passes):
        turns = self.since_the_last_press(self.own, "auto")
        count = 1 if passes == "pass" else int(passes.partition(" ")[0] or 0)
        return (cards_in(cards), count) == ([*filter(None, turns)], turns.count(None))

    @reads(r"^CARD opens every round\.$")
    def opening(self, card):
        return not self.round.history and [*self.round.playable] == [card]

    @reads(r"^BOLDNAME went outBOLD with CARD$")
    def went_out(self, name, card):
        return self.round.history[-1] == (self.seat(name), card) and not self.round.hands[self.seat(name)]

    @reads(r"^Before that: NAME\sCARD, NAME\sCARD, NAME\sCARD$")
    def before_that(self, *said):
        return [*zip(map(self.seat, said[::2]), said[1::2], strict=True)] == self.played[-4:-1]

    @reads(r"^BOLDNAMEBOLD · penalty (\d+) · total (\d+)(?:\nCARDS$)?")
    def payment(self, name, paid, total, cards):
        left = self.round.hands[seat := self.seat(name)]
        is_left_out = not cards and len(self.match.seats) > 5 and seat != self.own
        sums = sum(map(points, left)), self.match.totals[seat]
        return (is_left_out or left == tuple(cards_in(cards))) and (int(paid), int(total)) == sums

    @reads(r"^Penalty points: (.*)$")
    def last_payments(self, entries):
        said = {
            self.seat(name): int(paid)
            for name, paid in (each.rsplit("\xa0", 1) for each in entries.split(", "))
        }
        return said == {seat: paid for seat, paid in enumerate(self.round.penalties) if paid}

    @reads(r"^Round (\d+): (?:BOLDNAMEBOLD|you) went out\. Your penalty: (\d+)\.$")
    def last_round(self, number, name, paid):
        row, out = self.match.penalties[-1], self.seat(name) if name else self.own
        return (int(number), row[out], row[self.own]) == (len(self.match.penalties), 0, int(paid))

    @reads(r"^BOLDNAMEBOLD ran out of time, so an AI (?:played CARD|passed)\.$")
    def timed_out(self, name, card):
        return (card or None) in self.since_the_last_press(self.seat(name), "ai")

    @reads(r"^BOLDNAMEBOLD took back CARD\.$")
    def took_back(self, name, card):
        return card in self.round.hands[self.seat(name)]

    @reads(r"^BOLDNAMEBOLD left, and an AI plays on\.$")
    def left(self, name):
        return self.match.seats[self.seat(name)].has_left

    @reads(r"^May BOLDNAMEBOLD take back CARD\?")
    def undo_asked(self, name, card):
        return self.round.history[self.match.phase.vote.turn] == (self.seat(name), card)

    @reads(r"^BOLDHint:BOLD CARD\. It (?:opens the way to your CARD|(?:holds back|keeps) CARD)?")
    def hint(self, card, far, kept):
        if far:
            is_beyond = suit(far) == suit(card) and (rank(far) - rank(card)) * (rank(card) - 7) >= 0
            return card in self.round.playable and far in self.round.hands[self.own] and is_beyond
        return card != kept and {card, kept or card} <= set(self.round.playable)

    @reads(r"^(?:##? )?(<\w+>(?:<\w+>)*)\Z")
    def hand(self, cards):
        return tuple(cards_in(cards)) == self.round.hands[self.own]


def something_at_the_table(draft, dice):
    match, round = draft.match, draft.match.round
    seat = dice.choice([index for index, each in enumerate(match.seats) if each.present])
    if dice.random() < 0.06:
        return (
            replace(draft, now=clock.deadline(match)).apply(match_commands.Tick())
            if match.people > 1
            else draft
        )
    weights = {
        match_commands.Deal()
        if round.over
        else match_commands.Play(round.turn, dice.choice(round.playable or [None])): 60,
        match_commands.AskUndo(seat, skips_forced=autos_of(draft.table, draft.players)[seat + 1] == "all"): 8,
        match_commands.AnswerUndo(seat, dice.random() < 0.8): 200 if clock.awaited(match) == "undo" else 0,
        match_commands.Attend(seat, NAMES[seat]): 8,
        match_commands.Leave(seat): 0.4 if match.people > 1 else 0,
    }
    with suppress(IllegalMove):
        return draft.apply(dice.choices([*weights], weights.values())[0])
    return draft


def test_every_line_of_sevens_is_true(monkeypatch):
    met, dice = set(), Random(1)
    monkeypatch.setattr(ai, "pick", lambda level, view, **_: dice.choice(sorted(view.playable)))
    for number in range(12):
        seats = [Seat(1 + index, name) for index, name in enumerate(NAMES[: 1 + number % 3])]
        players = {
            each.player: Player(each.player, auto=dice.choice((None, "passes", "all"))) for each in seats
        }
        match = start_match(
            seats, Rules(4 + number % 4, target=40), str(number), 0, level="easy", turn_seconds=90
        )
        draft = Draft(Table(match, PLACE, newcomers=(1,), id=1), players, 0)
        while True:
            draft = draft.with_machine_turns({})
            match, update = draft.match, update_of(draft)
            met |= SevensReader(match).read(table_screen(LOOK, update.table).text)
            for panel in update.panels.values():
                own, hint = panel.hand.seat, None
                if panel.on_turn and panel.hand.fitting and dice.random() < 0.3:
                    hint = coach.hint(panel.hand.cards, match.round.history, own, match.totals, match.rules)
                met |= SevensReader(match, own).read(panel_screen(LOOK, panel, hint).text)
            if not match.is_open:
                break
            draft = something_at_the_table(replace(draft, events=()), dice)
    assert met == set(SevensReader.checks())


def at_home(position):
    return {card for card in DECK if rank(card) <= position.foundations[SUITS.index(suit(card))]}


def moves_meant(words, position):
    """Several columns can be empty."""
    head, *others = cards_in(words)
    below = (others.pop(),) if "onto" in words else ()
    source = position.column_of(head)
    assert (others or [head]) == [head if source is None else position.columns[source][-1]], words
    if words.endswith(("cell", "home")):
        return [Move(head, CELL if words.endswith("cell") else FOUNDATION)]
    return [Move(head, index) for index, column in enumerate(position.columns) if column[-1:] == below]


def leads(words, start, end):
    return end in [rules.play(start, move) for move in moves_meant(words, start)]


class SeahavenReader(Reader):
    def __init__(self, game, earlier):
        """`earlier` is the position before the last press."""
        self.game, self.now, self.earlier = game, game.position, earlier

    @property
    def before_the_last_move(self):
        return apply(self.game, game_commands.Undo(), 0)[0].position

    @reads(r"^(?:Redone: )?MOVE(?:; (?:(\d+) cards|CARDS) went home)?\.$")
    def moved(self, words, count, cards):
        before = self.before_the_last_move
        home = at_home(self.now) - at_home(before) - set(cards_in(words) if words.endswith("home") else ())
        is_listed = int(count) == len(home) if count else not cards or set(cards_in(cards)) == home
        return leads(words, before, self.now) and is_listed

    @reads(r"^Undone: MOVE\.$")
    def undone(self, words):
        return leads(words, self.now, self.earlier)

    @reads(r"^BOLDCell(?: instead)?BOLD takes (that move|the whole run) back, and puts CARD in a cell\.$")
    def cell_instead(self, what, card):
        before, (after, _) = self.before_the_last_move, apply(self.game, game_commands.CellInstead(), 0)
        was_a_run = self.game.last_move.card not in before.exposed()
        return after.position == rules.play(before, Move(card, CELL)) and was_a_run == ("run" in what)

    @reads(r"^The run from CARD has (\d+) cards")
    def long_run(self, card, count):
        before = self.before_the_last_move
        return before.columns[before.column_of(card)][-int(count)] == card

    @reads(r"^Where should CARD go\?$")
    def choice(self, card):
        return len(presses.choices(self.now, card)) > 1

    @reads(r"^BOLDHint:BOLD MOVE\.(?: It (.*)\.)?$")
    def hint(self, words, purpose):
        move = self.game.plan[0]
        after, source = rules.apply(self.now, move), self.now.column_of(move.card)
        left, card = () if source is None else after.columns[source], next(iter(cards_in(purpose)), None)
        truths = {
            "": move.to == FOUNDATION,
            "sends # home": card in at_home(rules.settle(after)) - at_home(self.now),
            "frees a cell": after.cells.count(None) > self.now.cells.count(None),
            "empties a column": source is not None and not left,
            "empties a column for #": not left and Move(card, source) in self.game.plan,
            "gives # a column to build in": (card,) in [column[:1] for column in after.columns],
            "helps to dig out #": card in left,
            "uncovers #": (card,) == left[-1:],
            "lengthens the run on # without filling a cell": f"onto <{card}>" in words,
        }
        return move in moves_meant(words, self.now) and truths[re.sub(CARD, "#", purpose)]


def something_on_the_board(game, dice):
    """The game after a press, and its remark."""
    position, movable = game.position, presses.movable(game.position)
    moves = dice.choice([*movable.values()] or [[]])
    offers = [game_commands.Undo()] * game.history.can_undo + [
        game_commands.Redo()
    ] * game.history.can_redo * 3
    offers += [game_commands.CellInstead()] * bool(game.cell_move) + [
        game_commands.Play(each) for each in moves[:2] * 3
    ]
    match dice.choice(("hint", "other", *["move"] * 4)):
        case "hint" if moves:
            plan = [dice.choice(moves)]
            plan += legal_moves(rules.play(position, plan[0]))[-1:]
            return replace(game, plan=tuple(plan)), Advice(True, tuple(plan), *purpose_of(position, plan))
        case "move" if offers:
            game, events = apply(game, dice.choice(offers), 0)
            return game, events[0]
    return game, Choice(moves) if len(moves) > 1 else dice.choice((None, Menu()))


def test_every_line_of_seahaven_is_true():
    met, dice, texts = set(), Random(1), []
    for variant in VARIANTS.values():
        starts = [deal(number, variant) for number in (1, 2, 3)]
        starts += [endgame(seed, variant, 24) for seed in range(12)]
        starts += [board("2S 8S 7S 6S", "3S 9S", cells="JS QS KS", rules=variant.name)] * 3
        for start in starts:
            stored = game_at(rules.settle(start), learned=dice.choice((NOTHING, ~NOTHING)))
            game, remark, earlier = stored.game, None, None
            for _ in range(50):
                if game.position.won:
                    break
                text = board_screen(LOOK, Board(replace(stored, game=game), remark), "Ann").text
                words = [line for line in text.splitlines()[2:] if re.search("[a-z] ", line)]
                texts.append(re.sub(r"(<..)t>", r"\1>", "\n".join(words)))
                met |= SeahavenReader(game, earlier).read(texts[-1])
                earlier, (game, remark) = game.position, something_on_the_board(game, dice)
    assert met == set(SeahavenReader.checks())
    assert all(words in "".join(texts) for words in ("went home", "Redone", "whole run", "…"))
