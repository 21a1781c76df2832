"""QR codes, for pages and for the terminal."""

from contextlib import suppress
from io import BytesIO, StringIO

import segno
from markupsafe import Markup
from rich.console import Console
from rich.text import Text


def qr_svg(url: str) -> Markup:
    """Draws a URL's QR code as an SVG image that stands alone or goes inside a page."""
    image = BytesIO()
    segno.make_qr(url).save(image, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return Markup(image.getvalue().decode())


def print_qr(url: str) -> None:
    """Prints a URL's QR code in the terminal.

    It has colours of its own, since on a light background it would be inverted.
    """
    blocks = StringIO()
    segno.make_qr(url).terminal(blocks, compact=True)
    console = Console(force_terminal=True, color_system="256", no_color=False, soft_wrap=True)
    with suppress(UnicodeEncodeError):  # Not every console can draw blocks.
        console.print(Text(blocks.getvalue().rstrip("\n"), "#ffffff on #000000"))
