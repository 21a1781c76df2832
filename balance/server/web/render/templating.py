"""The Jinja environment."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from balance.server.identity.names import FORMER_MEMBER, MAX_CODE_POINTS
from balance.server.runtime.clock import local_time
from balance.server.web.render.assets import PACKAGE
from balance.server.web.render.qr import qr_svg

TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(longest_name=MAX_CODE_POINTS, qr_svg=qr_svg, former_member=FORMER_MEMBER)


def _points(points: float) -> str:
    whole, quarters = divmod(round(points * 4), 4)
    return f"{whole or ''}{('', '¼', '½', '¾')[quarters]}" or "0"


TEMPLATES.filters.update(
    day=lambda ms, zone: f"{local_time(ms, zone):%d %b %Y}".removeprefix("0"),
    time=lambda ms, zone: f"{local_time(ms, zone):%H:%M}",
    instant=lambda ms: local_time(ms, "UTC").isoformat(timespec="seconds"),
    points=_points,
)
