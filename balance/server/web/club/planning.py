"""Planning a night, and changing that plan once check-in is open."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Refused
from balance.server.club.club import Club
from balance.server.club.rules.formats import FormatChoice, FormatName
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import MOST_ROUNDS
from balance.server.club.storage import rounds, seasons, settings
from balance.server.club.storage.night_rows import load_night
from balance.server.club.storage.rounds import NightSettings
from balance.server.errors import Stale
from balance.server.web.club.backups import backup_values
from balance.server.web.club.dependencies import Number, Organised, to_console
from balance.server.web.club.screens import Viewer
from balance.server.web.games.start_form import PRESETS, OptionsForm
from balance.server.web.http.responses import page

router = APIRouter(prefix="/club/console/nights", include_in_schema=False)

FRESH_RESULTS_MS = 24 * 60 * 60 * 1000
"""For so long after a night opened, publishing it comes before planning the next."""


class NightForm(OptionsForm):
    club_name: str | None = None
    time_zone: str = ""
    format: FormatName = "swiss"
    rounds: int = 5
    wait_seconds: int = 180
    cut: int = 0
    best_of: int = 1
    final_best_of: int = 0
    third_place: bool = False

    @staticmethod
    def of(night: Night) -> "NightForm":
        fitting = (
            name for name, preset in PRESETS.items() if preset.items() <= night.options.items()
        )
        form = NightForm(
            **night.format.choice._asdict(),
            timers=next(fitting, "standard"),
            helper="on" if night.options["helper"] else "off",
            wait_seconds=night.wait_seconds,
        )
        if night.format.fixed_rounds is None:
            form.rounds = night.rounds
        return form

    @property
    def settings(self) -> NightSettings:
        self.check_pace(lasts=True, with_friends=False)
        choice = FormatChoice(
            self.format, self.cut, self.best_of, self.final_best_of, self.third_place
        )
        return NightSettings(choice, self.rounds, self.options, self.wait_seconds)


Filled = Annotated[NightForm, Form()]


async def planning_page(
    request: Request, club: Club, form: NightForm | None = None, refusal: Refused | None = None
) -> Response:
    last = club.cache.view.night if club.cache.view else None
    return page(
        request,
        "club/console.html",
        refusal,
        form=form or (NightForm.of(last) if last else NightForm()),
        last=last,
        cut_short_by=club.cache.view.cut_short_by if club.cache.view else (),
        just_ended=last is not None and club.now() - last.opened_at < FRESH_RESULTS_MS,
        season=(await club.read(seasons.all_seasons))[-1],
        most_rounds=MOST_ROUNDS,
        reach=Viewer.of(request).reach,
        **await backup_values(request, club),
    )


@router.post("")
async def open_night(request: Request, club: Organised, form: Filled) -> Response:
    def work(connection: Connection) -> None:
        if form.club_name is not None:
            settings.name_club(connection, form.club_name)
        settings.offer_time_zone(connection, form.time_zone)
        rounds.open_night(connection, form.settings, club.now())

    try:
        await club.change(work)
    except Stale:  # The form is of no more use, and the refusal's page leads to the open night.
        raise
    except Refused as refusal:
        return await planning_page(request, club, form, refusal)
    return to_console(request)


@router.get("/{night_id}/plan")
async def plan(request: Request, club: Organised, night_id: Number) -> Response:
    return await _plan_page(request, club, night_id)


@router.post("/{night_id}/plan")
async def change_plan(
    request: Request, club: Organised, night_id: Number, form: Filled
) -> Response:
    try:
        await club.change(lambda c: rounds.change_night(c, night_id, form.settings, club.now()))
    except Refused as refusal:
        return await _plan_page(request, club, night_id, form, refusal)
    return to_console(request)


async def _plan_page(
    request: Request,
    club: Club,
    night_id: int,
    form: NightForm | None = None,
    refusal: Refused | None = None,
) -> Response:
    night = await club.read(lambda connection: load_night(connection, night_id))
    night.check_open()
    form = form or NightForm.of(night)
    return page(request, "club/plan.html", refusal, night=night, form=form, most_rounds=MOST_ROUNDS)
