"""Importing this does the slow part of a server's start, for processes that are forked later."""

import gc

from fastapi.routing import iter_route_contexts

from balance.server.web import app
from balance.server.web.render.templating import compile_templates, load_languages
from tests.support.shortcuts import shared_routes

_create_app = app.create_app


def _create_app_with_shared_routes(*arguments):
    created = _create_app(*arguments)
    created.routes[:] = shared_routes()
    return created


load_languages()
compile_templates()
list(iter_route_contexts(shared_routes()))
app.create_app = _create_app_with_shared_routes
gc.freeze()  # Or each process would copy all of this as its collector went through it.
