"""Writes the sample database and the buttons of its messages: python -m tests.storage.make_sample

The sample stands for the databases that hosts already have. Once its schema is released, do not write it
again: a change of schema or of button ids has to cope with it as it is.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import aclosing, closing
from pathlib import Path
from unittest.mock import patch

from bot.services.app import App, Press
from bot.services.seahaven import moves
from bot.services.seahaven.gate import Board, press_board
from bot.services.sevens import tables
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.ui.board import board_screen
from bot.ui.look import Look
from bot.ui.panel import panel_screen
from bot.ui.screen import button_id
from bot.ui.table import table_screen
from tests.storage import play
from tests.storage.play import ANN, BO

DUMP = Path(__file__).parents[1] / "data" / "sample.sql"
BUTTONS = DUMP.with_name("sample_buttons.json")


async def play_seahaven(app):
    won = await play.follow(app, *await play.deal(app, number=1))
    game, line = await play.deal(app, number=2)
    running = await play.follow(app, game, line[:4])
    game, _ = await play.deal(app, number=3)
    given_up = (await press_board(app, ANN, Press("sh", game.id, 0, "give-up"), moves.give_up)).game
    games = {"won board": won, "running board": running, "given-up board": given_up}
    return {name: board_screen(Look("en"), Board(game), ANN.name) for name, game in games.items()}


async def play_sevens(app):
    def is_in_round_two(table):
        return table.phase == "playing" and table.penalties and len(table.current.history) > 8

    stages = {
        "finished": await play.play_until(app, await play.sit(app, [ANN]), lambda table: not table.is_open),
        "running": await play.play_until(app, await play.sit(app, [ANN, BO], target=60), is_in_round_two),
        "lobby": await play.gather(app, [ANN, BO]),
    }
    screens = {}
    for name, table in stages.items():
        update, _ = await tables.place(app, table.id, table.channel_id, message_id=table.id)
        screens[f"{name} table"] = table_screen(Look("en"), update.public)
        if name == "running":
            screens["Ann's panel"] = panel_screen(Look("en"), update.panel_of(ANN.user_id))
            screens["Bo's panel"] = panel_screen(Look("en"), update.panel_of(BO.user_id))
    return screens


async def play_everything(file):
    async with aclosing(Database(f"sqlite:///{file}")) as database:
        await migrate(database)
        app = App(database, play.Calendar())
        with patch("secrets.token_hex", return_value="sample"):
            return await play_seahaven(app) | await play_sevens(app)


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "sample.db")
        screens = asyncio.run(play_everything(file))
        with closing(sqlite3.connect(file)) as connection:
            DUMP.write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")
    enabled = {
        name: [button_id(button.press) for row in screen.rows for button in row if button.enabled]
        for name, screen in screens.items()
    }
    BUTTONS.write_text(json.dumps(enabled, indent=2) + "\n")


if __name__ == "__main__":
    main()
