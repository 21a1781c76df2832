"""Why sharing has failed, each with the owner's next step."""

import sys

from balance.engine.messages import gettext


class SharingFailed(Exception):
    """Its argument is one of the messages below."""


NO_INTERNET = gettext("This computer cannot reach Cloudflare. Check its internet, and try again.")
REFUSED = gettext(
    "Cloudflare refused to give an address, as it does when it is busy or has been asked too "
    "often. Try again in a few minutes."
)
BLOCKED = gettext(
    "This network blocks the connection to Cloudflare, on port 7844. "
    "Try another network, such as a phone's hotspot."
)
HUNG = gettext("The program cloudflared has stopped answering. Try again, or update it.")

NO_DOWNLOAD = gettext("The download from github.com failed. Check the internet, and try again.")
BAD_DOWNLOAD = gettext(
    "The download does not match the checksum that its makers published, so it was not kept. "
    "Try again."
)
NO_BUILD = gettext("The makers of cloudflared publish no checked download for this computer.")

INSTALL_BY_HAND = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}.get(sys.platform, "https://pkg.cloudflare.com")
"""A command, or the address of the makers' packages."""


def died(status: int) -> str:
    return gettext(
        "The program cloudflared stopped, with status %(status)s. Try again, or update it.",
        status=status,
    )


def system_refused(error: OSError) -> str:
    return gettext(
        "This computer could not save or run cloudflared. Check its disk and its virus scanner. "
        "The system said: %(cause)s",
        cause=error.strerror or type(error).__name__,
    )
