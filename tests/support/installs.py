"""Makes the simulated channel one of the places that simcord does not have."""

import discord
from simcord import interactions
from simcord.http.client import FakeWebhookAdapter

EPHEMERAL = 64
UPDATES = (6, 7)
"""The first answers that make no new message."""


def rewrite_interactions(monkeypatch, rewrite):
    real = interactions.base_payload

    def payload(*args, **kwargs):
        record, data = real(*args, **kwargs)
        return record, rewrite(data)

    monkeypatch.setattr(interactions, "base_payload", payload)


def shut_out(club):
    """The bot is no member of the server, and Discord refuses all that it asks of a channel."""
    state = club.env.bot._connection
    state._remove_guild(state._get_guild(club.guild.id))
    for method in ("POST", "PATCH", "DELETE"):
        club.env.inject_error(method, "/channels/*", status=403, code=50001, times=None)


def installed_by(monkeypatch, owners):
    allowed = str(discord.Permissions(embed_links=True, attach_files=True).value)
    rewrite_interactions(
        monkeypatch,
        lambda data: data | {"authorizing_integration_owners": owners, "app_permissions": allowed},
    )


def in_group_dms(monkeypatch):
    """Each of the server's channels becomes a group DM."""

    def rewrite(data):
        if "member" not in data:
            return data
        kept = {
            key: value for key, value in data.items() if key not in ("guild_id", "guild_locale", "member")
        }
        return kept | {
            "context": 2,
            "user": data["member"]["user"],
            "channel": {"id": data["channel_id"], "type": 3},
        }

    rewrite_interactions(monkeypatch, rewrite)


def force_private(monkeypatch):
    """As for members who lack Use External Apps."""
    real = FakeWebhookAdapter.request

    async def request(self, route, session, *, payload=None, **options):
        if route.method == "POST" and payload and payload.get("type") not in UPDATES:
            body = payload.setdefault("data", {}) if route.url.endswith("/callback") else payload
            body["flags"] = body.get("flags", 0) | EPHEMERAL
        return await real(self, route, session, payload=payload, **options)

    monkeypatch.setattr(FakeWebhookAdapter, "request", request)
