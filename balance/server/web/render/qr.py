"""QR codes, for pages and for the terminal."""

from contextlib import suppress
from io import BytesIO

import segno
from markupsafe import Markup


def qr_svg(url: str) -> Markup:
    """An SVG image that stands alone or goes inside a page."""
    image = BytesIO()
    segno.make_qr(url).save(image, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return Markup(image.getvalue().decode())


def print_qr(url: str) -> None:
    with suppress(UnicodeEncodeError):  # Not every console can draw blocks.
        segno.make_qr(url).terminal(compact=True)
