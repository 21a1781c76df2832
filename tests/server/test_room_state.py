"""A room's kind, phase and seats take only the events that fit them."""

from random import Random

import pytest

from balance.engine.catalog import GAMES
from balance.server.errors import Unreadable
from balance.server.rooms import events
from balance.server.rooms.kinds import Lesson, Online
from balance.server.rooms.outages import Outages
from balance.server.rooms.replay import replay_log
from balance.server.rooms.seats import Bot, Person, Seats, StandIn
from balance.server.rooms.snapshot import snapshot_of

OPTIONS = GAMES["duel"].complete_options({})
STARTED = events.Started(at=0, deal=GAMES["duel"].deal(OPTIONS, Random(0)))
RESIGNED = events.Acted(at=0, seat=0, action={"type": "resign"})


def room_after(*later, **opening):
    opened = events.Opened(at=0, game="duel", options=OPTIONS, hot_seat=False, **opening)
    log = [opened, events.Joined(at=0, seat=0), events.Joined(at=0, seat=1), *later]
    state, _ = replay_log("ABCDEF", map(events.encode, log))
    return state


@pytest.mark.parametrize(
    ("before", "misfit"),
    [
        ([STARTED], events.Handed(at=0, seat=0)),
        ([STARTED], events.Paused(at=0, paused=True)),
        ([STARTED], events.Closed(at=0)),
        ([STARTED], events.OptionsChanged(at=0, options=OPTIONS)),
        ([STARTED], STARTED),
        ([events.Closed(at=0)], STARTED),
        ([], RESIGNED),
    ],
)
def test_a_log_with_an_event_that_does_not_fit_an_online_room_is_refused(before, misfit):
    room_after(*before)
    with pytest.raises(Unreadable):
        room_after(*before, misfit)


def test_a_lesson_lasts_until_its_rematch_starts():
    assert room_after(STARTED, RESIGNED, guided=True).kind == Lesson()
    assert room_after(STARTED, RESIGNED, STARTED, guided=True).kind == Online()


@pytest.mark.parametrize("you", [0, None])
def test_a_snapshot_holds_nothing_of_a_shared_deal(you):
    def snapshot(seed):
        state = room_after(deal=GAMES["duel"].deal(OPTIONS, Random(seed)))
        return state.kind, snapshot_of("ABCDEF", state, (), you == 0, you, 0, Outages((), 0))

    (one_kind, one), (other_kind, other) = snapshot(1), snapshot(2)
    assert one_kind != other_kind
    assert one == other


def test_bots_stay_ready_and_a_seat_keeps_its_wins_through_a_stand_in():
    seats = Seats(3, {}).with_controller(0, Person(ready=True)).with_controller(1, Person())
    seats = seats.with_controller(2, Bot("easy")).with_win_for([1])
    seats = seats.with_controller(1, StandIn("hard", asked_by_teammate=False))
    assert seats.with_nobody_ready().with_ready(2, False).ready == {1, 2}
    assert seats.own_bots == {2: "easy"}
    assert seats.with_controller(1, Person()).taken[1] == (Person(ready=False), 1, None)
