"""Settings, from the environment or a .env file in the working directory."""

import difflib
import os
import re
from collections.abc import Collection, Mapping
from typing import Literal, Self

from pydantic import BaseModel, Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator

from bot.core.env_file import USUAL, read, unquoted
from bot.errors import SetupError

LONGEST_LINK = 512
_OTHER_NAMES = {
    "databaseurlfile": "database_url",
    "discordbottoken": "discord_token",
    "discordtokenfile": "discord_token",
}
# Other programs read these, and no harm comes of the bot's not doing so.
_OF_OTHER_PROGRAMS = {"loglevel", "log_levels"}
_DATABASE_NAME = re.compile(r"(bot|sqlalchemy)?(dat|db|pg|postgres|sqlite)")
_DATABASE_VALUE = re.compile(r"(postgres|sqlite)\S*://.*|.*\.(db|sqlite3?)", re.IGNORECASE)


class Settings(BaseModel, hide_input_in_errors=True):
    discord_token: SecretStr | None = None
    database_url: str = Field("sqlite:///sevenhaven.db", repr=False)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: list[int] | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    privacy_url: str | None = None
    metrics_port: int | None = Field(None, ge=1, le=65535)

    @field_validator("discord_token", mode="before")
    @classmethod
    def _read_token(cls, text: str) -> str | None:
        token = text.removeprefix("Bot ").strip()
        if token and not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ValueError("it has characters that no token has. Copy it again from the Developer Portal")
        return token or None

    @field_validator("privacy_url", mode="before")
    @classmethod
    def _read_link(cls, text: str) -> str | None:
        if not (link := text.strip("<>")):
            return None
        try:
            # Brackets would end a Markdown link early.
            link = str(HttpUrl(link)).replace("(", "%28").replace(")", "%29")
        except ValidationError:
            raise ValueError("write a whole address, such as https://example.org/privacy") from None
        if len(link) > LONGEST_LINK:
            raise ValueError(f"Discord takes links of up to {LONGEST_LINK} characters")
        return link

    @field_validator("shard_count", "metrics_port", mode="before")
    @classmethod
    def _read_number(cls, text: str) -> str | None:
        return text or None

    @field_validator("log_level", mode="before")
    @classmethod
    def _read_level(cls, text: str) -> str:
        return text.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, text: str) -> list[int]:
        ids: set[int] = set()
        ranges = re.sub(r"\s*[-–]\s*", "-", text)
        for part in re.split(r"[,;\s]+", ranges.strip("[] ,")):
            if not (match := re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part, re.ASCII)):
                raise ValueError("write shard numbers such as 0,1 or 0-3")
            first, last = sorted((int(match[1]), int(match[2] or match[1])))
            ids.update(range(first, last + 1))
        return sorted(ids)

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError("SHARD_IDS needs SHARD_COUNT: set it to the number of shards in all processes")
        if self.shard_ids[-1] >= self.shard_count:
            raise ValueError(f"SHARD_IDS must lie between 0 and {self.shard_count - 1}, below SHARD_COUNT")
        return self


def load_settings() -> Settings:
    in_environment = {name.lower(): value for name, value in os.environ.items() if value}
    in_file = read(USUAL)
    given = in_file | in_environment
    _check_names(str(USUAL), in_file, given)
    _check_names("The environment", in_environment, given, spared=_OF_OTHER_PROGRAMS)
    try:
        settings = Settings.model_validate({name: unquoted(value) for name, value in given.items()})
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        name = f"{str(fault['loc'][0]).upper()} is not valid: " if fault["loc"] else ""
        raise SetupError(f"{name}{cause}.") from None
    if re.fullmatch(r"sqlite[^:]*:///?", settings.database_url):
        raise SetupError(
            "DATABASE_URL names no file, so nothing would be kept. Write sqlite:///sevenhaven.db."
        )
    return settings


def _check_names(
    place: str, values: Mapping[str, str], given: Collection[str], spared: Collection[str] = ()
) -> None:
    """A DATABASE_URL that is nearly right would otherwise start the bot on a new, empty database."""
    known = {name.replace("_", ""): name for name in (*Settings.model_fields, "numba_cache_dir")}
    for name in sorted(values.keys() - {*known.values(), *spared}):
        bare = re.sub(r"[^a-z0-9]", "", name).removeprefix("export").removeprefix("sevenhaven")
        # A slip adds a letter at most. A whole word more, as in UV_LOG_LEVEL, is another program's.
        candidates = [each for each in known if len(bare) <= len(each) + 1]
        if near := difflib.get_close_matches(bare, candidates, 1, 0.875):
            meant, is_set = known[near[0]], known[near[0]] in values
        elif bare in _OTHER_NAMES:
            meant, is_set = _OTHER_NAMES[bare], _OTHER_NAMES[bare] in given
        elif _DATABASE_NAME.match(bare) and _DATABASE_VALUE.fullmatch(unquoted(values[name])):
            meant, is_set = "database_url", "database_url" in given
        else:
            continue
        if not is_set:
            raise SetupError(f"{place} sets {name.upper()}, which is no setting. Write {meant.upper()}.")
