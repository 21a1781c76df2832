import asyncio
import heapq
from itertools import count


class _Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    """Time that moves only when a test says so. Call it on the server's event loop."""

    def __init__(self):
        self.ms = 1_800_000_000_000
        self._alarms = []
        self._order = count()
        self._under_way = set()

    @property
    def is_quiet(self):
        """No alarm is due, and the work that alarms started has ended."""
        return not self._under_way

    def now(self):
        return self.ms

    def call_at(self, when, callback):
        alarm = _Alarm(callback)
        if when <= self.ms:
            self._under_way.add(alarm)
            asyncio.get_running_loop().call_soon(self._ring, alarm)
        else:
            heapq.heappush(self._alarms, (when, next(self._order), alarm))
        return alarm

    def sleep(self, ms):
        """As when a laptop's lid is shut: the date moves on, and the alarms stand still."""
        self.ms += ms
        self._alarms = [(when + ms, *rest) for when, *rest in self._alarms]

    def advance(self, ms):
        """Passes through the time, ringing each alarm on the way."""
        end = self.ms + ms
        while self._alarms and self._alarms[0][0] <= end:
            when, _, alarm = heapq.heappop(self._alarms)
            self.ms = max(self.ms, when)
            self._ring(alarm)
        self.ms = end

    def _ring(self, alarm):
        if alarm.callback:
            before = asyncio.all_tasks()
            alarm.callback()
            for task in asyncio.all_tasks() - before:
                self._under_way.add(task)
                task.add_done_callback(self._under_way.discard)
        self._under_way.discard(alarm)
