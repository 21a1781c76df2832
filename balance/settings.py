"""Every setting. Each is also the environment variable BALANCE_<NAME>."""

import re
from ipaddress import ip_network
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from balance.server.store.location import Location, locate


def _default_database() -> str:
    return str(user_data_path("balance", appauthor=False) / "balance.sqlite3")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BALANCE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    lan: bool = False
    database: str = Field(default_factory=_default_database, repr=False)
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    rate_limit: bool = True
    metrics: bool = False
    bot_delay_seconds: Annotated[float, Field(ge=0, le=60)] = 2.5

    @field_validator("public_url")
    @classmethod
    def _is_a_plain_url(cls, public_url: str | None) -> str | None:
        if public_url is None:
            return None
        url = HttpUrl(public_url)  # Spells the host and port as a browser's Origin does.
        if (
            url.query
            or url.fragment
            or url.username
            or not re.fullmatch(r"[\w./~-]*", url.path or "")
        ):
            raise ValueError("give a plain address, like https://example.org/club")
        return str(url).rstrip("/")

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, trusted_proxies: str) -> str:
        """As uvicorn wants them: what it cannot read, it accepts and never matches."""
        if trusted_proxies.strip() == "*":
            return "*"
        networks = []
        for each in trusted_proxies.lower().replace(",", " ").split():
            for typed in ("127.0.0.1", "::1") if each == "localhost" else (each,):
                try:
                    network = ip_network(typed, strict=False)
                except ValueError:
                    raise ValueError(f"{each!r} is not an IP address or network") from None
                networks.append(str(network))
                if network.version == 4:  # How it looks to a server on `--host ::`.
                    networks.append(f"::ffff:{network[0]}/{96 + network.prefixlen}")
        return ",".join(networks)

    @field_validator("database")
    @classmethod
    def _is_a_location(cls, database: str) -> str:
        locate(database)
        return database

    @property
    def location(self) -> Location:
        return locate(self.database)

    @property
    def bind_host(self) -> str:
        return "0.0.0.0" if self.lan and "host" not in self.model_fields_set else self.host
