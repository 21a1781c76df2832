"""Every transition of a duel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from balance.engine.duel.actions import Ask, Claim, Draft, DuelAction, Guess, Lock, Resign
from balance.engine.duel.deduction import could_hold, exposure, possible_secrets
from balance.engine.duel.moves import Answer, Asked, FaceUp, Guessed, Move, TimedOut
from balance.engine.duel.secrets import WEIGHT, Secret, as_secret
from balance.engine.duel.view import Phase, View
from balance.engine.errors import Illegal, Malformed, NotYourTurn
from balance.engine.game import Outcome, Seat
from balance.engine.messages import ngettext
from balance.engine.options import check_switch, check_timer
from balance.engine.pace import pace_of

SEATS = (0, 1)
LAST_TURN = 200
FACE_UP_CARD = "A"

_TIMED_OUT = [TimedOut(seat) for seat in SEATS]


@dataclass(frozen=True, slots=True)
class Options:
    """House rules. A timer of None is no timer."""

    setup_seconds: int | None = 60
    turn_seconds: int | None = 120
    helper: bool = True
    head_start: Seat | None = None
    """The seat that is shown its opponent's card A, once both have locked in."""

    def __post_init__(self) -> None:
        check_timer("setup_seconds", self.setup_seconds)
        check_timer("turn_seconds", self.turn_seconds)
        check_switch("helper", self.helper)
        seat = self.head_start
        if seat is not None and not (type(seat) is int and seat in SEATS):
            raise Malformed("head_start must be the seat that gets it, 0 or 1, or null for none.")


STANDARD = Options()


@dataclass(frozen=True, slots=True)
class Duel:
    """A position, with both secrets in it. Hand a player `view(seat)`, never this."""

    secrets: tuple[Secret, ...]
    first: Seat
    options: Options
    locked: tuple[bool, ...] = (False, False)
    history: tuple[Move, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def in_setup(
        cls, zero: Sequence[int], one: Sequence[int], first: Seat = 0, options: Options = STANDARD
    ) -> Self:
        """A duel whose players may still change these pre-filled secrets."""
        _check_seat(first)
        return cls((as_secret(zero), as_secret(one)), first, options)

    @classmethod
    def between(
        cls, zero: Sequence[int], one: Sequence[int], first: Seat = 0, options: Options = STANDARD
    ) -> Self:
        """A duel at its first turn, with the secrets of seats 0 and 1 locked in."""
        return replace(cls.in_setup(zero, one, first, options), locked=(True, True))

    @property
    def phase(self) -> Phase:
        return "over" if self.outcome else "play" if all(self.locked) else "setup"

    @property
    def turn(self) -> Seat | None:
        """The seat to move: None in setup and after the end."""
        if self.outcome or False in self.locked:
            return None
        return (self.first + len(self.history)) % 2

    @property
    def turns(self) -> int:
        return len(self.history)

    @property
    def step(self) -> int:
        return all(self.locked) + len(self.history) + (self.outcome is not None)

    @property
    def deciding(self) -> tuple[Seat, ...]:
        if (turn := self.turn) is not None:
            return (turn,)
        return () if self.outcome else tuple(seat for seat in SEATS if not self.locked[seat])

    @property
    def seconds(self) -> int | None:
        if self.outcome:
            return None
        return self.options.turn_seconds if all(self.locked) else self.options.setup_seconds

    @property
    def face_up(self) -> FaceUp | None:
        """The card that a head start shows. It stays hidden until neither secret can change."""
        if self.options.head_start is None or not all(self.locked):
            return None
        owner = 1 - self.options.head_start
        return FaceUp(owner, FACE_UP_CARD, WEIGHT[FACE_UP_CARD][self.secrets[owner]])

    def play(self, seat: Seat, action: DuelAction) -> Self:
        """The position after `seat` does `action`. Raises `Illegal`, with the reason."""
        self._check_can_act(seat)
        other = 1 - seat
        match action:
            case Ask(mine, theirs):
                self._check_turn(seat)
                answer = Answer.of(
                    WEIGHT[mine][self.secrets[seat]], WEIGHT[theirs][self.secrets[other]]
                )
                return self._after(Asked(seat, mine, theirs, answer))
            case Guess(digits):
                self._check_turn(seat)
                return self._after(Guessed(seat, digits == self.secrets[other], digits))
            case Draft(digits) | Lock(digits):
                if self.locked[seat]:
                    raise Illegal("Your secret is locked in, and cannot change.")
                secrets, locked = list(self.secrets), list(self.locked)
                secrets[seat], locked[seat] = digits, isinstance(action, Lock)
                return replace(self, secrets=tuple(secrets), locked=tuple(locked))
            case Resign():
                return replace(self, outcome=Outcome((other,), "resign"))
            case Claim():
                if not self._has_forfeited(self.history, other):
                    raise Illegal(_too_early_to_claim(self.options))
                return replace(self, outcome=Outcome((seat,), "claim"))
        raise Malformed("That is not an action of the duel.")

    def time_out(self, seat: Seat) -> Self:
        """In setup this locks the seat's latest secret. In play it passes the turn."""
        if self.phase == "setup":
            _check_seat(seat)
            return self.play(seat, Lock(self.secrets[seat]))
        self._check_can_act(seat)
        self._check_turn(seat)
        return self._after(TimedOut(seat))

    def stop(self, outcome: Outcome) -> Self:
        """The position after an arbiter ends the game with that outcome."""
        if self.outcome:
            raise Illegal("The game is over.")
        return replace(self, outcome=outcome)

    def view(self, seat: Seat | None) -> View:
        """What `seat` may know, or a watcher for None."""
        outcome, face_up = self.outcome, self.face_up
        history, clues, wrong_guesses = [], set(), []
        for move in self.history:
            if isinstance(move, Asked):
                clues.add(move.read_by(seat or 0))
            elif isinstance(move, Guessed):
                if move.seat != seat and not outcome:
                    # A guess fits answers that depend on the guesser's cards, so it would tell.
                    move = Guessed(move.seat, move.correct, None)
                elif move.seat == seat and move.digits and not move.correct:
                    wrong_guesses.append(move.digits)
            history.append(move)
        secret = possible = exposed = None
        can_claim = False
        if seat is not None:
            _check_seat(seat)
            secret = self.secrets[seat]
            possible = possible_secrets(secret, clues, wrong_guesses, could_hold(1 - seat, face_up))
            exposed = exposure(possible, clues, could_hold(seat, face_up))
            can_claim = not outcome and self._has_forfeited(self.history, 1 - seat)
        return View(
            seat=seat,
            phase=self.phase,
            turn=self.turn,
            locked=self.locked,
            secret=secret,
            history=tuple(history),
            possible=possible if self.options.helper else None,
            exposure=exposed,
            can_claim=can_claim,
            winner=outcome.winners[0] if outcome and outcome.winners else None,
            reason=outcome.reason if outcome else None,
            secrets=self.secrets if outcome else None,
            face_up=face_up,
        )

    def _check_can_act(self, seat: Seat) -> None:
        _check_seat(seat)
        if self.outcome:
            raise Illegal("The game is over.")

    def _check_turn(self, seat: Seat) -> None:
        if not all(self.locked):
            raise Illegal("Play starts once both secrets are locked in.")
        if seat != self.turn:
            raise NotYourTurn("It is not your turn.")

    def _after(self, move: Move) -> Self:
        history = (*self.history, move)
        outcome = None
        if isinstance(move, Guessed) and move.correct:
            outcome = Outcome((move.seat,), "guess")
        elif isinstance(move, TimedOut) and all(self._has_forfeited(history, s) for s in SEATS):
            outcome = Outcome((), "abandoned")
        elif len(history) == LAST_TURN:
            outcome = Outcome((), "draw")
        return type(self)(self.secrets, self.first, self.options, self.locked, history, outcome)

    def _has_forfeited(self, history: tuple[Move, ...], seat: Seat) -> bool:
        needed = pace_of(self.options.turn_seconds).timeouts_to_claim
        return history[-len(SEATS) * needed :].count(_TIMED_OUT[seat]) == needed


def _too_early_to_claim(options: Options) -> str:
    count = pace_of(options.turn_seconds).timeouts_to_claim
    return ngettext(
        "You can claim the win after a timeout by them.",
        "You can claim the win after %(count)s timeouts in a row by them.",
        count,
        count=count,
    )


def _check_seat(seat: Seat) -> None:
    if seat not in SEATS:
        raise Malformed("A duel has seats 0 and 1.")
