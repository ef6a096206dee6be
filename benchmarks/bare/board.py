"""Commits one row and edits a one-line message that has BUTTONS buttons."""

import os

import discord

from benchmarks.bare.client import BareClient, Interaction


class BareBoard(BareClient):
    def __init__(self, buttons: int) -> None:
        super().__init__()
        self.buttons = buttons

    async def on_interaction(self, interaction: Interaction) -> None:
        number = await self.commit_row(interaction)
        view = discord.ui.View(timeout=None)
        for index in range(self.buttons):
            view.add_item(discord.ui.Button(label=str(index), custom_id=f"sh:1:{number}:card:{index}"))
        view.stop()
        if interaction.message:
            await interaction.response.edit_message(content=f"Press {number}", view=view)
        else:
            await interaction.response.send_message(content=f"Press {number}", view=view)


if __name__ == "__main__":
    BareBoard(int(os.environ["BUTTONS"])).serve()
