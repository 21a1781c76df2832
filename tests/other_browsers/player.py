"""What a person does in Firefox or WebKit, with real clicks and keys."""

import json
from base64 import b64decode
from contextlib import suppress

from tests.other_browsers.drivers import PageError
from tests.support.waiting import wait_for

# The middle of the control whose label starts so, once it would take a click.
FIND = """(label) => {
    if (document.readyState !== "complete") return null;
    for (const control of document.querySelectorAll("a, button, label, .knob")) {
        const text = control.ariaLabel ?? (control.closest(".slide") ?? control).textContent;
        if (!text.replace(/\\s+/g, " ").trim().startsWith(label)) continue;
        if (control.disabled || control.ariaDisabled === "true") continue;
        control.scrollIntoView({ block: "center" });
        const box = control.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (control.contains(document.elementFromPoint(x, y))) return { x, y };
    }
    return null;
}"""
IS_STILL = '() => document.getAnimations().every((each) => each.playState === "finished")'


class Player:
    def __init__(self, driver, url, folder):
        self.driver, self._url, self._folder = driver, url, folder

    def evaluate(self, function, *arguments):
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self.driver.evaluate_to_text(call))

    def until(self, function, *arguments):
        def result():
            with suppress(PageError):
                return self.evaluate(function, *arguments)

        return wait_for(result)

    def go(self, path):
        self.driver.go(self._url + path)

    def sees(self, text):
        self.until("(text) => document.querySelector('main').innerText.includes(text)", text)

    def tap(self, *labels):
        for label in labels:
            move = {"type": "pointerMove", **self.until(FIND, str(label))}
            click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self.driver.perform({"type": "pointer", "id": "mouse", "actions": [move, *click]})

    def slide(self, label, pixels=280):
        knob = self.until(FIND, label)
        xs = [knob["x"] + pixels * quarter // 4 for quarter in range(5)]
        start, *way = [{"type": "pointerMove", **knob, "x": x, "duration": 50} for x in xs]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": [start, down, *way, up]})

    def fill(self, label, text):
        self.tap(label)
        self.press(text)

    def press(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keyboard", "actions": keys})

    def look(self, name):
        """Checks that the screen fits the window's width, and keeps a picture of it."""
        self.until(IS_STILL)
        self.evaluate("() => scrollTo(0, 0)")
        (self._folder / f"{name}.png").write_bytes(b64decode(self.driver.screenshot()))
        assert self.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
