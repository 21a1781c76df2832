"""Runs a program that cannot outlive this process, however this process ends."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import IO

# The shell becomes the program, and leaves behind a watcher that reads from our pipe. The system
# closes that pipe when we die, and the watcher then kills their process group.
_WATCHED = 'exec 3<&0; (read -r _ <&3; kill -9 0) & exec "$@" </dev/null 3<&-'

_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE = 0x2000


@contextmanager
def tethered(
    command: Sequence[str], environment: Mapping[str, str], output: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    """Starts the program, and kills it at the end of the block."""
    if sys.platform == "win32":
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
        try:
            with _job_that_ends_with_us(process.pid):
                yield process
        finally:
            process.kill()
            process.wait()
    else:
        process = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHED, "sh", *command],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        with process:  # Leaving it closes the pipe, and waits.
            yield process


if sys.platform == "win32":
    from ctypes.wintypes import HANDLE

    @contextmanager
    def _job_that_ends_with_us(pid: int) -> Iterator[None]:
        """Puts a process in a job, which Windows kills once nobody has its handle open."""
        windows = ctypes.WinDLL("kernel32", use_last_error=True)
        windows.CreateJobObjectW.restype = windows.OpenProcess.restype = HANDLE
        job = HANDLE(windows.CreateJobObjectW(None, None))
        process = HANDLE(windows.OpenProcess(0x101, False, pid))  # To set a quota, and to kill.
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 32-bit words. The fifth has its flags.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = _KILL_ON_JOB_CLOSE
        try:
            if not (
                windows.SetInformationJobObject(
                    job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits)
                )
                and windows.AssignProcessToJobObject(job, process)
            ):
                raise ctypes.WinError(ctypes.get_last_error())
            yield
        finally:
            windows.CloseHandle(process)
            windows.CloseHandle(job)
