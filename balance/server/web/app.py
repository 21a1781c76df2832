"""Puts the web application together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from balance.server.club.club import Club
from balance.server.players.changes import PlayerChanges
from balance.server.players.directory import Directory
from balance.server.players.judge import Judge
from balance.server.push import sender
from balance.server.rooms.registry import Rooms
from balance.server.runtime.clock import Clock
from balance.server.runtime.meter import MeteredThreads
from balance.server.runtime.topics import ADDRESS
from balance.server.sharing.tunnel import Status, Tunnel
from balance.server.store.database import store_on
from balance.server.web import api
from balance.server.web.club import (
    backups,
    console,
    desk,
    downloads,
    history,
    links,
    newcomers,
    nights,
    past_nights,
    planning,
    projector,
    publishing,
    roster,
    roster_import,
    seasons,
    sheets,
    withdrawing,
)
from balance.server.web.club import settings as club_settings
from balance.server.web.games.registry import MAIN_GAME, TRAINING
from balance.server.web.http.addresses import Addresses
from balance.server.web.http.analyses import Analyses
from balance.server.web.http.context import Context
from balance.server.web.http.fair_share import FairShare
from balance.server.web.http.guard import Guard
from balance.server.web.http.limits import (
    LARGEST_BACKUP_BYTES,
    LARGEST_BODY_BYTES,
    LARGEST_UPLOAD_BYTES,
    LONGEST_LOG,
)
from balance.server.web.http.metrics import Metrics
from balance.server.web.http.refusals import handle_refusals
from balance.server.web.http.site import Site
from balance.server.web.http.throttle import Throttle
from balance.server.web.pages import (
    add_device,
    home,
    levels,
    me,
    my_games,
    notifications,
    practise,
    review,
    rivals,
    room,
    sharing,
)
from balance.server.web.pages import settings as settings_page
from balance.server.web.render.assets import STATIC_PATH, Assets
from balance.server.web.render.languages import translate_into
from balance.server.web.render.templating import compile_templates, load_languages
from balance.server.web.sockets.pump import Sockets
from balance.settings import Settings


def create_app(
    engine: Engine,
    clock: Clock,
    settings: Settings,
    find_urls: Callable[[], list[str]] = list,
    local_url: str = "",
    on_sharing: Callable[[Status, Status], None] = lambda before, after: None,
) -> FastAPI:
    """`find_urls` gives its addresses on the network, and `local_url` is the one for a tunnel."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(MeteredThreads())
        store = store_on(engine)
        longest_log = LONGEST_LOG if settings.rate_limit else None
        rooms = Rooms(store, clock, round(settings.bot_delay_seconds * 1000), longest_log)
        throttle = Throttle(clock, settings.rate_limit)
        metrics = None
        if settings.metrics:
            metrics = Metrics(rooms.in_memory, lambda: throttle.open_sockets)
            app.add_route("/metrics", metrics.respond, include_in_schema=False)
        public_site = Site.at(settings.public_url) if settings.public_url else None
        club, analyses = Club(store, rooms, clock), Analyses(rooms.workers)
        addresses = Addresses(list if public_site else find_urls, clock)

        def tell_of_tunnel(before: Status, after: Status) -> None:
            rooms.topics.publish([ADDRESS])
            on_sharing(before, after)

        folder, release = settings.data_folder / "cloudflared", settings.cloudflared_release
        tunnel = Tunnel(local_url, folder, release, clock, tell_of_tunnel)
        directory = Directory(store, rooms, clock)
        judge = Judge(store, rooms, MAIN_GAME.name, TRAINING.mark_moves)
        push = None
        if sender.is_installed():
            hosts = settings.push_services.replace(",", " ").split()
            push = sender.Sender(store, rooms, clock, hosts, settings.contact, translate_into)
        app.state.context = Context(
            store=store,
            rooms=rooms,
            club=club,
            directory=directory,
            players=PlayerChanges(store, rooms, club, clock),
            analyses=analyses,
            judge=judge,
            clock=clock,
            throttle=throttle,
            metrics=metrics,
            public_site=public_site,
            tunnel=None if public_site else tunnel,
            addresses=addresses,
            push=push,
        )
        # Each of these would otherwise hold up every game, at the first request that needs it.
        load_languages()
        list(iter_route_contexts(app.routes))
        compiling = asyncio.create_task(asyncio.to_thread(compile_templates))
        await rooms.start()
        await club.start()
        if push:
            push.start()
        if settings.share:
            tunnel.start()
        yield
        await tunnel.stop()
        await compiling
        if push:
            await push.stop()
        await judge.stop()
        await directory.stop()
        await club.stop()
        await rooms.stop()
        if club.backups:  # Only now, so that no clock runs while nobody can connect.
            await club.backups.stop()
        await store.close()

    app = FastAPI(
        title="Balance",
        version=version("balance-game"),
        lifespan=lifespan,
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    routers = [each.router for each in (api, room, review, home, levels, settings_page)]
    routers += [each.router for each in (my_games, rivals, me, add_device, notifications, sharing)]
    routers += [each.router for each in (nights, links, history, console, planning, desk, sheets)]
    routers += [downloads.router, publishing.router]
    routers += [each.router for each in (newcomers, projector, roster, seasons, club_settings)]
    routers += [past_nights.router, withdrawing.router, practise.router, backups.router]
    for router in routers:
        app.include_router(router, max_body_size=LARGEST_BODY_BYTES)
    app.include_router(roster_import.router, max_body_size=LARGEST_UPLOAD_BYTES)
    app.include_router(backups.upload_router, max_body_size=LARGEST_BACKUP_BYTES)
    # Pages are not compressed: their size could then tell an eavesdropper about a secret in them.
    app.mount(STATIC_PATH, GZipMiddleware(Assets(), compresslevel=6))
    handle_refusals(app)
    app.add_middleware(Sockets)
    app.add_middleware(FairShare)
    app.add_middleware(Guard)  # Added last, so it runs first.
    return app
