"""The duel restated with loops and lists. It shares no code with the engine."""

from itertools import product

SECRETS = [s for s in product(range(10), repeat=4) if sum(s) == 20 and len(set(s)) == 4]


def weigh(asker, mine, other, theirs):
    left = sum(asker["ABCD".index(card)] for card in mine)
    right = sum(other["ABCD".index(card)] for card in theirs)
    return "less" if left < right else "more" if left > right else "equal"


class PlainDuel:
    def __init__(self, secrets, first, head_start=None):
        self.head_start = head_start
        self.secrets = list(secrets)
        self.first = first
        self.locked = [False, False]
        self.turn = None
        self.history = []
        self.timeouts = [0, 0]
        self.winner = self.reason = None

    def act(self, seat, action):
        """Applies the action and returns True, or returns False if the rules forbid it."""
        kind, other = action["type"], 1 - seat
        digits = tuple(action.get("digits", ()))
        if self.reason or (digits and digits not in SECRETS):
            return False
        if kind == "resign":
            self.end(other, "resign")
        elif kind == "claim":
            if self.timeouts[other] < 3:
                return False
            self.end(seat, "claim")
        elif kind in ("draft", "lock") or (kind == "timeout" and not all(self.locked)):
            if self.locked[seat]:
                return False
            self.secrets[seat] = digits or self.secrets[seat]
            self.locked[seat] = kind != "draft"
            if all(self.locked):
                self.turn = self.first
        else:
            return seat == self.turn and self.take_turn(seat, kind, digits, action)
        return True

    def take_turn(self, seat, kind, digits, action):
        entry = {"seat": seat, "type": kind}
        if kind == "ask":
            mine, theirs = action["mine"], action["theirs"]
            if not len(mine) == len(set(mine)) == len(theirs) == len(set(theirs)) <= 2:
                return False
            answer = weigh(self.secrets[seat], mine, self.secrets[1 - seat], theirs)
            entry |= {"mine": "".join(sorted(mine)), "theirs": "".join(sorted(theirs))}
            entry |= {"answer": answer}
        elif kind == "guess":
            entry |= {"correct": digits == self.secrets[1 - seat], "digits": list(digits)}
        self.history.append(entry)
        self.timeouts[seat] = self.timeouts[seat] + 1 if kind == "timeout" else 0
        self.turn = 1 - seat
        if entry.get("correct"):
            self.end(seat, "guess")
        elif min(self.timeouts) >= 3:
            self.end(None, "abandoned")
        elif len(self.history) == 200:
            self.end(None, "draw")
        return True

    def end(self, winner, reason):
        self.winner, self.reason, self.turn = winner, reason, None

    def face_up(self):
        if self.head_start is None or self.locked != [True, True]:
            return None
        owner = 1 - self.head_start
        return {"seat": owner, "card": "A", "digit": self.secrets[owner][0]}

    def fits(self, seat, own, opposing):
        held = {seat: own, 1 - seat: opposing}
        if (shown := self.face_up()) and held[shown["seat"]][0] != shown["digit"]:
            return False
        return all(
            weigh(held[e["seat"]], e["mine"], held[1 - e["seat"]], e["theirs"]) == e["answer"]
            for e in self.history
            if e["type"] == "ask"
        )

    def possible(self, seat):
        missed = [
            tuple(e["digits"])
            for e in self.history
            if e["type"] == "guess" and e["seat"] == seat and not e["correct"]
        ]
        return [s for s in SECRETS if self.fits(seat, self.secrets[seat], s) and s not in missed]

    def exposure(self, seat):
        counts = [
            sum(self.fits(seat, own, opposing) for own in SECRETS)
            for opposing in self.possible(seat)
        ]
        return {"min": min(counts), "max": max(counts)}

    def view(self, seat):
        """The view's JSON without `possible` and `exposure`, which are slow."""
        over = self.reason is not None
        return {
            "phase": "over" if over else "play" if all(self.locked) else "setup",
            "turn": self.turn,
            "locked": self.locked,
            "secret": None if seat is None else list(self.secrets[seat]),
            "face_up": self.face_up(),
            "history": [
                e | {"digits": None} if "digits" in e and e["seat"] != seat and not over else e
                for e in self.history
            ],
            "can_claim": seat is not None and not over and self.timeouts[1 - seat] >= 3,
            "winner": self.winner,
            "reason": self.reason,
            "secrets": [list(secret) for secret in self.secrets] if over else None,
        }
