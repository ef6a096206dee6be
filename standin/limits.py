"""Discord's rate limits, with its headers. Only the global one is documented; users report the rest."""

import math
import time
from dataclasses import dataclass, field

from standin.world import Json, Refused, Request, born_at

TOO_MANY_OLD_EDITS = 30046


@dataclass(frozen=True)
class Rate:
    requests: int
    seconds: float


@dataclass
class _Window:
    """It opens with its first request."""

    rate: Rate
    closes: float
    used: int = 0

    @property
    def is_full(self) -> bool:
        return self.used >= self.rate.requests

    @property
    def seconds_left(self) -> float:
        return math.ceil(1000 * (self.closes - time.monotonic())) / 1000

    def headers(self, bucket: str) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(self.rate.requests),
            "X-RateLimit-Remaining": str(self.rate.requests - self.used),
            "X-RateLimit-Reset": f"{time.time() + self.seconds_left:.3f}",
            "X-RateLimit-Reset-After": str(self.seconds_left),
        }

    def refusal(self, scope: str, headers: dict[str, str], body: Json | None = None) -> Refused:
        wait = self.seconds_left
        return Refused(
            429,
            {"message": "You are being rate limited.", "retry_after": wait, "global": scope == "global"}
            | (body or {}),
            headers | {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope},
        )


@dataclass
class Limits:
    whole_bot: Rate = Rate(50, 1)
    """Answers to interactions, and requests with their tokens, are exempt."""
    channel: Rate = Rate(5, 5)
    """For each channel. Posts, edits and deletions are counted apart."""
    old_edits: Rate = Rate(3, 6)
    """For each channel. The headers give no warning of this one."""
    token: Rate = Rate(5, 2)
    emoji: Rate = Rate(50, 3600)
    old_after: float = 3600
    first_answer_within: float = 3
    _windows: dict[tuple[str, int], _Window] = field(default_factory=dict, init=False, repr=False)

    def admit(self, request: Request) -> dict[str, str]:
        """Count it and give its answer's headers, or raise a 429."""
        if request.route not in ("callback", "token"):
            if (window := self._window("global", 0, self.whole_bot)).is_full:
                raise window.refusal("global", {"X-RateLimit-Global": "true"})
            window.used += 1
        match request.route, request.method:
            case "token", _:
                bucket, rate = "token", self.token
            case "channel", method:
                bucket, rate = f"channel-{method.lower()}", self.channel
            case "emojis", "POST":
                bucket, rate = "emoji-upload", self.emoji
            case _:
                return {}
        if (window := self._window(bucket, request.major_id, rate)).is_full:
            raise window.refusal("user", window.headers(bucket))
        if bucket == "channel-patch" and time.time() - born_at(request.message_id or 0) >= self.old_after:
            if (old := self._window("old-edits", request.major_id, self.old_edits)).is_full:
                raise old.refusal("shared", window.headers(bucket), {"code": TOO_MANY_OLD_EDITS})
            old.used += 1
        window.used += 1
        return window.headers(bucket)

    def _window(self, bucket: str, major_id: int, rate: Rate) -> _Window:
        window = self._windows.get((bucket, major_id))
        if window is None or window.closes <= time.monotonic():
            window = self._windows[bucket, major_id] = _Window(rate, time.monotonic() + rate.seconds)
        return window
