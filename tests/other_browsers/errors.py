"""WebKit's driver does not show the console, so the pages keep their own list of errors."""

from starlette.datastructures import MutableHeaders
from starlette.responses import Response

RECORDER = """
const record = (text) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`; };
addEventListener("error", (e) => record(e.message ?? `${e.target.outerHTML} did not load`), true);
addEventListener("unhandledrejection", (e) => record(e.reason));
addEventListener("securitypolicyviolation", (e) => record([e.violatedDirective, e.blockedURI]));
"""
ERRORS = "() => sessionStorage.errors ?? ''"


def recording_errors(app):
    """Puts the recorder first in every page, as a file, so that the policy stays as it is."""

    async def respond(scope, receive, send):
        async def send_with_recorder(message):
            if message["type"] == "http.response.start":
                del MutableHeaders(scope=message)["content-length"]
            elif message["type"] == "http.response.body":
                tag = b'<head><script src="/recorder.js"></script>'
                message["body"] = message.get("body", b"").replace(b"<head>", tag)
            await send(message)

        if scope.get("path") == "/recorder.js":
            await Response(f"{{{RECORDER}}}", media_type="text/javascript")(scope, receive, send)
        else:
            await app(scope, receive, send_with_recorder)

    return respond
