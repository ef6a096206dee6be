"""Games that are kept as JSON, each with its members and the time at which it next needs waking."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import BigInteger, ColumnElement, Index, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import errors
from bot.db.columns import GameId, key, metadata, next_id, required
from bot.db.commits import Statement
from bot.db.shards import Shards


class Shelved(Protocol):
    """A dataclass. A new field needs a default, so that older rows still open."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def id(self) -> int: ...
    @property
    def revision(self) -> int: ...
    @property
    def is_open(self) -> bool: ...
    @property
    def known(self) -> set[int]:
        """Everyone whose id it holds."""


T = TypeVar("T", bound=Shelved)


class Shelf(Generic[T]):
    """A game that cannot be read is left out of whatever is loaded."""

    def __init__(self, kind: type[T], name: str, members: str, member_of: str) -> None:
        self._json, self._member_of = TypeAdapter(kind), member_of
        self.rows = sa.Table(
            name,
            metadata,
            sa.Column("id", GameId, primary_key=True),
            required("revision", sa.Integer),
            required("guild_id", BigInteger),
            required("is_open", sa.Boolean),
            required("state", sa.Text),
            sa.Column("wake_at", sa.Double, index=True),
            Index(None, "guild_id", "is_open"),
            sqlite_autoincrement=True,
        )
        self.members = sa.Table(
            members,
            metadata,
            key("user_id", BigInteger),
            key(member_of, BigInteger, f"{name}.id"),
            Index(None, member_of),
        )
        # These run at every press, so they are built once.
        self._by_id = select(self.rows).filter_by(id=bindparam("game_id"))
        self._save = self.rows.update().filter_by(id=bindparam("game_id"), revision=bindparam("seen"))
        self._drop_member = self.members.delete().where(
            *(each == bindparam(each.name) for each in self.members.c)
        )

    async def load(self, connection: AsyncConnection, game_id: int) -> T | None:
        row = (await connection.execute(self._by_id, {"game_id": game_id})).first()
        return self._read(connection, row) if row else None

    async def load_where(self, connection: AsyncConnection, *which: ColumnElement[bool]) -> list[T]:
        """The oldest comes first."""
        rows = await connection.execute(select(self.rows).where(*which).order_by(self.rows.c.id))
        return [game for row in rows if (game := self._read(connection, row))]

    async def load_many(self, connection: AsyncConnection, ids: Sequence[int]) -> dict[int, T]:
        return {game.id: game for game in await self.load_where(connection, self.rows.c.id.in_(ids))}

    async def open_in_guild(self, connection: AsyncConnection, guild_id: int) -> list[T]:
        return await self.load_where(connection, self.rows.c.guild_id == guild_id, self.rows.c.is_open)

    async def ids_of(self, connection: AsyncConnection, user_id: int) -> list[int]:
        return sorted(await connection.scalars(self.select_ids_of(user_id)))

    def select_ids_of(self, user_id: int) -> sa.Select[int]:
        return select(self.members.c[self._member_of]).filter_by(user_id=user_id)

    def is_open_for(self, user_id: int) -> ColumnElement[bool]:
        return self.rows.c.id.in_(self.select_ids_of(user_id)) & self.rows.c.is_open

    async def add(self, connection: AsyncConnection, game: T, guild_id: int, wake_at: float | None) -> T:
        """Store a new game, and give it with its id."""
        insert = self.rows.insert().values(id=next_id(self.rows), guild_id=guild_id).returning(self.rows.c.id)
        game = replace(game, id=(await connection.execute(insert, self._row(game, wake_at))).scalar_one())
        for statement in self.changing_members(game, set()):
            await connection.execute(*statement)
        return game

    def saving(self, game: T, before: T, wake_at: float | None) -> Statement:
        """The write that puts `game` in place of `before`. It fails if someone else has replaced that."""
        return Statement(self._save, self._row(game, wake_at) | {"game_id": game.id, "seen": before.revision})

    def changing_members(self, game: T, before: set[int]) -> list[Statement]:
        changes = ((self.members.insert(), game.known - before), (self._drop_member, before - game.known))
        return [
            Statement(sql, [{self._member_of: game.id, "user_id": each} for each in players])
            for sql, players in changes
            if players
        ]

    async def next_wakes(
        self, connection: AsyncConnection, shards: Shards, most: int | None = None
    ) -> list[tuple[int, float]]:
        """Each waiting game's id and time, the soonest first."""
        column = self.rows.c
        waiting = select(column.id, column.wake_at).where(
            column.wake_at.is_not(None), shards.serve(column.guild_id)
        )
        return [
            (row.id, row.wake_at)
            for row in await connection.execute(waiting.order_by(column.wake_at).limit(most))
        ]

    async def postpone(self, connection: AsyncConnection, game_id: int, until: float) -> None:
        sooner = self.rows.update().filter_by(id=game_id).where(self.rows.c.wake_at < until)
        await connection.execute(sooner.values(wake_at=until))

    def _row(self, game: T, wake_at: float | None) -> dict[str, Any]:
        state = self._json.dump_json(game, exclude={"id", "revision"}).decode()
        return {"revision": game.revision, "is_open": game.is_open, "state": state, "wake_at": wake_at}

    def _read(self, connection: AsyncConnection, row: sa.Row[Any]) -> T | None:
        try:
            return replace(self._json.validate_json(row.state), id=row.id, revision=row.revision)
        except errors.UNREADABLE:
            errors.report_damage(connection, self.rows, row)
            return None
