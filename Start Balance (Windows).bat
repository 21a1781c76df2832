@echo off
rem Unlike cd, pushd also enters a folder on the network.
pushd "%~dp0"
if not exist scripts\install.py goto not_unpacked

set interpreter=py -3
%interpreter% -c "import sys" 2>nul
if %errorlevel% neq 0 set interpreter=python
%interpreter% -c "import sys" 2>nul
if %errorlevel% neq 0 goto no_python

%interpreter% scripts\install.py run start %*
if %errorlevel% neq 0 goto failed
exit /b 0

:not_unpacked
echo Unpack the whole folder first: right-click the ZIP file, and choose Extract All.
goto failed

:no_python
echo Balance needs Python. Install the 64-bit Python 3.13 from https://www.python.org/downloads/ and try again.

:failed
pause
exit /b 1
