"""A Windows laptop under Wine, with Python on its PATH and with wheels in place of the internet."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from scripts.check_venv import locked_packages
from tests.support.waiting import PATIENCE_SECONDS

ROOT = Path(__file__).parents[2]
START_SECONDS = 600
MARKERS = {
    "sys_platform": "win32",
    "os_name": "nt",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": "3.11",
    "python_full_version": "3.11.0",
}

# Wheels written in Rust call this function, from a library that Wine 8 lacks.
RANDOM_BYTES_DLL = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
"""
# Like the real cloudflared.exe, this is one process. It runs the script in STAND_IN_SCRIPT.
STAND_IN_EXE = """
#include <stdlib.h>
int Py_Main(int, wchar_t **);
int wmain(int count, wchar_t **given) {
    wchar_t *arguments[64] = {given[0], _wgetenv(L"STAND_IN_SCRIPT")};
    for (int i = 1; i < count; i++) arguments[i + 1] = given[i];
    return Py_Main(count + 1, arguments);
}
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def compile_c(source, target, *options):
    command = ["x86_64-w64-mingw32-gcc", "-x", "c", "-", "-x", "none", *options, "-o", target]
    subprocess.run(command, input=source, text=True, check=True)


def download_wheels(folder):
    """pip judges markers by the system that it runs on, so it is told each package by name."""
    packages = locked_packages(ROOT / "requirements/run.txt", MARKERS)
    pip = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--dest", folder]
    pip += ["--only-binary=:all:", "--platform=win_amd64", "--python-version=3.11"]
    subprocess.run([*pip, *(f"{each.name}{each.specifier}" for each in packages)], check=True)


class Windows:
    def __init__(self, folder):
        self.python, self.prefix = Path(os.environ["WINDOWS_PYTHON"]), folder / "prefix"
        self.wheels, self.stand_in = folder / "wheels", folder / "stand-in"
        self.drive = self.prefix / "drive_c"
        path = self.stand_in, self.python, self.python / "Library/bin"
        self.variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEPREFIX": str(self.prefix),
            "WINEPATH": ";".join(map(windows_path, path)),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(self.wheels),
            "STAND_IN": windows_path(self.stand_in),
            "STAND_IN_SCRIPT": windows_path(ROOT / "tests/support/cloudflared.py"),
        }

    def boot(self):
        # Wine's own services start here and stay, so that they hold no later program's pipe open.
        self.prefix.mkdir()
        quiet = {"env": self.variables, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quiet)
        download_wheels(self.wheels)
        compile_c(RANDOM_BYTES_DLL, self.drive / "windows/system32/bcryptprimitives.dll", "-shared")
        self.stand_in.mkdir()
        python_dll = self.python / "python311.dll"
        compile_c(STAND_IN_EXE, self.stand_in / "cloudflared.exe", "-municode", python_dll)

    def shut_down(self):
        """Ends the programs of this prefix alone."""
        subprocess.run(["wineserver", "--kill"], env=self.variables, check=False)

    def programs(self, words):
        """The running processes of this prefix whose command line has those words."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_ours = process.environ().get("WINEPREFIX") == str(self.prefix)
                if is_ours and words in " ".join(process.cmdline()):
                    found.append(process)
        return found

    @contextmanager
    def started(self, *command, **variables):
        """Yields the process, with a `printed()` that returns its output so far."""
        process = subprocess.Popen(
            ["wine", *command],
            env=self.variables | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # Wine 8 does not let Python write to a file given here.
            stderr=subprocess.STDOUT,
        )
        lines = []
        process.reader = threading.Thread(target=lines.extend, args=[process.stdout], daemon=True)
        process.reader.start()
        process.printed = lambda: b"".join(lines[:]).decode("cp1252", "replace")
        try:
            yield process
        finally:
            process.kill()
            process.wait()

    def run(self, *command, status=0, **variables):
        """Returns what it printed."""
        with self.started(*command, **variables) as process:
            process.reader.join(START_SECONDS)
            assert process.wait(PATIENCE_SECONDS) == status, process.printed()
            return process.printed()
