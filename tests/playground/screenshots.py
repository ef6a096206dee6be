"""Retakes the README's pictures in the playground: python -m tests.playground.screenshots [DIR] [--all]"""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from io import BytesIO
from itertools import product
from pathlib import Path
from tempfile import mkdtemp

from PIL import Image

from bot.playground.world import playground
from tests.playground.browser import NO_CHROMIUM, THEMES, Tab, chromium, find_chromium
from tests.playground.scenes import Scene, Scenes

PHONE, DESKTOP = 360, 1280
README_FOLDER = Path(__file__).parents[2] / "docs" / "images"
README_PICTURES = {
    "games": ("home", "sevens-panel", "seahaven"),
    "match": ("sevens-table", "sevens-match-end"),
}
"""Each is made of these scenes, side by side."""

_TALLER_THAN_ANY_MESSAGE = 2000


async def photograph(tab: Tab, message_id: int, width: int, theme: str) -> Image.Image:
    await tab.page.set_viewport_size({"width": width, "height": _TALLER_THAN_ANY_MESSAGE})
    await tab.until(f"geometry.app.width === {width}")
    await tab.use_theme(theme)
    return Image.open(BytesIO(await tab.message(message_id).screenshot())).convert("RGB")


async def staged(*, everything: bool, scale: int) -> AsyncIterator[tuple[Tab, Scene]]:
    async with playground() as preview, chromium() as browser:
        # The same hands every time, so that two runs can be compared.
        preview.env.bot.runtime.app.new_seed = lambda: "screenshots"
        tab = await Tab.open(browser, preview.url, scale=scale)
        scenes = Scenes(preview.channel, *preview.viewers)
        async for scene in scenes.everything() if everything else scenes.for_readme():
            since = datetime.now(UTC).isoformat()
            await preview.refresh()
            await tab.until(f"publication.publishedAt >= '{since}'")
            yield tab, scene


async def take_all(folder: Path) -> None:
    async for tab, (name, message) in staged(everything=True, scale=1):
        for width, theme in product((PHONE, DESKTOP), THEMES):
            (await photograph(tab, message.id, width, theme)).save(folder / f"{name}-{width}-{theme}.png")


async def take_for_readme(folder: Path) -> None:
    taken = {
        name: await photograph(tab, message.id, PHONE, "dark")
        async for tab, (name, message) in staged(everything=False, scale=2)
    }
    for name, parts in README_PICTURES.items():
        picture = side_by_side([taken[part] for part in parts])
        picture.save(folder / f"{name}.png", optimize=True)


def side_by_side(parts: list[Image.Image], margin: int = 24) -> Image.Image:
    size = sum(part.width for part in parts), max(part.height for part in parts) + 2 * margin
    picture, x = Image.new("RGB", size, parts[0].getpixel((0, 0))), 0
    for part in parts:
        picture.paste(part, (x, margin))
        x += part.width
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description="Take pictures of the bot in the playground.")
    parser.add_argument("folder", nargs="?", type=Path, help="default: docs/images, or a new one with --all")
    parser.add_argument("--all", action="store_true", help="every screen, narrow and wide, dark and light")
    args = parser.parse_args()
    if find_chromium() is None:
        sys.exit(NO_CHROMIUM)
    folder = args.folder or (Path(mkdtemp(prefix="screens-")) if args.all else README_FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run((take_all if args.all else take_for_readme)(folder))
    print(f"The pictures are in {folder}")


if __name__ == "__main__":
    main()
