"""A Sevens table as it is stored: a match, and what only its messages need."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from bot.model.places import NightTable, Ping, Place
from bot.model.settings import Player
from engine.sevens.match.events import Events
from engine.sevens.match.state import Match
from engine.sevens.ratings import Rating


@dataclass(frozen=True, slots=True)
class Table:
    """A match with its place, and what its messages need to be drawn again.

    Kept as JSON. A new field, here or in the match, needs a default so that older rows still open.
    """

    match: Match
    place: Place
    news: Events = ()
    """The notice that still holds, so that a redraw tells it too."""
    ping: Ping | None = None
    rematch_id: int | None = None
    newcomers: tuple[int, ...] = ()
    """The players whose first match this is."""
    ratings: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """Each player's, before and after the match."""
    strengths: Mapping[int, Rating] = field(default_factory=dict)
    """By seat, of players who deleted their data. Kept until the others have been rated against them."""
    at_night: NightTable | None = None
    is_private: bool = False
    """One player's own, with no public message."""
    is_shared: bool = False
    is_invitation: bool = False
    """Its host is told when the first person joins."""
    has_called: bool = False
    """Its lobby pinged someone, who must not find it gone."""
    day: date | None = None
    """Of the daily deal, which is private too."""
    shown_on: int | None = None
    """The server or chat where a private table was last pressed, if that is not where it began."""
    id: int = 0
    revision: int = 0

    @property
    def server_with_bot(self) -> int | None:
        """The server without whose bot nobody can play here. A private table can be played anywhere."""
        return self.place.guild_id if self.place.has_bot and not self.is_private else None

    def only_of(self, players: set[int]) -> "Table":
        """The table with nothing left of anyone but these players."""
        return replace(
            self,
            newcomers=tuple(player for player in self.newcomers if player in players),
            ratings={player: change for player, change in self.ratings.items() if player in players},
        )


@dataclass(frozen=True, slots=True)
class LoadedTable:
    """A table with its players' settings. Changing those counts the table's revision up."""

    table: Table
    players: Mapping[int, Player]
