"""A bot on the public socket. Usage: python bot.py http://127.0.0.1:8000 ROOMCODE"""

import json
import random
import sys
import uuid
from urllib.request import Request, urlopen

from websockets.sync.client import connect

server, code = sys.argv[1:]
room = f"{server}/api/rooms/{code}"
join = Request(f"{room}/join", b'{"name": "Robbie"}', {"Content-Type": "application/json"})
seat = json.load(urlopen(join))

with connect(f"{room.replace('http', 'ws', 1)}/socket") as socket:
    socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
    answered = None
    for state in map(json.loads, socket):
        if state["type"] != "state" or state["step"] == answered:
            continue
        view, answered = state["view"], state["step"]
        if view is None:
            action = {"type": "ready"}
        elif view["phase"] == "over":
            break
        elif view["phase"] == "setup":
            action = {"type": "lock", "digits": view["secret"]}
        elif view["turn"] != seat["seat"]:
            continue
        elif listed := view["possible"]["secrets"]:
            action = {"type": "guess", "digits": random.choice(listed)}
        else:
            mine, theirs = ("".join(random.sample("ABCD", 2)) for _ in range(2))
            action = {"type": "ask", "mine": mine, "theirs": theirs}
        socket.send(
            json.dumps({"type": "act", "id": str(uuid.uuid4()), "step": answered, "action": action})
        )

print("Won" if view["winner"] == seat["seat"] else "Did not win", "by", view["reason"])
