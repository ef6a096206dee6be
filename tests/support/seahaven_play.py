"""Seahaven as a player plays it: by the labels on the buttons."""

from bot.seahaven.model import dump_move
from engine.cards import label
from engine.seahaven import presses, solver
from tests.support.club import buttons, labels, playable, shown


async def make(club, person, board, move):
    """Make a move with its card's button, and with a second press where that asks or offers a cell."""
    position = (await club.game(board)).position
    card = presses.pressed_card(position, move)
    options = presses.choices(position, card)
    await person.click(board, label=label(card))
    if len(options) > 1:
        await person.click(board, custom_id=id_ending(board, f":move:{dump_move(move)}"))
    elif options != [move] and "More" in labels(board):
        await person.click(board, custom_id=id_ending(board, ":to-cell:"))


async def win(club, person, board, short_of=0):
    """For the standard game."""
    line = solver.shortest((await club.game(board)).position)
    for move in line[: len(line) - short_of]:
        await make(club, person, board, move)
    return line


async def under_more(person, board, name):
    await person.click(board, label="More")
    return await person.click(board, label=name)


async def ask_for(person, board, name):
    await (person.click(board, label=name) if name in labels(board) else under_more(person, board, name))


async def take_help(person, board, name):
    """A hint or a check, whatever it costs."""
    await ask_for(person, board, name)
    if yes := [each for each in labels(board) if each.startswith("Yes,")]:
        await person.click(board, label=yes[0])


async def give_up(person, board):
    await under_more(person, board, "Give up")
    await person.click(board, label="Yes, give up")


async def follow_hint(person, board):
    """Press the card that makes the hint's move, or the only one that the guided game offers."""
    (card,) = [each["label"] for each in buttons(board) if ":move:" in each["custom_id"]] or playable(board)
    assert f"`{card}`" in shown(board)
    await person.click(board, label=card)


def id_ending(board, ending):
    return next(each["custom_id"] for each in buttons(board) if each["custom_id"].endswith(ending))
