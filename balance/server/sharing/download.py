"""Finds cloudflared, or downloads the makers' own release and checks it."""

import hashlib
import io
import platform
import re
import shutil
import ssl
import sys
import tarfile
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

import orjson
import truststore

from balance.server.sharing import failures
from balance.server.sharing.failures import SharingFailed

LARGEST_BYTES = 200 * 1024**2
STALL_SECONDS = 30
USABLE_SECONDS = 300 * 24 * 3600
"""Cloudflare supports a release for a year, so an older download is made again."""

_PROCESSORS = {"x86_64": "amd64", "amd64": "amd64", "aarch64": "arm64", "arm64": "arm64"}
_PROCESSORS |= {"armv6l": "arm", "armv7l": "armhf", "i386": "386", "i686": "386", "x86": "386"}

OnProgress = Callable[[int], None]
"""It is given the percentage that has arrived, and may raise to give up."""


def find(folder: Path) -> Path | None:
    """Finds the program on the PATH, or else an earlier download."""
    if on_path := shutil.which("cloudflared"):
        return Path(on_path)
    with suppress(OSError):
        if time.time() - _file_in(folder).stat().st_mtime < USABLE_SECONDS:
            return _file_in(folder)
    return None


def download(release_url: str, folder: Path, on_progress: OnProgress) -> Path:
    """Saves this computer's build in the folder, if it has the SHA-256 that its release names."""
    name = build_name(sys.platform, platform.machine())
    try:
        release = orjson.loads(_fetch(release_url, lambda percent: None))
        urls = {asset["name"]: asset["browser_download_url"] for asset in release["assets"]}
        published = re.search(rf"(?m)^{re.escape(name)}: ([0-9a-f]{{64}})\s*$", release["body"])
    except (ValueError, LookupError, TypeError):  # A hotel's sign-in page, say.
        raise SharingFailed(failures.NO_DOWNLOAD) from None
    if published is None or name not in urls:
        raise SharingFailed(failures.NO_BUILD)
    program = _fetch(urls[name], on_progress)
    if name.endswith(".tgz"):  # The published sum is of the program inside.
        program = _unpacked(program)
    if hashlib.sha256(program).hexdigest() != published[1]:
        raise SharingFailed(failures.BAD_DOWNLOAD)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (unfinished := folder / "download").write_bytes(program)
    unfinished.chmod(0o700)
    return unfinished.replace(_file_in(folder))


def build_name(system: str, machine: str) -> str:
    """Names the file of a release for a `sys.platform` and a processor."""
    processor = _PROCESSORS.get(machine.lower(), machine)
    if system == "win32":  # There is no build for ARM, and Windows on ARM runs this one.
        return f"cloudflared-windows-{'amd64' if processor == 'arm64' else processor}.exe"
    return f"cloudflared-{system}-{processor}{'.tgz' if system == 'darwin' else ''}"


def _file_in(folder: Path) -> Path:
    return folder / ("cloudflared.exe" if sys.platform == "win32" else "cloudflared")


def _fetch(url: str, on_progress: OnProgress) -> bytes:
    # The system's certificates, since python.org's Python for macOS comes with none.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    body = bytearray()
    try:
        with urllib.request.urlopen(url, timeout=STALL_SECONDS, context=trusted) as reply:
            size = int(reply.headers.get("content-length", LARGEST_BYTES))
            while len(body) <= LARGEST_BYTES and (piece := reply.read1(256 * 1024)):
                body += piece
                on_progress(min(100 * len(body) // size, 100))
    except (OSError, HTTPException, ValueError):
        raise SharingFailed(failures.NO_DOWNLOAD) from None
    return bytes(body)


def _unpacked(archive: bytes) -> bytes:
    with (
        suppress(tarfile.TarError, EOFError, OSError),
        tarfile.open(fileobj=io.BytesIO(archive)) as tar,
    ):
        for member in tar:
            if Path(member.name).name == "cloudflared" and (inside := tar.extractfile(member)):
                return inside.read(LARGEST_BYTES)
    raise SharingFailed(failures.BAD_DOWNLOAD)
