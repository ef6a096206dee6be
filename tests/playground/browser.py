"""Drives the playground in Chromium as a player would, for the tests and the screenshots."""

import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import Browser, Locator, Page, async_playwright

NO_CHROMIUM = "Chromium was not found: install it, or set CHROMIUM to its path."
THEMES = {"dark": "", "light": Path(__file__).with_name("light.css").read_text(encoding="utf-8")}

_SET_THEME = """css => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
}"""


def find_chromium() -> str | None:
    names = (
        [os.environ["CHROMIUM"]]
        if os.getenv("CHROMIUM")
        else ["chromium", "chromium-browser", "google-chrome"]
    )
    return next(filter(None, map(shutil.which, names)), None)


def skip_without_chromium() -> None:
    if find_chromium() is None:
        (pytest.fail if os.getenv("CI") else pytest.skip)(NO_CHROMIUM)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator(".channel-message")
        self.composer = page.locator("#channel-composer-input")

    @classmethod
    async def open(
        cls,
        browser: Browser,
        url: str,
        *,
        width: int = 1000,
        height: int = 900,
        scale: int = 1,
        zone: str | None = None,
    ) -> "Tab":
        page = await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale, timezone_id=zone
        )
        page.set_default_timeout(60_000)
        await page.goto(url)
        tab = cls(page)
        await tab.at_rest()
        return tab

    async def at_rest(self) -> None:
        await self.until("ready")

    async def until(self, condition: str) -> None:
        """Wait for a condition on simcord's report of the page, and for the page to be drawn."""
        report = "window.simcordPreview"
        await self.page.wait_for_function(f"() => {report}?.ready && {report}.{condition}", polling=30)

    async def use_theme(self, theme: str) -> None:
        await self.page.evaluate(_SET_THEME, THEMES[theme])

    def message(self, message_id: int | str | None) -> Locator:
        return self.page.locator(f".channel-message[data-message-id='{message_id}']")

    async def view_as(self, player: str) -> None:
        await self.page.get_by_label("Viewing as").select_option(label=player)
        await self.at_rest()

    async def command(self, line: str) -> Locator:
        """Type the line, press Enter once, and return the answer."""
        await self.composer.press_sequentially(line)
        await self.at_rest()
        before = await self.messages.last.get_attribute("data-message-id")
        await self.composer.press("Enter")
        await self.page.locator(f".channel-message:last-child:not([data-message-id='{before}'])").wait_for()
        await self.at_rest()
        return await self.newest()

    async def newest(self) -> Locator:
        """The message that is last now, and the same one later."""
        return self.message(await self.messages.last.get_attribute("data-message-id"))

    async def press(self, message: Locator, label: str | re.Pattern[str]) -> None:
        """Press the first enabled button with this label. A suit sign may ask for text presentation."""
        if isinstance(label, str):
            label = re.compile("^" + re.sub("[♠♣♥♦]", "\\g<0>\ufe0e?", re.escape(label)) + "$")
        await message.get_by_role("button", name=label, exact=True, disabled=False).first.click()
        await self.at_rest()
