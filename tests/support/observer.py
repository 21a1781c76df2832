# On PostgreSQL a page is told twice that its own notes changed, the second time at any moment.
OWN_NOTES_CHANGED = '{"type":"notes","id":null,"marks":null}'


class Observer:
    """One viewer's browser, with a socket of each kind, noting every byte that it is sent."""

    def __init__(self, server, code, browser):
        self.server, self.code, self.browser = server, code, browser
        self.sockets = [server.connect(code, browser=browser, html=html) for html in (False, True)]
        self.pages = []

    def look(self):
        for socket in self.sockets:
            socket.sync()
        for path in ("/games", "/me/export.json", f"/r/{self.code}", "/"):
            self.pages.append(self.browser.get(path).text)

    def transcript(self):
        frames = [f for socket in self.sockets for f in socket.frames if '"pong"' not in f]
        frames = [frame for frame in frames if frame != OWN_NOTES_CHANGED]
        return [text.replace(self.code, "CODE") for text in frames + self.pages]
