"""Puzzles as a player solves them."""

from bot.seahaven.store import games
from engine.cards import label
from engine.seahaven import presses, puzzles
from tests.support.club import buttons


async def game_of(club, board):
    [game_id] = {int(each["custom_id"].split(":")[1]) for each in buttons(board)} - {0}
    return (await club.app.database.read(games.load, game_id)).game


async def press(club, person, board, *, right):
    position = (await game_of(club, board)).position
    card = next(
        each for each in presses.movable(position) if puzzles.judge(position, each)[1].is_mistake != right
    )
    return await person.click(board, label=label(card))


async def solve(club, person, board, *, misses=False):
    if misses:
        await press(club, person, board, right=False)
    game = await game_of(club, board)
    for _ in range(game.mode.moves - game.moves):
        await press(club, person, board, right=True)


async def solve_the_day(club, person, misses=(False, False, False)):
    board = await club.open(person, "seahaven puzzle", daily=True)
    for number, miss in enumerate(misses):
        if number:
            await person.click(board, label="Next puzzle")
        await solve(club, person, board, misses=miss)
    return board
