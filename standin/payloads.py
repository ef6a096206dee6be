"""Discord's JSON, with the fields that discord.py reads."""

from discord import Permissions

from bot.core.art.faces import NAMES
from bot.delivery.permissions import INVITED_WITH
from standin.world import EPHEMERAL, Answer, Exchange, Json, Message, Person, Place

APPLICATION_ID = 1 << 59
OWNER_ID = 1 << 58
"""The person who manages every server."""
_WHEN = "2026-01-01T00:00:00+00:00"


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"Player {user_id % 10**6}", "discriminator": "0", "avatar": None}


BOT_USER = user(APPLICATION_ID) | {"bot": True}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Sevenhaven",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
    "flags": 0,
}
ENTRY_POINT = {"name": "launch", "description": "Launch an activity", "type": 4, "handler": 2}
"""The command that turning on Activities adds."""
EMOJIS = tuple({"id": str((1 << 60) - index), "name": name} for index, name in enumerate(NAMES))
_WITHOUT_A_ROLE = Permissions(embed_links=True, attach_files=True, mention_everyone=True)


def command(definition: Json, number: int) -> Json:
    return definition | {"id": str(number + 1), "application_id": str(APPLICATION_ID)}


def command_data(name: str, options: dict[str, str | int]) -> Json:
    values: list[Json] = [
        {"name": key, "type": 3 if isinstance(value, str) else 4, "value": value}
        for key, value in options.items()
    ]
    group, _, subcommand = name.partition(" ")
    nested = [{"name": subcommand, "type": 1, "options": values}] if subcommand else values
    return {"id": "1", "name": group, "type": 1, "options": nested}


def ready(shard: list[int], gateway: str, servers: list[Json]) -> Json:
    return {
        "user": BOT_USER,
        "guilds": [{"id": each["id"], "unavailable": True} for each in servers],
        "session_id": str(shard[0]),
        "resume_gateway_url": gateway,
        "shard": shard,
        "application": APPLICATION,
    }


def server(person: Person, granted: Permissions) -> Json:
    """With the person's channel, and the bot as a member."""
    everyone = {"id": str(person.guild_id), "name": "@everyone", "permissions": str(granted.value)}
    return {
        "id": str(person.guild_id),
        "name": "Card club",
        "owner_id": str(OWNER_ID),
        "roles": [everyone],
        "members": [{"user": BOT_USER, "roles": [], "joined_at": _WHEN, "flags": 0}],
        "channels": [{"id": str(person.channel_id), "type": 0, "name": "cards", "position": 0}],
    }


def thread(thread_id: int, channel_id: int, asked: Json) -> Json:
    return {
        "id": str(thread_id),
        "parent_id": str(channel_id),
        "owner_id": str(APPLICATION_ID),
        "name": asked["name"],
        "type": asked["type"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": asked["auto_archive_duration"],
            "archive_timestamp": _WHEN,
        },
    }


def message(stored: Message) -> Json:
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "type": 0,
        "author": BOT_USER,
        "content": stored.body.get("content") or "",
        "embeds": stored.body.get("embeds") or [],
        "components": stored.body.get("components") or [],
        "flags": EPHEMERAL if stored.is_private else 0,
        "timestamp": _WHEN,
        "edited_timestamp": _WHEN,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def callback(exchange: Exchange, answer: Message, kind: Answer) -> Json:
    return {
        "interaction": {
            "id": str(exchange.id),
            "response_message_id": str(answer.id),
            "response_message_loading": kind is Answer.THINKING,
            "response_message_ephemeral": answer.is_private,
        }
    }


def interaction(exchange: Exchange, data: Json) -> Json:
    pressed: Json = {"type": 3, "message": message(exchange.message)} if exchange.message else {"type": 2}
    return {
        **pressed,
        **_whereabouts(exchange.person),
        "id": str(exchange.id),
        "application_id": str(APPLICATION_ID),
        "token": f"interaction-token-{exchange.id}",
        "version": 1,
        "data": data,
        "attachment_size_limit": 10 << 20,
        "locale": "en-US",
    }


def _whereabouts(person: Person) -> Json:
    place, who, channel = person.place, user(person.id), {"id": str(person.channel_id)}
    owners = {Place.SERVER: {"0": str(person.guild_id)}, Place.BOTS_DM: {"0": "0"}}
    install = {
        "authorizing_integration_owners": owners.get(place, {"1": str(person.id)}),
        "app_permissions": str((INVITED_WITH if place is Place.SERVER else _WITHOUT_A_ROLE).value),
    }
    if place is Place.BOTS_DM:
        return install | {"context": 1, "user": who, "channel": channel | {"type": 1, "recipients": [who]}}
    if place is Place.GROUP_DM:
        group = {"type": 3, "name": "Friends", "icon": None, "owner_id": "1"}
        return install | {"context": 2, "user": who, "channel": channel | group}
    allowed = Permissions(
        send_messages=True,
        use_external_apps=place is not Place.STRICT_SERVER,
        manage_guild=person.id == OWNER_ID,
    )
    return install | {
        "context": 0,
        "guild_id": str(person.guild_id),
        "guild_locale": "en-US",
        "channel": channel | {"type": 0, "name": "cards", "position": 0},
        "member": {
            "user": who,
            "roles": [],
            "joined_at": _WHEN,
            "flags": 0,
            "permissions": str(allowed.value),
        },
    }
