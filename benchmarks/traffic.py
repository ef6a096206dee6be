"""A stretch of play at many tables under Discord's limits and latency, as the stand-in sees it."""

import asyncio
import random
import time
from collections import Counter, defaultdict, deque
from collections.abc import Sequence

from benchmarks.rig import Rig
from standin.players import MOVES, Move, Party
from standin.progress import shown_by
from standin.server import until
from standin.world import Message, Write

PRESS_EVERY = 5
ROLES = PRESSER, ON_TURN, WATCHER, PUBLIC = (
    "the presser's panel",
    "the panel of the player on turn",
    "a watcher's panel",
    "the public table",
)
_QUIET = 1
_GIVEN_UP = 15
"""Seconds without a request after which a message that is behind counts as left so."""


class Traffic:
    def __init__(self, rig: Rig, parties: Sequence[Party], seconds: int) -> None:
        self.rig, self.parties, self.seconds = rig, parties, seconds
        self.moves: list[Move] = []
        self.skipped = 0
        """Turns that were not taken, because no panel offered the next move yet."""
        self.lags: dict[str, list[float]] = defaultdict(list)
        """By role: from a press until a message shows that move or a later one."""
        self.writes: list[Write] = []
        self.cpu_seconds, self.rate_limited = 0.0, 0
        self._last_shown_at = 0.0
        self._unshown: dict[Message, deque[Move]] = defaultdict(deque)

    @property
    def accepted(self) -> Counter[int]:
        """By table."""
        return Counter(move.table_id for move in self.moves if not move.was_refused)

    @property
    def stale(self) -> int:
        return sum(not party.is_current for party in self.parties)

    @property
    def served_per_second(self) -> float:
        """The time runs until the last message has caught up."""
        return self.accepted.total() / max(self.seconds, self._last_shown_at - self.moves[0].exchange.sent_at)

    async def play(self) -> None:
        discord, offsets = self.rig.discord, random.Random(1)
        await until(lambda: self._has_been_quiet_for(_QUIET), pause=0.1)
        discord.push_back()
        discord.on_change, refusals = self._note_lags, len(discord.refusals)
        first, cpu, start = len(discord.writes), self.rig.cpu_seconds, time.monotonic()
        await asyncio.gather(
            *(self._play_at(party, start + offsets.uniform(0, PRESS_EVERY)) for party in self.parties)
        )
        await until(lambda: all(move.exchange.answered.done() for move in self.moves), pause=0.1)
        await until(
            lambda: self._has_been_quiet_for(_GIVEN_UP if any(self._unshown.values()) else _QUIET), pause=0.1
        )
        self.rate_limited = sum(refusal.status == 429 for _, refusal in discord.refusals[refusals:])
        self.writes, self.cpu_seconds = discord.writes[first:], self.rig.cpu_seconds - cpu

    async def _play_at(self, party: Party, start: float) -> None:
        moved_from = -1
        for turn in range(0, self.seconds, PRESS_EVERY):
            await asyncio.sleep(start + turn - time.monotonic())
            person, panel, press = party.next_press()
            if press.action not in MOVES or press.seen <= moved_from:
                self.skipped += 1
                continue
            moved_from = press.seen
            move = await Move.make(self.rig.discord, person, panel, press)
            self.moves.append(move)
            for message in party.messages:
                self._unshown[message].append(move)

    def _note_lags(self, message: Message) -> None:
        if not (unshown := self._unshown.get(message)):
            return
        shown = shown_by(message)
        while unshown and unshown[0].made_at < shown:
            exchange = unshown.popleft().exchange
            if message is exchange.message:
                role = PRESSER
            elif not message.is_private:
                role = PUBLIC
            else:
                role = ON_TURN if not unshown and message.enabled(*MOVES) else WATCHER
            self._last_shown_at = time.monotonic()
            self.lags[role].append(self._last_shown_at - exchange.sent_at)

    def _has_been_quiet_for(self, seconds: float) -> bool:
        return time.monotonic() - self.rig.discord.writes[-1].at > seconds
