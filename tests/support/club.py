"""A simulated server, and the few things that its members do again and again."""

import asyncio
import itertools
import json
import re
from copy import deepcopy
from datetime import timedelta

import discord
import simcord
from simcord.backend import serializers
from simcord.results import ResponseMessage
from sqlalchemy import text

from bot import create_bot
from bot.db.columns import STEP
from bot.ledger.store import attempts
from bot.seahaven.store import games
from bot.sevens.live.tables import LiveTables
from bot.sevens.store import tables
from engine.cards import DECK, label
from standin.progress import faces_as_text, hand_in
from tests.support import play

CARD_LABELS = {label(card) for card in DECK}


def bare(text):
    """Without the invisible mark after a suit sign, which no test should have to type."""
    return text.replace("\ufe0e", "")


def buttons(message):
    drawn = (button for row in message.components for button in row["components"])
    return [button | {"label": bare(button["label"])} for button in drawn]


def labels(message):
    return [button["label"] for button in buttons(message)]


def enabled(message):
    return [button["label"] for button in buttons(message) if not button["disabled"]]


def button_id(message, name):
    return next(button["custom_id"] for button in buttons(message) if button["label"] == name)


def playable(panel):
    return [name for name in enabled(panel) if name in CARD_LABELS]


def hand(panel):
    return hand_in(panel.embeds[0].description)


def shown(message):
    """All the text of a message. A card reads the same before and after the emojis are uploaded."""
    return faces_as_text(written(message))


def written(message):
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
        parts += [part for field in embed.fields for part in (field.name, field.value)]
    return bare("\n".join(filter(None, parts)))


def told(result):
    """The private words that a press or command was answered with."""
    messages = [result.response, *result.followups]
    return bare(" ".join(each.content for each in messages if each and each.ephemeral and each.content))


def opened(result):
    """The private message with which a press or command was last answered."""
    return next(
        (each for each in (*result.followups[::-1], result.response) if each and each.ephemeral), None
    )


def game_id(message):
    """Some buttons belong to no game, such as the guide's at the top of a board's menu."""
    return next(filter(None, (int(button["custom_id"].split(":")[1]) for button in buttons(message))))


def table_number(message):
    return int(re.search(r"\d+", message.embeds[0].footer.text)[0])


def known_seeds():
    """The same deals on every run."""
    return (f"known-seed-{number}" for number in itertools.count())


def bot_with(seeds, database_url):
    bot = create_bot(database_url)
    bot.runtime.app.new_seed = seeds.__next__
    return bot


class QuickEnv(simcord.Env):
    """simcord looks only every 50 ms whether a task has gone back to waiting, as the bot's clocks do."""

    async def _settle_internal(self, *, idle=None, **options):
        await super()._settle_internal(idle=0.005, **options)


class Club:
    def __init__(self, env, database_url, seeds):
        self.env, self.database_url, self.seeds = env, database_url, seeds
        self.expects_faults = False
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.people = [self.member(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
        self.ann, self.bo, self.cy, self.di, self.ed = self.people
        self.managers = role = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.manager = self.guild.add_member(env.create_user("Max"), roles=[role])

    @property
    def app(self):
        return self.env.bot.runtime.app

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    def elsewhere(self, person):
        """The same person on a second server, and a channel there."""
        guild = self.env.create_guild("Elsewhere")
        return guild.add_member(person.user), guild.create_text_channel("cards")

    async def restart(self, downtime=0):
        old = self.env.bot
        if downtime:
            old._clocks.stop()
            await self.env.advance_time(downtime)
        await self.env.restart_bot(bot_with(self.seeds, self.database_url))
        await old.runtime.app.database.aclose()

    async def remove_bot(self):
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        await self.env.settle()

    async def add_bot(self):
        backend = self.env.backend
        backend.emit(
            "GUILD_CREATE", serializers.guild_create_payload(backend, backend.get_guild(self.guild.id))
        )
        await self.env.settle()

    def move_clock(self, seconds):
        """The host's clock is set. Timers do not go by it."""
        self.env.backend.clock._epoch += timedelta(seconds=seconds)

    def rename(self, person, nickname):
        self.env.backend.edit_member(self.guild.id, person.id, {"nick": nickname})

    async def slash(self, person, command, **options):
        if "clock" in options:
            options["clock"] = str(options["clock"])
        return await person.slash(self.channel, command, **options)

    async def open(self, person, command, **options):
        return (await self.slash(person, command, **options)).response

    async def press_id(self, person, message, custom_id):
        """Press a button that an earlier drawing or release put on the message, and no edit has removed yet.

        Like Discord, simcord refuses any press whose id is not on the message. So it is put there first.
        """
        stored = self.env.backend.get_message(message.channel_id, message.id)
        drawn, earlier = stored.components, deepcopy(stored.components)
        same = [each for row in earlier for each in row["components"] if each["custom_id"] == custom_id]
        if same:
            same[0]["disabled"] = False
        else:
            button = {"type": 2, "style": 2, "label": "Old", "custom_id": custom_id, "disabled": False}
            earlier.append({"type": 1, "components": [button]})
        stored.components = earlier
        try:
            return await person.click(message, custom_id=custom_id)
        finally:
            if stored.components is earlier:
                stored.components = drawn

    async def double_tap(self, person, message, label):
        """Two presses that both reach the bot before it has handled either. simcord's `click` allows one."""
        from simcord.actors import _component_interaction

        stored = self.env.backend.get_message(message.channel_id, message.id)
        press = {"custom_id": button_id(message, label), "component_type": 2}
        return await asyncio.gather(*(_component_interaction(person, stored, press) for _ in range(2)))

    async def sql(self, query):
        async with self.app.database.reading() as connection:
            return [tuple(row) for row in await connection.execute(text(query))]

    async def id_of(self, number, table="sevens_tables"):
        [(found,)] = await self.sql(f"SELECT id FROM {table} WHERE id = {number} OR id / {STEP} = {number}")
        return found

    def public_messages(self):
        return [each for each in self.channel.history() if not each.flags.ephemeral]

    def posted_by_the_bot(self, channel=None):
        """Through the channel, and not as answers. Unlike `public_messages`, they follow later edits."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        own = (each for each in stored if each.author_id == self.env.bot.user.id)
        return [ResponseMessage(self.env, each) for each in own if each.interaction_metadata is None]

    def requests_since(self, count):
        return [(each.method, each.path) for each in self.env.http_requests[count:]]

    # Seahaven

    async def game(self, board):
        return (await self.stored_game(board)).game

    async def stored_game(self, board):
        async with self.app.database.reading() as connection:
            return await games.load(connection, game_id(board))

    async def streak(self, person):
        async with self.app.database.reading() as connection:
            return await attempts.streak(connection, person.id, "daily", self.app.today())

    # Sevens

    async def stored(self, table):
        async with self.app.database.reading() as connection:
            return await tables.shelf.load(connection, await self.id_of(table_number(table)))

    async def match(self, table):
        return (await self.stored(table)).match

    async def sit(self, count, **options):
        """A started match: its public message, and the panel of each person."""
        people = self.people[:count]
        table = await self.open(people[0], "sevens start", **options)
        panels = {person: opened(await person.click(table, label="Join")) for person in people[1:]}
        return table, {people[0]: opened(await people[0].click(table, label="Start"))} | panels

    async def refresh(self, person, panel):
        """Also on the player's own turn, when Pass has its place."""
        if "Refresh" in labels(panel):
            return await person.click(panel, label="Refresh")
        await person.click(panel, label="More")
        return await person.click(panel, label="Back")

    async def set_auto(self, person, value):
        await person.click(await self.open(person, "settings"), label=value)

    async def agree(self, person, asked):
        """Say yes to the question that a press or command was answered with, if it was."""
        question = opened(asked)
        yes = [name for name in labels(question) if name.startswith("Yes,")] if question else []
        return await person.click(question, label=yes[0]) if yes else asked

    async def confirm(self, person, command, **options):
        return await self.agree(person, await self.slash(person, command, **options))

    async def delete_data(self, person):
        page = await self.open(person, "privacy")
        for name in ("Delete my data", "Yes, delete"):
            await person.click(page, label=name)

    async def take_help(self, person, panel, name):
        return await self.agree(person, await person.click(panel, label=name))

    def on_turn(self, panels):
        return next(
            (each for each, panel in panels.items() if playable(panel) or "Pass" in enabled(panel)), None
        )

    async def take_turn(self, panels):
        person = self.on_turn(panels)
        await person.click(panels[person], label=next(iter(playable(panels[person])), "Pass"))
        return person

    async def play_until_a_card(self, panels, who=None):
        """Until `who`, or anyone, is on turn with a card to play."""
        while not (playable(panels[person := self.on_turn(panels)]) and who in (None, person)):
            await self.take_turn(panels)
        return person

    async def play_round(self, panels):
        while self.on_turn(panels):
            await self.take_turn(panels)

    async def play_match(self, table, panels):
        await self.play_round(panels)
        while "Next round" in labels(table):
            await next(iter(panels)).click(table, label="Next round")
            await self.play_round(panels)

    async def as_bot(self, work):
        """Await a service in the bot's own time, which outside this scope stands apart from the test's."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        result = await task
        await self.env.settle()
        return result

    async def finished_match(self, count, **options):
        table, panels = await self.sit(count, **options)
        await self.finish(game_id(table))
        return table, panels

    async def finish(self, table_id):
        """Many times quicker than pressing. It also takes a table's number."""
        table_id = await self.id_of(table_id)
        await self.as_bot(play.to_the_end(self.app, table_id, self.env.bot.runtime.part(LiveTables).publish))

    async def record(self, person, board="sevens:all"):
        rows = await self.sql(
            f"SELECT record FROM standings WHERE user_id = {person.id} AND board = '{board}'"
        )
        return json.loads(rows[0][0]) if rows else None
