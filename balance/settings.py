"""Every setting. Each is also the environment variable BALANCE_<NAME>."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from balance.server.store.location import Location, locate


def _default_database() -> str:
    return str(user_data_path("balance", appauthor=False) / "balance.sqlite3")


def _networks_in(proxies: str) -> list[str]:
    """Spells them as uvicorn wants them: what it cannot read, it accepts and never matches."""
    names = proxies.lower().replace(",", " ").split()
    if names == ["none"]:
        return []
    if names == ["*"]:
        return names
    networks = []
    for name in names:
        for typed in ("127.0.0.1", "::1") if name == "localhost" else (name,):
            try:
                network = ip_network(typed, strict=False)
            except ValueError:
                raise ValueError(f"{name!r} is not an IP address or network") from None
            networks.append(str(network))
            if network.version == 4:  # How it looks to a server on `--host ::`.
                networks.append(f"::ffff:{network[0]}/{96 + network.prefixlen}")
    return networks


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BALANCE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    lan: bool = False
    database: str = Field(default_factory=_default_database, repr=False)
    public_url: str | None = None
    share: bool = False
    cloudflared_release: str = "https://api.github.com/repos/cloudflare/cloudflared/releases/latest"
    push_services: str = (
        "fcm.googleapis.com jmt17.google.com updates.push.services.mozilla.com "
        "*.notify.windows.com *.push.apple.com"
    )
    trusted_proxies: str | None = None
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

    @field_validator("share")
    @classmethod
    def _has_no_other_address(cls, share: bool, fields: ValidationInfo) -> bool:
        if share and fields.data.get("public_url"):
            raise ValueError("a server with --public-url is public already")
        return share

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, trusted_proxies: str | None) -> str | None:
        _networks_in(trusted_proxies or "")
        return trusted_proxies

    @field_validator("database")
    @classmethod
    def _is_a_location(cls, database: str) -> str:
        locate(database)
        return database

    @property
    def location(self) -> Location:
        return locate(self.database)

    @property
    def data_folder(self) -> Path:
        """That of an SQLite database, and otherwise the usual one."""
        location = self.location
        return (location if isinstance(location, Path) else Path(_default_database())).parent

    @property
    def proxy_networks(self) -> list[str]:
        """Whose forwarded headers are believed. With no word of a proxy, a visitor wrote them."""
        if self.trusted_proxies is not None:
            return _networks_in(self.trusted_proxies)
        return _networks_in("localhost") if self.public_url else []

    @property
    def contact(self) -> str:
        """What a push service is told of this server. Apple's refuses localhost."""
        is_public = self.public_url and self.public_url.startswith("https://")
        return str(self.public_url) if is_public else "https://example.org"

    @property
    def bind_host(self) -> str:
        return "0.0.0.0" if self.lan and "host" not in self.model_fields_set else self.host
