"""Commits one row, answers the press and edits the table's four other messages through their tokens.

It draws nothing. It shows the messages of matches that Sevenhaven played, from the file RECORDINGS.
"""

import asyncio
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import discord

from benchmarks.bare.client import BareClient, Interaction

Recording = list[list[dict[str, Any]]]
"""For each step, the public message and the four panels."""


@dataclass
class Table:
    id: int
    recording: Recording
    step: int = 0
    tokens: list[Interaction] = field(default_factory=list)
    places: dict[int, int] = field(default_factory=dict)
    """By player: which of the messages is theirs."""

    def message(self, place: int) -> dict[str, Any]:
        recorded = self.recording[self.step % len(self.recording)][place]
        view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(recorded["rows"]):
            for label, action, style, disabled in buttons:
                view.add_item(
                    discord.ui.Button(
                        label=label,
                        custom_id=f"sv:{self.id}:{self.step}:{action}",
                        style=discord.ButtonStyle(style),
                        disabled=disabled,
                        row=row,
                    )
                )
        view.stop()
        embeds = [discord.Embed.from_dict(embed) for embed in recorded["embeds"]]
        return {"content": recorded["content"], "embeds": embeds, "view": view}


class BareTables(BareClient):
    def __init__(self, recordings: list[Recording]) -> None:
        super().__init__()
        self.recordings = recordings
        self.tables: dict[int | None, Table] = {}

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.message:
            await self.move(self.tables[interaction.channel_id], interaction)
        else:
            await self.post_next_message(interaction)

    async def move(self, table: Table, interaction: Interaction) -> None:
        await self.commit_row(interaction)
        table.step += 1
        pressed = table.places[interaction.user.id]
        try:
            await interaction.response.edit_message(**table.message(pressed))
            table.tokens[pressed] = interaction
        except discord.NotFound:
            # The answer came too late. The move still counts, as it does at Sevenhaven.
            await table.tokens[pressed].edit_original_response(**table.message(pressed))
        await asyncio.gather(
            *(
                token.edit_original_response(**table.message(place))
                for place, token in enumerate(table.tokens)
                if place != pressed
            )
        )

    async def post_next_message(self, interaction: Interaction) -> None:
        """A channel's first command posts the table, and each later one a panel."""
        number = len(self.tables)
        new = Table(number + 1, self.recordings[number % len(self.recordings)])
        table = self.tables.setdefault(interaction.channel_id, new)
        place = table.places[interaction.user.id] = len(table.tokens)
        table.tokens.append(interaction)
        await interaction.response.send_message(**table.message(place), ephemeral=place > 0)


if __name__ == "__main__":
    BareTables(json.loads(Path(os.environ["RECORDINGS"]).read_text())).serve()
