"""Both games, played on the services without Discord."""

from bot.core.app import Caller
from bot.core.presses import Press
from bot.seahaven.model import dump_move
from bot.seahaven.service import gate, start
from bot.seahaven.service.gate import press_board
from bot.sevens.service import gate as sevens_gate
from bot.sevens.service import opening, turns
from engine.seahaven import solver
from engine.seahaven.variants import STANDARD
from engine.sevens.match.commands import Deal, Play, Tick

START = 1_800_000_000
GUILD = 1 << 60
SEAT_ACTIONS = {"card": turns.card_as_dealt, "pass": turns.pass_turn, "next": turns.next_round}


class Calendar:
    def __init__(self):
        self.time = START

    def __call__(self):
        return self.time


def person(number, guild=GUILD):
    return Caller((1 << 61) + number, f"Player {number} ♠", guild, guild + 1, START)


ANN, BO, CY, DI, ED = PEOPLE = [person(number) for number in range(5)]


async def deal(app, caller=ANN, number=1):
    """A new game as it is stored, and a line that wins it."""
    board = await start.play(app, caller, STANDARD, number, "")
    return board.stored, solver.shortest(board.game.position)


async def move(app, game, move, caller=ANN):
    press = Press("sh", game.id, game.revision, "move", dump_move(move))
    return await press_board(app, caller, press, gate.make_move)


async def follow(app, game, line, caller=ANN):
    for each in line:
        game = (await move(app, game, each, caller)).stored
    return game


async def stored(app, update):
    assert update.refusal is None
    if update.awaits_ai:
        await turns.play_hards_turns(app, update.table.id)
    return (await sevens_gate.load(app, update.table.id)).table


async def join(app, table, caller):
    return await opening.join(app, caller, Press("sv", table.id, table.match.step, "join"))


async def gather(app, people, level="medium", target=25, clock=90):
    table = await stored(app, await opening.open_table(app, people[0], level, target, clock))
    for each in people[1:]:
        table = await stored(app, await join(app, table, each))
    return table


async def sit(app, people, **options):
    table = await gather(app, people, **options)
    return await stored(
        app, await opening.start(app, people[0], Press("sv", table.id, table.match.step, "start"))
    )


def next_press(table):
    """The next person to act, and the button of their first legal move."""
    match, round = table.match, table.match.round
    seat, action, argument = round.turn, "pass", ""
    if round.over:
        seat, action = 0, "next"
    elif round.playable:
        action, argument = "card", str(round.dealt[seat].index(round.playable[0]))
    caller = person(match.seats[seat].player - ANN.user_id, table.place.guild_id)
    return caller, Press("sv", table.id, match.step, action, argument)


async def press_seat(app, caller, press):
    return await turns.press_seat(app, caller, press, SEAT_ACTIONS[press.action])


async def play_until(app, table, is_far_enough):
    """`is_far_enough` is asked about the match."""
    while not is_far_enough(table.match):
        table = await stored(app, await press_seat(app, *next_press(table)))
    return table


async def to_the_end(app, table_id, publish=lambda update: None):
    """Whoever sits there plays their first legal card, a round for each change."""

    def play_a_round(draft):
        draft = draft.apply(Deal()) if draft.match.round.over else draft
        while not (round := (draft := draft.with_machine_turns({})).match.round).over:
            draft = draft.apply(Play(round.turn, next(iter(round.playable), None)))
        return draft

    update = None
    while update is None or update.table.match.is_open:
        publish(update := await sevens_gate.change(app, table_id, play_a_round))
        assert update.refusal is None


async def wake(app, table_id):
    return await sevens_gate.apply(app, table_id, Tick())
