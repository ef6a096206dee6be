"""Every language has every message, and every message that the code asks for exists."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser, serialize
from fluent.syntax import ast as fluent

import bot
from bot.core.look import ENGLISH, LANGUAGES, LOCALES, Look, language_of, say
from engine.seahaven.advice import Purpose
from tests.support.club import labels, shown, told

ROOT = Path(bot.__file__).parents[1]
LIMITS = {"button-": 80, "command-": 100, "option-": 100, "rules-": 40, "style-": 80, "setting-": 60}


def variables_by_message(language):
    files = (LOCALES / language).glob("*.ftl")
    resource = FluentParser().parse("\n".join(path.read_text(encoding="utf-8") for path in files))
    assert not [entry.content for entry in resource.body if isinstance(entry, fluent.Junk)]
    messages = [entry for entry in resource.body if isinstance(entry, fluent.Message)]
    found = {
        each.id.name: set(re.findall(r"\$(\w+)", serialize(fluent.Resource([each])))) for each in messages
    }
    assert len(found) == len(messages)
    return found


def literal_calls(*names):
    """The first argument and the keywords of each call that spells its message out."""
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", None))
            if name in names and node.args:
                first = node.args[0]
                for each in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if isinstance(each, ast.Constant):
                        yield each.value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("language", sorted(LANGUAGES - {ENGLISH}))
def test_a_language_has_the_messages_and_variables_of_english(language):
    assert variables_by_message(language) == variables_by_message(ENGLISH)


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_every_message_formats_within_discords_limits(language, caplog):
    for message, variables in variables_by_message(language).items():
        for number in (0, 1, 2):
            text = say(language, message, **dict.fromkeys(variables, number))
            limit = next((limit for prefix, limit in LIMITS.items() if message.startswith(prefix)), 1024)
            assert 0 < len(text) <= limit, message
            assert "{" not in text
    assert not caplog.records


def test_the_code_asks_only_for_messages_that_exist_and_gives_their_variables():
    english = variables_by_message(ENGLISH)
    asked = [
        *literal_calls("say", "Refusal", "Stale"),
        *((f"rule-{rule}", given) for rule, given in literal_calls("IllegalMove")),
        *((f"purpose-{purpose}", {"card"}) for purpose in get_args(Purpose)),
    ]
    assert len(asked) > 150
    assert [message for message, given in asked if not english.get(message, {"missing"}) <= given] == []


@pytest.mark.parametrize(
    ("locale", "language"), [("da", "da"), ("no", "no"), ("en-GB", "en"), ("sv-SE", "en")]
)
def test_other_locales_get_english(locale, language):
    assert language_of(locale) == language


def test_decimals_follow_the_language():
    assert [Look(language).decimal(12.04) for language in ("en", "da", "no")] == ["12.0", "12,0", "12,0"]


@pytest.fixture
def speak(monkeypatch):
    """Sets the languages that Discord reports, which the simulator fixes at English."""
    from simcord import interactions

    real = interactions.base_payload

    def set_languages(player, server):
        def payload(*args, **kwargs):
            record, data = real(*args, **kwargs)
            return record, data | {"locale": player, "guild_locale": server}

        monkeypatch.setattr(interactions, "base_payload", payload)

    return set_languages


async def test_private_follows_the_player_and_public_the_server(club, speak):
    speak(player="da", server="no")
    board = await club.open(club.ann, "seahaven play", deal=1)
    assert "0 trekk" in board.embeds[0].description
    assert "en andens kabale" in (await club.bo.click(board, label="6♦")).response.content
    assert "0 træk" in (await club.open(club.ann, "seahaven daily")).embeds[0].description
    table = await club.open(club.ann, "sevens start")
    await club.ann.click(table, label="Start")
    panel = (await club.ann.click(table, label="Min hånd")).response
    assert "Fortryd" in str(panel.components)
    assert " kort" in table.embeds[0].description
    assert "runde 1" in table.embeds[0].title
    assert say("no", "table-first-game") in table.embeds[0].description


@pytest.mark.database
async def test_a_server_can_choose_its_language_and_hand_the_choice_back_to_discord(club, speak):
    async def assert_public_is_in(language):
        board = await club.open(club.ann, "seahaven play", deal=1)
        assert say(language, "moves", count=0) in shown(board)
        assert say(language, "lobby-rated") in shown(await club.open(club.ann, "sevens start"))
        assert say(ENGLISH, "settings-title") in shown(await club.open(club.ann, "settings"))
        await club.env.advance_time(25 * 60 * 60)
        assert labels(club.posted_by_the_bot()[-1])[0] == say(language, "button-play-today")

    speak(player="en-GB", server="no")
    await club.slash(club.manager, "admin daily", channel=club.channel)
    open_table = await club.open(club.ann, "sevens start")
    assert "are in: Dansk" in told(await club.slash(club.manager, "admin defaults", language="da"))
    await club.bo.click(open_table, label=say("no", "button-join"))
    assert say("no", "lobby-rated") in shown(open_table)
    await assert_public_is_in("da")

    await club.slash(club.manager, "admin defaults", target=200)
    await club.restart()
    await assert_public_is_in("da")
    ann, channel = club.elsewhere(club.ann)
    assert "0 trekk" in shown((await ann.slash(channel, "seahaven play", deal=1)).response)

    assert "are in: Norsk" in told(await club.slash(club.manager, "admin defaults", language="discord"))
    await assert_public_is_in("no")


async def test_commands_and_options_are_described_in_every_language(club):
    def described(items):
        for item in items:
            yield item
            yield from described(item.get("options", []))

    for item in described(club.env.backend.commands[None].values()):
        assert set(item["description_localizations"]) == LANGUAGES - {ENGLISH}
        for choice in item.get("choices", []):
            is_a_languages_own_name = item["name"] == "language" and choice["value"] in LANGUAGES
            assert is_a_languages_own_name or set(choice["name_localizations"]) == LANGUAGES - {ENGLISH}
